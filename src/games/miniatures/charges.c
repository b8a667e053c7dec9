/* Declaring charges, evading, counter-charging and moving the chargers (M2.2.2, M2.2.3). */
#include "games/miniatures/movement.h"
#include "games/miniatures/steps.h"
#include "games/miniatures/targets.h"

gboolean bv_mini_has_charges(const BvPosition *position)
{
    BV_MINI_EACH (unit, position)
        if (bv_mini_unit(position, unit)->role == BV_MINI_DECLARED)
            return TRUE;
    return FALSE;
}

static BvVerdict judge_charge(const BvPosition *position, const BvAction *action, GString *why)
{
    const int unit = action->args[0];
    const int target = action->args[1];
    if (bv_mini_side(position, target) == action->side)
        return BV_REFUSE(why, NULL, _("Unit %d is a friend."), bv_mini_number(position, target));
    const BvVerdict verdict = bv_mini_judge_charger(position, unit, why);
    if (verdict != BV_ALLOWED)
        return verdict;
    BvMiniCharge charge;
    if (!bv_mini_on_table(position))
        return bv_mini_plan_charge(position, unit, target, &charge, why);
    const int facts = bv_mini_facts_given(action, 2);
    if (bv_mini_judge_obstacle(position, unit, facts, why))
        return BV_WARNED;
    return bv_mini_judge_face(position, target, bv_mini_face_named(position, target, facts, unit),
                              unit, why);
}

static void apply_charge(BvPosition *position, const BvAction *action)
{
    const int unit = action->args[0];
    const int target = action->args[1];
    BvMiniCharge charge = {.facts = bv_mini_facts_given(action, 2)};
    if (bv_mini_on_table(position))
        charge.aspect = bv_mini_face_named(position, target, charge.facts, unit);
    else
        bv_mini_plan_charge(position, unit, target, &charge, NULL);
    bv_mini_set_role(position, unit, BV_MINI_DECLARED, target, charge.facts, charge.aspect);
    bv_mini_mark(position, unit, BV_MINI_CHARGING, TRUE);
    BV_EMIT(position, BV_MINI_EV_DECLARED, unit, target, charge.aspect);
}

const BvMiniOrder bv_mini_order_charge = {.judge = judge_charge, .apply = apply_charge};

static gboolean run_declare(BvPosition *position)
{
    return bv_mini_next_if(position, bv_mini_on_table(position)
                                         ? bv_mini(position)->skipping
                                         : !bv_mini_any_pair_can(position, BV_MINI_DO_CHARGE));
}

static char *prompt_declare(const BvPosition *position)
{
    return g_strdup_printf(_("%s to declare charges"), bv_mini_acting_name(position));
}

static void offer_declare(const BvPosition *position, int side, BvOffers *offers)
{
    bv_mini_offer_done(position, side, offers);
    bv_mini_offer_pairs(position, side, BV_MINI_DO_CHARGE, offers);
    BV_MINI_EACH_OF (unit, position, side)
        if (bv_mini_unit(position, unit)->command == BV_MINI_OUT_OF_COMMAND)
            bv_mini_offer(position, offers, &BV_ACTION(side, BV_MINI_DO_TEST, unit));
}

const BvStepKind bv_mini_at_declare = {
    .id = "declare",
    BV_MINI_ORDERS(BV_MINI_VERB(DONE) | BV_MINI_VERB(SKIP) | BV_MINI_VERB(CHARGE) |
                   BV_MINI_VERB(TEST)),
    .run = run_declare,
    .prompt = prompt_declare,
    .offer = offer_declare,
};

BvVerdict bv_mini_judge_reaction(const BvPosition *position, int unit, GString *why)
{
    const int number = bv_mini_number(position, unit);
    if (bv_mini_against(position, unit, BV_MINI_DECLARED) == 0)
        return BV_REFUSE(why, "M2.2", _("Unit %d is not being charged."), number);
    if (bv_mini_is_engaged(position, unit))
        return BV_REFUSE(why, "M2.4", _("Unit %d is in close combat."), number);
    if (bv_mini_is_marked(position, unit, BV_MINI_REACTED))
        return BV_REFUSE(why, "M2.2", _("Unit %d has already answered the charge."), number);
    return BV_ALLOWED;
}

static BvVerdict judge_evade(const BvPosition *position, const BvAction *action, GString *why)
{
    const int unit = action->args[0];
    if (bv_mini_judge_reaction(position, unit, why))
        return BV_REFUSED;
    if (bv_mini_formation(position, unit) != BV_MINI_SKIRMISH &&
        bv_mini_type_of(position->rules, unit)->kind != BV_MINI_LIGHT_CAVALRY)
        return BV_MINI_FORBID(position, why, "M2.2",
                              _("Only skirmishers and light cavalry may evade."));
    return BV_ALLOWED;
}

static void fall_short(BvPosition *position, int unit)
{
    const int target = bv_mini_unit(position, unit)->target;
    bv_mini_stand_down(position, unit);
    BvMiniStance stance = bv_mini_on_the_move(position, unit);
    if (!bv_mini_on_table(position))
        stance.pose = bv_mini_move_towards(
            position, unit, bv_pose_at(bv_mini_centre(position, target), stance.pose.facing));
    bv_mini_end_move(position, unit, &stance);
    BV_EMIT(position, BV_MINI_EV_FELL_SHORT, unit, target);
}

static void apply_evade(BvPosition *position, const BvAction *action)
{
    const int unit = action->args[0];
    BvSet chargers = bv_mini_against(position, unit, BV_MINI_DECLARED);
    bv_mini_mark(position, unit, BV_MINI_REACTED, TRUE);
    bv_mini_edit_unit(position, unit)->spent = BV_MINI_ALL_SPENT;
    BV_EMIT(position, BV_MINI_EV_EVADED, unit);
    if (bv_mini_on_table(position)) {
        for (; chargers != 0; chargers &= chargers - 1)
            fall_short(position, bv_mini_first(chargers));
        return;
    }
    int length = bv_mini_rate(position, unit, bv_mini_formation(position, unit));
    const int face = bv_mini_unit(position, bv_mini_first(chargers))->aspect;
    const BvPose from = bv_mini_pose(position, unit);
    const int away = from.facing + 90 * face + 180;
    if (bv_mini_is_difficult(position, unit, bv_pose_xy(from),
                             bv_pose_xy(bv_pose_step(from, away, length))))
        length /= 2;
    bv_mini_slide(position, unit, away, &length, TRUE);
    bv_mini_note_hills(position);
}

const BvMiniOrder bv_mini_order_evade = {.judge = judge_evade, .apply = apply_evade};

static BvMiniVerb reaction_of(const BvPosition *position)
{
    return bv_mini_step(position) == BV_MINI_AT_EVADE ? BV_MINI_DO_EVADE : BV_MINI_DO_COUNTER;
}

static gboolean run_reaction(BvPosition *position)
{
    return bv_mini_next_if(position, !bv_mini_any_unit_can(position, reaction_of(position)));
}

static void offer_reaction(const BvPosition *position, int side, BvOffers *offers)
{
    bv_mini_offer_done(position, side, offers);
    bv_mini_offer_units(position, side, reaction_of(position), offers);
}

static char *prompt_evade(const BvPosition *position)
{
    return g_strdup_printf(bv_mini_on_table(position)
                               ? _("%s to evade: name the units that get away")
                               : _("%s to evade, or stand"),
                           bv_mini_acting_name(position));
}

const BvStepKind bv_mini_at_evade = {
    .id = "evade",
    BV_MINI_ORDERS(BV_MINI_VERB(DONE) | BV_MINI_VERB(EVADE)),
    .run = run_reaction,
    .prompt = prompt_evade,
    .offer = offer_reaction,
};

static BvVerdict judge_counter(const BvPosition *position, const BvAction *action, GString *why)
{
    const int unit = action->args[0];
    if (bv_mini_judge_reaction(position, unit, why))
        return BV_REFUSED;
    if (bv_mini_arm(position, unit) != BV_ARM_CAVALRY)
        return BV_MINI_FORBID(position, why, "M2.2", _("Only cavalry counter-charges."));
    if (bv_mini_is_held_back(position, unit))
        return BV_MINI_FORBID(position, why, "M2.2",
                              _("Unit %d is weakened or out of command, and may not charge."),
                              bv_mini_number(position, unit));
    if (bv_mini_unit(position, bv_mini_opponent(position, unit))->aspect != BV_ASPECT_FRONT)
        return BV_MINI_FORBID(position, why, "M2.2",
                              _("Cavalry counter-charges only an enemy to its front."));
    return BV_ALLOWED;
}

static void apply_counter(BvPosition *position, const BvAction *action)
{
    bv_mini_mark(position, action->args[0], BV_MINI_REACTED, TRUE);
    bv_step_push(position, BV_MINI_AT_COUNTER_ROLL, action->side, action->args[0]);
}

const BvMiniOrder bv_mini_order_counter = {.judge = judge_counter, .apply = apply_counter};

static char *prompt_counter(const BvPosition *position)
{
    return g_strdup_printf(_("%s to counter-charge, or stand"), bv_mini_acting_name(position));
}

const BvStepKind bv_mini_at_counter = {
    .id = "counter-charge",
    BV_MINI_ORDERS(BV_MINI_VERB(DONE) | BV_MINI_VERB(COUNTER)),
    .run = run_reaction,
    .prompt = prompt_counter,
    .offer = offer_reaction,
};

static char *prompt_counter_roll(const BvPosition *position)
{
    return g_strdup_printf(_("%s to roll a die: unit %d counter-charges on %d+"),
                           bv_mini_acting_name(position),
                           bv_mini_number(position, bv_mini_in_hand(position)),
                           bv_mini_house(position)->counter_charge);
}

/* It rides out to meet the charge halfway. */
static void meet(BvPosition *position, int unit, int charger)
{
    const BvRect own = bv_mini_footprint(position, unit);
    const BvRect other = bv_mini_footprint(position, charger);
    const double ahead =
        bv_xy_dot(bv_xy_sub(bv_rect_nearest(&other, own.centre), own.centre), own.ahead) -
        own.half_depth;
    int length = (int)MAX(ahead / 2, 0);
    bv_mini_slide(position, unit, bv_mini_pose(position, unit).facing, &length, FALSE);
    bv_mini_note_hills(position);
}

static void apply_counter_roll(BvPosition *position, const BvAction *action)
{
    const int unit = bv_mini_in_hand(position);
    const int need = bv_mini_house(position)->counter_charge;
    BV_EMIT(position, BV_MINI_EV_COUNTERED, unit, action->args[0], need);
    bv_step_pop(position);
    if (action->args[0] < need)
        return;
    bv_mini_mark(position, unit, BV_MINI_CHARGING, TRUE);
    bv_mini_edit_unit(position, unit)->spent = BV_MINI_ALL_SPENT;
    if (!bv_mini_on_table(position))
        meet(position, unit, bv_mini_opponent(position, unit));
}

const BvStepKind bv_mini_at_counter_roll = {
    .id = "counter-charge-roll",
    .ask = bv_mini_ask_one_die,
    .prompt = prompt_counter_roll,
    .apply = apply_counter_roll,
};

/* The ground may have changed since the charge was declared: its target may have moved, or another
 * charger come between. */
static gboolean run_chargers(BvPosition *position)
{
    BV_MINI_EACH (unit, position) {
        const BvMiniUnit *state = bv_mini_unit(position, unit);
        if (state->role != BV_MINI_DECLARED)
            continue;
        BvMiniCharge charge = {.facts = state->facts,
                               .contact = bv_mini_on_the_move(position, unit)};
        if (!bv_mini_on_table(position) &&
            bv_mini_reach_face(position, unit, state->target, state->aspect, &charge, NULL)) {
            fall_short(position, unit);
            continue;
        }
        bv_mini_set_role(position, unit, BV_MINI_DECLARED, state->target, charge.facts,
                         state->aspect);
        bv_mini_end_move(position, unit, &charge.contact);
    }
    bv_mini_note_hills(position);
    return bv_mini_next_if(position, TRUE);
}

const BvStepKind bv_mini_at_chargers = {.id = "chargers", .run = run_chargers};
