/* What a stack could do with its order dice, and what it can hope for before it rolls them. */
#pragma once

#include "ai/search/candidates.h"
#include "ai/skirmish/standing.h"

/* The next actions of the stack in hand. A move is scored with the best that could follow it. */
void bv_sk_list_plans(const BvSkMover *mover, const BvActivation *activation,
                      BvCandidates *candidates);

/* The mean gain of activating the mover, over its order dice. */
float bv_sk_expected_gain(const BvSkMover *mover);
