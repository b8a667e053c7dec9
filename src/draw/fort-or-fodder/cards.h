/* The cards of Fort or Fodder. Each is drawn in a box of BV_FORT_CARD_ASPECT. */
#pragma once

#include "draw/ink.h"
#include "engine/rules.h"

#define BV_FORT_CARD_ASPECT 1.4
#define BV_FORT_BACK (-1)

/* A card wears the colour and the emblem of the side that has it. With BV_NONE, each number has a
 * colour of its own, as in the printed deck. */
void bv_fort_draw_card(cairo_t *cr, const BvRules *rules, int card, int side, const BvBox *box);

/* Adds a side's shape to the path, so that its colour need not be told from the others. */
void bv_fort_emblem(cairo_t *cr, int side, double x, double y, double radius);

/* The picture alone, on a card of 100 by 140. */
void bv_fort_draw_picture(cairo_t *cr, int card, int colour);
