/* Where things lie on a drawn board. All board art is in these units, with y downwards. */
#pragma once

#include <cairo.h>

#include "kit/hex.h"

#define BV_HEX_WIDTH 100.0
#define BV_HEX_RADIUS (BV_HEX_WIDTH / 1.7320508075688772) /* from the centre to a corner */
#define BV_BOARD_MARGIN 16.0                              /* of paper round the hexes */
#define BV_BOARD_WIDTH (13 * BV_HEX_WIDTH + 2 * BV_BOARD_MARGIN)
#define BV_BOARD_HEIGHT (14 * BV_HEX_RADIUS + 2 * BV_BOARD_MARGIN)

typedef struct {
    double x;
    double y;
} BvPoint;

/* `near` is the baseline at the foot of the picture. */
BvPoint bv_hex_centre(int hex, BvBaseline near);
/* A corner of a hex: side N of the hex runs from its corner N to corner N + 1. */
BvPoint bv_hex_corner(int hex, BvBaseline near, int corner);
/* The hex under a point, or BV_NONE. */
int bv_hex_under(BvPoint point, BvBaseline near);

/* Adds a hexagon to the path. `inset` moves its sides inwards. */
void bv_hex_path(cairo_t *cr, BvPoint centre, double inset);
