/* A charged unit's emergency action: forming square, or turning to face (M2.2.3). */
#include "games/miniatures/steps.h"
#include "games/miniatures/targets.h"

static BvSet chargers_of(const BvPosition *position, int unit)
{
    return bv_mini_against(position, unit, BV_MINI_DECLARED);
}

static int quarter_turns(const BvPosition *position, int unit)
{
    return bv_mini_unit(position, bv_mini_opponent(position, unit))->aspect;
}

static BvMiniStance stance_for(const BvPosition *position, int unit, BvMiniVerb verb)
{
    if (verb == BV_MINI_DO_SQUARE)
        return bv_mini_reformed(position, unit, BV_MINI_SQUARE);
    BvMiniStance stance = bv_mini_unit(position, unit)->stance;
    stance.pose.facing = (gint16)bv_facing(stance.pose.facing + 90 * quarter_turns(position, unit));
    return stance;
}

/* The unit takes its new stance, and the chargers close up to it. FALSE if one has no room to. */
static gboolean take_action(BvPosition *position, int defender, BvMiniVerb verb)
{
    const int turns = verb == BV_MINI_DO_SQUARE ? 0 : quarter_turns(position, defender);
    const BvMiniStance shape = stance_for(position, defender, verb);
    gboolean seated = TRUE;
    bv_mini_place(position, defender, &shape);
    for (BvSet chargers = chargers_of(position, defender); chargers != 0;
         chargers &= chargers - 1) {
        const int mover = bv_mini_first(chargers);
        const BvMiniUnit *state = bv_mini_unit(position, mover);
        const BvAspect face = (BvAspect)((state->aspect - turns + BV_N_ASPECTS) % BV_N_ASPECTS);
        BvMiniStance stance = state->stance;
        bv_mini_set_role(position, mover, BV_MINI_DECLARED, defender, state->facts, face);
        seated &=
            bv_mini_on_table(position) || bv_mini_seat(position, mover, defender, face, &stance);
        bv_mini_place(position, mover, &stance);
    }
    return seated;
}

static BvVerdict judge_room(const BvPosition *position, int unit, BvMiniVerb verb, GString *why)
{
    const BvMiniStance stance = stance_for(position, unit, verb);
    if (bv_mini_judge_stance(position, unit, &stance, chargers_of(position, unit), why))
        return BV_REFUSED;
    BvMiniatures state = *bv_mini(position);
    if (!take_action(&(BvPosition){position->rules, &state}, unit, verb))
        return BV_REFUSE(why, "M2.2", _("Unit %d is too hemmed in for that."),
                         bv_mini_number(position, unit));
    return BV_ALLOWED;
}

static BvVerdict judge_square(const BvPosition *position, const BvAction *action, GString *why)
{
    const int unit = action->args[0];
    if (bv_mini_judge_reaction(position, unit, why) ||
        bv_mini_judge_formation(position, unit, BV_MINI_SQUARE, why))
        return BV_REFUSED;
    return judge_room(position, unit, action->verb, why);
}

static BvVerdict judge_face(const BvPosition *position, const BvAction *action, GString *why)
{
    const int unit = action->args[0];
    if (bv_mini_judge_reaction(position, unit, why))
        return BV_REFUSED;
    if (quarter_turns(position, unit) == 0 || bv_mini_formation(position, unit) == BV_MINI_SQUARE)
        return BV_REFUSE(why, "M2.2", _("Unit %d already faces the charge."),
                         bv_mini_number(position, unit));
    return judge_room(position, unit, action->verb, why);
}

static void apply_emergency(BvPosition *position, const BvAction *action)
{
    bv_mini_mark(position, action->args[0], BV_MINI_REACTED, TRUE);
    bv_step_push(position,
                 action->verb == BV_MINI_DO_SQUARE ? BV_MINI_AT_SQUARE_ROLL : BV_MINI_AT_FACE_ROLL,
                 action->side, action->args[0]);
}

const BvMiniOrder bv_mini_order_square = {.judge = judge_square, .apply = apply_emergency};
const BvMiniOrder bv_mini_order_face = {.judge = judge_face, .apply = apply_emergency};

static gboolean run_emergency(BvPosition *position)
{
    return bv_mini_next_if(position, !bv_mini_any_unit_can(position, BV_MINI_DO_SQUARE) &&
                                         !bv_mini_any_unit_can(position, BV_MINI_DO_FACE));
}

static char *prompt_emergency(const BvPosition *position)
{
    return g_strdup_printf(_("%s to form square or turn to face, or stand"),
                           bv_mini_acting_name(position));
}

static void offer_emergency(const BvPosition *position, int side, BvOffers *offers)
{
    bv_mini_offer_done(position, side, offers);
    bv_mini_offer_units(position, side, BV_MINI_DO_SQUARE, offers);
    bv_mini_offer_units(position, side, BV_MINI_DO_FACE, offers);
}

const BvStepKind bv_mini_at_emergency = {
    .id = "emergency",
    BV_MINI_ORDERS(BV_MINI_VERB(DONE) | BV_MINI_VERB(SQUARE) | BV_MINI_VERB(FACE)),
    .run = run_emergency,
    .prompt = prompt_emergency,
    .offer = offer_emergency,
};

static char *prompt_roll(const BvPosition *position)
{
    const int unit = bv_mini_in_hand(position);
    return g_strdup_printf(bv_mini_step(position) == BV_MINI_AT_SQUARE_ROLL
                               ? _("%s to roll a die: unit %d forms square on %d+")
                               : _("%s to roll a die: unit %d turns to face on %d+"),
                           bv_mini_acting_name(position), bv_mini_number(position, unit),
                           bv_mini_test_number(position, unit));
}

static void apply_roll(BvPosition *position, const BvAction *action)
{
    const int unit = bv_mini_in_hand(position);
    const int need = bv_mini_test_number(position, unit);
    const gboolean square = bv_mini_step(position) == BV_MINI_AT_SQUARE_ROLL;
    BV_EMIT(position, square ? BV_MINI_EV_SQUARED : BV_MINI_EV_FACED, unit, action->args[0], need);
    bv_step_pop(position);
    if (action->args[0] < need)
        return;
    take_action(position, unit, square ? BV_MINI_DO_SQUARE : BV_MINI_DO_FACE);
    bv_mini_note_hills(position);
}

const BvStepKind bv_mini_at_square_roll = {
    .id = "square-roll",
    .ask = bv_mini_ask_one_die,
    .prompt = prompt_roll,
    .apply = apply_roll,
};

const BvStepKind bv_mini_at_face_roll = {
    .id = "face-roll",
    .ask = bv_mini_ask_one_die,
    .prompt = prompt_roll,
    .apply = apply_roll,
};
