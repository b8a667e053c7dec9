/* The computer's judgement in the miniatures game. */
#pragma once

#include "ai/miniatures/weights.h"
#include "ai/search/candidates.h"
#include "engine/position.h"

BvAction bv_mini_recruit(const BvPosition *view, int side, BvOffers *scratch, BvRng *rng);
BvAction bv_mini_recruit_with(const BvPosition *view, int side, const BvMiniWeights *weights,
                              BvOffers *scratch);
/* It takes far more care over a move near the enemy. Where it chooses by score, it also gives the
 * best few actions, unless `options` is NULL. */
BvAction bv_mini_choose_thoroughly(const BvPosition *view, int side, BvOffers *scratch,
                                   BvCandidates *options);
