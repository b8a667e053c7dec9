#include "ai/campaign/muster.h"

#include <math.h>

#include "ai/forecast.h"

#define NO_GAIN 1e-6
/* Each time that a purchase is repeated, it is taken to gain this share of the time before. */
#define REPEATED 0.8
#define MOST_POINTS 16 /* that it plans for */
/* `marshal` fights a battle out when declining comes this near to accepting, in victories. */
#define CLOSE_CALL 0.25
#define PIECES_TO_TRY 6000 /* over all its trials, since large battles are slower */
#define TRIALS_AT_A_TIME 5
#define ESTIMATE_IN_TRIALS 100.0F /* the weight that the estimate keeps beside them */

static gboolean has_chosen_guns(const BvPosition *position, int side)
{
    const BvCampaignStep step = bv_campaign_step(position);
    const int first = bv_encounter_first(&bv_campaign(position)->encounter);
    return step > BV_STEP_ARTILLERY ||
           (step == BV_STEP_ARTILLERY && side == first && bv_step(position)->side != first);
}

static void brief_with_guns(const BvPosition *position, BvBriefing *briefing)
{
    g_autoptr(BvPosition) armed = NULL;
    for (int side = 0; side < 2; side++) {
        if (has_chosen_guns(position, side))
            continue;
        armed = armed != NULL ? armed : bv_position_copy(position);
        BvEncounterSide *own = &((BvCampaign *)armed->state)->encounter.sides[side];
        own->foot = (gint8)bv_campaign_foot_batteries(position, side);
        own->horse = (gint8)bv_campaign_horse_batteries(position, side);
    }
    bv_campaign_brief(armed != NULL ? armed : position, briefing);
}

BvMatchup bv_muster_matchup(const BvPosition *position)
{
    BvBriefing briefing;
    brief_with_guns(position, &briefing);
    return bv_matchup(bv_theatre(position->rules), &briefing);
}

static double worth_of_matchup(const BvStakes *stakes, const BvMatchup *matchup)
{
    const BvEstimate estimate = bv_estimate(matchup);
    return bv_stakes_battle(stakes, &stakes->endings, &estimate);
}

/* The best that comes of trading one leader or more, each for the pool's mean troops; a draw that
 * brings another leader can be traded again. */
static double worth_of_trading(const BvPosition *position, const BvStakes *stakes,
                               BvMatchup matchup)
{
    const BvStock pool = bv_stock_unpicked(position, stakes->side);
    BvHost *host = &matchup.hosts[stakes->side];
    double best = -G_MAXDOUBLE;
    for (int trades = 1; host->leaders > 1 && trades <= (int)pool.chits; trades++) {
        host->leaders--;
        host->hand = MAX(host->hand - 1, 1);
        bv_host_join(host, &pool.troops, 1 / pool.chits);
        if (matchup.length > (float)stakes->rules->numbers.least_length)
            matchup.length += pool.troops.units / pool.chits;
        const double worth = worth_of_matchup(stakes, &matchup);
        best = MAX(best, worth);
    }
    return best;
}

static double worth_as_it_stands(const BvPosition *position, const BvStakes *stakes)
{
    const BvMatchup matchup = bv_muster_matchup(position);
    const double worth = worth_of_matchup(stakes, &matchup);
    const BvCampaignStep step = bv_campaign_step(position);
    if (step != BV_STEP_ADVANTAGE && step != BV_STEP_LEADERS)
        return worth;
    const double trading = worth_of_trading(position, stakes, matchup);
    return MAX(worth, trading);
}

static double worth_after(const BvPosition *position, const BvStakes *stakes,
                          const BvAction *action);

/* Sees a purchase through: its roll, and then any choice of specialists. */
static double worth_of(const BvPosition *position, const BvStakes *stakes)
{
    const BvCampaignStep step = bv_campaign_step(position);
    if (step == BV_STEP_LENGTH_ROLL || step == BV_STEP_EVENT_ROLL) {
        const BvDie *die = bv_position_ask(position).die;
        double sum = 0;
        for (int i = 0; i < die->n_sides; i++)
            sum += worth_after(position, stakes, &BV_ACTION(BV_CHANCE, BV_DO_ROLL, die->faces[i]));
        return sum / die->n_sides;
    }
    if (step != BV_STEP_SPECIALISTS)
        return worth_as_it_stands(position, stakes);
    g_autofree BvOffers *offers = g_new(BvOffers, 1);
    bv_position_offer(position, stakes->side, offers);
    double best = -G_MAXDOUBLE;
    for (int i = 0; i < offers->count; i++) {
        const double worth = worth_after(position, stakes, &offers->actions[i]);
        best = MAX(best, worth);
    }
    return best;
}

static double worth_after(const BvPosition *position, const BvStakes *stakes,
                          const BvAction *action)
{
    g_autoptr(BvPosition) trial = bv_position_copy(position);
    /* With points to spare the step stays open, so that the trades still lie ahead. */
    if (bv_campaign_step(trial) == BV_STEP_ADVANTAGE)
        ((BvCampaign *)trial->state)->encounter.points = G_MAXINT8;
    bv_position_apply(trial, action);
    return worth_of(trial, stakes);
}

typedef struct {
    BvAction action;
    double gain;
    int cost;
    gboolean repeatable;
} Option;

static gboolean can_repeat(const BvPosition *view, const BvAction *purchase)
{
    g_autoptr(BvPosition) trial = bv_position_copy(view);
    BvEncounter *encounter = &((BvCampaign *)trial->state)->encounter;
    encounter->bought |= 1 << purchase->args[0];
    return bv_position_judge(trial, purchase, NULL) != BV_REFUSED;
}

/* The best offer of each kind, by BvPurchase. Those with no gain are left blank. */
static void weigh_options(const BvPosition *view, const BvStakes *stakes, const BvOffers *offers,
                          const BvThinking *thinking, Option options[BV_N_PURCHASES])
{
    const double now = worth_as_it_stands(view, stakes);
    for (const BvAction *at = offers->actions; at < offers->actions + offers->count; at++) {
        if (at->verb == BV_DO_DONE || g_cancellable_is_cancelled(thinking->cancellable))
            continue;
        const gboolean swap = at->verb == BV_DO_SWAP;
        const BvPurchase kind = swap ? BV_PURCHASE_SWAP : at->args[0];
        const double gain = worth_after(view, stakes, at) - now;
        if (gain > options[kind].gain + NO_GAIN)
            options[kind] = (Option){
                *at, gain, swap ? bv_campaign_swap_cost(view) : stakes->rules->prices[kind].cost,
                swap || can_repeat(view, at)};
    }
}

/* The most that these points gain from the options from `kind` on. Marks the kinds to be bought. */
static double best_basket(const Option options[BV_N_PURCHASES], int kind, int points, guint *kinds)
{
    *kinds = 0;
    if (kind == BV_N_PURCHASES)
        return 0;
    const Option *option = &options[kind];
    double best = best_basket(options, kind + 1, points, kinds);
    double bought = 0;
    for (double gain = option->gain; gain > NO_GAIN && option->cost <= points;) {
        bought += gain;
        points -= option->cost;
        gain = option->repeatable && option->cost > 0 ? gain * REPEATED : 0;
        guint others = 0;
        const double total = bought + best_basket(options, kind + 1, points, &others);
        if (total > best) {
            best = total;
            *kinds = others | 1U << kind;
        }
    }
    return best;
}

/* Of the best basket it buys first what gains most for a point, and then plans again. */
static BvAction use_advantage(const BvPosition *view, const BvStakes *stakes,
                              const BvOffers *offers, const BvThinking *thinking)
{
    Option options[BV_N_PURCHASES] = {0};
    weigh_options(view, stakes, offers, thinking, options);
    guint kinds = 0;
    best_basket(options, 0, MIN(bv_campaign(view)->encounter.points, MOST_POINTS), &kinds);
    const Option *best = NULL;
    for (const Option *option = options; option < options + BV_N_PURCHASES; option++)
        if ((kinds & 1U << (option - options)) != 0 &&
            (best == NULL || option->gain * best->cost > best->gain * option->cost))
            best = option;
    return best != NULL ? best->action : BV_ACTION(stakes->side, BV_DO_DONE);
}

static BvAction trade_leaders(const BvPosition *view, const BvStakes *stakes,
                              const BvOffers *offers)
{
    const BvMatchup matchup = bv_muster_matchup(view);
    const gboolean pays =
        worth_of_trading(view, stakes, matchup) > worth_of_matchup(stakes, &matchup) + NO_GAIN;
    return offers->actions[pays ? offers->count - 1 : 0];
}

static double worth_of_declining(const BvPosition *view, const BvStakes *stakes,
                                 const BvAction *decline)
{
    g_autoptr(BvPosition) trial = bv_position_copy(view);
    /* The turn is put back, so that the limit cannot end the area and clear its victories. */
    ((BvCampaign *)trial->state)->area_turn = 0;
    bv_position_apply(trial, decline);
    int needs[2];
    for (int side = 0; side < 2; side++)
        needs[side] = bv_campaign_area(view)->victories - bv_campaign(trial)->sides[side].victories;
    return bv_stakes_race(stakes, needs, stakes->turns_left);
}

static double worth_by_trials(const BvPosition *view, const BvStakes *stakes,
                              const BvThinking *thinking)
{
    BvBriefing briefing;
    brief_with_guns(view, &briefing);
    const BvMatchup matchup = bv_matchup(bv_theatre(view->rules), &briefing);
    BvEstimate estimate = bv_estimate(&matchup);
    float weight = ESTIMATE_IN_TRIALS;
    for (int tried = 0; tried < PIECES_TO_TRY / MAX(briefing.n_units, 20) &&
                        !g_cancellable_is_cancelled(thinking->cancellable);
         tried += TRIALS_AT_A_TIME) {
        const BvForecast forecast =
            bv_forecast_briefing(view->rules, &briefing, thinking->lookup, thinking->mind_for,
                                 TRIALS_AT_A_TIME, bv_rng_next(thinking->rng));
        const float before = weight;
        weight += (float)forecast.games;
        for (int side = 0; side < 2; side++)
            estimate.wins[side] =
                (estimate.wins[side] * before + (float)forecast.sides[side].wins) / weight;
    }
    return bv_stakes_battle(stakes, &stakes->endings, &estimate);
}

static BvAction accept_or_decline(const BvPosition *view, const BvStakes *stakes,
                                  const BvThinking *thinking)
{
    const BvAction accept = BV_ACTION(stakes->side, BV_DO_ACCEPT);
    const BvAction decline = BV_ACTION(stakes->side, BV_DO_DECLINE);
    /* The rules warn of giving away the last victory. */
    if (bv_position_judge(view, &decline, NULL) != BV_ALLOWED)
        return accept;
    const double declining = worth_of_declining(view, stakes, &decline);
    double fighting = worth_as_it_stands(view, stakes);
    if (thinking->level == BV_SEAT_MARSHAL &&
        fabs(declining - fighting) < CLOSE_CALL * stakes->victory)
        fighting = worth_by_trials(view, stakes, thinking);
    return declining > fighting ? decline : accept;
}

static BvAction best_offer(const BvPosition *view, const BvStakes *stakes, const BvOffers *offers)
{
    const BvAction *best = offers->actions;
    double most = -G_MAXDOUBLE;
    for (const BvAction *at = offers->actions; at < offers->actions + offers->count; at++) {
        const double worth = worth_after(view, stakes, at);
        if (worth > most + NO_GAIN) {
            best = at;
            most = worth;
        }
    }
    return *best;
}

BvAction bv_muster_choose(const BvPosition *view, const BvStakes *stakes, const BvOffers *offers,
                          const BvThinking *thinking)
{
    switch (bv_campaign_step(view)) {
    case BV_STEP_ADVANTAGE:
        return use_advantage(view, stakes, offers, thinking);
    case BV_STEP_LEADERS:
        return trade_leaders(view, stakes, offers);
    case BV_STEP_DECLINE:
        return accept_or_decline(view, stakes, thinking);
    default:
        return best_offer(view, stakes, offers);
    }
}
