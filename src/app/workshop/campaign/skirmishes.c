/* The five skirmishes, and the rules that they share. */
#include "app/workshop/campaign/sections.h"
#include "kit/skirmish-text.h"

typedef struct {
    BvScenarioMark mark;
    const char *name;
} Look;

static void paint_tile(cairo_t *cr, const BvCanvas *canvas, const void *data)
{
    const Look *look = data;
    const double size = canvas->height - 24;
    bv_ink(cr, canvas->ink, 1);
    bv_letter(cr, &(BvFont){BV_SANS, 13, BV_BOLD}, look->name,
              &(BvBox){2, canvas->height - 20, canvas->width - 4, 18}, 0.5);
    cairo_translate(cr, (canvas->width - size) / 2, 3);
    bv_draw_emblem(cr, look->mark.colour, look->mark.figure, size);
}

static int count_scenarios(BvForm *form, void *data)
{
    return BV_N_SCENARIOS;
}

static char *describe_scenario(BvForm *form, void *data, int scenario, void *look)
{
    *(Look *)look =
        (Look){bv_scenario_marks[scenario], bv_words_label(&bv_scenario_words, NULL, scenario)};
    return g_strdup(((Look *)look)->name);
}

static const BvGalleryKind scenarios = {
    {144, 76},         paint_tile,  sizeof(Look), count_scenarios,
    describe_scenario, bv_set_pick, bv_get_pick,
};

static char *stakes_text(BvForm *form, void *data)
{
    const int scenario = bv_picks(form)->scenario;
    const BvBriefing briefing = {.kind = BV_FIGHT_SKIRMISH,
                                 .scenario = (gint8)scenario,
                                 .attacker = bv_scenario_has_defender(scenario) ? 0 : BV_NONE};
    g_auto(GStrv) paragraphs = bv_skirmish_stakes_text(&bv_edited(form)->theatre, &briefing);
    return g_strjoinv("\n", paragraphs);
}

static void fill_scenario(BvForm *form, GtkWidget *panel, void *data)
{
    static const BvCaption terms[] = {
        {"cards", N_("Length"), N_("In cards")},
        {"goal", N_("Goal"), N_("Objectives, prizes, wagons or charges")},
        {"supply", N_("Supply at stake")},
        {0},
    };
    static const BvCaption forces[] = {
        {"role", N_("For")},     {"block", N_("Blocks")},  {"base", N_("Number")},
        {"dice", N_("Plus d6")}, {"halved", N_("Halved")}, {0},
    };
    const char *name = bv_words_label(&bv_scenario_words, NULL, bv_picks(form)->scenario);
    BvScenario *scenario = &bv_edited(form)->theatre.scenarios[bv_picks(form)->scenario];
    GtkWidget *top = bv_add(panel, bv_row(6));
    bv_add(top, bv_expand(bv_line("bv-prompt", "%s", name)));
    bv_add(top, bv_restore_button(form, bv_scenario_fields, scenario, name));
    GtkWidget *halves = bv_add_columns(panel);
    bv_add_settings(form, bv_add(halves, bv_column(6)), bv_scenario_fields, scenario, terms, TRUE);
    bv_add(halves,
           bv_form_label(form, bv_label("bv-prose bv-dispatch", "%s", ""), stakes_text, NULL));
    bv_add(panel, bv_line("bv-heading bv-section", _("Forces")));
    bv_add(panel, bv_entries_grid(form, bv_campaign_field("skirmish/force"), scenario, forces, 1));
}

static void fill_skirmishes(BvForm *form, GtkWidget *row, void *data)
{
    int *pick = &bv_picks(form)->scenario;
    GtkWidget *column = bv_add_scrolling(row, 0);
    bv_add(bv_add_panel(column, NULL, NULL),
           bv_gallery_new(form, &scenarios, pick, _("Skirmishes")));
    bv_form_region(form, bv_add_panel(column, NULL, NULL), bv_shape_of_pick, fill_scenario, pick);
}

static gboolean select_scenario(BvPicks *picks, const BvCampaignRules *rules, const void *at)
{
    return bv_pick_if_found(&picks->scenario, BV_INDEX_WITHIN(at, rules->theatre.scenarios));
}

const BvEditorSection bv_skirmishes_section = {N_("Skirmishes"), BV_FIGURE_WAGON, fill_skirmishes,
                                               select_scenario};

static int count_blocks(BvForm *form, void *data)
{
    return BV_N_BLOCK_KINDS;
}

static char *describe_block(BvForm *form, void *data, int block, void *figure)
{
    *(BvFigure *)figure = bv_figure_of_block(block);
    return bv_word_caption(&bv_block_words, NULL, block);
}

static void paint_block(cairo_t *cr, const BvCanvas *canvas, const void *figure)
{
    bv_draw_emblem(cr, 0x6b5233, *(const BvFigure *)figure, canvas->width);
}

static const BvGalleryKind blocks = {
    {56, 56}, paint_block, sizeof(BvFigure), count_blocks, describe_block, bv_set_pick, bv_get_pick,
};

static void fill_block(BvForm *form, GtkWidget *column, void *data)
{
    static const BvCaption values[] = {
        {"most", N_("Most MP of one roll")},
        {"road", N_("More MP along a road")},
        {"range", N_("Range")},
        {"charge", N_("More melee dice against infantry")},
        {0},
    };
    static const BvCaption yields[] = {{"mp", N_("MP")}, {"fp", N_("FP")}, {0}};
    g_autofree char *name = bv_word_caption(&bv_block_words, NULL, bv_picks(form)->block);
    BvBlockRules *block = &bv_edited(form)->theatre.blocks[bv_picks(form)->block];
    GtkWidget *top = bv_add(column, bv_row(6));
    bv_add(top, bv_expand(bv_line("bv-prompt", "%s", name)));
    bv_add(top, bv_restore_button(form, bv_block_rules_fields, block, name));
    bv_add_settings(form, column, bv_block_rules_fields, block, values, TRUE);
    bv_add(column, bv_line("bv-heading bv-section", _("What each face of an order die gives")));
    bv_add(column,
           bv_entries_grid(form, bv_campaign_field("skirmish-block/face"), block, yields, 0));
}

static void fill_rules(BvForm *form, GtkWidget *row, void *data)
{
    static const BvCaption dice[] = {
        {"order-dice", N_("Order dice that a stack keeps")},
        {"garrison-dice", N_("Order dice of a garrison")},
        {"assault-dice", N_("Dice for an Assault card")},
        {"gun-defence", N_("Melee dice of a manned gun")},
        {"task-check", N_("Least d6 that passes a task check")},
        {0},
    };
    static const BvCaption costs[] = {
        {"uphill", N_("To go uphill")},
        {"rough", N_("Into woods, a ford or buildings")},
        {"gun", N_("To man or spike a gun")},
        {"fence", N_("More to cross a fence")},
        {"leave-zoc", N_("More to leave a zone of control")},
        {"melee", N_("More to attack")},
        {0},
    };
    static const BvCaption others[] = {
        {"fall-back", N_("Hexes that cavalry falls back")},
        {"raiders", N_("Blocks in a raider’s group")},
        {"charges-a-turn", N_("Most charges laid in a turn")},
        {"terrain-least", N_("Fewest hexes of terrain")},
        {"terrain-most", N_("Most hexes of terrain")},
        {0},
    };
    int *pick = &bv_picks(form)->block;
    BvSkirmishNumbers *numbers = &bv_edited(form)->theatre.skirmishing;
    GtkWidget *halves = bv_add_columns(bv_add_scrolling(row, 0));
    GtkWidget *panel = bv_add_panel(bv_add(halves, bv_column(12)), NULL, NULL);
    bv_add(panel, bv_gallery_new(form, &blocks, pick, _("Kinds of block")));
    bv_add(panel, bv_form_region(form, bv_column(6), bv_shape_of_pick, fill_block, pick));
    GtkWidget *right = bv_add(halves, bv_column(12));
    bv_add_settings(form, bv_add_panel(right, _("Dice"), NULL), bv_skirmish_number_fields, numbers,
                    dice, TRUE);
    bv_add_settings(form, bv_add_panel(right, _("Movement points"), NULL),
                    bv_skirmish_number_fields, numbers, costs, TRUE);
    bv_add_settings(form, bv_add_panel(right, _("Other numbers"), NULL), bv_skirmish_number_fields,
                    numbers, others, TRUE);
}

static gboolean select_rule(BvPicks *picks, const BvCampaignRules *rules, const void *at)
{
    return BV_IS_WITHIN(at, rules->theatre.skirmishing) ||
           bv_pick_if_found(&picks->block, BV_INDEX_WITHIN(at, rules->theatre.blocks));
}

const BvEditorSection bv_skirmish_rules_section = {N_("Skirmish Rules"), BV_FIGURE_SKIRMISHER,
                                                   fill_rules, select_rule};
