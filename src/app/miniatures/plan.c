#include "app/miniatures/plan.h"

#include "engine/position.h"
#include "games/miniatures/grand.h"

#define LEAST_MOVE (BV_INCH / 10.0) /* less is not worth an action */

void bv_mini_plan_clear(BvMiniPlan *plan)
{
    g_clear_pointer(&plan->trial, bv_position_free);
    g_clear_pointer(&plan->why, g_free);
    plan->count = 0;
    plan->refused = FALSE;
}

static const BvPosition *so_far(const BvMiniPlan *plan, const BvPosition *view)
{
    return plan->trial != NULL ? plan->trial : view;
}

static int side_of(const BvPosition *view)
{
    return g_bit_nth_lsf(bv_position_ask(view).sides, -1);
}

static gboolean allows(const BvMiniPlan *plan, const BvPosition *view, const BvAction *action)
{
    return bv_position_judge(so_far(plan, view), action, NULL) != BV_REFUSED;
}

static gboolean explain(BvMiniPlan *plan, const BvPosition *view, const BvAction *action)
{
    g_autoptr(GString) why = g_string_new(NULL);
    const gboolean refused = bv_position_judge(so_far(plan, view), action, why) == BV_REFUSED;
    if (refused && plan->why == NULL)
        plan->why = g_strdup(why->str);
    return refused;
}

gboolean bv_mini_plan_add(BvMiniPlan *plan, const BvPosition *view, const BvAction *action)
{
    if (plan->count == G_N_ELEMENTS(plan->actions) || explain(plan, view, action))
        return FALSE;
    if (plan->trial == NULL)
        plan->trial = bv_position_view(view, BV_ONLOOKER);
    plan->actions[plan->count++] = *action;
    bv_position_apply(plan->trial, action);
    return TRUE;
}

gboolean bv_mini_step_spends(BvMiniStep step)
{
    return step == BV_MINI_AT_MOVE || step == BV_MINI_AT_SUPPORT;
}

gboolean bv_mini_step_moves(BvMiniStep step)
{
    return step == BV_MINI_AT_DEPLOY || bv_mini_step_spends(step) || step == BV_MINI_AT_GRAND ||
           step == BV_MINI_AT_GENERALS || step == BV_MINI_AT_ATTACH;
}

int bv_mini_guide(const BvMiniPick *pick)
{
    if (bv_piece_is_unit(pick->lead))
        return pick->lead;
    return pick->units != 0 ? bv_mini_first(pick->units) : BV_NONE;
}

static gboolean is_group(const BvMiniPick *pick)
{
    return (pick->units & (pick->units - 1)) != 0;
}

static BvXY middle_of(const BvPosition *view, BvSet units)
{
    BvXY sum = {0, 0};
    int count = 0;
    BV_MINI_EACH (unit, view) {
        count += bv_mini_among(units, unit);
        sum = bv_xy_step(sum, bv_mini_centre(view, unit), bv_mini_among(units, unit));
    }
    return bv_xy_step((BvXY){0, 0}, sum, 1.0 / MAX(count, 1));
}

static gboolean is_dragged(const BvMiniNudge *nudge)
{
    return nudge->shift.x != 0 || nudge->shift.y != 0;
}

static BvPose shifted(BvPose pose, const BvMiniNudge *nudge)
{
    const BvXY way = bv_facing_way(pose.facing);
    const BvXY place = bv_xy_step(bv_xy_add(bv_pose_xy(pose), nudge->shift), way, nudge->ahead);
    return bv_pose_at(bv_xy_step(place, bv_xy_right(way), nudge->aside), pose.facing);
}

/* A lone unit wheels as the rules have it; anything else swings about its middle, so that what is
 * dragged stays under the pointer. */
static BvPose wanted_pose(const BvPosition *view, const BvMiniPick *pick, int piece,
                          const BvMiniNudge *nudge)
{
    const BvPose pose = bv_piece_pose(view, piece);
    if (nudge->turn == 0)
        return shifted(pose, nudge);
    if (!is_group(pick) && !is_dragged(nudge) && bv_mini_step_spends(bv_mini_step(view)))
        return shifted(bv_mini_wheeled(view, piece, nudge->turn), nudge);
    return shifted(bv_pose_swing(pose,
                                 is_group(pick) ? middle_of(view, pick->units) : bv_pose_xy(pose),
                                 nudge->turn),
                   nudge);
}

static BvAction move_to(const BvPosition *view, int unit, BvPose pose)
{
    return BV_ACTION(bv_mini_side(view, unit), BV_MINI_DO_MOVE, unit, pose.x, pose.y, pose.facing);
}

static void mark_refused(BvMiniPlan *plan, const BvPosition *view, int unit, BvPose pose)
{
    BvMiniStance stance = bv_mini_unit(view, unit)->stance;
    stance.pose = pose;
    plan->refused = TRUE;
    plan->refused_place = bv_mini_footprint_in(view, unit, &stance);
}

static gboolean is_worth_it(BvPose from, BvPose to)
{
    return from.facing != to.facing || !bv_xy_within(bv_pose_xy(from), bv_pose_xy(to), LEAST_MOVE);
}

/* The reason is that of the first step beyond where it stops, not of all the way. */
static void go_part_way(BvMiniPlan *plan, const BvPosition *view, int unit, BvPose wanted)
{
    const BvPose from = bv_mini_pose(view, unit);
    const BvPose reached = bv_mini_move_towards(so_far(plan, view), unit, wanted);
    const double rest = bv_xy_distance(bv_pose_xy(reached), bv_pose_xy(wanted));
    const BvAction beyond =
        move_to(view, unit, bv_pose_between(reached, wanted, MIN(1, BV_INCH / 2.0 / MAX(rest, 1))));
    const BvAction whole = move_to(view, unit, wanted);
    const BvAction part = move_to(view, unit, reached);
    if (!explain(plan, view, &beyond))
        explain(plan, view, &whole);
    if (!plan->refused)
        mark_refused(plan, view, unit, wanted);
    if (is_worth_it(from, reached))
        bv_mini_plan_add(plan, view, &part);
}

/* Of those that are left, the one that is farthest along its way. */
static int foremost(const BvPosition *view, BvSet units, const BvPose *wanted)
{
    int best = bv_mini_first(units);
    double most = -G_MAXDOUBLE;
    BvXY way = {0, 0};
    BV_MINI_EACH (unit, view)
        if (bv_mini_among(units, unit))
            way = bv_xy_add(way, bv_xy_sub(bv_pose_xy(wanted[unit]), bv_mini_centre(view, unit)));
    BV_MINI_EACH (unit, view) {
        if (bv_mini_among(units, unit) && bv_xy_dot(bv_mini_centre(view, unit), way) > most) {
            best = unit;
            most = bv_xy_dot(bv_mini_centre(view, unit), way);
        }
    }
    return best;
}

/* Whichever can go all the way does so first, which clears the way for those behind it. */
static void move_units(BvMiniPlan *plan, const BvPosition *view, const BvMiniPick *pick,
                       const BvMiniNudge *nudge)
{
    BvPose wanted[BV_MINI_MAX_UNITS] = {0};
    BvSet left = 0;
    BV_MINI_EACH (unit, view) {
        if (!bv_mini_among(pick->units, unit))
            continue;
        wanted[unit] = wanted_pose(view, pick, unit, nudge);
        left |= is_worth_it(bv_mini_pose(view, unit), wanted[unit]) ? bv_mini_bit(unit) : 0;
    }
    while (left != 0) {
        const BvSet before = left;
        BV_MINI_EACH (unit, view) {
            const BvAction move = move_to(view, unit, wanted[unit]);
            if (bv_mini_among(left, unit) && allows(plan, view, &move)) {
                bv_mini_plan_add(plan, view, &move);
                left &= ~bv_mini_bit(unit);
            }
        }
        if (left != before)
            continue;
        const int unit = foremost(view, left, wanted);
        go_part_way(plan, view, unit, wanted[unit]);
        left &= ~bv_mini_bit(unit);
    }
}

static BvAction turn_action(const BvPosition *view, const BvMiniPick *pick, int unit,
                            const BvMiniNudge *nudge)
{
    const BvPose pose = wanted_pose(view, pick, unit, nudge);
    if (bv_mini_step(view) != BV_MINI_AT_GRAND)
        return move_to(view, unit, pose);
    return BV_ACTION(side_of(view), BV_MINI_DO_PIVOT, pose.x, pose.y, pose.facing);
}

/* As many of the degrees as it may. */
static void wheel(BvMiniPlan *plan, const BvPosition *view, int unit, BvMiniNudge nudge)
{
    const BvMiniPick alone = {unit, bv_mini_bit(unit)};
    const int way = nudge.turn > 0 ? 1 : -1;
    for (; nudge.turn != 0; nudge.turn -= way) {
        const BvAction action = turn_action(view, &alone, unit, &nudge);
        if (allows(plan, view, &action)) {
            bv_mini_plan_add(plan, view, &action);
            return;
        }
        g_clear_pointer(&plan->why, g_free);
        explain(plan, view, &action);
    }
}

static void ride(BvMiniPlan *plan, const BvPosition *view, const BvMiniPick *pick,
                 const BvMiniNudge *nudge)
{
    const int general = pick->lead - BV_FIRST_GENERAL;
    const BvPose from = bv_piece_pose(view, pick->lead);
    BvPose to = wanted_pose(view, pick, pick->lead, nudge);
    if (!is_worth_it(from, bv_pose_at(bv_pose_xy(to), from.facing)) ||
        bv_mini_plan_add(plan, view,
                         &BV_ACTION(side_of(view), BV_MINI_DO_GENERAL, general, to.x, to.y)))
        return;
    to = bv_pose_at(bv_mini_general_towards(view, general, bv_pose_xy(to)), from.facing);
    if (is_worth_it(from, to))
        bv_mini_plan_add(plan, view,
                         &BV_ACTION(side_of(view), BV_MINI_DO_GENERAL, general, to.x, to.y));
}

static void advance_formation(BvMiniPlan *plan, const BvPosition *view, double wanted)
{
    g_autoptr(GString) why = g_string_new(NULL);
    const int reach = bv_mini_grand_reach(view, why);
    const int length = (int)MIN(wanted, reach);
    if (reach == 0)
        plan->why = g_strdup(why->str);
    else if (wanted > reach && wanted < BV_LONGEST)
        explain(plan, view, &BV_ACTION(side_of(view), BV_MINI_DO_ADVANCE, reach + BV_INCH / 2));
    if (length >= BV_INCH / 4)
        bv_mini_plan_add(plan, view, &BV_ACTION(side_of(view), BV_MINI_DO_ADVANCE, length));
}

/* V5.4: a turn is the dressing unit's. A unit that has yet to conform is set down by itself, and
 * any other takes the formation forward. */
static void move_formation(BvMiniPlan *plan, const BvPosition *view, int unit,
                           const BvMiniNudge *nudge)
{
    const int dressing = bv_mini(view)->grand.dressing;
    const BvPose from = bv_mini_pose(view, unit != BV_NONE ? unit : dressing);
    const BvPose to = shifted(from, nudge);
    const gboolean apart = unit != BV_NONE && unit != dressing;
    const gboolean lifted = apart && bv_mini_is_marked(view, unit, BV_MINI_LIFTED);
    if (nudge->turn != 0) {
        wheel(plan, view, dressing, *nudge);
    } else if (lifted || (apart && bv_mini_grand_is_line(view, unit) &&
                          !bv_mini_grand_is_dressed(view, unit))) {
        if (!bv_mini_plan_add(plan, view,
                              &BV_ACTION(side_of(view),
                                         lifted ? BV_MINI_DO_SET_DOWN : BV_MINI_DO_ALIGN, unit,
                                         to.x, to.y)))
            mark_refused(plan, view, unit, to);
    } else {
        advance_formation(plan, view,
                          bv_xy_dot(bv_xy_sub(bv_pose_xy(to), bv_pose_xy(from)),
                                    bv_facing_way(bv_mini_pose(view, dressing).facing)));
    }
}

void bv_mini_plan_nudge(BvMiniPlan *plan, const BvPosition *view, const BvMiniPick *pick,
                        const BvMiniNudge *nudge)
{
    const BvMiniStep step = bv_mini_step(view);
    const gboolean in_place = !is_dragged(nudge) && nudge->ahead == 0 && nudge->aside == 0;
    bv_mini_plan_clear(plan);
    if (step == BV_MINI_AT_GRAND)
        move_formation(plan, view, bv_piece_is_unit(pick->lead) ? pick->lead : BV_NONE, nudge);
    else if (in_place && pick->units != 0 && !is_group(pick))
        wheel(plan, view, bv_mini_guide(pick), *nudge);
    else
        move_units(plan, view, pick, nudge);
    if (pick->lead >= BV_FIRST_GENERAL && step != BV_MINI_AT_GRAND && step != BV_MINI_AT_MOVE)
        ride(plan, view, pick, nudge);
}

/* How far a unit's allowance would take it, were nothing in its way. */
static int pace_of(const BvPosition *view, int unit)
{
    const BvPose from = bv_mini_pose(view, unit);
    const int left = bv_mini_move_left(view, unit);
    const int cost = bv_mini_move_cost(view, unit, bv_pose_step(from, from.facing, left));
    return cost > left + LEAST_MOVE ? left * left / cost : left;
}

void bv_mini_plan_advance(BvMiniPlan *plan, const BvPosition *view, const BvMiniPick *pick)
{
    int pace = BV_LONGEST;
    bv_mini_plan_clear(plan);
    if (bv_mini_step(view) == BV_MINI_AT_GRAND) {
        advance_formation(plan, view, BV_LONGEST);
        return;
    }
    BV_MINI_EACH (unit, view)
        if (bv_mini_among(pick->units, unit) && pace_of(view, unit) >= BV_INCH / 2 &&
            bv_mini_judge_mover(view, unit, NULL) != BV_REFUSED)
            pace = MIN(pace, is_group(pick) ? pace_of(view, unit) : bv_mini_move_left(view, unit));
    move_units(plan, view, pick, &(BvMiniNudge){.ahead = pace < BV_LONGEST ? pace : BV_INCH});
    plan->refused = FALSE;
}
