/* The forecast, across the foot of the Muster screen: each side's losses under its army, and the
 * odds between them. It is changed in place, and plays its trials only while it is in view. */
#include <string.h>

#include "ai/odds-text.h"
#include "app/campaign/panels.h"
#include "app/play/live.h"
#include "app/widgets/odds-bar.h"
#include "catalog/trials.h"

typedef struct {
    GtkWidget *heading;
    GtkWidget *lost[BV_N_ARMS];
    GtkWidget *stakes;
} Losses;

typedef struct {
    BvPosition *campaign; /* NULL while there is nothing to forecast */
    BvLive *live;
    gboolean ended;
    Losses sides[2];
    GtkWidget *odds;
    GtkWidget *trials;
} Strip;

static void show_losses(const Losses *losses, const BvForecast *forecast, const BvRules *rules,
                        int side)
{
    const gboolean known = forecast->games > 0;
    bv_label_take(losses->heading,
                  g_strdup(known ? bv_forecast_unit_text(forecast) : _("Expected losses")));
    for (BvArm arm = 0; arm < BV_N_ARMS; arm++) {
        char *loss = known ? bv_forecast_loss_text(forecast, side, arm) : g_strdup("…");
        /* Translators: a side, an arm, and the blocks or figures that it can expect to lose. */
        bv_name(gtk_widget_get_parent(losses->lost[arm]), _("%s losses, %s: %s"),
                bv_side_name(rules, side), bv_words_label(&bv_arm_words, NULL, (int)arm), loss);
        bv_label_take(losses->lost[arm], loss);
    }
    bv_label_take(losses->stakes, known ? bv_forecast_stakes_text(forecast, side) : g_strdup(" "));
}

static void show(const void *figures, gboolean ended, void *data)
{
    Strip *strip = data;
    const BvForecast *forecast = figures != NULL ? figures : &(const BvForecast){0};
    const BvSplit split = bv_forecast_split(forecast);
    g_autofree char *trials = bv_forecast_trials_text(forecast);
    strip->ended = ended;
    bv_odds_bar_set(strip->odds, strip->campaign->rules, &split);
    bv_label_take(strip->trials,
                  figures == NULL
                      ? g_strdup(_("Forecast…"))
                      : g_strdup_printf(ended ? _("Forecast: %s") : _("Forecast: %s…"), trials));
    for (int side = 0; side < 2; side++)
        show_losses(&strip->sides[side], forecast, strip->campaign->rules, side);
}

static void post(const BvForecast *so_far, void *live)
{
    bv_live_post(live, so_far);
}

static void work(BvLive *live, void *prospect, GCancellable *cancellable)
{
    BvForecasting forecasting = bv_catalog_forecasting(prospect);
    /* Nobody asked for this work, so it leaves a processor to the window and the players. */
    forecasting.jobs = MAX((int)g_get_num_processors() - 1, 1);
    forecasting.progress = post;
    forecasting.data = live;
    BvForecast forecast;
    bv_forecast(&forecasting, cancellable, &forecast, NULL);
}

static void stop(Strip *strip)
{
    g_clear_pointer(&strip->live, bv_live_drop);
}

static void start(Strip *strip)
{
    static const BvLiveKind kind = {sizeof(BvForecast), work, (GDestroyNotify)bv_prospect_free,
                                    show};
    if (strip->campaign == NULL || strip->live != NULL || strip->ended)
        return;
    BvProspect *prospect = g_new(BvProspect, 1);
    *prospect = (BvProspect){bv_position_copy(strip->campaign), NULL, BV_ONLOOKER};
    strip->live = bv_live_start(&kind, prospect, strip);
}

static void forget(Strip *strip)
{
    stop(strip);
    g_clear_pointer(&strip->campaign, bv_position_free);
}

static void free_strip(void *strip)
{
    forget(strip);
    g_free(strip);
}

static void add_losses(GtkWidget *row, Losses *losses, int width)
{
    GtkWidget *column = bv_add(row, bv_column(0));
    gtk_widget_set_size_request(column, width, -1);
    gtk_widget_set_hexpand(column, FALSE);
    losses->heading = bv_add(column, bv_centre(bv_line("bv-note", " ")));
    GtkWidget *arms = bv_add(column, bv_centre(bv_row(0)));
    gtk_box_set_homogeneous(GTK_BOX(arms), TRUE);
    gtk_widget_set_halign(arms, GTK_ALIGN_FILL);
    for (BvArm arm = 0; arm < BV_N_ARMS; arm++) {
        GtkWidget *cell =
            bv_add(arms, bv_centre(g_object_new(GTK_TYPE_BOX, "spacing", 3, "accessible-role",
                                                GTK_ACCESSIBLE_ROLE_GROUP, NULL)));
        gtk_widget_set_tooltip_text(cell, bv_words_label(&bv_arm_words, NULL, (int)arm));
        bv_add(cell, bv_figure_picture(bv_figure_of_arm(arm), BV_NONE, 22));
        losses->lost[arm] = bv_add(cell, bv_style(gtk_label_new(NULL), "bv-number bv-prose"));
    }
    losses->stakes = bv_add(column, bv_centre(bv_line("bv-note", " ")));
    gtk_label_set_max_width_chars(GTK_LABEL(losses->heading), 1);
    gtk_label_set_max_width_chars(GTK_LABEL(losses->stakes), 1);
}

GtkWidget *bv_forecast_strip_new(int army_width)
{
    Strip *strip = g_new0(Strip, 1);
    GtkWidget *row = bv_name(bv_style(bv_row(12), "bv-pane bv-forecast"), _("Forecast"));
    g_object_set_data_full(G_OBJECT(row), "bv-strip", strip, free_strip);
    add_losses(row, &strip->sides[0], army_width);
    GtkWidget *middle = bv_add(row, bv_expand(bv_column(1)));
    strip->odds = bv_add(middle, bv_odds_bar_new("bv-heading", 16));
    strip->trials = bv_add(middle, bv_centre(bv_line("bv-note", " ")));
    gtk_widget_set_tooltip_text(
        middle, _("The computer plays this fight many times, as recruit on both sides and on maps "
                  "of its own drawing. It makes the choices that the muster has left, and never "
                  "declines. The margin of error holds 19 times in 20."));
    add_losses(row, &strip->sides[1], army_width);
    g_signal_connect_swapped(row, "map", G_CALLBACK(start), strip);
    g_signal_connect_swapped(row, "unmap", G_CALLBACK(stop), strip);
    return row;
}

void bv_forecast_strip_set(GtkWidget *widget, const BvPosition *view)
{
    Strip *strip = g_object_get_data(G_OBJECT(widget), "bv-strip");
    if (strip->campaign != NULL &&
        memcmp(strip->campaign->state, view->state, view->rules->game->state_size) == 0)
        return;
    forget(strip);
    if (bv_campaign_has_prospect(view)) {
        strip->campaign = bv_position_copy(view);
        show(NULL, FALSE, strip);
    }
    gtk_widget_set_visible(widget, strip->campaign != NULL);
    if (gtk_widget_get_mapped(widget))
        start(strip);
}
