/* Computer players. They see only their side's view, and leave legality to the rules. */
#pragma once

#include "match/match.h"

/* A game's own judgement: what `recruit` does. `scratch` is room to list offers in. */
typedef BvAction (*BvJudgement)(const BvPosition *view, int side, BvOffers *scratch, BvRng *rng);

/* The seats that are computer players. */
BvWords bv_level_words(void);

/* The side must be asked for a decision. */
BvAction bv_player_choose(BvJudgement judgement, BvSeat level, const BvPosition *view, int side,
                          BvRng *rng);
/* The same, with no allocation. */
BvAction bv_player_decide(BvJudgement judgement, BvSeat level, const BvPosition *view, int side,
                          BvOffers *scratch, BvRng *rng);
