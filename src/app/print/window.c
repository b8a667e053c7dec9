#include "app/print/window.h"

#include "app/print/output.h"
#include "app/print/preview.h"
#include "app/shell/preferences.h"
#include "app/shell/recent.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/widgets.h"
#include "store/file.h"

#define SIDEBAR_WIDTH 296
#define FAVOURITE_SHEET "pack"

struct _BvPrintWindow {
    AdwWindow parent_instance;
    BvPrintJob job; /* its still is NULL once the window is closed */
    BvPaperName paper;
    GPtrArray *sheets;
    char *path;
    char *name;        /* of the sheet in the preview, or NULL */
    const char *shown; /* its id */
    gboolean chosen;   /* by the user, who is then told why a sheet cannot be had */
    gboolean at_once;
    gboolean busy;     /* with a layout */
    gboolean outdated; /* is that layout */
    char *saving;      /* the name of the PDF that is being written */

    AdwWindowTitle *heading;
    GtkWidget *buttons[2]; /* Print, and Save as PDF */
    GtkListBox *list;
    GtkWidget *table_option;
    GtkWidget *table_entry;
    GtkWidget *table_note;
    GtkWidget *side_option;
    GtkWidget *side_note;
    GtkWidget *preview;
    GtkWidget *wanting;
};

G_DEFINE_FINAL_TYPE(BvPrintWindow, bv_print_window, ADW_TYPE_WINDOW)

static BvPrintWindow *window_of(GtkWidget *widget)
{
    return BV_PRINT_WINDOW(gtk_widget_get_root(widget));
}

static const BvSheet *chosen_sheet(const BvPrintWindow *self)
{
    const int index = gtk_list_box_row_get_index(gtk_list_box_get_selected_row(self->list));
    return g_ptr_array_index(self->sheets, (guint)index);
}

static void show_buttons(const BvPrintWindow *self)
{
    const gboolean unclear = gtk_widget_is_visible(self->table_entry) &&
                             gtk_widget_has_css_class(self->table_entry, "error");
    const gboolean ready = !gtk_widget_get_visible(self->wanting) && !unclear;
    gtk_widget_set_sensitive(self->buttons[0], ready);
    gtk_widget_set_sensitive(self->buttons[1], ready);
}

static void show_document(BvPrintWindow *self, BvDocument *document)
{
    const guint count = document->pages->len;
    g_autofree char *pages = g_strdup_printf(ngettext("%u page", "%u pages", count), count);
    g_autofree char *subtitle = g_strdup_printf(_("%s · %s"), document->title, pages);
    gboolean secret = FALSE;
    for (guint page = 0; page < count; page++)
        secret |= bv_document_owner(document, page) != BV_NONE;
    adw_window_title_set_subtitle(self->heading, subtitle);
    gtk_widget_set_visible(self->table_option, document->is_scaled);
    gtk_widget_set_visible(self->side_option, document->has_sides);
    gtk_widget_set_visible(self->side_note, secret && self->job.settings.left_out == 0);
    g_free(self->name);
    self->name = g_strdup_printf("%s %s", document->title, _(chosen_sheet(self)->title));
    bv_preview_show(BV_PREVIEW(self->preview), document, self->shown != self->job.sheet);
    self->shown = self->job.sheet;
}

static void show_refusal(const BvPrintWindow *self, const char *reason)
{
    adw_window_title_set_subtitle(self->heading, "");
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(self->wanting)), reason);
    gtk_widget_set_visible(self->table_option, FALSE);
    gtk_widget_set_visible(self->side_option, FALSE);
}

static void refresh(BvPrintWindow *self);
static void on_print(BvPrintWindow *window);

static void on_laid_out(GObject *source, GAsyncResult *result, void *data)
{
    g_autoptr(BvPrintWindow) self = data;
    g_autoptr(GError) error = NULL;
    g_autoptr(BvDocument) document = g_task_propagate_pointer(G_TASK(result), &error);
    self->busy = FALSE;
    if (self->job.still == NULL)
        return;
    if (self->outdated) {
        refresh(self);
        return;
    }
    if (document == NULL && !self->chosen && chosen_sheet(self) != self->sheets->pdata[0]) {
        gtk_list_box_select_row(self->list, gtk_list_box_get_row_at_index(self->list, 0));
        return;
    }
    gtk_widget_set_visible(self->preview, document != NULL);
    gtk_widget_set_visible(self->wanting, document == NULL);
    if (document != NULL)
        show_document(self, g_steal_pointer(&document));
    else
        show_refusal(self, error->message);
    show_buttons(self);
    const gboolean go = self->at_once && error == NULL && !gtk_widget_is_visible(self->side_note);
    self->at_once = FALSE;
    if (go)
        on_print(self);
}

static void refresh(BvPrintWindow *self)
{
    self->outdated = self->busy;
    if (self->busy)
        return;
    self->busy = TRUE;
    bv_print_job_lay_out(&self->job, GTK_WIDGET(self), on_laid_out);
}

static void on_sheet(GtkListBox *list, const GtkListBoxRow *row, BvPrintWindow *self)
{
    if (row == NULL || self->job.still == NULL)
        return;
    self->chosen = self->job.sheet != NULL;
    self->job.sheet = chosen_sheet(self)->id;
    refresh(self);
}

static void remember(BvPrintWindow *self)
{
    BvPreferences preferences = *bv_preferences();
    preferences.paper = (gint8)self->paper;
    preferences.mono = (gint8)self->job.settings.mono;
    preferences.table = self->job.settings.table;
    bv_preferences_set(&preferences);
    refresh(self);
}

static void on_paper(GtkWidget *choice, int paper, void *data)
{
    BvPrintWindow *self = data;
    self->paper = paper;
    self->job.settings.paper = bv_papers[paper];
    remember(self);
}

static void on_ink(GtkWidget *choice, int mono, void *data)
{
    BvPrintWindow *self = data;
    self->job.settings.mono = mono;
    remember(self);
}

/* The choices are all the sides, and then each. */
static void on_side(GtkWidget *choice, int value, void *data)
{
    BvPrintWindow *self = data;
    self->job.settings.left_out = value > 0 ? ~BV_SIDE_BIT(value - 1) : 0;
    refresh(self);
}

static void read_table(BvPrintWindow *self)
{
    const gboolean plain = gtk_widget_get_visible(self->table_entry);
    const char *text = gtk_editable_get_text(GTK_EDITABLE(self->table_entry));
    g_autoptr(GError) error = NULL;
    BvTableSize size = BV_HEX_MAT;
    const gboolean clear =
        !plain || bv_words_parse(&bv_table_size_words, NULL, text, &size, &error);
    (clear ? gtk_widget_remove_css_class : gtk_widget_add_css_class)(self->table_entry, "error");
    gtk_label_set_text(GTK_LABEL(self->table_note), clear ? "" : error->message);
    gtk_widget_set_visible(self->table_note, !clear);
    show_buttons(self);
    if (clear && size != self->job.settings.table) {
        self->job.settings.table = size;
        remember(self);
    }
}

static void on_table(GtkWidget *choice, int plain, void *data)
{
    BvPrintWindow *self = data;
    gtk_widget_set_visible(self->table_entry, plain);
    if (plain)
        gtk_widget_grab_focus(self->table_entry);
    read_table(self);
}

static const char *job_name(const BvPrintWindow *self)
{
    return self->shown == self->job.sheet ? self->name : _(chosen_sheet(self)->title);
}

static void on_print(BvPrintWindow *window)
{
    g_autoptr(BvPrintWindow) self = g_object_ref(window);
    if (bv_print_job_print(&self->job, self->paper, job_name(self), GTK_WIDGET(self)) &&
        self->job.still != NULL)
        gtk_window_close(GTK_WINDOW(self));
}

static void on_saved(GObject *source, GAsyncResult *result, void *data)
{
    g_autoptr(BvPrintWindow) self = data;
    g_autoptr(GError) error = NULL;
    const gboolean saved = g_task_propagate_boolean(G_TASK(result), &error);
    g_autofree char *done = g_strdup_printf(_("Saved %s"), self->saving);
    GtkApplication *application = GTK_APPLICATION(g_application_get_default());
    GtkWidget *teller = self->job.still != NULL
                            ? self->preview
                            : GTK_WIDGET(gtk_application_get_active_window(application));
    if (teller != NULL && saved)
        bv_toast(teller, done);
    else if (teller != NULL)
        bv_tell(teller, _("Could Not Save the PDF"), error->message);
    g_application_release(G_APPLICATION(application));
}

static void save(GtkWidget *widget, GFile *file)
{
    BvPrintWindow *self = window_of(widget);
    const char *path = bv_local_path(widget, file);
    if (path == NULL || self->job.still == NULL)
        return;
    if (self->path != NULL && bv_file_is_same(path, self->path)) {
        bv_tell(widget, _("Could Not Save the PDF"),
                _("The PDF would overwrite the game. Give it another name."));
        return;
    }
    g_free(self->saving);
    self->saving = g_filename_display_basename(path);
    g_application_hold(g_application_get_default());
    bv_print_job_save(&self->job, path, GTK_WIDGET(self), on_saved);
}

static void on_save(BvPrintWindow *self)
{
    g_autofree char *stem = bv_file_name_from(job_name(self));
    g_autofree char *name = g_strconcat(stem, ".pdf", NULL);
    bv_choose_file(self->buttons[1], BV_CHOOSE_PDF, name, save);
}

static GtkWidget *sheet_list(BvPrintWindow *self)
{
    self->list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_BROWSE, NULL);
    for (guint i = 0; i < self->sheets->len; i++) {
        const BvSheet *sheet = g_ptr_array_index(self->sheets, i);
        GtkWidget *column = bv_column(0);
        bv_add(column, bv_line("bv-heading", "%s", _(sheet->title)));
        bv_add(column, bv_label("bv-note", "%s", _(sheet->summary)));
        GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", column, NULL);
        gtk_list_box_append(self->list, bv_name(row, "%s", _(sheet->title)));
    }
    g_signal_connect(self->list, "row-selected", G_CALLBACK(on_sheet), self);
    GtkWidget *list = bv_style(GTK_WIDGET(self->list), "navigation-sidebar bv-sheets");
    GtkWidget *scroller = bv_scroller(bv_name(list, _("Sheet")));
    gtk_widget_set_vexpand(scroller, TRUE);
    return scroller;
}

static GtkWidget *option_new(BvPrintWindow *self, const char *name, const char *const *labels,
                             BvChosen chosen, int value)
{
    GtkWidget *column = bv_column(3);
    bv_add(column, bv_line("bv-note", "%s", name));
    GtkWidget *choice = bv_add(column, bv_choice_new(name, labels, chosen, self));
    gtk_box_set_homogeneous(GTK_BOX(choice), TRUE);
    bv_choice_set(choice, value);
    return column;
}

static GtkWidget *table_option(BvPrintWindow *self)
{
    const BvTableSize size = self->job.settings.table;
    g_autoptr(GString) text = g_string_new(NULL);
    if (size != BV_HEX_MAT)
        bv_words_describe(&bv_table_size_words, NULL, size, text);
    GtkWidget *column =
        option_new(self, _("Table"), (const char *const[]){_("Hex mat"), _("Plain table"), NULL},
                   on_table, size != BV_HEX_MAT);
    self->table_entry = g_object_new(GTK_TYPE_ENTRY, "text", text->len > 0 ? text->str : "6 × 4 ft",
                                     "visible", size != BV_HEX_MAT, "max-length", 40, "xalign", 0.5,
                                     "activates-default", TRUE, NULL);
    bv_add(column, bv_name(self->table_entry, _("Size of the table")));
    g_signal_connect_swapped(self->table_entry, "changed", G_CALLBACK(read_table), self);
    self->table_note = bv_add(column, bv_label("bv-note", " "));
    gtk_widget_set_visible(self->table_note, FALSE);
    return column;
}

static GtkWidget *side_option(BvPrintWindow *self)
{
    const BvRules *rules = bv_match_game(self->job.still->match)->rules;
    const char *labels[BV_MAX_SIDES + 2] = {_("Both")};
    for (int side = 0; side < rules->n_sides; side++)
        labels[side + 1] = bv_side_name(rules, side);
    GtkWidget *column = option_new(self, _("Pages for"), labels, on_side, 0);
    self->side_note =
        bv_add(column, bv_label("bv-note", _("Some pages are secret: print one-sided.")));
    return column;
}

static GtkWidget *sidebar(BvPrintWindow *self)
{
    const char *const papers[] = {bv_words_label(&bv_paper_words, NULL, BV_PAPER_A4),
                                  bv_words_label(&bv_paper_words, NULL, BV_PAPER_LETTER), NULL};
    GtkWidget *column = bv_style(bv_column(0), "bv-sidebar");
    g_object_set(column, "width-request", SIDEBAR_WIDTH, "hexpand", FALSE, NULL);
    bv_add(column, sheet_list(self));
    GtkWidget *options = bv_add(column, bv_style(bv_column(6), "bv-options"));
    gtk_widget_set_visible(self->side_option = bv_add(options, side_option(self)), FALSE);
    gtk_widget_set_visible(self->table_option = bv_add(options, table_option(self)), FALSE);
    bv_add(options, option_new(self, _("Paper"), papers, on_paper, self->paper));
    bv_add(options, option_new(self, _("Ink"), (const char *const[]){_("Colour"), _("Mono"), NULL},
                               on_ink, self->job.settings.mono));
    return column;
}

static GtkWidget *header_bar(BvPrintWindow *self)
{
    GtkWidget *bar = adw_header_bar_new();
    self->heading = ADW_WINDOW_TITLE(adw_window_title_new(_("Print Preview"), ""));
    adw_header_bar_set_title_widget(ADW_HEADER_BAR(bar), GTK_WIDGET(self->heading));
    self->buttons[0] = bv_button(NULL, _("Print…"));
    self->buttons[1] = bv_button(NULL, _("Save as PDF…"));
    g_signal_connect_swapped(self->buttons[0], "clicked", G_CALLBACK(on_print), self);
    g_signal_connect_swapped(self->buttons[1], "clicked", G_CALLBACK(on_save), self);
    adw_header_bar_pack_end(ADW_HEADER_BAR(bar), self->buttons[0]);
    adw_header_bar_pack_end(ADW_HEADER_BAR(bar), self->buttons[1]);
    return bar;
}

static void build(BvPrintWindow *self, int viewer)
{
    GtkWidget *desk = bv_expand(bv_style(bv_row(0), "bv-ground"));
    self->preview = bv_add(desk, bv_expand(bv_preview_new(viewer)));
    self->wanting = bv_add(desk, bv_expand(bv_style(bv_column(8), "bv-screen")));
    g_object_set(self->wanting, "valign", GTK_ALIGN_CENTER, "visible", FALSE, NULL);
    bv_add(self->wanting, bv_centre(bv_label("bv-title", _("Not Yet"))));
    bv_add(self->wanting, bv_centre(bv_label(NULL, " ")));

    GtkWidget *column = bv_column(0);
    bv_add(column, header_bar(self));
    GtkWidget *row = bv_add(column, bv_row(0));
    bv_add(row, sidebar(self));
    bv_add(row, g_object_new(ADW_TYPE_TOAST_OVERLAY, "child", desk, NULL));
    adw_window_set_content(ADW_WINDOW(self), column);
}

static int first_choice(const GPtrArray *sheets, const char *wanted)
{
    for (guint i = 0; i < sheets->len; i++)
        if (g_str_equal(((const BvSheet *)g_ptr_array_index(sheets, i))->id,
                        wanted != NULL ? wanted : FAVOURITE_SHEET))
            return (int)i;
    return 0;
}

void bv_print_window_show(GtkWidget *parent, const BvMatch *match, const BvPrintRequest *request)
{
    const BvPreferences *preferences = bv_preferences();
    GtkWidget *root = GTK_WIDGET(gtk_widget_get_root(parent));
    BvPrintWindow *self = g_object_new(
        BV_TYPE_PRINT_WINDOW, "title", _("Print Preview"), "transient-for", root, "modal", TRUE,
        "destroy-with-parent", TRUE, "default-width", MIN(gtk_widget_get_width(root) - 32, 1120),
        "default-height", gtk_widget_get_height(root) - 24, NULL);
    self->paper = (BvPaperName)bv_preferred_paper();
    self->job = (BvPrintJob){
        bv_still_new(match), NULL, {bv_papers[self->paper], preferences->mono, preferences->table}};
    self->sheets = bv_catalog_sheets(match);
    self->path = g_strdup(request->path);
    self->at_once = request->next == BV_NEXT_PRINT_AT_ONCE;
    build(self, request->viewer);
    gtk_list_box_select_row(
        self->list,
        gtk_list_box_get_row_at_index(self->list, first_choice(self->sheets, request->sheet)));

    GtkWidget *next =
        bv_style(self->buttons[request->next == BV_NEXT_PDF ? 1 : 0], "suggested-action");
    gtk_window_set_default_widget(GTK_WINDOW(self), next);
    gtk_window_set_focus(GTK_WINDOW(self), next);
    gtk_window_present(GTK_WINDOW(self));
}

void bv_print_setup(GtkWidget *parent, const BvRules *rules, const char *path)
{
    g_autoptr(BvMatch) match = bv_catalog_unplayed(rules);
    bv_print_window_show(parent, match, &(BvPrintRequest){BV_ALL_SEEING, path});
}

/* A layout that is under way keeps a closed window from being disposed of. */
static void unrealize(GtkWidget *widget)
{
    g_clear_pointer(&BV_PRINT_WINDOW(widget)->job.still, bv_still_unref);
    GTK_WIDGET_CLASS(bv_print_window_parent_class)->unrealize(widget);
}

static void bv_print_window_finalize(GObject *object)
{
    BvPrintWindow *self = BV_PRINT_WINDOW(object);
    g_ptr_array_unref(self->sheets);
    g_free(self->path);
    g_free(self->name);
    g_free(self->saving);
    G_OBJECT_CLASS(bv_print_window_parent_class)->finalize(object);
}

static void bv_print_window_class_init(BvPrintWindowClass *class)
{
    G_OBJECT_CLASS(class)->finalize = bv_print_window_finalize;
    GTK_WIDGET_CLASS(class)->unrealize = unrealize;
    gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(class), GDK_KEY_Escape, 0, "window.close",
                                        NULL);
}

static void bv_print_window_init(BvPrintWindow *self)
{
}
