#include "base/rng.h"

guint64 bv_rng_next(BvRng *rng)
{
    rng->state += G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
    guint64 z = rng->state;
    z = (z ^ (z >> 30)) * G_GUINT64_CONSTANT(0xbf58476d1ce4e5b9);
    z = (z ^ (z >> 27)) * G_GUINT64_CONSTANT(0x94d049bb133111eb);
    return z ^ (z >> 31);
}

BvRng bv_rng_for(guint64 seed, guint64 stream, guint64 use)
{
    BvRng rng = {seed};
    rng.state = bv_rng_next(&rng) ^ stream;
    rng.state = bv_rng_next(&rng) ^ use;
    rng.state = bv_rng_next(&rng);
    return rng;
}

int bv_rng_below(BvRng *rng, int limit)
{
    /* The top of a 128-bit product: the bias, under limit / 2^64, cannot be observed. */
    const guint64 random = bv_rng_next(rng);
    const guint64 low = (random & G_MAXUINT32) * (guint64)limit;
    const guint64 high = (random >> 32) * (guint64)limit;
    return (int)((high + (low >> 32)) >> 32);
}
