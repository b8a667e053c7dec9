/* The rules of thumb of Fort or Fodder. They read only the table and the side's own hand, so a
 * search can use them on a position whose secrets are imagined. */
#pragma once

#include "ai/simulate.h"

/* Lists the side's moves, and gives each its worth. Skipping is worth 0. */
void bv_fort_weigh_moves(const BvPosition *position, int side, BvOffers *moves,
                         float worths[BV_MAX_OFFERS]);

BvAction bv_fort_recruit(const BvPosition *view, int side, BvOffers *scratch, BvRng *rng);

void bv_fort_tally(const BvPosition *end, BvGameTally *tally);
