#include "ai/player.h"

static BvAction choose_at_random(const BvGame *game, BvOffers *offers, BvRng *rng)
{
    int kept = 0;
    for (int i = 0; i < offers->count; i++)
        if (game->verbs[offers->actions[i].verb].kind == BV_VERB_MOVE)
            offers->actions[kept++] = offers->actions[i];
    return offers->actions[bv_rng_below(rng, kept)];
}

BvAction bv_player_choose(BvJudgement judgement, BvSeat level, const BvPosition *view, int side,
                          BvRng *rng)
{
    g_autofree BvOffers *offers = g_new(BvOffers, 1);
    bv_position_offer(view, side, offers);
    if (level == BV_SEAT_RANDOM)
        return choose_at_random(view->rules->game, offers, rng);
    return judgement(view, side, offers, rng);
}
