/* The winner takes the ground, and pursues (M2.2.5, M2.4). */
#include "games/miniatures/movement.h"
#include "games/miniatures/steps.h"
#include "games/miniatures/targets.h"
#include "games/miniatures/text.h"

#define MOST_PURSUITS 2

static gboolean can_follow(const BvPosition *position, int unit)
{
    return bv_mini_arm(position, unit) != BV_ARM_ARTILLERY &&
           bv_mini_formation(position, unit) != BV_MINI_SQUARE &&
           !bv_mini_is_weakened(position, unit);
}

void bv_mini_follow_up(BvPosition *position, int unit, int opponent, gboolean takes_ground)
{
    BvMiniUnit *state = bv_mini_edit_unit(position, unit);
    if (!can_follow(position, unit))
        return;
    state->away = (gint16)bv_facing(bv_mini_way_back(position, unit, opponent) + 180);
    bv_mini_mark(position, unit, BV_MINI_OWES_PURSUIT, TRUE);
    if (!takes_ground || bv_mini_on_table(position))
        return;
    state->onward = (gint16)MIN(2 * bv_mini_footprint(position, opponent).half_depth, BV_LONGEST);
}

/* A unit that was struck in flank or rear turns after its enemy, if it has room. */
static void turn_after(BvPosition *position, int unit)
{
    BvMiniStance stance = bv_mini_unit(position, unit)->stance;
    stance.pose.facing = bv_mini_unit(position, unit)->away;
    if (bv_mini_judge_stance(position, unit, &stance, 0, NULL) == BV_ALLOWED)
        bv_mini_place(position, unit, &stance);
}

void bv_mini_take_ground(BvPosition *position)
{
    BV_MINI_EACH (unit, position) {
        BvMiniUnit *state = bv_mini_edit_unit(position, unit);
        if (!bv_mini_is_marked(position, unit, BV_MINI_OWES_PURSUIT))
            continue;
        /* A friend's rout may have weakened it since. */
        int length = can_follow(position, unit) ? state->onward : 0;
        state->onward = 0;
        if (length > 0) {
            bv_mini_slide(position, unit, state->away, &length, FALSE);
            turn_after(position, unit);
            bv_mini_note_hills(position);
        }
        if (!can_follow(position, unit) || state->pursuits >= MOST_PURSUITS) {
            bv_mini_mark(position, unit, BV_MINI_OWES_PURSUIT, FALSE);
            state->away = 0;
        }
    }
}

static int pursuit_number(const BvPosition *position, int unit)
{
    const BvHouse *house = bv_mini_house(position);
    return bv_mini_arm(position, unit) == BV_ARM_CAVALRY ? house->cavalry_pursuit
                                                         : house->infantry_pursuit;
}

static gboolean run_pursuit(BvPosition *position)
{
    if (!bv_mini_take_marked(position, BV_MINI_OWES_PURSUIT)) {
        bv_step_pop(position);
        return TRUE;
    }
    /* An enemy's pursuit may have caught it. */
    if (!bv_mini_is_engaged(position, bv_mini_in_hand(position)))
        return FALSE;
    bv_mini_mark(position, bv_mini_in_hand(position), BV_MINI_OWES_PURSUIT, FALSE);
    return TRUE;
}

static char *prompt_pursuit(const BvPosition *position)
{
    const int unit = bv_mini_in_hand(position);
    return g_strdup_printf(_("%s to roll a die: unit %d pursues on %d+"),
                           bv_mini_acting_name(position), bv_mini_number(position, unit),
                           pursuit_number(position, unit));
}

static void apply_pursuit(BvPosition *position, const BvAction *action)
{
    const int unit = bv_mini_in_hand(position);
    const int need = pursuit_number(position, unit);
    BV_EMIT(position, BV_MINI_EV_PURSUIT, unit, action->args[0], need);
    bv_mini_mark(position, unit, BV_MINI_OWES_PURSUIT, FALSE);
    if (action->args[0] >= need)
        bv_step_push(position, BV_MINI_AT_PURSUIT_DISTANCE, bv_mini_side(position, unit), unit);
    else
        bv_mini_edit_unit(position, unit)->away = 0;
}

const BvStepKind bv_mini_at_pursuit = {
    .id = "pursuit",
    .run = run_pursuit,
    .ask = bv_mini_ask_one_die,
    .prompt = prompt_pursuit,
    .apply = apply_pursuit,
};

/* Its pursuits continue its one combat, so only the enemy's having fought makes this one wait. */
static void engage(BvPosition *position, int unit, int target, int facts, BvAspect face)
{
    const gboolean fought = bv_mini_is_marked(position, unit, BV_MINI_FOUGHT);
    bv_mini_set_role(position, unit, BV_MINI_ENGAGED, target, facts, face);
    bv_mini_mark(position, unit, BV_MINI_FOUGHT, FALSE);
    const gboolean waits = !bv_mini_awaits_combat(position, unit);
    bv_mini_mark(position, unit, BV_MINI_FOUGHT, fought && waits);
    bv_mini_mark(position, unit, BV_MINI_CHARGING, !waits);
    BV_EMIT(position, BV_MINI_EV_CONTACT, unit, target, waits);
}

static void run_into(BvPosition *position, int unit, int target)
{
    const BvRect other = bv_mini_footprint(position, target);
    const BvXY from = bv_mini_centre(position, unit);
    const BvAspect face = bv_rect_aspect(&other, from);
    BvMiniStance stance = bv_mini_on_the_move(position, unit);
    if (bv_mini_face_is_taken(position, target, face, unit) ||
        !bv_mini_seat(position, unit, target, face, &stance))
        return;
    bv_mini_place(position, unit, &stance);
    engage(position, unit, target, bv_mini_target_facts(position, from, target, face), face);
}

static char *prompt_distance(const BvPosition *position)
{
    g_autofree char *unit = bv_mini_unit_label(position->rules, bv_mini_in_hand(position));
    return g_strdup_printf(_("%s pursues: two average dice for the inches"), unit);
}

static void apply_distance(BvPosition *position, const BvAction *action)
{
    const int unit = bv_mini_in_hand(position);
    BvMiniUnit *state = bv_mini_edit_unit(position, unit);
    int length = bv_dice_sum(action) * BV_INCH;
    state->pursuits = (gint8)MIN(state->pursuits + 1, MOST_PURSUITS);
    state->spent = BV_MINI_ALL_SPENT;
    turn_after(position, unit);
    const int met = bv_mini_be_driven(position, unit, &length, FALSE);
    BV_EMIT(position, BV_MINI_EV_PURSUED, unit, action->args[0], action->args[1], length);
    if (met != BV_NONE)
        run_into(position, unit, met);
    bv_mini_note_hills(position);
    const int side = bv_mini_side(position, unit);
    if (bv_mini_on_table(position) && bv_mini_units_of(position, bv_enemy(side)) != 0)
        bv_step_go(position, BV_MINI_AT_CONTACT, side, unit);
    else
        bv_step_pop(position);
}

const BvStepKind bv_mini_at_pursuit_distance = {
    .id = "pursuit-distance",
    .ask = bv_mini_ask_average_dice,
    .prompt = prompt_distance,
    .apply = apply_distance,
};

static BvAspect face_reached(const BvPosition *position, const BvAction *action)
{
    return bv_mini_face_named(position, action->args[0], bv_mini_facts_given(action, 1),
                              bv_mini_in_hand(position));
}

static BvVerdict judge_contact(const BvPosition *position, const BvAction *action, GString *why)
{
    const int target = action->args[0];
    if (bv_mini_side(position, target) == action->side)
        return BV_REFUSE(why, NULL, _("Unit %d is a friend."), bv_mini_number(position, target));
    return bv_mini_judge_face(position, target, face_reached(position, action),
                              bv_mini_in_hand(position), why);
}

static void apply_contact(BvPosition *position, const BvAction *action)
{
    engage(position, bv_mini_in_hand(position), action->args[0], bv_mini_facts_given(action, 1),
           face_reached(position, action));
    bv_step_pop(position);
}

const BvMiniOrder bv_mini_order_contact = {BV_MINI_TABLE_ONLY, TRUE, judge_contact, apply_contact};

static char *prompt_contact(const BvPosition *position)
{
    g_autofree char *unit = bv_mini_unit_label(position->rules, bv_mini_in_hand(position));
    return g_strdup_printf(_("%s to move %s straight on, and name any enemy that it reaches"),
                           bv_mini_acting_name(position), unit);
}

static void offer_contact(const BvPosition *position, int side, BvOffers *offers)
{
    bv_mini_offer_done(position, side, offers);
    BV_MINI_EACH_OF (target, position, bv_enemy(side))
        bv_mini_offer(position, offers, &BV_ACTION(side, BV_MINI_DO_CONTACT, target));
}

const BvStepKind bv_mini_at_contact = {
    .id = "contact",
    BV_MINI_ORDERS(BV_MINI_VERB(DONE) | BV_MINI_VERB(CONTACT)),
    .prompt = prompt_contact,
    .offer = offer_contact,
};
