#include "app/field/figures.h"

#include "draw/ink.h"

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
    gboolean hits;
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
        g_autofree char *count = g_strdup_printf(loss > 0 && !chart->hits ? "−%d" : "%d", loss);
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

static GtkWidget *chart_new(const BvRisk *risk, gboolean hits, const char *title)
{
    Chart chart = {*risk, hits};
    g_autoptr(GString) name = g_string_new(title);
    for (int loss = 0; loss <= BV_MAX_STRENGTH; loss++) {
        g_autofree char *percent = bv_percent_text(risk->losses[loss]);
        if (risk->losses[loss] == 0)
            continue;
        chart.most = loss;
        bv_text_add(name, _("; "), _("%d: %s"), loss, percent);
    }
    return bv_picture_new(name->str, (BvPictureSize){200, CHART_HEIGHT, .stretches = TRUE},
                          paint_chart, &chart, sizeof chart);
}

GtkWidget *bv_loss_chart(const BvRisk *risk)
{
    return chart_new(risk, FALSE, _("The chance of each loss"));
}

GtkWidget *bv_hit_chart(const BvRisk *risk)
{
    return chart_new(risk, TRUE, _("The chance of each number of hits"));
}

GtkWidget *bv_summary_grid(const BvPosition *view, const char *const *headings, int n_columns,
                           char *(*cell_text)(const BvPosition *view, int side, int column))
{
    GtkWidget *grid =
        g_object_new(GTK_TYPE_GRID, "column-spacing", 14, "valign", GTK_ALIGN_CENTER, NULL);
    for (int column = 0; column < n_columns; column++)
        gtk_grid_attach(GTK_GRID(grid),
                        bv_centre(bv_style(gtk_label_new(_(headings[column])), "bv-note")),
                        column + 1, 0, 1, 1);
    for (int side = 0; side < 2; side++) {
        const char *name = bv_side_name(view->rules, side);
        g_autofree char *brief = bv_text_excerpt(name);
        GtkWidget *row = bv_row(6);
        bv_add(row, bv_block_picture(view->rules->sides[side].colour, BV_FIGURE_GENERAL, 22));
        bv_add(row, bv_style(gtk_label_new(brief), "bv-heading"));
        gtk_grid_attach(GTK_GRID(grid), row, 0, side + 1, 1, 1);
        for (int column = 0; column < n_columns; column++) {
            g_autofree char *text = cell_text(view, side, column);
            g_autofree char *heading = g_strdelimit(g_strdup(_(headings[column])), "\n", ' ');
            gtk_grid_attach(GTK_GRID(grid),
                            bv_name(bv_style(gtk_label_new(text), "bv-count"), _("%s, %s: %s"),
                                    name, heading, text),
                            column + 1, side + 1, 1, 1);
        }
    }
    return bv_style(grid, "bv-panel bv-tight");
}
