/* What a stack can expect of its order dice, found by asking the rules about every roll. */
#pragma once

#include "games/skirmish/state.h"

#define BV_SK_MOST_MP 12
#define BV_SK_MOST_FP 4

typedef struct {
    float mp[2][BV_SK_MOST_MP + 1]; /* the chance of at least so many: across country, by road */
    float fp[BV_SK_MOST_FP + 1];    /* the same */
    float pace;                     /* the mean MP across country, but never 0 */
    gint8 kept;
    BvTick marching[BV_N_SYMBOLS]; /* a roll with as many MP as can be hoped for */
    BvTick firing[BV_N_SYMBOLS];   /* and one with the most FP */
} BvSkProspects;

/* Safe on any thread. They last until that thread asks under rules with other blocks. */
const BvSkProspects *bv_sk_prospects(const BvPosition *position, int side, BvBlocks stack);

static inline float bv_sk_chance_of_mp(const BvSkProspects *prospects, int mp, gboolean on_road)
{
    return mp <= BV_SK_MOST_MP ? prospects->mp[on_road][mp] : 0;
}
