#include "draw/table/plan.h"

#include "draw/ink.h"

void bv_draw_table_plan(cairo_t *cr, const BvMap *map, BvMapStyle style)
{
    static const int papers[] = {
        [BV_MAP_DAY] = BV_PAPER, [BV_MAP_NIGHT] = BV_INK, [BV_MAP_PRINT] = 0xffffff};
    const int ink = bv_legible_on(papers[style]);
    const BvHexes tiles = bv_map_covered(map) | bv_map_fortified(map);
    bv_draw_map(cr, map, &(BvMapLook){BV_SOUTH, style, FALSE});
    cairo_save(cr);
    cairo_set_line_width(cr, 1.6);
    /* Terrain joins across hexes, but is laid out one hex at a time. */
    for (int hex = 0; hex < BV_N_HEXES; hex++)
        if (bv_hexes_has(tiles, hex))
            bv_hex_path(cr, bv_hex_centre(hex, BV_SOUTH), 0);
    bv_ink(cr, ink, 0.5);
    cairo_stroke(cr);

    for (int hex = 0; hex < BV_N_HEXES; hex++) {
        const BvPoint centre = bv_hex_centre(hex, BV_SOUTH);
        const BvBox tag = {centre.x - 20, centre.y + 14, 40, 25};
        const gboolean tile = bv_hexes_has(tiles, hex);
        if (tile) {
            bv_rounded_box(cr, &tag, 8);
            bv_ink(cr, papers[style], 0.92);
            cairo_fill(cr);
        }
        bv_ink(cr, ink, tile ? 1 : 0.62);
        bv_letter(cr, &(BvFont){BV_SANS, tile ? 23 : 20, tile ? BV_BOLD : BV_ROMAN},
                  bv_hex_name(hex), &tag, 0.5);
    }
    cairo_restore(cr);
}
