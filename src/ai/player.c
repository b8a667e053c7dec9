#include "ai/player.h"

BvAction bv_player_choose(BvJudgement judgement, BvSeat level, const BvPosition *view, int side,
                          BvRng *rng)
{
    g_autofree BvOffers *offers = g_new(BvOffers, 1);
    if (level == BV_SEAT_RANDOM)
        return bv_position_random_move(view, side, offers, rng);
    bv_position_offer(view, side, offers);
    return judgement(view, side, offers, rng);
}
