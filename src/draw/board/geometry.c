#include "draw/board/geometry.h"

#include <math.h>

BvPoint bv_hex_centre(int hex, BvBaseline near)
{
    const int x = near == BV_SOUTH ? bv_grid.x[hex] : BV_LAST_X - bv_grid.x[hex];
    const int row = BV_N_ROWS - bv_hex_rank(hex, near);
    return (BvPoint){BV_BOARD_MARGIN + (x + 1) * BV_HEX_WIDTH / 2,
                     BV_BOARD_MARGIN + (1 + 1.5 * row) * BV_HEX_RADIUS};
}

BvPoint bv_hex_corner(int hex, BvBaseline near, int corner)
{
    const BvPoint centre = bv_hex_centre(hex, near);
    const double angle = (corner - 0.5) * G_PI / 3 + (near == BV_SOUTH ? 0 : G_PI);
    return (BvPoint){centre.x + BV_HEX_RADIUS * cos(angle), centre.y - BV_HEX_RADIUS * sin(angle)};
}

int bv_hex_under(BvPoint point, BvBaseline near)
{
    for (int hex = 0; hex < BV_N_HEXES; hex++) {
        const BvPoint centre = bv_hex_centre(hex, near);
        const double across = fabs(point.x - centre.x);
        if (across <= BV_HEX_WIDTH / 2 &&
            fabs(point.y - centre.y) <= BV_HEX_RADIUS * (1 - across / BV_HEX_WIDTH))
            return hex;
    }
    return BV_NONE;
}

void bv_hex_path(cairo_t *cr, BvPoint centre, double inset)
{
    const double radius = BV_HEX_RADIUS * (1 - 2 * inset / BV_HEX_WIDTH);
    cairo_new_sub_path(cr);
    for (int corner = 0; corner < BV_N_DIRECTIONS; corner++) {
        const double angle = (corner - 0.5) * G_PI / 3;
        cairo_line_to(cr, centre.x + radius * cos(angle), centre.y - radius * sin(angle));
    }
    cairo_close_path(cr);
}
