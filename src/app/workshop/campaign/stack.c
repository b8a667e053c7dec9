/* The selected stack of chits. */
#include "app/widgets/dialogs.h"
#include "app/workshop/campaign/sections.h"

static BvChitEntry *selected(BvForm *form)
{
    return bv_levy_stack(bv_edited(form), bv_picks(form)->levy, bv_picks(form)->stack);
}

static gboolean is_chit_size(const BvRules *rules, int sp)
{
    return bv_sp_is_chit_size(sp);
}

GtkWidget *bv_sp_control(BvForm *form, const BvField *field, void *data, const char *name)
{
    static const BvWord sizes[] = {{"1", N_("1 SP")}, {"2"}, {"3"}, {"4"}, {0}};
    static const BvWords words = {.list = sizes, .first = 1};
    BvField worded = *field;
    worded.words = &words;
    GtkWidget *control = bv_choice_control(form, &worded, data, name, is_chit_size);
    g_object_set(control, "hexpand", FALSE, "width-request", 124, NULL);
    return control;
}

static gboolean is_pooled(const BvRules *rules, int troop)
{
    return bv_theatre(rules)->troops[troop].arm != BV_ARM_ARTILLERY;
}

static void tidy(BvForm *form, GtkWidget *control, void *stack)
{
    bv_stack_tidy(bv_edited(form), stack);
}

static void show_size(BvForm *form, GtkWidget *control, void *data)
{
    const BvChitEntry *stack = data;
    gtk_widget_set_sensitive(control,
                             bv_edited(form)->theatre.troops[stack->troop].arm != BV_ARM_LEADER ||
                                 stack->sp != 1);
}

static void show_id(BvForm *form, GtkWidget *entry, void *data)
{
    const BvChitEntry *stack = data;
    gtk_widget_set_sensitive(entry, stack->name != NULL || stack->id != NULL);
}

static void show_split(BvForm *form, GtkWidget *button, void *stack)
{
    gtk_widget_set_sensitive(button, ((const BvChitEntry *)stack)->count > 1);
}

static void split(BvForm *form, GtkWidget *button, void *data)
{
    BvPicks *picks = bv_picks(form);
    g_autoptr(GError) error = NULL;
    if (!bv_levy_split(bv_edited(form), picks->levy, picks->stack, &error)) {
        bv_toast(button, error->message);
        return;
    }
    picks->stack++;
    bv_form_seek(form, &selected(form)->name);
}

static void remove_stack(BvForm *form, GtkWidget *button, void *data)
{
    const BvPicks *picks = bv_picks(form);
    bv_levy_add_copies(bv_edited(form), picks->levy, picks->stack, -selected(form)->count, NULL);
}

static guint shape(BvForm *form, void *data)
{
    return g_direct_hash(selected(form));
}

static GtkWidget *control_for(BvForm *form, const char *attribute, const char *name)
{
    const BvField *field = bv_field_at(bv_campaign_field("army/chit")->members, attribute);
    return bv_control_then(bv_field_control(form, field, selected(form), name), tidy,
                           selected(form));
}

static void fill(BvForm *form, GtkWidget *panel, void *data)
{
    BvChitEntry *stack = selected(form);
    if (stack == NULL) {
        bv_add(panel,
               bv_label("bv-note", _("Select a chit in a pool to change it or to name it.")));
        return;
    }
    GtkWidget *top = bv_add(panel, bv_row(4));
    bv_add(top, bv_expand(bv_line("bv-heading", _("Selected chit"))));
    bv_add(top, bv_form_watch(
                    form, bv_form_on_click(form, bv_button("bv-small", _("Name One")), split, NULL),
                    show_split, stack));
    bv_add(top, bv_form_on_click(form,
                                 bv_name(bv_button("bv-small", _("Remove")), _("Remove the stack")),
                                 remove_stack, NULL));
    bv_add(panel, bv_control_then(bv_menu_control(form, bv_campaign_field("army/chit/troop"), stack,
                                                  _("Troop type"), is_pooled),
                                  tidy, stack));

    GtkWidget *numbers = bv_add_columns(panel);
    bv_add_stacked(
        numbers, _("Size"),
        bv_form_watch(form,
                      bv_sp_control(form, bv_campaign_field("army/chit/sp"), stack, _("Size")),
                      show_size, stack));
    gtk_widget_set_halign(
        bv_add_stacked(numbers, _("Chits"), control_for(form, "count", _("Chits in the stack"))),
        GTK_ALIGN_FILL);
    GtkWidget *names = bv_add(panel, bv_row(12));
    bv_add_stacked(names, _("Name"), control_for(form, "name", _("Name of the chit")));
    GtkWidget *id = bv_add_stacked(
        names, _("Id"),
        bv_form_watch(form, control_for(form, "id", _("Id of the chit")), show_id, stack));
    g_object_set(id, "hexpand", FALSE, "width-chars", 7, "max-width-chars", 7, "placeholder-text",
                 _("auto"), NULL);
}

GtkWidget *bv_stack_editor(BvForm *form)
{
    return bv_form_region(form, bv_style(bv_column(5), "bv-panel"), shape, fill, NULL);
}
