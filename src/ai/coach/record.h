/* What the history says of the pupil. Whatever the computer did for them does not count. */
#pragma once

#include "ai/coach/coach.h"
#include "kit/throw.h"

typedef struct {
    gboolean learned[BV_N_LESSONS];
    /* Since the pupil's last decision: */
    gboolean scored; /* it was an attack, and these were its dice */
    BvScore score;
    int captured; /* the hex of an objective that fell to them, or BV_NONE */
} BvRecord;

BvRecord bv_coach_record(const BvMatch *match, int pupil);
