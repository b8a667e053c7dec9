/* `veteran` and `marshal` in the miniatures game. They take the moves and charges that `recruit`
 * thinks well of, and fight out what would follow from each, many times over and on the same dice.
 */
#pragma once

#include "ai/player.h"

BvAction bv_mini_ponder(const BvPosition *view, int side, const BvThinking *thinking);
