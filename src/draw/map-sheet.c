#include "draw/map-sheet.h"

#include "draw/ruled-table.h"
#include "draw/table/plan.h"
#include "kit/map-report.h"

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

gboolean bv_sheet_map(BvDocument *document, const BvMap *map)
{
    if (bv_map_is_blank(map))
        return FALSE;
    g_autofree char *summary = bv_map_summary(map);
    bv_document_new_page(document);
    bv_document_masthead(document, document->title, _("The Battlefield"), summary);
    add_map(document, map);

    const BvColumn columns[] = {{_("Terrain"), 130}, {_("Count"), 45, TRUE}, {_("Hexes")}};
    BvRuledTable table = {document, columns, G_N_ELEMENTS(columns)};
    g_autoptr(GArray) legend = bv_map_legend(map);
    for (guint i = 0; i < legend->len; i++) {
        const BvLegendEntry *entry = &g_array_index(legend, BvLegendEntry, i);
        g_autofree char *count = g_strdup_printf("%d", entry->count);
        bv_ruled_table_row(
            &table, (const BvTableCell[]){{entry->label}, {count, .bold = TRUE}, {entry->hexes}});
    }
    bv_ruled_table_end(&table);
    return TRUE;
}
