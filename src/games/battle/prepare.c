/* Checks a scenario as a whole, and gives its names their ids. */
#include "base/error.h"
#include "games/battle/rules.h"
#include "kit/names.h"
#include "kit/objectives.h"

#define WRONG(error, ...) BV_FAIL(error, BV_ERROR_FILE, __VA_ARGS__)

typedef struct {
    BvBattleRules *rules;
    BvNames *names;
    BvHexes units[2];
    BvHexes leaders[2];
    int dealt[BV_N_BATTLE_CARDS];
} Survey;

static const BvTroop *troop_of(const Survey *survey, const BvArmyEntry *entry)
{
    return &survey->rules->fight.theatre.troops[entry->troop];
}

static gboolean name_entry(const Survey *survey, BvArmyEntry *entry, GError **error)
{
    int name = BV_NONE;
    if (!bv_names_add(survey->names, entry->name, &entry->id, &name, error))
        return FALSE;
    const gboolean leader = troop_of(survey, entry)->arm == BV_ARM_LEADER;
    entry->chit = bv_chit(entry->troop, leader ? 0 : MAX(entry->sp, 1), name);
    return TRUE;
}

static gboolean check_hex(Survey *survey, const BvArmyEntry *entry, int side, GError **error)
{
    const BvTroop *troop = troop_of(survey, entry);
    const int hex = entry->where;
    const BvTerrain terrain = bv_map_terrain(&survey->rules->map, hex);
    const BvTerrainRules *ground = &survey->rules->fight.theatre.ground[terrain];
    BvHexes *alike = troop->arm == BV_ARM_LEADER ? &survey->leaders[side] : &survey->units[side];
    const BvHexes enemy = survey->units[bv_enemy(side)] | survey->leaders[bv_enemy(side)];
    if (entry->count > 1 || bv_hexes_has(*alike | enemy, hex))
        return WRONG(error, _("The hex %s can hold one unit, and one leader of the same side."),
                     bv_hex_name(hex));
    if (ground->entering == BV_ENTERING_NEVER || (troop->arm == BV_ARM_ARTILLERY && !ground->guns))
        return WRONG(error, _("%s cannot stand in %s, which is “%s”. (Rule B5.3)"), troop->id,
                     bv_hex_name(hex), bv_words_id(&bv_terrain_words, NULL, terrain));
    *alike |= bv_hex_bit(hex);
    return TRUE;
}

static gboolean check_units(Survey *survey, int side, GError **error)
{
    BvScenarioArmy *army = &survey->rules->armies[side];
    const char *id = survey->rules->fight.theatre.rules.sides[side].id;
    int counts[2] = {0}; /* units, leaders */
    for (BvArmyEntry *entry = army->units; entry < army->units + army->n_units; entry++) {
        const gboolean leader = troop_of(survey, entry)->arm == BV_ARM_LEADER;
        counts[leader] += entry->count;
        if (entry->where > BV_UNPLACED)
            return WRONG(error, _("A unit begins in a hex, or off the board behind the left, "
                                  "centre or right."));
        if (leader && entry->strength > 1)
            return WRONG(error, _("A leader has no strength to give."));
        if (!name_entry(survey, entry, error) ||
            (bv_is_hex(entry->where) && !check_hex(survey, entry, side, error)))
            return FALSE;
    }
    if (counts[0] > BV_MAX_SIDE_UNITS || counts[1] > BV_MAX_SIDE_LEADERS)
        return WRONG(error, _("The army “%s” is over the limit of %d units and %d leaders."), id,
                     BV_MAX_SIDE_UNITS, BV_MAX_SIDE_LEADERS);
    for (BvArmyEntry *entry = army->chits; entry < army->chits + army->n_chits; entry++) {
        const BvArm arm = troop_of(survey, entry)->arm;
        counts[0] += arm != BV_ARM_LEADER;
        if (arm == BV_ARM_ARTILLERY || !bv_sp_is_chit_size(entry->sp) ||
            (arm == BV_ARM_LEADER && entry->sp != 1))
            return WRONG(error,
                         _("In the army “%s”: a chit is one leader, or 1, 2 or 4 SP of infantry "
                           "or cavalry. (Rule C1.2)"),
                         id);
        if (!name_entry(survey, entry, error))
            return FALSE;
    }
    return counts[0] > 0 ||
           WRONG(error, _("The side “%s” needs an <army> with at least one <unit> of troops."), id);
}

static gboolean check_objectives(const BvBattleRules *rules, int side, GError **error)
{
    const BvRules *base = &rules->fight.theatre.rules;
    const BvHexes given = rules->armies[side].objectives;
    if (!bv_battle_has_objectives(base, side))
        return given == 0 || WRONG(error, _("The attacker has no objectives: give them to the "
                                            "army that defends them. (Rule C6.4)"));
    if (given != 0 && bv_hexes_count(given) != BV_OBJECTIVES)
        return WRONG(error, _("The army “%s” needs three objectives, or none to place its own."),
                     base->sides[side].id);
    const BvHexes barred =
        bv_objective_barred(&rules->map) | rules->armies[bv_enemy(side)].objectives;
    if ((given & barred) != 0)
        return WRONG(error,
                     _("No objective can stand in %s: it is marsh, rugged hill or river, or holds "
                       "another. (Rule C6.4)"),
                     bv_hex_name(bv_hexes_first(given & barred)));
    for (BvBaseline baseline = BV_SOUTH; given == 0 && baseline <= BV_NORTH; baseline++) {
        const gboolean possible =
            rules->south == BV_NONE || (rules->south == side) == (baseline == BV_SOUTH);
        if (possible && bv_objective_sites(&rules->map, baseline, 0,
                                           rules->fight.briefing.attacker != BV_NONE) == 0)
            return WRONG(error,
                         _("The map has no room for the objectives of “%s”: name their hexes. "
                           "(Rule C6.4)"),
                         base->sides[side].id);
    }
    return TRUE;
}

static gboolean check_cards(Survey *survey, int side, GError **error)
{
    const BvScenarioArmy *army = &survey->rules->armies[side];
    for (int i = 0; i < army->n_cards; i++) {
        const int card = army->cards[i].card;
        const int copies = survey->rules->fight.theatre.cards[card].copies;
        if (++survey->dealt[card] > copies)
            return WRONG(error, _("The hands hold more “%s” than the %d in the deck."),
                         bv_words_id(&bv_battle_card_words, NULL, card), copies);
    }
    return TRUE;
}

/* Hexes mean nothing on a map that is yet to be drawn, or from a baseline yet to be chosen. */
static void fix_the_field(const Survey *survey)
{
    BvBattleRules *rules = survey->rules;
    BvBriefing *terms = &rules->fight.briefing;
    const BvHexes named = survey->units[0] | survey->units[1] | survey->leaders[0] |
                          survey->leaders[1] | rules->armies[0].objectives |
                          rules->armies[1].objectives;
    if (named != 0 && rules->south == BV_NONE)
        rules->south = 0;
    if (named != 0 || !bv_map_is_blank(&rules->map)) {
        terms->terrain_most = 0;
        terms->river = BV_RIVER_NO;
    }
    terms->terrain_least = MIN(terms->terrain_least, terms->terrain_most);
}

gboolean bv_battle_prepare(BvRules *rules, GError **error)
{
    BvBattleRules *battle = (BvBattleRules *)rules;
    BvBriefing *terms = &battle->fight.briefing;
    if (rules->title == NULL)
        return WRONG(error, _("A scenario needs a title."));
    if (rules->n_sides != 2)
        return WRONG(error, _("A battle has two sides, and this one has %d."), rules->n_sides);
    if (terms->kind == BV_FIGHT_STANDARD && terms->attacker == BV_NONE)
        return WRONG(error,
                     _("A standard battle needs an attacker, as in <terms attacker=\"%s\"/>."),
                     rules->sides[0].id);
    if (terms->kind == BV_FIGHT_MEETING && terms->attacker != BV_NONE)
        return WRONG(error, _("A meeting engagement has no attacker."));
    terms->scenario = BV_NONE;
    terms->chooses_baseline = BV_NONE;
    if (!bv_map_check(&battle->map, error))
        return FALSE;

    g_autoptr(BvNames) names = bv_names_new(&battle->fight.theatre);
    Survey survey = {battle, names};
    for (int side = 0; side < 2; side++) {
        if (!check_units(&survey, side, error) || !check_cards(&survey, side, error))
            return FALSE;
        rules->sides[side].colour =
            battle->fight.theatre.nations[battle->armies[side].nation].colour;
    }
    fix_the_field(&survey);
    return check_objectives(battle, 0, error) && check_objectives(battle, 1, error);
}

void bv_battle_adopt(BvRules *rules, const BvRules *parent, const BvBriefing *briefing)
{
    BvBattleRules *battle = (BvBattleRules *)rules;
    bv_fight_adopt(rules, parent, briefing);
    battle->south = BV_NONE;
    battle->first = BV_NONE;
}
