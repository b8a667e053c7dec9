#include "ai/campaign/recruit.h"

#include "ai/troops.h"

int bv_campaign_unit_worth(const BvPosition *view, int troop)
{
    return bv_troop_worth(&bv_theatre(view->rules)->troops[troop]);
}

/* A leader adds a card to the hand: the first is precious, the fourth nearly useless. */
static int leader_worth(int rank)
{
    static const int by_rank[] = {26, 17, 9, 4};
    return by_rank[CLAMP(rank, 1, (int)G_N_ELEMENTS(by_rank)) - 1];
}

static int chit_worth(const BvPosition *view, BvChit chit, int leader_rank)
{
    if (bv_chit_is_leader(chit))
        return leader_worth(leader_rank);
    return bv_chit_sp(chit) * bv_campaign_unit_worth(view, bv_chit_troop(chit));
}

static int leaders_in(const BvPosition *view, int side, BvPlace place)
{
    return bv_pool_totals(view->rules, bv_campaign_pool(view, side), place).leaders;
}

static int army_worth(const BvPosition *view, int side)
{
    BvBriefing briefing;
    bv_campaign_brief(view, &briefing);
    int worth = 0;
    for (int i = 0; i < briefing.n_units; i++)
        if (briefing.units[i].side == side)
            worth += bv_campaign_unit_worth(view, briefing.units[i].troop);
    return worth;
}

static int score_buy(const BvPosition *view, int side, BvChit chit)
{
    if (!bv_chit_is_leader(chit))
        return 100 + chit_worth(view, chit, 0);
    /* About one chit in six should be a leader. */
    const BvPoolTotals pool = bv_pool_living(view->rules, bv_campaign_pool(view, side));
    return pool.leaders * 6 < pool.chits ? 200 : 100;
}

static int score_swap(const BvPosition *view, const BvAction *swap)
{
    const int leaders = leaders_in(view, swap->side, BV_IN_PICKS);
    const int gain =
        chit_worth(view, swap->args[1], leaders + 1 - bv_chit_is_leader(swap->args[0])) -
        chit_worth(view, swap->args[0], leaders);
    const int cost = bv_campaign_swap_cost(view);
    return cost == 0 ? 100 * gain : 10 * gain / cost;
}

/* Worth for each AP, in tenths. */
static int score_purchase(const BvPosition *view, int side, BvPurchase purchase)
{
    const BvEncounter *encounter = &bv_campaign(view)->encounter;
    const gboolean attacks = encounter->cell.attacker == side;
    const int worth[BV_N_PURCHASES] = {
        [BV_PURCHASE_SET_UP] = 5,
        [BV_PURCHASE_LENGTH] = attacks ? 11 - encounter->extra_length : -1,
        [BV_PURCHASE_BASELINE] = attacks ? 5 : 10,
        [BV_PURCHASE_EVENT] = 10,
        [BV_PURCHASE_RIVER] = attacks ? -1 : 24,
    };
    return 10 * worth[purchase] / bv_campaign_rules(view->rules)->prices[purchase].cost;
}

static int score_trade(const BvPosition *view, int side)
{
    const BvPool *pool = bv_campaign_pool(view, side);
    const int rank = leaders_in(view, side, BV_IN_PICKS);
    int gain = 0;
    for (const BvStack *stack = pool->stacks; stack < pool->stacks + pool->n_stacks; stack++)
        gain +=
            stack->count[BV_IN_POOL] * (chit_worth(view, stack->chit, rank) - leader_worth(rank));
    return gain;
}

/* Declining pays only where it costs no more than the defeat that is coming anyway. */
static int score_decline(const BvPosition *view, const BvAction *action)
{
    const gboolean cheap = bv_campaign_rules(view->rules)->decline == BV_DECLINE_CONCEDE;
    const gboolean hopeless =
        5 * army_worth(view, action->side) < 2 * army_worth(view, bv_enemy(action->side));
    return cheap && hopeless && bv_position_judge(view, action, NULL) == BV_ALLOWED ? 1 : -1;
}

/* The owner gives up allies first, then its poorest troops. The victor does the opposite. */
static int score_removal(const BvPosition *view, const BvAction *action)
{
    const BvUnit *unit = &bv_campaign(view)->encounter.units[action->args[0] - 1].unit;
    const gboolean cavalry = bv_unit_arm(bv_theatre(view->rules), unit) == BV_ARM_CAVALRY;
    const int harm = unit->origin == BV_ORIGIN_ALLY ? 0
                                                    : bv_campaign_unit_worth(view, unit->troop) +
                                                          (cavalry ? BV_PLAIN_UNIT : 0);
    return unit->side == action->side ? -harm : harm;
}

/* Going on without doing anything scores 0. */
static int score(const BvPosition *view, const BvAction *action)
{
    switch (action->verb) {
    case BV_DO_BUY:
        return score_buy(view, action->side, action->args[0]);
    case BV_DO_MERGE: /* picks are counted in chits, so larger chits make larger armies */
        return 1;
    case BV_DO_SPLIT:
        return -1;
    case BV_DO_SWAP:
        return score_swap(view, action);
    case BV_DO_PURCHASE:
        return score_purchase(view, action->side, action->args[0]);
    case BV_DO_TRADE:
        return score_trade(view, action->side);
    case BV_DO_LEAVE_OUT:
        return bv_campaign_unit_worth(view, bv_campaign_last_event(view)->troop) -
               bv_campaign_unit_worth(view, action->args[0]);
    case BV_DO_DECLINE:
        return score_decline(view, action);
    case BV_DO_ARTILLERY:
        return action->args[0] + action->args[1];
    case BV_DO_REMOVE:
        return score_removal(view, action);
    default: /* among chits to lose, the suggested one comes first */
        return 0;
    }
}

BvAction bv_campaign_recruit(const BvPosition *view, int side, BvOffers *offers, BvRng *rng)
{
    bv_position_offer(view, side, offers);
    const BvAction *best = &offers->actions[0];
    int best_score = score(view, best);
    for (int i = 1; i < offers->count; i++) {
        const int value = score(view, &offers->actions[i]);
        if (value > best_score) {
            best = &offers->actions[i];
            best_score = value;
        }
    }
    if (best->verb == BV_DO_PLAY)
        return BV_ACTION(side, BV_DO_PLAY, bv_campaign_recruit_card(view, side, rng));
    return *best;
}
