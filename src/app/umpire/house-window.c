/* The house numbers: whose they are, and a scenario file with one's own. */
#include <string.h>

#include "app/rules/links.h"
#include "app/umpire/windows.h"
#include "app/widgets/dialogs.h"
#include "app/workshop/panels.h"
#include "games/miniatures/text.h"
#include "store/file.h"
#include "store/setup.h"

#define KEY "bv-house"

typedef struct {
    BvRules *rules;
    BvForm *form; /* NULL where the numbers are only shown */
    GPtrArray *entries;
    GtkWidget *window;
    GtkWidget *news;
    GtkWidget *play;
    char *path;    /* of the file last saved */
    BvHouse saved; /* the numbers in it, or else those of the rules */
} House;

static void free_house(void *data)
{
    House *self = data;
    g_clear_object(&self->form);
    g_ptr_array_unref(self->entries);
    bv_rules_unref(self->rules);
    g_free(self->path);
    g_free(self);
}

static BvHouse *numbers_of(const House *self)
{
    return (BvHouse *)&bv_theatre(self->form != NULL ? bv_form_rules(self->form) : self->rules)
        ->house;
}

static gboolean is_saved(const House *self)
{
    return bv_fields_equal(bv_house_fields, &self->saved, numbers_of(self));
}

static GtkWidget *number_widget(House *self, const BvField *field, void *data, const char *name)
{
    if (self->form == NULL) {
        g_autoptr(GString) text = g_string_new(NULL);
        bv_field_write(field, self->rules, data, text);
        GtkWidget *label = bv_style(gtk_label_new(text->str), "bv-number");
        gtk_widget_set_size_request(label, 44, -1);
        return bv_name(label, _("%s: %s"), name, text->str);
    }
    GtkWidget *entry = bv_control_compare(bv_text_control(self->form, field, data, name));
    g_object_set(entry, "width-chars", 4, "max-width-chars", 4, "hexpand", FALSE, "xalign", 0.5F,
                 NULL);
    g_ptr_array_add(self->entries, entry);
    return entry;
}

/* A number, and after it its unit or its source. */
static GtkWidget *cell(House *self, const BvField *field, void *data, const char *name,
                       const char *source)
{
    GtkWidget *row = bv_row(3);
    bv_add(row, number_widget(self, field, data, name));
    GtkWidget *after = bv_add(row, gtk_label_new(field->kind == BV_FIELD_WORD ? "″" : source));
    gtk_widget_set_size_request(bv_style(after, source != NULL ? "bv-good bv-prose" : NULL), 6, -1);
    return row;
}

static char *source_text(const BvField *table, int row, const BvField *column)
{
    if (table->words != &bv_house_row_words || column->offset != offsetof(BvRowNumbers, fire) ||
        bv_house_source_fire((BvHouseRow)row) == 0)
        return NULL;
    /* Translators: the number that the sources give. */
    return g_strdup_printf(_("source: %d"), bv_house_source_fire((BvHouseRow)row));
}

static void add_table(House *self, GtkWidget *parent, const BvField *table)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 2, "column-spacing", 8, NULL);
    bv_add(bv_add_panel(parent, _(table->label), NULL), GTK_WIDGET(grid));
    for (int row = 0; row < bv_field_count(table, numbers_of(self)); row++) {
        g_autofree char *title = bv_word_caption(table->words, self->rules, row);
        gtk_grid_attach(grid, bv_expand(bv_label(NULL, "%s", title)), 0, row + 1, 1, 1);
        for (int i = 0; table->members[i].name != NULL; i++) {
            const BvField *column = &table->members[i];
            g_autofree char *name = g_strdup_printf(_("%s: %s"), title, _(column->label));
            g_autofree char *source = source_text(table, row, column);
            if (row == 0)
                gtk_grid_attach(grid, bv_label("bv-note", "%s", _(column->label)), i + 1, 0, 1, 1);
            gtk_grid_attach(
                grid,
                cell(self, column, bv_field_element(table, numbers_of(self), row), name, source),
                i + 1, row + 1, 1, 1);
        }
    }
}

static void add_single_numbers(House *self, GtkWidget *parent)
{
    GtkWidget *columns = bv_add_columns(bv_add_panel(parent, _("Other Numbers"), NULL));
    GtkWidget *halves[2] = {bv_add(columns, bv_column(2)), bv_add(columns, bv_column(2))};
    int count = 0;
    while (bv_field_is_value(&bv_house_fields[count]))
        count++;
    for (int i = 0; i < count; i++) {
        const BvField *field = &bv_house_fields[i];
        GtkWidget *row = bv_add(halves[2 * i >= count], bv_row(6));
        bv_add(row, bv_expand(bv_label("bv-prose", "%s", _(field->label))));
        bv_add(row, cell(self, field, numbers_of(self), _(field->label), NULL));
    }
}

static void say(House *self, const char *text, gboolean bad)
{
    bv_label_set_cited(GTK_LABEL(self->news), text);
    (bad ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(self->news, "bv-bad");
}

static void write_file(GtkWidget *window, GFile *file)
{
    House *self = g_object_get_data(G_OBJECT(window), KEY);
    const char *path = bv_local_path(window, file);
    if (path == NULL)
        return;
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = bv_draft_write(bv_form_draft(self->form));
    if (!bv_file_replace(path, bytes, &error)) {
        say(self, error->message, TRUE);
        return;
    }
    g_free(self->path);
    self->path = g_strdup(path);
    self->saved = *numbers_of(self);
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *done = g_strdup_printf(_("Saved as %s."), name);
    say(self, done, FALSE);
    gtk_widget_set_visible(self->play, TRUE);
    gtk_widget_grab_focus(self->play);
}

static void on_save(House *self)
{
    for (guint i = 0; i < self->entries->len; i++) {
        GtkWidget *entry = self->entries->pdata[i];
        if (gtk_widget_has_css_class(entry, "error")) {
            say(self, gtk_widget_get_tooltip_text(entry), TRUE);
            gtk_widget_grab_focus(entry);
            return;
        }
    }
    const void *at = NULL;
    g_autoptr(GError) error = NULL;
    g_autoptr(BvRules) playable = bv_draft_prepare(bv_form_draft(self->form), &at, &error);
    if (playable == NULL) {
        say(self, error->message, TRUE);
        bv_form_seek(self->form, at);
        return;
    }
    g_autofree char *slug = bv_text_slug(bv_translate(self->rules->title));
    /* Translators: a file's name; %s is the scenario's. */
    g_autofree char *name = g_strdup_printf(_("my-%s.xml"), slug);
    bv_choose_file(self->window, BV_CHOOSE_DRAFT_NAME, name, write_file);
}

static void on_play(House *self)
{
    g_autofree char *path = g_strdup(self->path);
    GtkWidget *main = GTK_WIDGET(gtk_window_get_transient_for(GTK_WINDOW(self->window)));
    gtk_window_destroy(GTK_WINDOW(self->window));
    gtk_widget_activate_action(main, "win.open-path", "^ay", path);
}

/* The file is no longer what the window shows. */
static void on_edited(BvForm *form, GtkWidget *news, void *data)
{
    House *self = data;
    if (is_saved(self) && self->path != NULL)
        return;
    gtk_widget_set_visible(self->play, FALSE);
    say(self,
        _("Change any number, and save the scenario as a file to start a new game from. A game "
          "that has begun keeps its own numbers."),
        FALSE);
}

static void discard(GtkWidget *window, void *data)
{
    gtk_window_destroy(GTK_WINDOW(window));
}

static gboolean on_close(GtkWidget *window, House *self)
{
    if (is_saved(self))
        return FALSE;
    bv_confirm(window, _("Leave Without Saving?"), _("Your numbers are not in a file yet."),
               _("Leave"), discard, NULL, NULL);
    return TRUE;
}

static GtkWidget *foot(House *self)
{
    GtkWidget *row = bv_style(bv_row(8), "bv-options");
    self->news = bv_add(row, bv_expand(bv_label("bv-prose", " ")));
    if (self->form == NULL) {
        say(self, _("This battle uses the numbers of its campaign’s file."), FALSE);
        return row;
    }
    bv_add(row,
           bv_restore_button(self->form, bv_house_fields, numbers_of(self), _("House Numbers")));
    g_signal_connect_swapped(bv_add(row, bv_button(NULL, _("Save as a Scenario…"))), "clicked",
                             G_CALLBACK(on_save), self);
    self->play = bv_add(row, bv_button("suggested-action", _("New Game from It")));
    g_signal_connect_swapped(self->play, "clicked", G_CALLBACK(on_play), self);
    bv_form_watch(self->form, self->news, on_edited, self);
    return row;
}

/* The copy's texts stay with the rules, which the window keeps. */
static BvForm *form_for(const BvRules *rules)
{
    BvRules *copy = bv_rules_new(rules->game);
    GStringChunk *strings = copy->strings;
    memcpy(copy, rules, rules->game->rules_size);
    copy->strings = strings;
    g_autoptr(BvDraft) draft = bv_draft_new(copy);
    return bv_form_new(draft);
}

void bv_mini_house_open(GtkWidget *parent, const BvRules *rules)
{
    House *self = g_new0(House, 1);
    self->rules = bv_rules_ref(rules);
    self->entries = g_ptr_array_new();
    self->saved = bv_theatre(rules)->house;
    if (!bv_mini_rules(rules)->in_campaign)
        self->form = form_for(rules);

    GtkWidget *column = bv_style(bv_column(10), "bv-screen bv-form bv-house");
    bv_add(column, bv_label(NULL, "%s", bv_mini_house_notice()));
    bv_add(column, bv_label("bv-major", _("Every number below is ours, except where “source” "
                                          "stands beside it.")));
    add_table(self, column, bv_fields_find(bv_house_fields, "formation"));
    GtkWidget *pair = bv_add_columns(column);
    add_table(self, pair, bv_fields_find(bv_house_fields, "grade"));
    add_table(self, pair, bv_fields_find(bv_house_fields, "weapon"));
    add_single_numbers(self, column);

    GtkWidget *content = bv_column(0);
    bv_add(content, adw_header_bar_new());
    gtk_widget_set_vexpand(bv_add(content, bv_scroller(column)), TRUE);
    bv_add(content, foot(self));
    self->window = g_object_new(ADW_TYPE_WINDOW, "title", _("House Numbers"), "content", content,
                                "transient-for", gtk_widget_get_root(parent), "modal", TRUE,
                                "destroy-with-parent", TRUE, "default-width", 860, "default-height",
                                660, NULL);
    g_object_set_data_full(G_OBJECT(self->window), KEY, self, free_house);
    g_signal_connect(self->window, "close-request", G_CALLBACK(on_close), self);
    bv_close_on_escape(self->window);
    gtk_window_present(GTK_WINDOW(self->window));
}
