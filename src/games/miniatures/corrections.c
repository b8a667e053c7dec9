/* The umpire's corrections. */
#include "games/miniatures/movement.h"
#include "games/miniatures/steps.h"

/* These would pull a charge or a combat apart. */
static BvVerdict judge_lull(const BvPosition *position, GString *why)
{
    if (bv_mini(position)->steps.depth > 1 || bv_mini_has_charges(position))
        return BV_REFUSE(why, NULL, _("First finish the roll, the charges or the move in hand."));
    return BV_ALLOWED;
}

static BvVerdict judge_hits(const BvPosition *position, int unit, int hits, GString *why)
{
    const int most = bv_mini_routed_at(position->rules, unit);
    if (judge_lull(position, why) || bv_judge_range(hits, 0, most, why))
        return BV_REFUSED;
    if (hits < most && bv_mini_unit(position, unit)->where == BV_MINI_GONE)
        return BV_ALLOWED;
    if (bv_mini_judge_present(position, unit, why))
        return BV_REFUSED;
    return hits == most
               ? BV_WARN(why, "M1.1", _("Unit %d will rout."), bv_mini_number(position, unit))
               : BV_ALLOWED;
}

static BvMiniStance stance_given(const BvPosition *position, const BvAction *action)
{
    if (action->verb == BV_MINI_FIX_FORMATION)
        return bv_mini_reformed(position, action->args[0], action->args[1]);
    BvMiniStance stance = bv_mini_unit(position, action->args[0])->stance;
    stance.pose = bv_pose_at((BvXY){action->args[1], action->args[2]}, action->args[3]);
    return stance;
}

static BvVerdict judge_stance(const BvPosition *position, const BvAction *action, GString *why)
{
    if (action->verb == BV_MINI_FIX_PLACE && bv_mini_on_table(position))
        return BV_REFUSE(
            why, NULL, _("Do that with the figures: Bivouac keeps no positions for a real table."));
    if (judge_lull(position, why) ||
        (action->verb == BV_MINI_FIX_FORMATION &&
         bv_mini_judge_formation(position, action->args[0], action->args[1], why)))
        return BV_REFUSED;
    const BvMiniStance stance = stance_given(position, action);
    return bv_mini_judge_stance(position, action->args[0], &stance, 0, why);
}

static BvVerdict judge_unit(const BvPosition *position, const BvAction *action, GString *why)
{
    const int unit = action->args[0];
    if (bv_mini_judge_present(position, unit, why))
        return BV_REFUSED;
    if (action->verb == BV_MINI_FIX_FORMATION || action->verb == BV_MINI_FIX_PLACE)
        return judge_stance(position, action, why);
    if (action->verb != BV_MINI_FIX_PART)
        return BV_ALLOWED;
    if (!bv_mini_is_engaged(position, unit))
        return BV_REFUSE(why, NULL, _("Unit %d is not in close combat."),
                         bv_mini_number(position, unit));
    return judge_lull(position, why);
}

static BvVerdict judge(const BvPosition *position, const BvAction *action, GString *why)
{
    if (bv_mini(position)->turn == 0)
        return BV_REFUSE(why, NULL, _("There is nothing to correct until the armies are set up."));
    switch (action->verb) {
    case BV_MINI_FIX_HITS:
        return judge_hits(position, action->args[0], action->args[1], why);
    case BV_MINI_FIX_RATING:
        if (bv_mini(position)->generals[action->args[0]].rating == 0)
            return BV_REFUSE(why, NULL, _("That formation has no general."));
        return bv_judge_range(action->args[1], 1, 6, why);
    case BV_MINI_FIX_HOLDER:
        return bv_mini_judge_hill(position, action->args[0], why);
    case BV_MINI_FIX_TURN:
        if (bv_mini_main_step(position) == BV_MINI_AT_SUNSET)
            return BV_REFUSE(why, NULL, _("The sun has set. Undo to play on."));
        return bv_judge_range(action->args[0], 1, bv_mini_rules(position->rules)->turns, why);
    default:
        return judge_unit(position, action, why);
    }
}

static void set_hits(BvPosition *position, int unit, int hits)
{
    bv_mini_edit_unit(position, unit)->hits = (gint8)hits;
    if (!bv_mini_is_present(position, unit))
        bv_mini_set_down_near(position, unit);
    if (bv_mini_must_rout(position, unit))
        bv_step_push(position, BV_MINI_AT_ROUTS, BV_NONE, 0);
}

static void apply(BvPosition *position, const BvAction *action)
{
    BvMiniatures *mini = bv_mini_edit(position);
    const int piece = action->args[0];
    const int value = action->args[1];
    BvEvent event = BV_EVENT(BV_MINI_EV_SET_HITS + action->verb - BV_MINI_FIX_HITS, BV_NONE);
    for (; event.n_args < action->n_args; event.n_args++)
        event.args[event.n_args] = action->args[event.n_args];
    bv_emit(position, &event);

    if (action->verb == BV_MINI_FIX_PART || action->verb == BV_MINI_FIX_PLACE)
        bv_mini_part(position, piece);
    if (action->verb == BV_MINI_FIX_FORMATION || action->verb == BV_MINI_FIX_PLACE) {
        const BvMiniStance stance = stance_given(position, action);
        bv_mini_place(position, piece, &stance);
    } else if (action->verb == BV_MINI_FIX_HITS) {
        set_hits(position, piece, value);
    } else if (action->verb == BV_MINI_FIX_FIRED) {
        mini->units[piece].fired = value ? BV_MINI_ALL_FACES : 0;
    } else if (action->verb == BV_MINI_FIX_COMMAND) {
        mini->units[piece].command = (gint8)value;
    } else if (action->verb == BV_MINI_FIX_RATING) {
        mini->generals[piece].rating = (gint8)value;
    } else if (action->verb == BV_MINI_FIX_HOLDER) {
        mini->hills[piece - 1] = (BvMiniHolding){(gint8)value, (gint8)value};
    } else if (action->verb == BV_MINI_FIX_TURN) {
        mini->turn = (gint8)piece;
    }
    bv_mini_note_hills(position);
}

const BvStepKind bv_mini_corrections = {.id = "corrections", .judge = judge, .apply = apply};
