/* A charge's supports, its fire, and whether it closes (M2.2.3-M2.2.5). */
#include "games/miniatures/movement.h"
#include "games/miniatures/steps.h"
#include "games/miniatures/targets.h"

static BvVerdict judge_support(const BvPosition *position, const BvAction *action, GString *why)
{
    const int unit = action->args[0];
    const int target = action->args[1];
    const int number = bv_mini_number(position, target);
    if (bv_mini_against(position, target, BV_MINI_DECLARED) == 0)
        return BV_REFUSE(why, "M2.2", _("Supports fire only at a unit being charged; %d is not."),
                         number);
    if (bv_mini_is_engaged(position, target))
        return BV_REFUSE(why, "M2.3", _("Unit %d is in close combat, and cannot be shot at."),
                         number);
    if (bv_mini_unit(position, unit)->role != BV_MINI_IDLE || bv_mini_is_engaged(position, unit))
        return BV_REFUSE(why, "M2.2", _("Unit %d is already charging, supporting or fighting."),
                         bv_mini_number(position, unit));
    const BvVerdict verdict = bv_mini_judge_firer(position, unit, why);
    if (verdict != BV_ALLOWED)
        return verdict;
    if (bv_mini_on_table(position))
        return bv_mini_judge_further_face(position, unit, why);

    /* One that cannot move must see its target from where it stands. */
    const BvRect own = bv_mini_footprint(position, unit);
    const BvRect other = bv_mini_footprint(position, target);
    const int range = bv_mini_ranges(position, unit)->long_range;
    const int left = bv_mini_move_left(position, unit);
    BvMiniAim aim;
    if (bv_rects_gap(&own, &other) > range + left)
        return BV_REFUSE(why, "M1.5", _("Unit %d is too far off."), number);
    return left > 0 ? BV_ALLOWED : bv_mini_aim(position, unit, target, &aim, why);
}

static void apply_support(BvPosition *position, const BvAction *action)
{
    const int unit = action->args[0];
    bv_mini_set_role(position, unit, BV_MINI_SUPPORTING, action->args[1],
                     bv_mini_facts_given(action, 2), BV_ASPECT_FRONT);
    /* Having been overruled, it fires again. */
    if (bv_mini_judge_firer(position, unit, NULL) != BV_ALLOWED)
        bv_mini_edit_unit(position, unit)->fired = 0;
    BV_EMIT(position, BV_MINI_EV_SUPPORTS, unit, action->args[1]);
}

const BvMiniOrder bv_mini_order_support = {.judge = judge_support, .apply = apply_support};

/* Such a square is warned, and so never offered, though its shot may be a good one. */
static gboolean has_face_to_spare(const BvPosition *position, int side)
{
    BV_MINI_EACH_OF (unit, position, side)
        if (bv_mini_unit(position, unit)->role == BV_MINI_IDLE &&
            bv_mini_judge_firer(position, unit, NULL) == BV_ALLOWED &&
            bv_mini_judge_further_face(position, unit, NULL) == BV_WARNED)
            return TRUE;
    return FALSE;
}

static gboolean run_support(BvPosition *position)
{
    if (!bv_mini_has_charges(position))
        return bv_mini_next_if(position, TRUE);
    BV_MINI_EACH (unit, position)
        if (bv_mini_unit(position, unit)->role == BV_MINI_SUPPORTING &&
            !bv_mini_on_table(position) && bv_mini_move_left(position, unit) > 0)
            return FALSE;
    return bv_mini_next_if(position, !bv_mini_any_pair_can(position, BV_MINI_DO_SUPPORT) &&
                                         !has_face_to_spare(position, bv_step(position)->side));
}

static char *prompt_support(const BvPosition *position)
{
    return g_strdup_printf(bv_mini_on_table(position)
                               ? _("%s to move the chargers, and name any supports that will fire")
                               : _("%s to name and move any supports that will fire"),
                           bv_mini_acting_name(position));
}

static void offer_support(const BvPosition *position, int side, BvOffers *offers)
{
    bv_mini_offer_done(position, side, offers);
    bv_mini_offer_pairs(position, side, BV_MINI_DO_SUPPORT, offers);
    if (!bv_mini_on_table(position))
        bv_mini_offer_moves(position, side, offers);
}

const BvStepKind bv_mini_at_support = {
    .id = "support",
    BV_MINI_ORDERS(BV_MINI_VERB(DONE) | BV_MINI_VERB(SUPPORT) | BV_MINI_VERB(MOVE) |
                   BV_MINI_VERB(FORM) | BV_MINI_VERB(TURN) | BV_MINI_VERB(SPREAD)),
    .run = run_support,
    .prompt = prompt_support,
    .offer = offer_support,
};

static gboolean can_shoot(const BvPosition *position, int unit, int target, BvAspect face)
{
    return bv_mini_judge_firer(position, unit, NULL) == BV_ALLOWED &&
           (bv_mini_unit(position, unit)->fired & 1 << face) == 0 &&
           !bv_mini_is_engaged(position, target);
}

static gboolean try_shot(BvPosition *position, int unit, int target, int facts, BvAspect face)
{
    if (!can_shoot(position, unit, target, face))
        return FALSE;
    bv_mini_begin_shot(position, unit, target, facts, face);
    return TRUE;
}

static gboolean bears(const BvPosition *position, int target, BvAspect face)
{
    return face == BV_ASPECT_FRONT || bv_mini_formation(position, target) == BV_MINI_SQUARE;
}

static gboolean fire_in_charge(BvPosition *position, int mover)
{
    const BvMiniUnit *state = bv_mini_unit(position, mover);
    const int defender = state->target;
    return try_shot(position, mover, defender, state->facts, BV_ASPECT_FRONT) ||
           (bears(position, defender, state->aspect) &&
            try_shot(position, defender, mover, bv_mini_facts_reversed(state->facts),
                     state->aspect));
}

void bv_mini_count_charge_fire(const BvPosition *position, int mover, int defender,
                               const BvMiniCharge *charge, BvMiniThrow throws[2])
{
    BvMiniatures state = *bv_mini(position);
    BvPosition closed = {position->rules, &state};
    bv_mini_place(&closed, mover, &charge->contact);
    bv_mini_set_role(&closed, mover, BV_MINI_DECLARED, defender, charge->facts, charge->aspect);
    throws[0] = throws[1] = (BvMiniThrow){0};
    if (can_shoot(&closed, mover, defender, BV_ASPECT_FRONT))
        throws[0] = bv_mini_count_fire(&closed, mover, defender, charge->facts);
    if (bears(&closed, defender, charge->aspect) &&
        can_shoot(&closed, defender, mover, charge->aspect))
        throws[1] =
            bv_mini_count_fire(&closed, defender, mover, bv_mini_facts_reversed(charge->facts));
}

static gboolean fire_in_support(BvPosition *position, int unit)
{
    const BvMiniUnit *state = bv_mini_unit(position, unit);
    const int target = state->target;
    BvMiniAim aim = {.facts = state->facts, .face = bv_mini_next_face(position, unit)};
    bv_mini_stand_down(position, unit);
    bv_mini_edit_unit(position, unit)->spent = BV_MINI_ALL_SPENT;
    if ((bv_mini_on_table(position) ||
         bv_mini_aim(position, unit, target, &aim, NULL) == BV_ALLOWED) &&
        try_shot(position, unit, target, aim.facts, aim.face))
        return TRUE;
    BV_EMIT(position, BV_MINI_EV_NO_SHOT, unit, target);
    return FALSE;
}

/* Each shot marks its unit as having fired, so this comes to an end. */
static gboolean run_charge_fire(BvPosition *position)
{
    BV_MINI_EACH (unit, position)
        if (bv_mini_unit(position, unit)->role == BV_MINI_DECLARED &&
            fire_in_charge(position, unit))
            return TRUE;
    BV_MINI_EACH (unit, position)
        if (bv_mini_unit(position, unit)->role == BV_MINI_SUPPORTING &&
            fire_in_support(position, unit))
            return TRUE;
    return bv_mini_next_if(position, TRUE);
}

const BvStepKind bv_mini_at_charge_fire = {.id = "charge-fire", .run = run_charge_fire};

static void resolve(BvPosition *position, int mover, BvSet giving_way)
{
    const BvMiniUnit *state = bv_mini_unit(position, mover);
    const int defender = state->target;
    const gboolean repulsed = bv_mini_among(giving_way, mover);
    const gboolean breaks = bv_mini_among(giving_way, defender);
    if (!repulsed && !breaks) {
        bv_mini_set_role(position, mover, BV_MINI_ENGAGED, defender, state->facts, state->aspect);
        BV_EMIT(position, BV_MINI_EV_CLOSED, mover, defender);
        return;
    }
    if (repulsed)
        bv_mini_give_way(position, mover, defender);
    else
        bv_mini_follow_up(position, mover, defender, TRUE);
    if (breaks)
        bv_mini_give_way(position, defender, mover);
    else if ((bv_mini_against(position, defender, BV_MINI_DECLARED) & ~giving_way) == 0 &&
             !bv_mini_is_engaged(position, defender))
        bv_mini_follow_up(position, defender, mover, FALSE);
    bv_mini_stand_down(position, mover);
}

static gboolean run_resolve(BvPosition *position)
{
    if (!bv_mini_first_visit(position))
        return bv_mini_next_if(position, TRUE);
    const BvSet giving_way = bv_mini_count_held(position);
    BV_MINI_EACH (unit, position)
        if (bv_mini_unit(position, unit)->role == BV_MINI_DECLARED)
            resolve(position, unit, giving_way);
    BV_MINI_EACH (unit, position) {
        bv_mini_mark(position, unit, BV_MINI_REACTED, FALSE);
        if (bv_mini_is_marked(position, unit, BV_MINI_CHARGING) &&
            !bv_mini_is_engaged(position, unit))
            bv_mini_stand_down(position, unit);
    }
    bv_mini_push_aftermath(position);
    return TRUE;
}

const BvStepKind bv_mini_at_resolve = {.id = "resolve", .run = run_resolve};
