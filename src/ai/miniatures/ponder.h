/* `veteran` and `marshal` in the miniatures game. Both search a unit's moves far more closely than
 * `recruit`. `marshal` then fights out what would follow from the best few moves or charges, many
 * times over and on the same dice. */
#pragma once

#include "ai/player.h"

BvAction bv_mini_ponder(const BvPosition *view, int side, const BvThinking *thinking);
