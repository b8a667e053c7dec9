#include "draw/table/sheets.h"

#include "draw/map-sheet.h"
#include "draw/pack/forces.h"
#include "draw/table/dossier.h"
#include "draw/table/plan.h"
#include "games/table/battle.h"
#include "games/table/skirmish.h"
#include "kit/map-report.h"
#include "kit/skirmish-text.h"

gboolean bv_sheet_skirmish_oob(const BvPosition *view, BvDocument *document)
{
    if (!bv_skirmish_report_has_forces(view))
        return FALSE;
    g_autoptr(BvDossier) dossier = bv_table_skirmish_dossier(view, BV_ONLOOKER, BV_HEX_MAT);
    bv_sheet_forces(document, dossier);
    return TRUE;
}

gboolean bv_sheet_battle_map(const BvPosition *view, BvDocument *document)
{
    return bv_sheet_map(document, &bv_battle_report(view)->map);
}

static gboolean draw_plate(const BvPosition *view, const BvMap *map, const char *caption,
                           BvPlate *plate)
{
    if (bv_map_is_blank(map))
        return FALSE;
    cairo_t *cr = bv_plate_begin(plate, bv_translate(view->rules->title), caption, BV_BOARD_WIDTH,
                                 BV_BOARD_HEIGHT);
    bv_draw_table_plan(cr, map, BV_MAP_DAY);
    return TRUE;
}

gboolean bv_plate_table_battle(const BvPosition *view, int viewer, BvPlate *plate)
{
    const BvMap *map = &bv_battle_report(view)->map;
    g_autofree char *summary = bv_map_summary(map);
    return draw_plate(view, map, summary, plate);
}

gboolean bv_plate_table_skirmish(const BvPosition *view, int viewer, BvPlate *plate)
{
    const BvBriefing *briefing = bv_fight_briefing(view->rules);
    g_autofree char *edges = bv_skirmish_edges_text(view->rules, briefing);
    g_autofree char *caption =
        g_strjoin(" · ", bv_words_label(&bv_scenario_words, NULL, briefing->scenario), edges, NULL);
    return draw_plate(view, &bv_skirmish_report(view)->map, caption, plate);
}
