/* The campaign's `veteran` and `marshal`. */
#pragma once

#include "ai/player.h"

BvAction bv_campaign_ponder(const BvPosition *view, int side, const BvThinking *thinking);
