#include "draw/skirmish/sheets.h"

#include "draw/map-sheet.h"
#include "draw/ruled-table.h"
#include "games/skirmish/report.h"
#include "games/skirmish/text.h"
#include "kit/map-report.h"
#include "kit/skirmish-text.h"

#define BOXES_A_ROW 16

static char *places_text(const BvSkirmish *skirmish, int side, BvBlocks heap)
{
    GString *text = g_string_new(NULL);
    for (int where = 0; where < BV_SK_BEHIND + BV_N_ROWS; where++) {
        const int count = bv_hexes_count(heap & bv_blocks_at(skirmish, side, where));
        if (count == 0)
            continue;
        bv_words_describe(&bv_skirmish_where_words, NULL, where,
                          g_string_append(text, text->len > 0 ? ", " : ""));
        if (count > 1 && count < bv_hexes_count(heap))
            g_string_append_printf(text, "\u00a0×\u00a0%d", count);
    }
    return bv_text_finish(text);
}

static void add_heap(const BvSkirmish *skirmish, int side, BvBlocks heap, BvRuledTable *table)
{
    const BvBlockType type = skirmish->blocks[bv_hexes_first(heap)].type & BV_LASTING_BITS;
    const int count = bv_hexes_count(heap);
    g_autofree char *blocks = bv_blocks_text(type, count);
    g_autofree char *places = places_text(skirmish, side, heap);
    for (int done = 0; done < count; done += BOXES_A_ROW) {
        const BvTableCell cells[] = {
            {.has_figure = done == 0, .figure = bv_figure_of_block(bv_block_kind(type))},
            {done == 0 ? blocks : NULL},
            {done == 0 ? places : NULL},
            {.boxes = MIN(count - done, BOXES_A_ROW)},
        };
        bv_ruled_table_row(table, cells);
    }
}

static void add_forces(const BvPosition *view, int side, BvDocument *document)
{
    const BvSkirmish *skirmish = bv_skirmish(view);
    g_autofree char *heading =
        g_strjoin(" · ", bv_side_name(view->rules, side),
                  bv_skirmish_role_text(bv_fight_briefing(view->rules), side), NULL);
    bv_document_heading(document, heading);

    BvBlocks living = 0;
    for (int i = 0; i < skirmish->n_blocks; i++)
        if (skirmish->blocks[i].side == side && skirmish->blocks[i].where != BV_SK_LOST)
            living |= bv_block_bit(i);
    const BvColumn columns[] = {
        {"", 19},
        {_("Blocks to bring"), 140},
        {_("Where")},
        {_("Losses"), bv_ruled_table_boxes_width(BOXES_A_ROW)},
    };
    BvRuledTable table = {document, columns, G_N_ELEMENTS(columns)};
    BvBlocks heaps[BV_MAX_BLOCKS];
    const int count = bv_skirmish_sort_by_type(skirmish, living, heaps);
    for (int i = 0; i < count; i++)
        add_heap(skirmish, side, heaps[i], &table);
    bv_ruled_table_end(&table);
    if (bv_skirmish_step(view) <= BV_SK_AT_FORCES &&
        bv_skirmish_rules(view->rules)->detachments[side].n_entries == 0)
        bv_document_paragraph(document, NULL, _("The forces are not all rolled yet."));
    g_autofree char *aim = bv_skirmish_aim_text(view, side);
    bv_document_paragraph(document, NULL, aim);
}

static char *edges_text(const BvPosition *view)
{
    const BvBriefing *briefing = bv_fight_briefing(view->rules);
    const int west = bv_skirmish(view)->west;
    if (west == BV_NONE || briefing->attacker != BV_NONE)
        return bv_skirmish_edges_text(view->rules, briefing);
    return g_strdup_printf(_("%s has the west (left) edge, and %s the east."),
                           bv_side_name(view->rules, west),
                           bv_side_name(view->rules, bv_enemy(west)));
}

/* A scenario with its own map has no use for the rules that draw one. */
static GStrv set_up_text(const BvPosition *view)
{
    const BvSkirmishRules *rules = bv_skirmish_rules(view->rules);
    const int first = bv_skirmish(view)->first != BV_NONE ? bv_skirmish(view)->first : rules->first;
    if (rules->drawn)
        return bv_skirmish_set_up_text(bv_theatre(view->rules), bv_fight_briefing(view->rules));
    g_autofree char *edges = edges_text(view);
    g_autoptr(GString) text = g_string_new(edges);
    if (first != BV_NONE)
        bv_text_add(text, " ", _("%s to move first."), bv_side_name(view->rules, first));
    bv_text_add(text, "\n", _("The skirmish lasts %d section cards."),
                bv_skirmish_terms(view)->cards);
    if (rules->difficulty > 0)
        bv_text_add(text, " ", _("A task check needs %d or more."),
                    bv_skirmish_numbers(view)->task_check + rules->difficulty);
    return g_strsplit(text->str, "\n", -1);
}

static void add_hexes(BvDocument *document, const char *lead, BvHexes hexes)
{
    g_autofree char *text = bv_hexes_text(hexes);
    if (hexes != 0)
        bv_document_paragraph(document, lead, text);
}

static void add_field(const BvPosition *view, BvDocument *document)
{
    g_autofree char *edges = edges_text(view);
    if (bv_sheet_map(document, &bv_skirmish(view)->map))
        bv_document_paragraph(document, _("Edges"), edges);
    add_hexes(document, _("Objectives"), bv_skirmish_objectives(view));
    add_hexes(document, _("Prizes"), bv_skirmish_prize_hexes(view));
    add_hexes(document, _("Unmanned guns"), bv_skirmish(view)->board.lone_guns);
}

gboolean bv_sheet_skirmish_field(const BvPosition *view, BvDocument *document)
{
    const BvRules *rules = view->rules;
    g_autofree char *heading = bv_skirmish_heading_text(view);
    bv_document_set_title(document, bv_translate(rules->title));
    bv_document_new_page(document);
    bv_document_masthead(document, document->title, _("Order of Battle"), heading);
    /* Inside a campaign the map is always drawn, and the description is the campaign's. */
    if (rules->description != NULL && !bv_skirmish_rules(rules)->drawn)
        bv_document_paragraph(document, NULL, bv_translate(rules->description));
    add_forces(view, 0, document);
    add_forces(view, 1, document);
    g_auto(GStrv) set_up = set_up_text(view);
    g_auto(GStrv) stakes = bv_skirmish_stakes_text(bv_theatre(rules), bv_fight_briefing(rules));
    document->y += 6;
    bv_document_columns(document, (const char *const[]){_("Set-up"), _("What is at stake")},
                        (const GStrv[]){set_up, stakes});
    add_field(view, document);
    return TRUE;
}
