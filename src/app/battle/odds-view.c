/* An attack's dice, item by item, and its exact odds. */
#include "app/battle/screen.h"

#define CHART_HEIGHT 62

char *bv_percent_text(double chance)
{
    if (chance > 1e-12 && chance < 0.005)
        return g_strdup(_("<1%"));
    if (chance < 1 - 1e-9 && chance >= 0.995)
        return g_strdup(_(">99%"));
    return g_strdup_printf(_("%.0f%%"), 100 * chance + 1e-9);
}

char *bv_risk_text(const BvRisk *risk)
{
    g_autofree char *driven = bv_percent_text(risk->driven);
    g_autofree char *destroyed = bv_percent_text(risk->destroyed);
    return g_strdup_printf(_("loses %.1f, retreats %s, destroyed %s"), risk->mean_loss, driven,
                           destroyed);
}

typedef struct {
    BvRisk risk;
    int most;
} Chart;

static void paint_chart(cairo_t *cr, const BvCanvas *canvas, const void *data)
{
    const Chart *chart = data;
    const double pitch = MIN(canvas->width / (chart->most + 1), 60);
    const double foot = canvas->height - 15;
    double highest = 0;
    for (int loss = 0; loss <= chart->most; loss++)
        highest = MAX(highest, chart->risk.losses[loss]);
    for (int loss = 0; loss <= chart->most; loss++) {
        const double height = MAX((foot - 15) * chart->risk.losses[loss] / highest, 1);
        g_autofree char *percent = bv_percent_text(chart->risk.losses[loss]);
        g_autofree char *count = g_strdup_printf(loss > 0 ? "−%d" : "%d", loss);
        cairo_rectangle(cr, loss * pitch + 3, foot - height, pitch - 6, height);
        bv_ink(cr, loss > 0 ? bv_canvas_colour(canvas, 0xa8261d) : canvas->ink,
               loss > 0 ? 0.85 : 0.3);
        cairo_fill(cr);
        bv_ink(cr, canvas->ink, 1);
        bv_letter(cr, &(BvFont){BV_SANS, 11.5, BV_BOLD}, percent,
                  &(BvBox){loss * pitch, foot - height - 15, pitch, 14}, 0.5);
        bv_letter(cr, &(BvFont){BV_SANS, 11.5, BV_ROMAN}, count,
                  &(BvBox){loss * pitch, foot + 1, pitch, 14}, 0.5);
    }
}

static GtkWidget *loss_chart(const BvRisk *risk)
{
    Chart chart = {*risk};
    g_autoptr(GString) name = g_string_new(_("The chance of each loss"));
    for (int loss = 0; loss <= BV_MAX_STRENGTH; loss++) {
        g_autofree char *percent = bv_percent_text(risk->losses[loss]);
        if (risk->losses[loss] == 0)
            continue;
        chart.most = loss;
        bv_text_add(name, "; ", _("%d: %s"), loss, percent);
    }
    return bv_picture_new(name->str, (BvPictureSize){200, CHART_HEIGHT, .stretches = TRUE},
                          paint_chart, &chart, sizeof chart);
}

static char *items_text(const BvPosition *view, const BvCount *count)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < count->n_items; i++)
        bv_words_describe(&bv_item_words, view->rules, bv_item_pack(count->items[i]),
                          g_string_append(text, i > 0 ? ", " : ""));
    return bv_text_finish(text);
}

void bv_add_forecast(GtkWidget *column, const BvPosition *view, BvCombatKind kind,
                     const BvForecast *forecast)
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
    bv_add(column, loss_chart(&forecast->risks[BV_DEFENDER]));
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
