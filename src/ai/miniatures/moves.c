/* The order in which units move, and grand tactical moves (V5). */
#include "ai/miniatures/decisions.h"
#include "games/miniatures/grand.h"
#include "games/miniatures/steps.h"

#define ASKEW 25 /* degrees off its way that a brigade will advance */

/* How far it wants to go the way that the unit faces. */
static double wanted_advance(const BvMiniOutlook *outlook, const BvMiniArray *array, int dressing)
{
    const int facing = bv_mini_pose(outlook->view, dressing).facing;
    if (ABS(bv_facing_change(facing, bv_facing_towards(array->centre, array->goal))) > ASKEW)
        return 0;
    return bv_xy_dot(bv_xy_sub(array->goal, array->centre), bv_facing_way(facing));
}

/* It costs nothing but a double move, for its last move can be spent on ordinary ones. */
gboolean bv_mini_begin_grand(const BvMiniOutlook *outlook, const BvMiniArray *array,
                             BvAction *action)
{
    const BvPosition *view = outlook->view;
    const int general = bv_mini_entry(view, array->units.units[0])->general;
    const BvMiniGeneral *state = &bv_mini(view)->generals[general];
    if (!bv_mini_rules(view->rules)->armies[outlook->side].grand_tactical || state->led ||
        state->command == BV_MINI_DOUBLE || state->rating < 2)
        return FALSE;
    BV_MINI_EACH_IN (unit, &array->units)
        if (bv_mini_is_held_back(view, unit) ||
            bv_mini_enemy_distance(outlook, outlook->rects[unit].centre) <
                BV_MINI_HALT + 2 * BV_INCH)
            return FALSE;
    const double pace = bv_mini_grand_pace(view, general);
    BV_MINI_EACH_IN (unit, &array->units) {
        *action = BV_ACTION(outlook->side, BV_MINI_DO_GRAND, unit);
        if (wanted_advance(outlook, array, unit) > 1.4 * pace && bv_mini_allows(outlook, action))
            return TRUE;
    }
    return FALSE;
}

gboolean bv_mini_decide_grand(BvMiniOutlook *outlook, BvAction *action)
{
    const BvPosition *view = outlook->view;
    if (bv_mini(view)->grand.moves > 1) {
        BvMiniAims aims;
        BvMiniArray array;
        bv_mini_choose_aims(outlook, &aims);
        bv_mini_array(outlook, &aims, bv_mini_in_hand(view), &array);
        const int wanted = (int)wanted_advance(outlook, &array, bv_mini(view)->grand.dressing);
        const int reach = wanted > 3 * BV_INCH ? bv_mini_grand_reach(view, NULL) : 0;
        *action = BV_ACTION(outlook->side, BV_MINI_DO_ADVANCE, MIN(wanted, reach));
        if (reach >= BV_INCH && bv_mini_allows(outlook, action))
            return TRUE;
    }
    *action = BV_ACTION(outlook->side, BV_MINI_DO_TACTICAL);
    return bv_mini(view)->grand.moves > 0;
}

gboolean bv_mini_has_march_left(const BvPosition *view, int unit)
{
    const BvMiniUnit *state = bv_mini_unit(view, unit);
    const int whole = (1 + (state->command == BV_MINI_DOUBLE)) * BV_MINI_WHOLE_MOVE;
    return whole - state->spent >= BV_MINI_WHOLE_MOVE / 3;
}

/* A column may have kept just enough to turn into line. */
static gboolean may_go_on(const BvPosition *view, int unit)
{
    return (bv_mini_has_march_left(view, unit) ||
            bv_mini_formation(view, unit) == BV_MINI_DIVISIONS) &&
           bv_mini_judge_mover(view, unit, NULL) == BV_ALLOWED;
}

static gboolean move_brigade(BvMiniOutlook *outlook, const BvMiniAims *aims, int general,
                             BvAction *action)
{
    const BvPosition *view = outlook->view;
    BvMiniArray array;
    bv_mini_array(outlook, aims, general, &array);
    if (bv_mini_begin_grand(outlook, &array, action))
        return TRUE;
    /* Those that have begun go on first. */
    for (int begun = 1; begun >= 0; begun--)
        BV_MINI_EACH_IN (unit, &array.units)
            if ((bv_mini_unit(view, unit)->spent > 0) == begun && may_go_on(view, unit) &&
                bv_mini_manoeuvre(outlook, aims, &array, unit, action))
                return TRUE;
    return FALSE;
}

/* It takes up with the last brigade that has moved, and goes round them all before it is done. */
gboolean bv_mini_decide_move(BvMiniOutlook *outlook, BvAction *action)
{
    const BvPosition *view = outlook->view;
    const int count = bv_mini(view)->n_generals;
    int last = 0;
    guint waiting = 0;
    BV_MINI_EACH_IN (unit, &outlook->own) {
        const int general = bv_mini_entry(view, unit)->general;
        const int spent = bv_mini_unit(view, unit)->spent;
        if ((spent > 0 && spent < BV_MINI_ALL_SPENT) || bv_mini(view)->generals[general].led)
            last = MAX(last, general);
        waiting |= (guint)may_go_on(view, unit) << general;
    }
    BvMiniAims aims;
    bv_mini_choose_aims(outlook, &aims);
    for (int i = 0; i < count; i++)
        if (waiting >> (last + i) % count & 1 &&
            move_brigade(outlook, &aims, (last + i) % count, action))
            return TRUE;
    return FALSE;
}
