/* Computer players. They see only their side's view, and leave legality to the rules. */
#pragma once

#include "match/match.h"

/* A game's own judgement: what `recruit` does. The offers are the side's, and are never empty. */
typedef BvAction (*BvJudgement)(const BvPosition *view, int side, const BvOffers *offers,
                                BvRng *rng);

/* The side must be asked for a decision. */
BvAction bv_player_choose(BvJudgement judgement, BvSeat level, const BvPosition *view, int side,
                          BvRng *rng);
