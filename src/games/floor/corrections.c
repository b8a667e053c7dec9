/* The umpire mends a count, a marker or the score, between turns. */
#include "games/floor/steps.h"

static BvVerdict judge_troops(const BvPosition *position, int unit, int troops, GString *why)
{
    const BvFloorUnit *own = bv_floor_unit(position, unit);
    const int least = MAX(own->officer + own->flag, 1);
    const int most = bv_floor_full_strength(position->rules, unit);
    if (troops < least || troops > most)
        return BV_REFUSE(why, NULL, _("That unit can have from %d to %d troops."), least, most);
    if (bv_floor_is_real(position) || troops <= own->troops)
        return BV_ALLOWED;
    BvFloor tried = *bv_floor(position);
    const BvPosition trial = {position->rules, &tried};
    tried.units[unit].troops = (gint8)troops;
    const BvRect rect = bv_floor_footprint(&trial, unit);
    return bv_floor_judge_room(&trial, &rect, unit, BV_NONE, why);
}

static BvVerdict judge(const BvPosition *position, const BvAction *action, GString *why)
{
    if (bv_floor_step(position) != BV_FLOOR_AT_TURN || bv_floor(position)->active != BV_NONE)
        return BV_REFUSE(why, NULL, _("Corrections are made between turns."));
    if (action->verb == BV_FLOOR_FIX_POINTS)
        return action->args[1] >= 0 && action->args[1] <= BV_FLOOR_MOST_POINTS
                   ? BV_ALLOWED
                   : BV_REFUSE(why, NULL, _("A score is from 0 to %d."), BV_FLOOR_MOST_POINTS);
    if (bv_floor_unit(position, action->args[0])->troops == 0)
        return BV_REFUSE(why, NULL, _("That unit has nobody left. Undo to bring it back."));
    return action->verb == BV_FLOOR_FIX_TROOPS
               ? judge_troops(position, action->args[0], action->args[1], why)
               : BV_ALLOWED;
}

static void apply(BvPosition *position, const BvAction *action)
{
    const int what = action->args[0];
    const int value = action->args[1];
    if (action->verb == BV_FLOOR_FIX_POINTS) {
        BvFloorTeam *team = &bv_floor(position)->teams[what];
        team->extra = (gint16)(team->extra + value - bv_floor_points(position, what));
        BV_EMIT(position, BV_FLOOR_EV_SET_POINTS, what, value);
    } else if (action->verb == BV_FLOOR_FIX_TROOPS) {
        bv_floor_unit(position, what)->troops = (gint8)value;
        BV_EMIT(position, BV_FLOOR_EV_SET_TROOPS, what, value);
    } else {
        bv_floor_unit(position, what)->marked = (gint8)value;
        BV_EMIT(position, BV_FLOOR_EV_SET_MARKED, what, value);
    }
}

const BvStepKind bv_floor_corrections = {.id = "corrections", .judge = judge, .apply = apply};
