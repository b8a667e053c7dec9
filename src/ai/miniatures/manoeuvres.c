/* One unit's move: a drill or none, and then a wheel and a march. */
#include <string.h>

#include "ai/miniatures/decisions.h"
#include "ai/miniatures/poses.h"
#include "ai/miniatures/routes.h"
#include "games/miniatures/steps.h"

#define NEAR_ENOUGH (1.0 * BV_INCH) /* to a post */

static double turn_cost(const BvMiniManoeuvre *plan, const BvMiniStance *stance, double distance)
{
    const BvXY at = bv_pose_xy(stance->pose);
    const int off = ABS(bv_facing_change(stance->pose.facing, plan->post.pose.facing));
    if (distance < 6 * BV_INCH || plan->close)
        return off / 90.0;
    /* One that has lagged must face the way that it has to go. */
    const int way = bv_facing_towards(at, bv_pose_xy(plan->post.pose));
    return MAX(ABS(bv_facing_change(stance->pose.facing, way)) - 30, 0) / 90.0 + off / 360.0;
}

static gboolean fits_bridge(const BvMiniManoeuvre *plan, const BvMiniStance *stance)
{
    const BvPosition *view = plan->outlook->view;
    return stance->formation == BV_MINI_SKIRMISH ||
           bv_mini_arm(view, plan->unit) == BV_ARM_ARTILLERY ||
           bv_mini_footprint_in(view, plan->unit, stance).half_width <=
               bv_mini_house(view)->bridge / 4.0;
}

static double station_worth(const BvMiniManoeuvre *plan, const BvMiniStance *stance)
{
    const BvPosition *view = plan->outlook->view;
    const BvMiniWeights *weights = plan->outlook->weights;
    const BvXY at = bv_pose_xy(stance->pose);
    const BvXY post = bv_pose_xy(plan->post.pose);
    double distance = bv_xy_distance(at, post);
    double cost = 0;
    if (plan->files)
        cost += fits_bridge(plan, stance) ? 0 : 4 * weights->formation;
    else if (stance->formation != (int)plan->post.formation)
        cost += (weights->formation + plan->pull) *
                (stance->formation == BV_MINI_DIVISIONS && plan->close ? 3 : 1);
    if (plan->resting) {
        const double lacking = bv_mini_house(view)->rally_distance + 3 * BV_INCH -
                               bv_mini_enemy_distance(plan->outlook, at);
        return -cost / 2 - (weights->rallying * MAX(lacking, 0) +
                            weights->pull / 4 * MAX(distance - 4 * BV_INCH, 0)) /
                               BV_INCH;
    }
    cost += (weights->dressing + plan->pull) * turn_cost(plan, stance, distance);
    if (distance > 4 * BV_INCH && bv_mini_is_difficult(view, plan->unit, at, post))
        distance += BV_INCH;
    cost += plan->pull * MAX(distance - plan->slack, 0) / BV_INCH;
    if (!bv_mini_is_independent(view, plan->unit) && plan->slack > 0) {
        const double off = bv_xy_distance(at, bv_pose_xy(plan->array->front));
        cost += weights->straying * MAX(off - bv_mini_house(view)->command, 0) / BV_INCH;
    }
    return -cost;
}

static double worth_of(BvMiniManoeuvre *plan, const BvMiniStance *stance)
{
    const BvMiniStanding standing = bv_mini_standing(&plan->around, stance, BV_NONE);
    return bv_mini_standing_worth(&standing) + station_worth(plan, stance);
}

static void keep_if_best(BvMiniManoeuvre *plan, double worth, const BvAction *action)
{
    if (worth <= plan->best)
        return;
    plan->best = worth;
    plan->action = *action;
    plan->found = TRUE;
}

static BvAction move_to(const BvMiniManoeuvre *plan, BvPose pose)
{
    return BV_ACTION(plan->outlook->side, BV_MINI_DO_MOVE, plan->unit, pose.x, pose.y, pose.facing);
}

/* On the trial, if the rules allow it. Only the unit is left changed. */
static gboolean do_drill(BvMiniManoeuvre *plan, const BvMiniOrder *order, const BvAction *drill)
{
    BvMiniOutlook *outlook = plan->outlook;
    const BvMiniatures *mini = bv_mini(outlook->view);
    if (order->judge(&outlook->trial, drill, NULL) != BV_ALLOWED)
        return FALSE;
    order->apply(&outlook->trial, drill);
    memcpy(outlook->state.hills, mini->hills, sizeof mini->hills);
    memcpy(outlook->state.generals, mini->generals, sizeof mini->generals);
    return TRUE;
}

/* From the trial's stance. The rules are asked only about a pose that would be the best yet. */
static void try_marches(BvMiniManoeuvre *plan, const BvAction *drill)
{
    const BvPosition *trial = &plan->outlook->trial;
    BvMiniStance stance = bv_mini_on_the_move(trial, plan->unit);
    if (bv_mini_move_left(trial, plan->unit) < BV_MINI_LEAST_MOVE)
        return;
    plan->n_tries = 0;
    bv_mini_try_post(plan, drill == NULL || plan->files);
    bv_mini_try_foes(plan, drill == NULL ? 3 : 1);
    bv_mini_try_hills(plan);
    if (plan->outlook->thorough && plan->close)
        bv_mini_try_everywhere(plan);
    const double toll = drill != NULL ? plan->outlook->weights->bother / 2 : 0;
    for (int i = 0; i < plan->n_tries; i++) {
        stance.pose = plan->tries[i];
        const double worth = worth_of(plan, &stance) - toll;
        BvCandidates *options = drill == NULL ? plan->outlook->options : NULL;
        if (worth <= plan->best - (options != NULL ? BV_MINI_LEEWAY : 0) ||
            bv_mini_judge_move(trial, plan->unit, stance.pose, NULL) != BV_ALLOWED)
            continue;
        const BvAction move = move_to(plan, stance.pose);
        if (options != NULL)
            bv_candidates_add(options, (float)worth, move);
        keep_if_best(plan, worth, drill != NULL ? drill : &move);
    }
}

/* V3: a column near the enemy keeps enough of its move to turn into line at the end. */
static void try_flank_marches(BvMiniManoeuvre *plan, const BvAction *drill)
{
    BvMiniOutlook *outlook = plan->outlook;
    BvMiniUnit *state = &outlook->state.units[plan->unit];
    if (state->stance.formation != BV_MINI_DIVISIONS || !plan->close || plan->files)
        return;
    const BvMiniUnit kept = *state;
    const gboolean right = bv_facing_change(kept.stance.pose.facing, plan->post.pose.facing) > 0;
    if (!do_drill(plan, &bv_mini_order_turn,
                  &BV_ACTION(outlook->side, BV_MINI_DO_TURN, plan->unit,
                             right ? BV_ASPECT_RIGHT : BV_ASPECT_LEFT)))
        return;
    const int turn = state->stance.pose.facing - kept.stance.pose.facing;
    state->stance = kept.stance;
    state->spent += BV_MINI_WHOLE_MOVE / 100;
    plan->n_tries = 0;
    bv_mini_try_post(plan, FALSE);
    bv_mini_try_towards(plan, bv_pose_xy(plan->post.pose), plan->post.pose.facing - turn);
    for (int i = 0; i < plan->n_tries; i++) {
        const BvPose pose = plan->tries[i];
        const BvMiniStance line = {bv_pose_at(bv_pose_xy(pose), pose.facing + turn), 0,
                                   BV_MINI_LINE};
        const double worth = worth_of(plan, &line) - outlook->weights->bother;
        if (worth > plan->best &&
            bv_mini_judge_move(&outlook->trial, plan->unit, pose, NULL) == BV_ALLOWED &&
            bv_mini_test_place(&outlook->trial, plan->unit, &line, 0).bar == BV_MINI_CLEAR) {
            const BvAction move = move_to(plan, pose);
            keep_if_best(plan, worth, drill != NULL ? drill : &move);
        }
    }
    *state = kept;
}

static void try_drill(BvMiniManoeuvre *plan, const BvMiniOrder *order, BvMiniVerb verb, int how)
{
    BvMiniOutlook *outlook = plan->outlook;
    const BvMiniatures *mini = bv_mini(outlook->view);
    const BvAction drill = BV_ACTION(outlook->side, verb, plan->unit, how);
    if (!do_drill(plan, order, &drill))
        return;
    const BvMiniStance stance = outlook->state.units[plan->unit].stance;
    keep_if_best(plan, worth_of(plan, &stance), &drill);
    if (bv_mini_on_the_move(&outlook->trial, plan->unit).formation == stance.formation)
        try_marches(plan, &drill);
    try_flank_marches(plan, &drill);
    outlook->state.units[plan->unit] = mini->units[plan->unit];
}

static gboolean horse_is_near(const BvMiniManoeuvre *plan)
{
    const BvMiniOutlook *outlook = plan->outlook;
    for (const BvMiniFoe *foe = plan->around.foes; foe < plan->around.foes + plan->around.n_foes;
         foe++)
        if (foe->charges && bv_mini_arm(outlook->view, foe->unit) == BV_ARM_CAVALRY &&
            bv_rect_distance(&outlook->rects[foe->unit], outlook->rects[plan->unit].centre) <
                foe->move)
            return TRUE;
    return FALSE;
}

static void try_drills(BvMiniManoeuvre *plan)
{
    const BvPosition *view = plan->outlook->view;
    const BvMiniStance *stance = &bv_mini_unit(view, plan->unit)->stance;
    const BvXY at = bv_pose_xy(stance->pose);
    const BvXY post = bv_pose_xy(plan->post.pose);
    const gboolean close = plan->close;
    guint formations = 1U << plan->post.formation;
    formations |= close || plan->outlook->turns_left == 1 ? 1U << BV_MINI_LINE : 0;
    formations |= close && !plan->resting ? 1U << BV_MINI_ATTACK_COLUMN : 0;
    formations |= horse_is_near(plan) ? 1U << BV_MINI_SQUARE : 0;
    formations |= plan->files ? 1U << BV_MINI_DIVISIONS : 0;
    for (int formation = 0; formation < BV_MINI_N_FORMATIONS; formation++)
        if (formations >> formation & 1)
            try_drill(plan, &bv_mini_order_form, BV_MINI_DO_FORM, formation);
    if (stance->formation == BV_MINI_GRANDE_BANDE) {
        int ends[2];
        bv_mini_frontages(view, plan->unit, &ends[0], &ends[1]);
        try_drill(plan, &bv_mini_order_spread, BV_MINI_DO_SPREAD, ends[!plan->files]);
    }
    if (bv_mini_turns_freely(view, plan->unit))
        return;
    const BvXY enemy = bv_mini_enemy_mass(plan->outlook, at);
    const int ways[] = {
        plan->resting ? bv_facing_towards(enemy, at) : plan->post.pose.facing,
        bv_xy_within(at, post, 4 * BV_INCH) ? stance->pose.facing : bv_facing_towards(at, post),
        close ? bv_facing_towards(at, enemy) : stance->pose.facing,
    };
    guint aspects = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(ways); i++)
        aspects |= 1U << (bv_facing(ways[i] - stance->pose.facing + 45) / 90);
    for (int aspect = BV_ASPECT_RIGHT; aspect < BV_N_ASPECTS; aspect++)
        if (aspects >> aspect & 1)
            try_drill(plan, &bv_mini_order_turn, BV_MINI_DO_TURN, aspect);
}

static void find_way(BvMiniManoeuvre *plan)
{
    const BvPosition *view = plan->outlook->view;
    const BvRect *rect = &plan->outlook->rects[plan->unit];
    const BvMiniRoute route = bv_mini_route(view, rect->centre, bv_pose_xy(plan->post.pose));
    plan->slack = NEAR_ENOUGH;
    /* It keeps its narrow front until it is clear of the water. */
    plan->files = route.to_bridge < 6 * BV_INCH;
    if (route.direct || plan->resting)
        return;
    plan->slack = 0;
    plan->post.pose =
        bv_pose_at(route.next, route.to_bridge == 0 ? bv_facing_towards(rect->centre, route.next)
                                                    : bv_facing_towards(route.next, route.after));
}

gboolean bv_mini_manoeuvre(BvMiniOutlook *outlook, const BvMiniAims *aims, const BvMiniArray *array,
                           int unit, BvAction *action)
{
    const BvMiniUnit *state = bv_mini_unit(outlook->view, unit);
    BvMiniManoeuvre plan;
    plan.outlook = outlook;
    plan.array = array;
    plan.unit = unit;
    plan.post = array->posts[unit];
    plan.resting = bv_mini_is_weakened(outlook->view, unit);
    plan.close = bv_mini_enemy_distance(outlook, outlook->rects[unit].centre) < 14 * BV_INCH;
    plan.found = FALSE;
    find_way(&plan);
    bv_mini_look_round(outlook, aims, unit, &plan.around);
    const BvMiniStanding here = bv_mini_standing(&plan.around, &state->stance, BV_NONE);
    plan.pull = array->pull;
    if (here.fire > 0 && bv_mini_arm(outlook->view, unit) == BV_ARM_ARTILLERY)
        plan.pull *= outlook->weights->gun_pull;
    /* After a drill it marches on, but after a march it needs good reason to go again. */
    const gboolean marched =
        state->spent > BV_MINI_WHOLE_MOVE / 6 && state->spent != BV_MINI_WHOLE_MOVE / 2;
    plan.best = bv_mini_standing_worth(&here) + station_worth(&plan, &state->stance) +
                outlook->weights->bother * (marched && !plan.files ? 3 : 1);
    if (bv_mini_has_march_left(outlook->view, unit)) {
        try_marches(&plan, NULL);
        try_flank_marches(&plan, NULL);
    }
    try_drills(&plan);
    if (outlook->options != NULL && (!plan.found || plan.action.verb != BV_MINI_DO_MOVE))
        outlook->options->count = 0;
    if (plan.found)
        *action = plan.action;
    return plan.found;
}
