/* The campaign editor: its list of sections, and the section on show. */
#include "app/workshop/editor.h"

#include "app/workshop/campaign/sections.h"
#include "games/campaign/campaign.h"

#define WIDEST 1500
#define FIRST_OF_THE_RULES 7

static const BvEditorSection *const sections[] = {
    &bv_overview_section,       &bv_armies_section,          &bv_hands_section,
    &bv_matrix_section,         &bv_events_section,          &bv_areas_section,
    &bv_troops_section,         &bv_house_rules_section,     &bv_battle_cards_section,
    &bv_ground_section,         &bv_skirmish_tables_section, &bv_skirmishes_section,
    &bv_skirmish_rules_section,
};
#define N_SECTIONS ((int)G_N_ELEMENTS(sections))

void bv_show_section(BvForm *form, const BvEditorSection *section)
{
    for (int i = 0; i < N_SECTIONS; i++)
        if (sections[i] == section)
            bv_picks(form)->section = i;
    bv_form_refresh(form);
}

static void reveal(BvForm *form, const void *at)
{
    BvPicks *picks = bv_picks(form);
    if (sections[picks->section]->select(picks, bv_edited(form), at))
        return;
    for (int i = 0; i < N_SECTIONS; i++) {
        if (sections[i]->select(picks, bv_edited(form), at)) {
            picks->section = i;
            return;
        }
    }
}

static void settle_troop(BvPicks *picks, const BvTheatre *theatre)
{
    picks->nation = MIN(picks->nation, theatre->n_nations - 1);
    if (picks->troop != BV_NONE && picks->troop < theatre->n_troops &&
        theatre->troops[picks->troop].nation == picks->nation)
        return;
    picks->troop = BV_NONE;
    for (int i = theatre->n_troops - 1; i >= 0; i--)
        if (theatre->troops[i].nation == picks->nation)
            picks->troop = i;
}

/* An undo may have taken away what was selected. */
static void settle(BvForm *form, GtkWidget *widget, void *data)
{
    BvPicks *picks = bv_picks(form);
    const BvCampaignRules *rules = bv_edited(form);
    picks->levy.area = MIN(picks->levy.area, rules->n_areas - 1);
    picks->stack = MIN(picks->stack, bv_levy_size(rules, picks->levy) - 1);
    picks->recruiting = MIN(picks->recruiting, rules->theatre.n_nations - 1);
    picks->event_table = MIN(picks->event_table, rules->n_event_tables - 1);
    picks->area = MIN(MAX(picks->area, 0), rules->n_areas - 1);
    settle_troop(picks, &rules->theatre);
}

static void on_row_selected(GtkListBox *list, GtkListBoxRow *row, BvForm *form)
{
    if (row != NULL && gtk_widget_get_mapped(GTK_WIDGET(list)))
        bv_show_section(form, sections[gtk_list_box_row_get_index(row)]);
}

static void show_list(BvForm *form, GtkWidget *list, void *data)
{
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(GTK_LIST_BOX(list), bv_picks(form)->section);
    gtk_list_box_select_row(GTK_LIST_BOX(list), row);
}

static GtkWidget *list_sections(BvForm *form)
{
    GtkWidget *list = bv_name(bv_style(gtk_list_box_new(), "navigation-sidebar"), _("Sections"));
    gtk_list_box_set_selection_mode(GTK_LIST_BOX(list), GTK_SELECTION_BROWSE);
    for (int i = 0; i < N_SECTIONS; i++) {
        GtkWidget *content = bv_row(8);
        bv_add(content, bv_figure_picture(sections[i]->figure, BV_NONE, 22));
        bv_add(content, gtk_label_new(_(sections[i]->title)));
        GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", content, NULL);
        gtk_list_box_append(GTK_LIST_BOX(list), bv_name(row, "%s", _(sections[i]->title)));
        if (i == FIRST_OF_THE_RULES)
            gtk_widget_set_margin_top(row, 14);
    }
    g_signal_connect_object(list, "row-selected", G_CALLBACK(on_row_selected), form, 0);
    return bv_form_watch(form, list, show_list, NULL);
}

static gboolean on_key(GtkEventController *keys, guint key, guint code, GdkModifierType held,
                       BvForm *form)
{
    if ((held & GDK_CONTROL_MASK) == 0 || (key != GDK_KEY_Page_Up && key != GDK_KEY_Page_Down))
        return FALSE;
    const int step = key == GDK_KEY_Page_Up ? N_SECTIONS - 1 : 1;
    bv_show_section(form, sections[(bv_picks(form)->section + step) % N_SECTIONS]);
    return TRUE;
}

static void fill_section(BvForm *form, GtkWidget *row, void *data)
{
    sections[bv_picks(form)->section]->fill(form, row, NULL);
}

static GtkWidget *build(BvForm *form)
{
    const BvCampaignRules *rules = bv_edited(form);
    BvPicks *picks = bv_picks(form);
    *picks = (BvPicks){
        .levy = {0, BV_NONE},
        .recruiting = rules->armies[0].nation,
        .recruit_sp = 1,
        .cell = BV_CARD_ATTACK * BV_N_CARDS + BV_CARD_DEFEND,
        .mirrors = bv_matrix_is_mirrored(rules),
        .event_table = rules->armies[0].event_table,
        .nation = rules->armies[0].nation,
        .edition = rules->theatre.edition,
        .ground = BV_TERRAIN_HILL,
    };
    GtkWidget *editor = bv_form_watch(form, bv_row(0), settle, NULL);
    gtk_widget_set_hexpand(bv_add(editor, bv_style(bv_scroller(list_sections(form)), "bv-sidebar")),
                           FALSE);
    GtkWidget *section = bv_form_region(form, bv_style(bv_row(12), "bv-screen"), bv_shape_of_pick,
                                        fill_section, &picks->section);
    bv_add(editor, bv_expand(g_object_new(ADW_TYPE_CLAMP, "maximum-size", WIDEST,
                                          "tightening-threshold", WIDEST, "child", section, NULL)));
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_object(keys, "key-pressed", G_CALLBACK(on_key), form, 0);
    gtk_widget_add_controller(editor, keys);
    return editor;
}

const BvEditor bv_campaign_editor = {
    .game = &bv_campaign_game,
    .heading = N_("Campaign"),
    .summary =
        N_("Raise two armies, choose the areas that they fight over, and set your house rules."),
    .start_blank = N_("Blank Campaign"),
    .figure = BV_FIGURE_TENT,
    .blank = bv_campaign_blank,
    .start_otherwise = N_("From a Roster…"),
    .begin_otherwise = bv_begin_with_roster,
    .build = build,
    .reveal = reveal,
    .explain = bv_campaign_explain,
    .find_cure = bv_campaign_find_cure,
    .find_caution = bv_campaign_find_caution,
};
