/* What the two layers of a unit share. */
#pragma once

#include "draw/miniatures/table.h"

#define BV_MINI_MOST_BASES 16
#define BV_MINI_FIGURE_INCH 17.0 /* from this scale, figures stand on the bases */

/* In the unit's own frame: x to its right and y to its rear, in the drawing's units. */
typedef struct {
    BvPoint centre;
    double width;
    double depth;
    double turn;      /* clockwise, in radians */
    gboolean fronted; /* it is in the front rank */
} BvMiniBase;

int bv_mini_bases(const BvMiniLens *lens, const BvMiniPiece *piece,
                  BvMiniBase bases[BV_MINI_MOST_BASES]);

/* The colour that a side's piece is painted. In mono the first side's is dark and the second's
 * white. */
int bv_mini_paint(cairo_t *cr, const BvMiniLens *lens, int colour, int side);

/* How much larger the marks are than on the whole table in a small window. */
double bv_mini_mark_scale(const BvMiniLens *lens);

/* Gives the path a rim that parts it from the ground, and keeps the path. */
void bv_mini_rim(cairo_t *cr, const BvMiniLens *lens);

/* Where its number is, from the unit's centre. */
BvBox bv_mini_number_box(const BvMiniLens *lens, const BvMiniPiece *piece, double facing);

BvFigure bv_mini_figure(const BvRules *rules, int unit);

static inline gboolean bv_mini_piece_is_weakened(const BvMiniPiece *piece)
{
    return piece->hits > 0 && piece->hits >= piece->weakened_at;
}
