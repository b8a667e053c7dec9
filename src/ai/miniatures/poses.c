#include "ai/miniatures/poses.h"

#include "games/miniatures/targets.h"

static void add_try(BvMiniManoeuvre *plan, BvPose pose)
{
    const BvPose from = bv_mini_pose(&plan->outlook->trial, plan->unit);
    /* Only its first move may be free, or it could turn on the spot for ever. */
    if (bv_mini_unit(&plan->outlook->trial, plan->unit)->spent > 0 &&
        bv_mini_move_cost(&plan->outlook->trial, plan->unit, pose) < BV_MINI_LEAST_MOVE / 2)
        return;
    for (int i = -1; i < plan->n_tries; i++) {
        const BvPose other = i < 0 ? from : plan->tries[i];
        if (bv_xy_within(bv_pose_xy(other), bv_pose_xy(pose),
                         plan->files ? 10 : BV_MINI_LEAST_MOVE) &&
            ABS(bv_facing_change(other.facing, pose.facing)) < 4)
            return;
    }
    if (plan->n_tries < BV_MINI_MOST_TRIES)
        plan->tries[plan->n_tries++] = pose;
}

void bv_mini_try_towards(BvMiniManoeuvre *plan, BvXY point, int facing)
{
    const BvPosition *trial = &plan->outlook->trial;
    const int unit = plan->unit;
    const int left = bv_mini_move_left(trial, unit);
    int turn = bv_facing_change(bv_mini_pose(trial, unit).facing, facing);
    BvPose start = bv_mini_wheeled(trial, unit, turn);
    int wheel = turn != 0 ? bv_mini_move_cost(trial, unit, start) : 0;
    if (wheel > left) {
        turn = turn * (left - 4) / MAX(wheel, 1);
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

static void try_way(BvMiniManoeuvre *plan, int way, double length, int facing)
{
    bv_mini_try_towards(
        plan,
        bv_xy_step(bv_mini_centre(&plan->outlook->trial, plan->unit), bv_facing_way(way), length),
        facing);
}

void bv_mini_try_post(BvMiniManoeuvre *plan, gboolean widely)
{
    const BvPose from = bv_mini_pose(&plan->outlook->trial, plan->unit);
    const BvXY post = bv_pose_xy(plan->post.pose);
    const int way = bv_facing_towards(bv_pose_xy(from), post);
    const double length = MIN(bv_xy_distance(bv_pose_xy(from), post),
                              bv_mini_move_left(&plan->outlook->trial, plan->unit));
    const int facing = plan->post.pose.facing;
    bv_mini_try_towards(plan, post, facing);
    bv_mini_try_towards(plan, post, from.facing);
    try_way(plan, way, 0, facing);
    if (length <= plan->slack)
        return;
    bv_mini_try_towards(plan, post, way);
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

void bv_mini_try_foes(BvMiniManoeuvre *plan, int most)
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
        int facing = ABS(bv_facing_change(from.facing, way)) < 25 ? from.facing : way;
        if (ABS(bv_facing_change(plan->post.pose.facing, way)) < 35)
            facing = plan->post.pose.facing;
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
            bv_mini_try_towards(plan, flank, bv_facing_towards(flank, other->centre));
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
void bv_mini_try_hills(BvMiniManoeuvre *plan)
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
            bv_mini_try_towards(plan, foot, from.facing);
            bv_mini_try_towards(plan, foot, bv_facing_towards(at, foot));
        }
    }
}

void bv_mini_try_everywhere(BvMiniManoeuvre *plan)
{
    const BvPosition *trial = &plan->outlook->trial;
    const BvPose from = bv_mini_pose(trial, plan->unit);
    const double left = bv_mini_move_left(trial, plan->unit);
    for (int swing = 0; swing < 360; swing += swing < 60 || swing >= 300 ? 20 : 40) {
        for (int quarters = 1; quarters <= 4; quarters++) {
            const BvXY point =
                bv_pose_xy(bv_pose_step(from, from.facing + swing, left * quarters / 4));
            bv_mini_try_towards(plan, point, from.facing);
            for (int i = 0; i < MIN(plan->around.n_foes, 3); i++) {
                const BvXY foe = plan->outlook->rects[plan->around.foes[i].unit].centre;
                /* It need turn only far enough to bear. */
                const int turn = bv_facing_change(from.facing, bv_facing_towards(point, foe));
                if (ABS(turn) > 30)
                    bv_mini_try_towards(plan, point, from.facing + turn - (turn > 0 ? 25 : -25));
            }
        }
    }
}
