/* Which skirmish each roll of two dice brings. */
#include "app/workshop/campaign/sections.h"

#define FACES 6

const BvScenarioMark bv_scenario_marks[BV_N_SCENARIOS] = {
    [BV_SCENARIO_FORAGE] = {BV_FIGURE_BARREL, 0x96703c},
    [BV_SCENARIO_PATROLS] = {BV_FIGURE_HORSEMAN, 0x2f6244},
    [BV_SCENARIO_SUPPLY_LINE] = {BV_FIGURE_FLAG, 0x3d5f8f},
    [BV_SCENARIO_CONVOY] = {BV_FIGURE_WAGON, 0x6d4a7c},
    [BV_SCENARIO_BRIDGE] = {BV_FIGURE_GUN, 0xa1442a},
};

static BvSkirmishTable *selected(BvForm *form)
{
    return &bv_edited(form)->skirmish_tables[bv_picks(form)->skirmish_table];
}

static int scenario_at(BvForm *form, int roll)
{
    return bv_skirmish_table_get(selected(form), roll / FACES + 1, roll % FACES + 1);
}

static const char *name_of(int scenario)
{
    return scenario != BV_NONE ? bv_words_label(&bv_scenario_words, NULL, scenario)
                               : _("Nothing happens");
}

static void paint_roll(cairo_t *cr, const BvCanvas *canvas, const void *data)
{
    const int scenario = *(const int *)data;
    const int colour = scenario != BV_NONE
                           ? bv_canvas_colour(canvas, bv_scenario_marks[scenario].colour)
                           : canvas->ink;
    const double size = canvas->height - 18;
    bv_rounded_box(cr, &(BvBox){0, 0, canvas->width, canvas->height}, 7);
    bv_ink(cr, colour, scenario != BV_NONE ? 0.17 : 0.04);
    cairo_fill(cr);
    bv_ink(cr, colour, 1);
    if (scenario != BV_NONE)
        bv_draw_figure(cr, bv_scenario_marks[scenario].figure, (canvas->width - size) / 2, 9, size);
}

static int count_rolls(BvForm *form, void *data)
{
    return FACES * FACES;
}

static char *describe_roll(BvForm *form, void *data, int roll, void *look)
{
    *(int *)look = scenario_at(form, roll);
    return g_strdup_printf(_("%d, then %d: %s"), roll / FACES + 1, roll % FACES + 1,
                           name_of(scenario_at(form, roll)));
}

static const BvGalleryKind rolls = {
    {56, 58, .stretches = TRUE},
    paint_roll,
    sizeof(int),
    count_rolls,
    describe_roll,
    bv_set_pick,
    bv_get_pick,
    .columns = FACES,
};

typedef struct {
    int scenario;
    int rolls;
} Outcome;

static void paint_outcome(cairo_t *cr, const BvCanvas *canvas, const void *data)
{
    const Outcome *outcome = data;
    const double left = canvas->height + 8;
    g_autofree char *chance = g_strdup_printf(_("%d in 36"), outcome->rolls);
    paint_roll(cr, &(BvCanvas){canvas->height, canvas->height, canvas->dark, canvas->ink},
               &outcome->scenario);
    bv_ink(cr, canvas->ink, 1);
    bv_letter(cr, &(BvFont){BV_SERIF, 17, BV_BOLD}, name_of(outcome->scenario),
              &(BvBox){left, 4, canvas->width - left, 22}, 0);
    bv_letter(cr, &(BvFont){BV_SANS, 12}, chance, &(BvBox){left, 26, canvas->width - left, 16}, 0);
}

static int count_outcomes(BvForm *form, void *data)
{
    return BV_N_SCENARIOS + 1;
}

static int outcome_at(int index)
{
    return index < BV_N_SCENARIOS ? index : BV_NONE;
}

static char *describe_outcome(BvForm *form, void *data, int index, void *look)
{
    Outcome *outcome = look;
    outcome->scenario = outcome_at(index);
    for (int roll = 0; roll < FACES * FACES; roll++)
        outcome->rolls += scenario_at(form, roll) == outcome->scenario;
    return g_strdup_printf(_("%s: %d in 36"), name_of(outcome->scenario), outcome->rolls);
}

static void choose_outcome(BvForm *form, void *data, int index)
{
    const int roll = bv_picks(form)->roll;
    bv_skirmish_table_set(selected(form), roll / FACES + 1, roll % FACES + 1, outcome_at(index));
}

static const BvGalleryKind outcomes = {
    {200, 46, .stretches = TRUE},
    paint_outcome,
    sizeof(Outcome),
    count_outcomes,
    describe_outcome,
    choose_outcome,
};

static char *roll_text(BvForm *form, void *data)
{
    return g_strdup_printf(_("%d, then %d, brings"), bv_picks(form)->roll / FACES + 1,
                           bv_picks(form)->roll % FACES + 1);
}

static void fill_restore(BvForm *form, GtkWidget *box, void *data)
{
    bv_add(box, bv_restore_button(form, bv_campaign_field("skirmish-table")->members,
                                  selected(form), _("Skirmish table")));
}

static void fill(BvForm *form, GtkWidget *row, void *data)
{
    static const BvWord tables[] = {
        {"1", N_("Skirmish table 1")}, {"2", N_("Skirmish table 2")}, {0}};
    static const BvWords table_words = {.list = tables};
    BvPicks *picks = bv_picks(form);
    GtkWidget *panel = bv_add_panel(bv_add_scrolling(row, 0), NULL, NULL);
    bv_add(panel, bv_choice_control(form, BV_PICK_FIELD(&table_words), &picks->skirmish_table,
                                    _("Table"), NULL));
    GtkGrid *grid = GTK_GRID(bv_add(panel, bv_gallery_new(form, &rolls, &picks->roll, _("Rolls"))));
    for (int face = 1; face <= FACES; face++) {
        gtk_grid_attach(grid, bv_die_picture(face, 38), 0, face, 1, 1);
        gtk_grid_attach(grid, bv_die_picture(face, 38), face, 0, 1, 1);
    }
    bv_add(panel, bv_label("bv-note",
                           _("Rows: the first die. Columns: the second. If nothing happens, the "
                             "second is not rolled, so that holds for a whole row. (Rule C4)")));

    panel = bv_add_panel(bv_add_scrolling(row, 280), NULL, NULL);
    bv_add(panel, bv_form_label(form, bv_line("bv-prompt", "%s", ""), roll_text, NULL));
    bv_add(panel, bv_gallery_new(form, &outcomes, NULL, _("Skirmishes")));
    bv_add(panel, bv_form_region(form, bv_column(0), bv_shape_of_pick, fill_restore,
                                 &picks->skirmish_table));
}

static gboolean select_at(BvPicks *picks, const BvCampaignRules *rules, const void *at)
{
    return bv_pick_if_found(&picks->skirmish_table, BV_INDEX_WITHIN(at, rules->skirmish_tables));
}

const BvEditorSection bv_skirmish_tables_section = {N_("Skirmish Tables"), BV_FIGURE_DRAGOON, fill,
                                                    select_at};
