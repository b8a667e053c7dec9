/* A skirmish's ground: its short edges, its generated maps, and where objectives may stand. */
#pragma once

#include "kit/map.h"
#include "kit/skirmish.h"

/* A skirmish's baselines. The escort, and the bridge's attacker, have the west. */
typedef enum { BV_WEST_EDGE, BV_EAST_EDGE } BvEdge;

extern const BvWords bv_edge_words;

/* The first, or the last, hex of each row. */
static inline BvHexes bv_edge_hexes(BvEdge edge)
{
    return bv_grid.edge & bv_grid.sections[BV_SOUTH][edge == BV_WEST_EDGE ? BV_LEFT : BV_RIGHT];
}

/* Where the road leaves by that edge, or BV_NONE. */
static inline int bv_map_road_end(const BvMap *map, BvEdge edge)
{
    const BvHexes ends = map->road & bv_edge_hexes(edge);
    return ends != 0 ? bv_hexes_first(ends) : BV_NONE;
}

/* The side that has the west edge, or BV_NONE where the players roll for the choice. */
int bv_skirmish_west_side(const BvBriefing *briefing);

/* From `least` to `most` hexes of terrain, around what the scenario fixes (S9-S13). */
void bv_skirmish_map_generate(BvMap *map, BvScenarioId scenario, int least, int most, int seed);

/* S9, S10: the legal hexes for the next objective or prize, when `wanted` are to stand in all.
 * Empty if that many cannot. */
BvHexes bv_skirmish_sites(const BvMap *map, BvScenarioId scenario, BvHexes placed, int wanted);
