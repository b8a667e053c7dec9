#include "ai/forecast.h"

#include "ai/tallies.h"
#include "base/error.h"
#include "games/campaign/campaign.h"
#include "games/campaign/events.h"
#include "games/miniatures/miniatures.h"

/* Streams of the forecast's seed that no match uses. */
#define SEED_STREAM (BV_PLAYER_STREAM - 1)
#define LOSS_STREAM (BV_PLAYER_STREAM - 2)

typedef struct {
    const BvForecasting *forecasting;
    const BvRules *campaign; /* with a briefing, in place of a prospect */
    const BvBriefing *briefing;
    BvForecast *forecast;
} Run;

/* A trial's seed is scrambled, so that no match with a like seed rolls the same dice. */
static void seat_recruits(BvPlayout *playout, guint64 seed, int index)
{
    const BvContestant recruit = {BV_SEAT_RECRUIT, BV_SEAT_RECRUIT};
    bv_playout_seat(playout, bv_rng_for(seed, SEED_STREAM, (guint64)index).state, recruit, recruit);
}

static void report_fight(const BvPosition *end, BvOutcome *outcome, BvForecast *report)
{
    const int winner = bv_position_ask(end).winner;
    end->rules->game->outcome(end, outcome);
    report->games = 1;
    report->draws = winner == BV_NONE;
    for (int side = 0; side < 2; side++) {
        const BvOutcomeSide *result = &outcome->sides[side];
        BvForecastSide *own = &report->sides[side];
        own->wins = winner == side;
        own->keeps_card = result->keeps_card;
        own->supply = result->supply + result->plunder - outcome->sides[bv_enemy(side)].plunder;
        bv_fight_losses(end, side, own->lost);
    }
}

/* C8.2, for an army whose picks are its units from the pool. */
static int field_cost(const Run *run, const BvOutcome *outcome, int side, BvArm arm, BvRng *rng)
{
    BvLossCase loss = {
        .scale = outcome->scale,
        .fraction = bv_campaign_rules(run->campaign)->fraction,
        .standing = outcome->winner == BV_NONE ? BV_STANDING_DRAWN
                    : outcome->winner == side  ? BV_STANDING_WON
                                               : BV_STANDING_LOST,
        .arm = arm,
    };
    for (int i = 0; i < run->briefing->n_units; i++) {
        const BvUnit *unit = &run->briefing->units[i];
        if (unit->side != side || bv_unit_arm(bv_theatre(run->campaign), unit) != arm)
            continue;
        loss.picked += unit->origin == BV_ORIGIN_POOL;
        loss.fallen += unit->origin != BV_ORIGIN_ALLY ? outcome->fates[i].lost : 0;
    }
    return bv_loss_count(&loss, 1 + bv_rng_below(rng, 6)).sp;
}

static void try_briefing(BvPlayout *playout, const Run *run, int index, BvForecast *report)
{
    BvPosition *fight = bv_playout_start_fight(playout, run->campaign, run->briefing);
    if (!bv_playout_finish(playout, fight))
        return;
    BvOutcome outcome;
    report_fight(fight, &outcome, report);
    BvRng rng = bv_rng_for(run->forecasting->seed, LOSS_STREAM, (guint64)index);
    for (int side = 0; side < 2 && run->briefing->kind != BV_FIGHT_SKIRMISH; side++)
        for (BvArm arm = BV_ARM_INFANTRY; arm <= BV_ARM_CAVALRY; arm++)
            report->sides[side].sp[arm] = field_cost(run, &outcome, side, arm, &rng);
}

static gboolean finish_muster(BvPlayout *playout, BvPosition *campaign)
{
    while (bv_campaign_step(campaign) < BV_STEP_FIGHT) {
        if (bv_campaign_step(campaign) == BV_STEP_DECLINE)
            bv_position_apply(campaign, &BV_ACTION(bv_step(campaign)->side, BV_DO_ACCEPT));
        else if (!bv_playout_step(playout, campaign))
            return FALSE;
    }
    return TRUE;
}

static void count_cost(const BvRules *rules, const BvEvent *event, BvForecast *report)
{
    const gint32 *args = event->args;
    if (event->kind == BV_EV_CUT_DOWN)
        report->sides[args[0]].lost[bv_theatre(rules)->troops[args[2]].arm] += args[3];
    else if (event->kind == BV_EV_DIED)
        report->sides[args[0]].sp[bv_chit_arm(rules, args[1])] += bv_chit_sp(args[1]);
}

/* The campaign forgets the encounter as its turn ends, so the cost is read from its events. */
static void pay_for_battle(BvPlayout *playout, BvPosition *campaign, const BvOutcome *outcome,
                           BvForecast *report)
{
    g_autoptr(GArray) events = g_array_new(FALSE, FALSE, sizeof(BvEvent));
    campaign->events = events;
    bv_position_debrief(campaign, outcome);
    while (bv_campaign_step(campaign) > BV_STEP_OUTCOME &&
           bv_campaign_step(campaign) < BV_STEP_OVER && bv_playout_step(playout, campaign))
        continue;
    campaign->events = NULL;
    for (guint i = 0; i < events->len; i++)
        count_cost(campaign->rules, &g_array_index(events, BvEvent, i), report);
}

static void count_supply(const BvPosition *campaign, const BvOutcome *outcome, BvForecast *report)
{
    int supply[2];
    bv_campaign_supply_after(campaign, outcome, supply);
    for (int side = 0; side < 2; side++)
        report->sides[side].supply = supply[side] - bv_campaign(campaign)->sides[side].supply;
}

static BvPosition *take_the_field(BvPlayout *playout, const BvProspect *prospect,
                                  const BvPosition *campaign)
{
    if (prospect->fight != NULL)
        return bv_playout_resume(playout, prospect->fight, prospect->viewer);
    BvBriefing briefing;
    bv_campaign_brief(campaign, &briefing);
    return bv_playout_start_fight(playout, campaign->rules, &briefing);
}

static void try_campaign(BvPlayout *playout, const BvProspect *prospect, BvForecast *report)
{
    /* Once the cards are revealed a campaign has no secret to imagine. */
    BvPosition *campaign = bv_playout_resume(playout, prospect->campaign, BV_ALL_SEEING);
    if (!finish_muster(playout, campaign))
        return;
    BvPosition *fight = take_the_field(playout, prospect, campaign);
    if (!bv_playout_finish(playout, fight))
        return;
    BvOutcome outcome;
    report_fight(fight, &outcome, report);
    if (bv_encounter_is_battle(&bv_campaign(campaign)->encounter))
        pay_for_battle(playout, campaign, &outcome, report);
    else
        count_supply(campaign, &outcome, report);
}

static void try_single(BvPlayout *playout, const BvProspect *prospect, BvForecast *report)
{
    BvPosition *fight = bv_playout_resume(playout, prospect->fight, prospect->viewer);
    BvOutcome outcome;
    if (bv_playout_finish(playout, fight))
        report_fight(fight, &outcome, report);
}

static void play_trial(BvPlayout *playout, int index, void *report, const void *data)
{
    const Run *run = data;
    seat_recruits(playout, run->forecasting->seed, index);
    if (run->briefing != NULL)
        try_briefing(playout, run, index, report);
    else if (run->forecasting->prospect->campaign != NULL)
        try_campaign(playout, run->forecasting->prospect, report);
    else
        try_single(playout, run->forecasting->prospect, report);
}

static void add_trial(const void *in, void *data)
{
    const BvForecast *report = in;
    const Run *run = data;
    run->forecast->games += report->games;
    run->forecast->cut_off += report->games == 0;
    run->forecast->draws += report->draws;
    for (int side = 0; side < 2; side++) {
        BvForecastSide *sum = &run->forecast->sides[side];
        const BvForecastSide *own = &report->sides[side];
        sum->wins += own->wins;
        sum->supply += own->supply;
        sum->keeps_card += own->keeps_card;
        for (BvArm arm = 0; arm < BV_N_ARMS; arm++) {
            sum->lost[arm] += own->lost[arm];
            sum->sp[arm] += own->sp[arm];
        }
    }
    if (run->forecasting->progress != NULL)
        run->forecasting->progress(run->forecast, run->forecasting->data);
}

static gboolean run_trials(Run *run, GCancellable *cancellable, GError **error)
{
    const BvTrials trials = {
        .lookup = run->forecasting->lookup,
        .mind_for = run->forecasting->mind_for,
        .count = run->forecasting->games,
        .jobs = run->forecasting->jobs,
        .report_size = sizeof(BvForecast),
        .play = play_trial,
        .add = add_trial,
        .data = run,
    };
    return bv_trials_run(&trials, cancellable, error);
}

static BvForecast blank_forecast(const BvRules *rules, gboolean skirmish, gboolean in_campaign)
{
    return (BvForecast){skirmish, in_campaign, FALSE,
                        skirmish ? BV_EDITION_BLOCKS : (BvEdition)bv_theatre(rules)->edition};
}

BvForecast bv_forecast_briefing(const BvRules *campaign, const BvBriefing *briefing,
                                const BvLookup *lookup, BvMindFinder mind_for, int games,
                                guint64 seed)
{
    const BvForecasting forecasting = {NULL, lookup, mind_for, games, seed, .jobs = 1};
    BvForecast forecast = blank_forecast(campaign, briefing->kind == BV_FIGHT_SKIRMISH, TRUE);
    run_trials(&(Run){&forecasting, campaign, briefing, &forecast}, NULL, NULL);
    return forecast;
}

gboolean bv_forecast(const BvForecasting *forecasting, GCancellable *cancellable,
                     BvForecast *forecast, GError **error)
{
    const BvPosition *campaign = forecasting->prospect->campaign;
    if (campaign != NULL) {
        const gboolean battle = bv_encounter_is_battle(&bv_campaign(campaign)->encounter);
        *forecast = blank_forecast(campaign->rules, !battle, TRUE);
    } else {
        const BvRules *rules = forecasting->prospect->fight->rules;
        *forecast =
            blank_forecast(rules, bv_fight_briefing(rules)->kind == BV_FIGHT_SKIRMISH, FALSE);
    }
    const BvPosition *fight = forecasting->prospect->fight;
    if (fight != NULL && fight->rules->game == &bv_miniatures_game) {
        forecast->scale = BV_EDITION_FIGURES;
        forecast->in_units = campaign == NULL;
    }
    return run_trials(&(Run){forecasting, .forecast = forecast}, cancellable, error);
}

double bv_forecast_margin(const BvForecast *forecast)
{
    const double first = bv_share_margin(forecast->sides[0].wins, forecast->games);
    const double second = bv_share_margin(forecast->sides[1].wins, forecast->games);
    const double draw = bv_share_margin(forecast->draws, forecast->games);
    return MAX(MAX(first, second), draw);
}

gboolean bv_campaign_has_prospect(const BvPosition *campaign)
{
    const BvCampaignStep step = bv_campaign_step(campaign);
    return step <= BV_STEP_OUTCOME &&
           (step >= BV_STEP_FIGHT || bv_campaign_armies_are_drawn(campaign));
}

static const char *objection(const BvMatch *match)
{
    if (!bv_rules_have_armies(bv_match_game(match)->rules))
        return _("There is a forecast only for a battle or a skirmish.");
    const BvPosition *game = bv_match_game(match);
    if (bv_position_ask(game).kind == BV_ASK_NOTHING)
        return _("The game is over.");
    if (bv_rules_on_table(game->rules) ||
        bv_match_position(match)->rules->game == &bv_table_miniatures_game)
        return _("The computer cannot see a real table, so it has no forecast.");
    if (game->rules->game == &bv_campaign_game && !bv_campaign_has_prospect(game))
        return _("There is no fight in hand. A forecast can be made from when the armies are "
                 "drawn, or a skirmish is ready, until the fight ends.");
    return NULL;
}

BvProspect *bv_prospect_new(const BvMatch *match, int viewer, GError **error)
{
    const char *why = objection(match);
    if (why != NULL) {
        g_set_error_literal(error, BV_ERROR, BV_ERROR_REFUSED, why);
        return NULL;
    }
    const BvPlay *play = match->history.current;
    BvProspect *prospect = g_new0(BvProspect, 1);
    prospect->viewer = viewer;
    if (bv_match_game(match)->rules->game == &bv_campaign_game)
        prospect->campaign = bv_position_view(bv_match_game(match), viewer);
    /* A result form has no board to play on from. */
    if (prospect->campaign == NULL ||
        (play->parent != NULL && !bv_rules_on_table(play->position->rules)))
        prospect->fight = bv_position_view(play->position, viewer);
    return prospect;
}

void bv_prospect_free(BvProspect *prospect)
{
    g_clear_pointer(&prospect->fight, bv_position_free);
    g_clear_pointer(&prospect->campaign, bv_position_free);
    g_free(prospect);
}
