/* Where a flag drives a stack, and what that costs (S7). */
#pragma once

#include "games/skirmish/state.h"

/* The hexes that a side's stack can fall back to from this one. */
BvHexes bv_skirmish_ways_back(const BvPosition *position, int side, int hex);
/* Whether so many blocks would lose one by entering it. */
gboolean bv_skirmish_step_costs(const BvSkirmish *skirmish, int side, int blocks, int hex);

/* The fewest of its blocks that a stack in `hex` loses to so many flags. */
int bv_skirmish_retreat_toll(const BvPosition *position, int side, int hex, int blocks, int flags);
/* The same, if its first step is to `next`. */
int bv_skirmish_step_toll(const BvPosition *position, int side, int next, int blocks, int flags);
