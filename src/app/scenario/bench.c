#include "app/scenario/bench.h"

#define CAPTION_WIDTH 96

void bv_bench_notify(BvBench *self, const char *text)
{
    g_utf8_strncpy(self->notice, text != NULL ? text : "", sizeof self->notice / 4 - 1);
    bv_form_refresh(self->form);
}

void bv_bench_turn_to(BvBench *self, BvBenchPage page)
{
    self->page = (int)page;
    self->holding = FALSE;
    bv_bench_notify(self, NULL);
}

void bv_bench_pick(BvBench *self, BvLineupEntry entry, gboolean alone)
{
    self->picked = entry;
    self->alone = alone;
    self->holding = entry.index != BV_NONE && self->tool == BV_TOOL_MOVE;
    bv_form_refresh(self->form);
}

void bv_bench_commit(BvBench *self, const void *run)
{
    bv_scenario_settle(self->rules);
    bv_draft_commit(bv_form_draft(self->form), run);
    bv_form_refresh(self->form);
}

int bv_bench_type(const BvBench *self)
{
    return self->skirmish && bv_block_is_troop(self->tool) ? self->tool | self->marks : self->tool;
}

const BvField *bv_bench_field(const BvBench *self, const char *path)
{
    return bv_field_at(self->rules->game->rules_fields, path);
}

BvField bv_field_reworded(const BvField *field, const BvWords *words)
{
    BvField copy = *field;
    copy.kind = BV_FIELD_WORD;
    copy.words = words;
    return copy;
}

GtkWidget *bv_bench_row(GtkWidget *column, const char *caption, GtkWidget *control)
{
    GtkWidget *row = bv_add(column, bv_row(8));
    GtkWidget *label = bv_add(row, bv_label("bv-prose", "%s", caption));
    if (GTK_IS_SPIN_BUTTON(control)) {
        bv_expand(label);
    } else {
        gtk_label_set_max_width_chars(GTK_LABEL(label), 1);
        gtk_widget_set_size_request(label, CAPTION_WIDTH, -1);
        bv_expand(control);
    }
    bv_add(row, control);
    return row;
}

GtkWidget *bv_bench_section(GtkWidget *column, const char *heading)
{
    GtkWidget *section = bv_add(column, bv_style(bv_column(6), "bv-section"));
    bv_add(section, bv_line("bv-heading", "%s", heading));
    return section;
}

static int value_of(GtkWidget *tool)
{
    return GPOINTER_TO_INT(g_object_get_data(G_OBJECT(tool), "bv-value"));
}

static void show_tool(BvForm *form, GtkWidget *tool, void *current)
{
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(tool), *(int *)current == value_of(tool));
}

static void take_tool(BvForm *form, GtkWidget *tool, void *current)
{
    *(int *)current = value_of(tool);
    bv_bench_turn_to(bv_bench(form), bv_bench(form)->page);
}

GtkWidget *bv_bench_tool(BvBench *self, GtkWidget *child, const char *name, gunichar key,
                         int *current, int value)
{
    g_autofree char *tooltip =
        key != 0 ? g_strdup_printf("%s (%c)", name, g_ascii_toupper((char)key)) : g_strdup(name);
    GtkWidget *tool = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", child, "tooltip-text", tooltip,
                                   "focus-on-click", FALSE, NULL);
    g_object_set_data(G_OBJECT(tool), "bv-value", GINT_TO_POINTER(value));
    if (key != 0)
        bv_set_key(tool, key);
    bv_form_on_click(self->form, bv_name(tool, "%s", name), take_tool, current);
    return bv_form_watch(self->form, tool, show_tool, current);
}
