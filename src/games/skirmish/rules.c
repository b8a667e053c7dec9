#include "games/skirmish/rules.h"

static const BvField term_fields[] = {
    {BV_WORD("scenario", BvFightRules, briefing.scenario, &bv_scenario_or_none_words)},
    {BV_WORD("attacker", BvFightRules, briefing.attacker, &bv_side_or_none_words)},
    {BV_WORD("west", BvSkirmishRules, west, &bv_side_or_none_words)},
    {BV_WORD("first", BvSkirmishRules, first, &bv_side_or_none_words)},
    {BV_NUMBER("difficulty", BvSkirmishRules, difficulty, 0, 3)},
    {BV_SET("objectives", BvSkirmishRules, objectives, &bv_hex_words)},
    {0},
};

static const BvField entry_fields[] = {
    {BV_WORD("kind", BvBlockEntry, kind, &bv_block_words), .required = TRUE},
    {BV_NUMBER("count", BvBlockEntry, count, 1, BV_MAX_SIDE_BLOCKS), .initial = 1},
    {BV_WORD("hex", BvBlockEntry, hex, &bv_hex_or_none_words)},
    {BV_YES_NO("elite", BvBlockEntry, elite)},
    {BV_YES_NO("specialist", BvBlockEntry, specialist)},
    {BV_YES_NO("manned", BvBlockEntry, manned), .initial = TRUE},
    {0},
};

static const BvField detachment_fields[] = {
    {BV_WORD("nation", BvDetachment, nation, &bv_nation_words), .required = TRUE},
    {BV_LIST("block", BvDetachment, entries, n_entries, entry_fields)},
    {0},
};

/* Whatever is referred to comes before what refers to it. */
const BvField bv_skirmish_rules_fields[] = {
    {BV_TEXT("title", BvRules, title)},
    {BV_TEXT("description", BvRules, description)},
    BV_THEATRE_FIELDS,
    BV_SKIRMISH_FIELDS,
    {BV_SECTION("terms", term_fields)},
    {BV_GROUP("map", BvSkirmishRules, map, bv_skirmish_map_fields)},
    {BV_TABLE("army", BvSkirmishRules, detachments, detachment_fields, "side", &bv_side_words),
     .whole = TRUE},
    {0},
};
