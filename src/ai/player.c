#include "ai/player.h"

BvWords bv_level_words(void)
{
    return (BvWords){
        .noun = N_("level"),
        .list = bv_seat_words.list + BV_SEAT_RANDOM,
        .first = BV_SEAT_RANDOM,
    };
}

BvAction bv_player_decide(const BvThinking *thinking, const BvPosition *view, int side)
{
    const BvMind *mind = thinking->mind_for(view->rules->game);
    g_autofree BvOffers *room = thinking->scratch == NULL ? g_new(BvOffers, 1) : NULL;
    BvThinking own = *thinking;
    own.scratch = room != NULL ? room : thinking->scratch;
    if (own.level == BV_SEAT_RANDOM)
        return bv_position_random_move(view, side, own.scratch, own.rng);
    return own.level == BV_SEAT_RECRUIT || mind->ponder == NULL
               ? mind->recruit(view, side, own.scratch, own.rng)
               : mind->ponder(view, side, &own);
}
