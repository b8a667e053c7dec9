/* The choices between the reveal and the battle: the advantage, trades, specialists, declining and
 * artillery. */
#pragma once

#include "ai/campaign/stakes.h"
#include "ai/player.h"

/* The battle as the armies stand, with the guns of any side that has yet to choose them. */
BvMatchup bv_muster_matchup(const BvPosition *position);

/* `offers` are the side's. The thinking's scratch is left alone. */
BvAction bv_muster_choose(const BvPosition *view, const BvStakes *stakes, const BvOffers *offers,
                          const BvThinking *thinking);
