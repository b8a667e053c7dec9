/* `veteran` and `marshal` at Fort or Fodder. Each sample deals the unseen cards anew, and plays
 * every candidate move to the end of the game on that same luck, with `recruit` for everybody.
 * Each round of samples drops the worse half. The budget is in actions played. */
#pragma once

#include "ai/player.h"

BvAction bv_fort_ponder(const BvPosition *view, int side, const BvThinking *thinking);
