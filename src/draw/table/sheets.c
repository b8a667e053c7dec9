#include "draw/table/sheets.h"

#include "draw/map-sheet.h"
#include "draw/ruled-table.h"
#include "draw/table/plan.h"
#include "games/table/battle.h"
#include "games/table/skirmish.h"
#include "kit/map-report.h"
#include "kit/skirmish-text.h"

#define BOXES_A_ROW 24

static void add_forces(const BvPosition *view, int side, BvDocument *document)
{
    const BvSkirmishReport *report = bv_skirmish_report(view);
    const BvBriefing *briefing = bv_fight_briefing(view->rules);
    g_autofree char *heading = g_strjoin(" · ", bv_side_name(view->rules, side),
                                         bv_skirmish_role_text(briefing, side), NULL);
    bv_document_heading(document, heading);

    const BvColumn columns[] = {
        {"", 19},
        {_("Blocks to bring")},
        {_("Losses"), bv_ruled_table_boxes_width(BOXES_A_ROW)},
    };
    BvRuledTable table = {document, columns, G_N_ELEMENTS(columns)};
    for (const BvRolledForce *force = report->forces; force < report->forces + report->n_forces;
         force++) {
        g_autofree char *blocks = bv_blocks_text(force->block, force->count);
        for (int done = 0; force->side == side && done < force->count; done += BOXES_A_ROW) {
            const BvTableCell cells[] = {
                {.has_figure = done == 0, .figure = bv_figure_of_block(force->block)},
                {done == 0 ? blocks : NULL},
                {.boxes = MIN(force->count - done, BOXES_A_ROW)},
            };
            bv_ruled_table_row(&table, cells);
        }
    }
    bv_ruled_table_end(&table);

    const char *counted = bv_skirmish_count_text(briefing, side);
    if (counted != NULL)
        bv_document_paragraph(document, counted, "______");
}

gboolean bv_sheet_skirmish_oob(const BvPosition *view, BvDocument *document)
{
    if (!bv_skirmish_report_has_forces(view))
        return FALSE;
    const BvTheatre *theatre = bv_theatre(view->rules);
    const BvBriefing *briefing = bv_fight_briefing(view->rules);
    bv_document_set_title(document, bv_translate(view->rules->title));
    bv_document_new_page(document);
    bv_document_masthead(document, document->title,
                         bv_words_label(&bv_scenario_words, NULL, briefing->scenario),
                         _("Order of battle for a skirmish"));
    add_forces(view, 0, document);
    add_forces(view, 1, document);
    g_auto(GStrv) set_up = bv_skirmish_set_up_text(theatre, briefing);
    g_auto(GStrv) stakes = bv_skirmish_stakes_text(theatre, briefing);
    document->y += 6;
    bv_document_columns(document, (const char *const[]){_("Set-up"), _("What is at stake")},
                        (const GStrv[]){set_up, stakes});
    if (bv_sheet_map(document, &bv_skirmish_report(view)->map)) {
        g_autofree char *edges = bv_skirmish_edges_text(view->rules, briefing);
        bv_document_paragraph(document, _("Edges"), edges);
    }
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
