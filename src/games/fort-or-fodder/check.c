/* What must hold for a loaded game to be safe to play on. */
#include "base/error.h"
#include "engine/position.h"
#include "games/fort-or-fodder/steps.h"

static gboolean count_cards(const BvFortCards *cards, int found[BV_FORT_N_CARDS])
{
    int count = 0;
    for (int card = 0; card < BV_FORT_N_CARDS; card++) {
        count += cards->of[card];
        found[card] += cards->of[card];
    }
    return count == cards->count;
}

static gboolean is_whole_deck(const BvPosition *position)
{
    const BvFort *fort = bv_fort(position);
    int found[BV_FORT_N_CARDS] = {0};
    gboolean sound = count_cards(&fort->draw_pile, found) && count_cards(&fort->old_hand, found) &&
                     count_cards(&fort->discards, found);
    for (const BvFortSide *side = fort->sides; side < fort->sides + fort->n_sides; side++) {
        sound &= count_cards(&side->hand, found);
        for (const BvFortPile *pile = side->piles; pile < side->piles + side->n_piles; pile++) {
            found[BV_FORT_WALL] += pile->walls;
            found[pile->number] += pile->troops;
        }
    }
    for (int card = 0; card < BV_FORT_N_CARDS; card++)
        sound &= found[card] == bv_fort_rules(position->rules)->deck[card].count;
    return sound;
}

static gboolean is_sound_side(const BvFort *fort, const BvFortSide *side)
{
    for (const BvFortPile *pile = side->piles; pile < side->piles + side->n_piles; pile++)
        if ((pile->troops == 0) != (pile->number == 0) || (pile->troops > 0 && pile->walls == 0))
            return FALSE;
    if (side->n_piles > 0 && (side->out || side->piles[side->n_piles - 1].walls == 0))
        return FALSE;
    if (fort->end_game && !side->out && side->n_piles == 0)
        return FALSE;
    return side->hand.count == 0 || !(side->out || fort->end_game);
}

/* The hands before this side's are dealt, and nothing else has happened. */
static gboolean is_dealt_up_to(const BvPosition *position, int next)
{
    const BvFort *fort = bv_fort(position);
    const int hand = bv_fort_rules(position->rules)->hand;
    for (int side = 0; side < fort->n_sides; side++) {
        const BvFortSide *own = &fort->sides[side];
        if (own->out || own->n_piles > 0 ||
            (side == next ? own->hand.count >= hand : own->hand.count != (side < next ? hand : 0)))
            return FALSE;
    }
    return fort->discards.count == 0;
}

static gboolean is_sound_ending(const BvPosition *position)
{
    const BvFort *fort = bv_fort(position);
    const int left = bv_fort_sides_left(position);
    int most = 0;
    if (fort->ending == BV_FORT_LAST_STANDING)
        return left == 1 && fort->winner != BV_NONE && !fort->sides[fort->winner].out;
    return fort->end_game && fort->winner == bv_fort_leader(position, &most) &&
           (fort->ending == BV_FORT_NO_WALLS ? left == 0 : left > 1);
}

static gboolean is_sound_step(const BvPosition *position)
{
    const BvFort *fort = bv_fort(position);
    const BvFortStep step = bv_fort_step(position);
    const int side = bv_step(position)->side;
    const gboolean over = step == BV_FORT_AT_OVER;
    if (fort->steps.depth != 1 || over != (side == BV_NONE) ||
        over != (fort->ending != BV_FORT_PLAYING) ||
        (step <= BV_FORT_AT_LOT) != (fort->first == BV_NONE) ||
        (step != BV_FORT_AT_NEW_HAND && fort->old_hand.count > 0) ||
        (fort->end_game ? fort->draw_pile.count > 0 : fort->skips > 0) ||
        fort->no_luck != (step == BV_FORT_AT_PLAY && bv_fort_has_no_luck(position, side)))
        return FALSE;
    if (over)
        return is_sound_ending(position);
    if (fort->winner != BV_NONE || fort->sides[side].out || bv_fort_sides_left(position) < 2)
        return FALSE;
    const int wanted = bv_fort_rules(position->rules)->hand - fort->sides[side].hand.count;
    switch (step) {
    case BV_FORT_AT_DEAL:
        return is_dealt_up_to(position, side);
    case BV_FORT_AT_LOT:
        return is_dealt_up_to(position, fort->n_sides);
    case BV_FORT_AT_DRAW:
        return fort->draw_pile.count > 0;
    case BV_FORT_AT_NEW_HAND:
        return wanted > 0 && fort->draw_pile.count >= wanted;
    default:
        return fort->skips < fort->n_sides;
    }
}

gboolean bv_fort_check(const BvPosition *position, GError **error)
{
    const BvFort *fort = bv_fort(position);
    if (fort->n_sides != position->rules->n_sides)
        return BV_FAIL(error, BV_ERROR_FILE, _("The table has the wrong number of players."));
    if (!is_whole_deck(position))
        return BV_FAIL(error, BV_ERROR_FILE, _("The cards in the game are not those of its deck."));
    for (int side = 0; side < fort->n_sides; side++)
        if (!is_sound_side(fort, &fort->sides[side]))
            return BV_FAIL(error, BV_ERROR_FILE, _("%s cannot have their cards as they lie."),
                           bv_side_name(position->rules, side));
    if (!is_sound_step(position))
        return BV_FAIL(error, BV_ERROR_FILE, _("The cards do not fit the step “%s”."),
                       bv_position_step_id(position));
    return TRUE;
}
