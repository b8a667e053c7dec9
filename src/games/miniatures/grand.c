#include "games/miniatures/grand.h"

#include "games/miniatures/steps.h"

#define ASKEW 5       /* degrees by which lines may differ, and still face alike */
#define LEVEL BV_INCH /* by which a leading unit may lag */
#define PACE (BV_INCH / 4)
#define LEEWAY (3 * BV_INCH) /* round its place, for a unit that is set down */

static int general_of(const BvPosition *position, int unit)
{
    return bv_mini_entry(position, unit)->general;
}

static BvXY general_xy(const BvPosition *position, int general)
{
    return bv_pose_xy(bv_mini(position)->generals[general].pose);
}

static int dressing_of(const BvPosition *position)
{
    return bv_mini(position)->grand.dressing;
}

/* Infantry and cavalry, as against guns and skirmishers. */
static gboolean is_main(const BvPosition *position, int unit)
{
    return bv_mini_arm(position, unit) != BV_ARM_ARTILLERY &&
           bv_mini_formation(position, unit) != BV_MINI_SKIRMISH;
}

gboolean bv_mini_grand_is_line(const BvPosition *position, int unit)
{
    return is_main(position, unit) && bv_mini_formation(position, unit) == BV_MINI_LINE;
}

static gboolean face_alike(const BvPosition *position, int unit, int other)
{
    return ABS(bv_facing_change(bv_mini_pose(position, unit).facing,
                                bv_mini_pose(position, other).facing)) <= ASKEW;
}

gboolean bv_mini_grand_is_dressed(const BvPosition *position, int unit)
{
    return face_alike(position, unit, dressing_of(position));
}

int bv_mini_grand_pace(const BvPosition *position, int general)
{
    int pace = BV_LONGEST;
    BV_MINI_EACH_UNDER (unit, position, general) {
        const int rate =
            bv_mini_rate(position, unit, bv_mini_on_the_move(position, unit).formation);
        pace = MIN(pace, rate);
    }
    return pace;
}

/* V5.1 */
static gboolean is_attached(const BvPosition *position, int unit, const BvRect *rect)
{
    const int reach = bv_mini_house(position)->attached;
    if (bv_rect_distance(rect, general_xy(position, general_of(position, unit))) <= reach)
        return TRUE;
    BV_MINI_EACH_UNDER (other, position, general_of(position, unit)) {
        const BvRect there = bv_mini_footprint(position, other);
        if (!is_main(position, unit) && is_main(position, other) &&
            bv_rects_gap(rect, &there) <= reach)
            return TRUE;
    }
    return FALSE;
}

/* V5.5: a friend stands between if it is nearer to each of them than they are to each other. */
static gboolean must_halt(const BvPosition *position, int unit, const BvRect *rect)
{
    const int side = bv_mini_side(position, unit);
    const BvRect round = bv_rect_grown(*rect, BV_MINI_HALT + 2);
    BV_MINI_EACH_OF (enemy, position, bv_enemy(side)) {
        const BvRect there = bv_mini_footprint(position, enemy);
        if (!bv_mini_is_formed(position, enemy) || !bv_rects_overlap(&round, &there))
            continue;
        const double gap = bv_rects_gap(rect, &there);
        gboolean covered = gap > BV_MINI_HALT;
        BV_MINI_EACH_OF (friend, position, side) {
            if (covered || general_of(position, friend) == general_of(position, unit) ||
                !bv_mini_is_formed(position, friend))
                continue;
            const BvRect between = bv_mini_footprint(position, friend);
            covered = bv_rects_gap(&between, &there) < gap && bv_rects_gap(&between, rect) < gap;
        }
        if (!covered)
            return TRUE;
    }
    return FALSE;
}

gboolean bv_mini_grand_is_halted(const BvPosition *position, int general)
{
    BV_MINI_EACH_UNDER (unit, position, general) {
        const BvRect rect = bv_mini_footprint(position, unit);
        if (must_halt(position, unit, &rect))
            return TRUE;
    }
    return FALSE;
}

BvVerdict bv_mini_judge_halt(const BvPosition *position, int general, GString *why)
{
    if (!bv_mini_grand_is_halted(position, general))
        return BV_ALLOWED;
    return BV_REFUSE(why, "V5.5", _("A formation halts within 8″ of formed enemy."));
}

/* How far its front stands along that way. */
static double lead_of(const BvPosition *position, int unit, BvXY way)
{
    const BvRect rect = bv_mini_footprint(position, unit);
    return bv_xy_dot(rect.centre, way) + fabs(bv_xy_dot(rect.ahead, way)) * rect.half_depth +
           fabs(bv_xy_dot(bv_xy_right(rect.ahead), way)) * rect.half_width;
}

BvVerdict bv_mini_judge_dressing(const BvPosition *position, int dressing, GString *why)
{
    const BvXY way = bv_facing_way(bv_mini_pose(position, dressing).facing);
    BV_MINI_EACH_UNDER (unit, position, general_of(position, dressing))
        if (is_main(position, unit) &&
            lead_of(position, unit, way) > lead_of(position, dressing, way) + LEVEL)
            return BV_REFUSE(why, "V5.1",
                             _("The dressing unit must be a leading one, and unit %d is ahead."),
                             bv_mini_number(position, unit));
    return BV_ALLOWED;
}

/* V5.2 */
static BvVerdict judge_order_of_march(const BvPosition *position, int dressing, GString *why)
{
    const BvXY way = bv_facing_way(bv_mini_pose(position, dressing).facing);
    double first_line = -G_MAXDOUBLE;
    BV_MINI_EACH_UNDER (unit, position, general_of(position, dressing)) {
        if (!bv_mini_grand_is_line(position, unit))
            continue;
        if (!face_alike(position, unit, dressing))
            return BV_REFUSE(why, "V5.2", _("Unit %d is in line, and must face as unit %d does."),
                             bv_mini_number(position, unit), bv_mini_number(position, dressing));
        const double rear =
            lead_of(position, unit, way) - 2 * bv_mini_footprint(position, unit).half_depth;
        first_line = MAX(first_line, rear);
    }
    BV_MINI_EACH_UNDER (unit, position, general_of(position, dressing))
        if (first_line > -G_MAXDOUBLE && bv_mini_is_column(position, unit) &&
            lead_of(position, unit, way) > first_line + 2)
            return BV_REFUSE(why, "V5.2", _("Unit %d is in column, and must be behind the lines."),
                             bv_mini_number(position, unit));
    return BV_ALLOWED;
}

static BvVerdict judge_member(const BvPosition *position, int unit, GString *why)
{
    const BvMiniUnit *state = bv_mini_unit(position, unit);
    const int number = bv_mini_number(position, unit);
    if (bv_mini_is_engaged(position, unit))
        return BV_MINI_FORBID(position, why, "M2.4", _("Unit %d is in close combat."), number);
    if (state->spent > 0)
        return BV_MINI_FORBID(position, why, "V5",
                              _("A grand tactical move is in place of all others, and unit %d has "
                                "moved."),
                              number);
    if (state->stance.formation == BV_MINI_SQUARE)
        return BV_MINI_FORBID(position, why, "V5.2", _("Unit %d is in square."), number);
    const BvRect rect = bv_mini_footprint(position, unit);
    if (bv_mini_on_table(position) ? is_main(position, unit) && bv_mini_is_stray(position, unit)
                                   : !is_attached(position, unit, &rect))
        return BV_MINI_FORBID(position, why, "V5.1", _("Unit %d is too far from its general."),
                              number);
    return BV_ALLOWED;
}

BvVerdict bv_mini_judge_grand(const BvPosition *position, int dressing, GString *why)
{
    const int general = general_of(position, dressing);
    const int side = bv_mini_side(position, dressing);
    if (bv_mini(position)->generals[general].where != BV_MINI_PRESENT)
        return BV_REFUSE(why, "V5.1", _("A grand tactical move needs a general."));
    if (!bv_mini_rules(position->rules)->armies[side].grand_tactical)
        return BV_MINI_FORBID(position, why, "V5", _("%s cannot make grand tactical moves here."),
                              bv_side_name(position->rules, side));
    if (side != bv_mini(position)->mover)
        return BV_MINI_FORBID(position, why, "M2.2", _("It is the other side’s movement."));
    if (bv_mini(position)->generals[general].led)
        return BV_MINI_FORBID(position, why, "V5",
                              _("The formation has made its grand tactical move."));
    if (bv_mini(position)->generals[general].command == BV_MINI_OUT_OF_COMMAND)
        return BV_MINI_FORBID(position, why, "V5.1", _("The formation is out of command."));
    BV_MINI_EACH_UNDER (unit, position, general) {
        const BvVerdict verdict = judge_member(position, unit, why);
        if (verdict != BV_ALLOWED)
            return verdict;
    }
    if (bv_mini_on_table(position))
        return BV_ALLOWED;
    if (bv_mini_judge_dressing(position, dressing, why) ||
        judge_order_of_march(position, dressing, why))
        return BV_REFUSED;
    return bv_mini_judge_halt(position, general, why);
}

BvMiniStance bv_mini_grand_advanced(const BvPosition *position, int unit, int length)
{
    const int facing = bv_mini_pose(position, dressing_of(position)).facing;
    BvMiniStance stance = bv_mini_on_the_move(position, unit);
    stance.pose = bv_pose_step(stance.pose, facing, length);
    stance.pose.facing = (gint16)facing;
    return stance;
}

/* Those that straighten must not swing into each other. */
static BvVerdict judge_straightening(const BvPosition *position, int general, GString *why)
{
    BV_MINI_EACH_UNDER (unit, position, general) {
        const BvMiniStance stance = bv_mini_grand_advanced(position, unit, 0);
        const BvRect rect = bv_mini_footprint_in(position, unit, &stance);
        BV_MINI_EACH_UNDER (other, position, general) {
            const BvMiniStance beside = bv_mini_grand_advanced(position, other, 0);
            const BvRect there = bv_mini_footprint_in(position, other, &beside);
            if (other > unit && bv_rects_overlap(&rect, &there))
                return BV_REFUSE(why, "V5.2", _("Units %d and %d have no room to straighten."),
                                 bv_mini_number(position, unit), bv_mini_number(position, other));
        }
    }
    return BV_ALLOWED;
}

/* With `passing`, units may be in the midst of the friends that they can pass through. */
static BvVerdict judge_advanced(const BvPosition *position, int length, gboolean passing,
                                GString *why)
{
    const int general = general_of(position, dressing_of(position));
    const BvSet body = bv_mini_units_under(position, general);
    const int pace = bv_mini_grand_pace(position, general);
    BV_MINI_EACH_UNDER (unit, position, general) {
        const BvMiniStance stance = bv_mini_grand_advanced(position, unit, length);
        const BvSet ignored = body | (passing ? bv_mini_passable(position, unit) : 0);
        if (2 * length > pace &&
            bv_mini_is_difficult(position, unit, bv_mini_centre(position, unit),
                                 bv_pose_xy(stance.pose)))
            return BV_REFUSE(why, "M1.5", _("Difficult ground halves the move."));
        if (bv_mini_judge_hindrance(position, bv_mini_test_place(position, unit, &stance, ignored),
                                    why) ||
            bv_mini_judge_approach(position, unit, &stance, why))
            return BV_REFUSED;
    }
    return BV_ALLOWED;
}

static gboolean halts_after(const BvPosition *position, int length)
{
    BV_MINI_EACH_UNDER (unit, position, general_of(position, dressing_of(position))) {
        const BvMiniStance stance = bv_mini_grand_advanced(position, unit, length);
        const BvRect rect = bv_mini_footprint_in(position, unit, &stance);
        if (must_halt(position, unit, &rect))
            return TRUE;
    }
    return FALSE;
}

/* How far it gets towards `wanted`, and why no farther. */
static int reach_towards(const BvPosition *position, int wanted, GString *why)
{
    const int dressing = dressing_of(position);
    const int general = general_of(position, dressing);
    if (bv_mini_judge_halt(position, general, why) ||
        judge_order_of_march(position, dressing, why) ||
        judge_straightening(position, general, why))
        return 0;
    const int most = MIN(wanted, bv_mini_grand_pace(position, general));
    int reach = 0;
    for (int length = 0; length < most;) {
        length = MIN(length + PACE, most);
        if (judge_advanced(position, length, TRUE, why))
            return reach;
        if (judge_advanced(position, length, FALSE, why) == BV_ALLOWED)
            reach = length;
        if (reach < wanted && halts_after(position, length)) {
            (void)BV_REFUSE(why, "V5.5", _("A formation halts within 8″ of formed enemy."));
            return reach;
        }
    }
    if (reach == most && most < wanted)
        (void)BV_REFUSE(why, "V5.2", _("The slowest unit sets the pace."));
    return reach;
}

int bv_mini_grand_reach(const BvPosition *position, GString *why)
{
    const int reach = reach_towards(position, BV_LONGEST, why);
    if (reach > 0 && why != NULL)
        g_string_truncate(why, 0);
    return reach;
}

BvVerdict bv_mini_judge_advance(const BvPosition *position, int length, GString *why)
{
    if (length == 0)
        return BV_REFUSE(why, NULL, _("Say how many inches to advance."));
    if (reach_towards(position, length, why) < length)
        return BV_REFUSED;
    if (why != NULL)
        g_string_truncate(why, 0);
    return BV_ALLOWED;
}

/* Its place beside the dressing unit, had it turned with it. */
static BvPose swung_round(const BvPosition *position, int unit)
{
    const BvPose dressing = bv_mini_pose(position, dressing_of(position));
    const BvPose pose = bv_mini_pose(position, unit);
    return bv_pose_swing(pose, bv_pose_xy(dressing),
                         bv_facing_change(pose.facing, dressing.facing));
}

/* Lifting a unit is a way to turn it, and must not carry it forward or over the enemy. */
static BvVerdict judge_lift(const BvPosition *position, int unit, BvXY to, GString *why)
{
    const BvXY from = bv_mini_centre(position, unit);
    if (unit != dressing_of(position) && !bv_xy_within(from, to, LEEWAY + 2) &&
        !bv_xy_within(bv_pose_xy(swung_round(position, unit)), to, LEEWAY + 2))
        return BV_REFUSE(
            why, "V5.4",
            _("A unit is set down within 3″ of where it stands, or of its place beside "
              "the dressing unit."));
    if (bv_mini_fords(position, from, to))
        return bv_mini_judge_hindrance(position, (BvMiniHindrance){BV_MINI_RIVER, BV_NONE}, why);
    BV_MINI_EACH_OF (enemy, position, bv_enemy(bv_mini_side(position, unit))) {
        const BvRect rect = bv_mini_footprint(position, enemy);
        BvXY ends[2] = {from, to};
        if (bv_rect_clip(&rect, &ends[0], &ends[1]))
            return bv_mini_judge_hindrance(position, (BvMiniHindrance){BV_MINI_ENEMY, enemy}, why);
    }
    return BV_ALLOWED;
}

BvVerdict bv_mini_judge_set_down(const BvPosition *position, int unit, BvPose pose, BvSet ignored,
                                 GString *why)
{
    BvMiniStance stance = bv_mini_on_the_move(position, unit);
    stance.pose = pose;
    const BvRect rect = bv_mini_footprint_in(position, unit, &stance);
    if (bv_mini_judge_hindrance(position, bv_mini_test_place(position, unit, &stance, ignored),
                                why))
        return BV_REFUSED;
    if (!is_attached(position, unit, &rect))
        return BV_REFUSE(why, "V5.4", _("A unit is set down attached to its general."));
    if (judge_lift(position, unit, rect.centre, why))
        return BV_REFUSED;
    if (unit != dressing_of(position) && must_halt(position, unit, &rect))
        return BV_REFUSE(why, "V5.5", _("A formation halts within 8″ of formed enemy."));
    return bv_mini_judge_approach(position, unit, &stance, why);
}

gboolean bv_mini_grand_place(const BvPosition *position, int unit, BvSet ignored, BvPose *pose)
{
    const BvPose dressing = bv_mini_pose(position, dressing_of(position));
    BvMiniStance stance = bv_mini_on_the_move(position, unit);
    const BvPose here = {stance.pose.x, stance.pose.y, dressing.facing};
    const BvPose beside = swung_round(position, unit);
    for (int i = 0; i < 2; i++) {
        stance.pose = i == 0 ? beside : here;
        if (bv_mini_find_place(position, unit, &stance, LEEWAY, ignored) &&
            bv_mini_judge_set_down(position, unit, stance.pose, ignored, NULL) == BV_ALLOWED) {
            *pose = stance.pose;
            return TRUE;
        }
    }
    return FALSE;
}
