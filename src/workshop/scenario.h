/* Edits to a battle's or a skirmish's scenario as a whole. Its rules are a draft's, not prepared.
 * An edit that is refused changes nothing, and none commits. */
#pragma once

#include "games/battle/rules.h"
#include "games/skirmish/rules.h"
#include "workshop/draft.h"

gboolean bv_scenario_is_skirmish(const BvRules *rules);

/* Open ground and no troops, between the first two nations. */
BvRules *bv_scenario_blank(const BvGame *game);

/* Gives those two sides to rules that have none, such as a file with only a map. */
void bv_scenario_add_sides(BvRules *rules);
/* A prepared copy of a battle that has a map and no troops, as bv_map_alone_game; else NULL. */
BvRules *bv_scenario_map_alone(BvDraft *draft);

/* Only the copy knows whether it is a skirmish's. */
BvMap bv_scenario_map(const BvRules *rules);
void bv_scenario_set_map(BvRules *rules, const BvMap *map);
/* Whether it names no hex, and so gets a new map each time that it is played. */
gboolean bv_scenario_draws_its_map(const BvRules *rules);
/* The side with the south baseline or the west edge; BV_NONE if that is settled in play. */
int bv_scenario_first_edge(const BvRules *rules);

/* A new map, on which the troops and objectives can stay if any of many will do. A skirmish takes
 * only the count of terrain from the briefing. */
void bv_scenario_generate(BvRules *rules, const BvBriefing *wish, int seed);

gint8 *bv_scenario_nation(BvRules *rules, int side);
/* A side that bears its nation's name takes the new one's. */
void bv_scenario_set_nation(BvRules *rules, int side, int nation);
int bv_scenario_colour(const BvRules *rules, int side);

/* A skirmish's objectives are the same for either side. */
BvHexes bv_scenario_objectives(const BvRules *rules, int side);
/* In a standard battle it is the defender's, whichever side is given. */
gboolean bv_scenario_add_objective(BvRules *rules, int side, int hex, GError **error);
void bv_scenario_remove_objective(BvRules *rules, int hex);
gboolean bv_scenario_move_objective(BvRules *rules, int from, int to, GError **error);
/* The hexes in which no objective can stand. */
BvHexes bv_scenario_barred(const BvRules *rules);

/* Makes the other terms follow an edit: who attacks, whose the objectives are, and so on. */
void bv_scenario_settle(BvRules *rules);
