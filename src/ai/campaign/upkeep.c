#include "ai/campaign/upkeep.h"

#define NO_GAIN 1e-6
/* It takes up to three replacements of a type to make room for one merge. */
#define MOST_IN_A_ROW 3

static double worth_of_pool(const BvPosition *position, const BvStakes *stakes)
{
    const BvStock stock = bv_stock_living(position, stakes->side);
    return bv_stakes_stock(stakes, &stock);
}

/* The merge that leaves the fewest chits: picks are counted in chits. */
static const BvAction *largest_merge(const BvOffers *offers)
{
    const BvAction *best = NULL;
    for (const BvAction *at = offers->actions; at < offers->actions + offers->count; at++)
        if (at->verb == BV_DO_MERGE && (best == NULL || at->n_args > best->n_args))
            best = at;
    return best;
}

static void merge_all(BvPosition *trial, int side, BvOffers *scratch)
{
    for (;;) {
        scratch->count = 0;
        bv_campaign_offer_reshaping(trial, side, scratch);
        const BvAction *merge = largest_merge(scratch);
        if (merge == NULL)
            return;
        bv_position_apply(trial, merge);
    }
}

/* The most that the pool gains for each purchase, over a few of this one and their merges. */
static double gain_of_buying(const BvPosition *view, const BvStakes *stakes, const BvAction *buy,
                             double now, BvOffers *scratch)
{
    g_autoptr(BvPosition) trial = bv_position_copy(view);
    double best = -G_MAXDOUBLE;
    for (int bought = 1;
         bought <= MOST_IN_A_ROW && bv_position_judge(trial, buy, NULL) != BV_REFUSED; bought++) {
        bv_position_apply(trial, buy);
        merge_all(trial, stakes->side, scratch);
        const double gain = (worth_of_pool(trial, stakes) - now) / bought;
        best = MAX(best, gain);
    }
    return best;
}

const BvAction *bv_upkeep_administer(const BvPosition *view, const BvStakes *stakes,
                                     const BvOffers *offers, GCancellable *cancellable)
{
    const BvAction *best = largest_merge(offers);
    if (best != NULL)
        return best;
    /* Small chits thin out a draw, so a replacement is not always a gain. */
    const gboolean must_buy = offers->actions[0].verb != BV_DO_PLAY;
    double most = must_buy ? -G_MAXDOUBLE : NO_GAIN;
    const double now = worth_of_pool(view, stakes);
    g_autofree BvOffers *scratch = g_new(BvOffers, 1);
    for (const BvAction *at = offers->actions; at < offers->actions + offers->count; at++) {
        if (at->verb != BV_DO_BUY || (best != NULL && g_cancellable_is_cancelled(cancellable)))
            continue;
        const double gain = gain_of_buying(view, stakes, at, now, scratch);
        if (gain > most) {
            best = at;
            most = gain;
        }
    }
    return best;
}

/* The SP that the routed side can expect to bury, were this unit to lose one more. */
static double sp_buried(const BvPosition *view, int number)
{
    const BvEncounter *encounter = &bv_campaign(view)->encounter;
    const int side = bv_enemy(encounter->winner);
    BvOutcome outcome = {.winner = encounter->winner, .scale = encounter->scale};
    for (int i = 0; i < encounter->n_units; i++)
        outcome.fates[i] = encounter->units[i].fate;
    outcome.fates[number - 1].lost++;
    int sum = 0;
    for (BvArm arm = BV_ARM_INFANTRY; arm <= BV_ARM_CAVALRY; arm++) {
        const BvLossCase loss = bv_campaign_loss_case(view, &outcome, side, arm);
        for (int roll = 1; roll <= 6; roll++)
            sum += bv_campaign_cover(view, side, arm, bv_loss_count(&loss, roll).sp);
    }
    return sum / 6.0;
}

BvAction bv_upkeep_remove(const BvPosition *view, const BvStakes *stakes, const BvOffers *offers)
{
    const gboolean victor = bv_campaign(view)->encounter.winner == stakes->side;
    const BvAction *best = offers->actions;
    double most = -G_MAXDOUBLE;
    for (const BvAction *at = offers->actions; at < offers->actions + offers->count; at++) {
        const BvUnit *unit = &bv_campaign(view)->encounter.units[at->args[0] - 1].unit;
        /* Between equals the victor strikes at cavalry, of which a pool has less. */
        const gboolean cavalry = bv_unit_arm(bv_theatre(view->rules), unit) == BV_ARM_CAVALRY;
        const double harm = sp_buried(view, at->args[0]) + (cavalry ? NO_GAIN : 0) -
                            (unit->origin == BV_ORIGIN_ALLY ? 2 * NO_GAIN : 0);
        if ((victor ? harm : -harm) > most) {
            best = at;
            most = victor ? harm : -harm;
        }
    }
    return *best;
}

BvAction bv_upkeep_lose(const BvStakes *stakes, const BvOffers *offers)
{
    const double now = bv_stakes_stock(stakes, &stakes->stocks[stakes->side]);
    const BvAction *best = offers->actions;
    double least = G_MAXDOUBLE;
    for (const BvAction *at = offers->actions; at < offers->actions + offers->count; at++) {
        BvStock less = stakes->stocks[stakes->side];
        bv_stock_add(&less, &stakes->rules->theatre, at->args[0], -1);
        const double harm = (now - bv_stakes_stock(stakes, &less)) / bv_chit_sp(at->args[0]);
        if (harm < least - NO_GAIN) {
            best = at;
            least = harm;
        }
    }
    return *best;
}
