/* One army: its standing, its part in the battle in hand, and its chits. */
#include "app/campaign/panels.h"
#include "app/widgets/stepper.h"
#include "games/campaign/text.h"
#include "kit/battle-text.h"

#define CHIT_SIZE 68
#define MOST_LAURELS 4

static GtkWidget *add_fact(GtkWidget *row, const char *caption)
{
    GtkWidget *fact = bv_add(row, bv_expand(bv_column(0)));
    GtkWidget *value = bv_add(fact, bv_centre(bv_row(3)));
    gtk_widget_set_size_request(value, -1, 32);
    bv_add(fact, bv_centre(bv_line("bv-note", "%s", caption)));
    return value;
}

static void add_standing(GtkWidget *column, const BvPosition *view, int side)
{
    const BvCampaignSide *own = &bv_campaign(view)->sides[side];
    const int needed = bv_campaign_area(view)->victories;
    GtkWidget *row = bv_add(column, bv_row(4));
    g_autofree char *caption = g_strdup_printf(_("Victories: %d of %d"), own->victories, needed);
    GtkWidget *victories = add_fact(row, caption);
    for (int i = 0; i < (needed <= MOST_LAURELS ? needed : 1); i++) {
        const gboolean won = i < own->victories;
        GtkWidget *laurel =
            bv_add(victories, bv_figure_picture(BV_FIGURE_LAUREL, won ? BV_GOLD : BV_NONE, 29));
        gtk_widget_set_opacity(laurel, won ? 1 : 0.14);
    }
    if (needed > MOST_LAURELS)
        bv_add(victories, bv_line("bv-figure", "%d", own->victories));

    GtkWidget *supply = add_fact(row, _("Supply"));
    bv_add(supply, bv_figure_picture(BV_FIGURE_BARREL, 0x96703c, 26));
    bv_add(supply, bv_name(bv_line("bv-figure", "%d", own->supply), _("Supply of %s: %d"),
                           bv_side_name(view->rules, side), own->supply));
    if (bv_campaign_rules(view->rules)->n_areas > 1)
        bv_add(column, bv_centre(bv_label("bv-note", _("Areas won: %d"), own->areas_won)));
}

static void add_heading(GtkWidget *column, const char *heading, const char *note)
{
    GtkWidget *row = bv_add(column, bv_style(bv_row(6), "bv-section"));
    bv_add(row, bv_expand(bv_line("bv-heading", "%s", heading)));
    bv_add(row, bv_line("bv-note", "%s", note));
}

static void add_chits(GtkWidget *column, const BvPosition *view, int side, BvPlace place,
                      const char *heading)
{
    const BvPool *pool = bv_campaign_pool(view, side);
    const BvPoolTotals totals = bv_pool_totals(view->rules, pool, place);
    g_autofree char *note = totals.chits > 0
                                ? g_strdup_printf(_("%d SP · %d pts"), totals.sp, totals.points)
                                : g_strdup(_("empty"));
    add_heading(column, heading, note);
    g_autoptr(GArray) chits = bv_pool_list(view->rules, pool, place);
    if (chits->len == 0)
        return;
    GtkWidget *flow = bv_add(column, bv_flow(3));
    for (guint i = 0; i < chits->len; i++) {
        const BvChitCount *entry = &g_array_index(chits, BvChitCount, i);
        bv_add(flow, bv_chit_picture(view->rules, entry->chit, entry->count, place == BV_IN_DEAD,
                                     CHIT_SIZE));
    }
}

static void add_units(GtkWidget *column, const BvPosition *view, const BvBriefing *briefing,
                      int side)
{
    const BvTheatre *theatre = bv_theatre(view->rules);
    const int units = bv_battle_units(theatre, briefing, side);
    g_autofree char *note = g_strdup_printf(ngettext("%d unit", "%d units", (gulong)units), units);
    add_heading(column, _("Order of battle"), note);
    GtkWidget *list = bv_add(column, bv_column(0));
    for (int i = 0; i < briefing->n_units; i++) {
        const BvUnit *unit = &briefing->units[i];
        if (unit->side != side)
            continue;
        const BvFate fate = bv_campaign_step(view) > BV_STEP_OUTCOME
                                ? bv_campaign(view)->encounter.units[i].fate
                                : (BvFate){.left = unit->strength};
        GtkWidget *row = bv_add(list, bv_unit_row(theatre, unit, i + 1));
        bv_add(row, bv_boxes_picture(bv_troop_colour(theatre, unit->troop), fate.lost + fate.left,
                                     fate.lost));
    }
}

/* The units that no chit stands for. */
static void add_extras(GtkWidget *column, const BvPosition *view, const BvBriefing *briefing,
                       int side)
{
    const BvTheatre *theatre = bv_theatre(view->rules);
    for (const BvUnit *unit = briefing->units; unit < briefing->units + briefing->n_units; unit++) {
        if (unit->side != side || unit->origin == BV_ORIGIN_POOL)
            continue;
        GtkWidget *row = bv_add(column, bv_row(6));
        bv_add(row, bv_block_picture(bv_troop_colour(theatre, unit->troop),
                                     bv_figure_of_arm(bv_unit_arm(theatre, unit)), 26));
        bv_add(row, bv_line("bv-prose", "%s", bv_troop_name(theatre, unit->troop)));
    }
}

static void add_battle(GtkWidget *column, const BvPosition *view, int side)
{
    const BvTheatre *theatre = bv_theatre(view->rules);
    BvBriefing briefing;
    bv_campaign_brief(view, &briefing);
    if (bv_campaign_step(view) >= BV_STEP_FIGHT) {
        add_units(column, view, &briefing, side);
    } else {
        add_chits(column, view, side, BV_IN_PICKS, _("Picks"));
        add_extras(column, view, &briefing, side);
    }
    if (!bv_campaign_armies_are_drawn(view) || bv_campaign_step(view) > BV_STEP_OUTCOME)
        return;
    g_autofree char *scouting = bv_battle_scouting_text(theatre, &briefing, side);
    bv_add(column, bv_label("bv-note", _("Hand size %d · Scouting %s"),
                            bv_battle_hand_limit(theatre, &briefing, side), scouting));
}

static void add_spent_cards(GtkWidget *column, const BvPosition *view, int side)
{
    const BvCampaignSide *own = &bv_campaign(view)->sides[side];
    GtkWidget *flow = NULL;
    for (BvCard card = 0; card < BV_N_CARDS; card++) {
        for (int copy = 0; copy < own->spent.of[card]; copy++) {
            if (flow == NULL) {
                add_heading(column, _("Spent cards"), "");
                flow = bv_add(column, bv_flow(2));
            }
            bv_add(flow, bv_card_picture(view->rules, side, card, 50, 0));
        }
    }
    if (flow == NULL)
        add_heading(column, _("Spent cards"), _("none"));
}

void bv_army_panel_fill(GtkWidget *column, const BvPosition *view, int side, BvSeat seat)
{
    bv_add(column, bv_name_plate(view->rules, side));
    if (seat != BV_SEAT_PERSON)
        bv_add(column,
               bv_centre(bv_line("bv-note", "%s", bv_words_label(&bv_seat_words, NULL, seat))));
    add_standing(column, view, side);
    if (bv_encounter_is_battle(&bv_campaign(view)->encounter))
        add_battle(column, view, side);
    add_chits(column, view, side, BV_IN_POOL, _("Force pool"));
    add_chits(column, view, side, BV_IN_DEAD, _("Dead pool"));
    add_spent_cards(column, view, side);
}
