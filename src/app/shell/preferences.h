/* The few choices that outlast a game. They are kept in the user's configuration folder. */
#pragma once

#include <glib-object.h>

#include "base/words.h"

typedef enum { BV_PACE_SLOW, BV_PACE_NORMAL, BV_PACE_FAST, BV_PACE_INSTANT } BvPace;
typedef enum { BV_STYLE_SYSTEM, BV_STYLE_LIGHT, BV_STYLE_DARK } BvStyle;

extern const BvWords bv_pace_words;
extern const BvWords bv_style_words;
extern const BvWords bv_opponent_words; /* the seats that are worth playing against */

typedef struct {
    gint8 style; /* BvStyle */
    int width;   /* of the window when it is not maximized, or BV_NONE */
    int height;
    gint8 maximized;
    gint8 pace;  /* BvPace */
    gint8 names; /* of the hexes */
    gint8 dice;  /* BvDiceSource, for a new game */
    gint8 level; /* BvSeat, for a new game that starts against the computer */
    gint8 paper; /* BvPaperName, or BV_NONE for the one that is usual in the user's country */
    gint8 mono;
    int table; /* BvTableSize */
} BvPreferences;

const BvPreferences *bv_preferences(void);
void bv_preferences_set(const BvPreferences *preferences);

/* The BvPaperName to print on. */
int bv_preferred_paper(void);

/* Calls `follow` with the object now, and after each change for as long as the object lasts. */
void bv_preferences_watch(void *object, void (*follow)(void *object));
