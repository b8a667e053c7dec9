#include "ai/battle/recruit.h"

BvAction bv_battle_recruit(const BvPosition *view, int side, const BvOffers *offers, BvRng *rng)
{
    g_autofree BvOffers *scratch = g_new(BvOffers, 1);
    return bv_position_random_move(view, side, scratch, rng);
}
