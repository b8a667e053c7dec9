/* The saved fields, and the small facts that follow from them. */
#include "games/fort-or-fodder/steps.h"

static int count_piles(const void *rules)
{
    return BV_FORT_MAX_PILES + 1;
}

static BvWord pile_at(const void *rules, int pile)
{
    static const char ids[BV_FORT_MAX_PILES][2] = {"a", "b", "c", "d", "e", "f", "g", "h",
                                                   "i", "j", "k", "l", "m", "n", "o", "p",
                                                   "q", "r", "s", "t", "u", "v", "w", "x"};
    static const char labels[BV_FORT_MAX_PILES][2] = {"A", "B", "C", "D", "E", "F", "G", "H",
                                                      "I", "J", "K", "L", "M", "N", "O", "P",
                                                      "Q", "R", "S", "T", "U", "V", "W", "X"};
    return pile == BV_FORT_NEW_PILE ? (BvWord){"new"} : (BvWord){ids[pile], labels[pile]};
}

const BvWords bv_fort_pile_words = {.noun = N_("pile"), .count = count_piles, .at = pile_at};

const BvWords bv_fort_ending_words = {
    .noun = N_("ending"),
    .list =
        (const BvWord[]){
            {"playing"}, {"last-standing"}, {"no-moves"}, {"all-skipped"}, {"no-walls"}, {0}},
};

static const BvField copies_fields[] = {
    {"count", BV_FIELD_NUMBER, .size = sizeof(gint8), .max = BV_FORT_MOST_WALLS},
    {0},
};

static const BvField cards_fields[] = {
    {BV_NUMBER("count", BvFortCards, count, 0, BV_FORT_MOST_CARDS)},
    {BV_TABLE("card", BvFortCards, of, copies_fields, "id", &bv_fort_card_words)},
    {0},
};

static const BvField pile_fields[] = {
    {BV_NUMBER("walls", BvFortPile, walls, 0, BV_FORT_MOST_WALLS)},
    {BV_NUMBER("number", BvFortPile, number, 0, BV_FORT_HIGHEST)},
    {BV_NUMBER("troops", BvFortPile, troops, 0, BV_FORT_MOST_COPIES)},
    {0},
};

static const BvField side_fields[] = {
    {BV_YES_NO("out", BvFortSide, out)},
    {BV_GROUP("hand", BvFortSide, hand, cards_fields)},
    {BV_LIST("pile", BvFortSide, piles, n_piles, pile_fields)},
    {0},
};

const BvField bv_fort_fields[] = {
    {BV_NUMBER("turn", BvFort, turn, 0, BV_FORT_MOST_TURNS)},
    {BV_NUMBER("round", BvFort, round, 0, BV_FORT_MOST_TURNS)},
    {BV_WORD("first", BvFort, first, &bv_side_or_none_words)},
    {BV_YES_NO("no-luck", BvFort, no_luck)},
    {BV_YES_NO("end-game", BvFort, end_game)},
    {BV_NUMBER("skips", BvFort, skips, 0, BV_MAX_SIDES)},
    {BV_WORD("ending", BvFort, ending, &bv_fort_ending_words)},
    {BV_WORD("winner", BvFort, winner, &bv_side_or_none_words)},
    {BV_WORD("last-discard", BvFort, last_discard, &bv_fort_card_words)},
    {BV_STEPS(BvFort)},
    {BV_GROUP("draw-pile", BvFort, draw_pile, cards_fields)},
    {BV_GROUP("old-hand", BvFort, old_hand, cards_fields)},
    {BV_GROUP("discards", BvFort, discards, cards_fields)},
    {BV_LIST("side", BvFort, sides, n_sides, side_fields)},
    {0},
};

void bv_fort_move_all(BvFortCards *from, BvFortCards *to)
{
    for (int card = 0; card < BV_FORT_N_CARDS; card++)
        bv_fort_add(to, card, from->of[card]);
    *from = (BvFortCards){0};
}

int bv_fort_card_at(const BvFortCards *cards, int index)
{
    int card = 0;
    while (card < BV_FORT_HIGHEST && index >= cards->of[card])
        index -= cards->of[card++];
    return card;
}

int bv_fort_walls(const BvPosition *position, int side)
{
    const BvFortSide *own = &bv_fort(position)->sides[side];
    int walls = 0;
    for (int pile = 0; pile < own->n_piles; pile++)
        walls += own->piles[pile].walls;
    return walls;
}

int bv_fort_troops(const BvPosition *position, int side)
{
    const BvFortSide *own = &bv_fort(position)->sides[side];
    int troops = 0;
    for (int pile = 0; pile < own->n_piles; pile++)
        troops += own->piles[pile].troops;
    return troops;
}

int bv_fort_sides_left(const BvPosition *position)
{
    int left = 0;
    for (int side = 0; side < position->rules->n_sides; side++)
        left += !bv_fort(position)->sides[side].out;
    return left;
}

int bv_fort_free_pile(const BvPosition *position, int side)
{
    int pile = 0;
    while (pile < BV_FORT_MAX_PILES - 1 && bv_fort_pile(position, side, pile)->walls > 0)
        pile++;
    return pile;
}

int bv_fort_leader(const BvPosition *position, int *most)
{
    int leader = BV_NONE;
    *most = 0;
    for (int side = 0; side < position->rules->n_sides; side++) {
        const int walls = bv_fort_walls(position, side);
        if (walls >= *most)
            leader = walls > *most ? side : BV_NONE;
        *most = MAX(*most, walls);
    }
    return leader;
}
