#include "app/board/view-tools.h"

#include "app/shell/preferences.h"
#include "app/widgets/widgets.h"

#define ZOOM_STEP 1.4

static void zoom_in(BvCamera *camera)
{
    bv_camera_zoom(camera, ZOOM_STEP);
}

static void zoom_out(BvCamera *camera)
{
    bv_camera_zoom(camera, 1 / ZOOM_STEP);
}

static void show_whole(BvCamera *camera)
{
    bv_camera_zoom(camera, 0);
}

static void add_zoom(GtkWidget *row, const char *icon, const char *name, gunichar key,
                     void (*use)(BvCamera *camera), BvCamera *camera)
{
    g_signal_connect_swapped(bv_add(row, bv_icon_button(icon, name, key)), "clicked",
                             G_CALLBACK(use), camera);
}

GtkWidget *bv_zoom_tools_new(BvCamera *camera, const char *whole)
{
    GtkWidget *row = bv_style(bv_row(0), "linked");
    add_zoom(row, "zoom-out-symbolic", _("Zoom Out"), '-', zoom_out, camera);
    add_zoom(row, "zoom-fit-best-symbolic", whole, '0', show_whole, camera);
    add_zoom(row, "zoom-in-symbolic", _("Zoom In"), '+', zoom_in, camera);
    return row;
}

GtkWidget *bv_add_view_toggle(GtkWidget *row, const char *label, const char *help, gunichar key)
{
    g_autofree char *tooltip = g_strdup_printf("%s (%c)", help, g_ascii_toupper((char)key));
    GtkWidget *toggle =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", bv_centre(bv_line(NULL, "%s", label)),
                     "tooltip-text", tooltip, "focus-on-click", FALSE, NULL);
    bv_set_key(toggle, key);
    return bv_add(row, bv_expand(bv_name(toggle, "%s", label)));
}

static void on_names(GtkToggleButton *toggle)
{
    BvPreferences preferences = *bv_preferences();
    preferences.names = (gint8)gtk_toggle_button_get_active(toggle);
    bv_preferences_set(&preferences);
}

static void press_names(void *toggle)
{
    gtk_toggle_button_set_active(toggle, bv_preferences()->names);
}

static void show_names(void *board)
{
    bv_board_view_show_names(board, bv_preferences()->names);
}

static void on_overlay(GtkToggleButton *toggle, BvBoardView *board)
{
    *(gboolean *)g_object_get_data(G_OBJECT(toggle), "bv-flag") =
        gtk_toggle_button_get_active(toggle);
    gtk_widget_queue_draw(GTK_WIDGET(board));
}

static void shows(GtkWidget *toggle, gboolean *flag, BvBoardView *board)
{
    g_object_set_data(G_OBJECT(toggle), "bv-flag", flag);
    g_signal_connect_object(toggle, "toggled", G_CALLBACK(on_overlay), board, 0);
}

static void on_pace(GtkDropDown *list)
{
    BvPreferences preferences = *bv_preferences();
    preferences.pace = (gint8)gtk_drop_down_get_selected(list);
    if (gtk_widget_get_mapped(GTK_WIDGET(list)))
        bv_preferences_set(&preferences);
}

static void show_pace(void *list)
{
    gtk_drop_down_set_selected(list, (guint)bv_preferences()->pace);
}

GtkWidget *bv_pace_chooser_new(void)
{
    GtkWidget *pace = bv_expand(gtk_drop_down_new_from_strings(
        (const char *const[]){_("Slow"), _("Normal"), _("Fast"), _("Instant"), NULL}));
    gtk_widget_set_tooltip_text(bv_name(pace, _("Speed")), _("How fast moves and dice are shown"));
    bv_preferences_watch(pace, show_pace);
    g_signal_connect(pace, "notify::selected", G_CALLBACK(on_pace), NULL);
    return pace;
}

static void add_camera(GtkWidget *row, BvBoardView *board)
{
    bv_add(row, bv_zoom_tools_new(bv_board_view_camera(board), _("Whole Board")));
}

static void add_names(GtkWidget *toggles, BvBoardView *board)
{
    GtkWidget *names = bv_add_view_toggle(toggles, _("Hex Names"), _("Show each hex’s name"), 'x');
    bv_preferences_watch(names, press_names);
    bv_preferences_watch(board, show_names);
    g_signal_connect(names, "toggled", G_CALLBACK(on_names), NULL);
}

GtkWidget *bv_map_tools_new(BvBoardView *board)
{
    GtkWidget *row = bv_style(bv_row(4), "bv-tools");
    add_camera(row, board);
    add_names(bv_add(row, bv_style(bv_row(0), "bv-choice")), board);
    gtk_widget_set_hexpand(row, FALSE);
    return row;
}

GtkWidget *bv_view_tools_new(BvBoardView *board, BvOverlays *overlays)
{
    GtkWidget *column = bv_style(bv_column(4), "bv-tools");
    GtkWidget *top = bv_add(column, bv_row(4));
    add_camera(top, board);
    g_signal_connect_object(
        bv_add(top, bv_icon_button("object-rotate-right-symbolic", _("Turn the Board"), 't')),
        "clicked", G_CALLBACK(bv_board_view_turn), board, G_CONNECT_SWAPPED);
    bv_add(top, bv_pace_chooser_new());

    GtkWidget *toggles = bv_add(column, bv_style(bv_row(0), "linked bv-choice"));
    add_names(toggles, board);
    shows(bv_add_view_toggle(toggles, _("Sight"),
                             _("Shade what cannot be seen from the hex pointed at"), 'l'),
          &overlays->sight, board);
    shows(bv_add_view_toggle(toggles, _("Zones"), _("Hatch the zones of control"), 'z'),
          &overlays->zones, board);
    return column;
}
