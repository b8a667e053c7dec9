#include "app/workshop/draft-page.h"

#include "app/balance/window.h"
#include "app/print/window.h"
#include "app/rules/links.h"
#include "app/shell/recent.h"
#include "app/shell/window.h"
#include "app/widgets/dialogs.h"

#define SAVE_DELAY_MS 400
#define VERDICT_LENGTH 240

struct _BvDraftPage {
    GtkBox parent_instance;
    BvDraftFile *file;
    const BvEditor *editor;
    BvForm *form;
    gboolean behind; /* the file is, or there is none yet for the changes made */
    guint save_timer;
    const void *fault; /* what the verdict is about, if anything */

    AdwWindowTitle *title;
    GtkLabel *unsaved;
    GtkImage *mark;
    GtkLabel *verdict;
    GtkWidget *show_button;
    AdwBin *content;
};

G_DEFINE_FINAL_TYPE(BvDraftPage, bv_draft_page, GTK_TYPE_BOX)

static void show_title(BvDraftPage *self)
{
    const char *path = self->file->path;
    g_autofree char *title = bv_text_excerpt(bv_translate(bv_form_rules(self->form)->title));
    g_autofree char *name = path != NULL ? g_filename_display_basename(path) : NULL;
    g_autofree char *place = NULL;
    if (path == NULL)
        place = g_strdup(_("A new draft, saved as you work"));
    else if (bv_workshop_holds(path))
        place = g_strdup(_("Saved in the workshop"));
    else
        place = g_strdup_printf(_("Saved as %s"), name);
    adw_window_title_set_title(self->title, *title != '\0' ? title : _("Untitled"));
    adw_window_title_set_subtitle(
        self->title, gtk_widget_get_visible(GTK_WIDGET(self->unsaved)) ? _("Not saved") : place);
}

static void note_saving(BvDraftPage *self, const GError *error)
{
    g_autofree char *text =
        error != NULL ? g_strdup_printf(_("Your latest changes are not saved. %s"), error->message)
                      : NULL;
    self->behind = error != NULL;
    gtk_label_set_text(self->unsaved, text != NULL ? text : "");
    gtk_widget_set_visible(GTK_WIDGET(self->unsaved), self->behind);
    show_title(self);
}

const BvEditor *bv_draft_page_editor(BvDraftPage *self)
{
    return self->editor;
}

gboolean bv_draft_page_keep(BvDraftPage *self)
{
    g_clear_handle_id(&self->save_timer, g_source_remove);
    if (!self->behind)
        return TRUE;
    g_autofree char *before = g_strdup(self->file->path);
    g_autofree char *news = NULL;
    g_autoptr(GError) error = NULL;
    if (bv_draft_file_keep(self->file, &news, &error) && g_strcmp0(before, self->file->path) != 0)
        bv_recent_add_draft(self->file->path);
    if (news != NULL)
        bv_toast(GTK_WIDGET(self), news);
    note_saving(self, error);
    return !self->behind;
}

static gboolean on_save_due(void *data)
{
    BvDraftPage *self = data;
    self->save_timer = 0;
    bv_draft_page_keep(self);
    return G_SOURCE_REMOVE;
}

static void on_changed(BvDraftPage *self)
{
    self->behind = TRUE;
    if (self->save_timer == 0)
        self->save_timer = g_timeout_add(SAVE_DELAY_MS, on_save_due, self);
}

/* The first of the game's cautions, and how many more there are; or NULL. */
static char *first_caution(const BvRules *rules)
{
    const BvCatalogEntry *entry = bv_catalog_entry(rules->game);
    g_autofree char *all = entry->cautions != NULL ? entry->cautions(rules) : NULL;
    if (all == NULL || *all == '\0')
        return NULL;
    g_auto(GStrv) lines = g_strsplit(all, "\n", -1);
    const guint more = g_strv_length(lines) - 1;
    return more == 0 ? g_strdup(lines[0])
                     : g_strdup_printf(ngettext("%s There is %u more caution.",
                                                "%s There are %u more cautions.", more),
                                       lines[0], more);
}

static void say(BvDraftPage *self, const char *icon, const char *style, const char *text)
{
    /* A name in it may be of any length. */
    g_autoptr(GString) line = g_string_new(text);
    if (g_utf8_strlen(text, -1) > VERDICT_LENGTH)
        g_string_append(
            g_string_truncate(line, (gsize)(g_utf8_offset_to_pointer(text, VERDICT_LENGTH) - text)),
            "…");
    gtk_image_set_from_icon_name(self->mark, icon);
    bv_label_set_cited(self->verdict, line->str);
    gtk_widget_set_css_classes(GTK_WIDGET(self->verdict), (const char *[]){style, NULL});
}

static BvRules *lesser_rules(const BvDraftPage *self)
{
    return self->editor->lesser != NULL ? self->editor->lesser(self->file->draft) : NULL;
}

static void show_state(BvForm *form, GtkWidget *widget, void *data)
{
    BvDraftPage *self = data;
    BvDraft *draft = self->file->draft;
    const BvEditor *editor = self->editor;
    g_autoptr(GError) error = NULL;
    self->fault = NULL;
    g_autoptr(BvRules) rules = bv_draft_prepare(draft, &self->fault, &error);
    g_autofree char *text = NULL;
    g_autoptr(BvRules) lesser = rules == NULL ? lesser_rules(self) : NULL;
    if (lesser != NULL) {
        text = first_caution(lesser);
        self->fault = NULL;
        say(self, text != NULL ? "dialog-warning-symbolic" : "object-select-symbolic", "bv-prose",
            text != NULL ? text : _(editor->lesser_note));
    } else if (rules == NULL) {
        text = editor->explain != NULL ? editor->explain(bv_draft_rules(draft), self->fault) : NULL;
        say(self, "dialog-error-symbolic", "bv-impossible", text != NULL ? text : error->message);
    } else if ((text = first_caution(rules)) != NULL) {
        if (editor->find_caution != NULL)
            self->fault = editor->find_caution(bv_draft_rules(draft));
        say(self, "dialog-warning-symbolic", "bv-prose", text);
    } else {
        say(self, "object-select-symbolic", "bv-prompt", _("Ready to play"));
    }

    GtkWidget *page = GTK_WIDGET(self);
    gtk_widget_set_visible(self->show_button, self->fault != NULL);
    gtk_widget_action_set_enabled(page, "draft.undo", bv_draft_can_undo(draft));
    gtk_widget_action_set_enabled(page, "draft.redo", bv_draft_can_redo(draft));
    gtk_widget_action_set_enabled(page, "draft.print", rules != NULL || lesser != NULL);
    gtk_widget_action_set_enabled(page, "draft.balance", rules != NULL);
    gtk_widget_action_set_enabled(page, "draft.play", rules != NULL);
    show_title(self);
}

static void reveal(BvDraftPage *self, const void *at)
{
    if (at == NULL)
        return;
    bv_form_seek(self->form, at);
    self->editor->reveal(self->form, at);
}

static void on_undo(GtkWidget *page, const char *name, GVariant *parameter)
{
    reveal(BV_DRAFT_PAGE(page), bv_draft_undo(BV_DRAFT_PAGE(page)->file->draft));
}

static void on_redo(GtkWidget *page, const char *name, GVariant *parameter)
{
    reveal(BV_DRAFT_PAGE(page), bv_draft_redo(BV_DRAFT_PAGE(page)->file->draft));
}

static void on_show_fault(GtkWidget *page, const char *name, GVariant *parameter)
{
    BvDraftPage *self = BV_DRAFT_PAGE(page);
    reveal(self, self->editor->find_cure != NULL
                     ? self->editor->find_cure(bv_form_rules(self->form), self->fault)
                     : self->fault);
}

static void save_as(GtkWidget *page, GFile *file)
{
    BvDraftPage *self = BV_DRAFT_PAGE(page);
    const char *path = bv_local_path(page, file);
    g_autoptr(GError) error = NULL;
    if (path == NULL)
        return;
    if (!bv_draft_file_save_as(self->file, path, &error)) {
        bv_tell(page, _("Could Not Save"), error->message);
        return;
    }
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *done = g_strdup_printf(_("From now on your changes are saved in %s"), name);
    bv_recent_add_draft(path);
    note_saving(self, NULL);
    bv_toast(page, done);
}

static void on_save_as(GtkWidget *page, const char *action, GVariant *parameter)
{
    g_autofree char *stem =
        bv_file_name_from(bv_translate(bv_form_rules(BV_DRAFT_PAGE(page)->form)->title));
    g_autofree char *name = g_strconcat(stem, ".xml", NULL);
    bv_choose_file(page, BV_CHOOSE_DRAFT_NAME, name, save_as);
}

static BvRules *playable(GtkWidget *page)
{
    bv_draft_page_keep(BV_DRAFT_PAGE(page));
    return bv_draft_prepare(BV_DRAFT_PAGE(page)->file->draft, NULL, NULL);
}

static void on_print(GtkWidget *page, const char *name, GVariant *parameter)
{
    g_autoptr(BvRules) rules = playable(page);
    if (rules == NULL)
        rules = lesser_rules(BV_DRAFT_PAGE(page));
    if (rules != NULL)
        bv_print_setup(page, rules, BV_DRAFT_PAGE(page)->file->path);
}

static void on_balance(GtkWidget *page, const char *name, GVariant *parameter)
{
    g_autoptr(BvRules) rules = playable(page);
    if (rules != NULL)
        bv_test_balance(page, rules);
}

static void on_play(GtkWidget *page, const char *name, GVariant *parameter)
{
    BvRules *rules = playable(page);
    if (rules != NULL)
        bv_window_play_draft(BV_DRAFT_PAGE(page), rules);
}

static void on_map(BvDraftPage *self)
{
    gtk_widget_child_focus(GTK_WIDGET(self->content), GTK_DIR_TAB_FORWARD);
}

BvDraftPage *bv_draft_page_new(BvDraftFile *file)
{
    BvDraftPage *self = g_object_new(BV_TYPE_DRAFT_PAGE, NULL);
    self->file = file;
    self->editor = bv_editor_for(bv_draft_rules(file->draft)->game);
    bv_set_topic(GTK_WIDGET(self), bv_draft_rules(file->draft)->game->id);
    self->form = bv_form_new(file->draft);
    if (file->path != NULL)
        bv_recent_add_draft(file->path);
    g_signal_connect_object(file->draft, "changed", G_CALLBACK(on_changed), self,
                            G_CONNECT_SWAPPED);
    adw_bin_set_child(self->content, self->editor->build(self->form));
    bv_form_watch(self->form, GTK_WIDGET(self), show_state, self);
    return self;
}

static void bv_draft_page_dispose(GObject *object)
{
    BvDraftPage *self = BV_DRAFT_PAGE(object);
    g_clear_handle_id(&self->save_timer, g_source_remove);
    gtk_widget_dispose_template(GTK_WIDGET(self), BV_TYPE_DRAFT_PAGE);
    G_OBJECT_CLASS(bv_draft_page_parent_class)->dispose(object);
    g_clear_object(&self->form);
    g_clear_pointer(&self->file, bv_draft_file_free);
}

static void bv_draft_page_class_init(BvDraftPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = bv_draft_page_dispose;
    gtk_widget_class_set_template_from_resource(widget_class, "/app/bivouac/Bivouac/draft-page.ui");
    gtk_widget_class_bind_template_child(widget_class, BvDraftPage, title);
    gtk_widget_class_bind_template_child(widget_class, BvDraftPage, unsaved);
    gtk_widget_class_bind_template_child(widget_class, BvDraftPage, mark);
    gtk_widget_class_bind_template_child(widget_class, BvDraftPage, verdict);
    gtk_widget_class_bind_template_child(widget_class, BvDraftPage, show_button);
    gtk_widget_class_bind_template_child(widget_class, BvDraftPage, content);
    gtk_widget_class_install_action(widget_class, "draft.undo", NULL, on_undo);
    gtk_widget_class_install_action(widget_class, "draft.redo", NULL, on_redo);
    gtk_widget_class_install_action(widget_class, "draft.show-fault", NULL, on_show_fault);
    gtk_widget_class_install_action(widget_class, "draft.save-as", NULL, on_save_as);
    gtk_widget_class_install_action(widget_class, "draft.print", NULL, on_print);
    gtk_widget_class_install_action(widget_class, "draft.balance", NULL, on_balance);
    gtk_widget_class_install_action(widget_class, "draft.play", NULL, on_play);
}

static void bv_draft_page_init(BvDraftPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect_after(self, "map", G_CALLBACK(on_map), NULL);
}
