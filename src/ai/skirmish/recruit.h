/* The computer's first level in a skirmish. */
#pragma once

#include "ai/player.h"
#include "ai/search/candidates.h"
#include "ai/skirmish/weights.h"

/* With bv_skirmish_weights. */
BvAction bv_skirmish_recruit(const BvPosition *view, int side, BvOffers *scratch, BvRng *rng);
/* `rng` only varies where objectives are put. */
BvAction bv_skirmish_recruit_with(const BvPosition *view, int side,
                                  const BvSkirmishWeights *weights, BvOffers *scratch, BvRng *rng);

/* At least one and at most `most` of the side's legal actions, the best first. The side must be
 * asked for a decision. */
void bv_skirmish_candidates(const BvPosition *view, int side, const BvSkirmishWeights *weights,
                            int most, BvOffers *scratch, BvCandidates *candidates);
