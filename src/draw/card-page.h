/* A page of playing cards to cut out. */
#pragma once

#include "draw/document.h"

/* It fits a playing card's sleeve, and nine fit on US Letter. */
#define BV_PRINTED_CARD_WIDTH (56 * 72 / 25.4)

/* Begins the page, and gives the number of rows of cards that it holds. */
int bv_card_page_begin(BvDocument *document, const char *title, const char *advice,
                       double card_height);
/* A hairline between the cards, which runs on past them for a ruler to follow. */
void bv_card_page_cuts(cairo_t *cr, const BvBox *first, int across, int down);
