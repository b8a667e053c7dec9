#include "app/rules/window.h"

#include "app/rules/chapter.h"
#include "app/widgets/widgets.h"
#include "base/text.h"
#include "rulebook/search.h"

#define MOST_MATCHES 50
#define HEADROOM 56   /* above the rule that is scrolled to */
#define BACK_BUTTON 8 /* of a mouse */

typedef struct {
    const BvPassage *passage;
    guint row;
    gboolean searched; /* the search's words are marked */
    double scroll;     /* or less than 0, to scroll to the passage */
} Visit;

struct _BvRulesWindow {
    AdwWindow parent_instance;
    Visit visit;
    GArray *trail;   /* of Visit, for Back */
    GArray *hits;    /* of BvHit, or NULL */
    GtkWidget *spot; /* in the chapter on show */
    guint turning;   /* the tick that will show the visit */
    gboolean is_set; /* it has been built, and waits to be laid out */

    GtkSearchEntry *search;
    GtkStack *lists;
    GtkListBox *contents;
    GtkListBox *matches;
    GtkLabel *count;
    GtkScrolledWindow *matches_scroller;
    GtkScrolledWindow *scroller;
    AdwClamp *page_bin;
};

G_DEFINE_FINAL_TYPE(BvRulesWindow, bv_rules_window, ADW_TYPE_WINDOW)

static const char *query_of(BvRulesWindow *self)
{
    return gtk_editable_get_text(GTK_EDITABLE(self->search));
}

static const BvPassage *chapter_of(GtkListBoxRow *row)
{
    return g_object_get_data(G_OBJECT(row), "bv-chapter");
}

/* Only the open book shows its chapters. */
static void unfold_contents(BvRulesWindow *self)
{
    const BvPassage *open = self->visit.passage->chapter;
    GtkListBoxRow *row = NULL;
    for (int i = 0; (row = gtk_list_box_get_row_at_index(self->contents, i)) != NULL; i++) {
        const BvPassage *chapter = chapter_of(row);
        gtk_widget_set_visible(GTK_WIDGET(row), chapter->index == 0 || chapter->book == open->book);
        if (chapter == open)
            gtk_list_box_select_row(self->contents, row);
    }
}

static void set_chapter(BvRulesWindow *self)
{
    const Visit *visit = &self->visit;
    const BvRulesPlace place = {visit->passage, visit->row,
                                visit->searched ? query_of(self) : NULL};
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
    if (focus != NULL && gtk_widget_is_ancestor(focus, GTK_WIDGET(self->page_bin)))
        gtk_widget_grab_focus(GTK_WIDGET(self->scroller));
    adw_clamp_set_child(self->page_bin, bv_chapter_new(&place, &self->spot));
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
    unfold_contents(self);
}

static void scroll_to_visit(BvRulesWindow *self)
{
    GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment(self->scroller);
    graphene_rect_t box;
    if (self->visit.scroll >= 0)
        gtk_adjustment_set_value(adjustment, self->visit.scroll);
    else if (self->spot != NULL &&
             gtk_widget_compute_bounds(self->spot, GTK_WIDGET(self->page_bin), &box) &&
             box.origin.y + box.size.height > gtk_adjustment_get_page_size(adjustment))
        gtk_adjustment_set_value(adjustment, box.origin.y - HEADROOM);
}

/* A label must outlive the click on its link, so the chapter is replaced on the next frame. Where
 * to scroll is known on the frame after that. */
static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, void *data)
{
    BvRulesWindow *self = BV_RULES_WINDOW(widget);
    if (!self->is_set)
        set_chapter(self);
    self->is_set = TRUE;
    if (gtk_widget_get_height(adw_clamp_get_child(self->page_bin)) == 0)
        return G_SOURCE_CONTINUE;
    scroll_to_visit(self);
    self->turning = 0;
    return G_SOURCE_REMOVE;
}

static void show_visit(BvRulesWindow *self, const Visit *visit)
{
    self->visit = *visit;
    self->is_set = FALSE;
    if (self->turning == 0)
        self->turning = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_tick, NULL, NULL);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "rules.back", self->trail->len > 0);
}

/* The matches of one search count as one step of the way back. */
static void go(BvRulesWindow *self, const BvPassage *passage, guint row, gboolean searched)
{
    Visit left = self->visit;
    if (self->turning == 0)
        left.scroll = gtk_adjustment_get_value(gtk_scrolled_window_get_vadjustment(self->scroller));
    if (left.passage != NULL && left.passage != passage && !(left.searched && searched))
        g_array_append_val(self->trail, left);
    show_visit(self, &(Visit){passage, row, searched, -1});
}

static void on_go(GtkWidget *widget, const char *name, GVariant *parameter)
{
    const BvPassage *passage = bv_rulebook_find(g_variant_get_string(parameter, NULL));
    if (passage != NULL)
        go(BV_RULES_WINDOW(widget), passage, 0, FALSE);
}

static void on_back(GtkWidget *widget, const char *name, GVariant *parameter)
{
    BvRulesWindow *self = BV_RULES_WINDOW(widget);
    const Visit visit = g_array_index(self->trail, Visit, self->trail->len - 1);
    g_array_set_size(self->trail, self->trail->len - 1);
    show_visit(self, &visit);
}

static void on_back_button(GtkWidget *widget)
{
    gtk_widget_activate_action(widget, "rules.back", NULL);
}

static void on_chapter_chosen(BvRulesWindow *self, GtkListBoxRow *row)
{
    go(self, chapter_of(row), 0, FALSE);
}

static void on_match_chosen(BvRulesWindow *self, GtkListBoxRow *row)
{
    if (row == NULL || self->hits == NULL)
        return;
    const BvHit *hit = &g_array_index(self->hits, BvHit, gtk_list_box_row_get_index(row));
    go(self, hit->passage, hit->row, TRUE);
}

static GtkWidget *match_row(const BvHit *hit, const char *query)
{
    GtkWidget *column = bv_column(1);
    g_autofree char *title = bv_passage_title(hit->passage);
    bv_add(column, bv_line("bv-major", "%s", title));
    bv_add(column, bv_line("bv-note", "%s", bv_book_title(hit->passage->book)));
    GtkWidget *snippet = g_object_new(GTK_TYPE_LABEL, "label", hit->snippet, "xalign", 0.0F, "wrap",
                                      TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
    bv_mark_words(GTK_LABEL(bv_add(column, bv_style(snippet, "bv-prose"))), query);
    return bv_name(g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", column, NULL), "%s", title);
}

static void on_search_changed(BvRulesWindow *self)
{
    g_autofree char *query = g_strstrip(g_strdup(query_of(self)));
    GtkListBoxRow *row = NULL;
    g_clear_pointer(&self->hits, g_array_unref);
    while ((row = gtk_list_box_get_row_at_index(self->matches, 0)) != NULL)
        gtk_list_box_remove(self->matches, GTK_WIDGET(row));
    if (*query == '\0') {
        gtk_stack_set_visible_child_name(self->lists, "contents");
        return;
    }

    /* The book that was open before the search, so that the order holds from letter to letter. */
    const gboolean strayed = self->visit.searched && self->trail->len > 0;
    const Visit *home =
        strayed ? &g_array_index(self->trail, Visit, self->trail->len - 1) : &self->visit;
    self->hits = bv_rulebook_search(query, home->passage->book);
    const guint found = self->hits->len;
    for (guint i = 0; i < MIN(found, MOST_MATCHES); i++)
        gtk_list_box_append(self->matches, match_row(&g_array_index(self->hits, BvHit, i), query));
    g_autofree char *count =
        found > MOST_MATCHES ? g_strdup_printf(ngettext("The best %u of %u match",
                                                        "The best %u of %u matches", found),
                                               MOST_MATCHES, found)
                             : g_strdup_printf(ngettext("%u match", "%u matches", found), found);
    gtk_label_set_text(self->count, count);
    gtk_stack_set_visible_child_name(self->lists, found > 0 ? "matches" : "nothing");
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->matches_scroller), 0);
    gtk_list_box_select_row(self->matches, gtk_list_box_get_row_at_index(self->matches, 0));
}

/* Enter goes from the search into its matches. */
static void on_search_entered(BvRulesWindow *self)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->matches);
    if (row != NULL)
        gtk_widget_grab_focus(GTK_WIDGET(row));
}

/* Typing anywhere begins a search, but a space reaches it only once it has the focus. */
static void on_search_started(BvRulesWindow *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->search));
}

static void on_find(GtkWidget *widget, const char *name, GVariant *parameter)
{
    gtk_widget_grab_focus(GTK_WIDGET(BV_RULES_WINDOW(widget)->search));
}

/* Escape ends the search, and then closes the window. */
static void on_escape(BvRulesWindow *self)
{
    if (*query_of(self) != '\0')
        gtk_editable_set_text(GTK_EDITABLE(self->search), "");
    else
        gtk_window_close(GTK_WINDOW(self));
}

static gboolean on_escape_key(GtkWidget *widget, GVariant *args, void *data)
{
    on_escape(BV_RULES_WINDOW(widget));
    return TRUE;
}

static GtkWidget *contents_row(const BvPassage *chapter)
{
    GtkWidget *line = bv_row(0);
    g_autofree char *title = bv_passage_title(chapter);
    if (chapter->index > 0)
        gtk_widget_set_size_request(
            bv_add(line, bv_label("bv-rule-number", "%s", chapter->number ? chapter->number : "")),
            38, -1);
    bv_add(line, bv_line(chapter->index == 0 ? "bv-heading" : NULL, "%s", chapter->prose->text));
    gtk_widget_set_margin_start(line, 8 * chapter->depth);
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", line, NULL);
    g_object_set_data(G_OBJECT(row), "bv-chapter", (void *)chapter);
    return bv_name(bv_style(row, chapter->index == 0 ? "bv-book" : NULL), "%s", title);
}

static void fill_contents(BvRulesWindow *self)
{
    const GPtrArray *books = bv_rulebook();
    for (guint b = 0; b < books->len; b++) {
        const BvBook *book = g_ptr_array_index(books, b);
        for (guint i = 0; i < book->passages->len; i++)
            if (bv_book_passage(book, i)->kind == BV_PASSAGE_HEADING)
                gtk_list_box_append(self->contents, contents_row(bv_book_passage(book, i)));
    }
}

static void bv_rules_window_finalize(GObject *object)
{
    BvRulesWindow *self = BV_RULES_WINDOW(object);
    g_array_unref(self->trail);
    g_clear_pointer(&self->hits, g_array_unref);
    G_OBJECT_CLASS(bv_rules_window_parent_class)->finalize(object);
}

static void bv_rules_window_class_init(BvRulesWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = bv_rules_window_finalize;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/app/bivouac/Bivouac/rules-window.ui");
    gtk_widget_class_bind_template_child(widget_class, BvRulesWindow, search);
    gtk_widget_class_bind_template_child(widget_class, BvRulesWindow, lists);
    gtk_widget_class_bind_template_child(widget_class, BvRulesWindow, contents);
    gtk_widget_class_bind_template_child(widget_class, BvRulesWindow, matches);
    gtk_widget_class_bind_template_child(widget_class, BvRulesWindow, count);
    gtk_widget_class_bind_template_child(widget_class, BvRulesWindow, matches_scroller);
    gtk_widget_class_bind_template_child(widget_class, BvRulesWindow, scroller);
    gtk_widget_class_bind_template_child(widget_class, BvRulesWindow, page_bin);
    gtk_widget_class_bind_template_callback(widget_class, on_search_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_search_entered);
    gtk_widget_class_bind_template_callback(widget_class, on_search_started);
    gtk_widget_class_bind_template_callback(widget_class, on_escape);
    gtk_widget_class_bind_template_callback(widget_class, on_chapter_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_match_chosen);
    gtk_widget_class_install_action(widget_class, "rules.go", "s", on_go);
    gtk_widget_class_install_action(widget_class, "rules.back", NULL, on_back);
    gtk_widget_class_install_action(widget_class, "rules.find", NULL, on_find);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Left, GDK_ALT_MASK, "rules.back",
                                        NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_f, GDK_CONTROL_MASK, "rules.find",
                                        NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close",
                                        NULL);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Escape, 0, on_escape_key, NULL);
}

static void bv_rules_window_init(BvRulesWindow *self)
{
    self->trail = g_array_new(FALSE, FALSE, sizeof(Visit));
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_search_entry_set_key_capture_widget(self->search, GTK_WIDGET(self));
    fill_contents(self);

    GtkGesture *back = gtk_gesture_click_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(back), BACK_BUTTON);
    g_signal_connect_swapped(back, "pressed", G_CALLBACK(on_back_button), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(back));

    /* In a group of its own, it can be read while a dialog holds the game. */
    g_autoptr(GtkWindowGroup) group = gtk_window_group_new();
    gtk_window_group_add_window(group, GTK_WINDOW(self));
}

void bv_show_rules(const char *reference)
{
    /* It is not one of the application's windows, so the program ends with the main one. */
    static BvRulesWindow *self;
    if (self == NULL)
        g_set_weak_pointer(&self, g_object_new(BV_TYPE_RULES_WINDOW, NULL));
    const BvPassage *passage = reference != NULL ? bv_rulebook_find(reference) : NULL;
    if (passage == NULL && self->visit.passage == NULL)
        passage = bv_book_passage(g_ptr_array_index(bv_rulebook(), 0), 0);
    if (passage != NULL) {
        go(self, passage, 0, FALSE);
        gtk_editable_set_text(GTK_EDITABLE(self->search), "");
    }
    /* The page, so that the keys scroll it. Typing searches all the same. */
    gtk_widget_grab_focus(GTK_WIDGET(self->scroller));
    gtk_window_present(GTK_WINDOW(self));
}
