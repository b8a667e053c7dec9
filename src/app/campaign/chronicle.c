/* The campaign turn by turn, beside charts of strength and supply. */
#include "app/campaign/panels.h"
#include "app/play/log-view.h"
#include "app/play/screens.h"
#include "draw/campaign/progress.h"

static void paint_chart(cairo_t *cr, const BvCanvas *canvas, const void *data)
{
    BvChart chart = *(const BvChart *)data;
    chart.ink = canvas->ink;
    for (int side = 0; side < 2; side++)
        chart.colours[side] = bv_canvas_colour(canvas, chart.colours[side]);
    bv_draw_chart(cr, &chart, canvas->width, canvas->height);
}

static void add_chart(GtkWidget *column, const BvPosition *view, const GArray *annals,
                      BvMeasure measure)
{
    const BvRules *rules = view->rules;
    const char *heading = bv_measure_title(measure);
    GArray *points = bv_progress_points(view, annals, measure);
    g_autoptr(GString) name = g_string_new(heading);
    for (int side = 0; side < 2 && points->len > 0; side++)
        bv_text_add(name, _("; "), _("%s from %d to %d"), bv_side_name(rules, side),
                    g_array_index(points, BvChartPoint, 0).values[side],
                    g_array_index(points, BvChartPoint, points->len - 1).values[side]);

    const BvChart chart = {{bv_side_name(rules, 0), bv_side_name(rules, 1)},
                           {rules->sides[0].colour, rules->sides[1].colour},
                           .points = points};
    GtkWidget *panel = bv_add(column, bv_step_panel(heading, NULL));
    GtkWidget *picture =
        bv_add(panel, bv_picture_new(name->str, (BvPictureSize){380, 190, .stretches = TRUE},
                                     paint_chart, &chart, sizeof chart));
    gtk_widget_set_vexpand(picture, TRUE);
    g_object_set_data_full(G_OBJECT(picture), "bv-points", points, (GDestroyNotify)g_array_unref);
}

/* A turn's lines are built when it is first opened. They point into the match, which is safe since
 * the chronicle is built anew whenever that changes. */
static void on_expanded(AdwExpanderRow *row, GParamSpec *property, BvSession *session)
{
    if (!bv_session_is_shown(session))
        return;
    g_autoptr(GArray) lines = g_object_steal_data(G_OBJECT(row), "bv-lines");
    if (lines == NULL)
        return;
    GtkWidget *story = bv_style(bv_column(3), "bv-log");
    bv_add_log_lines(story, (const void *)lines->data, lines->len);
    adw_expander_row_add_row(
        row, g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", story, "activatable", FALSE, NULL));
}

static GtkWidget *turn_row(BvSession *session, const BvLogLine *lines, guint count)
{
    g_autofree char *title = NULL;
    g_autoptr(GString) summary = g_string_new(NULL);
    GArray *story = g_array_new(FALSE, FALSE, sizeof(BvLogLine));
    for (const BvLogLine *line = lines; line < lines + count; line++) {
        if (line->tone == BV_TONE_HEADING) {
            title = bv_log_line_text(line);
            continue;
        }
        g_array_append_vals(story, line, 1);
        g_autofree char *text = line->tone == BV_TONE_MAJOR ? bv_log_line_text(line) : NULL;
        if (text != NULL)
            bv_text_add(summary, " ", "%s", text);
    }
    /* An expander row's texts are markup, whatever it is told. */
    g_autofree char *safe_title = g_markup_escape_text(title != NULL ? title : "", -1);
    g_autofree char *safe_summary = g_markup_escape_text(summary->str, -1);
    GtkWidget *row = g_object_new(ADW_TYPE_EXPANDER_ROW, "title", safe_title, "subtitle",
                                  safe_summary, "enable-expansion", story->len > 0, NULL);
    adw_expander_row_set_expanded(ADW_EXPANDER_ROW(row), FALSE);
    g_object_set_data_full(G_OBJECT(row), "bv-lines", story, (GDestroyNotify)g_array_unref);
    g_signal_connect_object(row, "notify::expanded", G_CALLBACK(on_expanded), session, 0);
    return row;
}

/* The fight of each turn that can be played back, or NULL. */
static GPtrArray *replays_by_turn(const BvHistory *history)
{
    GPtrArray *plays = g_ptr_array_new();
    for (guint i = 0; i < history->entries->len; i++) {
        const BvEntry *entry = bv_history_entry(history, i);
        if (entry->play->parent != NULL && plays->len > 0 &&
            bv_screen_for(entry->play->position)->replay != NULL)
            g_ptr_array_index(plays, plays->len - 1) = entry->play;
        for (guint k = 0; k < entry->events->len && entry->play->parent == NULL; k++)
            if (g_array_index(entry->events, BvEvent, k).kind == BV_EV_TURN)
                g_ptr_array_add(plays, NULL);
    }
    return plays;
}

static GtkWidget *with_replay(GtkWidget *row, const BvPlay *play)
{
    if (play == NULL)
        return row;
    GtkWidget *button = bv_button(NULL, _("Replay"));
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "u", play->stream);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "page.replay");
    adw_expander_row_add_action(ADW_EXPANDER_ROW(row), button);
    return row;
}

#define TURNS_A_FRAME 10

/* The turns that have no row yet. All the rows of a long campaign at once would take a second. */
typedef struct {
    BvSession *session;
    guint revision; /* with which the lines and the replays are good */
    GArray *lines;
    GPtrArray *replays;
    guint first;
    guint turn;
} Backlog;

static void free_backlog(void *data)
{
    Backlog *backlog = data;
    g_object_unref(backlog->session);
    g_array_unref(backlog->lines);
    g_ptr_array_unref(backlog->replays);
    g_free(backlog);
}

static guint next_heading(const GArray *lines, guint from)
{
    while (from < lines->len && g_array_index(lines, BvLogLine, from).tone != BV_TONE_HEADING)
        from++;
    return MIN(from, lines->len);
}

static gboolean add_turns(GtkWidget *list, GdkFrameClock *clock, void *data)
{
    Backlog *self = data;
    if (self->revision != bv_session_revision(self->session))
        return G_SOURCE_REMOVE;
    for (int n = 0; n < TURNS_A_FRAME && self->first < self->lines->len; n++, self->turn++) {
        /* Whatever comes before the first turn goes with it. */
        const guint end = next_heading(self->lines, next_heading(self->lines, self->first) + 1);
        GtkWidget *row = turn_row(
            self->session, &g_array_index(self->lines, BvLogLine, self->first), end - self->first);
        gtk_list_box_append(GTK_LIST_BOX(list),
                            with_replay(row, self->turn < self->replays->len
                                                 ? g_ptr_array_index(self->replays, self->turn)
                                                 : NULL));
        self->first = end;
    }
    return self->first < self->lines->len;
}

static GtkWidget *turn_list(BvSession *session, GArray *lines)
{
    GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE,
                                   "valign", GTK_ALIGN_START, NULL);
    Backlog *backlog = g_new(Backlog, 1);
    *backlog = (Backlog){g_object_ref(session), bv_session_revision(session), g_array_ref(lines),
                         replays_by_turn(&bv_session_match(session)->history)};
    add_turns(list, NULL, backlog);
    gtk_widget_add_tick_callback(list, add_turns, backlog, free_backlog);
    return bv_name(bv_style(list, "boxed-list bv-turns"), _("Turns"));
}

GtkWidget *bv_campaign_chronicle(BvSession *session)
{
    const BvPosition *view = bv_session_game(session);
    g_autoptr(GArray) lines = bv_public_log(bv_session_match(session));
    GtkWidget *row = bv_style(bv_row(10), "bv-screen");
    gtk_box_set_homogeneous(GTK_BOX(row), TRUE);
    bv_add(row, bv_scroller(turn_list(session, lines)));
    GtkWidget *charts = bv_add(row, bv_column(12));
    g_autoptr(GArray) annals = bv_campaign_annals(bv_session_match(session));
    for (BvMeasure measure = 0; measure < BV_N_MEASURES; measure++)
        add_chart(charts, view, annals, measure);
    return row;
}
