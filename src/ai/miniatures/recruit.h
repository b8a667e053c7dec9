/* The computer's judgement in the miniatures game. */
#pragma once

#include "engine/position.h"

BvAction bv_mini_recruit(const BvPosition *view, int side, BvOffers *scratch, BvRng *rng);
