/* The log beside a real table. */
#include "app/play/log-view.h"
#include "app/umpire/panes.h"
#include "games/miniatures/dice.h"
#include "games/miniatures/events.h"
#include "games/miniatures/text.h"
#include "kit/dice.h"

#define KEY "bv-story"
#define MOST_LINES 30
#define LARGE_ROLLS 2 /* both sides' throws in a round of close combat */
#define LINES_IN_SIGHT 3
#define LARGE_DIE 36

/* The arguments of a volley, and of a throw in close combat. */
enum { THROWER, TARGET, BASE, MODIFIERS, NEED, HITS, FIRST_FACE };

typedef struct {
    GtkWidget *lines;
    GHashTable *widgets; /* of the lines on show, by their place, look and words */
    guint revision;
} Story;

typedef enum { OLD, NEW, LARGE } Look;

static guint first_entry(BvSession *session)
{
    const BvHistory *history = &bv_session_match(session)->history;
    guint first = 0;
    while (bv_history_entry(history, first)->play != bv_session_play(session))
        first++;
    return first;
}

static GArray *battle_log(BvSession *session)
{
    return bv_log_lines(bv_session_match(session), BV_ONLOOKER, first_entry(session));
}

/* How many lines have come since the players last did something that made one. */
static guint count_news(BvSession *session)
{
    const BvMatch *match = bv_session_match(session);
    for (guint entry = match->history.entries->len; entry-- > 0;) {
        if (bv_history_entry(&match->history, entry)->by == BV_BY_PROGRAM && entry > 0)
            continue;
        g_autoptr(GArray) lines = bv_log_lines(match, BV_ONLOOKER, entry);
        if (lines->len > 0)
            return lines->len;
    }
    return 0;
}

static gboolean is_face(const BvLogLine *line, int index)
{
    return bv_signature_words(&bv_event_kind(line->rules, line->event)->signature, index) ==
           &bv_face_words;
}

static gboolean is_roll(const BvLogLine *line)
{
    for (int i = 0; line->event != NULL && i < line->event->n_args; i++)
        if (is_face(line, i))
            return TRUE;
    return FALSE;
}

static gboolean is_throw(const BvLogLine *line)
{
    return line->rules->game->events == bv_mini_events &&
           (line->event->kind == BV_MINI_EV_FIRED || line->event->kind == BV_MINI_EV_STRUCK);
}

/* A die that misses is faint, and the hits are also given in figures. */
static GtkWidget *large_roll(const BvLogLine *line)
{
    const BvEvent *event = line->event;
    g_autofree char *text = bv_log_line_text(line);
    const gboolean striking = is_throw(line);
    GtkWidget *box = bv_style(striking ? bv_column(2) : bv_row(8), "bv-dispatch");
    bv_add(box, bv_expand(bv_label(striking ? "bv-prose" : "bv-major", "%s", text)));
    GtkWidget *dice = bv_add(box, bv_row(3));
    for (int i = 0; i < event->n_args; i++) {
        if (!is_face(line, i))
            continue;
        GtkWidget *die = bv_add(
            dice, bv_die_picture(event->args[i], event->n_args > FIRST_FACE + 6 ? 24 : LARGE_DIE));
        if (striking && event->args[i] < event->args[NEED])
            gtk_widget_set_opacity(die, 0.4);
    }
    if (striking) {
        const int hits = event->args[HITS];
        GtkWidget *result = bv_line("bv-figure", ngettext("%d hit", "%d hits", (gulong)hits), hits);
        gtk_label_set_xalign(GTK_LABEL(bv_add(dice, bv_expand(result))), 1);
    }
    return box;
}

static gboolean scroll_to_end(void *adjustment)
{
    gtk_adjustment_set_value(adjustment, gtk_adjustment_get_upper(adjustment));
    return G_SOURCE_REMOVE;
}

/* This comes in the middle of a layout, when the viewport would not notice a new value. */
static void on_extent_changed(GtkAdjustment *adjustment)
{
    g_idle_add_full(G_PRIORITY_HIGH_IDLE, scroll_to_end, g_object_ref(adjustment), g_object_unref);
}

static void free_story(void *data)
{
    g_hash_table_unref(((Story *)data)->widgets);
    g_free(data);
}

GtkWidget *bv_story_new(void)
{
    Story *self = g_new0(Story, 1);
    self->widgets = g_hash_table_new(g_str_hash, g_str_equal);
    self->lines = bv_style(bv_column(3), "bv-log");
    GtkWidget *pane = bv_name(bv_style(bv_scroller(self->lines), "bv-pane"), _("Log"));
    g_object_set(pane, "vexpand", TRUE, "can-focus", FALSE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
    gtk_widget_set_valign(self->lines, GTK_ALIGN_END);
    g_object_set_data_full(G_OBJECT(pane), KEY, self, free_story);
    g_signal_connect(gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(pane)), "changed",
                     G_CALLBACK(on_extent_changed), NULL);
    return pane;
}

static GtkWidget *welcome(const BvPosition *view)
{
    GtkWidget *column = bv_column(3);
    g_autofree char *victory = bv_mini_victory_text(view);
    bv_add(column,
           bv_label("bv-prose",
                    _("Play on your table, and tell Bivouac only what happens. Type units by their "
                      "numbers, or click them. Enter on an empty line ends a step.")));
    bv_add(column, bv_label("bv-prose", "%s", victory));
    return column;
}

/* A burst of Bivouac's own rolls may push out of sight what must be done with the figures. */
static void add_chores(GtkWidget *column, const BvPosition *view, const BvLogLine *news,
                       guint count)
{
    g_autoptr(GString) chores = g_string_new(NULL);
    for (const BvLogLine *line = news; line < news + count; line++) {
        if (line->event == NULL || line->rules->game->events != bv_mini_events)
            continue;
        const BvMiniEvent kind = (BvMiniEvent)line->event->kind;
        const gint32 *args = line->event->args;
        if (kind == BV_MINI_EV_ROUTED) {
            bv_text_add(chores, _("; "), _("%d routs"), bv_mini_entry(view, args[0])->number);
        } else if (kind == BV_MINI_EV_FELL_BACK || kind == BV_MINI_EV_PURSUED) {
            g_autofree char *inches = bv_inches_text(args[3]);
            bv_text_add(chores, _("; "),
                        kind == BV_MINI_EV_PURSUED ? _("%d pursues %s") : _("%d falls back %s"),
                        bv_mini_entry(view, args[0])->number, inches);
        }
    }
    if (chores->len > 0 && count > LINES_IN_SIGHT)
        bv_add(column, bv_label("bv-major bv-objection", _("On the table: %s."), chores->str));
}

/* Puts it last. Setting type is slow, so a line that is on show keeps its widget. */
static void place_line(Story *self, GHashTable *old, guint index, const BvLogLine *line, Look look)
{
    g_autofree char *text = bv_log_line_text(line);
    char *key = g_strdup_printf("%u %u %s", index, look, text);
    GtkWidget *widget = g_hash_table_lookup(old, key);
    GtkWidget *last = gtk_widget_get_last_child(self->lines);
    if (widget != NULL) {
        if (widget != last)
            gtk_box_reorder_child_after(GTK_BOX(self->lines), widget, last);
    } else if (look == LARGE) {
        widget = bv_add(self->lines, large_roll(line));
    } else {
        bv_add_log_lines(self->lines, line, 1);
        widget =
            bv_style(gtk_widget_get_last_child(self->lines), look == NEW ? "bv-news" : "bv-faint");
    }
    g_hash_table_insert(self->widgets, key, widget);
}

static guint count_children(GtkWidget *box)
{
    guint count = 0;
    for (GtkWidget *at = gtk_widget_get_first_child(box); at != NULL;
         at = gtk_widget_get_next_sibling(at))
        count++;
    return count;
}

void bv_story_show(GtkWidget *story, BvSession *session)
{
    Story *self = g_object_get_data(G_OBJECT(story), KEY);
    if (self->revision == bv_session_revision(session))
        return;
    self->revision = bv_session_revision(session);
    g_autoptr(GArray) log = battle_log(session);
    const BvLogLine *lines = (const void *)log->data;
    const guint news = log->len - MIN(log->len, count_news(session));
    const guint first = MIN(news, log->len - MIN(log->len, MOST_LINES));
    guint large = log->len;
    for (int rolls = 0; large > first && rolls < LARGE_ROLLS;)
        rolls += is_roll(&lines[--large]);

    g_autoptr(GHashTable) old = self->widgets;
    self->widgets = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = first; i < log->len; i++)
        place_line(self, old, i, &lines[i],
                   i >= large && is_roll(&lines[i]) ? LARGE
                   : i >= news                      ? NEW
                                                    : OLD);
    /* What has not been moved to the end is no longer wanted. */
    while (count_children(self->lines) > log->len - first)
        gtk_box_remove(GTK_BOX(self->lines), gtk_widget_get_first_child(self->lines));
    if (first == 0)
        gtk_box_prepend(GTK_BOX(self->lines), welcome(bv_session_view(session)));
    add_chores(self->lines, bv_session_view(session), lines + news, log->len - news);
    on_extent_changed(gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(story)));
}

static gboolean show_last_line(void *view)
{
    gtk_text_view_scroll_to_mark(view, gtk_text_buffer_get_insert(gtk_text_view_get_buffer(view)),
                                 0, TRUE, 0, 1);
    return G_SOURCE_REMOVE;
}

/* Its lines have their heights only when all else is done. */
static void on_log_mapped(GtkWidget *view)
{
    g_idle_add_full(G_PRIORITY_LOW, show_last_line, g_object_ref(view), g_object_unref);
}

GtkWidget *bv_whole_log_new(BvSession *session)
{
    GtkWidget *view =
        g_object_new(GTK_TYPE_TEXT_VIEW, "editable", FALSE, "cursor-visible", FALSE, "wrap-mode",
                     GTK_WRAP_WORD_CHAR, "left-margin", 16, "right-margin", 16, "top-margin", 8,
                     "bottom-margin", 12, "pixels-below-lines", 3, NULL);
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(view));
    GtkTextTag *bold = gtk_text_buffer_create_tag(buffer, NULL, "weight", PANGO_WEIGHT_BOLD, NULL);
    GtkTextTag *const tags[] = {
        [BV_TONE_HEADING] = gtk_text_buffer_create_tag(buffer, NULL, "family", BV_SERIF, "weight",
                                                       PANGO_WEIGHT_BOLD, "scale", 1.35,
                                                       "pixels-above-lines", 12, NULL),
        [BV_TONE_MAJOR] = bold,
        [BV_TONE_REVEAL] = bold,
        [BV_TONE_CORRECTION] =
            gtk_text_buffer_create_tag(buffer, NULL, "style", PANGO_STYLE_ITALIC, NULL),
    };
    g_autoptr(GArray) log = battle_log(session);
    GtkTextIter end;
    gtk_text_buffer_get_end_iter(buffer, &end);
    for (guint i = 0; i < log->len; i++) {
        const BvLogLine *line = &g_array_index(log, BvLogLine, i);
        g_autofree char *text = bv_log_line_text(line);
        gtk_text_buffer_insert(buffer, &end, "\n", i > 0);
        gtk_text_buffer_insert_with_tags(buffer, &end, text, -1, tags[line->tone], NULL);
    }
    g_signal_connect(view, "map", G_CALLBACK(on_log_mapped), NULL);
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", bv_name(view, _("The whole log")),
                        "vexpand", TRUE, NULL);
}
