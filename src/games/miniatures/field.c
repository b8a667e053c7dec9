/* Changes to the field that every step makes in the same way. */
#include "games/miniatures/dice.h"
#include "games/miniatures/movement.h"
#include "games/miniatures/steps.h"

#define PACE (BV_INCH / 4)
#define PAST_FRIENDS (6 * BV_INCH) /* how much farther a unit flees to get clear of them */

void bv_mini_place(BvPosition *position, int unit, const BvMiniStance *stance)
{
    BvMiniatures *mini = bv_mini_edit(position);
    BvMiniStance *own = &mini->units[unit].stance;
    own->formation = stance->formation;
    own->frontage = stance->frontage;
    if (bv_mini_on_table(position))
        return;
    own->pose = bv_mini_within_table(position, stance->pose);
    for (BvMiniGeneral *at = mini->generals; at < mini->generals + mini->n_generals; at++)
        if (at->attached == unit)
            at->pose = own->pose;
}

void bv_mini_end_move(BvPosition *position, int unit, const BvMiniStance *stance)
{
    bv_mini_place(position, unit, stance);
    bv_mini_mark(position, unit, BV_MINI_MOVED, TRUE);
    bv_mini_edit_unit(position, unit)->spent = BV_MINI_ALL_SPENT;
}

BvPose bv_mini_within_table(const BvPosition *position, BvPose pose)
{
    const BvMiniGround *ground = bv_mini_ground(position);
    return (BvPose){(gint16)CLAMP(pose.x, 0, ground->width),
                    (gint16)CLAMP(pose.y, 0, ground->depth), pose.facing};
}

static gboolean is_solid(BvMiniHindrance hindrance)
{
    return hindrance.bar != BV_MINI_CLEAR && hindrance.bar != BV_MINI_NO_ROOM;
}

int bv_mini_slide(BvPosition *position, int unit, int facing, int *length, gboolean fleeing)
{
    const BvMiniStance from = bv_mini_on_the_move(position, unit);
    const BvSet passed = bv_mini_passable(position, unit) |
                         (fleeing ? bv_mini_units_of(position, bv_mini_side(position, unit)) : 0);
    const int wanted = *length;
    BvMiniStance best = bv_mini_unit(position, unit)->stance;
    BvMiniHindrance met = {BV_MINI_CLEAR, BV_NONE};
    *length = 0;
    for (int gone = 0; *length < wanted && gone < wanted + (fleeing ? PAST_FRIENDS : 0);) {
        gone = gone < wanted ? MIN(gone + PACE, wanted) : gone + PACE;
        const BvMiniStance trial = {bv_pose_step(from.pose, facing, gone), from.frontage,
                                    from.formation};
        met = bv_mini_test_place(position, unit, &trial, passed);
        if (is_solid(met))
            break;
        if (!is_solid(bv_mini_test_place(position, unit, &trial, 0))) {
            best = trial;
            *length = gone;
        }
    }
    bv_mini_place(position, unit, &best);
    return met.bar == BV_MINI_ENEMY ? met.unit : BV_NONE;
}

void bv_mini_set_role(BvPosition *position, int unit, BvMiniRole role, int target, int facts,
                      BvAspect face)
{
    static const int aspects[] = {0, BV_MINI_FACT(FLANK), BV_MINI_FACT(REAR), BV_MINI_FACT(FLANK)};
    BvMiniUnit *state = bv_mini_edit_unit(position, unit);
    if (role != BV_MINI_SUPPORTING)
        facts = (facts & ~(BV_MINI_FACT(FLANK) | BV_MINI_FACT(REAR) | BV_MINI_FACT(LONG))) |
                aspects[face];
    state->role = (gint8)role;
    state->target = (gint16)target;
    state->facts = (gint16)facts;
    state->aspect = (gint8)face;
}

void bv_mini_stand_down(BvPosition *position, int unit)
{
    bv_mini_set_role(position, unit, BV_MINI_IDLE, BV_NONE, 0, BV_ASPECT_FRONT);
    bv_mini_mark(position, unit, BV_MINI_CHARGING, FALSE);
}

void bv_mini_part(BvPosition *position, int unit)
{
    bv_mini_stand_down(position, unit);
    BV_MINI_EACH (other, position)
        if (bv_mini_unit(position, other)->target == unit)
            bv_mini_stand_down(position, other);
}

int bv_mini_land_hits(BvPosition *position, BvMiniEvent kind, int target, const BvAction *roll)
{
    const BvMiniThrow count = bv_mini_throw_in_hand(position);
    int hits = 0;
    for (int i = 0; i < roll->n_args; i++)
        hits += roll->args[i] >= count.need;
    BvMiniUnit *state = bv_mini_edit_unit(position, target);
    state->held = (gint8)MIN(state->held + hits, BV_MINI_MOST_HITS);

    BvEvent event = BV_EVENT(kind, BV_NONE, bv_mini_in_hand(position), target, count.base,
                             count.modifiers, count.need, hits);
    G_STATIC_ASSERT(6 + BV_MOST_BASE_DICE + 1 <= BV_MAX_ARGS);
    for (int i = 0; i < roll->n_args; i++)
        event.args[event.n_args++] = roll->args[i];
    bv_emit(position, &event);
    return hits;
}

gboolean bv_mini_must_rout(const BvPosition *position, int unit)
{
    return bv_mini_unit(position, unit)->hits >= bv_mini_routed_at(position->rules, unit);
}

gboolean bv_mini_take_hits(BvPosition *position, int unit, int hits)
{
    BvMiniatures *mini = bv_mini_edit(position);
    BvMiniUnit *state = &mini->units[unit];
    const gboolean was_weakened = bv_mini_is_weakened(position, unit);
    state->hits = (gint8)MIN(state->hits + hits, bv_mini_routed_at(position->rules, unit));
    for (BvMiniGeneral *at = mini->generals; at < mini->generals + mini->n_generals; at++)
        if (at->attached == unit)
            at->at_risk = TRUE;
    if (bv_mini_must_rout(position, unit))
        return TRUE;
    if (was_weakened || !bv_mini_is_weakened(position, unit))
        return FALSE;
    BV_EMIT(position, BV_MINI_EV_WEAKENED, unit, state->hits);
    return TRUE;
}

BvSet bv_mini_count_held(BvPosition *position)
{
    BvSet changed = 0;
    BV_MINI_EACH (unit, position) {
        BvMiniUnit *state = bv_mini_edit_unit(position, unit);
        if (state->held > 0 && bv_mini_take_hits(position, unit, state->held))
            changed |= bv_mini_bit(unit);
        state->held = 0;
    }
    return changed;
}
