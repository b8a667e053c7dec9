#include "map-properties.h"

#include "kit/objectives.h"

#define LEAST_ROOM 3 /* hexes of a section's baseline that every arm may enter */

const BattleKind battle_kinds[] = {
    {"attacker's advantage", 15, 25, BV_RIVER_NO},
    {"attacker's advantage, river", 15, 25, BV_RIVER_YES},
    {"defender's advantage", 20, 30, BV_RIVER_NO},
    {"defender's advantage, river", 20, 30, BV_RIVER_YES},
    {"no advantage", 18, 32, BV_RIVER_NO},
    {"meeting engagement", 24, 30, BV_RIVER_ONE_IN_SIX},
    {0},
};

BvBriefing briefing_for(const BattleKind *kind)
{
    return (BvBriefing){
        .terrain_least = (gint16)kind->least,
        .terrain_most = (gint16)kind->most,
        .river = (gint8)kind->river,
        .mix = {BV_AMOUNT_STANDARD, BV_AMOUNT_STANDARD, BV_AMOUNT_STANDARD, BV_AMOUNT_STANDARD},
    };
}

BvHexes water_hexes(const BvMap *map)
{
    return map->of[BV_TERRAIN_RIVER] | map->of[BV_TERRAIN_FORD] | map->of[BV_TERRAIN_BRIDGE];
}

BvHexes counted_hexes(const BvMap *map)
{
    return bv_map_covered(map) & ~water_hexes(map);
}

static BvHexes walk(int hex, BvHexes ground, BvHexes reached)
{
    if (hex == BV_NONE || !bv_hexes_has(ground & ~reached, hex))
        return reached;
    reached |= bv_hex_bit(hex);
    for (BvDirection side = 0; side < BV_N_DIRECTIONS; side++)
        reached = walk(bv_grid.neighbour[hex][side], ground, reached);
    return reached;
}

static BvHexes first_piece(BvHexes set)
{
    return set == 0 ? 0 : walk(bv_hexes_first(set), set, 0);
}

static int touching(int hex, BvHexes set)
{
    return bv_hexes_count(bv_grid.around[hex] & set);
}

static gboolean is_on_border(int hex)
{
    return touching(hex, BV_ALL_HEXES) < BV_N_DIRECTIONS;
}

static const char *river_fault(const BvMap *map)
{
    const BvHexes water = water_hexes(map);
    int ends = 0;
    BV_EACH_HEX (hex, water) {
        if (touching(hex, water) > 2)
            return "the river branches or touches itself";
        ends += touching(hex, water) == 1 && is_on_border(hex);
    }
    if (ends != 2 || first_piece(water) != water)
        return "the river is not one chain from edge to edge";

    const BvHexes land = BV_ALL_HEXES & ~water;
    const BvHexes banks[2] = {first_piece(land), land & ~first_piece(land)};
    if (banks[1] == 0 || first_piece(banks[1]) != banks[1])
        return "the river does not have two banks";
    const BvHexes crossings = water & ~map->of[BV_TERRAIN_RIVER];
    if (bv_hexes_count(crossings) < 2)
        return "the river has fewer than two crossings";
    const BvHexes firm = bv_map_passable(map) & ~map->of[BV_TERRAIN_MARSH];
    BV_EACH_HEX (hex, crossings) {
        const BvHexes ground = (firm & land) | bv_hex_bit(hex);
        if (first_piece(ground) != ground)
            return "a crossing does not join the whole of both banks";
    }
    BV_EACH_HEX (hex, map->of[BV_TERRAIN_BRIDGE])
        if (!bv_hexes_has(map->road, hex) || touching(hex, map->road & banks[0]) != 1 ||
            touching(hex, map->road & banks[1]) != 1)
            return "no road runs over a bridge";
    return NULL;
}

static const char *road_fault(const BvMap *map)
{
    if (map->road == 0)
        return "there is no road";
    BV_EACH_HEX (hex, map->road) {
        if (touching(hex, map->road) < (is_on_border(hex) ? 1 : 2))
            return "a road ends on the board";
        if ((bv_hexes_around(bv_grid.around[hex] & map->road) & bv_grid.around[hex] & map->road) !=
            0)
            return "three road hexes touch one another";
    }
    return NULL;
}

static const char *ground_fault(const BvMap *map)
{
    const BvHexes passable = bv_map_passable(map);
    const BvHexes firm = passable & ~map->of[BV_TERRAIN_MARSH];
    if (first_piece(passable) != passable)
        return "some ground cannot be reached";
    if (first_piece(firm) != firm)
        return "guns cannot reach some firm ground";
    for (BvBaseline baseline = BV_SOUTH; baseline <= BV_NORTH; baseline++) {
        if (bv_objective_sites(map, baseline, 0, TRUE) == 0)
            return "there is no room for objectives";
        for (BvSection section = 0; section < BV_N_SECTIONS; section++)
            if (bv_hexes_count(firm & bv_rows(baseline, 1, 1) &
                               bv_grid.sections[baseline][section]) < LEAST_ROOM)
                return "a section has no room to enter";
    }
    return NULL;
}

const char *map_fault(const BvMap *map, const BvBriefing *briefing)
{
    const BvTerrainMix *mix = &briefing->mix;
    const gboolean has_river = water_hexes(map) != 0;
    if (!bv_map_check(map, NULL) || ((bv_map_covered(map) | map->road) & ~BV_ALL_HEXES) != 0)
        return "the map is not valid";
    if (bv_map_fortified(map) != 0)
        return "there are field works";
    if ((mix->hills == BV_AMOUNT_NONE &&
         (map->of[BV_TERRAIN_HILL] | map->of[BV_TERRAIN_RUGGED]) != 0) ||
        (mix->woods == BV_AMOUNT_NONE && map->of[BV_TERRAIN_FOREST] != 0) ||
        (mix->towns == BV_AMOUNT_NONE && map->of[BV_TERRAIN_TOWN] != 0) ||
        (mix->marsh == BV_AMOUNT_NONE && map->of[BV_TERRAIN_MARSH] != 0))
        return "there is terrain that was set to none";
    if (briefing->river == (has_river ? BV_RIVER_NO : BV_RIVER_YES))
        return "the river is not as briefed";
    const char *fault = has_river ? river_fault(map) : NULL;
    if (fault == NULL)
        fault = road_fault(map);
    return fault != NULL ? fault : ground_fault(map);
}

Census take_census(const BvBriefing *briefing, int maps)
{
    Census census = {.maps = maps};
    for (int seed = 0; seed < maps; seed++) {
        BvMap map;
        bv_map_generate(&map, briefing, seed);
        const BvHexes counted = counted_hexes(&map);
        const int count = bv_hexes_count(counted);
        const char *fault = map_fault(&map, briefing);
        if (count < briefing->terrain_least || count > briefing->terrain_most)
            fault = "the count of terrain hexes is out of range";
        if (fault != NULL)
            g_error("Seed %d, %d to %d hexes: %s", seed, briefing->terrain_least,
                    briefing->terrain_most, fault);

        census.rivers += water_hexes(&map) != 0;
        census.counted += count;
        census.by_count[count]++;
        for (BvTerrain terrain = 0; terrain < BV_N_HEX_TERRAINS; terrain++)
            census.of[terrain] += bv_hexes_count(map.of[terrain]);
        for (BvBaseline baseline = BV_SOUTH; baseline <= BV_NORTH; baseline++) {
            census.halves[baseline] += bv_hexes_count(counted & bv_rows(baseline, 1, 4));
            census.flanks[baseline] +=
                bv_hexes_count(counted & bv_grid.sections[baseline][BV_LEFT]);
        }
    }
    return census;
}
