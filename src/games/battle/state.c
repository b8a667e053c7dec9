#include "games/battle/state.h"

#include "base/error.h"

static gboolean parse_piece(const void *rules, const char *text, int *value, GError **error)
{
    if (!bv_words_parse(&bv_number_words, rules, text, value, error))
        return FALSE;
    if (*value < 1 || *value > BV_MAX_UNITS)
        return BV_FAIL(error, BV_ERROR_WORDS, _("There is no unit %d."), *value);
    (*value)--;
    return TRUE;
}

static void write_piece(const void *rules, int piece, GString *out)
{
    bv_words_write(&bv_number_words, rules, piece + 1, out);
}

const BvWords bv_piece_words = {
    .noun = N_("unit number"),
    .parse = parse_piece,
    .write = write_piece,
    .label = write_piece,
};

const BvWords bv_reaction_words = {
    .noun = N_("reaction"),
    .list = (const BvWord[]){{"stand", N_("Stand")},
                             {"first-strike", N_("First Strike")},
                             {"square", N_("Form square")},
                             {"retire", N_("Retire")},
                             {"counter-charge", N_("Counter-charge")},
                             {0}},
};

static const BvWords mark_words = {
    .noun = N_("mark"),
    .list = (const BvWord[]){{"square"}, {"face-down"}, {"ordered"}, {"chosen"}, {0}},
};

static const BvWords kind_words = {
    .noun = N_("kind of combat"),
    .list = (const BvWord[]){{"fire"}, {"melee"}, {0}},
};

static const BvWords party_words = {
    .noun = N_("role"),
    .list = (const BvWord[]){{"defender"}, {"attacker"}, {0}},
};

static const BvField piece_fields[] = {
    {BV_WORD("side", BvPiece, unit.side, &bv_side_words)},
    {BV_WORD("troop", BvPiece, unit.troop, &bv_troop_words)},
    {BV_WORD("name", BvPiece, unit.name, &bv_name_words)},
    {BV_WORD("origin", BvPiece, unit.origin, &bv_origin_words)},
    {BV_NUMBER("began", BvPiece, unit.strength, 1, BV_MAX_STRENGTH), .initial = 1},
    {BV_WORD("hex", BvPiece, where, &bv_where_words), .initial = BV_UNPLACED},
    {BV_NUMBER("strength", BvPiece, strength, 0, BV_MAX_STRENGTH)},
    {BV_NUMBER("lost", BvPiece, lost, 0, BV_MAX_STRENGTH)},
    {BV_FLAGS("marks", BvPiece, marks, &mark_words)},
    {0},
};

#define CARD(id, card) \
    { \
        BV_NUMBER(id, BvPile, of[card], 0, BV_MAX_COPIES) \
    }

/* clang-format off */
static const BvField pile_fields[] = {
    CARD("scout-left", BV_SCOUT_LEFT), CARD("scout-centre", BV_SCOUT_CENTRE),
    CARD("scout-right", BV_SCOUT_RIGHT), CARD("probe-left", BV_PROBE_LEFT),
    CARD("probe-centre", BV_PROBE_CENTRE), CARD("probe-right", BV_PROBE_RIGHT),
    CARD("attack-left", BV_ATTACK_LEFT), CARD("attack-centre", BV_ATTACK_CENTRE),
    CARD("attack-right", BV_ATTACK_RIGHT), CARD("assault-left", BV_ASSAULT_LEFT),
    CARD("assault-centre", BV_ASSAULT_CENTRE), CARD("assault-right", BV_ASSAULT_RIGHT),
    CARD("recon-in-force", BV_RECON_IN_FORCE), CARD("coordinated-advance", BV_COORDINATED_ADVANCE),
    CARD("flank-attack", BV_FLANK_ATTACK), CARD("forward", BV_FORWARD),
    CARD("bayonet-charge", BV_BAYONET_CHARGE), CARD("bombard", BV_BOMBARD),
    CARD("cavalry-charge", BV_CAVALRY_CHARGE), CARD("counter-attack", BV_COUNTER_ATTACK),
    CARD("elan", BV_ELAN), CARD("fire-and-hold", BV_FIRE_AND_HOLD),
    CARD("first-strike", BV_FIRST_STRIKE), CARD("force-march", BV_FORCE_MARCH),
    CARD("cold-steel", BV_COLD_STEEL), CARD("grande-manoeuvre", BV_GRANDE_MANOEUVRE),
    CARD("leadership", BV_LEADERSHIP), CARD("rally", BV_RALLY),
    {0},
};
/* clang-format on */

static const BvField side_fields[] = {
    {BV_SET("objectives", BvBattleSide, objectives, &bv_hex_words)},
    {BV_NUMBER("held", BvBattleSide, held, 0, 99)},
    {BV_NUMBER("base-hand", BvBattleSide, base_hand, -99, 10)},
    {BV_WORD("last-card", BvBattleSide, last_card, &bv_battle_card_or_none_words)},
    {BV_YES_NO("scouting", BvBattleSide, scouting)},
    {BV_WORD("first-scouted", BvBattleSide, scouted[0], &bv_battle_card_or_none_words)},
    {BV_WORD("second-scouted", BvBattleSide, scouted[1], &bv_battle_card_or_none_words)},
    {BV_NUMBER("captured", BvBattleSide, captured, 0, BV_OBJECTIVES)},
    {BV_YES_NO("routed", BvBattleSide, routed)},
    {BV_NUMBER("dice", BvBattleSide, dice, 0, BV_MOST_TALLY)},
    {BV_NUMBER("hits", BvBattleSide, hits, 0, BV_MOST_TALLY)},
    {BV_NUMBER("expected", BvBattleSide, expected, 0, BV_MOST_TALLY)},
    {BV_GROUP("hand", BvBattleSide, hand, pile_fields)},
    {0},
};

static const BvField turn_fields[] = {
    {BV_NUMBER("number", BvTurn, number, 0, BV_MOST_TURNS)},
    {BV_WORD("side", BvTurn, side, &bv_side_or_none_words)},
    {BV_WORD("card", BvTurn, card, &bv_battle_card_or_none_words)},
    {BV_NUMBER("first-orders", BvTurn, orders[0], 0, BV_MOST_ORDERS)},
    {BV_NUMBER("second-orders", BvTurn, orders[1], 0, BV_MOST_ORDERS)},
    {BV_NUMBER("third-orders", BvTurn, orders[2], 0, BV_MOST_ORDERS)},
    {BV_NUMBER("free-orders", BvTurn, orders[BV_ANY_ARM], 0, BV_MOST_ORDERS)},
    {BV_NUMBER("left-line", BvTurn, shared[0], 0, BV_MOST_ORDERS)},
    {BV_NUMBER("right-line", BvTurn, shared[1], 0, BV_MOST_ORDERS)},
    {BV_FLAGS("sections", BvTurn, sections, &bv_section_words)},
    {BV_NUMBER("given", BvTurn, given, 0, BV_MOST_ORDERS)},
    {0},
};

static const BvField order_fields[] = {
    {BV_WORD("piece", BvOrder, piece, &bv_piece_words)},
    {BV_WORD("hex", BvOrder, hex, &bv_hex_or_none_words)},
    {BV_WORD("began", BvOrder, began, &bv_hex_or_none_words)},
    {BV_WORD("left", BvOrder, left, &bv_hex_or_none_words)},
    {BV_YES_NO("mobile", BvOrder, mobile)},
    {BV_YES_NO("halted", BvOrder, halted)},
    {BV_YES_NO("advanced", BvOrder, advanced)},
    {0},
};

static const BvField party_fields[] = {
    {BV_WORD("piece", BvParty, piece, &bv_piece_words)},
    {BV_WORD("hex", BvParty, hex, &bv_hex_or_none_words)},
    {BV_NUMBER("pending", BvParty, pending, 0, BV_MAX_DICE)},
    {BV_NUMBER("flags", BvParty, flags, 0, BV_MAX_SCORE)},
    {BV_YES_NO("wounded", BvParty, wounded)},
    {BV_YES_NO("checked", BvParty, checked)},
    {BV_GROUP("blow", BvParty, blow, bv_throw_fields)},
    {BV_GROUP("faces", BvParty, faces, bv_faces_fields)},
    {0},
};

static const BvField combat_fields[] = {
    {BV_WORD("kind", BvCombat, kind, &kind_words)},
    {BV_WORD("reaction", BvCombat, reaction, &bv_reaction_words)},
    {BV_SET("guns", BvCombat, guns, &bv_hex_words)},
    {BV_WORD("leader", BvCombat, leader, &bv_hex_or_none_words)},
    {BV_WORD("refuge", BvCombat, refuge, &bv_where_words), .initial = BV_UNPLACED},
    {BV_WORD("first-gauntlet", BvCombat, gauntlet[0], &bv_hex_or_none_words)},
    {BV_WORD("second-gauntlet", BvCombat, gauntlet[1], &bv_hex_or_none_words)},
    {BV_TABLE("party", BvCombat, parties, party_fields, "role", &party_words)},
    {0},
};

static const BvField pick_fields[] = {
    {BV_NUMBER("drawn", BvPick, drawn, 0, 99)},
    {0},
};

const BvField bv_battle_fields[] = {
    {BV_NUMBER("live", BvBattle, live, 0, 9999)},
    {BV_WORD("south", BvBattle, south, &bv_side_or_none_words)},
    {BV_WORD("first", BvBattle, first, &bv_side_or_none_words)},
    {BV_WORD("scout", BvBattle, scout, &bv_side_or_none_words)},
    {BV_WORD("placed-last", BvBattle, placed_last, &bv_side_or_none_words)},
    {BV_NUMBER("orders", BvBattle, orders, 0, BV_MOST_TALLY)},
    {BV_NUMBER("combats", BvBattle, combats, 0, BV_MOST_TALLY)},
    {BV_STEPS(BvBattle)},
    {BV_GROUP("map", BvBattle, map, bv_map_fields)},
    {BV_TABLE("side", BvBattle, sides, side_fields, "id", &bv_side_words)},
    {BV_GROUP("deck", BvBattle, deck, pile_fields)},
    {BV_GROUP("discards", BvBattle, discards, pile_fields)},
    {BV_GROUP("turn", BvBattle, turn, turn_fields)},
    {BV_GROUP("order", BvBattle, order, order_fields)},
    {BV_GROUP("combat", BvBattle, combat, combat_fields)},
    {BV_LIST("pick", BvBattle, picks, n_picks, pick_fields)},
    {BV_LIST("piece", BvBattle, pieces, n_pieces, piece_fields)},
    {0},
};

int bv_pile_size(const BvPile *pile)
{
    int size = 0;
    for (BvBattleCard card = 0; card < BV_N_BATTLE_CARDS; card++)
        size += pile->of[card];
    return size;
}

BvBattleCard bv_pile_card(const BvPile *pile, int index)
{
    BvBattleCard card = 0;
    for (; index >= pile->of[card]; card++)
        index -= pile->of[card];
    return card;
}
