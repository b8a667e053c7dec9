#include "base/rng.h"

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
    return (int)((unsigned __int128)bv_rng_next(rng) * (guint64)limit >> 64);
}
