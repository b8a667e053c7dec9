#include "app/table/map-page.h"

#include "app/play/map-chooser.h"
#include "draw/table/plan.h"
#include "kit/map-report.h"

#define LEGEND_WIDTH 236

typedef struct {
    BvSession *session;
    int new_map;
    BvMap map; /* as shown */
    GtkWidget *picture;
    GtkWidget *summary;
    GtkWidget *legend;
    GtkWidget *enlarge;
} MapPage;

static void paint_map(cairo_t *cr, const BvCanvas *canvas, const void *map)
{
    const double scale = MIN(canvas->width / BV_BOARD_WIDTH, canvas->height / BV_BOARD_HEIGHT);
    cairo_translate(cr, (canvas->width - scale * BV_BOARD_WIDTH) / 2,
                    (canvas->height - scale * BV_BOARD_HEIGHT) / 2);
    cairo_scale(cr, scale, scale);
    bv_rounded_box(cr, &(BvBox){0, 0, BV_BOARD_WIDTH, BV_BOARD_HEIGHT}, 8 / scale);
    cairo_clip(cr);
    bv_draw_table_plan(cr, map, canvas->dark ? BV_MAP_NIGHT : BV_MAP_DAY);
}

static GtkWidget *map_picture(const char *name, const BvMap *map)
{
    GtkWidget *picture = bv_picture_new(name, (BvPictureSize){400, 250, .stretches = TRUE},
                                        paint_map, map, sizeof *map);
    g_object_set(picture, "hexpand", TRUE, "vexpand", TRUE, NULL);
    return picture;
}

static void on_enlarge(GtkWidget *button, const MapPage *self)
{
    GtkWidget *parent = GTK_WIDGET(gtk_widget_get_root(button));
    GtkWidget *column = bv_style(bv_column(0), "bv-ground");
    bv_add(column, adw_header_bar_new());
    bv_add(column, map_picture(_("The map, enlarged"), &self->map));
    GtkWidget *window =
        g_object_new(ADW_TYPE_WINDOW, "title", _("The Battlefield"), "transient-for", parent,
                     "modal", TRUE, "destroy-with-parent", TRUE, "default-width",
                     gtk_widget_get_width(parent), "default-height", gtk_widget_get_height(parent),
                     "maximized", TRUE, "content", column, NULL);
    bv_close_on_escape(window);
    gtk_window_present(GTK_WINDOW(window));
}

static void on_new_map(GtkWidget *button, const MapPage *self)
{
    bv_request(button, self->session, &BV_ACTION(0, self->new_map));
}

static void show_legend(const MapPage *self)
{
    const gboolean blank = bv_map_is_blank(&self->map);
    g_autofree char *summary = bv_map_summary(&self->map);
    g_autoptr(GArray) legend = bv_map_legend(&self->map);
    gtk_label_set_text(GTK_LABEL(self->summary), blank ? _("No map has been drawn") : summary);
    gtk_widget_set_sensitive(self->enlarge, !blank);
    bv_clear(self->legend);
    for (guint i = 0; i < legend->len; i++) {
        const BvLegendEntry *entry = &g_array_index(legend, BvLegendEntry, i);
        GtkWidget *item = bv_add(self->legend, bv_style(bv_column(0), "bv-section"));
        bv_add(item, bv_label("bv-major", _("%d × %s"), entry->count, entry->label));
        bv_add(item, bv_label("bv-prose", "%s", entry->hexes));
    }
}

GtkWidget *bv_map_page_new(BvSession *session, const BvMap *map, int new_map, const char *note)
{
    MapPage *self = g_new0(MapPage, 1);
    self->session = session;
    self->new_map = new_map;
    self->map = *map;
    GtkWidget *page = bv_row(12);
    g_object_set_data_full(G_OBJECT(page), "bv-page", self, g_free);
    self->picture = bv_add(page, map_picture(_("The map"), &self->map));

    GtkWidget *side = bv_add(page, bv_style(bv_column(8), "bv-panel"));
    g_object_set(side, "width-request", LEGEND_WIDTH, "hexpand", FALSE, NULL);
    GtkWidget *list = bv_column(6);
    gtk_widget_set_vexpand(bv_add(side, bv_scroller(list)), TRUE);
    self->summary = bv_add(list, bv_label("bv-heading", " "));
    if (note != NULL)
        bv_add(list, bv_label("bv-prose", "%s", note));
    self->legend = bv_add(list, bv_column(6));
    self->enlarge = bv_add(side, bv_button(NULL, _("Enlarge the Map")));
    g_signal_connect(self->enlarge, "clicked", G_CALLBACK(on_enlarge), self);
    g_signal_connect(bv_add(side, bv_button(NULL, _("Draw a New Map"))), "clicked",
                     G_CALLBACK(on_new_map), self);
    if (bv_session_view(session)->rules->game->map_taker != NULL)
        bv_add(side, bv_saved_map_button(session, _("Use a Saved Map…")));
    show_legend(self);
    return page;
}

void bv_map_page_show(GtkWidget *page, const BvMap *map)
{
    MapPage *self = g_object_get_data(G_OBJECT(page), "bv-page");
    /* Painting a map is slow. */
    if (!bv_fields_equal(map->skirmish ? bv_skirmish_map_fields : bv_map_fields, map, &self->map)) {
        self->map = *map;
        bv_picture_set_data(self->picture, map, sizeof *map);
        show_legend(self);
    }
}
