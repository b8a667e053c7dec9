#include "kit/battle.h"

#include "base/error.h"
#include "kit/saved-map.h"
#include "kit/theatre.h"

const BvWords bv_fight_words = {
    .noun = N_("kind of fight"),
    .list = (const BvWord[]){{"standard", N_("Standard battle")},
                             {"meeting", N_("Meeting engagement")},
                             {"skirmish", N_("Skirmish")},
                             {0}},
};

const BvWords bv_reveal_words = {
    .noun = N_("choice"),
    .list = (const BvWord[]){{"start", N_("Before the first turn")},
                             {"when-seen", N_("When seen")},
                             {0}},
};

const BvWords bv_task_check_words = {
    .noun = N_("choice"),
    .list = (const BvWord[]){{"symbols", N_("Battle dice")}, {"number", N_("One d6")}, {0}},
};

const BvWords bv_pursuit_words = {
    .noun = N_("choice"),
    .list = (const BvWord[]){{"none", N_("No pursuit")},
                             {"roll", N_("Roll the pursuit here")},
                             {"counted", N_("Pursuit already counted")},
                             {0}},
};

const BvWords bv_origin_words = {
    .noun = N_("origin"),
    .list = (const BvWord[]){{"pool"}, {"event"}, {"ally"}, {"artillery"}, {0}},
};

const BvWords bv_river_words = {
    .noun = N_("choice"),
    .list = (const BvWord[]){{"no"}, {"yes"}, {"one-in-six"}, {0}},
};

static const BvWords amount_words = {
    .noun = N_("amount"),
    .list =
        (const BvWord[]){
            {"none", N_("none")}, {"standard", N_("standard")}, {"more", N_("more")}, {0}},
};

#define ROUT(id, kind, capture) \
    BV_NUMBER(id, BvBattleTerms, rout_on[kind][capture], 2, 12), .initial = 12

const BvField bv_battle_terms_fields[] = {
    {BV_NUMBER("hand", BvBattleTerms, hand, 1, 10), .initial = 1},
    {ROUT("standard-first-rout", BV_FIGHT_STANDARD, 0)},
    {ROUT("standard-second-rout", BV_FIGHT_STANDARD, 1)},
    {ROUT("meeting-first-rout", BV_FIGHT_MEETING, 0)},
    {ROUT("meeting-second-rout", BV_FIGHT_MEETING, 1)},
    {BV_NUMBER("regroup", BvBattleTerms, regroup, 1, 7), .initial = 7},
    {BV_NUMBER("soft-cover", BvBattleTerms, soft_cover, -6, 6)},
    {BV_NUMBER("hard-cover", BvBattleTerms, hard_cover, -6, 6)},
    {BV_NUMBER("hard-cover-adjacent", BvBattleTerms, hard_cover_adjacent, -6, 6)},
    {BV_NUMBER("fire-at-square", BvBattleTerms, fire_at_square, -6, 6)},
    {BV_NUMBER("guns-at-cavalry", BvBattleTerms, guns_at_cavalry, -6, 6)},
    {0},
};

const BvField bv_terrain_mix_fields[] = {
    {BV_WORD("hills", BvTerrainMix, hills, &amount_words), .initial = BV_AMOUNT_STANDARD},
    {BV_WORD("woods", BvTerrainMix, woods, &amount_words), .initial = BV_AMOUNT_STANDARD},
    {BV_WORD("towns", BvTerrainMix, towns, &amount_words), .initial = BV_AMOUNT_STANDARD},
    {BV_WORD("marsh", BvTerrainMix, marsh, &amount_words), .initial = BV_AMOUNT_STANDARD},
    {0},
};

const BvField bv_unit_fields[] = {
    {BV_WORD("side", BvUnit, side, &bv_side_words)},
    {BV_WORD("troop", BvUnit, troop, &bv_troop_words)},
    {BV_NUMBER("strength", BvUnit, strength, 1, BV_MAX_STRENGTH), .initial = 1},
    {BV_WORD("origin", BvUnit, origin, &bv_origin_words)},
    {BV_WORD("name", BvUnit, name, &bv_name_words)},
    {0},
};

static const BvField side_fields[] = {
    {BV_NUMBER("couriers", BvBriefingSide, couriers, 0, 99)},
    {BV_NUMBER("shifts", BvBriefingSide, shifts, 0, 99)},
    {0},
};

const BvField bv_briefing_fields[] = {
    {BV_WORD("kind", BvBriefing, kind, &bv_fight_words)},
    {BV_WORD("scenario", BvBriefing, scenario, &bv_scenario_or_none_words)},
    {BV_WORD("attacker", BvBriefing, attacker, &bv_side_or_none_words)},
    {BV_WORD("sets-up-first", BvBriefing, sets_up_first, &bv_side_or_none_words)},
    {BV_WORD("chooses-baseline", BvBriefing, chooses_baseline, &bv_side_or_none_words)},
    {BV_WORD("river", BvBriefing, river, &bv_river_words)},
    {BV_NUMBER("terrain-least", BvBriefing, terrain_least, 0, 113)},
    {BV_NUMBER("terrain-most", BvBriefing, terrain_most, 0, 113)},
    {BV_NUMBER("length", BvBriefing, length, 0, 9999)},
    {BV_GROUP("terrain", BvBriefing, mix, bv_terrain_mix_fields)},
    {BV_TABLE("side", BvBriefing, sides, side_fields, "id", &bv_side_words)},
    {BV_LIST("unit", BvBriefing, units, n_units, bv_unit_fields)},
    {BV_SAVED_MAP_FIELD(BvBriefing)},
    {0},
};

gboolean bv_briefing_check(const BvTheatre *theatre, const BvBriefing *briefing, GError **error)
{
    const gboolean skirmish = briefing->kind == BV_FIGHT_SKIRMISH;
    if (skirmish != (briefing->scenario != BV_NONE))
        return BV_FAIL(error, BV_ERROR_FILE, _("A skirmish, and nothing else, has a scenario."));
    const BvMap map = bv_briefing_map(briefing);
    g_autoptr(GString) why = briefing->n_maps > 0 ? g_string_new(NULL) : NULL;
    if (why != NULL && bv_map_judge_field(&theatre->rules, &map, briefing->kind, why) == BV_REFUSED)
        return BV_FAIL(error, BV_ERROR_FILE, "%s", why->str);
    const gboolean attacked = skirmish ? bv_scenario_has_defender(briefing->scenario)
                                       : briefing->kind == BV_FIGHT_STANDARD;
    if (attacked != (briefing->attacker != BV_NONE))
        return BV_FAIL(error, BV_ERROR_FILE, _("The attacker does not fit this kind of fight."));
    for (int side = 0; side < 2 && !skirmish; side++)
        if (bv_battle_units(theatre, briefing, side) == 0)
            return BV_FAIL(error, BV_ERROR_FILE, _("A side has no units in the battle."));
    return TRUE;
}

BvArm bv_unit_arm(const BvTheatre *theatre, const BvUnit *unit)
{
    return theatre->troops[unit->troop].arm;
}

BvFate bv_unit_fate_by_halves(const BvTheatre *theatre, const BvUnit *unit, int halves)
{
    const BvTroopValues *values = theatre->troops[unit->troop].values;
    const int full = values[theatre->edition].strength;
    const int figures =
        (values[BV_EDITION_FIGURES].strength * MIN(unit->strength, full) + full - 1) / full;
    const int lost = (figures * halves + 1) / 2;
    return (BvFate){(gint8)lost, (gint8)(figures - lost)};
}

int bv_battle_count(const BvTheatre *theatre, const BvBriefing *briefing, int side, BvArm arm)
{
    int count = 0;
    for (int i = 0; i < briefing->n_units; i++)
        count +=
            briefing->units[i].side == side && bv_unit_arm(theatre, &briefing->units[i]) == arm;
    return count;
}

int bv_battle_units(const BvTheatre *theatre, const BvBriefing *briefing, int side)
{
    int count = 0;
    for (BvArm arm = 0; arm < BV_ARM_LEADER; arm++)
        count += bv_battle_count(theatre, briefing, side, arm);
    return count;
}

int bv_battle_hand_limit(const BvTheatre *theatre, const BvBriefing *briefing, int side)
{
    /* B2.1, C5.4 */
    const int limit = theatre->battle.hand +
                      bv_battle_count(theatre, briefing, side, BV_ARM_LEADER) -
                      briefing->sides[side].couriers;
    return MAX(limit, 1);
}

int bv_battle_scouting(const BvTheatre *theatre, const BvBriefing *briefing, int side)
{
    int halves = 0;
    for (int i = 0; i < briefing->n_units; i++) {
        const BvTroop *troop = &theatre->troops[briefing->units[i].troop];
        if (briefing->units[i].side != side)
            continue;
        if (troop->arm == BV_ARM_CAVALRY)
            halves += 2;
        else if (troop->arm == BV_ARM_INFANTRY && bv_troop_is(troop, BV_CLASS_LIGHT))
            halves += 1;
    }
    return halves;
}

int bv_battle_better_scout(const BvTheatre *theatre, const BvBriefing *briefing)
{
    const int lead =
        bv_battle_scouting(theatre, briefing, 0) - bv_battle_scouting(theatre, briefing, 1);
    return lead == 0 ? BV_NONE : lead < 0;
}

void bv_battle_decide(const BvBriefing *briefing, const gboolean routed[2], BvOutcome *outcome)
{
    const gboolean captured[2] = {outcome->sides[0].captured > 0, outcome->sides[1].captured > 0};
    outcome->ending = routed[0] || routed[1] ? BV_ENDING_ROUT : BV_ENDING_CARDS;
    outcome->pursuit = routed[0] != routed[1] ? BV_PURSUIT_ROLL : BV_PURSUIT_NONE;
    outcome->winner = BV_NONE;
    if (outcome->ending == BV_ENDING_ROUT) {
        if (routed[0] != routed[1])
            outcome->winner = routed[0] ? 1 : 0;
    } else if (briefing->kind == BV_FIGHT_STANDARD) {
        if (!captured[briefing->attacker])
            outcome->winner = (gint8)bv_enemy(briefing->attacker);
    } else if (captured[0] != captured[1]) {
        outcome->winner = captured[0] ? 0 : 1;
    }
}
