#include "ai/balance.h"

#include <math.h>

#include "ai/tallies.h"
#include "base/error.h"
#include "games/campaign/campaign.h"
#include "games/campaign/events.h"
#include "games/miniatures/miniatures.h"
#include "games/skirmish/skirmish.h"

const BvWords bv_contest_words = {
    .list = (const BvWord[]){{"campaigns", N_("Campaigns")},
                             {"battles", N_("Battles")},
                             {"skirmishes", N_("Skirmishes")},
                             {0}},
};

const BvWords bv_end_words = {
    .list = (const BvWord[]){{"victories", N_("Enough victories")},
                             {"turn_limit", N_("Turn limit")},
                             {"exhausted", N_("Army exhausted")},
                             {"rout", N_("Rout")},
                             {"goal", N_("Goal reached")},
                             {"cards", N_("Cards ran out")},
                             {"draw", N_("Draw")},
                             {"declined", N_("Declined")},
                             {"hills", N_("Hills at sunset")},
                             {0}},
};

typedef struct {
    const BvBalancing *balancing;
    BvBalance *balance;
} Run;

typedef struct {
    gboolean finished;
    int turns;
    BvSplit ends[BV_N_CONTESTS][BV_N_ENDS];
} Report;

static BvContest contest_of(const BvRules *rules)
{
    if (rules->game == &bv_campaign_game)
        return BV_CAMPAIGNS;
    return rules->game == &bv_skirmish_game ? BV_SKIRMISHES : BV_BATTLES;
}

static void count_end(Report *report, BvContest contest, BvEnd end, int winner)
{
    if (winner == BV_NONE)
        report->ends[contest][BV_END_DRAW].draws++;
    else
        report->ends[contest][end].wins[winner]++;
}

/* Gives the fight's turns. */
static int count_fight(Report *report, const BvPosition *end)
{
    const BvContest contest = contest_of(end->rules);
    BvGameTally tally = {0};
    BvEnd how = BV_END_CARDS;
    if (end->rules->game == &bv_miniatures_game) {
        bv_mini_tally(end, &tally);
        how = bv_mini(end)->ending == BV_MINI_BY_BREAKING ? BV_END_ROUT : BV_END_HILLS;
    } else if (contest == BV_BATTLES) {
        bv_battle_tally(end, &tally);
        how = tally.routed ? BV_END_ROUT : how;
    } else {
        bv_skirmish_tally(end, &tally);
        how = bv_skirmish_is_decided(end) ? BV_END_GOAL : how;
    }
    count_end(report, contest, how, bv_position_ask(end).winner);
    return tally.turns;
}

/* Counts the battles declined, and gives the ending that the campaign would have if it ended with
 * these events. */
static BvEnd read_events(Report *report, const GArray *events)
{
    BvEnd end = BV_END_VICTORIES;
    for (guint i = 0; i < events->len; i++) {
        const BvEvent *event = &g_array_index(events, BvEvent, i);
        if (event->kind == BV_EV_DECLINED || event->kind == BV_EV_DECLINED_AT_A_PRICE)
            count_end(report, BV_BATTLES, BV_END_DECLINED, bv_enemy(event->args[0]));
        else if (event->kind == BV_EV_TURN_LIMIT)
            end = BV_END_TURN_LIMIT;
        else if (event->kind == BV_EV_EXHAUSTED)
            end = BV_END_EXHAUSTED;
    }
    return end;
}

static gboolean advance(BvPlayout *playout, BvPosition *campaign, Report *report)
{
    if (bv_position_ask(campaign).kind != BV_ASK_FIGHT)
        return bv_playout_step(playout, campaign);
    const BvPosition *fight = bv_playout_fight(playout, campaign);
    if (fight != NULL)
        count_fight(report, fight);
    return fight != NULL;
}

static void play_campaign(BvPlayout *playout, BvPosition *campaign, Report *report)
{
    g_autoptr(GArray) events = g_array_new(FALSE, FALSE, sizeof(BvEvent));
    BvEnd end = BV_END_EXHAUSTED; /* nothing else ends one before its first action */
    campaign->events = events;
    while (bv_campaign_step(campaign) != BV_STEP_OVER &&
           bv_campaign(campaign)->turn <= BV_BALANCE_TURNS && advance(playout, campaign, report)) {
        end = read_events(report, events);
        g_array_set_size(events, 0);
    }
    campaign->events = NULL;
    report->finished = bv_campaign_step(campaign) == BV_STEP_OVER;
    report->turns = bv_campaign(campaign)->turn;
    if (report->finished)
        count_end(report, BV_CAMPAIGNS, end, bv_campaign(campaign)->winner);
}

static void play_trial(BvPlayout *playout, int index, void *out, const void *data)
{
    const BvBalancing *balancing = ((const Run *)data)->balancing;
    Report *report = out;
    bv_playout_seat(playout, balancing->seed + (guint64)index, balancing->player,
                    balancing->player);
    BvPosition *position = bv_playout_start(playout, balancing->rules);
    if (contest_of(balancing->rules) == BV_CAMPAIGNS) {
        play_campaign(playout, position, report);
    } else if (bv_playout_finish(playout, position)) {
        report->finished = TRUE;
        report->turns = count_fight(report, position);
    }
}

static void add_split(BvSplit *sum, const BvSplit *split)
{
    sum->wins[0] += split->wins[0];
    sum->wins[1] += split->wins[1];
    sum->draws += split->draws;
}

static void add_finished(BvBalance *balance, const Report *report)
{
    balance->finished++;
    balance->turns += report->turns;
    balance->lengths[MIN(report->turns, BV_BALANCE_TURNS)]++;
    for (BvContest contest = 0; contest < BV_N_CONTESTS; contest++)
        for (BvEnd end = 0; end < BV_N_ENDS; end++)
            add_split(&balance->ends[contest][end], &report->ends[contest][end]);
}

static void add_trial(const void *in, void *data)
{
    const Report *report = in;
    const Run *run = data;
    run->balance->unplayed--;
    if (report->finished)
        add_finished(run->balance, report);
    else
        run->balance->cut_off++;
    if (run->balancing->progress != NULL)
        run->balancing->progress(run->balance, run->balancing->data);
}

void bv_balance_init(BvBalance *balance, const BvRules *rules, int games)
{
    *balance = (BvBalance){contest_of(rules), rules->game == &bv_miniatures_game, .asked = games,
                           .unplayed = games};
}

gboolean bv_balance_test(const BvBalancing *balancing, GCancellable *cancellable,
                         BvBalance *balance, GError **error)
{
    const BvTrials trials = {
        .lookup = balancing->lookup,
        .mind_for = balancing->mind_for,
        .count = balancing->games,
        .jobs = balancing->jobs,
        .report_size = sizeof(Report),
        .play = play_trial,
        .add = add_trial,
        .data = &(Run){balancing, balance},
    };
    bv_balance_init(balance, balancing->rules, balancing->games);
    if (!bv_rules_have_armies(balancing->rules))
        return BV_FAIL(error, BV_ERROR_REFUSED,
                       _("Balance is tested for campaigns and their fights. For this game, use "
                         "“simulate”."));
    return bv_trials_run(&trials, cancellable, error);
}

gboolean bv_balance_has(const BvBalance *balance, BvContest contest)
{
    return balance->contest == contest || balance->contest == BV_CAMPAIGNS;
}

gboolean bv_balance_has_end(const BvBalance *balance, BvContest contest, BvEnd end)
{
    switch (end) {
    case BV_END_ROUT:
        return contest == BV_BATTLES;
    case BV_END_GOAL:
        return contest == BV_SKIRMISHES;
    case BV_END_CARDS:
        return contest != BV_CAMPAIGNS && !balance->measured;
    case BV_END_HILLS:
        return contest == BV_BATTLES && balance->measured;
    case BV_END_DRAW:
        return TRUE;
    case BV_END_DECLINED:
        return contest == BV_BATTLES && balance->contest == BV_CAMPAIGNS;
    default:
        return contest == BV_CAMPAIGNS;
    }
}

BvSplit bv_balance_split(const BvBalance *balance, BvContest contest)
{
    BvSplit sum = {0};
    for (BvEnd end = 0; end < BV_N_ENDS; end++)
        add_split(&sum, &balance->ends[contest][end]);
    return sum;
}

int bv_balance_length(const BvBalance *balance, double share)
{
    const gint64 wanted = MAX((gint64)ceil(share * (double)balance->finished), 1);
    gint64 count = 0;
    for (int turns = 0; turns <= BV_BALANCE_TURNS; turns++) {
        count += balance->lengths[turns];
        if (count >= wanted)
            return turns;
    }
    return 0;
}

BvBands bv_balance_bands(const BvBalance *balance, int most)
{
    const int shortest = bv_balance_length(balance, 0);
    const int longest = bv_balance_length(balance, 1);
    BvBands bands = {.width = 1};
    while (longest / bands.width - shortest / bands.width >= MIN(most, BV_MOST_BANDS))
        bands.width++;
    bands.first = shortest / bands.width * bands.width;
    bands.count = balance->finished > 0 ? (longest - bands.first) / bands.width + 1 : 0;
    for (int turns = shortest; turns <= longest; turns++)
        bands.trials[(turns - bands.first) / bands.width] += balance->lengths[turns];
    return bands;
}

int bv_balance_favourite(const BvBalance *balance)
{
    const BvSplit split = bv_balance_split(balance, balance->contest);
    const gint64 lead = split.wins[0] - split.wins[1];
    /* One less, as the correction for continuity. */
    if ((double)(ABS(lead) - 1) <= BV_Z_95 * sqrt((double)(split.wins[0] + split.wins[1])))
        return BV_NONE;
    return lead < 0;
}
