#include "ai/battle/search.h"

#include "ai/battle/plans.h"
#include "ai/battle/recruit.h"

#define CARD_SHARE 0.3F
#define ORDERS_SHARE 0.6F /* among all of a card's orders */
#define GROUND_SHARE 0.5F
#define PLACE_SHARE 0.15F
#define SMALL_SHARE 0.04F
#define ROUT_OF_UNITS 6.0F /* a lead of so many units lost is the widest margin */

static const BvNetwork *network(void)
{
    static const BvNetwork *known;
    return bv_network_builtin("battle", &known);
}

static int turn(const BvPosition *position, int *side)
{
    *side = bv_battle(position)->turn.side;
    return bv_battle(position)->turn.number;
}

static float share(const BvPosition *view, int side)
{
    const BvBattle *battle = bv_battle(view);
    const int orders = battle->turn.given + MIN(bv_command_orders_left(&battle->turn), 4);
    /* What is still to be given counts for more, so that the shares of a long turn stay bounded. */
    const float falling = MIN(1, 4 / (float)(battle->turn.given + 1));
    switch (bv_battle_step(view)) {
    case BV_AT_BASELINE:
    case BV_AT_OBJECTIVE:
    case BV_AT_SHIFT:
    case BV_AT_CALL:
        return GROUND_SHARE;
    case BV_AT_PLACE:
        return PLACE_SHARE;
    case BV_AT_PLAY:
        return CARD_SHARE;
    case BV_AT_KEEP:
        return CARD_SHARE / 2;
    case BV_AT_ORDERS:
        return ORDERS_SHARE * falling / (float)MAX(orders, 2);
    case BV_AT_ORDER:
    case BV_AT_MASS_MOVE:
    case BV_AT_ADVANCE:
    case BV_AT_REGROUP:
    case BV_AT_RALLY:
        return SMALL_SHARE * falling;
    case BV_AT_REACT:
    case BV_AT_FLIGHT:
    case BV_AT_IGNORE:
    case BV_AT_RETREAT:
    case BV_AT_RETIRE:
        return SMALL_SHARE;
    default:
        return 0;
    }
}

static gboolean is_quiet(const BvAction *action)
{
    return action->verb == BV_ACT_MOVE || action->verb == BV_ACT_SWAP ||
           action->verb == BV_ACT_LEAVE_SQUARE;
}

/* Every site for the piece that `recruit` would place next. */
static void propose_sites(const BvPosition *view, int side, BvOffers *scratch,
                          BvCandidates *candidates)
{
    BvRng rng = {0};
    const int piece = bv_battle_recruit(view, side, scratch, &rng).args[0];
    BV_EACH_HEX (hex, bv_battle_set_up_sites(view, piece))
        bv_candidates_add(candidates, 0, BV_ACTION(side, BV_ACT_PLACE, piece, hex));
}

/* Each piece's best order, and doing no more. Any other decision has few enough answers to try. */
static void propose(const BvPosition *view, int side, BvOffers *scratch, BvCandidates *candidates)
{
    if (bv_battle_step(view) == BV_AT_PLACE) {
        propose_sites(view, side, scratch, candidates);
        return;
    }
    if (bv_battle_step(view) != BV_AT_ORDERS) {
        bv_position_offer(view, side, scratch);
        for (const BvAction *action = scratch->actions; action < scratch->actions + scratch->count;
             action++)
            if (!is_quiet(action) && action->verb != BV_ACT_CONCEDE)
                bv_candidates_add(candidates, action->verb == BV_ACT_HOLD ? 1.0F : 0.0F, *action);
        return;
    }
    BvOutlook outlook;
    BvPlans plans;
    bv_outlook_init(&outlook, view, side);
    bv_plans_list(&outlook, BV_PLAN_ANYTHING, &plans);
    for (const BvPlan *plan = plans.of; plan < plans.of + plans.count; plan++)
        bv_candidates_add(candidates, plan->gain, bv_plan_action(plan, side));
    bv_candidates_add(candidates, 0, BV_ACTION(side, BV_ACT_DONE));
}

static int effort(const BvPosition *position)
{
    const BvBattle *battle = bv_battle(position);
    const int units = battle->board.n_units[MAX(battle->turn.side, 0)];
    switch (bv_battle_step(position)) {
    case BV_AT_PLAY:
    case BV_AT_KEEP:
        return 2 * units;
    case BV_AT_ORDERS:
    case BV_AT_MASS_MOVE:
        return units;
    default:
        return 3;
    }
}

static int roller(const BvPosition *position)
{
    const BvBattle *battle = bv_battle(position);
    return battle->order.hex != BV_NONE ? battle->order.piece + 1 : 0;
}

static float margin(const BvPosition *end, int side)
{
    const BvBattle *battle = bv_battle(end);
    float lead = 0;
    for (const BvPiece *piece = battle->pieces; piece < battle->pieces + battle->n_pieces; piece++)
        lead += (float)(piece->unit.side == side ? -piece->lost : piece->lost) /
                (float)MAX(bv_piece_full(end, piece), 1);
    return CLAMP(lead / ROUT_OF_UNITS, -1, 1);
}

const BvSearchable bv_battle_searchable = {
    .recruit = bv_battle_recruit,
    .network = network,
    .turn = turn,
    .share = share,
    .propose = propose,
    .is_quiet = is_quiet,
    .effort = effort,
    .roller = roller,
    .describe = bv_battle_describe,
    .margin = margin,
};

BvAction bv_battle_ponder(const BvPosition *view, int side, const BvThinking *thinking)
{
    return bv_search(&bv_battle_searchable, network(), bv_effort_of(thinking->level), view, side,
                     thinking);
}
