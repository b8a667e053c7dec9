#include "ai/miniatures/aims.h"

#include <string.h>

#include "ai/miniatures/allotment.h"
#include "ai/miniatures/routes.h"

#define WIDEST (18.0 * BV_INCH)

static double nearest_task(const BvMiniOutlook *outlook, const BvMiniAims *aims, BvXY point)
{
    double least = 2 * BV_LONGEST;
    for (int general = 0; general < bv_mini(outlook->view)->n_generals; general++)
        if (aims->tasks[general].might > 0 && bv_xy_within(aims->tasks[general].at, point, least))
            least = bv_xy_distance(aims->tasks[general].at, point);
    return least;
}

/* An enemy is shared out among the hills, the nearest taking most: among them all as a defender,
 * and among those that its side lacks as an attacker. */
static void add_opposition(const BvMiniOutlook *outlook, const BvMiniAims *aims, int unit,
                           BvMiniProblem *problem)
{
    const BvPosition *view = outlook->view;
    const int arrives = bv_mini_commander(view, bv_mini_entry(view, unit)->general)->arrives;
    const int moves = outlook->turns_left - outlook->moves_last -
                      (bv_mini_is_present(view, unit) ? 0 : MAX(arrives - bv_mini(view)->turn, 0));
    const double rate = bv_mini_rate(view, unit, BV_MINI_LINE) * 1.25;
    const double reach =
        (bv_mini_is_weakened(view, unit) ? 0 : CLAMP(moves, 0, outlook->weights->horizon) * rate) +
        4 * BV_INCH;
    const BvXY at = bv_mini_centre(view, unit);
    double first = nearest_task(outlook, aims, at);
    double pulls[BV_MAX_HILLS];
    double sums[2] = {0};
    double near[BV_MAX_HILLS];
    for (int hill = 0; hill < problem->n_hills; hill++) {
        const double distance = MAX(bv_xy_distance(at, bv_mini_hill_xy(view, hill)) -
                                        bv_mini_hill_radius(view, hill, at),
                                    0);
        const double root = 1 / (distance / BV_INCH + 10);
        const double behind = MAX(distance - first, 0) / (15 * BV_INCH);
        pulls[hill] =
            root * root * root * root / (1 + outlook->weights->screening * behind * behind);
        near[hill] = MAX(1 - distance * distance / (reach * reach), 0);
        sums[0] += pulls[hill];
        sums[1] += problem->holders[hill] >= 0 ? pulls[hill] : 0;
    }
    int held = 0;
    for (int hill = 0; hill < problem->n_hills; hill++)
        held += problem->holders[hill] < 0;
    const double menace =
        outlook->weights->menace * (held >= problem->needed ? outlook->weights->content : 1);
    const double might = bv_mini_might(view, unit);
    for (int hill = 0; hill < problem->n_hills; hill++) {
        const double stays = pulls[hill] / sums[0];
        const double comes = problem->holders[hill] >= 0 ? menace * pulls[hill] / sums[1] : 0;
        problem->opposition[hill] += might * near[hill] * MAX(stays, comes);
    }
}

static void list_tasks(const BvMiniOutlook *outlook, BvMiniAims *aims)
{
    const BvPosition *view = outlook->view;
    int counts[BV_MINI_MAX_GENERALS] = {0};
    BvXY ways[BV_MINI_MAX_GENERALS] = {0};
    BV_MINI_EACH_IN (unit, &outlook->own) {
        const int general = bv_mini_entry(view, unit)->general;
        BvMiniTask *task = &aims->tasks[general];
        const double rate = bv_mini_rate(view, unit, BV_MINI_LINE);
        task->might += bv_mini_might(view, unit) + 0.001;
        ways[general] = bv_xy_add(ways[general], outlook->rects[unit].ahead);
        task->width = MIN(task->width + bv_mini_room_for(view, unit), WIDEST);
        task->pace = counts[general] == 0 ? rate : MIN(task->pace, rate);
        task->at = bv_xy_step(task->at, bv_xy_sub(outlook->rects[unit].centre, task->at),
                              1.0 / ++counts[general]);
    }
    for (int general = 0; general < bv_mini(view)->n_generals; general++) {
        const BvMiniGeneral *state = &bv_mini(view)->generals[general];
        const BvXY at = bv_pose_xy(state->pose);
        aims->tasks[general].facing = bv_facing_towards((BvXY){0}, ways[general]);
        if (state->where == BV_MINI_PRESENT &&
            bv_xy_within(at, aims->tasks[general].at, 1.5 * bv_mini_house(view)->command))
            aims->tasks[general].at = at;
    }
}

static double turns_to(const BvMiniOutlook *outlook, const BvMiniTask *task, int hill)
{
    const double length =
        bv_mini_route(outlook->view, task->at, bv_mini_hill_xy(outlook->view, hill)).length -
        bv_mini_hill_radius(outlook->view, hill, task->at);
    const int way = bv_facing_towards(task->at, bv_mini_hill_xy(outlook->view, hill));
    const int eighths = length > 3 * BV_INCH ? ABS(bv_facing_change(task->facing, way)) / 45 : 0;
    /* Its front is ahead of its general, and columns make up some time. Having to turn keeps it
     * from changing its mind for little. */
    return MAX(length - 3 * BV_INCH, 0) / MAX(1.1 * task->pace, 1) + MIN(eighths, 2) / 2.0;
}

static void price_hills(const BvMiniOutlook *outlook, const BvMiniProblem *problem,
                        BvMiniAllotment choice, BvMiniAims *aims)
{
    const double soon = 1.0 / outlook->turns_left;
    for (int hill = 0; hill < problem->n_hills; hill++) {
        choice.own[hill] += 0.6 * soon * ((problem->holders[hill] > 0) - choice.own[hill]);
        choice.enemy[hill] += 0.6 * soon * ((problem->holders[hill] < 0) - choice.enemy[hill]);
    }
    for (int hill = 0; hill < problem->n_hills; hill++) {
        double worths[3];
        BvMiniAllotment other = choice;
        for (int holder = -1; holder <= 1; holder++) {
            other.own[hill] = holder > 0;
            other.enemy[hill] = holder < 0;
            worths[holder + 1] =
                bv_mini_prospects(problem, &other) * outlook->weights->victory * soon * soon;
        }
        aims->to_hold[hill] = worths[2] - worths[1];
        aims->to_deny[hill] = worths[1] - worths[0];
        aims->opposition[hill] = problem->opposition[hill];
    }
}

void bv_mini_choose_aims(const BvMiniOutlook *outlook, BvMiniAims *aims)
{
    const BvPosition *view = outlook->view;
    const BvMiniatures *mini = bv_mini(view);
    const BvMiniWeights *weights = outlook->weights;
    BvMiniProblem problem = {.holding = weights->holding,
                             .inertia = weights->inertia,
                             .any_hill = weights->any_hill,
                             .storming = weights->storming,
                             .battle = weights->battle,
                             .scatter = weights->scatter * MIN((outlook->turns_left - 1) / 4.0, 1),
                             .facing_up = weights->facing_up,
                             .n_generals = mini->n_generals,
                             .n_hills = mini->n_hills,
                             .needed = bv_mini_hills_to_win(view)};
    memset(aims, 0, sizeof *aims);
    list_tasks(outlook, aims);
    for (int hill = 0; hill < mini->n_hills; hill++) {
        problem.tops[hill] = bv_mini_hill_xy(view, hill);
        if (mini->hills[hill].holder != BV_NONE)
            problem.holders[hill] = mini->hills[hill].holder == outlook->side ? 1 : -1;
    }
    for (int unit = 0; unit < mini->n_units; unit++)
        if (bv_mini_side(view, unit) != outlook->side && mini->units[unit].where != BV_MINI_GONE)
            add_opposition(outlook, aims, unit, &problem);

    double turns[BV_MINI_MAX_GENERALS][BV_MAX_HILLS] = {0};
    for (int general = 0; general < mini->n_generals; general++) {
        const BvMiniTask *task = &aims->tasks[general];
        for (int hill = 0; task->might > 0 && hill < mini->n_hills; hill++) {
            turns[general][hill] = turns_to(outlook, task, hill);
            const double late = turns[general][hill] / outlook->turns_left;
            problem.brings[general][hill] =
                late <= 1 ? task->might * (1 - weights->delay * late) : 0;
            problem.toil[general][hill] = weights->toil * task->might * turns[general][hill];
        }
    }
    const BvMiniAllotment choice = bv_mini_allot(&problem);
    for (int general = 0; general < mini->n_generals; general++) {
        const int hill = aims->tasks[general].hill = choice.hills[general];
        aims->tasks[general].turns = hill != BV_NONE ? turns[general][hill] : 0;
    }
    price_hills(outlook, &problem, choice, aims);
}
