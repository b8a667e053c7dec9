#include "skirmish-map-properties.h"

#define REQUIRE(rule, holds) \
    G_STMT_START \
    { \
        if (!(holds)) \
            return rule; \
    } \
    G_STMT_END

static BvHexes crossings_of(const BvMap *map)
{
    return map->of[BV_TERRAIN_FORD] | map->of[BV_TERRAIN_BRIDGE];
}

static BvHexes water_of(const BvMap *map)
{
    return map->of[BV_TERRAIN_RIVER] | crossings_of(map);
}

static BvHexes group_of(BvHexes set)
{
    return bv_hexes_flood(set & -set, set);
}

static gboolean is_three_joined(BvHexes set)
{
    return bv_hexes_count(set) == 3 && group_of(set) == set;
}

static BvHexes bank_of(const BvMap *map, BvEdge edge)
{
    return bv_hexes_flood(bv_edge_hexes(edge), bv_map_passable(map) & ~water_of(map));
}

BvHexes scattered_hexes(const BvMap *map, BvScenarioId scenario)
{
    const BvHexes village = scenario == BV_SCENARIO_BRIDGE ? map->of[BV_TERRAIN_TOWN] : 0;
    return bv_map_covered(map) & ~water_of(map) & ~map->camp & ~village;
}

int count_nearer(BvHexes set, BvEdge edge)
{
    int count = 0;
    BV_EACH_HEX (hex, set)
        count += (edge == BV_WEST_EDGE ? 1 : -1) * (BV_LAST_X / 2 - bv_grid.x[hex]) > 0;
    return count;
}

static const char *ground_fault(const BvMap *map, BvScenarioId scenario)
{
    const BvHexes passable = bv_map_passable(map);
    REQUIRE("it is a sound skirmish map", map->skirmish && bv_map_check(map, NULL));
    REQUIRE("no marsh", map->of[BV_TERRAIN_MARSH] == 0);
    for (BvDirection side = 0; side < BV_N_DIRECTIONS; side++)
        REQUIRE("no fences", map->fences[side].hexes == 0);
    REQUIRE("all passable ground is joined", group_of(passable) == passable);
    REQUIRE("the baselines are open ground", (bv_map_covered(map) & bv_grid.edge) == 0);
    REQUIRE("no rugged hill on a long edge",
            (map->of[BV_TERRAIN_RUGGED] & ~bv_rows(BV_SOUTH, 2, 8)) == 0);
    REQUIRE("only S13 has a camp and redoubts",
            scenario == BV_SCENARIO_BRIDGE || (map->camp | bv_map_fortified(map)) == 0);
    /* A hex on the middle line was some half's, and counts for neither here. */
    for (BvTerrain kind = BV_TERRAIN_HILL; kind <= BV_TERRAIN_RUGGED; kind++) {
        const int west = count_nearer(map->of[kind], BV_WEST_EDGE);
        const int east = count_nearer(map->of[kind], BV_EAST_EDGE);
        const int slack = bv_hexes_count(map->of[kind]) - west - east + (kind == BV_TERRAIN_FOREST);
        REQUIRE("the halves have the same terrain",
                scenario == BV_SCENARIO_BRIDGE || ABS(west - east) <= slack ||
                    bv_hexes_count(scattered_hexes(map, scenario)) > 40);
    }
    REQUIRE("S9: nine objectives can be placed",
            scenario != BV_SCENARIO_FORAGE || bv_skirmish_sites(map, scenario, 0, 9) != 0);
    REQUIRE("S10: three prizes can be placed",
            scenario != BV_SCENARIO_PATROLS || bv_skirmish_sites(map, scenario, 0, 3) != 0);
    return NULL;
}

static const char *road_fault(const BvMap *map, BvScenarioId scenario)
{
    const BvHexes road = map->road;
    if (scenario == BV_SCENARIO_FORAGE)
        return road == 0 ? NULL : "S9: no road";
    REQUIRE("the road is in one piece", group_of(road) == road);
    for (BvEdge edge = BV_WEST_EDGE; edge <= BV_EAST_EDGE; edge++)
        REQUIRE("one road hex on each baseline", bv_hexes_count(road & bv_edge_hexes(edge)) == 1);
    BV_EACH_HEX (hex, road)
        REQUIRE("the road is a chain with no shortcut",
                bv_hexes_count(road & bv_grid.around[hex]) == 2 - bv_hexes_has(bv_grid.edge, hex));
    REQUIRE("only a bridge stands on the road",
            (road & (bv_map_covered(map) | bv_map_fortified(map))) == map->of[BV_TERRAIN_BRIDGE]);
    REQUIRE("the road keeps off rows 1 and 9", (road & ~bv_rows(BV_SOUTH, 2, 8)) == 0);
    REQUIRE("the road is as long in each half",
            count_nearer(road, BV_WEST_EDGE) == count_nearer(road, BV_EAST_EDGE));
    REQUIRE("S11-S13: the road is the middle row",
            scenario == BV_SCENARIO_PATROLS || road == bv_grid.rows[4]);
    return NULL;
}

static const char *crossing_fault(const BvMap *map, BvScenarioId scenario)
{
    const BvHexes fords = map->of[BV_TERRAIN_FORD];
    const BvHexes bridge = map->of[BV_TERRAIN_BRIDGE];
    REQUIRE("a ford on each side of the middle row", bv_hexes_count(fords) == 2 &&
                                                         (fords & bv_rows(BV_SOUTH, 1, 4)) != 0 &&
                                                         (fords & bv_rows(BV_NORTH, 1, 4)) != 0);
    REQUIRE("a bridge where there is a road", bv_hexes_count(bridge) == (map->road != 0));
    REQUIRE("the fords are 2 hexes from the bridge", (bv_hexes_around(bridge) & fords) == 0);
    BV_EACH_HEX (hex, fords | bridge)
        REQUIRE("a crossing joins the banks",
                (bv_grid.around[hex] & bank_of(map, BV_WEST_EDGE)) != 0 &&
                    (bv_grid.around[hex] & bank_of(map, BV_EAST_EDGE)) != 0);
    REQUIRE("the approaches are clear",
            (bv_hexes_around(fords | bridge) & scattered_hexes(map, scenario)) == 0);
    return NULL;
}

static const char *stream_fault(const BvMap *map, BvScenarioId scenario)
{
    const BvHexes water = water_of(map);
    if (scenario == BV_SCENARIO_PATROLS || scenario == BV_SCENARIO_CONVOY)
        return water == 0 ? NULL : "S10, S12: no stream";
    if (scenario == BV_SCENARIO_FORAGE && water == 0)
        return NULL;
    REQUIRE("the stream runs from long edge to long edge",
            group_of(water) == water && (water & bv_grid.rows[0]) != 0 &&
                (water & bv_grid.rows[BV_N_ROWS - 1]) != 0);
    REQUIRE("the stream cuts the board",
            (bank_of(map, BV_WEST_EDGE) & bank_of(map, BV_EAST_EDGE)) == 0);
    BV_EACH_HEX (hex, water) {
        if (scenario == BV_SCENARIO_BRIDGE) {
            REQUIRE("S13: the stream follows the section line", ABS(bv_grid.x[hex] - 8) <= 1);
            continue;
        }
        REQUIRE("the stream crosses the middle",
                ABS(bv_grid.x[hex] - 12) <= (scenario == BV_SCENARIO_FORAGE ? 2 : 1));
        REQUIRE("the stream is the same from either edge",
                bv_map_terrain(map, hex) == bv_map_terrain(map, BV_N_HEXES - 1 - hex));
    }
    return crossing_fault(map, scenario);
}

static const char *redoubt_fault(const BvMap *map)
{
    const BvHexes works = bv_map_fortified(map);
    REQUIRE("S13: the redoubts are on the east bank", (works & ~bank_of(map, BV_EAST_EDGE)) == 0);
    BvHexes found = 0;
    BV_EACH_HEX (ford, map->of[BV_TERRAIN_FORD]) {
        const BvHexes redoubt = bv_hexes_flood(bv_grid.around[ford], works);
        REQUIRE("S13: a redoubt of 3 hexes adjoins each ford", is_three_joined(redoubt));
        REQUIRE("S13: the redoubts are apart", (found & redoubt) == 0);
        found |= redoubt;
    }
    REQUIRE("S13: no other works", found == works);
    BV_EACH_HEX (hex, works)
        for (BvDirection side = 0; side < BV_N_DIRECTIONS; side++) {
            const int next = bv_grid.neighbour[hex][side];
            const gboolean walled = bv_hexes_has(map->works[side].hexes, hex);
            if (next == BV_NONE)
                continue;
            REQUIRE("S13: every side on the stream is protected",
                    walled || !bv_hexes_has(water_of(map), next));
            REQUIRE("S13: a redoubt is open behind", !walled || bv_grid.x[next] < bv_grid.x[hex]);
        }
    return NULL;
}

static const char *quarters_fault(const BvMap *map)
{
    const BvHexes village = map->of[BV_TERRAIN_TOWN];
    const BvHexes quarters = village | map->camp;
    const BvHexes works = bv_map_fortified(map);
    const BvHexes south = bv_rows(BV_SOUTH, 1, 4);
    REQUIRE("S13: a village and a camp of 3 hexes",
            is_three_joined(village) && is_three_joined(map->camp));
    REQUIRE("S13: the village adjoins the road", (bv_hexes_around(village) & map->road) != 0);
    REQUIRE("S13: they lie on either side of the road",
            (quarters & south) == village || (quarters & south) == map->camp);
    REQUIRE("S13: they are on the east bank", (quarters & ~bank_of(map, BV_EAST_EDGE)) == 0);
    REQUIRE("S13: they are 2 hexes from the redoubts",
            (quarters & (works | bv_hexes_around(works))) == 0);
    BV_EACH_HEX (hex, quarters)
        REQUIRE("S13: woken troops can step out",
                bv_hexes_count(bv_grid.around[hex] & bv_map_passable(map) & ~quarters) == 4);
    return NULL;
}

const char *skirmish_map_fault(const BvMap *map, BvScenarioId scenario)
{
    const char *fault = ground_fault(map, scenario);
    if (fault == NULL)
        fault = road_fault(map, scenario);
    if (fault == NULL)
        fault = stream_fault(map, scenario);
    if (fault == NULL && scenario == BV_SCENARIO_BRIDGE)
        fault = redoubt_fault(map);
    if (fault == NULL && scenario == BV_SCENARIO_BRIDGE)
        fault = quarters_fault(map);
    return fault;
}
