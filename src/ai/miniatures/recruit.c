#include "ai/miniatures/recruit.h"

#include "ai/miniatures/decisions.h"

static BvMiniDecision *const decisions[BV_MINI_N_STEPS] = {
    [BV_MINI_AT_DEPLOY] = bv_mini_decide_deployment,
    [BV_MINI_AT_SIDES] = bv_mini_decide_sides,
    [BV_MINI_AT_DECLARE] = bv_mini_decide_charge,
    [BV_MINI_AT_EVADE] = bv_mini_decide_evasion,
    [BV_MINI_AT_COUNTER] = bv_mini_decide_counter,
    [BV_MINI_AT_SUPPORT] = bv_mini_decide_support,
    [BV_MINI_AT_EMERGENCY] = bv_mini_decide_emergency,
    [BV_MINI_AT_MOVE] = bv_mini_decide_move,
    [BV_MINI_AT_GRAND] = bv_mini_decide_grand,
    [BV_MINI_AT_OPPORTUNITY] = bv_mini_decide_fire,
    [BV_MINI_AT_GENERALS] = bv_mini_decide_ride,
    [BV_MINI_AT_FIRING] = bv_mini_decide_fire,
    [BV_MINI_AT_COMBATS] = bv_mini_decide_combat,
    [BV_MINI_AT_ATTACH] = bv_mini_decide_attachment,
};

static BvAction choose(const BvPosition *view, int side, const BvMiniWeights *weights,
                       gboolean thorough, BvOffers *scratch, BvCandidates *options)
{
    /* A real table has no positions to judge by. */
    BvMiniDecision *decide = bv_mini_on_table(view) ? NULL : decisions[bv_mini_step(view)];
    BvAction action;
    if (decide != NULL) {
        BvMiniOutlook outlook;
        bv_mini_outlook_init(&outlook, view, side, weights);
        outlook.options = options;
        outlook.thorough = thorough;
        if (decide(&outlook, &action))
            return action;
    }
    action = BV_ACTION(side, BV_MINI_DO_DONE);
    if (bv_position_judge(view, &action, NULL) == BV_ALLOWED)
        return action;
    bv_position_offer(view, side, scratch);
    return scratch->actions[0];
}

BvAction bv_mini_recruit_with(const BvPosition *view, int side, const BvMiniWeights *weights,
                              BvOffers *scratch)
{
    return choose(view, side, weights, FALSE, scratch, NULL);
}

BvAction bv_mini_choose_thoroughly(const BvPosition *view, int side, BvOffers *scratch,
                                   BvCandidates *options)
{
    return choose(view, side, &bv_mini_weights, TRUE, scratch, options);
}

BvAction bv_mini_recruit(const BvPosition *view, int side, BvOffers *scratch, BvRng *rng)
{
    return bv_mini_recruit_with(view, side, &bv_mini_weights, scratch);
}
