/* The exact odds of a throw, as a short list that is worked out once. */
#pragma once

#include "kit/throw.h"

typedef struct {
    gint8 hits;
    gint8 flags;
    float chance;
} BvChance;

typedef struct {
    float mean_hits;
    int count;
    BvChance of[(BV_MAX_SCORE + 1) * (BV_MAX_SCORE + 1)]; /* the scores that can happen */
} BvChances;

/* Safe on any thread. The odds of a rare throw last only until that thread's next call. */
const BvChances *bv_chances(const BvThrow *throw);
