/* A battlefield as a staff map, filling BV_BOARD_WIDTH by BV_BOARD_HEIGHT. */
#pragma once

#include "draw/board/geometry.h"
#include "kit/map.h"

typedef enum {
    BV_MAP_DAY,
    BV_MAP_NIGHT, /* for the dark style */
    BV_MAP_PRINT, /* white paper, and little ink */
} BvMapStyle;

typedef struct {
    BvBaseline near;
    BvMapStyle style;
    gboolean names;   /* of the hexes */
    gboolean hexless; /* only the ground and the section lines, for a plain table */
} BvMapLook;

/* The same map and look always give the same picture. */
void bv_draw_map(cairo_t *cr, const BvMap *map, const BvMapLook *look);
