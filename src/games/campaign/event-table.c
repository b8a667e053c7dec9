/* The event before a battle (C5.4). */
#include <string.h>

#include "games/campaign/steps.h"

static char *prompt_check(const BvPosition *position)
{
    return g_strdup(_("Each side to roll a die for an event"));
}

static void apply_check(BvPosition *position, const BvAction *roll)
{
    const BvEncounter *encounter = encounter_of(position);
    const int first = bv_encounter_first(encounter);
    bv_step_go(position, BV_STEP_DECLINE, bv_enemy(first), 0);
    if (roll->args[0] != roll->args[1]) {
        BV_EMIT(position, BV_EV_NO_EVENT, roll->args[0], roll->args[1]);
        return;
    }
    int side = encounter->cell.advantage;
    if (side == BV_NONE)
        side = roll->args[0] % 2 == 0 ? first : bv_enemy(first);
    BV_EMIT(position, BV_EV_DOUBLE, roll->args[0], roll->args[1], side);
    bv_step_push(position, BV_STEP_EVENT_ROLL, side, 0);
}

const BvStepKind bv_step_event_check = {
    .id = "event-check",
    .ask = bv_campaign_ask_2d6,
    .prompt = prompt_check,
    .apply = apply_check,
};

const BvTableEvent *bv_campaign_last_event(const BvPosition *position)
{
    const BvEncounter *encounter = encounter_of(position);
    const BvEventRolled *last = &encounter->events[encounter->n_events - 1];
    return bv_campaign_table_event(rules_of(position), last->side, last->roll);
}

static void add_units(BvPosition *position, int troop, int count, BvOrigin origin)
{
    BvEncounter *encounter = encounter_of(position);
    const BvTheatre *theatre = bv_theatre(position->rules);
    for (int i = 0; i < count; i++) {
        encounter->added[encounter->n_added++] = (BvUnit){
            .side = (gint8)acting(position),
            .troop = (gint8)troop,
            .strength = theatre->troops[troop].values[theatre->edition].strength,
            .origin = (gint8)origin,
            .name = BV_NONE,
        };
    }
}

static char *prompt_roll(const BvPosition *position)
{
    return g_strdup_printf(_("%s to roll a die on their event table"), acting_name(position));
}

static void apply_roll(BvPosition *position, const BvAction *roll)
{
    BvEncounter *encounter = encounter_of(position);
    const int side = acting(position);
    encounter->events[encounter->n_events++] = (BvEventRolled){(gint8)side, (gint8)roll->args[0]};
    BV_EMIT(position, BV_EV_EVENT, side, roll->args[0]);

    const BvTableEvent *event = bv_campaign_last_event(position);
    if (event->effect == BV_EFFECT_SPECIALISTS) {
        bv_step_go(position, BV_STEP_SPECIALISTS, side, 0);
        return;
    }
    if (event->effect == BV_EFFECT_UNITS || event->effect == BV_EFFECT_ALLIES)
        add_units(position, event->troop, event->count,
                  event->effect == BV_EFFECT_ALLIES ? BV_ORIGIN_ALLY : BV_ORIGIN_EVENT);
    bv_step_pop(position);
}

const BvStepKind bv_step_event_roll = {
    .id = "event-roll",
    .ask = bv_campaign_ask_d6,
    .prompt = prompt_roll,
    .apply = apply_roll,
};

static int find_added(const BvPosition *position, int troop)
{
    const BvEncounter *encounter = encounter_of(position);
    for (int i = 0; i < encounter->n_added; i++)
        if (encounter->added[i].side == acting(position) && encounter->added[i].troop == troop)
            return i;
    return BV_NONE;
}

static gboolean can_leave_out(const BvPosition *position, int troop)
{
    return bv_theatre(position->rules)->troops[troop].arm == BV_ARM_INFANTRY &&
           (bv_pool_smallest(pool_of(position, acting(position)), BV_IN_PICKS, troop) != BV_NONE ||
            find_added(position, troop) != BV_NONE);
}

static void add_specialists(BvPosition *position, int count)
{
    const int troop = bv_campaign_last_event(position)->troop;
    add_units(position, troop, count, BV_ORIGIN_EVENT);
    BV_EMIT(position, BV_EV_SPECIALISTS, acting(position), count, troop);
    bv_step_pop(position);
}

static gboolean run_specialists(BvPosition *position)
{
    for (int troop = 0; troop < bv_theatre(position->rules)->n_troops; troop++)
        if (can_leave_out(position, troop))
            return FALSE;
    add_specialists(position, 1);
    return TRUE;
}

static char *prompt_specialists(const BvPosition *position)
{
    return g_strdup_printf(
        _("%s to add one unit of %s, or leave out an infantry unit and add two"),
        acting_name(position),
        bv_troop_name(bv_theatre(position->rules), bv_campaign_last_event(position)->troop));
}

static BvVerdict judge_specialists(const BvPosition *position, const BvAction *action, GString *why)
{
    if (action->verb == BV_DO_LEAVE_OUT && !can_leave_out(position, action->args[0]))
        return BV_REFUSE(why, "C5.4", _("The unit left out must be infantry of this army."));
    return BV_ALLOWED;
}

static void offer_specialists(const BvPosition *position, int side, BvOffers *offers)
{
    bv_offers_add(offers, &BV_ACTION(side, BV_DO_ADD_ONE));
    for (int troop = 0; troop < bv_theatre(position->rules)->n_troops; troop++)
        bv_offer(position, offers, &BV_ACTION(side, BV_DO_LEAVE_OUT, troop));
}

/* The unit goes back to the force pool, where it can come to no harm. */
static void leave_out(BvPosition *position, int troop)
{
    BvEncounter *encounter = encounter_of(position);
    BvPool *pool = pool_of(position, acting(position));
    const BvChit chit = bv_pool_smallest(pool, BV_IN_PICKS, troop);
    if (chit != BV_NONE) {
        bv_pool_break_off(pool, chit, BV_IN_PICKS, BV_IN_POOL);
    } else {
        BvUnit *unit = &encounter->added[find_added(position, troop)];
        BvUnit *last = &encounter->added[--encounter->n_added];
        memmove(unit, unit + 1, (gsize)(last - unit) * sizeof *unit);
        *last = (BvUnit){0};
    }
    BV_EMIT(position, BV_EV_LEFT_OUT, acting(position), troop);
}

static void apply_specialists(BvPosition *position, const BvAction *action)
{
    if (action->verb == BV_DO_LEAVE_OUT)
        leave_out(position, action->args[0]);
    add_specialists(position, action->verb == BV_DO_LEAVE_OUT ? 2 : 1);
}

const BvStepKind bv_step_specialists = {
    .id = "specialists",
    .verbs = BV_VERB_BIT(BV_DO_ADD_ONE) | BV_VERB_BIT(BV_DO_LEAVE_OUT),
    .run = run_specialists,
    .prompt = prompt_specialists,
    .judge = judge_specialists,
    .offer = offer_specialists,
    .apply = apply_specialists,
};
