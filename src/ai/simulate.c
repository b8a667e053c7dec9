#include "ai/simulate.h"

#define MOST_GAMES 8 /* kinds of game in one simulation: the outermost, and its fights */

/* The room to play one kind of game in, again and again. */
typedef struct {
    BvPosition *position;
    BvPosition *blank;
    BvPosition *view;
} Table;

typedef struct {
    const BvSimulation *simulation;
    GCancellable *cancellable;
    GMutex lock; /* for the rest */
    int begun;
    BvResults *results;
} Run;

typedef struct {
    const BvSimulation *simulation;
    GCancellable *cancellable;
    int n_tables;
    Table tables[MOST_GAMES];
    BvOffers scratch;

    /* Of the game in hand. */
    guint64 seed;
    gboolean swapped;
    guint64 streams;
    guint64 entries; /* that a match's history would count for its players' generator */
    gint64 actions;
} Worker;

static Table *add_table(Worker *worker, const BvRules *rules)
{
    g_assert(worker->n_tables < MOST_GAMES);
    Table *table = &worker->tables[worker->n_tables++];
    *table = (Table){bv_position_new(rules), bv_position_new(rules), bv_position_new(rules)};
    return table;
}

static Table *table_for_fight(Worker *worker, const BvGame *game)
{
    for (Table *table = worker->tables + 1; table < worker->tables + worker->n_tables; table++)
        if (table->position->rules->game == game)
            return table;
    g_autoptr(BvRules) rules = bv_rules_new(game);
    return add_table(worker, rules);
}

static void apply(Worker *worker, BvPosition *position, const BvAction *action)
{
    worker->actions++;
    worker->entries += !position->rules->game->verbs[action->verb].automatic;
    bv_position_apply(position, action);
}

static BvAction decide(Worker *worker, const Table *table, int side)
{
    const BvContestant *player = &worker->simulation->players[(side + worker->swapped) % 2];
    const BvSeat level = table == worker->tables ? player->level : player->in_fights;
    BvRng rng = bv_rng_for(worker->seed, BV_PLAYER_STREAM, worker->entries);
    /* A side's own moves are the same in its view, and `random` looks at nothing else. */
    if (level == BV_SEAT_RANDOM)
        return bv_position_random_move(table->position, side, &worker->scratch, &rng);
    bv_position_view_into(table->position, side, table->view);
    const BvThinking thinking = {level,
                                 &rng,
                                 worker->simulation->mind_for,
                                 worker->simulation->lookup,
                                 &worker->scratch,
                                 worker->cancellable};
    return bv_player_decide(&thinking, table->view, side);
}

static void play(Worker *worker, const Table *table);

static void fight(Worker *worker, BvPosition *parent)
{
    bv_position_offer(parent, BV_NONE, &worker->scratch);
    const BvAction *way = worker->scratch.actions;
    const BvAction *end = way + worker->scratch.count;
    while (way < end && way->args[0] != BV_WAY_COMPUTER)
        way++;
    g_assert(way < end);
    apply(worker, parent, way);

    BvBriefing briefing;
    parent->rules->game->brief(parent, &briefing);
    const BvGame *game = worker->simulation->lookup->for_fight(&briefing, BV_WAY_COMPUTER);
    const Table *table = table_for_fight(worker, game);
    /* These rules are the worker's own. */
    game->adopt((BvRules *)table->position->rules, parent->rules, &briefing);
    play(worker, table);
    BvOutcome outcome;
    game->outcome(table->position, &outcome);
    worker->entries++;
    bv_position_debrief(parent, &outcome);
}

static void play(Worker *worker, const Table *table)
{
    BvPosition *position = table->position;
    const guint64 stream = worker->streams++;
    bv_position_view_into(table->blank, BV_ALL_SEEING, position);
    worker->entries++;
    bv_position_start(position);
    for (guint64 chances = 0;;) {
        const BvQuestion question = bv_position_ask(position);
        if (bv_question_is_chance(&question)) {
            BvRng rng = bv_rng_for(worker->seed, stream, chances++);
            const BvAction action = bv_position_answer_chance(position, &question, &rng);
            apply(worker, position, &action);
        } else if (question.kind == BV_ASK_DECISION) {
            const BvAction action = decide(worker, table, __builtin_ctz(question.sides));
            apply(worker, position, &action);
        } else if (question.kind == BV_ASK_FIGHT) {
            fight(worker, position);
        } else {
            g_assert(question.kind == BV_ASK_NOTHING);
            return;
        }
    }
}

static void add_game(const Worker *worker, BvResults *results)
{
    const BvPosition *end = worker->tables[0].position;
    const int winner = bv_position_ask(end).winner;
    BvGameTally tally = {0};
    worker->simulation->tally(end, &tally);
    results->games++;
    results->draws += winner == BV_NONE;
    results->turns += tally.turns;
    results->actions += worker->actions;
    results->on_hexes = tally.on_hexes;
    results->skirmish = tally.skirmish;
    results->orders += tally.orders;
    results->combats += tally.combats;
    results->routs += tally.routed;
    for (int side = 0; side < end->rules->n_sides; side++) {
        BvRecord *record = &results->records[(side + worker->swapped) % 2][side];
        record->games++;
        record->wins += winner == side;
        record->draws += winner == BV_NONE;
        record->with_capture += tally.captured[side] > 0;
        record->count += tally.count[side];
        record->lost += tally.lost[side];
    }
}

static void play_game(Worker *worker, int index)
{
    const BvSimulation *simulation = worker->simulation;
    worker->seed = simulation->seed + (guint64)(simulation->swap ? index / 2 : index);
    worker->swapped = simulation->swap && index % 2 == 1;
    worker->streams = worker->entries = 0;
    worker->actions = 0;
    play(worker, worker->tables);
}

static void *work(void *data)
{
    Run *run = data;
    const BvSimulation *simulation = run->simulation;
    g_autofree Worker *worker = g_new0(Worker, 1);
    worker->simulation = simulation;
    worker->cancellable = run->cancellable;
    add_table(worker, simulation->rules);

    g_mutex_lock(&run->lock);
    while (run->begun < simulation->games && !g_cancellable_is_cancelled(run->cancellable)) {
        const int index = run->begun++;
        g_mutex_unlock(&run->lock);
        play_game(worker, index);
        g_mutex_lock(&run->lock);
        add_game(worker, run->results);
        if (simulation->progress != NULL)
            simulation->progress((int)run->results->games, simulation->data);
    }
    g_mutex_unlock(&run->lock);

    for (const Table *table = worker->tables; table < worker->tables + worker->n_tables; table++) {
        bv_position_free(table->position);
        bv_position_free(table->blank);
        bv_position_free(table->view);
    }
    return NULL;
}

gboolean bv_simulate(const BvSimulation *simulation, GCancellable *cancellable, BvResults *results,
                     GError **error)
{
    const gint64 start = g_get_monotonic_time();
    const int jobs = simulation->jobs > 0 ? simulation->jobs : (int)g_get_num_processors();
    Run run = {simulation, cancellable, .results = results};
    *results = (BvResults){0};

    g_mutex_init(&run.lock);
    g_autoptr(GPtrArray) threads = g_ptr_array_new();
    for (int job = 1; job < MIN(jobs, simulation->games); job++) {
        /* Fewer threads than were asked for give the same results. */
        GThread *thread = g_thread_try_new("simulation", work, &run, NULL);
        if (thread != NULL)
            g_ptr_array_add(threads, thread);
    }
    work(&run);
    for (guint i = 0; i < threads->len; i++)
        g_thread_join(threads->pdata[i]);
    g_mutex_clear(&run.lock);

    results->seconds = (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC;
    return !g_cancellable_set_error_if_cancelled(cancellable, error);
}

BvRecord bv_results_record(const BvResults *results, int player, int side)
{
    BvRecord sum = {0};
    for (int who = 0; who < 2; who++) {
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
