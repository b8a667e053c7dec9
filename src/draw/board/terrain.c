#include "draw/board/terrain.h"

void bv_draw_map(cairo_t *cr, const BvMap *map, const BvMapLook *look)
{
    for (int hex = 0; hex < BV_N_HEXES; hex++)
        bv_hex_path(cr, bv_hex_centre(hex, look->near), 0);
    cairo_stroke(cr);
}
