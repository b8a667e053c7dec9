/* An attack's dice, item by item, and its exact odds. */
#include "app/battle/screen.h"

static char *items_text(const BvPosition *view, const BvCount *count)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < count->n_items; i++)
        bv_words_describe(&bv_item_words, view->rules, bv_item_pack(count->items[i]),
                          g_string_append(text, i > 0 ? ", " : ""));
    return bv_text_finish(text);
}

void bv_add_forecast(GtkWidget *column, const BvPosition *view, BvCombatKind kind,
                     const BvCombatForecast *forecast)
{
    const BvCount *count = &forecast->counts[BV_DEFENDER];
    const BvCount *back = &forecast->counts[BV_ATTACKER];
    const int dice = count->throw.dice;
    g_autofree char *items = items_text(view, count);
    g_autofree char *faces = bv_throw_text(&count->throw);
    g_autofree char *risk = bv_risk_text(&forecast->risks[BV_DEFENDER]);
    bv_add(column,
           bv_label("bv-heading",
                    kind == BV_FIRE ? ngettext("Fire: %d die", "Fire: %d dice", (gulong)dice)
                                    : ngettext("Melee: %d die", "Melee: %d dice", (gulong)dice),
                    dice));
    bv_add(column, bv_label("bv-prose", "%s. %s", items, faces));
    bv_add(column, bv_loss_chart(&forecast->risks[BV_DEFENDER]));
    bv_add(column, bv_label("bv-prose bv-major", _("The target %s."), risk));
    if (!forecast->struck[BV_ATTACKER])
        return;
    g_autofree char *answer = items_text(view, back);
    g_autofree char *cost = bv_risk_text(&forecast->risks[BV_ATTACKER]);
    bv_add(column,
           bv_label("bv-prose bv-section",
                    ngettext("It answers with up to %d die (%s).",
                             "It answers with up to %d dice (%s).", (gulong)back->throw.dice),
                    back->throw.dice, answer));
    bv_add(column, bv_label("bv-prose bv-major", _("Your unit %s."), cost));
}
