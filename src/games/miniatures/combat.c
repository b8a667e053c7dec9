/* Close combats, one at a time, each to its end (M2.4). */
#include "games/miniatures/dice.h"
#include "games/miniatures/steps.h"
#include "games/miniatures/text.h"

/* Lists one unit of each combat that waits, and gives their number. */
static int list_combats(const BvPosition *position, int units[BV_MINI_MAX_UNITS])
{
    BvSet seen = 0;
    int count = 0;
    BV_MINI_EACH (unit, position) {
        if (bv_mini_unit(position, unit)->role != BV_MINI_ENGAGED || bv_mini_among(seen, unit))
            continue;
        seen |= bv_mini_combat_of(position, unit);
        if (bv_mini_awaits_combat(position, unit))
            units[count++] = unit;
    }
    return count;
}

static void begin_round(BvPosition *position)
{
    BvEvent event = BV_EVENT(BV_MINI_EV_ROUND, BV_NONE, ++bv_mini_edit(position)->round);
    BV_MINI_EACH (unit, position) {
        if (!bv_mini_is_marked(position, unit, BV_MINI_FIGHTING))
            continue;
        bv_mini_mark(position, unit, BV_MINI_OWES_DICE, TRUE);
        if (event.n_args < BV_MAX_ARGS)
            event.args[event.n_args++] = unit;
    }
    bv_emit(position, &event);
}

static void begin_combat(BvPosition *position, int member)
{
    for (BvSet units = bv_mini_combat_of(position, member); units != 0; units &= units - 1) {
        const int unit = bv_mini_first(units);
        const BvMiniUnit *state = bv_mini_unit(position, unit);
        bv_mini_mark(position, unit, BV_MINI_FIGHTING, TRUE);
        /* Where both sides have charged, the attacker is the one that did so first. */
        if (state->role == BV_MINI_ENGAGED &&
            bv_mini_unit(position, state->target)->role != BV_MINI_ENGAGED)
            bv_mini_edit(position)->attacker = (gint8)bv_mini_side(position, unit);
    }
    bv_step_push(position, BV_MINI_AT_ROUND, BV_NONE, 0);
    begin_round(position);
}

static BvVerdict judge_fight(const BvPosition *position, const BvAction *action, GString *why)
{
    const int number = bv_mini_number(position, action->args[0]);
    if (!bv_mini_is_engaged(position, action->args[0]))
        return BV_REFUSE(why, NULL, _("Unit %d is not in close combat."), number);
    if (!bv_mini_awaits_combat(position, action->args[0]))
        return BV_MINI_FORBID(position, why, "M2.4",
                              _("A unit fights one close combat a turn, so that of unit %d waits "
                                "for the next."),
                              number);
    return BV_ALLOWED;
}

static void apply_fight(BvPosition *position, const BvAction *action)
{
    begin_combat(position, action->args[0]);
}

const BvMiniOrder bv_mini_order_fight = {
    .shared = TRUE, .judge = judge_fight, .apply = apply_fight};

static gboolean run_combats(BvPosition *position)
{
    int units[BV_MINI_MAX_UNITS];
    const int count = list_combats(position, units);
    if (count == 1)
        begin_combat(position, units[0]);
    else if (count == 0 && bv_mini_first_visit(position))
        bv_step_push(position, BV_MINI_AT_GENERAL_CHECK, BV_NONE, 0);
    else if (count == 0)
        bv_mini_next(position);
    return count <= 1;
}

static char *prompt_combats(const BvPosition *position)
{
    return g_strdup_printf(_("%s to choose the next close combat"), bv_mini_acting_name(position));
}

static void offer_combats(const BvPosition *position, int side, BvOffers *offers)
{
    int units[BV_MINI_MAX_UNITS];
    const int count = list_combats(position, units);
    for (int i = 0; i < count; i++)
        bv_offers_add(offers, &BV_ACTION(side, BV_MINI_DO_FIGHT, units[i]));
}

const BvStepKind bv_mini_at_combats = {
    .id = "close-combats",
    BV_MINI_ORDERS(BV_MINI_VERB(FIGHT)),
    .run = run_combats,
    .prompt = prompt_combats,
    .offer = offer_combats,
};

/* A side whose units have all routed cannot have won. */
static int find_loser(BvPosition *position)
{
    int taken[2] = {0};
    gboolean stands[2] = {FALSE};
    BV_MINI_EACH (unit, position) {
        if (!bv_mini_is_marked(position, unit, BV_MINI_FIGHTING))
            continue;
        taken[bv_mini_side(position, unit)] += bv_mini_unit(position, unit)->combat_hits;
        stands[bv_mini_side(position, unit)] |= !bv_mini_must_rout(position, unit);
    }
    if (!stands[0] && !stands[1])
        return BV_NONE;
    int loser = taken[0] == taken[1] ? bv_mini(position)->attacker == 1 : taken[1] > taken[0];
    if (stands[0] != stands[1])
        loser = stands[0];
    BV_EMIT(position, BV_MINI_EV_COMBAT_WON, bv_enemy(loser), taken[loser], taken[bv_enemy(loser)]);
    return loser;
}

static void end_combat(BvPosition *position)
{
    const int loser = find_loser(position);
    BV_MINI_EACH (unit, position) {
        if (!bv_mini_is_marked(position, unit, BV_MINI_FIGHTING))
            continue;
        if (bv_mini_side(position, unit) == loser)
            bv_mini_give_way(position, unit, bv_mini_opponent(position, unit));
        else
            bv_mini_follow_up(position, unit, bv_mini_opponent(position, unit), TRUE);
    }
    BV_MINI_EACH (unit, position) {
        if (!bv_mini_is_marked(position, unit, BV_MINI_FIGHTING))
            continue;
        bv_mini_stand_down(position, unit);
        bv_mini_mark(position, unit, BV_MINI_FIGHTING, FALSE);
        bv_mini_mark(position, unit, BV_MINI_FOUGHT, TRUE);
        bv_mini_edit_unit(position, unit)->combat_hits = 0;
    }
    bv_mini_edit(position)->round = 0;
    bv_mini_edit(position)->attacker = BV_NONE;
    bv_step_pop(position);
    bv_mini_push_aftermath(position);
}

static gboolean run_round(BvPosition *position)
{
    if (bv_mini_take_marked(position, BV_MINI_OWES_DICE))
        return FALSE;
    const gboolean decided = bv_mini_count_held(position) != 0;
    BV_MINI_EACH (unit, position)
        if (bv_mini_is_marked(position, unit, BV_MINI_FIGHTING))
            bv_mini_mark(position, unit, BV_MINI_CHARGING, FALSE);
    if (decided || bv_mini(position)->round >= bv_mini_house(position)->rounds)
        end_combat(position);
    else
        begin_round(position);
    return TRUE;
}

static char *prompt_round(const BvPosition *position)
{
    const int unit = bv_mini_in_hand(position);
    const BvMiniThrow count = bv_mini_throw_in_hand(position);
    g_autofree char *dice = bv_mini_throw_text(&count);
    g_autofree char *own = bv_mini_unit_label(position->rules, unit);
    g_autofree char *other = bv_mini_unit_label(position->rules, bv_mini_opponent(position, unit));
    return g_strdup_printf(_("Round %d, %s against %s: %s"), bv_mini(position)->round, own, other,
                           dice);
}

static void apply_round(BvPosition *position, const BvAction *action)
{
    const int unit = bv_mini_in_hand(position);
    const int target = bv_mini_opponent(position, unit);
    const int hits = bv_mini_land_hits(position, BV_MINI_EV_STRUCK, target, action);
    BvMiniUnit *struck = bv_mini_edit_unit(position, target);
    struck->combat_hits = (gint8)MIN(struck->combat_hits + hits, BV_MINI_MOST_HITS);
    bv_mini_mark(position, unit, BV_MINI_OWES_DICE, FALSE);
}

const BvStepKind bv_mini_at_round = {
    .id = "round",
    .run = run_round,
    .ask = bv_mini_ask_throw,
    .prompt = prompt_round,
    .apply = apply_round,
};
