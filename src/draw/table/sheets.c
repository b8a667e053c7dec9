#include "draw/table/sheets.h"

#include "draw/ruled-table.h"
#include "draw/table/plan.h"
#include "games/table/battle.h"
#include "games/table/skirmish.h"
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
    return TRUE;
}

static void add_map(BvDocument *document, const BvMap *map)
{
    const double scale = document->width / BV_BOARD_WIDTH;
    cairo_save(document->cr);
    cairo_translate(document->cr, document->left, document->y + 6);
    cairo_scale(document->cr, scale, scale);
    bv_draw_table_plan(document->cr, map, BV_MAP_PRINT);
    cairo_restore(document->cr);
    document->y += scale * BV_BOARD_HEIGHT + 12;
}

gboolean bv_sheet_battle_map(const BvPosition *view, BvDocument *document)
{
    const BvMap *map = &bv_battle_report(view)->map;
    if (bv_map_is_blank(map))
        return FALSE;
    g_autofree char *summary = bv_table_map_summary(map);
    bv_document_new_page(document);
    bv_document_masthead(document, document->title, _("The Battlefield"), summary);
    add_map(document, map);

    const BvColumn columns[] = {{_("Terrain"), 130}, {_("Count"), 45, TRUE}, {_("Hexes")}};
    BvRuledTable table = {document, columns, G_N_ELEMENTS(columns)};
    g_autoptr(GArray) legend = bv_table_legend(map);
    for (guint i = 0; i < legend->len; i++) {
        const BvLegendEntry *entry = &g_array_index(legend, BvLegendEntry, i);
        g_autofree char *count = g_strdup_printf("%d", entry->count);
        bv_ruled_table_row(
            &table, (const BvTableCell[]){{entry->label}, {count, .bold = TRUE}, {entry->hexes}});
    }
    bv_ruled_table_end(&table);
    return TRUE;
}
