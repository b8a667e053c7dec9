/* The computer's first level in a hex battle. */
#pragma once

#include "ai/player.h"

BvAction bv_battle_recruit(const BvPosition *view, int side, BvOffers *scratch, BvRng *rng);
