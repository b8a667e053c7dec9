#include "app/workshop/panels.h"

#define GAP 12
#define MOST_FULL_COLUMNS 5

GtkWidget *bv_add_panel(GtkWidget *parent, const char *heading, const char *note)
{
    GtkWidget *panel = bv_add(parent, bv_style(bv_column(6), "bv-panel"));
    if (heading != NULL)
        bv_add(panel, bv_line("bv-prompt", "%s", heading));
    if (note != NULL)
        bv_add(panel, bv_label("bv-note", "%s", note));
    return panel;
}

GtkWidget *bv_add_columns(GtkWidget *parent)
{
    GtkWidget *row = bv_add(parent, bv_expand(bv_row(GAP)));
    gtk_box_set_homogeneous(GTK_BOX(row), TRUE);
    return row;
}

GtkWidget *bv_add_scrolling(GtkWidget *row, int width)
{
    GtkWidget *column = bv_column(GAP);
    GtkWidget *scroller = bv_add(row, bv_scroller(column));
    g_object_set(scroller, "hexpand", width == 0, "vexpand", TRUE, "width-request", width, NULL);
    return column;
}

GtkWidget *bv_add_setting(GtkWidget *panel, const char *label, const char *help, GtkWidget *control)
{
    GtkWidget *row = bv_add(panel, bv_row(10));
    GtkWidget *text = bv_add(row, bv_expand(bv_column(0)));
    gtk_widget_set_valign(text, GTK_ALIGN_CENTER);
    bv_add(text, bv_label(NULL, "%s", label));
    if (help != NULL)
        bv_add(text, bv_label("bv-note", "%s", help));
    if (!GTK_IS_SPIN_BUTTON(control)) {
        gtk_widget_set_hexpand(control, FALSE);
        gtk_widget_set_size_request(control, 180, -1);
    }
    return bv_add(row, control);
}

GtkWidget *bv_add_stacked(GtkWidget *panel, const char *label, GtkWidget *control)
{
    GtkWidget *column = bv_add(panel, bv_column(1));
    bv_add(column, bv_line("bv-note", "%s", label));
    return bv_add(column, control);
}

GtkWidget *bv_field_control(BvForm *form, const BvField *field, void *data, const char *name)
{
    if (field->kind == BV_FIELD_NUMBER)
        return bv_number_control(form, field, data, name);
    if (field->kind != BV_FIELD_WORD)
        return bv_text_control(form, field, data, name);
    return field->words == &bv_yes_no_words ? bv_check_control(form, field, data, 0, name)
                                            : bv_menu_control(form, field, data, name, NULL);
}

void bv_add_settings(BvForm *form, GtkWidget *panel, const BvField *fields, void *data,
                     const BvCaption *captions, gboolean compare)
{
    for (const BvCaption *caption = captions; caption->field != NULL; caption++) {
        GtkWidget *control =
            bv_field_control(form, bv_field_at(fields, caption->field), data, _(caption->label));
        if (compare)
            bv_control_compare(control);
        if (GTK_IS_CHECK_BUTTON(control))
            bv_add(panel, control);
        else
            bv_add_setting(panel, _(caption->label),
                           caption->help != NULL ? _(caption->help) : NULL, control);
    }
}

GtkWidget *bv_tool_button(BvForm *form, const char *icon, const char *name, BvFormCall edit,
                          void *data)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", name,
                                     "valign", GTK_ALIGN_CENTER, NULL);
    return bv_form_on_click(form, bv_name(button, "%s", name), edit, data);
}

typedef struct {
    const BvField *field;
    void *data;
    const BvCaption *captions;
    int least;
} Entries;

static guint entries_shape(BvForm *form, void *data)
{
    const Entries *entries = data;
    return (guint)bv_field_count(entries->field, entries->data);
}

static void add_entry(BvForm *form, GtkWidget *button, void *data)
{
    const Entries *entries = data;
    bv_edit_insert(entries->field, entries->data, bv_field_count(entries->field, entries->data));
}

static void remove_entry(BvForm *form, GtkWidget *button, void *data)
{
    const Entries *entries = data;
    int row = 0;
    gtk_grid_query_child(GTK_GRID(gtk_widget_get_parent(button)), button, NULL, &row, NULL, NULL);
    bv_edit_remove(entries->field, entries->data, row - 1);
}

/* In a wide grid a number is typed, or stepped with the arrow keys. */
static void hide_steppers(GtkWidget *spin)
{
    for (GtkWidget *child = gtk_widget_get_first_child(spin); child != NULL;
         child = gtk_widget_get_next_sibling(child))
        gtk_widget_set_visible(child, !GTK_IS_BUTTON(child));
    g_object_set(spin, "halign", GTK_ALIGN_FILL, "hexpand", TRUE, NULL);
}

static void fill_entry(BvForm *form, GtkGrid *grid, Entries *entries, int index)
{
    const BvField *field = entries->field;
    const gboolean table = field->kind == BV_FIELD_TABLE;
    g_autofree char *title = table ? bv_word_caption(field->words, bv_form_rules(form), index)
                                   : g_strdup_printf(_("Row %d"), index + 1);
    if (table)
        gtk_grid_attach(grid, bv_expand(bv_label(NULL, "%s", title)), 0, index + 1, 1, 1);
    int column = table;
    int columns = 0;
    while (entries->captions[columns].field != NULL)
        columns++;
    for (const BvCaption *caption = entries->captions; caption->field != NULL; caption++) {
        g_autofree char *name = g_strdup_printf(_("%s: %s"), title, _(caption->label));
        GtkWidget *control = bv_field_control(form, bv_field_at(field->members, caption->field),
                                              bv_field_element(field, entries->data, index), name);
        if (GTK_IS_CHECK_BUTTON(control))
            gtk_check_button_set_child(GTK_CHECK_BUTTON(bv_name(bv_centre(control), "%s", name)),
                                       NULL);
        if (columns > MOST_FULL_COLUMNS)
            hide_steppers(control);
        gtk_grid_attach(grid, table ? bv_control_compare(control) : control, column++, index + 1, 1,
                        1);
    }
    if (!table && bv_field_count(field, entries->data) > entries->least) {
        g_autofree char *name = g_strdup_printf(_("Remove Row %d"), index + 1);
        gtk_grid_attach(
            grid,
            bv_style(bv_tool_button(form, "list-remove-symbolic", name, remove_entry, entries),
                     "flat"),
            column, index + 1, 1, 1);
    }
}

static void fill_entries(BvForm *form, GtkWidget *box, void *data)
{
    Entries *entries = data;
    const BvField *field = entries->field;
    const int count = bv_field_count(field, entries->data);
    GtkGrid *grid = GTK_GRID(
        bv_add(box, g_object_new(GTK_TYPE_GRID, "row-spacing", 5, "column-spacing", 6, NULL)));
    int column = field->kind == BV_FIELD_TABLE;
    for (const BvCaption *caption = entries->captions; count > 0 && caption->field != NULL;
         caption++) {
        GtkWidget *label = bv_centre(bv_label("bv-note", "%s", _(caption->label)));
        g_object_set(label, "max-width-chars", 1, "wrap-mode", PANGO_WRAP_WORD, "valign",
                     GTK_ALIGN_END, NULL);
        gtk_grid_attach(grid, label, column++, 0, 1, 1);
    }
    for (int i = 0; i < count; i++)
        fill_entry(form, grid, entries, i);
    if (field->kind == BV_FIELD_LIST && count < field->max)
        gtk_widget_set_halign(
            bv_add(box, bv_form_on_click(form, bv_button("bv-small", _("Add a Row")), add_entry,
                                         entries)),
            GTK_ALIGN_START);
}

GtkWidget *bv_entries_grid(BvForm *form, const BvField *field, void *data,
                           const BvCaption *captions, int least)
{
    GtkWidget *box = bv_column(6);
    Entries *entries = g_memdup2(&(Entries){field, data, captions, least}, sizeof(Entries));
    g_object_set_data_full(G_OBJECT(box), "bv-entries", entries, g_free);
    return bv_form_region(form, box, entries_shape, fill_entries, entries);
}

static const BvField *restored_fields(GtkWidget *button)
{
    return g_object_get_data(G_OBJECT(button), "bv-fields");
}

static void show_restore(BvForm *form, GtkWidget *button, void *data)
{
    gtk_widget_set_visible(button,
                           !bv_fields_equal(restored_fields(button), data,
                                            bv_draft_in_standard(bv_form_draft(form), data)));
}

static void restore(BvForm *form, GtkWidget *button, void *data)
{
    bv_edit_copy(restored_fields(button), data, bv_draft_in_standard(bv_form_draft(form), data));
}

GtkWidget *bv_restore_button(BvForm *form, const BvField *fields, void *data, const char *name)
{
    GtkWidget *button = bv_name(bv_button("bv-small", _("Restore the Standard")),
                                _("Restore the standard: %s"), name);
    gtk_widget_set_halign(button, GTK_ALIGN_END);
    g_object_set_data(G_OBJECT(button), "bv-fields", (void *)fields);
    return bv_form_watch(form, bv_form_on_click(form, button, restore, data), show_restore, data);
}
