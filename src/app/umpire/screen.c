/* The screen that umpires a miniatures battle beside a real table. */
#include "app/play/screens.h"
#include "app/umpire/line.h"
#include "app/umpire/panes.h"
#include "app/umpire/roster.h"
#include "app/umpire/shorthand.h"
#include "app/umpire/windows.h"

#define KEY "bv-umpire-screen"
#define MIDDLE_WIDTH 400
#define MIDDLE_HEIGHT 480
#define ROOMY_WIDTH 540
#define ROOMY_HEIGHT 780

typedef struct {
    BvSession *session;
    GtkWidget *root;
    GtkWidget *rosters[2];
    GtkWidget *sequence;
    GtkWidget *map; /* in the story's place, while the armies are set up */
    GtkWidget *story;
    GtkWidget *line;
    GtkWidget *ending;
    GtkWidget *hills;
} Screen;

static void on_unit(GtkWidget *button, int unit, void *data)
{
    bv_entry_line_name_unit(((Screen *)data)->line, unit);
}

static void on_general(GtkWidget *button, int general, void *data)
{
    bv_entry_line_name_general(((Screen *)data)->line, general);
}

static void on_lights(BvSet named, BvSet invited, void *data)
{
    const Screen *self = data;
    for (int side = 0; side < 2; side++)
        bv_mini_roster_light(self->rosters[side], named, invited);
}

static gboolean fit_type(void *frame)
{
    const gboolean roomy =
        gtk_widget_get_width(frame) >= ROOMY_WIDTH && gtk_widget_get_height(frame) >= ROOMY_HEIGHT;
    (roomy ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(frame, "bv-roomy");
    return G_SOURCE_REMOVE;
}

/* A style cannot change in the middle of a layout. */
static void on_resized(GtkWidget *frame)
{
    g_idle_add_full(G_PRIORITY_HIGH_IDLE, fit_type, g_object_ref(frame), g_object_unref);
}

/* The column lies over an empty drawing area, which tells of each new size, and keeps the width
 * from following the words. */
static GtkWidget *steady_frame(GtkWidget *column)
{
    GtkWidget *gauge =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", MIDDLE_WIDTH, "content-height",
                     MIDDLE_HEIGHT, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    GtkWidget *frame = g_object_new(GTK_TYPE_OVERLAY, "child", gauge, "hexpand", TRUE, NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(frame), column);
    g_signal_connect_swapped(gauge, "resize", G_CALLBACK(on_resized), frame);
    return frame;
}

static GtkWidget *build(BvSession *session)
{
    Screen *self = g_new0(Screen, 1);
    const BvPosition *view = bv_session_view(session);
    const BvRosterClicks clicks = {on_unit, on_general, self};
    GtkWidget *row = bv_style(bv_row(5), "bv-umpiring");
    self->session = session;
    self->rosters[0] = bv_add(row, bv_mini_roster_pane_new(view, 0, clicks));
    GtkWidget *middle = bv_column(5);
    bv_add(row, steady_frame(middle));
    self->rosters[1] = bv_add(row, bv_mini_roster_pane_new(view, 1, clicks));
    self->sequence = bv_add(middle, bv_sequence_new());
    self->map = bv_add(middle, bv_column(0));
    self->story = bv_add(middle, bv_story_new());
    self->line = bv_add(middle, bv_entry_line_new(session, on_lights, self));
    self->ending = bv_add(middle, bv_column(0));
    self->hills = bv_add(middle, bv_hills_new(session));
    self->root = row;
    g_object_set_data_full(G_OBJECT(self->root), KEY, self, g_free);
    return self->root;
}

static void on_house(Screen *self)
{
    bv_mini_house_open(self->root, bv_session_view(self->session)->rules);
}

static void open_window(const Screen *self, const char *title, GtkWidget *child)
{
    GtkWidget *content = bv_column(0);
    bv_add(content, adw_header_bar_new());
    bv_add(content, child);
    GtkWidget *window =
        g_object_new(ADW_TYPE_WINDOW, "title", title, "content", content, "transient-for",
                     gtk_widget_get_root(self->root), "modal", TRUE, "destroy-with-parent", TRUE,
                     "default-width", 780, "default-height", 670, NULL);
    bv_close_on_escape(window);
    gtk_window_present(GTK_WINDOW(window));
}

static void on_log(Screen *self)
{
    open_window(self, _("The Whole Log"), bv_whole_log_new(self->session));
}

static void on_map(Screen *self)
{
    open_window(self, _("The Table as It Is Set Up"),
                bv_set_up_map_new(bv_session_view(self->session)));
}

static void on_pass(Screen *self)
{
    bv_entry_line_pass(self->line);
}

static void on_back(Screen *self)
{
    bv_session_end_review(self->session);
}

/* A click must leave the focus on the entry line. */
static GtkWidget *add_button(Screen *self, BvStage *stage, GtkWidget *button,
                             void (*clicked)(Screen *self))
{
    gtk_widget_set_focus_on_click(button, FALSE);
    if (clicked != NULL)
        g_signal_connect_swapped(button, "clicked", G_CALLBACK(clicked), self);
    return bv_stage_add(stage, button);
}

static void add_step_buttons(Screen *self, BvStage *stage)
{
    const char *pass = bv_key_text(BV_KEY_PASS);
    g_autoptr(BvReading) passing = bv_shorthand_read(bv_session_view(self->session), pass);
    if (bv_match_ask(bv_session_match(self->session)).kind == BV_ASK_ROLL) {
        add_button(self, stage, bv_command_button("game.for-me", _("Roll for Me")), NULL);
    } else if (passing->verdict != BV_REFUSED) {
        GtkWidget *content = bv_row(6);
        bv_add(content, bv_centre(bv_style(gtk_label_new(pass), "bv-keycap")));
        bv_add(content, gtk_label_new(_("Pass the Phase")));
        GtkWidget *button = g_object_new(
            GTK_TYPE_BUTTON, "child", content, "valign", GTK_ALIGN_CENTER, "tooltip-text",
            _("Nothing more happens in this phase, for either side"), NULL);
        add_button(self, stage, bv_name(button, _("Pass the Phase")), on_pass);
    }
}

static void add_closing(Screen *self, BvStage *stage)
{
    if (bv_session_play(self->session)->parent != NULL)
        add_button(self, stage, bv_button("suggested-action", _("Back to the Campaign")), on_back);
    else
        add_button(self, stage,
                   bv_style(bv_command_button("win.new-game::miniatures", _("Another Battle")),
                            "suggested-action"),
                   NULL);
    on_lights(0, 0, self);
    bv_add(self->ending, bv_ending_new(self->session));
}

static void show_story_or_map(Screen *self, const BvPosition *view)
{
    const gboolean setting_up = bv_mini_step(view) == BV_MINI_AT_DEPLOY;
    if (setting_up && gtk_widget_get_first_child(self->map) == NULL)
        bv_add(self->map, bv_set_up_map_new(view));
    gtk_widget_set_visible(self->map, setting_up);
    gtk_widget_set_visible(self->story, !setting_up);
    bv_story_show(self->story, self->session);
}

static void refresh(GtkWidget *screen, BvStage *stage)
{
    Screen *self = g_object_get_data(G_OBJECT(screen), KEY);
    const BvPosition *view = bv_session_view(self->session);
    const gboolean over = bv_mini_step(view) == BV_MINI_AT_OVER;
    for (int side = 0; side < 2; side++)
        bv_mini_roster_show(self->rosters[side], view);
    bv_sequence_show(self->sequence, view);
    show_story_or_map(self, view);
    bv_hills_show(self->hills, view);
    gtk_widget_set_sensitive(self->hills, !over);

    add_button(self, stage, bv_button("flat bv-small", _("Map")), on_map);
    add_button(self, stage, bv_button("flat bv-small", _("Log")), on_log);
    add_button(self, stage, bv_button("flat bv-small", _("House Numbers")), on_house);
    bv_clear(self->ending);
    gtk_widget_set_visible(self->ending, over);
    /* Nothing inherits the focus: an Enter too many must not dismiss the result. */
    if (over && gtk_widget_get_mapped(self->line))
        gtk_root_set_focus(gtk_widget_get_root(screen), NULL);
    gtk_widget_set_visible(self->line, !over);
    if (over) {
        add_closing(self, stage);
        return;
    }
    add_step_buttons(self, stage);
    bv_entry_line_show(self->line);
}

static GtkWidget *chronicle(BvSession *session)
{
    GtkWidget *log = bv_style(bv_whole_log_new(session), "bv-pane");
    gtk_widget_set_overflow(log, GTK_OVERFLOW_HIDDEN);
    return bv_style(g_object_new(ADW_TYPE_CLAMP, "child", log, "maximum-size", 860, NULL),
                    "bv-screen");
}

const BvScreen bv_umpire_screen = {
    .game = &bv_table_miniatures_game,
    .wide = TRUE,
    .has_ending = TRUE,
    .build = build,
    .refresh = refresh,
    .chronicle = chronicle,
    .umpire = bv_mini_corrections_open,
};
