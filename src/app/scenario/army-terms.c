/* One side's name and nation, and in a battle its hand and its pool. */
#include "app/scenario/bench.h"

static const BvWords hand_words = {
    .list = (const BvWord[]){{"standard", N_("Standard")},
                             {"1"},
                             {"2"},
                             {"3"},
                             {"4"},
                             {"5"},
                             {"6"},
                             {"7"},
                             {"8"},
                             {"9"},
                             {"10"},
                             {0}},
};

static const BvWords sp_words = {
    .list =
        (const BvWord[]){
            {"1", N_("1 SP")}, {"2", N_("2 SP")}, {"3", N_("3 SP")}, {"4", N_("4 SP")}, {0}},
    .first = 1,
};

/* A list of an army: its cards, or its chits. */
typedef struct {
    const BvField *field;
    BvScenarioArmy *army;
    void (*add_controls)(BvBench *self, GtkWidget *row, void *entry);
} List;

static gboolean is_chit_size(const BvRules *rules, int sp)
{
    return bv_sp_is_chit_size(sp);
}

static gboolean has_chits(const BvRules *rules, int troop)
{
    return bv_theatre(rules)->troops[troop].arm != BV_ARM_ARTILLERY;
}

static gboolean is_leader(const BvRules *rules, const BvArmyEntry *chit)
{
    return bv_theatre(rules)->troops[chit->troop].arm == BV_ARM_LEADER;
}

static void add_card_controls(BvBench *self, GtkWidget *row, void *card)
{
    bv_add(row, bv_expand(bv_menu_control(self->form, bv_bench_field(self, "army/card/kind"), card,
                                          _("Card"), NULL)));
}

static void settle_chit(BvForm *form, GtkWidget *control, void *data)
{
    BvArmyEntry *chit = data;
    chit->id = NULL;
    if (is_leader(bv_form_rules(form), chit))
        chit->sp = 1;
}

static void show_size(BvForm *form, GtkWidget *menu, void *data)
{
    const BvArmyEntry *chit = data;
    gtk_widget_set_visible(menu, !is_leader(bv_form_rules(form), chit) || chit->sp != 1);
}

static void add_chit_controls(BvBench *self, GtkWidget *row, void *chit)
{
    const BvField *members = bv_bench_field(self, "army/chit")->members;
    const BvField sp = bv_field_reworded(bv_fields_find(members, "sp"), &sp_words);
    BvForm *form = self->form;
    GtkWidget *column = bv_add(row, bv_expand(bv_column(3)));
    GtkWidget *troop =
        bv_menu_control(form, bv_fields_find(members, "troop"), chit, _("Troop type"), has_chits);
    bv_add(column, bv_control_then(troop, settle_chit, chit));
    GtkWidget *second = bv_add(column, bv_row(3));
    GtkWidget *name = bv_text_control(form, bv_fields_find(members, "name"), chit, _("Name"));
    g_object_set(name, "placeholder-text", _("Name"), "width-chars", 4, NULL);
    bv_add(second, bv_control_then(name, settle_chit, chit));
    bv_add(second, bv_form_watch(form, bv_menu_control(form, &sp, chit, _("Size"), is_chit_size),
                                 show_size, chit));
    bv_add(second, bv_number_control(form, bv_fields_find(members, "count"), chit, _("How many")));
    gtk_widget_set_margin_bottom(row, 4);
}

static void remove_entry(BvForm *form, GtkWidget *button, void *data)
{
    const List *list = data;
    bv_edit_remove(list->field, list->army,
                   GPOINTER_TO_INT(g_object_get_data(G_OBJECT(button), "bv-index")));
}

static void add_entry(BvForm *form, GtkWidget *button, void *data)
{
    const List *list = data;
    const BvTheatre *theatre = bv_theatre(bv_form_rules(form));
    void *added = bv_edit_insert(list->field, list->army, bv_field_count(list->field, list->army));
    if (added == NULL || list->add_controls != add_chit_controls)
        return;
    for (int troop = theatre->n_troops - 1; troop >= 0; troop--)
        if (theatre->troops[troop].nation == list->army->nation &&
            has_chits(&theatre->rules, troop))
            ((BvArmyEntry *)added)->troop = (gint8)troop;
}

/* Its many menus are built only when they are wanted. */
static guint list_shape(BvForm *form, void *data)
{
    const List *list = data;
    return bv_bench(form)->page == BV_PAGE_TERMS ? (guint)bv_field_count(list->field, list->army)
                                                 : 0;
}

static void fill_list(BvForm *form, GtkWidget *box, void *data)
{
    const List *list = data;
    for (int i = 0; i < (int)list_shape(form, data); i++) {
        GtkWidget *row = bv_add(box, bv_row(2));
        list->add_controls(bv_bench(form), row, bv_field_element(list->field, list->army, i));
        GtkWidget *remove =
            g_object_new(GTK_TYPE_BUTTON, "icon-name", "list-remove-symbolic", "tooltip-text",
                         _("Remove"), "valign", GTK_ALIGN_START, NULL);
        g_object_set_data(G_OBJECT(remove), "bv-index", GINT_TO_POINTER(i));
        bv_name(bv_style(remove, "flat bv-slim"), _("Remove"));
        bv_add(row, bv_form_on_click(form, remove, remove_entry, data));
    }
}

static void add_list(BvBench *self, GtkWidget *section, const List *model, const char *caption,
                     const char *add_name)
{
    GtkWidget *heading = bv_add(section, bv_row(6));
    List *list = g_memdup2(model, sizeof *model);
    g_object_set_data_full(G_OBJECT(heading), "bv-list", list, g_free);
    bv_add(heading, bv_expand(bv_label("bv-prose", "%s", caption)));
    GtkWidget *add = bv_name(bv_button("bv-small", _("Add")), "%s", add_name);
    bv_add(heading, bv_form_on_click(self->form, add, add_entry, list));
    bv_add(section, bv_form_region(self->form, bv_column(3), list_shape, fill_list, list));
}

static char *side_name(BvForm *form, void *side)
{
    return g_strdup(bv_side_name(bv_form_rules(form), GPOINTER_TO_INT(side)));
}

/* The menu sets a copy, since what follows depends on the nation before. */
static void set_nation(BvForm *form, GtkWidget *menu, void *side)
{
    BvBench *self = bv_bench(form);
    bv_scenario_set_nation(self->rules, GPOINTER_TO_INT(side),
                           self->army_nations[GPOINTER_TO_INT(side)]);
}

static void follow_nation(BvForm *form, GtkWidget *section, void *side)
{
    BvBench *self = bv_bench(form);
    self->army_nations[GPOINTER_TO_INT(side)] =
        *bv_scenario_nation(self->rules, GPOINTER_TO_INT(side));
}

GtkWidget *bv_army_terms(BvBench *self, int side)
{
    void *which = GINT_TO_POINTER(side);
    void *army = bv_lineup_army(self->rules, side);
    BvForm *form = self->form;
    const BvField nation = {
        .name = "nation", .kind = BV_FIELD_WORD, .size = 1, .words = &bv_nation_words};
    GtkWidget *section =
        bv_form_watch(form, bv_style(bv_column(6), "bv-section"), follow_nation, which);
    bv_add(section, bv_form_label(form, bv_line("bv-heading", "%s", ""), side_name, which));
    bv_bench_row(
        section, _("Name"),
        bv_text_control(form, bv_bench_field(self, "side/name"), &self->rules->sides[side],
                        side == 0 ? _("Name of the first side") : _("Name of the second side")));
    GtkWidget *menu = bv_menu_control(
        form, &nation, &self->army_nations[side],
        side == 0 ? _("Nation of the first side") : _("Nation of the second side"), NULL);
    bv_bench_row(section, _("Nation"), bv_control_then(menu, set_nation, which));
    if (self->skirmish)
        return section;
    const BvField hand = bv_field_reworded(bv_bench_field(self, "army/hand"), &hand_words);
    bv_bench_row(section, _("Hand limit"),
                 bv_menu_control(form, &hand, army, _("Hand limit, before leaders"), NULL));
    add_list(self, section, &(List){bv_bench_field(self, "army/card"), army, add_card_controls},
             _("Cards that begin in the hand"), _("Add a Card"));
    add_list(self, section, &(List){bv_bench_field(self, "army/chit"), army, add_chit_controls},
             _("A pool to draw troops from"), _("Add a Chit"));
    return section;
}
