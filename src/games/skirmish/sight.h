/* Lines of sight (S4.1). */
#pragma once

#include "games/skirmish/state.h"

/* `stack` counts as standing in `from`; it may be empty. With `gun` it is its gun that looks, which
 * from a hill can see over an adjacent friend. */
gboolean bv_skirmish_sees(const BvSkirmish *skirmish, BvBlocks stack, gboolean gun, int from,
                          int to);
