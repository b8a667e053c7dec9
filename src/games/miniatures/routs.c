/* Routs and fall-backs (M1.1, M2.4). */
#include "games/miniatures/movement.h"
#include "games/miniatures/steps.h"
#include "games/miniatures/text.h"

void bv_mini_push_aftermath(BvPosition *position)
{
    bv_step_push(position, BV_MINI_AT_PURSUIT, BV_NONE, 0);
    bv_step_push(position, BV_MINI_AT_FALL_BACK, BV_NONE, 0);
    bv_step_push(position, BV_MINI_AT_ROUTS, BV_NONE, 0);
}

int bv_mini_way_back(const BvPosition *position, int unit, int opponent)
{
    if (bv_mini_unit(position, unit)->target == opponent)
        return bv_facing(bv_mini_pose(position, unit).facing + 180);
    return bv_mini_pose(position, opponent).facing;
}

void bv_mini_give_way(BvPosition *position, int unit, int opponent)
{
    bv_mini_edit_unit(position, unit)->away = (gint16)bv_mini_way_back(position, unit, opponent);
    bv_mini_mark(position, unit, BV_MINI_OWES_FALL_BACK, TRUE);
}

/* These hits tell at once, even while those of a volley are being held. */
static void shake(BvPosition *position, BvSet friends)
{
    BvEvent event = BV_EVENT(BV_MINI_EV_SHAKEN, BV_NONE);
    for (BvSet units = friends; units != 0; units &= units - 1) {
        event.args[event.n_args++] = bv_mini_first(units);
        if (event.n_args == BV_MAX_ARGS || (units & (units - 1)) == 0) {
            bv_emit(position, &event);
            event.n_args = 0;
        }
    }
    for (BvSet units = friends; units != 0; units &= units - 1)
        bv_mini_take_hits(position, bv_mini_first(units), 1);
}

static BvSet friends_near(const BvPosition *position, int unit)
{
    const BvRect rect = bv_mini_footprint(position, unit);
    BvSet friends = 0;
    BV_MINI_EACH_OF (other, position, bv_mini_side(position, unit)) {
        const BvRect there = bv_mini_footprint(position, other);
        if (!bv_mini_must_rout(position, other) &&
            bv_rects_gap(&rect, &there) <= bv_mini_house(position)->rout_reach)
            friends |= bv_mini_bit(other);
    }
    return friends;
}

static void rout(BvPosition *position, int unit)
{
    BvMiniatures *mini = bv_mini_edit(position);
    const int side = bv_mini_side(position, unit);
    bv_mini_part(position, unit);
    BvMiniUnit *state = &mini->units[unit];
    state->where = BV_MINI_GONE;
    state->marks = state->away = state->onward = 0;
    state->held = 0;
    for (BvMiniGeneral *at = mini->generals; at < mini->generals + mini->n_generals; at++)
        if (at->attached == unit)
            at->attached = BV_NONE;
    BV_EMIT(position, BV_MINI_EV_ROUTED, unit);
    if (!bv_mini_on_table(position))
        shake(position, friends_near(position, unit));
    else if (bv_mini_units_of(position, side) != 0)
        bv_step_push(position, BV_MINI_AT_NEAR, side, unit);
}

static gboolean run_routs(BvPosition *position)
{
    BV_MINI_EACH (unit, position) {
        if (bv_mini_must_rout(position, unit)) {
            rout(position, unit);
            return TRUE;
        }
    }
    bv_mini_note_hills(position);
    bv_step_pop(position);
    return TRUE;
}

const BvStepKind bv_mini_at_routs = {.id = "routs", .run = run_routs};

static void apply_near(BvPosition *position, const BvAction *action)
{
    BvSet friends = 0;
    for (int i = 0; i < action->n_args; i++)
        friends |= bv_mini_bit(action->args[i]);
    shake(position, friends);
    bv_step_pop(position);
}

const BvMiniOrder bv_mini_order_near = {BV_MINI_TABLE_ONLY, .apply = apply_near};

static char *prompt_near(const BvPosition *position)
{
    g_autofree char *unit = bv_mini_unit_label(position->rules, bv_mini_in_hand(position));
    g_autofree char *reach = bv_inches_text(bv_mini_house(position)->rout_reach);
    return g_strdup_printf(_("%s routs: %s to name its friends within %s"), unit,
                           bv_mini_acting_name(position), reach);
}

static void offer_near(const BvPosition *position, int side, BvOffers *offers)
{
    bv_mini_offer_done(position, side, offers);
    bv_mini_offer_units(position, side, BV_MINI_DO_NEAR, offers);
}

const BvStepKind bv_mini_at_near = {
    .id = "near-rout",
    BV_MINI_ORDERS(BV_MINI_VERB(DONE) | BV_MINI_VERB(NEAR)),
    .prompt = prompt_near,
    .offer = offer_near,
};

static gboolean run_fall_back(BvPosition *position)
{
    if (bv_mini_take_marked(position, BV_MINI_OWES_FALL_BACK))
        return FALSE;
    bv_mini_take_ground(position);
    bv_step_pop(position);
    return TRUE;
}

static char *prompt_fall_back(const BvPosition *position)
{
    g_autofree char *unit = bv_mini_unit_label(position->rules, bv_mini_in_hand(position));
    return g_strdup_printf(_("%s falls back: two average dice for the inches"), unit);
}

int bv_mini_be_driven(BvPosition *position, int unit, int *length, gboolean fleeing)
{
    BvMiniUnit *state = bv_mini_edit_unit(position, unit);
    const int facing = state->away;
    state->away = 0;
    if (!bv_mini_on_table(position))
        return bv_mini_slide(position, unit, facing, length, fleeing);
    const BvMiniStance stance = bv_mini_on_the_move(position, unit);
    bv_mini_place(position, unit, &stance);
    return BV_NONE;
}

static void apply_fall_back(BvPosition *position, const BvAction *action)
{
    const int unit = bv_mini_in_hand(position);
    int length = bv_dice_sum(action) * BV_INCH;
    bv_mini_mark(position, unit, BV_MINI_OWES_FALL_BACK, FALSE);
    bv_mini_be_driven(position, unit, &length, TRUE);
    BV_EMIT(position, BV_MINI_EV_FELL_BACK, unit, action->args[0], action->args[1], length);
    bv_mini_note_hills(position);
}

const BvStepKind bv_mini_at_fall_back = {
    .id = "fall-back",
    .run = run_fall_back,
    .ask = bv_mini_ask_average_dice,
    .prompt = prompt_fall_back,
    .apply = apply_fall_back,
};
