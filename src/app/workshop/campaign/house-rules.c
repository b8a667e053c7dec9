/* The options, and the numbers of the campaign and its battles. */
#include "app/workshop/campaign/sections.h"

static const BvCaption campaign_numbers[] = {
    {"rest-supply", N_("Supply for resting"), N_("Rule C2.4")},
    {"replacement-cost", N_("Supply for a replacement"), N_("Rule C9.1")},
    {"picks", N_("Chits drawn for a battle"), N_("Plus half of 2d6. Rule C5.1")},
    {"attacker-picks", N_("More chits for the attacker"), N_("Rule C5.1")},
    {"foot-batteries", N_("Most foot batteries"), N_("One for each leader. Rule C5.6")},
    {"horse-escort", N_("Cavalry for a horse battery"), N_("Units needed. Rule C5.6")},
    {"least-length", N_("Shortest battle"), N_("In cards. Rule C6.1")},
    {0},
};

static const BvCaption battle_numbers[] = {
    {"hand", N_("Hand limit before leaders"), N_("Rule B2.1")},
    {"regroup", N_("Least d6 to regroup"), N_("7 is never. Rule B3.3")},
    {"standard-first-rout", N_("Rout at the first objective lost"),
     N_("Least 2d6, in a standard battle. Rule C7.2")},
    {"standard-second-rout", N_("Rout at the second")},
    {"meeting-first-rout", N_("Rout at the first, in a meeting")},
    {"meeting-second-rout", N_("Rout at the second, in a meeting")},
    {0},
};

static const BvCaption fire_numbers[] = {
    {"soft-cover", N_("At soft cover")},
    {"hard-cover", N_("At hard cover")},
    {"hard-cover-adjacent", N_("At hard cover, from the next hex")},
    {"fire-at-square", N_("At a square")},
    {"guns-at-cavalry", N_("Guns at cavalry")},
    {0},
};

static void add_options(BvForm *form, GtkWidget *column)
{
    GtkWidget *panel = bv_add_panel(
        column, _("Options"), _("The players can still change these when they start a game."));
    for (const BvField *option = bv_campaign_option_fields; option->name != NULL; option++)
        bv_add_setting(
            panel, _(option->label), _(option->help),
            bv_control_compare(bv_field_control(form, option, bv_edited(form), _(option->label))));
}

static void fill(BvForm *form, GtkWidget *row, void *data)
{
    static const BvCaption price[] = {{"cost", N_("AP")}, {0}};
    static const BvCaption terrain[] = {
        {"hexes", N_("Hexes")}, {"spread", N_("Give or take")}, {0}};
    BvCampaignRules *rules = bv_edited(form);
    GtkWidget *halves = bv_add_columns(bv_add_scrolling(row, 0));
    GtkWidget *left = bv_add(halves, bv_column(12));
    GtkWidget *right = bv_add(halves, bv_column(12));
    add_options(form, left);
    bv_add(
        bv_add_panel(left, _("What an advantage buys"), _("Prices in advantage points. Rule C5.2")),
        bv_entries_grid(form, bv_campaign_field("purchase"), rules, price, 0));
    bv_add(bv_add_panel(left, _("Terrain on a battlefield"), _("Rule C6.2")),
           bv_entries_grid(form, bv_campaign_field("terrain"), rules, terrain, 0));
    bv_add_settings(form, bv_add_panel(right, _("The campaign"), NULL),
                    bv_campaign_field("numbers")->members, &rules->numbers, campaign_numbers, TRUE);
    bv_add_settings(form, bv_add_panel(right, _("Battles"), NULL), bv_battle_terms_fields,
                    &rules->theatre.battle, battle_numbers, TRUE);
    bv_add_settings(
        form, bv_add_panel(right, _("Fire with figures"), _("Dice added or taken away. Rule F2")),
        bv_battle_terms_fields, &rules->theatre.battle, fire_numbers, TRUE);
}

static gboolean select_at(BvPicks *picks, const BvCampaignRules *rules, const void *at)
{
    for (const BvField *option = bv_campaign_option_fields; option->name != NULL; option++)
        if (at == G_STRUCT_MEMBER_P(rules, option->offset))
            return TRUE;
    return BV_IS_WITHIN(at, rules->numbers) || BV_IS_WITHIN(at, rules->prices) ||
           BV_IS_WITHIN(at, rules->terrain) || BV_IS_WITHIN(at, rules->theatre.battle);
}

const BvEditorSection bv_house_rules_section = {N_("House Rules"), BV_FIGURE_BARREL, fill,
                                                select_at};
