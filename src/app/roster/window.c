#include "app/roster/window.h"

#include "app/roster/meanings.h"
#include "app/roster/table.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/widgets.h"

struct _BvRosterWindow {
    AdwWindow parent_instance;
    BvRosterFile *roster;
    GtkWidget *parent;
    BvRosterTaken taken;
    gboolean swapped; /* by the user */
    BvRules *campaign;
    GtkWidget *table;
    GtkWidget *meanings;

    AdwWindowTitle *heading;
    GtkButton *import_button;
    GtkLabel *prompt;
    GtkWidget *swap_button;
    GtkWidget *sides;
    GtkLabel *cautions;
    GtkWidget *main_column;
    AdwBin *meanings_bin;
};

G_DEFINE_FINAL_TYPE(BvRosterWindow, bv_roster_window, ADW_TYPE_WINDOW)

static void add_side(BvRosterWindow *self, int index)
{
    const BvRosterFile *roster = self->roster;
    const BvRosterSide *side = &roster->sides[index];
    const BvNation *nation = &bv_theatre(roster->types)->nations[bv_roster_nation(roster, index)];
    g_autofree char *totals = bv_roster_totals_text(side);
    GtkWidget *card = bv_add(self->sides, bv_style(bv_row(10), "bv-panel"));
    bv_add(card, bv_centre(bv_block_picture(nation->colour, BV_FIGURE_GENERAL, 44)));
    GtkWidget *words = bv_add(card, bv_expand(bv_column(0)));
    bv_add(words, bv_line("bv-prompt", "%s", side->name));
    bv_add(words, bv_line("bv-major", "%s", totals));
    bv_add(words,
           bv_line("bv-note", _("%d SP of infantry, %d of cavalry"),
                   side->totals.arm_sp[BV_ARM_INFANTRY], side->totals.arm_sp[BV_ARM_CAVALRY]));
    if (self->campaign != NULL)
        bv_add(words, bv_line("bv-note", _("Replaces the army “%s”"),
                              bv_side_name(self->campaign, index ^ roster->first_army)));
}

static void show_sides(BvRosterWindow *self)
{
    g_autofree char *cautions = bv_roster_cautions(self->roster);
    bv_clear(self->sides);
    for (int i = 0; i < self->roster->n_sides; i++)
        add_side(self, i);
    gtk_widget_set_visible(self->sides, self->roster->n_sides > 0);
    gtk_widget_set_visible(self->swap_button, self->campaign != NULL && self->roster->n_sides > 0);
    gtk_label_set_text(self->cautions, cautions);
    gtk_widget_set_visible(GTK_WIDGET(self->cautions),
                           *cautions != '\0' &&
                               bv_roster_count_remarks(self->roster, BV_REMARK_FATAL) == 0);
}

static void show_verdict(BvRosterWindow *self)
{
    const BvRosterFile *roster = self->roster;
    const int faults = bv_roster_count_remarks(roster, BV_REMARK_FAULT);
    const gboolean fatal = bv_roster_count_remarks(roster, BV_REMARK_FATAL) > 0;
    const gboolean empty = roster->n_sides == 0;
    g_autofree char *prompt = NULL;
    if (fatal)
        prompt = g_strdup(_("The roster cannot be imported yet. The first row below says why."));
    else if (faults > 0 && empty)
        prompt = g_strdup_printf(ngettext("%d row cannot be read. Say what it means.",
                                          "%d rows cannot be read. Say what they mean.", faults),
                                 faults);
    else if (faults > 0)
        prompt = g_strdup_printf(
            ngettext("%d row cannot be read. Say what it means, or import the rest.",
                     "%d rows cannot be read. Say what they mean, or import the rest.", faults),
            faults);
    else if (self->campaign == NULL && roster->n_sides == 1)
        prompt =
            g_strdup(_("The roster has one side. Import it, and add the other in the editor."));
    else
        prompt = g_strdup(_("All the troops are read. Check the totals, and import them."));
    gtk_label_set_text(self->prompt, prompt);

    g_autofree char *label =
        faults > 0 && !fatal && !empty
            ? g_strdup_printf(ngettext("Import Without %d Row", "Import Without %d Rows", faults),
                              faults)
            : g_strdup(_("Import"));
    GtkWidget *button = GTK_WIDGET(self->import_button);
    gtk_button_set_label(self->import_button, label);
    gtk_widget_set_sensitive(button, !fatal && !empty);
    (faults == 0 ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(button,
                                                                           "suggested-action");
}

static void show_roster(BvRosterWindow *self)
{
    if (self->campaign != NULL)
        self->roster->first_army =
            bv_roster_match_sides(self->roster, self->campaign) ^ self->swapped;
    bv_roster_table_show(self->table);
    bv_meanings_show(self->meanings);
    show_sides(self);
    show_verdict(self);
}

static void on_meaning_changed(void *data)
{
    BvRosterWindow *self = data;
    bv_roster_read(self->roster);
    show_roster(self);
}

static void on_swap(BvRosterWindow *self)
{
    self->swapped = !self->swapped;
    self->roster->first_army ^= 1;
    show_sides(self);
}

static void on_import(BvRosterWindow *window)
{
    g_autoptr(BvRosterWindow) self = g_object_ref(window);
    g_autoptr(GtkWidget) parent = g_object_ref(self->parent);
    gtk_window_destroy(GTK_WINDOW(self));
    if (gtk_widget_get_root(parent) != NULL)
        self->taken(parent, self->roster);
}

void bv_preview_roster(GtkWidget *parent, const char *path, const BvRules *campaign,
                       BvRosterTaken taken)
{
    g_autoptr(GError) error = NULL;
    BvRosterFile *roster = bv_roster_open(path, campaign, &error);
    if (roster == NULL) {
        bv_tell(parent, _("Could Not Read the Roster"), error->message);
        return;
    }
    BvRosterWindow *self =
        g_object_new(BV_TYPE_ROSTER_WINDOW, "transient-for", gtk_widget_get_root(parent), NULL);
    self->roster = roster;
    self->parent = g_object_ref(parent);
    self->campaign = campaign != NULL ? bv_rules_ref(campaign) : NULL;
    self->taken = taken;
    self->table = bv_add(self->main_column, bv_roster_table_new(roster));
    self->meanings = bv_meanings_new(roster, on_meaning_changed, self);
    adw_bin_set_child(self->meanings_bin, self->meanings);
    g_autofree char *name = g_filename_display_basename(path);
    adw_window_title_set_subtitle(self->heading, name);
    show_roster(self);
    /* Return must not leave rows out for someone who has not looked. */
    if (gtk_widget_get_sensitive(GTK_WIDGET(self->import_button)) &&
        bv_roster_count_remarks(roster, BV_REMARK_FAULT) == 0)
        gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(self->import_button));
    gtk_window_present(GTK_WINDOW(self));
}

static void bv_roster_window_finalize(GObject *object)
{
    BvRosterWindow *self = BV_ROSTER_WINDOW(object);
    g_clear_pointer(&self->roster, bv_roster_free);
    g_clear_pointer(&self->campaign, bv_rules_unref);
    g_clear_object(&self->parent);
    G_OBJECT_CLASS(bv_roster_window_parent_class)->finalize(object);
}

static void bv_roster_window_class_init(BvRosterWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = bv_roster_window_finalize;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/app/bivouac/Bivouac/roster-window.ui");
    gtk_widget_class_bind_template_child(widget_class, BvRosterWindow, heading);
    gtk_widget_class_bind_template_child(widget_class, BvRosterWindow, import_button);
    gtk_widget_class_bind_template_child(widget_class, BvRosterWindow, prompt);
    gtk_widget_class_bind_template_child(widget_class, BvRosterWindow, swap_button);
    gtk_widget_class_bind_template_child(widget_class, BvRosterWindow, sides);
    gtk_widget_class_bind_template_child(widget_class, BvRosterWindow, cautions);
    gtk_widget_class_bind_template_child(widget_class, BvRosterWindow, main_column);
    gtk_widget_class_bind_template_child(widget_class, BvRosterWindow, meanings_bin);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void bv_roster_window_init(BvRosterWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect_swapped(self->import_button, "clicked", G_CALLBACK(on_import), self);
    g_signal_connect_swapped(self->swap_button, "clicked", G_CALLBACK(on_swap), self);
}
