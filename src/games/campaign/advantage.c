/* The advantage: swaps, and what advantage points buy (C5.2). */
#include "games/campaign/steps.h"

#define MOST_EXTRA_LENGTH 900

static char *prompt_roll(const BvPosition *position)
{
    return g_strdup_printf(_("%s to roll two dice for advantage points"), acting_name(position));
}

static void apply_roll(BvPosition *position, const BvAction *roll)
{
    BvEncounter *encounter = encounter_of(position);
    const int level = encounter->cell.level;
    const int difference = MAX(ABS(roll->args[0] - roll->args[1]), 1);
    encounter->swaps = (gint8)level;
    encounter->points = (gint8)(difference * level);
    BV_EMIT(position, level > 1 ? BV_EV_DOUBLE_POINTS : BV_EV_POINTS, acting(position),
            roll->args[0], roll->args[1], difference, encounter->points);
    bv_step_go(position, BV_STEP_ADVANTAGE, acting(position), 0);
}

const BvStepKind bv_step_advantage_roll = {
    .id = "advantage-roll",
    .ask = bv_campaign_ask_2d6,
    .prompt = prompt_roll,
    .apply = apply_roll,
};

static int cost_of(const BvPosition *position, BvPurchase purchase)
{
    return rules_of(position)->prices[purchase].cost;
}

int bv_campaign_swap_cost(const BvPosition *position)
{
    return encounter_of(position)->swaps > 0 ? 0 : cost_of(position, BV_PURCHASE_SWAP);
}

static BvVerdict judge_cost(const BvPosition *position, int cost, GString *why)
{
    const int points = encounter_of(position)->points;
    if (cost > points)
        return BV_REFUSE(why, "C5.2", _("That costs %d AP, and there is only %d left."), cost,
                         points);
    return BV_ALLOWED;
}

static BvVerdict judge_swap(const BvPosition *position, const BvAction *swap, GString *why)
{
    const BvChit given = swap->args[0];
    const BvChit taken = swap->args[1];
    if (bv_campaign_judge_chit(position, swap->side, BV_IN_PICKS, given, 1, why) ||
        bv_campaign_judge_chit(position, swap->side, BV_IN_POOL, taken, 1, why))
        return BV_REFUSED;
    if (given == taken)
        return BV_REFUSE(why, NULL, _("Swapping a chit for its twin would change nothing."));
    if (!bv_chit_is_leader(given) && bv_chit_is_leader(taken) &&
        totals_of(position, swap->side, BV_IN_PICKS).sp == bv_chit_sp(given))
        return BV_REFUSE(why, "C5.1", _("No swap may take a side’s last troops."));
    return judge_cost(position, bv_campaign_swap_cost(position), why);
}

gboolean bv_purchase_repeats(BvPurchase purchase)
{
    return purchase == BV_PURCHASE_SWAP || purchase == BV_PURCHASE_EVENT ||
           purchase == BV_PURCHASE_LENGTH;
}

static BvVerdict judge_purchase(const BvPosition *position, BvPurchase purchase, GString *why)
{
    const BvEncounter *encounter = encounter_of(position);
    if (purchase == BV_PURCHASE_SWAP)
        return BV_REFUSE(why, "C5.2", _("A swap is bought by making it: name the two chits."));
    if (bv_purchase_repeats(purchase)) {
        /* One place is kept for the event of C5.4. */
        if (purchase == BV_PURCHASE_EVENT ? encounter->n_events >= BV_MAX_BATTLE_EVENTS - 1
                                          : encounter->extra_length >= MOST_EXTRA_LENGTH)
            return BV_REFUSE(why, NULL, _("A battle has no room for more of these."));
    } else if (encounter->bought & 1 << purchase) {
        return BV_REFUSE(why, "C5.2", _("That can be bought only once."));
    }
    return judge_cost(position, cost_of(position, purchase), why);
}

static BvVerdict judge(const BvPosition *position, const BvAction *action, GString *why)
{
    if (action->verb == BV_DO_SWAP)
        return judge_swap(position, action, why);
    if (action->verb == BV_DO_PURCHASE)
        return judge_purchase(position, action->args[0], why);
    const BvEncounter *encounter = encounter_of(position);
    if (encounter->swaps == encounter->cell.level && encounter->bought == 0)
        return BV_WARN(why, "C5.2",
                       _("None of the advantage has been used, and it cannot be kept."));
    return BV_ALLOWED;
}

/* Adds the legal swaps to the offers; with no offers, stops at the first. */
static gboolean find_swaps(const BvPosition *position, BvOffers *offers)
{
    const int side = acting(position);
    const BvPool *pool = pool_of(position, side);
    const BvStack *end = pool->stacks + pool->n_stacks;
    if (judge_cost(position, bv_campaign_swap_cost(position), NULL) == BV_REFUSED)
        return FALSE;
    for (const BvStack *given = pool->stacks; given < end; given++) {
        for (const BvStack *taken = pool->stacks; taken < end && given->count[BV_IN_PICKS];
             taken++) {
            const BvAction swap = BV_ACTION(side, BV_DO_SWAP, given->chit, taken->chit);
            if (taken->count[BV_IN_POOL] == 0 || judge_swap(position, &swap, NULL) == BV_REFUSED)
                continue;
            if (offers == NULL || offers->count == BV_MAX_OFFERS)
                return TRUE;
            bv_offers_add(offers, &swap);
        }
    }
    return FALSE;
}

static void offer(const BvPosition *position, int side, BvOffers *offers)
{
    bv_offers_add(offers, &BV_ACTION(side, BV_DO_DONE));
    for (BvPurchase purchase = 0; purchase < BV_N_PURCHASES; purchase++)
        bv_offer(position, offers, &BV_ACTION(side, BV_DO_PURCHASE, purchase));
    find_swaps(position, offers);
}

static void finish(BvPosition *position)
{
    BvEncounter *encounter = encounter_of(position);
    if (encounter->points > 0)
        BV_EMIT(position, BV_EV_POINTS_LOST, acting(position), encounter->points);
    encounter->points = 0;
    encounter->swaps = 0;
    bv_step_go(position, BV_STEP_LEADERS, bv_encounter_first(encounter), 0);
}

static gboolean run(BvPosition *position)
{
    for (BvPurchase purchase = 0; purchase < BV_N_PURCHASES; purchase++)
        if (judge_purchase(position, purchase, NULL) != BV_REFUSED)
            return FALSE;
    if (find_swaps(position, NULL))
        return FALSE;
    finish(position);
    return TRUE;
}

static char *prompt(const BvPosition *position)
{
    const BvEncounter *encounter = encounter_of(position);
    if (encounter->swaps == 0)
        return g_strdup_printf(_("%s to use the advantage: %d AP"), acting_name(position),
                               encounter->points);
    return g_strdup_printf(ngettext("%s to use the advantage: %d free swap and %d AP",
                                    "%s to use the advantage: %d free swaps and %d AP",
                                    (gulong)encounter->swaps),
                           acting_name(position), encounter->swaps, encounter->points);
}

static void swap_chits(BvPosition *position, int side, BvChit given, BvChit taken)
{
    BvEncounter *encounter = encounter_of(position);
    const int cost = bv_campaign_swap_cost(position);
    encounter->points = (gint8)(encounter->points - cost);
    if (cost == 0)
        encounter->swaps--;
    bv_pool_move(pool_of(position, side), given, BV_IN_PICKS, BV_IN_POOL);
    bv_pool_move(pool_of(position, side), taken, BV_IN_POOL, BV_IN_PICKS);
    BV_EMIT(position, cost == 0 ? BV_EV_SWAPPED : BV_EV_SWAP_BOUGHT, side, given, taken, cost);
}

static void make_purchase(BvPosition *position, int side, BvPurchase purchase)
{
    BvEncounter *encounter = encounter_of(position);
    encounter->points = (gint8)(encounter->points - cost_of(position, purchase));
    encounter->bought |= 1 << purchase;
    BV_EMIT(position, BV_EV_PURCHASED, side, purchase, cost_of(position, purchase));
    if (purchase == BV_PURCHASE_LENGTH)
        bv_step_push(position, BV_STEP_LENGTH_ROLL, side, 0);
    else if (purchase == BV_PURCHASE_EVENT)
        bv_step_push(position, BV_STEP_EVENT_ROLL, side, 0);
}

static void apply(BvPosition *position, const BvAction *action)
{
    if (action->verb == BV_DO_SWAP)
        swap_chits(position, action->side, action->args[0], action->args[1]);
    else if (action->verb == BV_DO_PURCHASE)
        make_purchase(position, action->side, action->args[0]);
    else
        finish(position);
}

const BvStepKind bv_step_advantage = {
    .id = "advantage",
    .verbs = BV_VERB_BIT(BV_DO_SWAP) | BV_VERB_BIT(BV_DO_PURCHASE) | BV_VERB_BIT(BV_DO_DONE),
    .run = run,
    .prompt = prompt,
    .judge = judge,
    .offer = offer,
    .apply = apply,
};

static char *prompt_length(const BvPosition *position)
{
    return g_strdup_printf(_("%s to roll a die to lengthen the battle"), acting_name(position));
}

int bv_campaign_extra_cards(int roll)
{
    static const int cards_by_roll[] = {0, 2, 2, 2, 4, 4, 6};
    return cards_by_roll[roll];
}

static void apply_length(BvPosition *position, const BvAction *roll)
{
    BvEncounter *encounter = encounter_of(position);
    const int cards = bv_campaign_extra_cards(roll->args[0]);
    encounter->extra_length = (gint16)MIN(encounter->extra_length + cards, MOST_EXTRA_LENGTH + 6);
    BV_EMIT(position, BV_EV_LENGTHENED, roll->args[0], cards);
    bv_step_pop(position);
}

const BvStepKind bv_step_length_roll = {
    .id = "length-roll",
    .ask = bv_campaign_ask_d6,
    .prompt = prompt_length,
    .apply = apply_length,
};
