/* The few choices that outlast a game. They are kept in the user's configuration folder. */
#pragma once

#include <glib.h>

typedef enum { BV_PACE_SLOW, BV_PACE_NORMAL, BV_PACE_FAST, BV_PACE_INSTANT } BvPace;

typedef struct {
    gint8 pace;  /* BvPace */
    gint8 names; /* of the hexes */
    gint8 paper; /* BvPaperName, or BV_NONE for the one that is usual in the user's country */
    gint8 mono;
    int table; /* BvTableSize */
} BvPreferences;

const BvPreferences *bv_preferences(void);
void bv_preferences_set(const BvPreferences *preferences);
