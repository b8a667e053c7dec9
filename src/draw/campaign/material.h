/* The campaign's chits and maneuver cards. */
#pragma once

#include "draw/pieces.h"
#include "games/campaign/rules.h"

/* A card's height over its width. */
#define BV_CARD_ASPECT 1.4

BvCounter bv_counter_of_chit(const BvRules *rules, BvChit chit, int copies);

/* With BV_NONE for the card, its back. It is drawn at the origin. */
void bv_draw_maneuver_card(cairo_t *cr, int card, int colour, double width);
/* The same face with little ink. Its diagram shrinks by that factor, to leave room below; 0 omits
 * it. */
void bv_draw_printed_card(cairo_t *cr, BvCard card, int colour, double width, double diagram);
