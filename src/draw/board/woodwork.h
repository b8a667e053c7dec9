/* What the pieces of a battle and of a skirmish are both made of. */
#pragma once

#include "draw/ink.h"

#define BV_IVORY 0xfff8e6
#define BV_BRASS 0xf2c85b
#define BV_WOOD 0xb98d57
#define BV_WOOD_CORNER 5.0

/* Marks that know only their side's colour take their shape from its hue, as heraldry does in
 * print, so that a red army and a blue one differ in greyscale too. */
gboolean bv_is_warm(int colour);
/* A piece this near to black would be lost on the dark style's ground without a pale rim. */
gboolean bv_is_sombre(int colour);
/* The paint of a piece that has had its turn. */
int bv_spent_paint(int colour);

BvBox bv_box_grown(const BvBox *box, double by);
void bv_fill_and_edge(cairo_t *cr, int fill, int edge, double width);
/* Saves the context, which the caller restores. */
void bv_begin_piece(cairo_t *cr);

/* A painted block, with its thickness and shadow below the face. */
void bv_draw_wood(cairo_t *cr, const BvBox *face, int colour);
/* The crown of the guard and the elite. It is 20 across, and its middle is at 6, -36. */
void bv_draw_crown(cairo_t *cr);
/* On a piece that has had its turn; 20 across. */
void bv_draw_tick(cairo_t *cr, double x, double y);
/* A leader, 56 across. The side's colour gives the shape. */
void bv_draw_medal(cairo_t *cr, int colour, int paint);
/* A prize, 20 high. */
void bv_draw_barrel(cairo_t *cr);
