/* The floor game's computer player. */
#pragma once

#include "ai/simulate.h"

BvAction bv_floor_recruit(const BvPosition *view, int side, BvOffers *scratch, BvRng *rng);
void bv_floor_tally(const BvPosition *end, BvGameTally *tally);
