#include "ai/player.h"

BvWords bv_level_words(void)
{
    return (BvWords){
        .noun = N_("level"),
        .list = bv_seat_words.list + BV_SEAT_RANDOM,
        .first = BV_SEAT_RANDOM,
    };
}

BvAction bv_player_choose(BvJudgement judgement, BvSeat level, const BvPosition *view, int side,
                          BvRng *rng)
{
    g_autofree BvOffers *scratch = g_new(BvOffers, 1);
    return bv_player_decide(judgement, level, view, side, scratch, rng);
}

BvAction bv_player_decide(BvJudgement judgement, BvSeat level, const BvPosition *view, int side,
                          BvOffers *scratch, BvRng *rng)
{
    return level == BV_SEAT_RANDOM ? bv_position_random_move(view, side, scratch, rng)
                                   : judgement(view, side, scratch, rng);
}
