#include "ai/battle/recruit.h"

#include "ai/battle/decisions.h"

static BvDecision *const decisions[BV_N_BATTLE_STEPS] = {
    [BV_AT_BASELINE] = bv_recruit_baseline,   [BV_AT_OBJECTIVE] = bv_recruit_objective,
    [BV_AT_SHIFT] = bv_recruit_shift,         [BV_AT_CALL] = bv_recruit_call,
    [BV_AT_PLACE] = bv_recruit_place,         [BV_AT_KEEP] = bv_recruit_keep,
    [BV_AT_PLAY] = bv_recruit_play,           [BV_AT_RALLY] = bv_recruit_rally,
    [BV_AT_ORDERS] = bv_recruit_orders,       [BV_AT_ORDER] = bv_recruit_order,
    [BV_AT_MASS_MOVE] = bv_recruit_mass_move, [BV_AT_REGROUP] = bv_recruit_regroup,
    [BV_AT_ADVANCE] = bv_recruit_advance,     [BV_AT_REACT] = bv_recruit_react,
    [BV_AT_FLIGHT] = bv_recruit_flight,       [BV_AT_IGNORE] = bv_recruit_ignore,
    [BV_AT_RETREAT] = bv_recruit_retreat,     [BV_AT_RETIRE] = bv_recruit_retire,
};

BvAction bv_battle_recruit(const BvPosition *view, int side, BvOffers *scratch, BvRng *rng)
{
    BvDecision *decide = decisions[bv_battle_step(view)];
    if (decide == NULL) {
        bv_position_offer(view, side, scratch);
        return scratch->actions[0];
    }
    BvOutlook outlook;
    bv_outlook_init(&outlook, view, side);
    return decide(&outlook, rng);
}
