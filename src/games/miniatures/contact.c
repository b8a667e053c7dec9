/* Whether a charge can reach its target, and where it ends (M1.4, M2.2, V3). */
#include "games/miniatures/movement.h"
#include "games/miniatures/steps.h"
#include "games/miniatures/targets.h"

#define LEAST_HOLD (BV_INCH / 2.0) /* of a face, for a unit to engage it */

gboolean bv_mini_face_is_taken(const BvPosition *position, int target, BvAspect face, int unit)
{
    if (face == BV_ASPECT_FRONT && bv_mini_unit(position, target)->role == BV_MINI_ENGAGED)
        return TRUE;
    BvSet others = bv_mini_against(position, target, BV_MINI_ENGAGED) |
                   bv_mini_against(position, target, BV_MINI_DECLARED);
    for (others &= ~bv_mini_bit(unit); others != 0; others &= others - 1)
        if (bv_mini_unit(position, bv_mini_first(others))->aspect == (gint8)face)
            return TRUE;
    return FALSE;
}

BvVerdict bv_mini_judge_face(const BvPosition *position, int target, BvAspect face, int unit,
                             GString *why)
{
    if (!bv_mini_face_is_taken(position, target, face, unit))
        return BV_ALLOWED;
    return BV_MINI_FORBID(
        position, why, "M1.4", _("Another unit already engages the %s of unit %d."),
        bv_words_label(&bv_aspect_words, NULL, face), bv_mini_number(position, target));
}

BvAspect bv_mini_face_named(const BvPosition *position, int target, int facts, int unit)
{
    if (facts & BV_MINI_FACT(REAR))
        return BV_ASPECT_REAR;
    if (facts & BV_MINI_FACT(FLANK))
        return bv_mini_face_is_taken(position, target, BV_ASPECT_RIGHT, unit) ? BV_ASPECT_LEFT
                                                                              : BV_ASPECT_RIGHT;
    return BV_ASPECT_FRONT;
}

/* Tries places along the face, outwards from the nearest in which the narrower unit lies wholly
 * against the wider. With `from`, the way there must be clear too. If there is no place, it gives
 * the first one's hindrance. */
static BvMiniHindrance find_seat(const BvPosition *position, int unit, int target, BvAspect face,
                                 const BvMiniStance *from, BvMiniStance *stance)
{
    const BvRect side = bv_rect_turned(bv_mini_footprint(position, target), face);
    const BvRect own = bv_mini_footprint_in(position, unit, stance);
    const int facing = bv_mini_pose(position, target).facing + 90 * (int)face + 180;
    const double most = MAX(side.half_width + own.half_width - LEAST_HOLD, 0);
    const double play = fabs(side.half_width - own.half_width);
    const double along = bv_xy_dot(bv_xy_sub(own.centre, side.centre), bv_xy_right(side.ahead));
    const double best = CLAMP(along, -play, play);
    const int hand = along >= best ? 1 : -1;
    BvMiniStance trial = *stance;
    BvMiniHindrance first = {BV_MINI_CLEAR, BV_NONE};
    for (int i = 0; i <= 12; i++) {
        const int sixths = (i + 1) / 2 * (i % 2 == 1 ? hand : -hand);
        const double end = sixths > 0 ? most : -most;
        trial.pose = bv_pose_at(bv_rect_point(&side, best + (end - best) * ABS(sixths) / 6,
                                              side.half_depth + own.half_depth),
                                facing);
        BvMiniHindrance found = bv_mini_test_place(position, unit, &trial, bv_mini_bit(target));
        if (found.bar == BV_MINI_CLEAR && from != NULL)
            found = bv_mini_test_path(position, unit, from, trial.pose, bv_mini_bit(target));
        if (found.bar == BV_MINI_CLEAR) {
            *stance = trial;
            return found;
        }
        first = i == 0 ? found : first;
    }
    return first;
}

gboolean bv_mini_seat(const BvPosition *position, int unit, int target, BvAspect face,
                      BvMiniStance *stance)
{
    return find_seat(position, unit, target, face, NULL, stance).bar == BV_MINI_CLEAR;
}

BvVerdict bv_mini_judge_charger(const BvPosition *position, int unit, GString *why)
{
    const int number = bv_mini_number(position, unit);
    const BvMiniUnit *state = bv_mini_unit(position, unit);
    if (state->role == BV_MINI_DECLARED)
        return BV_REFUSE(why, "M2.2", _("Unit %d has already declared a charge."), number);
    if (bv_mini_is_engaged(position, unit))
        return BV_REFUSE(why, "M2.4", _("Unit %d is in close combat."), number);
    if (bv_mini_arm(position, unit) == BV_ARM_ARTILLERY)
        return BV_MINI_FORBID(position, why, "M2.2", _("A battery does not charge."));
    if (bv_mini_formation(position, unit) == BV_MINI_SQUARE)
        return BV_MINI_FORBID(position, why, "M2.2", _("A square does not charge."));
    if (bv_mini_is_weakened(position, unit))
        return BV_MINI_FORBID(position, why, "M1.1", _("Unit %d is weakened, and may not charge."),
                              number);
    if (state->command == BV_MINI_OUT_OF_COMMAND)
        return BV_MINI_FORBID(position, why, "M2.2",
                              _("Unit %d is out of command, and may not move nearer the enemy."),
                              number);
    return bv_mini_judge_mover(position, unit, why);
}

BvVerdict bv_mini_judge_obstacle(const BvPosition *position, int unit, int facts, GString *why)
{
    if (!bv_mini_rules(position->rules)->linear_drill || (facts & BV_MINI_FACT(OBSTACLE)) != 0 ||
        bv_mini_arm(position, unit) != BV_ARM_INFANTRY ||
        bv_mini_formation(position, unit) != BV_MINI_DIVISIONS)
        return BV_ALLOWED;
    return BV_MINI_FORBID(position, why, "V3",
                          _("Infantry in column of divisions charges only a defensible obstacle, "
                            "such as a village or a bridge."));
}

BvVerdict bv_mini_reach_face(const BvPosition *position, int unit, int target, BvAspect face,
                             BvMiniCharge *charge, GString *why)
{
    const BvMiniStance from = bv_mini_on_the_move(position, unit);
    const BvRect own = bv_mini_footprint_in(position, unit, &from);
    const BvRect other = bv_mini_footprint(position, target);
    const gboolean difficult =
        bv_mini_is_difficult(position, unit, own.centre, bv_rect_nearest(&other, own.centre));
    /* Squaring up to the face, once it is reached, is free. */
    *charge = (BvMiniCharge){
        .cost = (int)(bv_rects_gap(&own, &other) + 0.25) * (1 + difficult),
        .aspect = face,
        .contact = from,
    };
    if (charge->cost > bv_mini_move_left(position, unit))
        return BV_REFUSE(why, "M1.5", _("Unit %d is too far off."),
                         bv_mini_number(position, target));
    if (bv_mini_judge_face(position, target, face, unit, why))
        return BV_REFUSED;
    if (bv_mini_judge_hindrance(
            position, find_seat(position, unit, target, face, &from, &charge->contact), why))
        return BV_REFUSED;
    /* It charges uphill if it began lower, but has the higher ground only if it ends on it. */
    charge->facts =
        bv_mini_target_facts(position, own.centre, target, face) & ~BV_MINI_FACT(DOWNHILL);
    if ((charge->facts & BV_MINI_FACT(UPHILL)) == 0)
        charge->facts |=
            bv_mini_target_facts(position, bv_pose_xy(charge->contact.pose), target, face) &
            BV_MINI_FACT(DOWNHILL);
    return BV_ALLOWED;
}

BvVerdict bv_mini_plan_charge(const BvPosition *position, int unit, int target,
                              BvMiniCharge *charge, GString *why)
{
    const BvRect own = bv_mini_footprint(position, unit);
    const BvRect other = bv_mini_footprint(position, target);
    const int left = bv_mini_move_left(position, unit);
    if (!bv_xy_within(own.centre, other.centre,
                      left + bv_rect_radius(&own) + bv_rect_radius(&other)))
        return BV_REFUSE(why, "M1.5", _("Unit %d is too far off."),
                         bv_mini_number(position, target));
    const int arc = bv_mini_turns_freely(position, unit) ? 0 : bv_mini_house(position)->arc;
    BvMiniAim aim;
    if (bv_mini_sight(position, unit, &own, arc, target, left, &aim, why) ||
        bv_mini_reach_face(position, unit, target, bv_rect_aspect(&other, own.centre), charge, why))
        return BV_REFUSED;
    return bv_mini_judge_obstacle(position, unit, charge->facts, why);
}
