/* The dice of a shot, a charge or a close combat, item by item, and what they may bring. */
#include "app/field/figures.h"
#include "app/miniatures/screen.h"
#include "games/miniatures/dice.h"
#include "games/miniatures/targets.h"
#include "games/miniatures/text.h"

static double chance_of(const BvMiniThrow *count, int hits)
{
    const double each = (7 - count->need) / 6.0;
    double chance = hits <= count->dice ? pow(each, hits) * pow(1 - each, count->dice - hits) : 0;
    for (int i = 0; i < hits; i++)
        chance *= (double)(count->dice - i) / (i + 1);
    return chance;
}

static double chance_of_at_least(const BvMiniThrow *count, int hits)
{
    double chance = 0;
    for (hits = MAX(hits, 0); hits <= count->dice; hits++)
        chance += chance_of(count, hits);
    return chance;
}

static void add_throw(GtkWidget *column, const char *whose, const BvMiniThrow *count)
{
    g_autofree char *dice = bv_mini_throw_text(count);
    g_autofree char *items = bv_mini_throw_items(count);
    bv_add(column, bv_label("bv-prose bv-major", _("%s: %s"), whose, dice));
    if (count->modifiers != 0)
        bv_add(column, bv_label("bv-note", "%s", items));
}

static void add_unit_throw(GtkWidget *column, const BvPosition *view, int unit,
                           const BvMiniThrow *count)
{
    g_autofree char *label = bv_mini_unit_label(view->rules, unit);
    add_throw(column, label, count);
}

/* Hits that are held until everyone has thrown count too. */
static double chance_to_reach(const BvPosition *view, int unit, const BvMiniThrow *count, int hits)
{
    const BvMiniUnit *state = bv_mini_unit(view, unit);
    return chance_of_at_least(count, hits - state->hits - state->held);
}

static int next_threshold(const BvPosition *view, int unit)
{
    return (bv_mini_is_weakened(view, unit) ? bv_mini_routed_at : bv_mini_weakened_at)(view->rules,
                                                                                       unit);
}

static void add_effect(GtkWidget *column, const BvPosition *view, int target,
                       const BvMiniThrow *count)
{
    const double chance = chance_to_reach(view, target, count, next_threshold(view, target));
    g_autofree char *percent = bv_percent_text(chance);
    if (chance == 0)
        bv_add(column, bv_label("bv-prose", _("%.1f hits on average"), bv_mini_mean_hits(count)));
    else
        bv_add(column, bv_label("bv-prose",
                                bv_mini_is_weakened(view, target)
                                    ? _("%.1f hits on average; %s to rout it")
                                    : _("%.1f hits on average; %s to weaken it"),
                                bv_mini_mean_hits(count), percent));
}

void bv_mini_add_shot_odds(GtkWidget *column, const BvPosition *view, int unit, int target)
{
    BvMiniAim aim;
    BvRisk risk = {0};
    if (bv_mini_aim(view, unit, target, &aim, NULL) == BV_REFUSED)
        return;
    const BvMiniThrow count = bv_mini_count_fire(view, unit, target, aim.facts);
    g_autofree char *range = bv_inches_text(aim.range);
    g_autofree char *heading = g_strdup_printf(_("Fire at %s"), range);
    add_throw(column, heading, &count);
    add_effect(column, view, target, &count);
    for (int hits = 0; hits <= count.dice; hits++)
        risk.losses[MIN(hits, BV_MAX_STRENGTH)] += chance_of(&count, hits);
    bv_add(column, bv_hit_chart(&risk));
}

static void add_round(GtkWidget *column, const BvPosition *view, const int units[2],
                      const BvMiniThrow throws[2])
{
    double more = 0;
    double fewer = 0;
    for (int hits = 0; hits <= throws[1].dice; hits++) {
        more += chance_of(&throws[1], hits) * chance_of_at_least(&throws[0], hits + 1);
        fewer += chance_of(&throws[1], hits) * (1 - chance_of_at_least(&throws[0], hits));
    }
    g_autofree char *ahead = bv_percent_text(more);
    g_autofree char *behind = bv_percent_text(fewer);
    add_unit_throw(column, view, units[0], &throws[0]);
    add_unit_throw(column, view, units[1], &throws[1]);
    bv_add(column, bv_label("bv-prose", _("Unit %d wins the first round %s, and loses it %s"),
                            bv_mini_entry(view, units[0])->number, ahead, behind));
}

static void add_closing_fire(GtkWidget *column, const BvPosition *view, int target,
                             const BvMiniThrow *count, gboolean charges)
{
    if (count->dice == 0)
        return;
    g_autofree char *dice = bv_mini_throw_text(count);
    g_autofree char *chance =
        bv_percent_text(chance_to_reach(view, target, count, next_threshold(view, target)));
    bv_add(column, bv_label("bv-prose",
                            charges ? _("The charger fires %s: %s to drive it off")
                                    : _("It fires %s: %s to stop the charge"),
                            dice, chance));
}

void bv_mini_add_charge_odds(GtkWidget *column, const BvPosition *view, int unit, int target)
{
    BvMiniCharge charge;
    BvMiniThrow throws[2];
    if (bv_mini_plan_charge(view, unit, target, &charge, NULL) == BV_REFUSED)
        return;
    bv_mini_count_charge_fire(view, unit, target, &charge, throws);
    add_closing_fire(column, view, unit, &throws[1], FALSE);
    add_closing_fire(column, view, target, &throws[0], TRUE);
    bv_mini_count_charge(view, unit, target, charge.facts, throws);
    add_round(column, view, (const int[]){unit, target}, throws);
}

void bv_mini_add_combat_odds(GtkWidget *column, const BvPosition *view, int unit)
{
    const int enemy = bv_mini_opponent(view, unit);
    if (enemy != BV_NONE && bv_mini_opponent(view, enemy) != BV_NONE)
        add_round(column, view, (const int[]){unit, enemy},
                  (const BvMiniThrow[]){bv_mini_count_combat(view, unit),
                                        bv_mini_count_combat(view, enemy)});
}

void bv_mini_add_throw_in_hand(GtkWidget *column, const BvPosition *view)
{
    const BvMiniThrow count = bv_mini_throw_in_hand(view);
    add_unit_throw(column, view, bv_step(view)->count, &count);
}
