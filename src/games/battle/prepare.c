/* Checks a scenario as a whole, and gives its names their ids. */
#include "base/error.h"
#include "games/battle/rules.h"
#include "kit/names.h"
#include "kit/objectives.h"
#include "kit/saved-map.h"

#define SCOUTED_CARDS 2 /* B2.5 */

typedef struct {
    BvBattleRules *rules;
    BvNames *names;
    GError **error;
    BvHexes units[2];
    BvHexes leaders[2];
    int n_units[2];
    int n_leaders[2];
    int dealt[BV_N_BATTLE_CARDS];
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

static const BvTroop *troop_of(const Survey *survey, const BvArmyEntry *entry)
{
    return &survey->rules->fight.theatre.troops[entry->troop];
}

static gboolean check_terms(const Survey *survey)
{
    const BvRules *rules = &survey->rules->fight.theatre.rules;
    const BvBriefing *terms = &survey->rules->fight.briefing;
    if (rules->title == NULL)
        return WRONG(survey, &rules->title,
                     _("A scenario needs a title, as in <battle title=\"The Ford\">."));
    if (rules->n_sides != 2)
        return WRONG(survey, rules->n_sides > 2 ? &rules->sides[2].id : &rules->title,
                     _("A battle has two sides, and this one has %d. Give each of the two a "
                       "<side> with an id and a name."),
                     rules->n_sides);
    if (terms->kind == BV_FIGHT_STANDARD && terms->attacker == BV_NONE)
        return WRONG(survey, &terms->attacker,
                     _("A standard battle needs an attacker, as in <terms attacker=\"%s\"/>. For "
                       "a meeting engagement, write <terms kind=\"meeting\"/>."),
                     side_id(survey, 0));
    if (terms->kind == BV_FIGHT_MEETING && terms->attacker != BV_NONE)
        return WRONG(survey, &terms->attacker,
                     _("A meeting engagement has no attacker. To say who moves first, write "
                       "first=\"%s\"."),
                     side_id(survey, terms->attacker));
    return bv_map_check(&survey->rules->map, survey->error) ||
           blame(survey, &survey->rules->map.road);
}

static gboolean name_entry(const Survey *survey, BvArmyEntry *entry)
{
    int name = BV_NONE;
    if (!bv_names_add(survey->names, entry->name, &entry->id, &name, survey->error))
        return blame(survey, &entry->id);
    const gboolean leader = troop_of(survey, entry)->arm == BV_ARM_LEADER;
    entry->chit = bv_chit(entry->troop, leader ? 0 : MAX(entry->sp, 1), name);
    return TRUE;
}

static gboolean check_hex(Survey *survey, const BvArmyEntry *entry, int side)
{
    const BvTroop *troop = troop_of(survey, entry);
    const int hex = entry->where;
    const BvTerrain terrain = bv_map_terrain(&survey->rules->map, hex);
    const BvTerrainRules *ground = &survey->rules->fight.theatre.ground[terrain];
    BvHexes *alike = troop->arm == BV_ARM_LEADER ? &survey->leaders[side] : &survey->units[side];
    const BvHexes enemy = survey->units[bv_enemy(side)] | survey->leaders[bv_enemy(side)];
    if (entry->count > 1)
        return WRONG(survey, &entry->count,
                     _("The hex %s cannot hold %d of these. Give each its own <unit> and hex."),
                     bv_hex_name(hex), entry->count);
    if (bv_hexes_has(*alike | enemy, hex))
        return WRONG(survey, &entry->where,
                     _("The hex %s is taken already. It can hold one unit, and one leader of the "
                       "same side."),
                     bv_hex_name(hex));
    if (ground->entering == BV_ENTERING_NEVER || (troop->arm == BV_ARM_ARTILLERY && !ground->guns))
        return WRONG(survey, &entry->where,
                     _("%s cannot stand in %s (%s). Choose another hex. (Rule B5.3)"),
                     bv_troop_name(&survey->rules->fight.theatre, entry->troop), bv_hex_name(hex),
                     bv_words_label(&bv_terrain_words, NULL, terrain));
    *alike |= bv_hex_bit(hex);
    return TRUE;
}

gboolean bv_battle_check_start(const BvRules *rules, int hex, GError **error)
{
    Survey survey = {(BvBattleRules *)rules, NULL, error, .looking = TRUE};
    for (int side = 0; side < 2; side++) {
        const BvScenarioArmy *army = &survey.rules->armies[side];
        for (int i = 0; i < army->n_units; i++)
            if (army->units[i].where == hex && !check_hex(&survey, &army->units[i], side))
                return FALSE;
    }
    return TRUE;
}

static gboolean check_unit(Survey *survey, BvArmyEntry *entry, int side)
{
    const gboolean leader = troop_of(survey, entry)->arm == BV_ARM_LEADER;
    (leader ? survey->n_leaders : survey->n_units)[side] += entry->count;
    if (entry->where > BV_UNPLACED)
        return WRONG(survey, &entry->where,
                     _("A unit begins in a hex, such as “c4”, or off the board behind the “left”, "
                       "“centre” or “right”."));
    if (leader && entry->strength > 1)
        return WRONG(survey, &entry->strength, _("A leader has no strength: leave it out."));
    if (survey->n_units[side] > BV_MAX_SIDE_UNITS || survey->n_leaders[side] > BV_MAX_SIDE_LEADERS)
        return WRONG(survey, &entry->count,
                     _("The army “%s” is over the limit of %d units and %d leaders."),
                     side_id(survey, side), BV_MAX_SIDE_UNITS, BV_MAX_SIDE_LEADERS);
    return name_entry(survey, entry) &&
           (!bv_is_hex(entry->where) || check_hex(survey, entry, side));
}

static gboolean check_chit(Survey *survey, BvArmyEntry *entry, int side)
{
    const BvArm arm = troop_of(survey, entry)->arm;
    (arm == BV_ARM_LEADER ? survey->n_leaders : survey->n_units)[side] += entry->count;
    if (arm == BV_ARM_ARTILLERY || !bv_sp_is_chit_size(entry->sp) ||
        (arm == BV_ARM_LEADER && entry->sp != 1))
        return WRONG(survey, &entry->sp,
                     _("A chit is one leader, or 1, 2 or 4 SP of infantry or cavalry. Write "
                       "anything else as a <unit>. (Rule C1.2)"));
    return name_entry(survey, entry);
}

static gboolean check_card(Survey *survey, const BvDealtCard *dealt)
{
    const int copies = survey->rules->fight.theatre.cards[dealt->card].copies;
    return ++survey->dealt[dealt->card] <= copies ||
           WRONG(survey, &dealt->card,
                 _("The hands hold more “%s” than the %d in the deck. Choose another card."),
                 bv_words_id(&bv_battle_card_words, NULL, dealt->card), copies);
}

static gboolean check_army(Survey *survey, int side)
{
    BvScenarioArmy *army = &survey->rules->armies[side];
    for (int i = 0; i < army->n_units; i++)
        if (!check_unit(survey, &army->units[i], side))
            return FALSE;
    for (int i = 0; i < army->n_chits; i++)
        if (!check_chit(survey, &army->chits[i], side))
            return FALSE;
    for (int i = 0; i < army->n_cards; i++)
        if (!check_card(survey, &army->cards[i]))
            return FALSE;
    return survey->n_units[side] > 0 ||
           WRONG(survey, &army->nation,
                 _("The side “%s” needs an <army> with at least one <unit> of troops."),
                 side_id(survey, side));
}

/* A side must always have a card to play. */
static gboolean check_deck(const Survey *survey)
{
    const BvTheatre *theatre = &survey->rules->fight.theatre;
    int deck = 0;
    int needed = SCOUTED_CARDS;
    for (BvBattleCard card = 0; card < BV_N_BATTLE_CARDS; card++)
        deck += theatre->cards[card].copies;
    for (int side = 0; side < 2; side++) {
        const BvScenarioArmy *army = &survey->rules->armies[side];
        const int hand = army->hand > 0 ? army->hand : theatre->battle.hand;
        needed += MAX(hand + MIN(survey->n_leaders[side], BV_MAX_SIDE_LEADERS), army->n_cards);
    }
    return deck >= needed ||
           WRONG(survey, NULL,
                 _("The deck is too small to fill both hands: it needs %d cards, and has %d. Give "
                   "a <battle-card> more copies."),
                 needed, deck);
}

/* Hexes mean nothing on a map that is yet to be drawn, or from a baseline yet to be chosen. */
static gboolean fix_the_field(const Survey *survey)
{
    BvBattleRules *rules = survey->rules;
    BvBriefing *terms = &rules->fight.briefing;
    const BvHexes named = survey->units[0] | survey->units[1] | survey->leaders[0] |
                          survey->leaders[1] | rules->armies[0].objectives |
                          rules->armies[1].objectives;
    if (named != 0 && rules->south == BV_NONE)
        rules->south = 0;
    if (named != 0 || !bv_map_is_blank(&rules->map)) {
        if (terms->river != BV_RIVER_NO)
            return WRONG(survey, &terms->river,
                         _("No river can be added to a scenario that names hexes. Take “river” "
                           "out of <terms>, and list the river’s hexes in <map>."));
        terms->terrain_most = 0;
    }
    terms->terrain_least = MIN(terms->terrain_least, terms->terrain_most);
    return TRUE;
}

static gboolean check_objectives(const Survey *survey, int side)
{
    const BvBattleRules *rules = survey->rules;
    const BvHexes *given = &rules->armies[side].objectives;
    if (!bv_battle_has_objectives(&rules->fight.theatre.rules, side))
        return *given == 0 || WRONG(survey, given,
                                    _("The attacker has no objectives: give them to the army "
                                      "that defends them. (Rule C6.4)"));
    if (*given != 0 && bv_hexes_count(*given) != BV_OBJECTIVES)
        return WRONG(survey, given,
                     _("The army “%s” needs three different objectives, or none to place its own."),
                     side_id(survey, side));
    const BvHexes barred =
        *given & (bv_objective_barred(&rules->map) | rules->armies[bv_enemy(side)].objectives);
    if (barred != 0)
        return WRONG(survey, given,
                     _("No objective can stand in %s: it is marsh, rugged hill or river, or holds "
                       "another. Choose another hex. (Rule C6.4)"),
                     bv_hex_name(bv_hexes_first(barred)));
    for (BvBaseline baseline = BV_SOUTH; *given == 0 && baseline <= BV_NORTH; baseline++) {
        const gboolean possible =
            rules->south == BV_NONE || (rules->south == side) == (baseline == BV_SOUTH);
        if (possible && bv_objective_sites(&rules->map, baseline, 0,
                                           rules->fight.briefing.attacker != BV_NONE) == 0)
            return WRONG(survey, given,
                         _("The map has no room for the objectives of “%s”: name their hexes. "
                           "(Rule C6.4)"),
                         side_id(survey, side));
    }
    return TRUE;
}

gboolean bv_battle_prepare(BvRules *rules, GError **error)
{
    BvBattleRules *battle = (BvBattleRules *)rules;
    g_autoptr(BvNames) names = bv_names_new(&battle->fight.theatre);
    Survey survey = {battle, names, error};
    battle->fight.briefing.scenario = BV_NONE;
    battle->fight.briefing.chooses_baseline = BV_NONE;
    if (!check_terms(&survey) || !check_army(&survey, 0) || !check_army(&survey, 1))
        return FALSE;
    for (int side = 0; side < 2; side++)
        rules->sides[side].colour =
            battle->fight.theatre.nations[battle->armies[side].nation].colour;
    return check_deck(&survey) && fix_the_field(&survey) && check_objectives(&survey, 0) &&
           check_objectives(&survey, 1);
}

void bv_battle_adopt(BvRules *rules, const BvRules *parent, const BvBriefing *briefing)
{
    BvBattleRules *battle = (BvBattleRules *)rules;
    bv_fight_adopt(rules, parent, briefing);
    battle->south = BV_NONE;
    battle->first = BV_NONE;
    battle->map = bv_briefing_map(briefing);
    if (briefing->n_maps > 0) {
        BvBriefing *terms = &battle->fight.briefing;
        terms->terrain_least = terms->terrain_most = 0;
        terms->river = BV_RIVER_NO;
    }
}
