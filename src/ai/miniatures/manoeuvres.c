/* One unit's move: a drill or none, and then a wheel and a march. */
#include <string.h>

#include "ai/miniatures/decisions.h"
#include "ai/miniatures/routes.h"
#include "ai/miniatures/standing.h"
#include "games/miniatures/steps.h"
#include "games/miniatures/targets.h"

#define MOST_TRIES 96
#define NEAR_ENOUGH (1.0 * BV_INCH) /* to a post */
#define LEAST_MOVE (BV_INCH / 2)

typedef struct {
    BvMiniOutlook *outlook;
    const BvMiniArray *array;
    int unit;
    BvMiniSurroundings around;
    BvMiniPost post; /* or the end of the first leg towards it */
    double slack;    /* within which it has arrived */
    gboolean resting;
    gboolean files; /* a bridge is close, and wants a narrow front */

    /* The poses tried after the drill in hand. */
    int n_tries;
    BvPose tries[MOST_TRIES];

    double best;
    gboolean found;
    BvAction action;
} Manoeuvre;

static double turn_cost(const Manoeuvre *plan, const BvMiniStance *stance, double distance)
{
    const BvXY at = bv_pose_xy(stance->pose);
    const int off = ABS(bv_facing_change(stance->pose.facing, plan->post.pose.facing));
    if (distance < 6 * BV_INCH)
        return off / 90.0;
    /* One that has lagged must face the way that it has to go. */
    const int way = bv_facing_towards(at, bv_pose_xy(plan->post.pose));
    return MAX(ABS(bv_facing_change(stance->pose.facing, way)) - 30, 0) / 90.0 + off / 360.0;
}

static gboolean fits_bridge(const Manoeuvre *plan, const BvMiniStance *stance)
{
    const BvPosition *view = plan->outlook->view;
    return stance->formation == BV_MINI_SKIRMISH ||
           bv_mini_arm(view, plan->unit) == BV_ARM_ARTILLERY ||
           bv_mini_footprint_in(view, plan->unit, stance).half_width <=
               bv_mini_house(view)->bridge / 4.0;
}

static double station_worth(const Manoeuvre *plan, const BvMiniStance *stance)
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
        cost += weights->formation * (stance->formation == BV_MINI_ATTACK_COLUMN ? 0.7 : 1);
    if (plan->resting) {
        const double lacking = bv_mini_house(view)->rally_distance + 3 * BV_INCH -
                               bv_mini_enemy_distance(plan->outlook, at);
        return -cost / 2 - (weights->rallying * MAX(lacking, 0) +
                            weights->pull / 4 * MAX(distance - 4 * BV_INCH, 0)) /
                               BV_INCH;
    }
    cost += (weights->dressing + plan->array->pull) * turn_cost(plan, stance, distance);
    if (distance > 4 * BV_INCH && bv_mini_is_difficult(view, plan->unit, at, post))
        distance += BV_INCH;
    cost += plan->array->pull * MAX(distance - plan->slack, 0) / BV_INCH;
    if (!bv_mini_is_independent(view, plan->unit) && plan->slack > 0) {
        const double off = bv_xy_distance(at, bv_pose_xy(plan->array->front));
        cost += weights->straying * MAX(off - bv_mini_house(view)->command, 0) / BV_INCH;
    }
    return -cost;
}

static double worth_of(Manoeuvre *plan, const BvMiniStance *stance)
{
    const BvMiniStanding standing = bv_mini_standing(&plan->around, stance, BV_NONE);
    return bv_mini_standing_worth(&standing) + station_worth(plan, stance);
}

static void add_try(Manoeuvre *plan, BvPose pose)
{
    const BvPose from = bv_mini_pose(&plan->outlook->trial, plan->unit);
    for (int i = -1; i < plan->n_tries; i++) {
        const BvPose other = i < 0 ? from : plan->tries[i];
        if (bv_xy_within(bv_pose_xy(other), bv_pose_xy(pose), plan->files ? 10 : LEAST_MOVE) &&
            ABS(bv_facing_change(other.facing, pose.facing)) < 4)
            return;
    }
    if (plan->n_tries < MOST_TRIES)
        plan->tries[plan->n_tries++] = pose;
}

/* It wheels as far as it can to that facing, and goes towards the point with what is left. */
static void try_towards(Manoeuvre *plan, BvXY point, int facing)
{
    const BvPosition *trial = &plan->outlook->trial;
    const int unit = plan->unit;
    const int left = bv_mini_move_left(trial, unit);
    int turn = bv_facing_change(bv_mini_pose(trial, unit).facing, facing);
    BvPose start = bv_mini_wheeled(trial, unit, turn);
    int wheel = turn != 0 ? bv_mini_move_cost(trial, unit, start) : 0;
    if (wheel > left) {
        turn = turn * (left - 4) / wheel;
        add_try(plan, bv_mini_wheeled(trial, unit, turn));
        return;
    }
    const BvXY way = bv_xy_sub(point, bv_pose_xy(start));
    const double distance = MAX(bv_xy_distance(way, (BvXY){0}), 1);
    double length = MIN(distance, left - wheel - 2);
    for (int i = 0; i < 3 && length > 0; i++) {
        const BvPose pose =
            bv_pose_at(bv_xy_step(bv_pose_xy(start), way, length / distance), start.facing);
        const int cost = bv_mini_move_cost(trial, unit, pose);
        if (cost <= left) {
            add_try(plan, pose);
            return;
        }
        length = length * (left - wheel) / (cost - wheel) - 4;
    }
    add_try(plan, start);
}

static void try_way(Manoeuvre *plan, int way, double length, int facing)
{
    try_towards(
        plan,
        bv_xy_step(bv_mini_centre(&plan->outlook->trial, plan->unit), bv_facing_way(way), length),
        facing);
}

static void try_post(Manoeuvre *plan, gboolean widely)
{
    const BvPose from = bv_mini_pose(&plan->outlook->trial, plan->unit);
    const BvXY post = bv_pose_xy(plan->post.pose);
    const int way = bv_facing_towards(bv_pose_xy(from), post);
    const double length = MIN(bv_xy_distance(bv_pose_xy(from), post),
                              bv_mini_move_left(&plan->outlook->trial, plan->unit));
    const int facing = plan->post.pose.facing;
    try_towards(plan, post, facing);
    try_towards(plan, post, from.facing);
    try_way(plan, way, 0, facing);
    if (length <= plan->slack)
        return;
    try_towards(plan, post, way);
    try_way(plan, way, length / 2, facing);
    if (!widely)
        return;
    /* Round whatever is in the way. */
    try_way(plan, way, length * 0.75, facing);
    try_way(plan, way, length / 4, from.facing);
    for (int hand = -1; hand <= 1; hand += 2) {
        try_way(plan, way + hand * 20, length, facing);
        try_way(plan, from.facing + hand * 44, length, from.facing);
        try_way(plan, way + hand * 45, length, way + hand * 20);
        try_way(plan, from.facing + hand * 90, length, from.facing);
    }
}

static void try_foes(Manoeuvre *plan, int most)
{
    const BvPosition *trial = &plan->outlook->trial;
    const BvPose from = bv_mini_pose(trial, plan->unit);
    const BvRect rect = bv_mini_footprint(trial, plan->unit);
    const BvWeaponNumbers *ranges = bv_mini_ranges(trial, plan->unit);
    const double left = bv_mini_move_left(trial, plan->unit);
    for (int i = 0; i < MIN(plan->around.n_foes, most); i++) {
        const BvRect *other = &plan->outlook->rects[plan->around.foes[i].unit];
        const int way = bv_facing_towards(rect.centre, other->centre);
        const double gap = bv_rect_distance(other, rect.centre) - rect.half_depth;
        const int facing = ABS(bv_facing_change(from.facing, way)) < 25 ? from.facing : way;
        if (gap > left + (ranges != NULL ? ranges->long_range : left))
            break;
        try_way(plan, way, 0, way);
        if (plan->resting)
            continue;
        if (ranges != NULL && gap > ranges->short_range)
            try_way(plan, way, gap - 0.8 * ranges->short_range, facing);
        if (ranges != NULL && gap > ranges->long_range)
            try_way(plan, way, gap - 0.9 * ranges->long_range, facing);
        if (bv_mini_arm(trial, plan->unit) == BV_ARM_ARTILLERY)
            continue;
        const int hand =
            bv_xy_dot(bv_xy_sub(rect.centre, other->centre), bv_xy_right(other->ahead)) > 0 ? 1
                                                                                            : -1;
        const BvXY flank = bv_rect_point(other, hand * (other->half_width + 3 * BV_INCH), 0);
        if (bv_xy_within(flank, rect.centre, left))
            try_towards(plan, flank, bv_facing_towards(flank, other->centre));
    }
    if (plan->around.n_foes == 0)
        return;
    const int away = bv_facing_towards(bv_mini_enemy_mass(plan->outlook, rect.centre), rect.centre);
    try_way(plan, away, left, from.facing);
    for (int swing = -40; plan->resting && swing <= 40; swing += 40) {
        try_way(plan, away + swing, left, from.facing);
        try_way(plan, away + swing, left / 2, from.facing);
    }
    try_way(plan, from.facing, left, from.facing);
    try_way(plan, from.facing, left / 2, from.facing);
}

/* A foot on any part of a hill may take it, or deny it. */
static void try_hills(Manoeuvre *plan)
{
    const BvPosition *trial = &plan->outlook->trial;
    const BvPose from = bv_mini_pose(trial, plan->unit);
    const BvXY at = bv_pose_xy(from);
    for (int hill = 0; hill < bv_mini(trial)->n_hills; hill++) {
        const BvOval *oval = &bv_mini_ground(trial)->hills[hill].oval;
        const BvXY top = bv_mini_hill_xy(trial, hill);
        const double gap = bv_xy_distance(at, top) - bv_mini_hill_radius(trial, hill, at);
        if (gap < 0 || gap > bv_mini_move_left(trial, plan->unit) + 2 * BV_INCH ||
            (bv_mini(trial)->hills[hill].holder == plan->outlook->side &&
             plan->outlook->turns_left > 2))
            continue;
        const int back = bv_facing_towards(top, at);
        const int widest = plan->outlook->turns_left <= 2 ? 90 : 0;
        for (int swing = -widest; swing <= widest; swing += 30) {
            const BvXY way = bv_facing_way(back + swing);
            const BvXY foot = {top.x + way.x * oval->width / 2, top.y + way.y * oval->depth / 2};
            try_towards(plan, foot, from.facing);
            try_towards(plan, foot, bv_facing_towards(at, foot));
        }
    }
}

static void keep_if_best(Manoeuvre *plan, double worth, const BvAction *action)
{
    if (worth <= plan->best)
        return;
    plan->best = worth;
    plan->action = *action;
    plan->found = TRUE;
}

/* From the trial's stance. The rules are asked only about a pose that would be the best yet. */
static void try_marches(Manoeuvre *plan, const BvAction *drill)
{
    const BvPosition *trial = &plan->outlook->trial;
    BvMiniStance stance = bv_mini_on_the_move(trial, plan->unit);
    if (bv_mini_move_left(trial, plan->unit) < LEAST_MOVE)
        return;
    plan->n_tries = 0;
    try_post(plan, drill == NULL || plan->files);
    try_foes(plan, drill == NULL ? 3 : 1);
    try_hills(plan);
    const double toll = drill != NULL ? plan->outlook->weights->bother / 2 : 0;
    for (int i = 0; i < plan->n_tries; i++) {
        stance.pose = plan->tries[i];
        const double worth = worth_of(plan, &stance) - toll;
        if (worth <= plan->best ||
            bv_mini_judge_move(trial, plan->unit, stance.pose, NULL) != BV_ALLOWED)
            continue;
        keep_if_best(plan, worth,
                     drill != NULL ? drill
                                   : &BV_ACTION(plan->outlook->side, BV_MINI_DO_MOVE, plan->unit,
                                                stance.pose.x, stance.pose.y, stance.pose.facing));
    }
}

static void try_drill(Manoeuvre *plan, const BvMiniOrder *order, BvMiniVerb verb, int how)
{
    BvMiniOutlook *outlook = plan->outlook;
    const BvMiniatures *mini = bv_mini(outlook->view);
    const BvAction drill = BV_ACTION(outlook->side, verb, plan->unit, how);
    if (order->judge(&outlook->trial, &drill, NULL) != BV_ALLOWED)
        return;
    order->apply(&outlook->trial, &drill);
    memcpy(outlook->state.hills, mini->hills, sizeof mini->hills);
    const BvMiniStance stance = outlook->state.units[plan->unit].stance;
    keep_if_best(plan, worth_of(plan, &stance), &drill);
    if (bv_mini_on_the_move(&outlook->trial, plan->unit).formation == stance.formation)
        try_marches(plan, &drill);
    outlook->state.units[plan->unit] = mini->units[plan->unit];
    memcpy(outlook->state.generals, mini->generals, sizeof mini->generals);
}

static gboolean horse_is_near(const Manoeuvre *plan)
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

static void try_drills(Manoeuvre *plan)
{
    const BvPosition *view = plan->outlook->view;
    const BvMiniStance *stance = &bv_mini_unit(view, plan->unit)->stance;
    const BvXY at = bv_pose_xy(stance->pose);
    const BvXY post = bv_pose_xy(plan->post.pose);
    const gboolean close = bv_mini_enemy_distance(plan->outlook, at) < 12 * BV_INCH;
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

static void find_way(Manoeuvre *plan)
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
    Manoeuvre plan;
    plan.outlook = outlook;
    plan.array = array;
    plan.unit = unit;
    plan.post = array->posts[unit];
    plan.resting = bv_mini_needs_rest(outlook->view, unit);
    plan.found = FALSE;
    find_way(&plan);
    bv_mini_look_round(outlook, aims, unit, &plan.around);
    plan.best = worth_of(&plan, &state->stance) + outlook->weights->bother;
    try_marches(&plan, NULL);
    try_drills(&plan);
    if (plan.found)
        *action = plan.action;
    return plan.found;
}
