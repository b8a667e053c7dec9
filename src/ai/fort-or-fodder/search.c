#include "ai/fort-or-fodder/search.h"

#include <stdlib.h>

#include "ai/fort-or-fodder/recruit.h"
#include "games/fort-or-fodder/fort.h"

#define MOST_CANDIDATES 16
#define MOST_SAMPLES 2000 /* in a round; near the end of a game, more would tell nothing new */
#define WIN 1920          /* shared out in a draw */

typedef struct {
    int candidates;
    int steps;
} Budget;

typedef struct {
    BvAction action;
    int rank; /* by the rules of thumb */
    gint64 score;
} Candidate;

typedef struct {
    const BvPosition *view;
    int side;
    const BvThinking *thinking;
    BvPosition *world;
    BvPosition *trial;
    int steps;
} Search;

static int list_candidates(const Search *search, int most, Candidate *candidates)
{
    BvOffers *moves = search->thinking->scratch;
    float worths[BV_MAX_OFFERS];
    bv_fort_weigh_moves(search->view, search->side, moves, worths);
    const int count = MIN(most, moves->count);
    for (int rank = 0; rank < count; rank++) {
        int best = 0;
        for (int i = 1; i < moves->count; i++)
            best = worths[i] > worths[best] ? i : best;
        candidates[rank] = (Candidate){moves->actions[best], rank};
        worths[best] = -G_MAXFLOAT;
    }
    return count;
}

/* Walls and haste count a little, so that it plays on sensibly in a game that is won or lost. */
static int score(const Search *search)
{
    const BvFort *end = bv_fort(search->trial);
    const int walls = bv_fort_walls(search->trial, search->side);
    const int turns = MIN(end->turn - bv_fort(search->view)->turn, 40);
    if (end->winner == search->side)
        return WIN + walls - turns;
    int sharers = 0;
    for (int side = 0; side < end->n_sides; side++) {
        if (end->winner != BV_NONE || bv_fort_walls(search->trial, side) > walls)
            return walls + turns;
        sharers += bv_fort_walls(search->trial, side) == walls;
    }
    return WIN / MAX(sharers, 2);
}

static int play_out(Search *search, const BvAction *first, BvRng luck)
{
    BvPosition *trial = search->trial;
    BvRng whim = {bv_rng_next(&luck)};
    bv_position_view_into(search->world, BV_ALL_SEEING, trial);
    bv_position_apply(trial, first);
    search->steps++;
    while (bv_fort_step(trial) != BV_FORT_AT_OVER) {
        const BvAction action =
            bv_fort_step(trial) == BV_FORT_AT_PLAY
                ? bv_fort_recruit(trial, bv_step(trial)->side, search->thinking->scratch, &whim)
                : bv_position_chance(trial, &luck);
        bv_position_apply(trial, &action);
        search->steps++;
    }
    return score(search);
}

static gboolean is_cancelled(const Search *search)
{
    return g_cancellable_is_cancelled(search->thinking->cancellable);
}

static void sample(Search *search, Candidate *candidates, int count)
{
    BvRng luck = {bv_rng_next(search->thinking->rng)};
    bv_position_view_into(search->view, BV_ALL_SEEING, search->world);
    bv_fort_game.imagine(search->world, search->side, &luck);
    for (int i = 0; i < count; i++)
        candidates[i].score += play_out(search, &candidates[i].action, luck);
}

static int better_first(const void *a, const void *b)
{
    const Candidate *first = a;
    const Candidate *second = b;
    if (first->score != second->score)
        return first->score > second->score ? -1 : 1;
    return first->rank - second->rank;
}

BvAction bv_fort_ponder(const BvPosition *view, int side, const BvThinking *thinking)
{
    const Budget budget =
        thinking->level == BV_SEAT_MARSHAL ? (Budget){MOST_CANDIDATES, 400000} : (Budget){8, 12000};
    g_autoptr(BvPosition) world = bv_position_copy(view);
    g_autoptr(BvPosition) trial = bv_position_copy(view);
    Search search = {view, side, thinking, world, trial};
    Candidate candidates[MOST_CANDIDATES] = {0};
    int count = list_candidates(&search, budget.candidates, candidates);
    for (; count > 1; count = (count + 1) / 2) {
        const int rounds = (int)g_bit_storage((gulong)count - 1);
        const int until = search.steps + (budget.steps - search.steps) / rounds;
        for (int i = 0; i < MOST_SAMPLES && search.steps < until && !is_cancelled(&search); i++)
            sample(&search, candidates, count);
        qsort(candidates, (size_t)count, sizeof candidates[0], better_first);
    }
    return candidates[0].action;
}
