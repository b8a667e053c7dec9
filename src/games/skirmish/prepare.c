/* Checks a skirmish's scenario as a whole. */
#include "base/error.h"
#include "games/skirmish/rules.h"

typedef struct {
    BvSkirmishRules *rules;
    GError **error;
    BvHexes occupied[2];
    BvHexes named;
    int load[BV_N_HEXES];
    gboolean looking; /* the rules must not be touched */
} Survey;

/* Marks the value, so that the message can give its line. Always FALSE. */
static gboolean blame(const Survey *survey, const void *value)
{
    if (!survey->looking)
        survey->rules->fight.theatre.rules.at_fault = value;
    return FALSE;
}

#define WRONG(survey, value, ...) \
    (g_set_error((survey)->error, BV_ERROR, BV_ERROR_FILE, __VA_ARGS__), blame((survey), (value)))

static const char *side_id(const Survey *survey, int side)
{
    return survey->rules->fight.theatre.rules.sides[side].id;
}

static const char *scenario_id(const Survey *survey)
{
    return bv_words_id(&bv_scenario_words, NULL, survey->rules->fight.briefing.scenario);
}

static int fixed_west(const BvBriefing *terms)
{
    return terms->scenario == BV_SCENARIO_CONVOY ? bv_enemy(terms->attacker) : terms->attacker;
}

static gboolean check_terms(const Survey *survey)
{
    const BvRules *rules = &survey->rules->fight.theatre.rules;
    const BvBriefing *terms = &survey->rules->fight.briefing;
    const gint8 *west = &survey->rules->west;
    if (rules->title == NULL)
        return WRONG(survey, &rules->title,
                     _("A scenario needs a title, as in <skirmish title=\"The Farm\">."));
    if (rules->n_sides != 2)
        return WRONG(survey, rules->n_sides > 2 ? &rules->sides[2].id : &rules->title,
                     _("A skirmish has two sides, and this one has %d. Give each of the two a "
                       "<side> with an id and a name."),
                     rules->n_sides);
    if (terms->scenario == BV_NONE)
        return WRONG(survey, &rules->title,
                     _("Say whose rules the skirmish follows, as in <terms scenario=\"forage\"/>. "
                       "The others are patrols, supply-line, convoy and bridge."));
    if (bv_scenario_has_defender(terms->scenario) && terms->attacker == BV_NONE)
        return WRONG(survey, &terms->scenario, _("“%s” needs an attacker, as in attacker=\"%s\"."),
                     scenario_id(survey), side_id(survey, 0));
    if (!bv_scenario_has_defender(terms->scenario) && terms->attacker != BV_NONE)
        return WRONG(survey, &terms->attacker,
                     _("“%s” has no attacker. To say who moves first, write first=\"%s\"."),
                     scenario_id(survey), side_id(survey, terms->attacker));
    if (terms->attacker != BV_NONE && *west != BV_NONE && *west != fixed_west(terms))
        return WRONG(survey, west, _("In “%s” the west edge belongs to “%s”. Leave “west” out."),
                     scenario_id(survey), side_id(survey, fixed_west(terms)));
    return bv_map_check(&survey->rules->map, survey->error) ||
           blame(survey, &survey->rules->map.road);
}

static gboolean is_crewed(const BvBlockEntry *entry)
{
    return entry->kind == BV_BLOCK_GUN && entry->manned;
}

static gboolean check_hex(Survey *survey, const BvBlockEntry *entry, int side)
{
    const int hex = entry->hex;
    const BvBlockType type = entry->kind | (is_crewed(entry) ? BV_CREW : 0);
    survey->named |= bv_hex_bit(hex);
    survey->occupied[side] |= bv_block_is_lone_gun(type) ? 0 : bv_hex_bit(hex);
    survey->load[hex] += entry->count * bv_block_load(type);
    if (!bv_hexes_has(bv_map_passable(&survey->rules->map), hex))
        return WRONG(survey, &entry->hex,
                     _("No block can stand in %s, which is impassable. Choose another hex. (Rule "
                       "S3)"),
                     bv_hex_name(hex));
    if ((survey->occupied[0] & survey->occupied[1]) != 0)
        return WRONG(survey, &entry->hex, _("Both sides have blocks in %s. Choose another hex."),
                     bv_hex_name(hex));
    return survey->load[hex] <= BV_HEX_ROOM ||
           WRONG(survey, &entry->hex,
                 _("The hex %s is overstacked. It holds 3 blocks: a wagon counts 3, and a gun with "
                   "its crew 2. (Rule S3.1)"),
                 bv_hex_name(hex));
}

gboolean bv_skirmish_check_start(const BvRules *rules, int hex, GError **error)
{
    Survey survey = {(BvSkirmishRules *)rules, error, .looking = TRUE};
    for (int side = 0; side < 2; side++) {
        const BvDetachment *own = &survey.rules->detachments[side];
        for (int i = 0; i < own->n_entries; i++)
            if (own->entries[i].hex == hex && !check_hex(&survey, &own->entries[i], side))
                return FALSE;
    }
    return TRUE;
}

int bv_spare_infantry(const BvDetachment *own, int hex)
{
    int spare = 0;
    for (const BvBlockEntry *entry = own->entries; entry < own->entries + own->n_entries; entry++)
        if (entry->hex == hex)
            spare += entry->count * ((entry->kind == BV_BLOCK_INFANTRY) - is_crewed(entry));
    return spare;
}

static gboolean check_entry(Survey *survey, const BvBlockEntry *entry, int side)
{
    const BvBriefing *terms = &survey->rules->fight.briefing;
    const gboolean garrison = terms->scenario == BV_SCENARIO_BRIDGE && side != terms->attacker;
    if (!bv_block_type_is_sound(bv_entry_type(entry)))
        return WRONG(survey, &entry->kind,
                     _("Only infantry and cavalry can be elite or specialists. (Rule S2)"));
    if (is_crewed(entry) && bv_spare_infantry(&survey->rules->detachments[side], entry->hex) < 0)
        return WRONG(survey, &entry->kind,
                     _("This gun has no crew. Put an infantry block in the same place, or write "
                       "manned=\"no\" and give it a hex. (Rule S3.1)"));
    if (entry->kind == BV_BLOCK_GUN && !entry->manned && entry->hex == BV_NONE && !garrison)
        return WRONG(survey, &entry->manned,
                     _("An unmanned gun cannot come onto the board. Give it a hex."));
    return entry->hex == BV_NONE || check_hex(survey, entry, side);
}

static gboolean check_detachment(Survey *survey, int side)
{
    const BvDetachment *own = &survey->rules->detachments[side];
    const BvBriefing *terms = &survey->rules->fight.briefing;
    int blocks = 0;
    int wagons = 0;
    for (const BvBlockEntry *entry = own->entries; entry < own->entries + own->n_entries; entry++) {
        blocks += entry->count;
        wagons += entry->kind == BV_BLOCK_WAGON;
        if (blocks > BV_MAX_SIDE_BLOCKS)
            return WRONG(survey, &entry->kind, _("The army “%s” is over the limit of %d blocks."),
                         side_id(survey, side), BV_MAX_SIDE_BLOCKS);
        if (!check_entry(survey, entry, side))
            return FALSE;
    }
    const gboolean escort = side != terms->attacker;
    if (terms->scenario == BV_SCENARIO_CONVOY && blocks > 0 && (wagons > 0) != escort)
        return WRONG(survey, &own->nation,
                     _("In a convoy the escort has wagons, and the raider has none. (Rule S12)"));
    return TRUE;
}

/* A map of the file's own must have what the scenario's rules speak of. */
static gboolean check_ground(const Survey *survey)
{
    const BvSkirmishRules *rules = survey->rules;
    const BvMap *map = &rules->map;
    const BvScenarioId scenario = rules->fight.briefing.scenario;
    const BvHexes barred = rules->objectives & ~bv_map_passable(map);
    const BvHexes bridges = map->of[BV_TERRAIN_BRIDGE];
    if (barred != 0)
        return WRONG(survey, &rules->objectives,
                     _("No objective can stand in %s, which is impassable. Choose another hex."),
                     bv_hex_name(bv_hexes_first(barred)));
    if (bv_hexes_count(rules->objectives) > BV_MAX_OBJECTIVES)
        return WRONG(survey, &rules->objectives, _("A skirmish has at most %d objectives."),
                     BV_MAX_OBJECTIVES);
    if (scenario == BV_SCENARIO_CONVOY && rules->objectives != 0)
        return WRONG(survey, &rules->objectives, _("A convoy has no objectives. (Rule S12)"));
    if ((scenario == BV_SCENARIO_PATROLS || scenario == BV_SCENARIO_CONVOY) &&
        (bv_map_road_end(map, BV_WEST_EDGE) == BV_NONE ||
         bv_map_road_end(map, BV_EAST_EDGE) == BV_NONE))
        return WRONG(survey, &rules->fight.briefing.scenario,
                     _("“%s” needs a road from the west edge to the east. List its hexes, as in "
                       "<map road=\"a5 b5 c5 …\"/>."),
                     scenario_id(survey));
    if (scenario == BV_SCENARIO_SUPPLY_LINE &&
        (rules->objectives | bridges | map->of[BV_TERRAIN_FORD]) == 0)
        return WRONG(survey, &rules->fight.briefing.scenario,
                     _("“%s” needs a bridge or a ford on its map, or objectives in its <terms>."),
                     scenario_id(survey));
    if (scenario == BV_SCENARIO_BRIDGE &&
        (bv_hexes_count(rules->objectives != 0 ? rules->objectives : bridges) != 1 ||
         (rules->objectives & ~bridges) != 0))
        return WRONG(survey, &rules->fight.briefing.scenario,
                     _("“%s” needs one bridge to blow. If the map has several, name that one as "
                       "the objective in <terms>."),
                     scenario_id(survey));
    return TRUE;
}

gboolean bv_skirmish_prepare(BvRules *rules, GError **error)
{
    BvSkirmishRules *own = (BvSkirmishRules *)rules;
    BvBriefing *terms = &own->fight.briefing;
    Survey survey = {own, error};
    terms->kind = BV_FIGHT_SKIRMISH;
    terms->sets_up_first = terms->chooses_baseline = BV_NONE;
    own->map.skirmish = TRUE;
    if (!check_terms(&survey) || !check_detachment(&survey, 0) || !check_detachment(&survey, 1))
        return FALSE;
    for (int side = 0; side < 2; side++)
        rules->sides[side].colour =
            own->fight.theatre.nations[own->detachments[side].nation].colour;

    /* Hexes mean nothing on a map that is yet to be drawn, or from an edge yet to be chosen. */
    own->drawn = (gint8)((survey.named | own->objectives) == 0 && bv_map_is_blank(&own->map));
    if (terms->attacker != BV_NONE)
        own->west = (gint8)fixed_west(terms);
    else if (survey.named != 0 && own->west == BV_NONE)
        own->west = 0;
    return own->drawn || check_ground(&survey);
}

void bv_skirmish_adopt(BvRules *rules, const BvRules *parent, const BvBriefing *briefing)
{
    BvSkirmishRules *own = (BvSkirmishRules *)rules;
    bv_fight_adopt(rules, parent, briefing);
    own->west = (gint8)(briefing->attacker != BV_NONE ? fixed_west(briefing) : BV_NONE);
    own->first = BV_NONE;
    own->drawn = TRUE;
}
