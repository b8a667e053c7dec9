/* SplitMix64. Saved games and scripts depend on its exact output. */
#pragma once

#include <glib.h>

typedef struct {
    guint64 state;
} BvRng;

/* The generator for the given use of one stream of a seed. Because each use has a generator of its
 * own, undo has nothing to restore, and no stream can disturb another. */
BvRng bv_rng_for(guint64 seed, guint64 stream, guint64 use);

static inline guint64 bv_rng_next(BvRng *rng)
{
    rng->state += G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
    guint64 z = rng->state;
    z = (z ^ (z >> 30)) * G_GUINT64_CONSTANT(0xbf58476d1ce4e5b9);
    z = (z ^ (z >> 27)) * G_GUINT64_CONSTANT(0x94d049bb133111eb);
    return z ^ (z >> 31);
}

/* An even choice from 0 to limit - 1. */
int bv_rng_below(BvRng *rng, int limit);
