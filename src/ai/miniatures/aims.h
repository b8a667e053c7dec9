/* Which hill each brigade makes for, and what each hill is worth (V7). It reads where the generals
 * are, who move last, so the aims hold while the units move. */
#pragma once

#include "ai/miniatures/outlook.h"

typedef struct {
    int hill; /* BV_NONE if it can reach none in time, and so seeks the enemy */
    BvXY at;
    double might; /* 0 if it has no unit on the table */
    double pace;
    int facing;   /* the mean of its units' */
    double width; /* of its first rank */
    double turns; /* to the foot of its hill */
} BvMiniTask;

typedef struct {
    BvMiniTask tasks[BV_MINI_MAX_GENERALS]; /* by general */
    double opposition[BV_MAX_HILLS];        /* the enemy's might that is expected there */
    /* In units, against nobody's holding the hill now: to hold it, and to keep the enemy from it.
     */
    double to_hold[BV_MAX_HILLS];
    double to_deny[BV_MAX_HILLS];
} BvMiniAims;

void bv_mini_choose_aims(const BvMiniOutlook *outlook, BvMiniAims *aims);
