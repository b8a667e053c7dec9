#include "ai/skirmish/recruit.h"

BvAction bv_skirmish_recruit(const BvPosition *view, int side, BvOffers *scratch, BvRng *rng)
{
    return bv_position_random_move(view, side, scratch, rng);
}
