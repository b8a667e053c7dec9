/* What several of the campaign editor's sections use. */
#include "app/workshop/campaign/sections.h"

#include "kit/names.h"

guint bv_shape_of_pick(BvForm *form, void *data)
{
    return (guint)bv_get_pick(form, data);
}

int bv_get_pick(BvForm *form, void *data)
{
    return *(const int *)data;
}

void bv_set_pick(BvForm *form, void *data, int index)
{
    *(int *)data = index;
}

gboolean bv_pick_if_found(int *pick, int index)
{
    if (index != BV_NONE)
        *pick = index;
    return index != BV_NONE;
}

BvRules bv_coloured_sides(BvForm *form)
{
    const BvCampaignRules *rules = bv_edited(form);
    BvRules sides = rules->theatre.rules;
    for (int side = 0; side < 2; side++)
        sides.sides[side].colour = rules->theatre.nations[rules->armies[side].nation].colour;
    return sides;
}

guint bv_shape_of_sides(BvForm *form, void *data)
{
    const BvRules rules = bv_coloured_sides(form);
    guint shape = 0;
    for (int side = 0; side < 2; side++)
        shape = (shape * 31 + g_str_hash(rules.sides[side].name)) * 31 +
                (guint)rules.sides[side].colour;
    return shape;
}

static void fill_plate(BvForm *form, GtkWidget *box, void *side)
{
    const BvRules rules = bv_coloured_sides(form);
    bv_add(box, bv_name_plate(&rules, GPOINTER_TO_INT(side)));
}

GtkWidget *bv_side_plate(BvForm *form, int side)
{
    return bv_form_region(form, bv_column(0), bv_shape_of_sides, fill_plate, GINT_TO_POINTER(side));
}

static void show_totals(BvForm *form, GtkWidget *row, void *area)
{
    const BvLevy levy = {GPOINTER_TO_INT(g_object_get_data(G_OBJECT(row), "bv-side")),
                         area != NULL ? *(const int *)area : BV_NONE};
    const BvPoolTotals totals = bv_levy_summary(bv_edited(form), levy).totals;
    const int values[] = {totals.arm_sp[BV_ARM_INFANTRY], totals.arm_sp[BV_ARM_CAVALRY],
                          totals.leaders, totals.points};
    GtkWidget *fact = gtk_widget_get_first_child(row);
    for (gsize i = 0; i < G_N_ELEMENTS(values); i++, fact = gtk_widget_get_next_sibling(fact)) {
        g_autofree char *text = g_strdup_printf("%d", values[i]);
        GtkWidget *figure = gtk_widget_get_first_child(fact);
        gtk_label_set_text(GTK_LABEL(figure), text);
        bv_name(figure, _("%s of %s: %d"),
                gtk_label_get_text(GTK_LABEL(gtk_widget_get_last_child(fact))),
                bv_side_name(bv_form_rules(form), levy.side), values[i]);
    }
}

GtkWidget *bv_levy_totals(BvForm *form, int side, const int *area)
{
    static const char *const captions[] = {N_("Foot SP"), N_("Horse SP"), N_("Leaders"),
                                           N_("Points")};
    GtkWidget *row = bv_row(4);
    for (gsize i = 0; i < G_N_ELEMENTS(captions); i++) {
        GtkWidget *fact = bv_add(row, bv_expand(bv_column(0)));
        bv_add(fact, bv_style(gtk_label_new(NULL), "bv-figure"));
        bv_add(fact, bv_centre(bv_line("bv-note", "%s", _(captions[i]))));
    }
    g_object_set_data(G_OBJECT(row), "bv-side", GINT_TO_POINTER(side));
    return bv_form_watch(form, row, show_totals, (void *)area);
}

void bv_paint_counter(cairo_t *cr, const BvCanvas *canvas, const void *counter)
{
    bv_draw_counter(cr, counter, canvas->width);
}

char *bv_describe_stack(const BvCampaignRules *rules, const BvChitEntry *stack, BvCounter *counter)
{
    const BvTheatre *theatre = &rules->theatre;
    const BvArm arm = theatre->troops[stack->troop].arm;
    counter->colour = bv_troop_colour(theatre, stack->troop);
    counter->figure = bv_figure_of_arm(arm);
    counter->strength = arm == BV_ARM_LEADER ? 0 : stack->sp;
    counter->caption = stack->name != NULL ? bv_translate_name(stack->name)
                                           : bv_troop_short_name(theatre, stack->troop);
    counter->copies = stack->count;

    GString *name = g_string_new(bv_translate_name(stack->name));
    bv_text_add(name, ", ", "%s", bv_troop_name(theatre, stack->troop));
    if (counter->strength > 0)
        bv_text_add(name, ", ", _("%d SP"), counter->strength);
    if (stack->count > 1)
        g_string_append_printf(name, " × %d", stack->count);
    return bv_text_finish(name);
}
