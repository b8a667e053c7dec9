#include "ai/simulate.h"

typedef struct {
    const BvSimulation *simulation;
    BvResults *results;
} Run;

typedef struct {
    int players[BV_MAX_SIDES]; /* by side */
    gboolean finished;
    int winner;
    gint64 actions;
    BvGameTally tally;
} Report;

static void play_game(BvPlayout *playout, int index, void *out, const void *data)
{
    const BvSimulation *simulation = ((const Run *)data)->simulation;
    Report *report = out;
    const int n_players = bv_simulation_players(simulation);
    const int repeats = simulation->swap ? n_players : 1;
    bv_playout_seat(playout, simulation->seed + (guint64)(index / repeats), simulation->players[0],
                    simulation->players[1]);
    for (int side = 0; side < simulation->rules->n_sides; side++) {
        report->players[side] = (side + index % repeats) % n_players;
        bv_playout_reseat(playout, side, simulation->players[report->players[side]]);
    }
    BvPosition *position = bv_playout_start(playout, simulation->rules);
    report->finished = bv_playout_finish(playout, position);
    report->winner = bv_position_ask(position).winner;
    report->actions = bv_playout_actions(playout);
    simulation->tally(position, &report->tally);
}

static void add_finished(const Report *report, int n_sides, BvResults *results)
{
    const BvGameTally *tally = &report->tally;
    results->draws += report->winner == BV_NONE;
    results->turns += tally->turns;
    results->actions += report->actions;
    results->on_hexes = tally->on_hexes;
    results->skirmish = tally->skirmish;
    results->orders += tally->orders;
    results->combats += tally->combats;
    results->routs += tally->routed;
    for (int side = 0; side < n_sides; side++) {
        BvRecord *record = &results->records[report->players[side]][side];
        record->games++;
        record->wins += report->winner == side;
        record->draws += report->winner == BV_NONE;
        record->with_capture += tally->captured[side] > 0;
        record->count += tally->count[side];
        record->lost += tally->lost[side];
    }
}

static void add_game(const void *in, void *data)
{
    const Report *report = in;
    const Run *run = data;
    run->results->games++;
    if (report->finished)
        add_finished(report, run->simulation->rules->n_sides, run->results);
    else
        run->results->cut_off++;
    if (run->simulation->progress != NULL)
        run->simulation->progress((int)run->results->games, run->simulation->data);
}

gboolean bv_simulate(const BvSimulation *simulation, GCancellable *cancellable, BvResults *results,
                     GError **error)
{
    const gint64 start = g_get_monotonic_time();
    Run run = {simulation, results};
    const BvTrials trials = {
        .lookup = simulation->lookup,
        .mind_for = simulation->mind_for,
        .count = simulation->games,
        .jobs = simulation->jobs,
        .report_size = sizeof(Report),
        .play = play_game,
        .add = add_game,
        .data = &run,
    };
    *results = (BvResults){0};
    const gboolean finished = bv_trials_run(&trials, cancellable, error);
    results->seconds = (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC;
    return finished;
}

BvRecord bv_results_record(const BvResults *results, int player, int side)
{
    BvRecord sum = {0};
    for (int who = 0; who < BV_MAX_SIDES; who++) {
        for (int as = 0; as < BV_MAX_SIDES; as++) {
            const BvRecord *record = &results->records[who][as];
            if ((player != BV_NONE && player != who) || (side != BV_NONE && side != as))
                continue;
            sum.games += record->games;
            sum.wins += record->wins;
            sum.draws += record->draws;
            sum.with_capture += record->with_capture;
            sum.count += record->count;
            sum.lost += record->lost;
        }
    }
    return sum;
}
