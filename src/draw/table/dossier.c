#include "draw/table/dossier.h"

#include "games/table/battle.h"
#include "games/table/skirmish.h"
#include "kit/skirmish-map.h"
#include "kit/skirmish-text.h"

BvDossier *bv_table_battle_dossier(const BvPosition *view, int viewer, BvTableSize table)
{
    BvDossier *dossier = bv_dossier_new(view->rules, viewer, table);
    dossier->heading = bv_dossier_battle_heading(dossier);
    dossier->map = bv_battle_report(view)->map;
    bv_dossier_set_battle_terms(dossier, NULL);
    return dossier;
}

/* They are rolled in the scenario's order, so the first of the lines are the settled ones. */
static void add_forces(BvDossier *dossier, const BvSkirmishReport *report)
{
    bv_dossier_add_unrolled(dossier, 0);
    bv_dossier_add_unrolled(dossier, 1);
    for (guint i = 0; i < MIN((guint)report->n_forces, dossier->blocks->len); i++) {
        BvBlockLine *line = &g_array_index(dossier->blocks, BvBlockLine, i);
        line->count = report->forces[i].count;
        g_clear_pointer(&line->dice, g_free);
    }
}

BvDossier *bv_table_skirmish_dossier(const BvPosition *view, int viewer, BvTableSize table)
{
    const BvTheatre *theatre = bv_theatre(view->rules);
    const BvBriefing *briefing = bv_fight_briefing(view->rules);
    BvDossier *dossier = bv_dossier_new(view->rules, viewer, table);
    g_clear_pointer(&dossier->story, g_free); /* it is the campaign's */
    dossier->heading = g_strdup(bv_words_label(&bv_scenario_words, NULL, briefing->scenario));
    dossier->edges = bv_skirmish_edges_text(view->rules, briefing);
    dossier->set_up = bv_skirmish_set_up_text(theatre, briefing);
    dossier->victory = bv_skirmish_stakes_text(theatre, briefing);
    dossier->map = bv_skirmish_report(view)->map;
    bv_dossier_set_west(dossier, bv_skirmish_west_side(briefing));
    add_forces(dossier, bv_skirmish_report(view));
    return dossier;
}
