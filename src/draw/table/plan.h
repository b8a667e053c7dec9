/* A map to lay out a real table from. No blocks stand on it, so its hex names can be large. */
#pragma once

#include "draw/board/terrain.h"

/* It fills BV_BOARD_WIDTH by BV_BOARD_HEIGHT, with row 1 at the foot. */
void bv_draw_table_plan(cairo_t *cr, const BvMap *map, BvMapStyle style);
