#include "games/miniatures/movement.h"

#include "games/miniatures/steps.h"

#define SLACK 2 /* of rounding, where a distance must not shrink */
#define HALVINGS 8

BvMiniStance bv_mini_on_the_move(const BvPosition *position, int unit)
{
    if (bv_mini_has(position, unit, BV_MINI_CITIZENS) && bv_mini_is_formed(position, unit)) {
        BvMiniStance stance = bv_mini_reformed(position, unit, BV_MINI_GRANDE_BANDE);
        stance.pose = bv_mini_pose(position, unit);
        return stance;
    }
    return bv_mini_unit(position, unit)->stance;
}

int bv_mini_move_left(const BvPosition *position, int unit)
{
    const BvMiniUnit *state = bv_mini_unit(position, unit);
    const int whole = (1 + (state->command == BV_MINI_DOUBLE)) * BV_MINI_WHOLE_MOVE;
    const int rate = bv_mini_rate(position, unit, bv_mini_on_the_move(position, unit).formation);
    return MAX(whole - state->spent, 0) * rate / BV_MINI_WHOLE_MOVE;
}

gboolean bv_mini_turns_freely(const BvPosition *position, int unit)
{
    return !bv_mini_is_formed(position, unit) || bv_mini_has(position, unit, BV_MINI_CITIZENS);
}

gboolean bv_mini_is_difficult(const BvPosition *position, int unit, BvXY from, BvXY to)
{
    const BvMiniGround *ground = bv_mini_ground(position);
    /* A column of divisions keeps to the street. */
    const gboolean street = bv_mini_on_the_move(position, unit).formation == BV_MINI_DIVISIONS;
    const double reach = bv_mini_house(position)->village / 2.0;
    for (int i = 0; !street && i < ground->n_villages; i++) {
        const BvXY village = {ground->villages[i].x, ground->villages[i].y};
        if (bv_xy_within(bv_segment_nearest(from, to, village), village, reach))
            return TRUE;
    }
    for (int i = 0; i < ground->n_patches; i++)
        if (bv_oval_cuts(&ground->patches[i].oval, from, to))
            return TRUE;
    return FALSE;
}

static gboolean is_ahead(BvXY way, double length, const BvRect *rect)
{
    return bv_xy_dot(way, rect->ahead) >= length * G_SQRT2 / 2 - SLACK;
}

/* The inner front corner's way, and the arc of the outer corner about it. */
static double formed_length(const BvPosition *position, int unit, BvPose to)
{
    const BvRect start = bv_mini_footprint(position, unit);
    const BvRect end = bv_rect_at(to, 2 * start.half_width, 2 * start.half_depth);
    double least = G_MAXDOUBLE;
    for (int hand = -1; hand <= 1; hand += 2) {
        const BvXY way = bv_xy_sub(bv_rect_point(&end, hand * end.half_width, end.half_depth),
                                   bv_rect_point(&start, hand * end.half_width, end.half_depth));
        double length = bv_xy_distance(way, (BvXY){0});
        if (!is_ahead(way, length, &start) && !is_ahead(way, length, &end))
            length = length * bv_mini_house(position)->sidestep / 100;
        least = MIN(least, length);
    }
    const int turn = ABS(bv_facing_change(bv_mini_pose(position, unit).facing, to.facing));
    return least + 2 * start.half_width * turn * G_PI / 180;
}

int bv_mini_move_cost(const BvPosition *position, int unit, BvPose to)
{
    const BvXY from = bv_mini_centre(position, unit);
    const double length = bv_mini_turns_freely(position, unit)
                              ? bv_xy_distance(from, bv_pose_xy(to))
                              : formed_length(position, unit, to);
    /* Rounded so that a whole move at any angle still fits. */
    return (int)(length + 0.25) * (1 + bv_mini_is_difficult(position, unit, from, bv_pose_xy(to)));
}

BvPose bv_mini_wheeled(const BvPosition *position, int unit, int degrees)
{
    const BvRect rect = bv_mini_footprint(position, unit);
    const BvXY pivot = bv_mini_turns_freely(position, unit)
                           ? rect.centre
                           : bv_rect_point(&rect, degrees > 0 ? rect.half_width : -rect.half_width,
                                           rect.half_depth);
    return bv_pose_swing(bv_mini_pose(position, unit), pivot, degrees);
}

gboolean bv_mini_is_held_back(const BvPosition *position, int unit)
{
    return bv_mini_is_weakened(position, unit) ||
           bv_mini_unit(position, unit)->command == BV_MINI_OUT_OF_COMMAND;
}

static double enemy_distance(const BvPosition *position, int side, BvXY point)
{
    double least = G_MAXDOUBLE;
    BV_MINI_EACH_OF (enemy, position, bv_enemy(side)) {
        const BvRect rect = bv_mini_footprint(position, enemy);
        const double distance = bv_rect_distance(&rect, point);
        least = MIN(least, distance);
    }
    return least;
}

/* Anywhere on the way from that pose. One that is close already may stay as close. */
static gboolean crowds_the_enemy(const BvPosition *position, int unit, BvPose from,
                                 const BvMiniStance *stance)
{
    const int keep_off = bv_mini_house(position)->keep_off;
    const BvRect end = bv_mini_footprint_in(position, unit, stance);
    const BvRect before = bv_mini_footprint(position, unit);
    const double reach = bv_rect_radius(&end) + keep_off;
    const int paces = (int)bv_xy_distance(bv_pose_xy(from), end.centre) / BV_INCH + 1;
    BV_MINI_EACH_OF (enemy, position, bv_enemy(bv_mini_side(position, unit))) {
        const BvRect rect = bv_mini_footprint(position, enemy);
        if (!bv_xy_within(bv_segment_nearest(bv_pose_xy(from), end.centre, rect.centre),
                          rect.centre, reach + rect.half_width + rect.half_depth))
            continue;
        const double gap = bv_rects_gap(&before, &rect);
        for (int pace = paces; pace > 0; pace--) {
            const BvRect there =
                bv_rect_at(bv_pose_between(from, stance->pose, (double)pace / paces),
                           2 * end.half_width, 2 * end.half_depth);
            const BvRect round = bv_rect_grown(there, keep_off);
            if (bv_rects_overlap(&round, &rect) &&
                bv_rects_gap(&there, &rect) + SLACK < MIN(keep_off, gap))
                return TRUE;
        }
    }
    return FALSE;
}

static BvVerdict judge_crowding(const BvPosition *position, int unit, BvPose from,
                                const BvMiniStance *stance, GString *why)
{
    if (crowds_the_enemy(position, unit, from, stance))
        return BV_REFUSE(why, "M1.6", _("Only a charge comes so close to the enemy."));
    return BV_ALLOWED;
}

BvVerdict bv_mini_judge_keep_off(const BvPosition *position, int unit, const BvMiniStance *stance,
                                 GString *why)
{
    return judge_crowding(position, unit, stance->pose, stance, why);
}

BvVerdict bv_mini_judge_approach(const BvPosition *position, int unit, const BvMiniStance *stance,
                                 GString *why)
{
    const int side = bv_mini_side(position, unit);
    if (bv_mini_is_held_back(position, unit) &&
        enemy_distance(position, side, bv_pose_xy(stance->pose)) + SLACK <
            enemy_distance(position, side, bv_mini_centre(position, unit)))
        return bv_mini_is_weakened(position, unit)
                   ? BV_REFUSE(why, "M1.1", _("A weakened unit may not move nearer the enemy."))
                   : BV_REFUSE(why, "M2.2",
                               _("A unit out of command may not move nearer the enemy."));
    return judge_crowding(position, unit, bv_mini_pose(position, unit), stance, why);
}

BvVerdict bv_mini_judge_mover(const BvPosition *position, int unit, GString *why)
{
    const int number = bv_mini_number(position, unit);
    if (bv_mini_is_engaged(position, unit))
        return BV_MINI_FORBID(position, why, "M2.4", _("Unit %d is in close combat."), number);
    if (bv_mini_step(position) == BV_MINI_AT_SUPPORT &&
        bv_mini_unit(position, unit)->role != BV_MINI_SUPPORTING)
        return BV_REFUSE(why, "M2.2", _("Only the supports of a charge move now."));
    if (bv_mini_move_left(position, unit) == 0)
        return BV_MINI_FORBID(position, why, "M1.2", _("Unit %d has no move left."), number);
    return BV_ALLOWED;
}

static BvVerdict judge_length(int cost, int left, GString *why)
{
    if (cost <= left)
        return BV_ALLOWED;
    g_autofree char *needed = why != NULL ? bv_inches_text(cost + 4) : NULL;
    g_autofree char *has = why != NULL ? bv_inches_text(left) : NULL;
    return BV_REFUSE(why, "M1.2", _("That move counts as %s, and %s is left."), needed, has);
}

BvVerdict bv_mini_judge_deployment(const BvPosition *position, int unit, const BvMiniStance *stance,
                                   GString *why)
{
    const BvRect zone = bv_mini_deployment_zone(position, bv_mini_side(position, unit));
    const BvRect rect = bv_mini_footprint_in(position, unit, stance);
    BvXY corners[4];
    bv_rect_corners(&rect, corners);
    for (int i = 0; i < 4; i++)
        if (bv_rect_distance(&zone, corners[i]) > SLACK)
            return BV_REFUSE(why, NULL, _("Set up within %d″ of your own edge."),
                             bv_mini_rules(position->rules)->deployment / BV_INCH);
    return bv_mini_judge_hindrance(position, bv_mini_test_place(position, unit, stance, 0), why);
}

BvVerdict bv_mini_judge_move(const BvPosition *position, int unit, BvPose to, GString *why)
{
    const BvMiniStance *now = &bv_mini_unit(position, unit)->stance;
    if (bv_mini_step(position) == BV_MINI_AT_DEPLOY)
        return bv_mini_judge_deployment(position, unit,
                                        &(BvMiniStance){to, now->frontage, now->formation}, why);
    const BvMiniStance from = bv_mini_on_the_move(position, unit);
    const BvMiniStance stance = {to, from.frontage, from.formation};
    if (bv_mini_judge_mover(position, unit, why) ||
        judge_length(bv_mini_move_cost(position, unit, to), bv_mini_move_left(position, unit),
                     why) ||
        bv_mini_judge_hindrance(position, bv_mini_test_place(position, unit, &stance, 0), why) ||
        bv_mini_judge_hindrance(position, bv_mini_test_path(position, unit, &from, to, 0), why))
        return BV_REFUSED;
    return bv_mini_judge_approach(position, unit, &stance, why);
}

typedef gboolean (*Test)(const BvPosition *position, int piece, BvPose to);

/* Legal places need not join up, for friends can be passed through. So it looks from the far end
 * for one, and then for its edge. */
static BvPose farthest(const BvPosition *position, int piece, BvPose from, BvPose wanted,
                       double most, Test is_legal)
{
    const int tries = 8;
    double good = 0;
    for (int i = tries; i > 0 && good == 0; i--)
        if (is_legal(position, piece, bv_pose_between(from, wanted, most * i / tries)))
            good = most * i / tries;
    double bad = MIN(good + most / tries, 1);
    for (int i = 0; i < HALVINGS && good < bad; i++) {
        const double share = (good + bad) / 2;
        *(is_legal(position, piece, bv_pose_between(from, wanted, share)) ? &good : &bad) = share;
    }
    return bv_pose_between(from, wanted, good);
}

static gboolean unit_can_go(const BvPosition *position, int unit, BvPose to)
{
    return bv_mini_judge_move(position, unit, to, NULL) == BV_ALLOWED;
}

/* The share of the way that a straight line of that length covers. */
static double share_within(BvPose from, BvPose wanted, int length)
{
    const double distance = bv_xy_distance(bv_pose_xy(from), bv_pose_xy(wanted));
    return distance > length ? length / distance : 1;
}

BvPose bv_mini_move_towards(const BvPosition *position, int unit, BvPose wanted)
{
    const BvPose from = bv_mini_pose(position, unit);
    const double most = bv_mini_step(position) == BV_MINI_AT_DEPLOY
                            ? 1
                            : share_within(from, wanted, bv_mini_move_left(position, unit));
    return farthest(position, unit, from, wanted, most, unit_can_go);
}

BvVerdict bv_mini_judge_general_move(const BvPosition *position, int general, BvXY to, GString *why)
{
    const BvMiniGeneral *state = &bv_mini(position)->generals[general];
    const BvXY from = bv_pose_xy(state->pose);
    const int side = bv_mini_commander(position, general)->side;
    if (!bv_mini_on_ground(bv_mini_ground(position), &(BvRect){to, {0, 1}, 1, 1}))
        return bv_mini_judge_hindrance(position, (BvMiniHindrance){BV_MINI_OFF_TABLE, BV_NONE},
                                       why);
    if (bv_mini_step(position) == BV_MINI_AT_DEPLOY) {
        const BvRect zone = bv_mini_deployment_zone(position, side);
        return bv_rect_distance(&zone, to) > SLACK
                   ? BV_REFUSE(why, NULL, _("Set up within %d″ of your own edge."),
                               bv_mini_rules(position->rules)->deployment / BV_INCH)
                   : BV_ALLOWED;
    }
    if (state->attached != BV_NONE)
        return BV_REFUSE(why, "M2.5",
                         _("He is attached to unit %d, and can leave it only in the generalship "
                           "phase."),
                         bv_mini_number(position, state->attached));
    if (state->left == 0)
        return BV_REFUSE(why, "M2.2", _("He has no move left."));
    if (judge_length((int)(bv_xy_distance(from, to) + 0.25), state->left, why))
        return BV_REFUSED;
    if (bv_mini_fords(position, from, to))
        return BV_REFUSE(why, "V6", _("Rivers cannot be forded. Ride over a bridge."));
    BV_MINI_EACH_OF (enemy, position, bv_enemy(side)) {
        const BvRect rect = bv_mini_footprint(position, enemy);
        BvXY ends[2] = {from, to};
        /* One who has been overrun can still ride clear. */
        if (bv_rect_distance(&rect, to) == 0 ||
            (bv_rect_distance(&rect, from) > 0 && bv_rect_clip(&rect, &ends[0], &ends[1])))
            return bv_mini_judge_hindrance(position, (BvMiniHindrance){BV_MINI_ENEMY, enemy}, why);
    }
    return BV_ALLOWED;
}

static gboolean general_can_go(const BvPosition *position, int general, BvPose to)
{
    return bv_mini_judge_general_move(position, general, bv_pose_xy(to), NULL) == BV_ALLOWED;
}

BvXY bv_mini_general_towards(const BvPosition *position, int general, BvXY wanted)
{
    const BvMiniGeneral *state = &bv_mini(position)->generals[general];
    const BvPose to = bv_pose_at(wanted, state->pose.facing);
    const double most = bv_mini_step(position) == BV_MINI_AT_DEPLOY
                            ? 1
                            : share_within(state->pose, to, state->left);
    return bv_pose_xy(farthest(position, general, state->pose, to, most, general_can_go));
}
