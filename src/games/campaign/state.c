#include "games/campaign/state.h"

#include "kit/saved-map.h"

static const BvField side_fields[] = {
    {BV_NUMBER("supply", BvCampaignSide, supply, 0, BV_MAX_SUPPLY)},
    {BV_NUMBER("victories", BvCampaignSide, victories, 0, BV_MAX_VICTORIES)},
    {BV_NUMBER("areas-won", BvCampaignSide, areas_won, 0, BV_MAX_AREAS)},
    {BV_YES_NO("ready", BvCampaignSide, ready)},
    {BV_WORD("chosen", BvCampaignSide, chosen, &bv_card_or_none_words)},
    {BV_GROUP("hand", BvCampaignSide, hand, bv_cards_fields)},
    {BV_GROUP("spent", BvCampaignSide, spent, bv_cards_fields)},
    {BV_LIST("chit", BvCampaignSide, pool.stacks, pool.n_stacks, bv_stack_fields)},
    {0},
};

static const BvField encounter_side_fields[] = {
    {BV_WORD("card", BvEncounterSide, card, &bv_card_or_none_words)},
    {BV_NUMBER("first-leaders", BvEncounterSide, first_leaders, 0, 2 * BV_MAX_WEIGHT)},
    {BV_NUMBER("foot-batteries", BvEncounterSide, foot, 0, 8)},
    {BV_NUMBER("horse-batteries", BvEncounterSide, horse, 0, 1)},
    {0},
};

static const BvField event_fields[] = {
    {BV_WORD("side", BvEventRolled, side, &bv_side_words)},
    {BV_NUMBER("roll", BvEventRolled, roll, 1, 6), .initial = 1},
    {0},
};

static const BvField fielded_fields[] = {
    {BV_WORD("side", BvFielded, unit.side, &bv_side_words)},
    {BV_WORD("troop", BvFielded, unit.troop, &bv_troop_words)},
    {BV_NUMBER("strength", BvFielded, unit.strength, 1, BV_MAX_STRENGTH), .initial = 1},
    {BV_WORD("origin", BvFielded, unit.origin, &bv_origin_words)},
    {BV_WORD("name", BvFielded, unit.name, &bv_name_words)},
    {BV_NUMBER("lost", BvFielded, fate.lost, 0, BV_MAX_STRENGTH)},
    {BV_NUMBER("left", BvFielded, fate.left, 0, BV_MAX_STRENGTH)},
    {BV_YES_NO("in-reserve", BvFielded, fate.in_reserve)},
    {0},
};

#define HITS(id, member) BV_NUMBER(id, BvEncounter, member, 0, BV_MAX_SIDE_UNITS)

const BvField bv_encounter_fields[] = {
    {BV_WORD("result", BvEncounter, cell.result, &bv_result_or_none_words)},
    {BV_WORD("attacker", BvEncounter, cell.attacker, &bv_side_or_none_words)},
    {BV_WORD("advantage", BvEncounter, cell.advantage, &bv_side_or_none_words)},
    {BV_NUMBER("level", BvEncounter, cell.level, 0, 2)},
    {BV_WORD("skirmish", BvEncounter, scenario, &bv_scenario_or_none_words)},
    {BV_NUMBER("swaps", BvEncounter, swaps, 0, 2)},
    {BV_NUMBER("points", BvEncounter, points, 0, 10)},
    {BV_FLAGS("bought", BvEncounter, bought, &bv_purchase_words)},
    {BV_NUMBER("extra-length", BvEncounter, extra_length, 0, 999)},
    {BV_WORD("traded", BvEncounter, traded, &bv_chit_or_none_words)},
    {BV_WORD("winner", BvEncounter, winner, &bv_side_or_none_words)},
    {BV_WORD("scale", BvEncounter, scale, &bv_edition_words)},
    {BV_WORD("arm", BvEncounter, arm, &bv_arm_words)},
    {HITS("infantry-hits", hits[BV_ARM_INFANTRY])},
    {HITS("cavalry-hits", hits[BV_ARM_CAVALRY])},
    {HITS("artillery-hits", hits[BV_ARM_ARTILLERY])},
    {HITS("sabres", sabres)},
    {BV_TABLE("side", BvEncounter, sides, encounter_side_fields, "id", &bv_side_words)},
    {BV_LIST("event", BvEncounter, events, n_events, event_fields)},
    {BV_LIST("added", BvEncounter, added, n_added, bv_unit_fields)},
    {BV_LIST("unit", BvEncounter, units, n_units, fielded_fields)},
    {BV_SAVED_MAP_FIELD(BvEncounter)},
    {0},
};

const BvField bv_campaign_fields[] = {
    {BV_NUMBER("turn", BvCampaign, turn, 1, G_MAXINT16), .initial = 1},
    {BV_NUMBER("area", BvCampaign, area, 1, BV_MAX_AREAS), .initial = 1},
    {BV_NUMBER("area-turn", BvCampaign, area_turn, 1, 500), .initial = 1},
    {BV_WORD("winner", BvCampaign, winner, &bv_side_or_none_words)},
    {BV_STEPS(BvCampaign)},
    {BV_TABLE("side", BvCampaign, sides, side_fields, "id", &bv_side_words)},
    {BV_GROUP("encounter", BvCampaign, encounter, bv_encounter_fields)},
    {0},
};
