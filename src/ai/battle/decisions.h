/* Recruit's answer at each step of a battle. */
#pragma once

#include "ai/battle/outlook.h"

/* `rng` only varies choices that are about as good as each other. */
typedef BvAction BvDecision(BvOutlook *outlook, BvRng *rng);

BvDecision bv_recruit_baseline, bv_recruit_objective, bv_recruit_shift;
BvDecision bv_recruit_call, bv_recruit_place;
BvDecision bv_recruit_keep, bv_recruit_play, bv_recruit_rally;
BvDecision bv_recruit_orders, bv_recruit_order, bv_recruit_mass_move, bv_recruit_regroup,
    bv_recruit_advance;
BvDecision bv_recruit_react, bv_recruit_ignore, bv_recruit_retreat, bv_recruit_retire,
    bv_recruit_flight;

/* The best action so far. */
typedef struct {
    float worth;
    BvAction action;
} BvBest;

#define BV_NO_BEST ((BvBest){-G_MAXFLOAT})

#define BV_CONSIDER(best, value, ...) \
    G_STMT_START \
    { \
        const float considered = (value); \
        if (considered > (best).worth) \
            (best) = (BvBest){considered, BV_ACTION(__VA_ARGS__)}; \
    } \
    G_STMT_END

/* Up to this much, so that a set-up cannot be foretold. */
static inline float bv_whim(BvRng *rng, float most)
{
    return most * (float)(bv_rng_next(rng) >> 54) / 1024;
}
