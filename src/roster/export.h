/* Writing a roster: UTF-8 with a byte-order mark, commas and CRLF, as every spreadsheet reads. */
#pragma once

#include "engine/game.h"

/* The armies that a campaign starts with. Its rule data need not be prepared. */
GBytes *bv_roster_write_armies(const BvRules *campaign);

/* The living chits of a campaign in play, those picked for a battle too. */
GBytes *bv_roster_write_pools(const BvPosition *campaign);
