/* Hands are secret, and so is whether K7 is open to a player. Everybody sees how many cards each
 * holds. */
#include "games/fort-or-fodder/steps.h"

static void hide(BvFort *fort, BvFortCards *cards)
{
    for (int card = 0; card < BV_FORT_N_CARDS; card++) {
        fort->draw_pile.of[card] = (gint8)(fort->draw_pile.of[card] + cards->of[card]);
        cards->of[card] = 0;
    }
}

void bv_fort_conceal(BvPosition *position, int viewer)
{
    BvFort *fort = bv_fort(position);
    for (int side = 0; side < fort->n_sides; side++)
        if (side != viewer)
            hide(fort, &fort->sides[side].hand);
    if (bv_step(position)->side != viewer) {
        hide(fort, &fort->old_hand);
        fort->no_luck = FALSE;
    }
}

static int known(const BvFortCards *cards)
{
    int count = 0;
    for (int card = 0; card < BV_FORT_N_CARDS; card++)
        count += cards->of[card];
    return count;
}

/* The unseen cards that have not been given a place yet. */
typedef struct {
    gint8 cards[BV_FORT_MOST_CARDS];
    int count;
} Pack;

static int take_any(Pack *pack, BvRng *rng)
{
    const int index = bv_rng_below(rng, pack->count);
    const int card = pack->cards[index];
    pack->cards[index] = pack->cards[--pack->count];
    return card;
}

static void fill(BvFortCards *cards, Pack *pack, BvRng *rng)
{
    for (int wanted = cards->count - known(cards); wanted > 0 && pack->count > 0; wanted--)
        cards->of[take_any(pack, rng)]++;
}

static void add_to_pack(Pack *pack, int card, int count)
{
    for (; count > 0; count--)
        pack->cards[pack->count++] = (gint8)card;
}

void bv_fort_imagine(BvPosition *position, int viewer, BvRng *rng)
{
    BvFort *fort = bv_fort(position);
    BvFortCards *pile = &fort->draw_pile;
    const int playing =
        bv_fort_step(position) == BV_FORT_AT_PLAY ? bv_step(position)->side : BV_NONE;
    /* A player who wants new cards has been told whether the draw pile holds a wall. */
    const gboolean told =
        playing != BV_NONE && playing == viewer && bv_fort_lacks_walls(position, viewer);
    const int in_pile = told && fort->no_luck;
    int walls = pile->of[BV_FORT_WALL] - in_pile;
    Pack pack = {0};
    for (int card = 1; card < BV_FORT_N_CARDS; card++)
        add_to_pack(&pack, card, pile->of[card]);
    *pile = (BvFortCards){.of[BV_FORT_WALL] = (gint8)in_pile, .count = pile->count};
    if (!told || fort->no_luck) {
        add_to_pack(&pack, BV_FORT_WALL, walls);
        walls = 0;
    }
    fill(pile, &pack, rng);
    add_to_pack(&pack, BV_FORT_WALL, walls);
    fill(&fort->old_hand, &pack, rng);
    for (int side = 0; side < fort->n_sides; side++)
        fill(&fort->sides[side].hand, &pack, rng);
    fort->no_luck = (gint8)(playing != BV_NONE && bv_fort_has_no_luck(position, playing));
}
