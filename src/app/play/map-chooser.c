#include "app/play/map-chooser.h"

#include "app/shell/recent.h"
#include "app/widgets/dialogs.h"
#include "draw/board/terrain.h"
#include "games/battle/battle.h"
#include "games/battle/rules.h"
#include "kit/map-report.h"
#include "kit/saved-map.h"

#define TILE_WIDTH 250

typedef struct {
    BvMap map;
    int width;
    int scale;
    gboolean dark;
    cairo_surface_t *image;
} Thumbnail;

static void free_thumbnail(void *data)
{
    g_clear_pointer(&((Thumbnail *)data)->image, cairo_surface_destroy);
    g_free(data);
}

static void draw_thumbnail(Thumbnail *self)
{
    const double scale = self->width * self->scale / BV_BOARD_WIDTH;
    g_clear_pointer(&self->image, cairo_surface_destroy);
    self->image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, self->width * self->scale,
                                             (int)(BV_BOARD_HEIGHT * scale));
    cairo_t *cr = cairo_create(self->image);
    cairo_scale(cr, scale, scale);
    bv_draw_map(cr, &self->map, &(BvMapLook){BV_SOUTH, self->dark ? BV_MAP_NIGHT : BV_MAP_DAY});
    cairo_destroy(cr);
    cairo_surface_set_device_scale(self->image, self->scale, self->scale);
}

static void paint_thumbnail(cairo_t *cr, const BvCanvas *canvas, const void *data)
{
    GtkWidget *picture = *(GtkWidget *const *)data;
    Thumbnail *self = g_object_get_data(G_OBJECT(picture), "bv-thumbnail");
    const int scale = gtk_widget_get_scale_factor(picture);
    if (self->image == NULL || self->dark != canvas->dark || self->scale != scale) {
        self->dark = canvas->dark;
        self->scale = scale;
        draw_thumbnail(self);
    }
    cairo_set_source_surface(cr, self->image, 0, 0);
    cairo_paint(cr);
}

GtkWidget *bv_map_thumbnail(const char *name, const BvMap *map, int width)
{
    const BvPictureSize size = {width, (int)(width * BV_BOARD_HEIGHT / BV_BOARD_WIDTH)};
    GtkWidget *picture = bv_picture_new(name, size, paint_thumbnail, NULL, 0);
    Thumbnail *self = g_new(Thumbnail, 1);
    *self = (Thumbnail){*map, width};
    g_object_set_data_full(G_OBJECT(picture), "bv-thumbnail", self, free_thumbnail);
    bv_picture_set_data(picture, (const void *)&picture, sizeof(GtkWidget *));
    return picture;
}

static BvSession *session_of(GtkWidget *widget)
{
    return g_object_get_data(G_OBJECT(gtk_widget_get_root(widget)), "bv-session");
}

static void use_map(GtkWidget *widget, void *map)
{
    g_autoptr(GError) error = NULL;
    if (bv_session_use_map(session_of(widget), map, &error))
        gtk_window_close(GTK_WINDOW(gtk_widget_get_root(widget)));
    else
        bv_tell(widget, _("That Map Cannot Be Used"), error->message);
}

static void request_map(GtkWidget *widget, BvSavedMap *map)
{
    g_autoptr(GString) why = g_string_new(NULL);
    if (bv_match_judge_map(bv_session_match(session_of(widget)), map, why) == BV_WARNED)
        bv_confirm_warning(widget, why->str, use_map, g_memdup2(map, sizeof *map), g_free);
    else
        use_map(widget, map);
}

static void on_file_chosen(GtkWidget *button, GFile *file)
{
    const char *path = bv_local_path(button, file);
    g_autoptr(GError) error = NULL;
    g_autoptr(BvRules) scenario = path != NULL ? bv_catalog_load_map(path, &error) : NULL;
    if (scenario != NULL) {
        BvSavedMap map = bv_map_to_saved(&bv_battle_rules(scenario)->map);
        request_map(button, &map);
    } else if (error != NULL) {
        bv_tell(button, _("That Map Cannot Be Used"), error->message);
    }
}

static void on_from_file(GtkWidget *button)
{
    bv_choose_file(button, BV_CHOOSE_SCENARIO, NULL, on_file_chosen);
}

static void add_tile(GtkWidget *flow, BvSession *session, const char *setup)
{
    g_autoptr(BvRules) scenario = bv_catalog_load_map(setup, NULL);
    const BvMap *map = scenario != NULL ? &bv_battle_rules(scenario)->map : NULL;
    if (map == NULL || bv_map_is_blank(map) || !bv_map_check(map, NULL))
        return;
    const char *title = scenario->title != NULL ? bv_translate(scenario->title) : _("Untitled");
    const BvSavedMap saved = bv_map_to_saved(map);
    const gboolean refused =
        bv_match_judge_map(bv_session_match(session), &saved, NULL) == BV_REFUSED;
    g_autofree char *summary = bv_map_summary(map);
    GtkWidget *column = bv_column(2);
    bv_add(column, bv_map_thumbnail(NULL, map, TILE_WIDTH));
    gtk_label_set_max_width_chars(GTK_LABEL(bv_add(column, bv_line("bv-heading", "%s", title))), 1);
    GtkWidget *note = bv_add(column, refused ? bv_line("bv-note bv-bad", _("Unfit for this battle"))
                                             : bv_line("bv-note", "%s", summary));
    gtk_label_set_max_width_chars(GTK_LABEL(note), 1);
    GtkWidget *tile = bv_add(flow, g_object_new(GTK_TYPE_BUTTON, "child", column, NULL));
    BvSavedMap *own = g_memdup2(&saved, sizeof saved);
    g_object_set_data_full(G_OBJECT(tile), "bv-map", own, g_free);
    g_signal_connect(bv_name(bv_style(tile, "bv-map-tile"), "%s", title), "clicked",
                     G_CALLBACK(request_map), own);
}

static void add_shelf(GtkWidget *column, BvSession *session, const char *heading,
                      const char *const *setups)
{
    GtkWidget *label = bv_add(column, bv_label("bv-heading", "%s", heading));
    GtkWidget *flow = bv_add(column, bv_flow(8));
    for (; *setups != NULL; setups++)
        add_tile(flow, session, *setups);
    gtk_widget_set_visible(label, gtk_widget_get_first_child(flow) != NULL);
}

static void on_choose(GtkWidget *button, BvSession *session)
{
    if (!bv_session_is_shown(session))
        return;
    GtkWidget *frame = bv_column(0);
    GtkWidget *bar = bv_add(frame, adw_header_bar_new());
    GtkWidget *from_file = bv_button(NULL, _("From a File…"));
    g_signal_connect(from_file, "clicked", G_CALLBACK(on_from_file), NULL);
    adw_header_bar_pack_start(ADW_HEADER_BAR(bar), from_file);
    GtkWidget *shelves = bv_style(bv_column(8), "bv-screen");
    gtk_widget_set_vexpand(bv_add(frame, bv_scroller(shelves)), TRUE);
    bv_add(shelves,
           bv_label("bv-prose", _("The map is copied into the game. The armies, the "
                                  "baselines and the objectives are settled as usual. You can make "
                                  "maps of your own in the Workshop, on the Start screen.")));
    g_auto(GStrv) drafts = bv_recent_drafts();
    add_shelf(shelves, session, _("From your workshop"), (const char *const *)drafts);
    add_shelf(shelves, session, _("From Bivouac’s battles"),
              bv_catalog_entry(&bv_battle_game)->setups);

    GtkWidget *window =
        g_object_new(ADW_TYPE_WINDOW, "title", _("Choose a Map"), "transient-for",
                     gtk_widget_get_root(button), "modal", TRUE, "destroy-with-parent", TRUE,
                     "default-width", 850, "default-height", 600, "content", frame, NULL);
    g_object_set_data_full(G_OBJECT(window), "bv-session", g_object_ref(session), g_object_unref);
    bv_close_on_escape(window);
    gtk_window_present(GTK_WINDOW(window));
}

GtkWidget *bv_saved_map_button(BvSession *session, const char *label)
{
    GtkWidget *button = bv_button(NULL, "%s", label);
    g_signal_connect_object(button, "clicked", G_CALLBACK(on_choose), session, 0);
    return button;
}
