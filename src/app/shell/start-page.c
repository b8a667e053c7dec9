#include "app/shell/start-page.h"

#include "app/play/screens.h"
#include "app/shell/recent.h"
#include "app/widgets/widgets.h"
#include "app/workshop/editor.h"
#include "app/workshop/hall.h"
#include "catalog/catalog.h"
#include "draw/banner.h"
#include "store/save.h"

#define DOORS_ABREAST 3

struct _BvStartPage {
    GtkBox parent_instance;
    AdwBin *banner;
    GtkGrid *games;
    AdwBin *workshop;
    GtkWidget *continue_button;
    GtkWidget *learn_button;
    GtkWidget *recent_group;
    GtkListBox *recent_list;
};

G_DEFINE_FINAL_TYPE(BvStartPage, bv_start_page, GTK_TYPE_BOX)

static void paint_banner(cairo_t *cr, const BvCanvas *canvas, const void *data)
{
    bv_draw_banner(cr, canvas->width, canvas->height, canvas->dark);
}

static void opens(GtkWidget *widget, const char *path)
{
    gtk_actionable_set_action_target(GTK_ACTIONABLE(widget), "^ay", path);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(widget), "win.open-path");
}

/* Returns the label for the game's standing. */
static GtkWidget *add_game(BvStartPage *self, const char *path)
{
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *place = g_filename_display_name(path);
    g_autofree char *when = bv_recent_when(path);
    if (g_str_has_suffix(name, BV_SAVE_SUFFIX))
        *strrchr(name, '.') = '\0';
    GtkWidget *content = bv_style(bv_row(12), "bv-log");
    bv_add(content, bv_figure_picture(BV_FIGURE_TENT, BV_GOLD, 30));
    GtkWidget *text = bv_add(content, bv_expand(bv_column(0)));
    bv_add(text, bv_line(NULL, "%s", name));
    bv_add(content, bv_line("bv-note", "%s", when));
    GtkWidget *row =
        g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", content, "tooltip-text", place, NULL);
    opens(bv_name(row, "%s", name), path);
    gtk_list_box_append(self->recent_list, row);
    return bv_add(text, bv_line("bv-note", _("Reading…")));
}

static void read_standing(GTask *task, void *source, void *path, GCancellable *cancellable)
{
    g_autoptr(BvPosition) position = bv_save_peek(&bv_catalog_lookup, path, NULL);
    g_autoptr(BvPosition) view = position != NULL ? bv_position_view(position, BV_ONLOOKER) : NULL;
    g_task_return_pointer(task,
                          view != NULL
                              ? bv_catalog_entry(view->rules->game)->standing(view)
                              : g_strdup(_("This file cannot be read. Open it to see why.")),
                          g_free);
}

/* The label is kept by this callback, and not by the task, so that no other thread lets it go. */
static void on_standing(GObject *source, GAsyncResult *result, void *data)
{
    g_autoptr(GtkLabel) label = data;
    g_autofree char *standing = g_task_propagate_pointer(G_TASK(result), NULL);
    gtk_label_set_text(label, standing);
}

static void on_map(BvStartPage *self)
{
    g_auto(GStrv) paths = bv_recent_list();
    const gboolean any = paths[0] != NULL;
    GtkWidget *row = NULL;
    while ((row = gtk_widget_get_first_child(GTK_WIDGET(self->recent_list))) != NULL)
        gtk_list_box_remove(self->recent_list, row);
    for (int i = 0; paths[i] != NULL; i++) {
        g_autoptr(GTask) task =
            g_task_new(NULL, NULL, on_standing, g_object_ref(add_game(self, paths[i])));
        g_task_set_task_data(task, g_strdup(paths[i]), g_free);
        g_task_run_in_thread(task, read_standing);
    }

    gtk_widget_set_visible(self->recent_group, any);
    gtk_widget_set_visible(self->continue_button, any);
    gtk_widget_set_visible(self->learn_button, !any);
    if (any)
        opens(self->continue_button, paths[0]);
    gtk_widget_grab_focus(any ? self->continue_button : self->learn_button);
}

static void add_door(BvStartPage *self, GtkWidget *door, int place)
{
    gtk_widget_remove_css_class(door, "flat");
    gtk_grid_attach(self->games, bv_style(door, "card"), place % DOORS_ABREAST,
                    place / DOORS_ABREAST, 1, 1);
}

/* One for each game that is played without a campaign, and one for the coach. */
static void add_doors(BvStartPage *self)
{
    static const struct {
        const char *game;
        const char *title;
        const char *note;
        BvFigure figure;
    } doors[] = {
        {"battle", N_("Single Battle"), N_("Cards and dice, on hexes"), BV_FIGURE_SOLDIER},
        {"skirmish", N_("Skirmish"), N_("A small fight for supplies"), BV_FIGURE_HORSEMAN},
        {"miniatures", N_("Miniatures"), N_("An open table, in inches"), BV_FIGURE_GUN},
        {"floor", N_("Floor Game"), N_("Polar bears and walruses")},
        {"fort-or-fodder", N_("Fort or Fodder"), N_("A card game for the family")},
    };
    for (int i = 0; i < (int)G_N_ELEMENTS(doors); i++) {
        const BvScreen *screen = bv_screen_for_game(bv_catalog_find(doors[i].game, NULL)->game);
        GtkWidget *door =
            bv_door(screen->emblem != NULL ? screen->emblem(38)
                                           : bv_block_picture(0x2f6244, doors[i].figure, 38),
                    _(doors[i].title), _(doors[i].note));
        gtk_actionable_set_action_target(GTK_ACTIONABLE(door), "s", doors[i].game);
        gtk_actionable_set_action_name(GTK_ACTIONABLE(door), "win.new-game");
        add_door(self, door, i);
    }
    GtkWidget *door = bv_door(bv_block_picture(0x1c5a9e, BV_FIGURE_GENERAL, 38),
                              _("Your First Battle"), _("Ten minutes, with a coach"));
    gtk_actionable_set_action_name(GTK_ACTIONABLE(door), "win.learn");
    add_door(self, door, G_N_ELEMENTS(doors));
}

static void bv_start_page_class_init(BvStartPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/bivouac/Bivouac/start-page.ui");
    gtk_widget_class_bind_template_child(widget_class, BvStartPage, banner);
    gtk_widget_class_bind_template_child(widget_class, BvStartPage, games);
    gtk_widget_class_bind_template_child(widget_class, BvStartPage, workshop);
    gtk_widget_class_bind_template_child(widget_class, BvStartPage, continue_button);
    gtk_widget_class_bind_template_child(widget_class, BvStartPage, learn_button);
    gtk_widget_class_bind_template_child(widget_class, BvStartPage, recent_group);
    gtk_widget_class_bind_template_child(widget_class, BvStartPage, recent_list);
}

static void bv_start_page_init(BvStartPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    adw_bin_set_child(self->banner,
                      bv_picture_new("Bivouac", (BvPictureSize){400, 230, .stretches = TRUE},
                                     paint_banner, NULL, 0));
    add_doors(self);
    if (bv_editors[0] != NULL)
        adw_bin_set_child(self->workshop, bv_hall_door());
    g_signal_connect_after(self, "map", G_CALLBACK(on_map), NULL);
}
