#include "app/roster/table.h"

#include "app/widgets/widgets.h"

#define LINE_WIDTH 36
#define SIDE_WIDTH 96
#define NUMBER_WIDTH 48
#define BLOCK_SIZE 26

/* A row, a remark, or a row with the remark that says why it is not read. */
typedef struct {
    int line;
    const BvRosterRow *row;
    const BvRemark *remark;
} Item;

typedef struct {
    const BvRosterFile *roster;
    GArray *items;
    GtkListView *view;
} Table;

static GtkWidget *add_cell(GtkWidget *line, GtkWidget *label, int width, float align)
{
    gtk_widget_set_size_request(label, width, -1);
    gtk_label_set_max_width_chars(GTK_LABEL(label), 1);
    gtk_label_set_xalign(GTK_LABEL(label), align);
    return bv_add(line, label);
}

static void add_number(GtkWidget *line, int number, int width, const char *style)
{
    add_cell(line, number > 0 ? bv_line(style, "%d", number) : bv_line("bv-faint", "–"), width, 1);
}

static char *source_text(const BvCellRow *row)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < MIN(row->n_cells, BV_CELLS_COLUMNS); i++) {
        g_autofree char *cell = bv_text_excerpt(row->cells[i]);
        if (*cell != '\0')
            bv_text_add(text, "  ·  ", "%s", cell);
    }
    return bv_text_finish(g_steal_pointer(&text));
}

static void fill_troops(GtkWidget *line, const BvRosterFile *roster, const BvRosterRow *row)
{
    const BvTheatre *theatre = bv_theatre(roster->types);
    const BvTroop *troop = &theatre->troops[row->troop];
    const BvChit chit = bv_chit(row->troop, troop->arm == BV_ARM_LEADER ? 0 : row->sp, BV_NONE);
    bv_add(line, bv_centre(bv_block_picture(bv_troop_colour(theatre, row->troop),
                                            bv_figure_of_troop(troop), BLOCK_SIZE)));
    GtkWidget *words = bv_add(line, bv_expand(bv_row(8)));
    if (row->name != NULL)
        bv_add(words, bv_line("bv-major", "%s", row->name));
    bv_add(words,
           bv_line(row->name != NULL ? "bv-note" : NULL, "%s", bv_troop_name(theatre, row->troop)));
    add_cell(line, bv_line(NULL, "%s", roster->sides[row->side].name), SIDE_WIDTH, 0);
    add_number(line, bv_chit_sp(chit), LINE_WIDTH, NULL);
    add_number(line, row->count, NUMBER_WIDTH, NULL);
    add_number(line, row->count * bv_chit_points(roster->types, chit), NUMBER_WIDTH, NULL);
}

static void fill_remark(GtkWidget *line, const Item *item)
{
    const gboolean bad = item->remark != NULL && item->remark->kind != BV_REMARK_NOTE;
    GtkWidget *icon = gtk_image_new_from_icon_name(bad ? "dialog-warning-symbolic"
                                                       : "dialog-information-symbolic");
    gtk_widget_set_size_request(icon, BLOCK_SIZE, BLOCK_SIZE);
    bv_add(line, bv_name(bv_style(icon, bad ? "bv-bad" : "bv-faint"), "%s",
                         bad ? _("Problem") : _("Note")));
    GtkWidget *words = bv_add(line, bv_expand(bv_column(0)));
    gtk_widget_set_valign(words, GTK_ALIGN_CENTER);
    if (item->row != NULL) {
        g_autofree char *text = source_text(item->row->source);
        GtkWidget *label = bv_add(words, bv_line(bad ? "bv-major" : "bv-faint", "%s", text));
        gtk_label_set_max_width_chars(GTK_LABEL(label), 1);
    }
    if (item->remark != NULL)
        bv_add(words, bv_label(bad ? "bv-cause" : "bv-note", "%s", item->remark->text));
}

static void on_bind(GtkListItemFactory *factory, GtkListItem *cell, const Table *table)
{
    const Item *item = &g_array_index(table->items, Item, gtk_list_item_get_position(cell));
    GtkWidget *line = bv_style(bv_row(10), "bv-import-row");
    add_number(line, item->line, LINE_WIDTH, "bv-note");
    if (item->row != NULL && item->row->troop != BV_NONE)
        fill_troops(line, table->roster, item->row);
    else
        fill_remark(line, item);
    gtk_list_item_set_activatable(cell, FALSE);
    gtk_list_item_set_child(cell, line);
}

static int compare_items(const void *a, const void *b)
{
    const Item *first = a;
    const Item *second = b;
    const int rise = (int)(second->remark != NULL ? second->remark->kind : BV_REMARK_NOTE) -
                     (int)(first->remark != NULL ? first->remark->kind : BV_REMARK_NOTE);
    return rise != 0 ? rise : first->line - second->line;
}

void bv_roster_table_show(GtkWidget *widget)
{
    const Table *table = g_object_get_data(G_OBJECT(widget), "bv-table");
    const BvRosterFile *roster = table->roster;
    gtk_list_view_set_model(table->view, NULL);
    g_array_set_size(table->items, 0);
    for (guint i = 0; i < roster->remarks->len; i++) {
        const BvRemark *remark = &g_array_index(roster->remarks, BvRemark, i);
        const Item item = {remark->line, NULL, remark};
        g_array_append_val(table->items, item);
    }
    for (guint i = 0; i < roster->rows->len; i++) {
        const BvRosterRow *row = &g_array_index(roster->rows, BvRosterRow, i);
        const Item item = {row->source->line, row};
        if (item.row->remark != BV_NONE)
            g_array_index(table->items, Item, item.row->remark).row = item.row;
        else
            g_array_append_val(table->items, item);
    }
    g_array_sort(table->items, compare_items);

    /* The model only counts the items. */
    GtkStringList *list = gtk_string_list_new(NULL);
    for (guint i = 0; i < table->items->len; i++)
        gtk_string_list_append(list, "");
    g_autoptr(GtkNoSelection) model = gtk_no_selection_new(G_LIST_MODEL(list));
    gtk_list_view_set_model(table->view, GTK_SELECTION_MODEL(model));
}

static void free_table(void *data)
{
    Table *table = data;
    g_array_unref(table->items);
    g_free(table);
}

GtkWidget *bv_roster_table_new(const BvRosterFile *roster)
{
    GtkWidget *pane = bv_expand(bv_style(bv_column(0), "bv-pane bv-import"));
    gtk_widget_set_overflow(pane, GTK_OVERFLOW_HIDDEN);
    GtkWidget *head = bv_add(pane, bv_style(bv_row(10), "bv-import-row bv-import-head"));
    add_cell(head, bv_line(NULL, _("Line")), LINE_WIDTH, 1);
    bv_add(head, bv_expand(bv_line(NULL, _("Read as"))));
    add_cell(head, bv_line(NULL, _("Side")), SIDE_WIDTH, 0);
    add_cell(head, bv_line(NULL, _("SP")), LINE_WIDTH, 1);
    add_cell(head, bv_line(NULL, _("Count")), NUMBER_WIDTH, 1);
    add_cell(head, bv_line(NULL, _("Points")), NUMBER_WIDTH, 1);

    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    GtkWidget *view = bv_name(gtk_list_view_new(NULL, factory), _("The roster’s rows"));
    Table *table = g_new(Table, 1);
    *table = (Table){roster, g_array_new(FALSE, FALSE, sizeof(Item)), GTK_LIST_VIEW(view)};
    g_object_set_data_full(G_OBJECT(pane), "bv-table", table, free_table);
    g_signal_connect(factory, "bind", G_CALLBACK(on_bind), table);
    bv_add(pane, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                              "vexpand", TRUE, "child", view, NULL));
    return pane;
}
