/* Keeping up the pool: replacements, merges, and what is given up to pursuit and losses. */
#pragma once

#include "ai/campaign/stakes.h"
#include "ai/player.h"

/* The offers are the side's. */

/* NULL when the pool is best left as it is, and a card can be played. */
const BvAction *bv_upkeep_administer(const BvPosition *view, const BvStakes *stakes,
                                     const BvOffers *offers, GCancellable *cancellable);
BvAction bv_upkeep_remove(const BvPosition *view, const BvStakes *stakes, const BvOffers *offers);
BvAction bv_upkeep_lose(const BvStakes *stakes, const BvOffers *offers);
