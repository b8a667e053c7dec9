/* Where a unit can stand, and what it meets on its way (M1.4, M1.6, V6). */
#include "games/miniatures/movement.h"
#include "games/miniatures/steps.h"

#define BRUSH (BV_INCH / 5.0) /* a moving unit's files close up this much to pass a neighbour */
#define PACE (BV_INCH / 2)    /* between the places tried along a way */

static const BvMiniHindrance clear = {BV_MINI_CLEAR, BV_NONE};

BvRect bv_mini_room(const BvPosition *position, int unit, const BvMiniStance *stance)
{
    const BvRect column = bv_mini_footprint_in(position, unit, stance);
    BvRect line =
        bv_mini_footprint_in(position, unit, &(BvMiniStance){stance->pose, 0, BV_MINI_LINE});
    line.centre = bv_rect_point(&column, 0, column.half_depth - line.half_depth);
    return line;
}

static BvMiniHindrance test_ground(const BvPosition *position, const BvRect *rect)
{
    if (!bv_mini_on_ground(bv_mini_ground(position), rect))
        return (BvMiniHindrance){BV_MINI_OFF_TABLE, BV_NONE};
    if (bv_mini_in_river(bv_mini_ground(position), bv_mini_house(position), rect))
        return (BvMiniHindrance){BV_MINI_RIVER, BV_NONE};
    return clear;
}

static BvMiniHindrance met(const BvPosition *position, int unit, int other)
{
    const gboolean friendly = bv_mini_side(position, other) == bv_mini_side(position, unit);
    return (BvMiniHindrance){friendly ? BV_MINI_FRIEND : BV_MINI_ENEMY, other};
}

static gboolean lacks_room(const BvPosition *position, int unit, const BvMiniStance *stance,
                           const BvRect *rect, int friend, const BvRect *other)
{
    const BvMiniStance *beside = &bv_mini_unit(position, friend)->stance;
    const gboolean mine = stance->formation == BV_MINI_ATTACK_COLUMN;
    const gboolean theirs = beside->formation == BV_MINI_ATTACK_COLUMN;
    if (!mine && !theirs)
        return FALSE;
    const BvRect my_room = mine ? bv_mini_room(position, unit, stance) : *rect;
    const BvRect their_room = theirs ? bv_mini_room(position, friend, beside) : *other;
    return bv_rects_overlap(&my_room, &their_room) || bv_rects_overlap(&my_room, other) ||
           bv_rects_overlap(rect, &their_room);
}

BvMiniHindrance bv_mini_test_place(const BvPosition *position, int unit, const BvMiniStance *stance,
                                   BvSet ignored)
{
    const BvRect rect = bv_mini_footprint_in(position, unit, stance);
    BvMiniHindrance found = test_ground(position, &rect);
    if (found.bar != BV_MINI_CLEAR)
        return found;
    BV_MINI_EACH (other, position) {
        if (other == unit || bv_mini_among(ignored, other))
            continue;
        const BvRect there = bv_mini_footprint(position, other);
        if (bv_rects_overlap(&rect, &there))
            return met(position, unit, other);
        if (found.bar == BV_MINI_CLEAR && met(position, unit, other).bar == BV_MINI_FRIEND &&
            lacks_room(position, unit, stance, &rect, other, &there))
            found = (BvMiniHindrance){BV_MINI_NO_ROOM, other};
    }
    return found;
}

static gboolean is_open(const BvPosition *position, int unit)
{
    return bv_mini_formation(position, unit) == BV_MINI_SKIRMISH ||
           bv_mini_arm(position, unit) == BV_ARM_ARTILLERY;
}

static gboolean lets_through(const BvPosition *position, int unit, const BvRect *rect, int other,
                             const BvRect *there)
{
    return (bv_mini_side(position, other) == bv_mini_side(position, unit) &&
            (is_open(position, unit) || is_open(position, other))) ||
           bv_rects_overlap(rect, there);
}

BvSet bv_mini_passable(const BvPosition *position, int unit)
{
    const BvRect rect = bv_mini_footprint(position, unit);
    BvSet units = 0;
    BV_MINI_EACH (other, position) {
        const BvRect there = bv_mini_footprint(position, other);
        units |= lets_through(position, unit, &rect, other, &there) ? bv_mini_bit(other) : 0;
    }
    return units;
}

gboolean bv_mini_fords(const BvPosition *position, BvXY from, BvXY to)
{
    const double length = bv_xy_distance(from, to);
    if (length == 0)
        return FALSE;
    const BvXY between = bv_xy_sub(to, from);
    const BvRect way = {
        bv_xy_step(from, between, 0.5), {between.x / length, between.y / length}, 1, length / 2};
    return bv_mini_in_river(bv_mini_ground(position), bv_mini_house(position), &way);
}

typedef struct {
    int count;
    int units[BV_MINI_MAX_UNITS];
    BvRect rects[BV_MINI_MAX_UNITS];
} Bystanders;

static void gather(const BvPosition *position, int unit, const BvRect *start, BvXY end,
                   BvSet ignored, Bystanders *near)
{
    const double radius = bv_rect_radius(start);
    const BvRect now = bv_mini_footprint(position, unit);
    near->count = 0;
    BV_MINI_EACH (other, position) {
        const BvRect there = bv_mini_footprint(position, other);
        if (other == unit || bv_mini_among(ignored, other) ||
            !bv_xy_within(bv_segment_nearest(start->centre, end, there.centre), there.centre,
                          radius + there.half_width + there.half_depth) ||
            lets_through(position, unit, &now, other, &there))
            continue;
        near->units[near->count] = other;
        near->rects[near->count++] = there;
    }
}

BvMiniHindrance bv_mini_test_path(const BvPosition *position, int unit, const BvMiniStance *from,
                                  BvPose to, BvSet ignored)
{
    const BvRect start = bv_mini_footprint_in(position, unit, from);
    if (bv_mini_fords(position, start.centre, bv_pose_xy(to)))
        return (BvMiniHindrance){BV_MINI_RIVER, BV_NONE};
    Bystanders near;
    gather(position, unit, &start, bv_pose_xy(to), ignored, &near);
    const double swing = ABS(bv_facing_change(from->pose.facing, to.facing)) * G_PI / 180;
    const double length =
        bv_xy_distance(start.centre, bv_pose_xy(to)) + swing * bv_rect_radius(&start);
    const int paces = (int)length / PACE + 1;
    for (int pace = 1; pace < paces; pace++) {
        const BvPose pose = bv_pose_between(from->pose, to, (double)pace / paces);
        const BvRect whole =
            bv_rect_grown(bv_rect_at(pose, 2 * start.half_width, 2 * start.half_depth), -1);
        const BvRect rect = bv_rect_grown(whole, -BRUSH);
        /* Skirmishers file over a bridge. */
        if (from->formation != BV_MINI_SKIRMISH &&
            bv_mini_in_river(bv_mini_ground(position), bv_mini_house(position), &whole))
            return (BvMiniHindrance){BV_MINI_RIVER, BV_NONE};
        for (int i = 0; i < near.count; i++)
            if (bv_rects_overlap(&rect, &near.rects[i]))
                return met(position, unit, near.units[i]);
    }
    return clear;
}

BvVerdict bv_mini_judge_hindrance(const BvPosition *position, BvMiniHindrance hindrance,
                                  GString *why)
{
    const int number = hindrance.unit != BV_NONE ? bv_mini_number(position, hindrance.unit) : 0;
    switch (hindrance.bar) {
    case BV_MINI_OFF_TABLE:
        return BV_REFUSE(why, NULL, _("That is off the table."));
    case BV_MINI_RIVER:
        return BV_REFUSE(why, "V6",
                         _("Rivers cannot be forded. Cross at a bridge, on a narrow front."));
    case BV_MINI_FRIEND:
        return BV_REFUSE(why, "M1.6", _("Unit %d is in the way."), number);
    case BV_MINI_ENEMY:
        return BV_REFUSE(why, "M2.2", _("Enemy unit %d is in the way."), number);
    case BV_MINI_NO_ROOM:
        return BV_REFUSE(why, "M1.4",
                         _("An attack column must keep room on both sides to deploy into line, and "
                           "unit %d would be too close."),
                         number);
    default:
        return BV_ALLOWED;
    }
}

gboolean bv_mini_find_place(const BvPosition *position, int unit, BvMiniStance *stance, int reach,
                            BvSet ignored)
{
    BvMiniStance trial = *stance;
    for (int distance = 0; distance <= reach; distance += PACE) {
        const int ways = distance == 0 ? 1 : 12;
        for (int way = 0; way < ways; way++) {
            /* From straight back, round either side. */
            const int swing = (way + 1) / 2 * (way % 2 == 0 ? 30 : -30);
            trial.pose = bv_pose_step(stance->pose, stance->pose.facing + 180 + swing, distance);
            if (bv_mini_test_place(position, unit, &trial, ignored).bar == BV_MINI_CLEAR) {
                *stance = trial;
                return TRUE;
            }
        }
    }
    return FALSE;
}

BvRect bv_mini_deployment_zone(const BvPosition *position, int side)
{
    const BvMiniGround *ground = bv_mini_ground(position);
    const double half = bv_mini_rules(position->rules)->deployment / 2.0;
    return (BvRect){{ground->width / 2.0, side == 0 ? half : ground->depth - half},
                    bv_facing_way(180 * side),
                    ground->width / 2.0,
                    half};
}
