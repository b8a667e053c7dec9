/* The computer's first level in a skirmish. */
#pragma once

#include "ai/player.h"

BvAction bv_skirmish_recruit(const BvPosition *view, int side, BvOffers *scratch, BvRng *rng);
