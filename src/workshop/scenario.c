#include "workshop/scenario.h"

#include "base/error.h"
#include "games/battle/map-alone.h"
#include "games/skirmish/skirmish.h"
#include "kit/objectives.h"
#include "workshop/draft-file.h"
#include "workshop/edit.h"
#include "workshop/lineup.h"

#define MAPS_TO_TRY 200

static BvBattleRules *battle_of(const BvRules *rules)
{
    return (BvBattleRules *)rules;
}

static BvSkirmishRules *skirmish_of(const BvRules *rules)
{
    return (BvSkirmishRules *)rules;
}

static BvBriefing *terms_of(const BvRules *rules)
{
    return &((BvFightRules *)rules)->briefing;
}

gboolean bv_scenario_is_skirmish(const BvRules *rules)
{
    return rules->game == &bv_skirmish_game;
}

void bv_scenario_add_sides(BvRules *rules)
{
    rules->n_sides = 2;
    for (int side = 0; side < 2; side++) {
        const BvNation *nation = &bv_theatre(rules)->nations[side];
        rules->sides[side] = (BvSide){nation->id, nation->name};
        *bv_scenario_nation(rules, side) = (gint8)side;
    }
    bv_scenario_settle(rules);
}

BvRules *bv_scenario_map_alone(BvDraft *draft)
{
    g_autoptr(BvRules) copy =
        bv_battle_is_map_alone(bv_draft_rules(draft)) ? bv_draft_copy(draft) : NULL;
    return copy != NULL && bv_map_alone_adopt(copy, NULL) ? g_steal_pointer(&copy) : NULL;
}

BvRules *bv_scenario_blank(const BvGame *game)
{
    BvRules *rules = bv_workshop_blank(bv_catalog_entry(game));
    if (bv_scenario_is_skirmish(rules)) {
        rules->title = bv_edit_keep_text(rules, _("New Skirmish"));
        terms_of(rules)->scenario = BV_SCENARIO_FORAGE;
        skirmish_of(rules)->west = 0;
    } else {
        rules->title = bv_edit_keep_text(rules, _("New Battle"));
        battle_of(rules)->south = 0;
    }
    bv_scenario_add_sides(rules);
    return rules;
}

static BvMap *map_of(const BvRules *rules)
{
    return bv_scenario_is_skirmish(rules) ? &skirmish_of(rules)->map : &battle_of(rules)->map;
}

BvMap bv_scenario_map(const BvRules *rules)
{
    BvMap map = *map_of(rules);
    map.skirmish = bv_scenario_is_skirmish(rules);
    return map;
}

void bv_scenario_set_map(BvRules *rules, const BvMap *map)
{
    *map_of(rules) = *map;
    map_of(rules)->skirmish = FALSE;
}

static BvHexes *objectives_of(const BvRules *rules, int side)
{
    return bv_scenario_is_skirmish(rules) ? &skirmish_of(rules)->objectives
                                          : &battle_of(rules)->armies[side].objectives;
}

BvHexes bv_scenario_objectives(const BvRules *rules, int side)
{
    return *objectives_of(rules, side);
}

static BvHexes all_objectives(const BvRules *rules)
{
    return *objectives_of(rules, 0) | *objectives_of(rules, 1);
}

gboolean bv_scenario_draws_its_map(const BvRules *rules)
{
    return (bv_lineup_hexes(rules) | all_objectives(rules)) == 0 && bv_map_is_blank(map_of(rules));
}

int bv_scenario_first_edge(const BvRules *rules)
{
    const gboolean skirmish = bv_scenario_is_skirmish(rules);
    const int given = skirmish ? skirmish_of(rules)->west : battle_of(rules)->south;
    if (skirmish && terms_of(rules)->attacker != BV_NONE)
        return bv_skirmish_west_side(terms_of(rules));
    const BvHexes named = bv_lineup_hexes(rules) | (skirmish ? 0 : all_objectives(rules));
    return given == BV_NONE && named != 0 ? 0 : given;
}

BvHexes bv_scenario_barred(const BvRules *rules)
{
    return bv_objective_barred(map_of(rules));
}

static int count_misfits(const BvRules *rules)
{
    int misfits = bv_hexes_count(all_objectives(rules) & bv_scenario_barred(rules));
    BV_EACH_HEX (hex, bv_lineup_hexes(rules))
        misfits += !bv_lineup_check_hex(rules, hex, NULL);
    return misfits;
}

void bv_scenario_generate(BvRules *rules, const BvBriefing *wish, int seed)
{
    BvMap best = {0};
    int fewest = G_MAXINT;
    for (int try = 0; try < MAPS_TO_TRY && fewest > 0; try++) {
        BvMap map;
        if (bv_scenario_is_skirmish(rules))
            bv_skirmish_map_generate(&map, MAX(terms_of(rules)->scenario, 0), wish->terrain_least,
                                     wish->terrain_most, (seed + try) % BV_MAP_SEEDS);
        else
            bv_map_generate(&map, wish, (seed + try) % BV_MAP_SEEDS);
        bv_scenario_set_map(rules, &map);
        const int misfits = count_misfits(rules);
        if (misfits < fewest)
            best = map;
        fewest = MIN(fewest, misfits);
    }
    bv_scenario_set_map(rules, &best);
}

gint8 *bv_scenario_nation(BvRules *rules, int side)
{
    return bv_scenario_is_skirmish(rules) ? &skirmish_of(rules)->detachments[side].nation
                                          : &battle_of(rules)->armies[side].nation;
}

void bv_scenario_set_nation(BvRules *rules, int side, int nation)
{
    const BvNation *nations = bv_theatre(rules)->nations;
    gint8 *own = bv_scenario_nation(rules, side);
    if (g_str_equal(rules->sides[side].name, nations[*own].name) &&
        !g_str_equal(rules->sides[bv_enemy(side)].id, nations[nation].id))
        rules->sides[side] = (BvSide){nations[nation].id, nations[nation].name};
    *own = (gint8)nation;
}

int bv_scenario_colour(const BvRules *rules, int side)
{
    return bv_theatre(rules)->nations[*bv_scenario_nation((BvRules *)rules, side)].colour;
}

static gboolean check_site(const BvRules *rules, int hex, GError **error)
{
    if (bv_hexes_has(all_objectives(rules), hex))
        return BV_FAIL(error, BV_ERROR_REFUSED, _("There is an objective in %s already."),
                       bv_hex_name(hex));
    const BvMap map = bv_scenario_map(rules);
    return !bv_hexes_has(bv_scenario_barred(rules), hex) ||
           BV_FAIL(error, BV_ERROR_REFUSED, _("No objective can stand in %s (%s)."),
                   bv_hex_name(hex),
                   bv_words_label(bv_map_words(&map), NULL, bv_map_terrain(&map, hex)));
}

gboolean bv_scenario_add_objective(BvRules *rules, int side, int hex, GError **error)
{
    const gboolean skirmish = bv_scenario_is_skirmish(rules);
    const int owner = skirmish || bv_battle_has_objectives(rules, side) ? side : bv_enemy(side);
    BvHexes *own = objectives_of(rules, owner);
    if (skirmish && terms_of(rules)->scenario == BV_SCENARIO_CONVOY)
        return BV_FAIL(error, BV_ERROR_REFUSED, _("A convoy has no objectives. (Rule S12)"));
    if (skirmish && bv_hexes_count(*own) >= BV_MAX_OBJECTIVES)
        return BV_FAIL(error, BV_ERROR_REFUSED, _("A skirmish has at most %d objectives."),
                       BV_MAX_OBJECTIVES);
    if (!skirmish && bv_hexes_count(*own) >= BV_OBJECTIVES)
        return BV_FAIL(error, BV_ERROR_REFUSED,
                       _("All three objectives of %s are placed. Move one, or remove it."),
                       bv_side_name(rules, owner));
    if (!check_site(rules, hex, error))
        return FALSE;
    *own |= bv_hex_bit(hex);
    return TRUE;
}

void bv_scenario_remove_objective(BvRules *rules, int hex)
{
    for (int side = 0; side < 2; side++)
        *objectives_of(rules, side) &= ~bv_hex_bit(hex);
}

gboolean bv_scenario_move_objective(BvRules *rules, int from, int to, GError **error)
{
    BvHexes *own = objectives_of(rules, bv_hexes_has(*objectives_of(rules, 1), from));
    if (from == to)
        return TRUE;
    if (!check_site(rules, to, error))
        return FALSE;
    *own = (*own & ~bv_hex_bit(from)) | bv_hex_bit(to);
    return TRUE;
}

static void settle_battle(BvBattleRules *battle)
{
    BvBriefing *terms = &battle->fight.briefing;
    terms->attacker = (gint8)(terms->kind == BV_FIGHT_MEETING ? BV_NONE : MAX(terms->attacker, 0));
    if (!bv_scenario_draws_its_map(&battle->fight.theatre.rules))
        terms->river = BV_RIVER_NO;
    if (terms->attacker != BV_NONE)
        battle->armies[terms->attacker].objectives = 0;
}

static void settle_skirmish(BvSkirmishRules *skirmish)
{
    BvBriefing *terms = &skirmish->fight.briefing;
    terms->scenario = (gint8)MAX(terms->scenario, 0);
    terms->attacker =
        (gint8)(bv_scenario_has_defender(terms->scenario) ? MAX(terms->attacker, 0) : BV_NONE);
    if (terms->attacker != BV_NONE)
        skirmish->west = BV_NONE;
    if (terms->scenario == BV_SCENARIO_CONVOY)
        skirmish->objectives = 0;
}

void bv_scenario_settle(BvRules *rules)
{
    if (bv_scenario_is_skirmish(rules))
        settle_skirmish(skirmish_of(rules));
    else
        settle_battle(battle_of(rules));
}
