/* Range, arc and sight (M1.5, M1.6, M2.3, V6). */
#include "games/miniatures/targets.h"

#include "games/miniatures/steps.h"

#define SIGHTED_POINTS 10

const BvWeaponNumbers *bv_mini_ranges(const BvPosition *position, int unit)
{
    const BvWeaponNumbers *weapons = bv_mini_house(position)->weapons;
    if (bv_mini_fire_dice(position, unit) == 0)
        return NULL;
    if (bv_mini_arm(position, unit) == BV_ARM_ARTILLERY)
        return &weapons[BV_WEAPON_GUNS];
    return &weapons[bv_mini_has(position, unit, BV_MINI_RIFLED) ? BV_WEAPON_RIFLES
                                                                : BV_WEAPON_MUSKETS];
}

int bv_mini_facts_given(const BvAction *action, int first)
{
    int facts = 0;
    for (int i = first; i < action->n_args; i++)
        facts |= 1 << action->args[i];
    return facts & ~BV_MINI_FACT(SHORT);
}

int bv_mini_facts_reversed(int facts)
{
    return (facts & BV_MINI_FACT(UPHILL) ? BV_MINI_FACT(DOWNHILL) : 0) |
           (facts & BV_MINI_FACT(DOWNHILL) ? BV_MINI_FACT(UPHILL) : 0);
}

int bv_mini_target_facts(const BvPosition *position, BvXY from, int target, BvAspect face)
{
    const BvMiniGround *ground = bv_mini_ground(position);
    const BvHouse *house = bv_mini_house(position);
    const BvXY there = bv_mini_centre(position, target);
    const int rise = bv_mini_height(ground, there) - bv_mini_height(ground, from);
    int facts = 0;
    if (bv_mini_in_village(ground, house, there))
        facts |= BV_MINI_FACT(COVER) | BV_MINI_FACT(OBSTACLE);
    if (bv_mini_at_bridge(ground, house, there))
        facts |= BV_MINI_FACT(OBSTACLE);
    if (bv_mini_patch_at(ground, there) == BV_PATCH_WOOD)
        facts |= BV_MINI_FACT(COVER);
    if (rise != 0)
        facts |= rise > 0 ? BV_MINI_FACT(UPHILL) : BV_MINI_FACT(DOWNHILL);
    if (face != BV_ASPECT_FRONT)
        facts |= face == BV_ASPECT_REAR ? BV_MINI_FACT(REAR) : BV_MINI_FACT(FLANK);
    return facts;
}

/* Skirmishers hide nothing, and guns fire over troops on lower ground than their own. */
static int unit_hiding(const BvPosition *position, int unit, int target, BvXY from, BvXY to)
{
    const BvMiniGround *ground = bv_mini_ground(position);
    BV_MINI_EACH (other, position) {
        if (other == unit || other == target ||
            bv_mini_formation(position, other) == BV_MINI_SKIRMISH)
            continue;
        const BvRect rect = bv_rect_grown(bv_mini_footprint(position, other), -2);
        BvXY ends[2] = {from, to};
        if (bv_rect_clip(&rect, &ends[0], &ends[1]) &&
            !(bv_mini_arm(position, unit) == BV_ARM_ARTILLERY &&
              bv_mini_height(ground, bv_mini_centre(position, unit)) >
                  bv_mini_height(ground, rect.centre)))
            return other;
    }
    return BV_NONE;
}

/* Corners, the middles of faces, and the points nearest the ends of the looker's front. */
static void list_points(const BvRect *seen, const BvXY front[2], BvXY points[SIGHTED_POINTS])
{
    bv_rect_corners(seen, points);
    for (int i = 0; i < 4; i++)
        points[4 + i] = bv_xy_step(points[i], bv_xy_sub(points[(i + 1) % 4], points[i]), 0.5);
    points[8] = bv_rect_nearest(seen, front[0]);
    points[9] = bv_rect_nearest(seen, front[1]);
}

BvVerdict bv_mini_sight(const BvPosition *position, int unit, const BvRect *front, int arc,
                        int target, int reach, BvMiniAim *aim, GString *why)
{
    const BvRect seen = bv_mini_footprint(position, target);
    const int number = bv_mini_number(position, target);
    BvXY edge[4];
    BvXY points[SIGHTED_POINTS];
    bv_rect_corners(front, edge);
    list_points(&seen, edge, points);

    /* Range is from the nearest point, but sight is from the middle: a unit that merely peeps past
     * a friend sees nothing. */
    const BvXY eye = bv_rect_point(front, 0, arc > 0 ? front->half_depth : 0);
    enum { NO_ARC, TOO_FAR, HIDDEN, SEEN } best = NO_ARC;
    int hider = BV_NONE;
    for (const BvXY *to = points; to < points + SIGHTED_POINTS; to++) {
        if (arc > 0 && !bv_rect_faces(front, *to, arc))
            continue;
        const BvXY from =
            arc > 0 ? bv_segment_nearest(edge[0], edge[1], *to) : bv_rect_nearest(front, *to);
        const int range = (int)(bv_xy_distance(from, *to) + 0.25);
        best = MAX(best, range <= reach ? HIDDEN : TOO_FAR);
        if (range > reach || (best == SEEN && range >= aim->range) ||
            bv_mini_ground_hides(bv_mini_ground(position), bv_mini_house(position), front, eye,
                                 &seen, *to))
            continue;
        const int other = unit_hiding(position, unit, target, eye, *to);
        if (other == BV_NONE) {
            *aim = (BvMiniAim){.range = range, .from = from, .to = *to};
            best = SEEN;
        }
        hider = other != BV_NONE ? other : hider;
    }
    if (best == SEEN)
        return BV_ALLOWED;
    if (best == NO_ARC)
        return BV_REFUSE(why, "M1.6", _("Unit %d is not within %d° of straight ahead."), number,
                         arc);
    if (best == TOO_FAR)
        return BV_REFUSE(why, "M1.5", _("Unit %d is too far off."), number);
    if (hider != BV_NONE)
        return BV_REFUSE(why, "M2.3", _("Unit %d is hidden by unit %d."), number,
                         bv_mini_number(position, hider));
    return BV_REFUSE(why, "V6", _("Unit %d is hidden by a crest, a village or a wood."), number);
}

BvVerdict bv_mini_aim(const BvPosition *position, int unit, int target, BvMiniAim *aim,
                      GString *why)
{
    const BvWeaponNumbers *ranges = bv_mini_ranges(position, unit);
    const BvRect rect = bv_mini_footprint(position, unit);
    const BvRect seen = bv_mini_footprint(position, target);
    if (ranges == NULL)
        return BV_REFUSE(why, "M1.2", _("Unit %d has no fire dice."),
                         bv_mini_number(position, unit));
    if (!bv_xy_within(rect.centre, seen.centre,
                      ranges->long_range + bv_rect_radius(&rect) + bv_rect_radius(&seen)))
        return BV_REFUSE(why, "M1.5", _("Unit %d is too far off."),
                         bv_mini_number(position, target));

    const BvAspect face = bv_mini_formation(position, unit) == BV_MINI_SQUARE
                              ? bv_rect_aspect(&rect, bv_rect_nearest(&seen, rect.centre))
                              : BV_ASPECT_FRONT;
    const BvRect front = bv_rect_turned(rect, face);
    if (bv_mini_sight(position, unit, &front, bv_mini_house(position)->arc, target,
                      ranges->long_range, aim, why))
        return BV_REFUSED;
    aim->face = face;
    aim->facts =
        bv_mini_target_facts(position, rect.centre, target, bv_rect_aspect(&seen, rect.centre)) |
        (aim->range > ranges->short_range ? BV_MINI_FACT(LONG) : 0);
    return BV_ALLOWED;
}

BvVerdict bv_mini_judge_firer(const BvPosition *position, int unit, GString *why)
{
    const int number = bv_mini_number(position, unit);
    const int fired = bv_mini_unit(position, unit)->fired;
    if (bv_mini_fire_dice(position, unit) == 0)
        return BV_REFUSE(why, "M1.2", _("Unit %d has no fire dice."), number);
    if (bv_mini_formation(position, unit) == BV_MINI_SQUARE ? fired == BV_MINI_ALL_FACES
                                                            : fired != 0)
        return BV_MINI_FORBID(position, why, "M2.3", _("Unit %d has already fired this turn."),
                              number);
    if (bv_mini_is_engaged(position, unit))
        return BV_MINI_FORBID(position, why, "M2.3", _("Unit %d is in close combat."), number);
    return BV_ALLOWED;
}

BvVerdict bv_mini_judge_shot(const BvPosition *position, int unit, int target, GString *why)
{
    if (bv_mini_side(position, unit) == bv_mini_side(position, target))
        return BV_REFUSE(why, NULL, _("Unit %d is a friend."), bv_mini_number(position, target));
    const BvVerdict verdict = bv_mini_judge_firer(position, unit, why);
    if (verdict != BV_ALLOWED)
        return verdict;
    BvMiniAim aim = {0};
    if (!bv_mini_on_table(position) && bv_mini_aim(position, unit, target, &aim, why))
        return BV_REFUSED;
    if (bv_mini_is_engaged(position, target))
        return BV_MINI_FORBID(position, why, "M2.3",
                              _("Unit %d is in close combat, and cannot be shot at."),
                              bv_mini_number(position, target));
    if (!bv_mini_on_table(position) && (bv_mini_unit(position, unit)->fired & 1 << aim.face) != 0)
        return BV_REFUSE(why, "M1.2", _("That face of the square has already fired."));
    return BV_ALLOWED;
}
