/* The campaign's title, and its two sides. */
#include "app/workshop/campaign/sections.h"

static void follow_name(BvForm *form, GtkWidget *control, void *data)
{
    const int side = GPOINTER_TO_INT(data);
    BvRules *rules = bv_form_rules(form);
    const BvSide *before = bv_draft_before(bv_form_draft(form), &rules->sides[side]);
    bv_edit_follow_name(rules, bv_campaign_field("side"), side, before->name);
}

static void follow_nation(BvForm *form, GtkWidget *control, void *data)
{
    BvPicks *picks = bv_picks(form);
    picks->recruiting = bv_edited(form)->armies[picks->levy.side].nation;
}

static char *guns_text(BvForm *form, void *data)
{
    const BvTheatre *theatre = &bv_edited(form)->theatre;
    const int nation = ((const BvArmy *)data)->nation;
    return g_strdup(bv_theatre_artillery(theatre, nation, FALSE) == BV_NONE &&
                            bv_theatre_artillery(theatre, nation, TRUE) == BV_NONE
                        ? _("This nation has no artillery, so the side will field no guns.")
                        : "");
}

static void go_to_pool(BvForm *form, GtkWidget *button, void *side)
{
    bv_show_levy(form, (BvLevy){GPOINTER_TO_INT(side), BV_NONE});
}

static GtkWidget *add_side_setting(BvForm *form, GtkWidget *panel, int side, const char *path,
                                   void *data, const char *label, const char *help)
{
    g_autofree char *name =
        g_strdup_printf(_("%s: %s"), side == 0 ? _("First side") : _("Second side"), label);
    return bv_add_setting(panel, label, help,
                          data != NULL ? bv_field_control(form, bv_campaign_field(path), data, name)
                                       : bv_id_control(form, bv_campaign_field(path),
                                                       bv_form_rules(form), side, name));
}

static void add_side(BvForm *form, GtkWidget *row, int side)
{
    BvArmy *army = &bv_edited(form)->armies[side];
    GtkWidget *panel = bv_add_panel(row, NULL, NULL);
    bv_add(panel, bv_side_plate(form, side));
    bv_control_then(add_side_setting(form, panel, side, "side/name",
                                     &bv_form_rules(form)->sides[side], _("Name"), NULL),
                    follow_name, GINT_TO_POINTER(side));
    bv_control_then(add_side_setting(form, panel, side, "army/nation", army, _("Nation"),
                                     _("Gives its colour and its guns")),
                    follow_nation, NULL);
    bv_add(panel, bv_form_label(form, bv_label("bv-prose bv-bad", "%s", ""), guns_text, army));
    add_side_setting(form, panel, side, "army/events", army, _("Event table"), NULL);
    add_side_setting(form, panel, side, "army/supply", army, _("Supply at the start"), NULL);
    add_side_setting(form, panel, side, "side", NULL, _("Id"), _("For the command line"));
    bv_add(panel, bv_style(bv_levy_totals(form, side, NULL), "bv-section"));
    GtkWidget *button = bv_name(bv_button(NULL, _("Edit the Force Pool")), "%s",
                                side == 0 ? _("Edit the first side’s force pool")
                                          : _("Edit the second side’s force pool"));
    bv_add(panel, bv_form_on_click(form, button, go_to_pool, GINT_TO_POINTER(side)));
}

static void fill(BvForm *form, GtkWidget *row, void *data)
{
    BvRules *rules = bv_form_rules(form);
    GtkWidget *column = bv_add_scrolling(row, 0);
    GtkWidget *panel = bv_add_panel(column, NULL, NULL);
    bv_add_stacked(
        panel, _("Title"),
        bv_style(bv_text_control(form, bv_campaign_field("title"), rules, _("Title")), "bv-title"));
    bv_add_stacked(
        panel, _("Description"),
        bv_prose_control(form, bv_campaign_field("description"), rules, _("Description")));
    GtkWidget *sides = bv_add_columns(column);
    for (int side = 0; side < 2; side++)
        add_side(form, sides, side);
}

static gboolean select_at(BvPicks *picks, const BvCampaignRules *rules, const void *at)
{
    const int side = BV_INDEX_WITHIN(at, rules->armies);
    return BV_IS_WITHIN(at, rules->theatre.rules) ||
           (side != BV_NONE && bv_is_within(at, &rules->armies[side], offsetof(BvArmy, hand)));
}

const BvEditorSection bv_overview_section = {N_("Campaign"), BV_FIGURE_TENT, fill, select_at};
