/* What a position is worth, without looking ahead. */
#pragma once

#include "ai/skirmish/weights.h"
#include "engine/game.h"

/* In blocks, and the negative of what it is worth to the enemy. It counts the score, the blocks in
 * play, what they carry and how near they are to their aims. A win is worth `victory`. The edges
 * must have been settled. */
float bv_skirmish_evaluate(const BvPosition *position, int side, const BvSkirmishWeights *weights);
