/* What a loaded position must be like, to be safe to play on and to draw. */
#include "base/error.h"
#include "games/floor/steps.h"

static gboolean is_shooting(const BvPosition *position)
{
    const BvFloorStep step = bv_floor_step(position);
    return step == BV_FLOOR_AT_THROW || step == BV_FLOOR_AT_FLIGHT || step == BV_FLOOR_AT_FALLEN;
}

static gboolean charge_is_sound(const BvPosition *position, int unit)
{
    const BvFloorUnit *own = bv_floor_unit(position, unit);
    if (own->charged == BV_NONE)
        return TRUE;
    const BvFloorUnit *foe = bv_floor_unit(position, own->charged);
    return bv_floor_is_regiment(position->rules, unit) && own->troops > 0 && foe->troops > 0 &&
           foe->side != own->side && foe->charged != unit;
}

static gboolean unit_is_sound(const BvPosition *position, int unit)
{
    const BvRules *rules = position->rules;
    const BvFloorUnit *own = bv_floor_unit(position, unit);
    const int players = bv_floor_count_players(rules, own->side);
    if (own->troops > bv_floor_full_strength(rules, unit) ||
        own->officer + own->flag > own->troops || own->player >= MAX(players, 1) ||
        (own->troops == 0 && !own->counted) || !bv_floor_holds(rules, bv_pose_xy(own->pose)))
        return FALSE;
    if (bv_floor_is_regiment(rules, unit)
            ? own->side != bv_floor_home(rules, unit) || (own->counted && own->troops > 0)
            : own->officer || own->flag)
        return FALSE;
    return (own->fallen & ~(is_shooting(position) ? bv_floor_figures(position, unit) : 0)) == 0 &&
           charge_is_sound(position, unit);
}

static gboolean score_is_sound(const BvPosition *position)
{
    const BvFloor *floor = bv_floor(position);
    int destroyed = 0;
    int officers = 0;
    for (int unit = 0; unit < floor->n_units; unit++) {
        destroyed += floor->units[unit].counted;
        officers += bv_floor_is_regiment(position->rules, unit) && !floor->units[unit].officer;
    }
    for (int side = 0; side < 2; side++) {
        const gint8 *deeds = floor->teams[side].deeds;
        destroyed -= deeds[BV_FLOOR_DESTROYED];
        officers -= deeds[BV_FLOOR_OFFICER_KILLED];
        if (deeds[BV_FLOOR_FLAG_TAKEN] > deeds[BV_FLOOR_DESTROYED] ||
            bv_floor_points(position, side) < 0 ||
            (floor->ending == BV_NONE &&
             deeds[BV_FLOOR_GENERAL_SHOT] + deeds[BV_FLOOR_GENERAL_CAPTURED] > 0))
            return FALSE;
    }
    return destroyed == 0 && officers == 0;
}

static gboolean floor_is_sound(const BvPosition *position)
{
    const BvFloor *floor = bv_floor(position);
    const BvFloorStep step = bv_floor_step(position);
    for (int i = 0; i < floor->n_furniture; i++)
        if (!bv_floor_holds(position->rules, bv_pose_xy(floor->furniture[i].pose)))
            return FALSE;
    for (int side = 0; side < 2; side++)
        if (!bv_floor_holds(position->rules, bv_pose_xy(floor->teams[side].pose)) ||
            (floor->teams[side].general_down && step != BV_FLOOR_AT_FALLEN &&
             step != BV_FLOOR_AT_OVER) ||
            (bv_floor_troops(position, side) == 0 && step != BV_FLOOR_AT_OVER))
            return FALSE;
    return TRUE;
}

static gboolean is_in_hand(const BvPosition *position, int side)
{
    const int active = bv_floor(position)->active;
    return active != BV_NONE && bv_floor_side(position, active) == side &&
           bv_floor_is_fresh(position, active);
}

static gboolean fight_is_sound(const BvPosition *position, int side)
{
    const BvFloor *floor = bv_floor(position);
    return is_in_hand(position, side) && floor->foe != BV_NONE &&
           (bv_floor_foes(position, floor->active) & 1U << floor->foe) != 0;
}

static gboolean step_is_sound(const BvPosition *position)
{
    const BvFloor *floor = bv_floor(position);
    const BvStep *step = bv_step(position);
    const gboolean idle = floor->active == BV_NONE && !floor->moved;
    if (floor->steps.depth != 1 || (step->side == BV_NONE) != (step->kind == BV_FLOOR_AT_OVER) ||
        (floor->ending != BV_NONE) != (step->kind == BV_FLOOR_AT_OVER) ||
        (floor->round == 0) != (step->kind <= BV_FLOOR_AT_FIRST) ||
        floor->round > bv_floor_rules(position->rules)->rounds)
        return FALSE;
    if (is_shooting(position))
        return is_in_hand(position, step->side) && step->count >= 1 &&
               step->count <= bv_floor_balls(position, floor->active) &&
               bv_floor_is_real(position) == (step->kind == BV_FLOOR_AT_FALLEN);
    switch (step->kind) {
    case BV_FLOOR_AT_TURN:
        return idle ? bv_floor_has_fresh(position, step->side) : is_in_hand(position, step->side);
    case BV_FLOOR_AT_ATTACK:
        return fight_is_sound(position, step->side);
    case BV_FLOOR_AT_DEFENCE:
        return fight_is_sound(position, bv_enemy(step->side));
    default:
        return idle;
    }
}

gboolean bv_floor_check(const BvPosition *position, GError **error)
{
    const BvFloor *floor = bv_floor(position);
    if (floor->n_units != 2 * bv_floor_team_size(position->rules))
        return BV_FAIL(error, BV_ERROR_FILE, _("The units are not those of the game’s armies."));
    for (int unit = 0; unit < floor->n_units; unit++)
        if (!unit_is_sound(position, unit))
            return BV_FAIL(error, BV_ERROR_FILE, _("Unit %d is in an impossible state."), unit + 1);
    if (!score_is_sound(position))
        return BV_FAIL(error, BV_ERROR_FILE, _("The score does not fit the losses."));
    if (!floor_is_sound(position) || !step_is_sound(position))
        return BV_FAIL(error, BV_ERROR_FILE, _("The floor does not fit the step “%s”."),
                       position->rules->game->steps[bv_floor_step(position)]->id);
    return TRUE;
}
