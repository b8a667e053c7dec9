#include "ai/miniatures/allotment.h"

#include <string.h>

#define STALEMATE 1.5 /* above 1, two even sides may both fail to hold a hill */
#define PASSES 3

static double chance_of_enough(const BvMiniProblem *problem, const double chances[BV_MAX_HILLS])
{
    double exactly[BV_MAX_HILLS + 1] = {1};
    double enough = 0;
    const int needed = MIN(problem->needed, BV_MAX_HILLS + 1);
    for (int hill = 0; hill < problem->n_hills; hill++) {
        enough += exactly[needed - 1] * chances[hill];
        for (int held = needed - 1; held > 0; held--)
            exactly[held] += chances[hill] * (exactly[held - 1] - exactly[held]);
        exactly[0] *= 1 - chances[hill];
    }
    return enough;
}

double bv_mini_prospects(const BvMiniProblem *problem, const BvMiniAllotment *choice)
{
    double worth =
        chance_of_enough(problem, choice->own) - chance_of_enough(problem, choice->enemy);
    for (int hill = 0; hill < problem->n_hills; hill++)
        worth += problem->any_hill * (choice->own[hill] - choice->enemy[hill]);
    return worth;
}

/* Most battles end with an army broken, so one that is kept together has the better chance. */
static double spread_of(const BvMiniProblem *problem, const double mights[BV_MAX_HILLS])
{
    BvXY middle = {0};
    double total = 0.001;
    for (int hill = 0; hill < problem->n_hills; hill++) {
        middle = bv_xy_step(middle, problem->tops[hill], mights[hill]);
        total += mights[hill];
    }
    middle = (BvXY){middle.x / total, middle.y / total};
    double sum = 0;
    for (int hill = 0; hill < problem->n_hills; hill++)
        if (mights[hill] > 0)
            sum += mights[hill] * bv_xy_distance(middle, problem->tops[hill]);
    return sum / (10 * BV_INCH);
}

static void weigh(const BvMiniProblem *problem, BvMiniAllotment *choice)
{
    double mights[BV_MAX_HILLS] = {0};
    choice->worth = 0;
    for (int general = 0; general < problem->n_generals; general++) {
        const int hill = choice->hills[general];
        if (hill == BV_NONE)
            continue;
        mights[hill] += problem->brings[general][hill];
        choice->worth -= problem->toil[general][hill];
    }
    for (int hill = 0; hill < problem->n_hills; hill++) {
        double own = mights[hill];
        double enemy = problem->opposition[hill];
        choice->worth += problem->facing_up * MIN(own, 2 * enemy);
        if (problem->holders[hill] > 0)
            own = own * problem->holding + problem->inertia;
        else if (problem->holders[hill] < 0)
            enemy = enemy * problem->holding + problem->inertia;
        if (problem->holders[hill] < 0)
            choice->worth -= problem->storming * MIN(own, enemy);
        const double met = MIN(mights[hill], problem->opposition[hill]);
        choice->worth += problem->battle * met * (own - enemy) / (own + enemy + 0.001);
        choice->own[hill] = own * own / (own * own + STALEMATE * enemy * enemy + 0.001);
        choice->enemy[hill] = enemy * enemy / (enemy * enemy + STALEMATE * own * own + 0.001);
    }
    choice->worth +=
        bv_mini_prospects(problem, choice) - problem->scatter * spread_of(problem, mights);
}

/* Each brigade in turn takes its best hill, until none would change. */
static void improve(const BvMiniProblem *problem, BvMiniAllotment *choice)
{
    weigh(problem, choice);
    gboolean changed = TRUE;
    for (int pass = 0; pass < PASSES && changed; pass++) {
        changed = FALSE;
        for (int general = 0; general < problem->n_generals; general++) {
            for (int hill = 0; hill < problem->n_hills; hill++) {
                if (problem->brings[general][hill] == 0 || hill == choice->hills[general])
                    continue;
                BvMiniAllotment other = *choice;
                other.hills[general] = hill;
                weigh(problem, &other);
                if (other.worth > choice->worth) {
                    *choice = other;
                    changed = TRUE;
                }
            }
        }
    }
}

static int nearest_hill(const BvMiniProblem *problem, int general)
{
    int best = BV_NONE;
    for (int hill = 0; hill < problem->n_hills; hill++)
        if (problem->brings[general][hill] > 0 &&
            (best == BV_NONE || problem->toil[general][hill] < problem->toil[general][best]))
            best = hill;
    return best;
}

/* An attack may need several brigades before it pays, so each hill is also tried with them all.
 * Each thread remembers its last answer, which changes no choice. */
BvMiniAllotment bv_mini_allot(const BvMiniProblem *problem)
{
    static _Thread_local BvMiniProblem asked;
    static _Thread_local BvMiniAllotment best;
    if (memcmp((const char *)&asked, (const char *)problem, sizeof asked) == 0)
        return best;
    asked = *problem;
    for (int massed = BV_NONE; massed < problem->n_hills; massed++) {
        if (massed != BV_NONE && problem->holders[massed] > 0)
            continue;
        BvMiniAllotment choice = {0};
        for (int general = 0; general < problem->n_generals; general++)
            choice.hills[general] = massed != BV_NONE && problem->brings[general][massed] > 0
                                        ? massed
                                        : nearest_hill(problem, general);
        improve(problem, &choice);
        if (massed == BV_NONE || choice.worth > best.worth)
            best = choice;
    }
    return best;
}
