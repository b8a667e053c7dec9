#include "games/campaign/rules.h"

static const BvWord cards[] = {
    {"observe", N_("Observe")},
    {"attack", N_("Attack")},
    {"defend", N_("Defend")},
    {"flank", N_("Flank")},
    {"probe", N_("Probe")},
    {"rest", N_("Rest")},
    {0},
};

const BvWords bv_card_words = {.noun = N_("card"), .list = cards};
const BvWords bv_card_or_none_words = {.noun = N_("card"), .optional = TRUE, .list = cards};

static const BvWord results[] = {
    {"standard", N_("Standard battle")},
    {"meeting", N_("Meeting engagement")},
    {"skirmish-1", N_("Skirmish table 1")},
    {"skirmish-2", N_("Skirmish table 2")},
    {0},
};

const BvWords bv_result_words = {.noun = N_("result"), .list = results};
const BvWords bv_result_or_none_words = {.noun = N_("result"), .optional = TRUE, .list = results};

const BvWords bv_purchase_words = {
    .noun = N_("purchase"),
    .list = (const BvWord[]){{"swap", N_("One more swap")},
                             {"set-up", N_("The enemy sets up first")},
                             {"length", N_("A longer battle")},
                             {"baseline", N_("The choice of baseline")},
                             {"event", N_("A roll on the event table")},
                             {"river", N_("A river on the map")},
                             {0}},
};

static const BvWords letter_words = {
    .noun = N_("side"),
    .optional = TRUE,
    .list = (const BvWord[]){{"a"}, {"b"}, {0}},
};

static const BvWords table_words = {
    .noun = N_("table"),
    .list = (const BvWord[]){{"1"}, {"2"}, {0}},
};

static const BvWords roll_words = {
    .noun = N_("die face"),
    .list = (const BvWord[]){{"1"}, {"2"}, {"3"}, {"4"}, {"5"}, {"6"}, {0}},
};

static const BvWords effect_words = {
    .noun = N_("effect"),
    .list = (const BvWord[]){{"nothing", N_("Nothing")},
                             {"courier", N_("Captured courier")},
                             {"units", N_("Extra units")},
                             {"allies", N_("Allied units")},
                             {"reconnaissance", N_("Reconnaissance")},
                             {"specialists", N_("Specialists")},
                             {0}},
};

static const BvWords ground_words = {
    .noun = N_("kind of battle"),
    .list = (const BvWord[]){{"attacker-advantage", N_("Attacker’s advantage")},
                             {"defender-advantage", N_("Defender’s advantage")},
                             {"no-advantage", N_("No advantage")},
                             {"meeting", N_("Meeting engagement")},
                             {0}},
};

static const BvWords decline_words = {
    .noun = N_("choice"),
    .list = (const BvWord[]){{"transfer", N_("Hand over a victory")},
                             {"concede", N_("The enemy gains a victory")},
                             {0}},
};

static const BvWords fraction_words = {
    .noun = N_("choice"),
    .list = (const BvWord[]){{"proportional", N_("In proportion")},
                             {"literal", N_("As first written")},
                             {0}},
};

static int count_event_tables(const void *rules)
{
    return bv_campaign_rules(rules)->n_event_tables;
}

static BvWord event_table_at(const void *rules, int index)
{
    return (BvWord){bv_campaign_rules(rules)->event_tables[index].id};
}

static const BvWords event_table_words = {
    .noun = N_("event table"),
    .count = count_event_tables,
    .at = event_table_at,
};

#define CARD(id, card) BV_NUMBER(id, BvCards, of[card], 0, 20)

const BvField bv_cards_fields[] = {
    {CARD("observe", BV_CARD_OBSERVE)},
    {CARD("attack", BV_CARD_ATTACK)},
    {CARD("defend", BV_CARD_DEFEND)},
    {CARD("flank", BV_CARD_FLANK)},
    {CARD("probe", BV_CARD_PROBE)},
    {CARD("rest", BV_CARD_REST)},
    {0},
};

const BvField bv_campaign_option_fields[] = {
    BV_EDITION_OPTION,
    {BV_WORD("decline", BvCampaignRules, decline, &decline_words),
     .label = N_("Declining a battle"), .help = N_("What it costs to refuse a battle")},
    {BV_WORD("fraction", BvCampaignRules, fraction, &fraction_words),
     .label = N_("Losing part of an SP"),
     .help = N_("Six blocks cost a strength point. A die settles any left over")},
    BV_BATTLE_OPTIONS,
    {0},
};

static const BvField number_fields[] = {
    {BV_NUMBER("rest-supply", BvNumbers, rest_supply, 0, 99)},
    {BV_NUMBER("picks", BvNumbers, picks, 0, 60)},
    {BV_NUMBER("attacker-picks", BvNumbers, attacker_picks, 0, 20)},
    {BV_NUMBER("foot-batteries", BvNumbers, foot_batteries, 0, 8)},
    {BV_NUMBER("horse-escort", BvNumbers, horse_escort, 0, 99)},
    {BV_NUMBER("least-length", BvNumbers, least_length, 0, 99)},
    {BV_NUMBER("replacement-cost", BvNumbers, replacement_cost, 0, 99)},
    {0},
};

static const BvField cell_fields[] = {
    {BV_WORD("result", BvCell, result, &bv_result_words), .required = TRUE},
    {BV_WORD("attacker", BvCell, attacker, &letter_words)},
    {BV_WORD("advantage", BvCell, advantage, &letter_words)},
    {BV_NUMBER("level", BvCell, level, 0, 2)},
    {0},
};

static const BvField row_fields[] = {
    {BV_TABLE("cell", BvMatrixRow, cells, cell_fields, "b", &bv_card_words), .whole = TRUE},
    {0},
};

static const BvField matrix_fields[] = {
    {BV_TABLE("row", BvCampaignRules, matrix, row_fields, "a", &bv_card_words)},
    {0},
};

static const BvField second_fields[] = {
    {BV_NUMBER("up-to", BvSecondBand, up_to, 1, 6), .required = TRUE},
    {BV_WORD("skirmish", BvSecondBand, scenario, &bv_scenario_words), .required = TRUE},
    {0},
};

static const BvField first_fields[] = {
    {BV_NUMBER("up-to", BvFirstBand, up_to, 1, 6), .required = TRUE},
    {BV_LIST("second-die", BvFirstBand, seconds, n_seconds, second_fields)},
    {0},
};

static const BvField skirmish_table_fields[] = {
    {BV_LIST("first-die", BvSkirmishTable, firsts, n_firsts, first_fields)},
    {0},
};

static const BvField price_fields[] = {
    {BV_NUMBER("cost", BvPrice, cost, 1, 99), .initial = 1},
    {0},
};

static const BvField terrain_fields[] = {
    {BV_NUMBER("hexes", BvTerrainCount, hexes, 0, 50)},
    {BV_NUMBER("spread", BvTerrainCount, spread, 0, 20)},
    {0},
};

static const BvField event_fields[] = {
    {BV_TEXT("name", BvTableEvent, name)},
    {BV_WORD("effect", BvTableEvent, effect, &effect_words), .required = TRUE},
    {BV_WORD("troop", BvTableEvent, troop, &bv_troop_or_none_words)},
    {BV_NUMBER("count", BvTableEvent, count, 1, BV_MAX_EVENT_UNITS), .initial = 1},
    {0},
};

static const BvField event_table_fields[] = {
    {BV_ID("id", BvEventTable, id), .required = TRUE},
    {BV_TABLE("event", BvEventTable, events, event_fields, "roll", &roll_words), .whole = TRUE},
    {0},
};

/* An army's chits use this table from its second entry on. */
static const BvField reinforcement_fields[] = {
    {BV_WORD("side", BvChitEntry, side, &bv_side_words), .required = TRUE},
    {BV_WORD("troop", BvChitEntry, troop, &bv_troop_words), .required = TRUE},
    {BV_NUMBER("sp", BvChitEntry, sp, 1, 4), .initial = 1},
    {BV_NUMBER("count", BvChitEntry, count, 1, BV_MAX_CHITS), .initial = 1},
    {BV_TEXT("name", BvChitEntry, name)},
    {BV_ID("id", BvChitEntry, id)},
    {0},
};

static const BvField army_fields[] = {
    {BV_WORD("nation", BvArmy, nation, &bv_nation_words), .required = TRUE},
    {BV_WORD("events", BvArmy, event_table, &event_table_words), .required = TRUE},
    {BV_NUMBER("supply", BvArmy, supply, 0, BV_MAX_SUPPLY)},
    {BV_GROUP("hand", BvArmy, hand, bv_cards_fields)},
    {BV_LIST("chit", BvArmy, chits, n_chits, reinforcement_fields + 1)},
    {0},
};

static const BvField area_fields[] = {
    {BV_TEXT("name", BvArea, name), .required = TRUE},
    {BV_NUMBER("victories", BvArea, victories, 1, BV_MAX_VICTORIES), .initial = 3},
    {BV_NUMBER("turn-limit", BvArea, turn_limit, 1, 500), .initial = 40},
    {BV_GROUP("terrain", BvArea, mix, bv_terrain_mix_fields)},
    {BV_LIST("reinforcement", BvArea, reinforcements, n_reinforcements, reinforcement_fields)},
    {0},
};

/* Whatever is referred to comes before what refers to it. */
const BvField bv_campaign_rules_fields[] = {
    {BV_TEXT("title", BvRules, title)},
    {BV_TEXT("description", BvRules, description)},
    {BV_SECTION("options", bv_campaign_option_fields)},
    BV_THEATRE_FIELDS,
    BV_SKIRMISH_FIELDS,
    BV_HOUSE_FIELD,
    {BV_GROUP("numbers", BvCampaignRules, numbers, number_fields)},
    {BV_GROUP("hand", BvCampaignRules, hand, bv_cards_fields), .whole = TRUE},
    {BV_SECTION("matrix", matrix_fields)},
    {BV_TABLE("skirmish-table", BvCampaignRules, skirmish_tables, skirmish_table_fields, "id",
              &table_words)},
    {BV_TABLE("purchase", BvCampaignRules, prices, price_fields, "id", &bv_purchase_words)},
    {BV_TABLE("terrain", BvCampaignRules, terrain, terrain_fields, "battle", &ground_words)},
    {BV_LIST("events", BvCampaignRules, event_tables, n_event_tables, event_table_fields),
     .key = "id"},
    {BV_TABLE("army", BvCampaignRules, armies, army_fields, "side", &bv_side_words), .whole = TRUE},
    {BV_LIST("area", BvCampaignRules, areas, n_areas, area_fields)},
    {0},
};

const BvCards *bv_campaign_full_hand(const BvCampaignRules *rules, int side)
{
    static const BvCards empty = {0};
    const BvCards *own = &rules->armies[side].hand;
    return bv_fields_equal(bv_cards_fields, own, &empty) ? &rules->hand : own;
}

const BvCell *bv_campaign_cell(const BvCampaignRules *rules, int side, BvCard own, BvCard enemy)
{
    return side == 0 ? &rules->matrix[own].cells[enemy] : &rules->matrix[enemy].cells[own];
}

const BvTableEvent *bv_campaign_table_event(const BvCampaignRules *rules, int side, int roll)
{
    return &rules->event_tables[rules->armies[side].event_table].events[roll - 1];
}
