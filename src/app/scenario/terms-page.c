/* A scenario's title and terms. */
#include "app/scenario/bench.h"

static const BvWords kind_words = {
    .list = (const BvWord[]){{"standard", N_("Standard")}, {"meeting", N_("Meeting")}, {0}},
};

static int count_sides(const void *rules)
{
    return 3;
}

static BvWord side_at(const void *rules, int side)
{
    return (BvWord){"", side == BV_NONE ? N_("By the rules")
                                        : ((const BvRules *)rules)->sides[side].name};
}

static const BvWords side_words = {.first = BV_NONE, .count = count_sides, .at = side_at};

static gboolean is_side(const BvRules *rules, int side)
{
    return side != BV_NONE;
}

static int count_objectives(const BvRules *rules)
{
    return bv_hexes_count(bv_scenario_objectives(rules, 0) | bv_scenario_objectives(rules, 1));
}

static void settle(BvForm *form, GtkWidget *control, void *data)
{
    BvBench *self = bv_bench(form);
    const int before = count_objectives(self->rules);
    bv_scenario_settle(self->rules);
    bv_bench_notify(self, count_objectives(self->rules) < before
                              ? _("Objectives that these terms do not allow were removed. Undo "
                                  "brings them back.")
                              : NULL);
}

static const BvField *term(const BvBench *self, const char *name)
{
    return bv_fields_find(bv_bench_field(self, "terms")->members, name);
}

static GtkWidget *add_menu(BvBench *self, GtkWidget *page, const char *name, const BvWords *words,
                           const char *caption)
{
    const BvField field = bv_field_reworded(term(self, name), words);
    GtkWidget *menu = bv_menu_control(self->form, &field, self->rules, caption,
                                      g_str_equal(name, "attacker") ? is_side : NULL);
    return bv_bench_row(page, caption, bv_control_then(menu, settle, NULL));
}

static void show_if_attacked(BvForm *form, GtkWidget *row, void *wanted)
{
    const BvBriefing *terms = bv_fight_briefing(bv_form_rules(form));
    const gboolean attacked = bv_bench(form)->skirmish ? bv_scenario_has_defender(terms->scenario)
                                                       : terms->kind == BV_FIGHT_STANDARD;
    gtk_widget_set_visible(row, attacked == GPOINTER_TO_INT(wanted));
}

static void add_attacker(BvBench *self, GtkWidget *page)
{
    bv_form_watch(self->form, add_menu(self, page, "attacker", &side_words, _("Attacker")),
                  show_if_attacked, GINT_TO_POINTER(TRUE));
}

static void add_number(BvBench *self, GtkWidget *page, const BvField *field, void *data,
                       const char *caption)
{
    bv_bench_row(page, caption, bv_number_control(self->form, field, data, caption));
}

static void add_battle_terms(BvBench *self, GtkWidget *page)
{
    add_menu(self, page, "kind", &kind_words, _("Kind of battle"));
    add_attacker(self, page);
    add_menu(self, page, "south", &side_words, _("South baseline"));
    add_menu(self, page, "sets-up-first", &side_words, _("Sets up first"));
    add_menu(self, page, "first", &side_words, _("Moves first"));
    add_number(self, page, term(self, "length"), self->rules, _("Length in cards"));
    bv_add(page,
           bv_label("bv-note", _("A length of 0 gives a card for each unit, and at least %d."),
                    bv_battle_rules(self->rules)->muster.least_length));
}

static guint scenario_shape(BvForm *form, void *data)
{
    return (guint)bv_fight_briefing(bv_form_rules(form))->scenario;
}

static void fill_scenario_numbers(BvForm *form, GtkWidget *box, void *data)
{
    static const char *const goals[BV_N_SCENARIOS] = {
        [BV_SCENARIO_FORAGE] = N_("Objectives, if the players place them"),
        [BV_SCENARIO_PATROLS] = N_("Prizes, if the players place them"),
        [BV_SCENARIO_BRIDGE] = N_("Charges to blow the bridge"),
    };
    BvBench *self = bv_bench(form);
    const int scenario = bv_fight_briefing(self->rules)->scenario;
    if (scenario == BV_NONE)
        return;
    BvScenario *numbers = &((BvTheatre *)self->rules)->scenarios[scenario];
    add_number(self, box, bv_bench_field(self, "skirmish/cards"), numbers, _("Length in cards"));
    if (goals[scenario] != NULL)
        add_number(self, box, bv_bench_field(self, "skirmish/goal"), numbers, _(goals[scenario]));
}

static void add_skirmish_terms(BvBench *self, GtkWidget *page)
{
    if (bv_fight_briefing(self->rules)->scenario == BV_NONE)
        add_menu(self, page, "scenario", &bv_scenario_or_none_words, _("Rules of"));
    else
        add_menu(self, page, "scenario", &bv_scenario_words, _("Rules of"));
    add_attacker(self, page);
    bv_form_watch(self->form, add_menu(self, page, "west", &side_words, _("West edge")),
                  show_if_attacked, GINT_TO_POINTER(FALSE));
    add_menu(self, page, "first", &side_words, _("Moves first"));
    bv_add(page,
           bv_form_region(self->form, bv_column(6), scenario_shape, fill_scenario_numbers, NULL));
    add_number(self, page, term(self, "difficulty"), self->rules, _("Added to task checks"));
}

static void show_if_drawn(BvForm *form, GtkWidget *section, void *data)
{
    const BvScenarioArmy *armies = bv_battle_rules(bv_form_rules(form))->armies;
    gtk_widget_set_visible(section, armies[0].n_chits + armies[1].n_chits > 0);
}

static void add_draws(BvBench *self, GtkWidget *page)
{
    static const BvWord numbers[] = {
        {"picks", N_("Picks, before the dice")},
        {"attacker-picks", N_("More picks for the attacker")},
        {"foot-batteries", N_("Most foot batteries")},
        {"horse-escort", N_("Cavalry needed for horse guns")},
    };
    GtkWidget *section = bv_bench_section(page, _("Drawing from the pools"));
    const BvField *group = bv_bench_field(self, "numbers");
    for (gsize i = 0; i < G_N_ELEMENTS(numbers); i++)
        add_number(self, section, bv_fields_find(group->members, numbers[i].id),
                   bv_field_element(group, self->rules, 0), _(numbers[i].label));
    bv_form_watch(self->form, section, show_if_drawn, NULL);
}

static void add_house_rules(BvBench *self, GtkWidget *page)
{
    GtkWidget *section = bv_bench_section(page, _("House rules"));
    for (const BvField *option = bv_battle_option_fields; option->name != NULL; option++) {
        bv_add(section, bv_label("bv-prose", "%s", _(option->label)));
        bv_add(section, bv_menu_control(self->form, option, self->rules, _(option->label), NULL));
    }
}

GtkWidget *bv_terms_page(BvBench *self)
{
    GtkWidget *page = bv_column(6);
    GtkWidget *title =
        bv_text_control(self->form, bv_bench_field(self, "title"), self->rules, _("Title"));
    gtk_entry_set_placeholder_text(GTK_ENTRY(bv_add(page, title)), _("Title"));
    bv_add(page, bv_line("bv-note", _("The story, for the players")));
    GtkWidget *story = bv_prose_control(self->form, bv_bench_field(self, "description"),
                                        self->rules, _("Description"));
    gtk_widget_set_size_request(bv_add(page, story), -1, 96);
    (self->skirmish ? add_skirmish_terms : add_battle_terms)(self, page);
    for (int side = 0; side < 2; side++)
        bv_add(page, bv_army_terms(self, side));
    if (!self->skirmish) {
        add_draws(self, page);
        add_house_rules(self, page);
    }
    return page;
}
