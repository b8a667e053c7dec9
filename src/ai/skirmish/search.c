#include "ai/skirmish/search.h"

#include "ai/skirmish/recruit.h"
#include "games/skirmish/skirmish.h"

#define TURN_SHARE 0.45F /* for naming its stacks, and as much again for their orders */
#define GROUND_SHARE 0.5F
#define PLACE_SHARE 0.15F
#define SMALL_SHARE 0.04F
#define WIDEST_LOSSES 16.0F /* in blocks */

static const BvNetwork *network(void)
{
    static const BvNetwork *known;
    return bv_network_builtin("skirmish", &known);
}

static int turn(const BvPosition *position, int *side)
{
    *side = bv_skirmish(position)->turn.side;
    return bv_skirmish(position)->turn.number;
}

static float share(const BvPosition *view, int side)
{
    const BvSkirmish *skirmish = bv_skirmish(view);
    int given = 0;
    for (int arm = 0; arm <= BV_SK_ANY; arm++)
        given += skirmish->turn.given[arm].count;
    const float each = TURN_SHARE / (float)MAX(given, 2);
    switch (bv_skirmish_step(view)) {
    case BV_SK_AT_OBJECTIVE:
    case BV_SK_AT_EDGE:
        return GROUND_SHARE;
    case BV_SK_AT_PLACE:
        return PLACE_SHARE;
    case BV_SK_AT_ACTIVATE:
        return each;
    case BV_SK_AT_ORDERS:
        return skirmish->activation.moved ? SMALL_SHARE : each;
    case BV_SK_AT_STEP_OUT:
    case BV_SK_AT_TAKE:
    case BV_SK_AT_REACT:
    case BV_SK_AT_IGNORE:
    case BV_SK_AT_RETREAT:
        return SMALL_SHARE;
    default:
        return 0;
    }
}

static gboolean is_quiet(const BvAction *action)
{
    return action->verb == BV_SK_MOVE || action->verb == BV_SK_ENTER ||
           action->verb == BV_SK_HOLD || action->verb == BV_SK_STEP_OUT;
}

static void propose(const BvPosition *view, int side, BvOffers *scratch, BvCandidates *candidates)
{
    bv_skirmish_candidates(view, side, &bv_skirmish_weights, BV_MAX_CANDIDATES / 2, scratch,
                           candidates);
}

static int effort(const BvPosition *position)
{
    return bv_skirmish_step(position) == BV_SK_AT_ACTIVATE ? 14 : 8;
}

static int roller(const BvPosition *position)
{
    const BvBlocks stack = bv_skirmish(position)->activation.stack;
    return stack != 0 ? bv_hexes_first(stack) + 1 : 0;
}

/* The count is worth supply. Blocks matter to no campaign, but throwing them away looks foolish. */
static float margin(const BvPosition *end, int side)
{
    const int enemy = bv_enemy(side);
    const float count = (float)(bv_skirmish_count(end, side) - bv_skirmish_count(end, enemy)) /
                        (float)bv_skirmish_terms(end)->goal;
    const float losses = (float)(bv_hexes_count(bv_blocks_at(bv_skirmish(end), enemy, BV_SK_LOST)) -
                                 bv_hexes_count(bv_blocks_at(bv_skirmish(end), side, BV_SK_LOST))) /
                         WIDEST_LOSSES;
    return 0.7F * CLAMP(count, -1, 1) + 0.3F * CLAMP(losses, -1, 1);
}

const BvSearchable bv_skirmish_searchable = {
    .recruit = bv_skirmish_recruit,
    .network = network,
    .turn = turn,
    .share = share,
    .propose = propose,
    .is_quiet = is_quiet,
    .effort = effort,
    .roller = roller,
    .describe = bv_skirmish_describe,
    .margin = margin,
};

BvAction bv_skirmish_ponder(const BvPosition *view, int side, const BvThinking *thinking)
{
    return bv_search(&bv_skirmish_searchable, network(), bv_effort_of(thinking->level), view, side,
                     thinking);
}
