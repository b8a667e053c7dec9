/* The computer's judgement in the miniatures game. */
#pragma once

#include "ai/miniatures/weights.h"
#include "ai/search/candidates.h"
#include "engine/position.h"

BvAction bv_mini_recruit(const BvPosition *view, int side, BvOffers *scratch, BvRng *rng);
BvAction bv_mini_recruit_with(const BvPosition *view, int side, const BvMiniWeights *weights,
                              BvOffers *scratch);
/* For a search: also gives the best few actions, where it chooses by score. */
BvAction bv_mini_recruit_options(const BvPosition *view, int side, BvOffers *scratch,
                                 BvCandidates *options);
