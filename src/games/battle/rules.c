#include "games/battle/rules.h"

#include <string.h>

static const BvWords off_board_words = {
    .noun = N_("hex, or place off the board,"),
    .list = (const BvWord[]){{"left", N_("behind the left")},
                             {"centre", N_("behind the centre")},
                             {"right", N_("behind the right")},
                             {"unplaced", N_("not yet placed")},
                             {"off", N_("off the board")},
                             {"merged", N_("merged")},
                             {"fallen", N_("fallen")},
                             {0}},
    .first = BV_RESERVE,
};

static gboolean parse_where(const void *rules, const char *text, int *value, GError **error)
{
    /* A hex's name has a digit, so a mistake is told what it could have meant. */
    return bv_words_parse(strpbrk(text, "0123456789") != NULL ? &bv_hex_words : &off_board_words,
                          NULL, text, value, error);
}

static void write_where(const void *rules, int where, GString *out)
{
    bv_words_write(bv_is_hex(where) ? &bv_hex_words : &off_board_words, NULL, where, out);
}

static void label_where(const void *rules, int where, GString *out)
{
    bv_words_describe(bv_is_hex(where) ? &bv_hex_words : &off_board_words, NULL, where, out);
}

const BvWords bv_where_words = {
    .noun = N_("hex"),
    .parse = parse_where,
    .write = write_where,
    .label = label_where,
};

static const BvWords where_or_none_words = {
    .noun = N_("hex"),
    .optional = TRUE,
    .parse = parse_where,
    .write = write_where,
    .label = label_where,
};

static const BvWords kind_words = {
    .noun = N_("kind of battle"),
    .list = (const BvWord[]){{"standard"}, {"meeting"}, {0}},
};

const BvField bv_battle_option_fields[] = {BV_EDITION_OPTION, BV_BATTLE_OPTIONS, {0}};

static const BvField term_fields[] = {
    {BV_WORD("kind", BvFightRules, briefing.kind, &kind_words)},
    {BV_WORD("attacker", BvFightRules, briefing.attacker, &bv_side_or_none_words)},
    {BV_NUMBER("length", BvFightRules, briefing.length, 0, 999)},
    {BV_WORD("south", BvBattleRules, south, &bv_side_or_none_words)},
    {BV_WORD("first", BvBattleRules, first, &bv_side_or_none_words)},
    {BV_WORD("sets-up-first", BvFightRules, briefing.sets_up_first, &bv_side_or_none_words)},
    {BV_WORD("river", BvFightRules, briefing.river, &bv_river_words)},
    {BV_NUMBER("terrain-least", BvFightRules, briefing.terrain_least, 0, 70), .initial = 18},
    {BV_NUMBER("terrain-most", BvFightRules, briefing.terrain_most, 0, 70), .initial = 32},
    {BV_GROUP("terrain", BvFightRules, briefing.mix, bv_terrain_mix_fields)},
    {0},
};

static const BvField muster_fields[] = {
    {BV_NUMBER("picks", BvMusterNumbers, picks, 0, 60), .initial = 4},
    {BV_NUMBER("attacker-picks", BvMusterNumbers, attacker_picks, 0, 20), .initial = 2},
    {BV_NUMBER("foot-batteries", BvMusterNumbers, foot_batteries, 0, 8), .initial = 2},
    {BV_NUMBER("horse-escort", BvMusterNumbers, horse_escort, 0, 99), .initial = 3},
    {BV_NUMBER("least-length", BvMusterNumbers, least_length, 0, 99), .initial = 20},
    {0},
};

static const BvField unit_fields[] = {
    {BV_WORD("troop", BvArmyEntry, troop, &bv_troop_words), .required = TRUE},
    {BV_WORD("hex", BvArmyEntry, where, &where_or_none_words)},
    {BV_NUMBER("strength", BvArmyEntry, strength, 0, BV_MAX_STRENGTH)},
    {BV_NUMBER("count", BvArmyEntry, count, 1, BV_MAX_SIDE_UNITS), .initial = 1},
    {BV_TEXT("name", BvArmyEntry, name)},
    {BV_ID("id", BvArmyEntry, id)},
    {0},
};

static const BvField chit_fields[] = {
    {BV_WORD("troop", BvArmyEntry, troop, &bv_troop_words), .required = TRUE},
    {BV_NUMBER("sp", BvArmyEntry, sp, 1, 4), .initial = 1},
    {BV_NUMBER("count", BvArmyEntry, count, 1, 99), .initial = 1},
    {BV_TEXT("name", BvArmyEntry, name)},
    {BV_ID("id", BvArmyEntry, id)},
    {0},
};

static const BvField card_fields[] = {
    {BV_WORD("kind", BvDealtCard, card, &bv_battle_card_words), .required = TRUE},
    {0},
};

static const BvField army_fields[] = {
    {BV_WORD("nation", BvScenarioArmy, nation, &bv_nation_words), .required = TRUE},
    {BV_NUMBER("hand", BvScenarioArmy, hand, 0, 10)},
    {BV_SET("objectives", BvScenarioArmy, objectives, &bv_hex_words)},
    {BV_LIST("unit", BvScenarioArmy, units, n_units, unit_fields)},
    {BV_LIST("chit", BvScenarioArmy, chits, n_chits, chit_fields)},
    {BV_LIST("card", BvScenarioArmy, cards, n_cards, card_fields)},
    {0},
};

/* Whatever is referred to comes before what refers to it. */
const BvField bv_battle_rules_fields[] = {
    {BV_TEXT("title", BvRules, title)},
    {BV_TEXT("description", BvRules, description)},
    {BV_SECTION("options", bv_battle_option_fields)},
    BV_THEATRE_FIELDS,
    {BV_SECTION("terms", term_fields)},
    {BV_GROUP("numbers", BvBattleRules, muster, muster_fields)},
    {BV_GROUP("map", BvBattleRules, map, bv_map_fields)},
    {BV_TABLE("army", BvBattleRules, armies, army_fields, "side", &bv_side_words), .whole = TRUE},
    {0},
};
