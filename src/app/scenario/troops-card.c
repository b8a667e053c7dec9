/* The card on which the picked troops are edited. */
#include "app/scenario/looks.h"

static const BvWords strength_words = {
    .list = (const BvWord[]){{"full", N_("Full")},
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
                             {"11"},
                             {"12"},
                             {0}},
};
G_STATIC_ASSERT(BV_MAX_STRENGTH == 12);

static int count_places(const void *rules)
{
    return BV_UNPLACED + 1;
}

static BvWord place_at(const void *rules, int place)
{
    static const char *const labels[] = {N_("Behind the left"), N_("Behind the centre"),
                                         N_("Behind the right")};
    if (bv_is_hex(place))
        return (BvWord){bv_hex_name(place)};
    return (BvWord){"", place == BV_NONE ? N_("Left to the set-up") : labels[place - BV_RESERVE]};
}

static const BvWords place_words = {.first = BV_NONE, .count = count_places, .at = place_at};

static gboolean is_off_board(const BvRules *rules, int place)
{
    return place == BV_NONE || (bv_is_reserve(place) && !bv_scenario_is_skirmish(rules));
}

static gboolean is_leader(const BvRules *rules, int troop)
{
    return bv_theatre(rules)->troops[troop].arm == BV_ARM_LEADER;
}

static gboolean is_unit(const BvRules *rules, int troop)
{
    return !is_leader(rules, troop);
}

static const BvField *member(const BvBench *self, const char *name)
{
    return bv_fields_find(bv_lineup_list(self->rules)->members, name);
}

static void move(BvForm *form, GtkWidget *control, void *data)
{
    BvBench *self = bv_bench(form);
    g_autoptr(GError) error = NULL;
    bv_lineup_move(self->rules, &self->picked, TRUE, self->place, &error);
    bv_bench_notify(self, error != NULL ? error->message : NULL);
}

/* An id that a file gave belongs to the name that it came with. */
static void forget_id(BvForm *form, GtkWidget *control, void *unit)
{
    ((BvArmyEntry *)unit)->id = NULL;
}

static GtkWidget *count_control(BvBench *self)
{
    return bv_number_control(self->form, member(self, "count"),
                             bv_lineup_data(self->rules, self->picked), _("How many"));
}

static void add_unit_controls(BvBench *self, GtkWidget *card)
{
    BvArmyEntry *unit = bv_lineup_data(self->rules, self->picked);
    const gboolean leader = is_leader(self->rules, unit->troop);
    bv_add(card, bv_menu_control(self->form, member(self, "troop"), unit, _("Troop type"),
                                 leader ? is_leader : is_unit));
    GtkWidget *row = bv_add(card, bv_row(6));
    GtkWidget *name =
        bv_add(row, bv_text_control(self->form, member(self, "name"), unit, _("Name")));
    gtk_entry_set_placeholder_text(GTK_ENTRY(bv_control_then(name, forget_id, unit)), _("Name"));
    if (leader && unit->strength <= 1)
        return;
    const BvField strength = bv_field_reworded(member(self, "strength"), &strength_words);
    bv_add(row, bv_line("bv-prose", _("Strength")));
    bv_add(row, bv_menu_control(self->form, &strength, unit, _("Strength"), NULL));
}

static void add_block_controls(BvBench *self, GtkWidget *card)
{
    BvBlockEntry *blocks = bv_lineup_data(self->rules, self->picked);
    GtkWidget *row = bv_add(card, bv_row(12));
    if (bv_block_is_troop(blocks->kind) || blocks->elite || blocks->specialist) {
        bv_add(row, bv_check_control(self->form, member(self, "elite"), blocks, 0, _("Elite")));
        bv_add(row, bv_check_control(self->form, member(self, "specialist"), blocks, 0,
                                     _("Specialists")));
    }
    if (blocks->kind == BV_BLOCK_GUN)
        bv_add(row, bv_check_control(self->form, member(self, "manned"), blocks, 0, _("Manned")));
}

static void pick_alone(BvForm *form, GtkWidget *button, void *index)
{
    BvBench *self = bv_bench(form);
    self->tool = BV_TOOL_MOVE;
    bv_bench_pick(self, (BvLineupEntry){self->picked.side, GPOINTER_TO_INT(index)}, TRUE);
}

static void show_alone(BvForm *form, GtkWidget *button, void *index)
{
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button),
                                 bv_bench(form)->picked.index == GPOINTER_TO_INT(index));
}

/* The picked entry, and whatever of its side shares its hex. */
static gboolean is_on_card(const BvBench *self, BvLineupEntry entry)
{
    return self->picked.index != BV_NONE && entry.side == self->picked.side &&
           (entry.index == self->picked.index ||
            (bv_is_hex(self->place) && bv_lineup_place(self->rules, entry) == self->place));
}

static guint company_shape(BvForm *form, void *data)
{
    const BvBench *self = bv_bench(form);
    guint shape = 0;
    BV_EACH_ENTRY (entry, self->rules)
        if (is_on_card(self, entry))
            shape = shape * 31 + bv_entry_shape(self, entry);
    return shape;
}

static void fill_company(BvForm *form, GtkWidget *box, void *data)
{
    const BvBench *self = bv_bench(form);
    GtkWidget *flow = bv_add(box, bv_flow(2));
    BV_EACH_ENTRY (entry, self->rules) {
        if (!is_on_card(self, entry))
            continue;
        GtkWidget *button = bv_add(flow, bv_entry_button(self, entry));
        bv_form_on_click(form, button, pick_alone, GINT_TO_POINTER(entry.index));
        bv_form_watch(form, button, show_alone, GINT_TO_POINTER(entry.index));
    }
}

static void remove_picked(BvForm *form, GtkWidget *button, void *data)
{
    BvBench *self = bv_bench(form);
    if (self->picked.index != BV_NONE && !bv_lineup_remove(self->rules, self->picked))
        bv_bench_pick(self, BV_NO_ENTRY, FALSE);
}

static guint controls_shape(BvForm *form, void *data)
{
    const BvBench *self = bv_bench(form);
    if (self->picked.index == BV_NONE)
        return 0;
    const int type = bv_lineup_type(self->rules, self->picked);
    const int kind = self->skirmish ? (int)bv_block_kind(type) : is_leader(self->rules, type);
    return (guint)(1 + self->picked.side + 2 * bv_is_hex(self->place) + 4 * kind +
                   64 * self->picked.index);
}

static void fill_controls(BvForm *form, GtkWidget *card, void *data)
{
    BvBench *self = bv_bench(form);
    const BvField place = {BV_WORD("place", BvBench, place, &place_words)};
    if (self->picked.index == BV_NONE)
        return;
    (self->skirmish ? add_block_controls : add_unit_controls)(self, card);
    GtkWidget *row = bv_add(card, bv_row(6));
    GtkWidget *menu = bv_menu_control(form, &place, self, _("Place"), is_off_board);
    if (bv_is_hex(self->place))
        bv_add(row, bv_line("bv-prose", _("Begins in")));
    bv_add(row, bv_expand(bv_control_then(menu, move, NULL)));
    if (self->skirmish || !bv_is_hex(self->place) || bv_lineup_count(self->rules, self->picked) > 1)
        bv_add(row, count_control(self));
}

static void show_card(BvForm *form, GtkWidget *card, void *data)
{
    BvBench *self = bv_bench(form);
    if (self->picked.index != BV_NONE)
        self->place = (gint8)bv_lineup_place(self->rules, self->picked);
    gtk_widget_set_visible(card, self->page == BV_PAGE_TROOPS && self->picked.index != BV_NONE);
}

GtkWidget *bv_troops_card(BvBench *self)
{
    GtkWidget *card =
        bv_form_watch(self->form, bv_style(bv_column(5), "bv-panel"), show_card, NULL);
    GtkWidget *top = bv_add(card, bv_row(6));
    bv_add(top,
           bv_expand(bv_form_region(self->form, bv_column(0), company_shape, fill_company, NULL)));
    GtkWidget *remove = bv_add(top, bv_button("bv-small", _("Remove")));
    bv_form_on_click(self->form, remove, remove_picked, NULL);
    bv_add(card, bv_form_region(self->form, bv_column(5), controls_shape, fill_controls, NULL));
    gtk_widget_set_hexpand(card, FALSE);
    return card;
}
