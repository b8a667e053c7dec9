#include "ai/playout.h"

#define MOST_TABLES 8 /* kinds of game in one playout: the outermost, and its fights */

/* The room to play one kind of game in. */
typedef struct {
    BvPosition *position;
    BvPosition *blank;
    BvPosition *view;
    gboolean fight; /* its rules are the playout's own */

    /* Of the game in hand. */
    guint64 stream;
    guint64 chances;
    int actions;
} Table;

struct BvPlayout {
    const BvLookup *lookup;
    BvMindFinder mind_for;
    GCancellable *cancellable;
    int n_tables;
    Table tables[MOST_TABLES];
    BvOffers scratch;

    /* Of the trial in hand. */
    guint64 seed;
    BvContestant players[BV_MAX_SIDES];
    guint64 streams;
    guint64 entries; /* that a match's history would count for its players' generator */
    gint64 actions;
};

BvPlayout *bv_playout_new(const BvLookup *lookup, BvMindFinder mind_for, GCancellable *cancellable)
{
    BvPlayout *playout = g_new0(BvPlayout, 1);
    playout->lookup = lookup;
    playout->mind_for = mind_for;
    playout->cancellable = cancellable;
    return playout;
}

void bv_playout_free(BvPlayout *playout)
{
    for (int i = 0; i < playout->n_tables; i++) {
        bv_position_free(playout->tables[i].position);
        bv_position_free(playout->tables[i].blank);
        bv_position_free(playout->tables[i].view);
    }
    g_free(playout);
}

void bv_playout_seat(BvPlayout *playout, guint64 seed, BvContestant first, BvContestant second)
{
    playout->seed = seed;
    for (int side = 0; side < BV_MAX_SIDES; side++)
        playout->players[side] = side % 2 == 0 ? first : second;
    playout->streams = playout->entries = 0;
    playout->actions = 0;
}

void bv_playout_reseat(BvPlayout *playout, int side, BvContestant player)
{
    playout->players[side] = player;
}

gint64 bv_playout_actions(const BvPlayout *playout)
{
    return playout->actions;
}

static Table *add_table(BvPlayout *playout, const BvRules *rules, gboolean fight)
{
    g_assert(playout->n_tables < MOST_TABLES);
    Table *table = &playout->tables[playout->n_tables++];
    *table = (Table){bv_position_new(rules), bv_position_new(rules), bv_position_new(rules), fight};
    return table;
}

static Table *table_for_rules(BvPlayout *playout, const BvRules *rules)
{
    for (Table *table = playout->tables; table < playout->tables + playout->n_tables; table++)
        if (table->position->rules == rules)
            return table;
    return add_table(playout, rules, FALSE);
}

static Table *table_for_fight(BvPlayout *playout, const BvGame *game)
{
    for (Table *table = playout->tables; table < playout->tables + playout->n_tables; table++)
        if (table->fight && table->position->rules->game == game)
            return table;
    g_autoptr(BvRules) rules = bv_rules_new(game);
    return add_table(playout, rules, TRUE);
}

static void lay_table(BvPlayout *playout, Table *table, const BvPosition *from)
{
    bv_position_view_into(from, BV_ALL_SEEING, table->position);
    table->position->events = NULL;
    table->stream = playout->streams++;
    table->chances = 0;
    table->actions = 0;
    playout->entries++;
}

static BvPosition *start(BvPlayout *playout, Table *table)
{
    lay_table(playout, table, table->blank);
    bv_position_start(table->position);
    return table->position;
}

BvPosition *bv_playout_start(BvPlayout *playout, const BvRules *rules)
{
    return start(playout, table_for_rules(playout, rules));
}

BvPosition *bv_playout_start_fight(BvPlayout *playout, const BvRules *parent,
                                   const BvBriefing *briefing)
{
    const BvGame *game = playout->lookup->for_fight(briefing, BV_WAY_COMPUTER);
    Table *table = table_for_fight(playout, game);
    game->adopt((BvRules *)table->position->rules, parent, briefing);
    return start(playout, table);
}

BvPosition *bv_playout_resume(BvPlayout *playout, const BvPosition *view, int viewer)
{
    Table *table = table_for_rules(playout, view->rules);
    lay_table(playout, table, view);
    if (viewer != BV_ALL_SEEING && view->rules->game->imagine != NULL) {
        BvRng rng = bv_rng_for(playout->seed, table->stream, table->chances++);
        view->rules->game->imagine(table->position, viewer, &rng);
    }
    return table->position;
}

static inline gboolean apply(BvPlayout *playout, Table *table, const BvAction *action)
{
    playout->actions++;
    playout->entries += !table->position->rules->game->verbs[action->verb].automatic;
    bv_position_apply(table->position, action);
    return ++table->actions < BV_MOST_ACTIONS &&
           (playout->cancellable == NULL || !g_cancellable_is_cancelled(playout->cancellable));
}

static inline BvAction decide(BvPlayout *playout, const Table *table, int side)
{
    const BvContestant *player = &playout->players[side];
    const BvSeat level = table->fight ? player->in_fights : player->level;
    BvRng rng = bv_rng_for(playout->seed, BV_PLAYER_STREAM, playout->entries);
    /* A side's own moves are the same in its view, and `random` looks at nothing else. */
    if (level == BV_SEAT_RANDOM)
        return bv_position_random_move(table->position, side, &playout->scratch, &rng);
    bv_position_view_into(table->position, side, table->view);
    const BvThinking thinking = {
        level, &rng, playout->mind_for, playout->lookup, &playout->scratch, playout->cancellable};
    return bv_player_decide(&thinking, table->view, side);
}

static inline gboolean answer(BvPlayout *playout, Table *table, const BvQuestion *question)
{
    if (bv_question_is_chance(question)) {
        BvRng rng = bv_rng_for(playout->seed, table->stream, table->chances++);
        const BvAction action = bv_position_answer_chance(table->position, question, &rng);
        return apply(playout, table, &action);
    }
    g_assert(question->kind == BV_ASK_DECISION);
    const BvAction action = decide(playout, table, __builtin_ctz(question->sides));
    return apply(playout, table, &action);
}

gboolean bv_playout_step(BvPlayout *playout, BvPosition *position)
{
    const BvQuestion question = bv_position_ask(position);
    return answer(playout, table_for_rules(playout, position->rules), &question);
}

static gboolean choose_the_computer(BvPlayout *playout, const BvPosition *parent)
{
    bv_position_offer(parent, BV_NONE, &playout->scratch);
    const BvAction *way = playout->scratch.actions;
    const BvAction *end = way + playout->scratch.count;
    while (way < end && way->args[0] != BV_WAY_COMPUTER)
        way++;
    g_assert(way < end);
    return apply(playout, table_for_rules(playout, parent->rules), way);
}

const BvPosition *bv_playout_fight(BvPlayout *playout, BvPosition *parent)
{
    if (bv_position_ask(parent).kind == BV_ASK_FIGHT && !choose_the_computer(playout, parent))
        return NULL;
    BvBriefing briefing;
    parent->rules->game->brief(parent, &briefing);
    BvPosition *fight = bv_playout_start_fight(playout, parent->rules, &briefing);
    if (!bv_playout_finish(playout, fight))
        return NULL;
    BvOutcome outcome;
    fight->rules->game->outcome(fight, &outcome);
    playout->entries++;
    bv_position_debrief(parent, &outcome);
    return fight;
}

gboolean bv_playout_finish(BvPlayout *playout, BvPosition *position)
{
    Table *table = table_for_rules(playout, position->rules);
    for (;;) {
        const BvQuestion question = bv_position_ask(position);
        if (question.kind == BV_ASK_NOTHING)
            return TRUE;
        if (question.kind == BV_ASK_FIGHT ? bv_playout_fight(playout, position) == NULL
                                          : !answer(playout, table, &question))
            return FALSE;
    }
}
