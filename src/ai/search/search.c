#include "ai/search/search.h"

#include <string.h>

#define MARGIN_WEIGHT 0.15F
#define LATER_WEIGHT 0.6F /* of each later turn's judgement, against the one before */
#define JUDGING_STEPS 3
#define ROLLERS 256
#define LEAST_SAMPLES 2

const BvEffort *bv_effort_of(BvSeat level)
{
    static const BvEffort veteran = {22000, 4, 3, 0, 0.004F, 0.01F};
    static const BvEffort marshal = {640000, 6, 6, 1, 0.002F, 0.004F};
    return level == BV_SEAT_MARSHAL ? &marshal : &veteran;
}

float bv_search_result(const BvSearchable *game, const BvPosition *end, int side)
{
    const int winner = bv_position_ask(end).winner;
    const float result = winner == BV_NONE ? 0.0F : winner == side ? 1.0F : -1.0F;
    return result + MARGIN_WEIGHT * game->margin(end, side);
}

typedef struct {
    BvAction first;
    float total; /* of its samples */
    float start; /* what it is granted on top of their mean */
} Plan;

typedef struct {
    const BvSearchable *game;
    const BvNetwork *network;
    const BvEffort *effort;
    const BvThinking *thinking;
    const BvPosition *view;
    int side;
    BvPosition *world; /* the view, with its secrets imagined */
    BvPosition *trial;
    guint64 seed;
    int steps; /* used so far */
    gboolean rolled;
    int n_plans;
    int samples;
    Plan plans[BV_MAX_CANDIDATES];
    BvFeatures features;
    BvActivity activity;
} Search;

static float judge(Search *self, int mover)
{
    self->steps += JUDGING_STEPS;
    self->game->describe(self->trial, mover, &self->features);
    const float worth = bv_network_run(self->network, &self->features, &self->activity);
    return mover == self->side ? worth : -worth;
}

static void imagine(Search *self, int sample)
{
    const BvGame *game = self->view->rules->game;
    BvRng rng = bv_rng_for(self->seed, (guint64)sample, 0);
    bv_position_view_into(self->view, BV_ALL_SEEING, self->world);
    if (game->imagine != NULL)
        game->imagine(self->world, self->side, &rng);
}

/* FALSE if the game ends before the turn does. */
static gboolean finish_turn(Search *self, int sample, int turn)
{
    BvPosition *trial = self->trial;
    guint8 rolls[ROLLERS] = {0};
    for (int mover = 0;;) {
        const BvQuestion question = bv_position_ask(trial);
        if (question.kind == BV_ASK_NOTHING)
            return FALSE;
        if (self->game->turn(trial, &mover) != turn)
            return TRUE;
        const int roller = self->game->roller(trial) % ROLLERS;
        const gboolean chance = bv_question_is_chance(&question);
        const guint64 use =
            (guint64)((turn * ROLLERS + roller) << 8 | (chance ? ++rolls[roller] : 0));
        BvRng rng = bv_rng_for(self->seed, (guint64)sample, use + 1);
        const BvAction action = chance
                                    ? bv_position_answer_chance(trial, &question, &rng)
                                    : self->game->recruit(trial, g_bit_nth_lsf(question.sides, -1),
                                                          self->thinking->scratch, &rng);
        self->steps += chance ? 0 : self->game->effort(trial);
        self->rolled |= chance;
        bv_position_apply(trial, &action);
    }
}

/* The network's word at each turn's end counts for less than the one before; the last, or the
 * result, takes what is left. */
static float play_out(Search *self, const BvAction *first, int sample)
{
    int mover = 0;
    int turn = self->game->turn(self->view, &mover);
    float worth = 0;
    float weight = 1;
    bv_position_view_into(self->world, BV_ALL_SEEING, self->trial);
    bv_position_apply(self->trial, first);
    self->steps++;
    for (int later = 0; finish_turn(self, sample, turn); later++) {
        turn = self->game->turn(self->trial, &mover);
        if (later == self->effort->horizon)
            return worth + weight * judge(self, mover);
        worth += weight * (1 - LATER_WEIGHT) * judge(self, mover);
        weight *= LATER_WEIGHT;
    }
    return worth + weight * bv_search_result(self->game, self->trial, self->side);
}

static gboolean add_plan(Search *self, const BvAction *first, float start)
{
    for (int i = 0; i < self->n_plans; i++)
        if (bv_action_equal(&self->plans[i].first, first))
            return FALSE;
    if (self->n_plans < BV_MAX_CANDIDATES)
        self->plans[self->n_plans++] = (Plan){*first, 0, start};
    return TRUE;
}

static void add_best(Search *self, const BvCandidates *candidates, int count, float start)
{
    for (int i = 0; i < candidates->count && count > 0; i++)
        count -= add_plan(self, &candidates->of[i].action, start);
}

/* Each move is judged as if the turn ended with it. */
static void find_quiet_moves(Search *self, int most_steps, BvCandidates *best)
{
    BvOffers *offers = self->thinking->scratch;
    int mover = 0;
    const int turn = self->game->turn(self->view, &mover);
    const int next = bv_enemy(mover);
    bv_position_offer(self->view, self->side, offers);
    for (const BvAction *action = offers->actions; action < offers->actions + offers->count;
         action++) {
        if (!self->game->is_quiet(action) || self->steps > most_steps)
            continue;
        bv_position_view_into(self->world, BV_ALL_SEEING, self->trial);
        bv_position_apply(self->trial, action);
        const gboolean over = bv_position_ask(self->trial).kind == BV_ASK_NOTHING;
        const gboolean ended = self->game->turn(self->trial, &mover) != turn;
        bv_candidates_add(best,
                          over ? bv_search_result(self->game, self->trial, self->side)
                               : judge(self, ended ? mover : next),
                          *action);
    }
}

static float worth_of(const Search *self, const Plan *plan)
{
    return plan->total / (float)self->samples + plan->start;
}

/* The best first, and of equals the earlier. */
static void rank_plans(Search *self)
{
    for (int i = 1; i < self->n_plans; i++) {
        const Plan plan = self->plans[i];
        int at = i;
        for (; at > 0 && worth_of(self, &self->plans[at - 1]) < worth_of(self, &plan); at--)
            self->plans[at] = self->plans[at - 1];
        self->plans[at] = plan;
    }
}

/* Successive halving: each round has an equal part of the steps, and keeps the better half. With no
 * dice to come, a few hands settle it. */
static void try_plans(Search *self, int steps)
{
    for (int rounds = (int)g_bit_storage((gulong)self->n_plans - 1); self->n_plans > 1; rounds--) {
        const int until = self->steps + (steps - self->steps) / MAX(rounds, 1);
        while (self->samples < LEAST_SAMPLES || (self->steps < until && self->rolled)) {
            imagine(self, self->samples);
            for (Plan *plan = self->plans; plan < self->plans + self->n_plans; plan++)
                plan->total += play_out(self, &plan->first, self->samples);
            self->samples++;
            if (g_cancellable_is_cancelled(self->thinking->cancellable))
                return;
        }
        rank_plans(self);
        self->n_plans = (self->n_plans + 1) / 2;
    }
}

BvAction bv_search(const BvSearchable *game, const BvNetwork *network, const BvEffort *effort,
                   const BvPosition *view, int side, const BvThinking *thinking)
{
    const BvAction usual = game->recruit(view, side, thinking->scratch, thinking->rng);
    const int steps = (int)(game->share(view, side) * (float)effort->steps);
    if (steps == 0)
        return usual;
    g_autoptr(BvPosition) world = bv_position_copy(view);
    g_autoptr(BvPosition) trial = bv_position_copy(view);
    Search self = {
        game, network, effort, thinking, view, side, world, trial, bv_rng_next(thinking->rng)};
    BvCandidates proposed = {BV_MAX_CANDIDATES};
    add_plan(&self, &usual, effort->loyalty);
    game->propose(view, side, thinking->scratch, &proposed);
    int mover = 0;
    if (game->turn(view, &mover) == 0)
        add_best(&self, &proposed, BV_MAX_CANDIDATES, -effort->doubt);
    else
        add_best(&self, &proposed, effort->proposed - 1, 0);
    imagine(&self, 0);
    BvCandidates quiet = {MIN(effort->quiet + self.n_plans, BV_MAX_CANDIDATES)};
    if (effort->quiet > 0)
        find_quiet_moves(&self, steps / 3, &quiet);
    add_best(&self, &quiet, effort->quiet, -effort->doubt);
    try_plans(&self, steps);
    return self.plans[0].first;
}

void bv_search_quiet_moves(const BvSearchable *game, const BvNetwork *network,
                           const BvPosition *position, int side, BvOffers *scratch,
                           BvCandidates *best)
{
    g_autoptr(BvPosition) world = bv_position_copy(position);
    g_autoptr(BvPosition) trial = bv_position_copy(position);
    const BvThinking thinking = {.scratch = scratch};
    Search self = {game, network, NULL, &thinking, position, side, world, trial};
    find_quiet_moves(&self, G_MAXINT, best);
}
