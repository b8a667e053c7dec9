/* Rallying off hits (M2.5). */
#include "games/miniatures/steps.h"

/* Those that could rally, if no enemy is near. */
static int list_doubtful(const BvPosition *position, int units[BV_MINI_MAX_UNITS])
{
    int count = 0;
    BV_MINI_EACH (unit, position)
        if (bv_mini_can_rally(position, unit) && !bv_mini_is_engaged(position, unit) &&
            !bv_mini_is_marked(position, unit, BV_MINI_OWES_RALLY))
            units[count++] = unit;
    return count;
}

static gboolean is_clear(const BvPosition *position, int unit)
{
    const BvRect rect = bv_mini_footprint(position, unit);
    return !bv_mini_on_table(position) &&
           bv_mini_enemy_gap(position, bv_mini_side(position, unit), &rect) >
               bv_mini_house(position)->rally_distance;
}

static gboolean run_rally(BvPosition *position)
{
    BV_MINI_EACH (unit, position)
        if (bv_mini_can_rally(position, unit) &&
            (bv_mini_general_with(position, unit) != BV_NONE || is_clear(position, unit)))
            bv_mini_mark(position, unit, BV_MINI_OWES_RALLY, TRUE);
    int units[BV_MINI_MAX_UNITS];
    return bv_mini_next_if(position, !bv_mini_on_table(position) || bv_mini(position)->skipping ||
                                         list_doubtful(position, units) == 0);
}

static BvVerdict judge_rally(const BvPosition *position, const BvAction *action, GString *why)
{
    for (int i = 0; i < action->n_args; i++)
        if (!bv_mini_can_rally(position, action->args[i]))
            return BV_REFUSE(why, "M2.5", _("Unit %d has no hit that it can shed."),
                             bv_mini_number(position, action->args[i]));
    for (int i = 0; i < action->n_args; i++)
        if (bv_mini_is_engaged(position, action->args[i]) &&
            bv_mini_general_with(position, action->args[i]) == BV_NONE)
            return BV_WARN(why, "M2.4", _("Unit %d is in close combat."),
                           bv_mini_number(position, action->args[i]));
    return BV_ALLOWED;
}

static void apply_rally(BvPosition *position, const BvAction *action)
{
    for (int i = 0; i < action->n_args; i++)
        bv_mini_mark(position, action->args[i], BV_MINI_OWES_RALLY, TRUE);
}

const BvMiniOrder bv_mini_order_rally = {BV_MINI_TABLE_ONLY, TRUE, judge_rally, apply_rally};

static char *prompt_rally(const BvPosition *position)
{
    int units[BV_MINI_MAX_UNITS];
    const int count = list_doubtful(position, units);
    g_autofree char *numbers = bv_mini_numbers_text(position, units, count);
    g_autofree char *reach = bv_inches_text(bv_mini_house(position)->rally_distance);
    return g_strdup_printf(_("Rally: name those with no enemy within %s, among %s"), reach,
                           numbers);
}

static void offer_rally(const BvPosition *position, int side, BvOffers *offers)
{
    int units[BV_MINI_MAX_UNITS];
    const int count = list_doubtful(position, units);
    bv_mini_offer_done(position, side, offers);
    for (int i = 0; i < count; i++)
        if (bv_mini_side(position, units[i]) == side)
            bv_mini_offer(position, offers, &BV_ACTION(side, BV_MINI_DO_RALLY, units[i]));
}

const BvStepKind bv_mini_at_rally = {
    .id = "rally",
    BV_MINI_ORDERS(BV_MINI_VERB(DONE) | BV_MINI_VERB(SKIP) | BV_MINI_VERB(RALLY)),
    .run = run_rally,
    .prompt = prompt_rally,
    .offer = offer_rally,
};

/* One roll is for one side's units. */
static int list_rollers(const BvPosition *position, int units[BV_MAX_ARGS])
{
    const int marked = bv_mini_list_marked(position, BV_MINI_OWES_RALLY, units);
    int count = 0;
    while (count < marked && bv_mini_side(position, units[count]) == bv_step(position)->side)
        count++;
    return count;
}

static gboolean run_roll(BvPosition *position)
{
    if (bv_mini_take_marked(position, BV_MINI_OWES_RALLY))
        return FALSE;
    bv_step_pop(position);
    return TRUE;
}

static void ask_roll(const BvPosition *position, BvQuestion *question)
{
    int units[BV_MAX_ARGS];
    bv_ask_roll(question, BV_MINI_DO_ROLL, &bv_d6, list_rollers(position, units));
}

static char *prompt_roll(const BvPosition *position)
{
    int units[BV_MAX_ARGS];
    const int count = list_rollers(position, units);
    g_autofree char *numbers = bv_mini_numbers_text(position, units, count);
    return g_strdup_printf(ngettext("%s to rally: a die for unit %s, which sheds a hit on %d+",
                                    "%s to rally: a die each for units %s, which shed a hit on %d+",
                                    (gulong)count),
                           bv_mini_acting_name(position), numbers, bv_mini_house(position)->rally);
}

static void apply_roll(BvPosition *position, const BvAction *action)
{
    int units[BV_MAX_ARGS];
    const int count = list_rollers(position, units);
    const int need = bv_mini_house(position)->rally;
    for (int i = 0; i < count; i++) {
        BvMiniUnit *state = bv_mini_edit_unit(position, units[i]);
        bv_mini_mark(position, units[i], BV_MINI_OWES_RALLY, FALSE);
        if (action->args[i] >= need && bv_mini_can_rally(position, units[i]))
            state->hits--;
        BV_EMIT(position, BV_MINI_EV_RALLY, units[i], action->args[i], need, state->hits);
    }
}

const BvStepKind bv_mini_at_rally_roll = {
    .id = "rally-roll",
    .run = run_roll,
    .ask = ask_roll,
    .prompt = prompt_roll,
    .apply = apply_roll,
};
