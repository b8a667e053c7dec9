#include "ai/skirmish/recruit.h"

#include "ai/skirmish/decisions.h"

static BvSkDecision *const decisions[BV_SK_N_STEPS] = {
    [BV_SK_AT_OBJECTIVE] = bv_sk_weigh_objectives, [BV_SK_AT_EDGE] = bv_sk_weigh_edges,
    [BV_SK_AT_PLACE] = bv_sk_weigh_places,         [BV_SK_AT_ACTIVATE] = bv_sk_weigh_activations,
    [BV_SK_AT_STEP_OUT] = bv_sk_weigh_doorsteps,   [BV_SK_AT_ORDERS] = bv_sk_weigh_orders,
    [BV_SK_AT_TAKE] = bv_sk_weigh_taking,          [BV_SK_AT_REACT] = bv_sk_weigh_reactions,
    [BV_SK_AT_CASUALTY] = bv_sk_weigh_losses,      [BV_SK_AT_TOLL] = bv_sk_weigh_losses,
    [BV_SK_AT_IGNORE] = bv_sk_weigh_ignoring,      [BV_SK_AT_RETREAT] = bv_sk_weigh_retreats,
};

void bv_skirmish_candidates(const BvPosition *view, int side, const BvSkirmishWeights *weights,
                            int most, BvOffers *scratch, BvCandidates *candidates)
{
    BvSkDecision *weigh = decisions[bv_skirmish_step(view)];
    candidates->most = CLAMP(most, 1, BV_MAX_CANDIDATES);
    candidates->count = 0;
    if (weigh != NULL) {
        BvSkOutlook outlook;
        bv_sk_outlook_init(&outlook, view, side, weights);
        weigh(&outlook, candidates);
    }
    /* As when only a stack of mixed arms can be set up. */
    if (candidates->count == 0) {
        bv_position_offer(view, side, scratch);
        bv_candidates_add(candidates, 0, scratch->actions[0]);
    }
}

BvAction bv_skirmish_recruit_with(const BvPosition *view, int side,
                                  const BvSkirmishWeights *weights, BvOffers *scratch, BvRng *rng)
{
    const gboolean varies = bv_skirmish_step(view) == BV_SK_AT_OBJECTIVE;
    BvCandidates candidates;
    bv_skirmish_candidates(view, side, weights, varies ? BV_MAX_CANDIDATES : 1, scratch,
                           &candidates);
    int count = 1;
    while (count < candidates.count &&
           candidates.of[count].score >= candidates.of[0].score - weights->whim)
        count++;
    return candidates.of[count > 1 ? bv_rng_below(rng, count) : 0].action;
}

BvAction bv_skirmish_recruit(const BvPosition *view, int side, BvOffers *scratch, BvRng *rng)
{
    return bv_skirmish_recruit_with(view, side, &bv_skirmish_weights, scratch, rng);
}
