/* The card table of Fort or Fodder, for the screen and for `render`. */
#pragma once

#include "draw/fort-or-fodder/layout.h"
#include "draw/plate.h"

#define BV_FORT_GLOW 0xffd75e

/* What lies under the cards, on the felt: name plates, and the places for cards. `notes` has a
 * line for each side's plate, or NULL. */
void bv_fort_draw_places(cairo_t *cr, const BvPosition *view, const BvFortLayout *layout,
                         char *const notes[BV_MAX_SIDES]);
/* What lies over a pile: its letter and how many walls it has, and its troops' sum. */
void bv_fort_draw_sum(cairo_t *cr, const BvPosition *view, const BvFortLayout *layout, int side,
                      int pile);
void bv_fort_draw_count(cairo_t *cr, const BvPosition *view, const BvFortLayout *layout, int side,
                        int pile);
/* A rounded label about a point. */
void bv_fort_draw_tag(cairo_t *cr, const char *text, double x, double y, double size, int colour);

gboolean bv_plate_fort(const BvPosition *view, int viewer, BvPlate *plate);
