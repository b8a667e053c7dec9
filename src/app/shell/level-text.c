#include "app/shell/level-text.h"

#include "catalog/catalog.h"

const char *bv_level_text(const BvGame *game, BvSeat seat)
{
    /* The games that are not listed play as the usual words say. */
    static const struct {
        const char *game;
        BvSeat seat;
        const char *text;
    } own[] = {
        {"campaign", BV_SEAT_RECRUIT, N_("Plays by rules of thumb")},
        {"campaign", BV_SEAT_VETERAN, N_("Weighs the odds, and bluffs")},
        {"campaign", BV_SEAT_MARSHAL, N_("Bluffs, and fights hardest in battle")},
        {"floor", BV_SEAT_RECRUIT, N_("Picks its throws with care")},
        {"fort-or-fodder", BV_SEAT_RECRUIT, N_("Plays by rules of thumb")},
        {"fort-or-fodder", BV_SEAT_VETERAN, N_("Guesses at the hidden cards")},
        {"fort-or-fodder", BV_SEAT_MARSHAL, N_("The strongest, with no wait")},
    };
    if (seat > BV_SEAT_RECRUIT && bv_catalog_entry(game)->mind.ponder == NULL)
        return _("Plays this game as recruit does");
    for (gsize i = 0; i < G_N_ELEMENTS(own); i++)
        if (own[i].seat == seat && g_str_equal(own[i].game, game->id))
            return _(own[i].text);
    return bv_seat_text(seat);
}
