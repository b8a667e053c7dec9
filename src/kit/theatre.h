/* The rule data that a campaign shares with its fights. The rule structs of all those games begin
 * with a BvTheatre. */
#pragma once

#include "engine/rules.h"
#include "kit/battle.h"
#include "kit/house.h"
#include "kit/skirmish.h"
#include "kit/troops.h"

#define BV_MAX_NAMES 1000

/* The name of a chit or a leader. */
typedef struct {
    const char *id;
    const char *text;
} BvName;

struct BvTheatre {
    BvRules rules;
    int n_nations;
    BvNation nations[BV_MAX_NATIONS];
    int n_troops;
    BvTroop troops[BV_MAX_TROOPS];
    BvBattleTerms battle;
    BvCardRules cards[BV_N_BATTLE_CARDS];
    BvTerrainRules ground[BV_N_TERRAINS];
    BvScenario scenarios[BV_N_SCENARIOS];
    BvBlockRules blocks[BV_N_BLOCK_KINDS];
    BvSkirmishNumbers skirmishing;
    BvHouse house;
    gint8 edition;    /* BvEdition */
    gint8 reveal;     /* BvReveal */
    gint8 task_check; /* BvTaskCheck */
    int n_names;
    BvName names[BV_MAX_NAMES];
};

/* The rules of a fight inside a campaign. */
typedef struct {
    BvTheatre theatre;
    BvBriefing briefing;
} BvFightRules;

/* For the field table of a game whose rules begin with a BvTheatre: the sides, the troops and the
 * numbers of a battle. */
/* clang-format off */
#define BV_THEATRE_FIELDS \
    {BV_LIST("side", BvRules, sides, n_sides, bv_side_fields), .key = "id"}, \
    {BV_LIST("nation", BvTheatre, nations, n_nations, bv_nation_fields), .key = "id"}, \
    {BV_LIST("troop", BvTheatre, troops, n_troops, bv_troop_fields), .key = "id"}, \
    {BV_GROUP("battle", BvTheatre, battle, bv_battle_terms_fields)}, \
    {BV_TABLE("battle-card", BvTheatre, cards, bv_card_rules_fields, "id", &bv_battle_card_words)}, \
    {BV_TABLE("ground", BvTheatre, ground, bv_terrain_rules_fields, "id", &bv_terrain_words)}

/* The same, for the numbers of a skirmish. */
#define BV_SKIRMISH_FIELDS \
    {BV_TABLE("skirmish", BvTheatre, scenarios, bv_scenario_fields, "id", &bv_scenario_words)}, \
    {BV_TABLE("skirmish-block", BvTheatre, blocks, bv_block_rules_fields, "id", &bv_block_words)}, \
    {BV_GROUP("skirmish-numbers", BvTheatre, skirmishing, bv_skirmish_number_fields)}

/* And for those of the miniatures game. */
#define BV_HOUSE_FIELD {BV_GROUP("house", BvTheatre, house, bv_house_fields)}

#define BV_EDITION_OPTION \
    {BV_WORD("rules", BvTheatre, edition, &bv_edition_words), \
     .label = N_("Battle rules"), .help = N_("Whether units are a few blocks, or miniatures")}
#define BV_BATTLE_OPTIONS \
    {BV_WORD("reveal", BvTheatre, reveal, &bv_reveal_words), \
     .label = N_("Face-down pieces turn up"), .help = N_("When the armies see each other")}, \
    {BV_WORD("task-check", BvTheatre, task_check, &bv_task_check_words), \
     .label = N_("Task checks with figures"), \
     .help = N_("How a unit forms square or retires; not used with blocks")}
/* clang-format on */

extern const BvWords bv_nation_words;
extern const BvWords bv_troop_words;
extern const BvWords bv_troop_or_none_words;
extern const BvWords bv_name_words;

static inline const BvTheatre *bv_theatre(const BvRules *rules)
{
    return (const BvTheatre *)rules;
}

static inline const BvBriefing *bv_fight_briefing(const BvRules *rules)
{
    return &((const BvFightRules *)rules)->briefing;
}

/* Serves as BvGame.adopt for a game whose rules are BvFightRules. */
void bv_fight_adopt(BvRules *rules, const BvRules *parent, const BvBriefing *briefing);

/* A nation's foot or horse artillery, or BV_NONE. */
int bv_theatre_artillery(const BvTheatre *theatre, int nation, gboolean horse);

const char *bv_troop_name(const BvTheatre *theatre, int troop);
const char *bv_troop_short_name(const BvTheatre *theatre, int troop);
int bv_troop_colour(const BvTheatre *theatre, int troop);
