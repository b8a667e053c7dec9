/* What each scenario fixes on its map (S9-S13). */
#include "kit/map-draft.h"

#define MIDDLE_ROW (BV_N_ROWS / 2)
#define MIDDLE_X (BV_LAST_X / 2)
#define SECTION_LINE 8
#define QUARTERS_RANGE 5 /* from the bridge to the nearest hex of the village, or of the camp */

/* With one hex in each row it cuts the board, and each of its hexes touches both banks. */
typedef struct {
    int x[BV_N_ROWS];
    int fords[2]; /* their rows */
} Stream;

static int either_way(BvDraft *draft)
{
    return bv_draft_one_in(draft, 2) ? 1 : -1;
}

/* It strays up to `sway` half hexes from the line. Its fords are inland, and 2 or 3 rows from the
 * middle one. */
static Stream trace_stream(BvDraft *draft, int line, int sway)
{
    Stream stream = {.x[MIDDLE_ROW] = line};
    for (int half = 0; half < 2; half++) {
        const int outward = half == 0 ? -1 : 1;
        for (int rows = 1; rows <= MIDDLE_ROW; rows++) {
            const int row = MIDDLE_ROW + outward * rows;
            const int last = stream.x[row - outward];
            const int step = either_way(draft);
            stream.x[row] = ABS(last + step - line) <= sway ? last + step : last - step;
        }
        stream.fords[half] = MIDDLE_ROW + outward * (2 + bv_rng_below(&draft->rng, 2));
    }
    return stream;
}

/* The same from either edge: the northern half is the southern, turned about. */
static Stream trace_middle_stream(BvDraft *draft, int sway)
{
    Stream stream = trace_stream(draft, MIDDLE_X, sway);
    for (int row = 0; row < MIDDLE_ROW; row++)
        stream.x[BV_N_ROWS - 1 - row] = BV_LAST_X - stream.x[row];
    stream.fords[1] = BV_N_ROWS - 1 - stream.fords[0];
    return stream;
}

/* After the road, which it bridges. */
static void lay_stream(BvDraft *draft, const Stream *stream)
{
    for (int row = 0; row < BV_N_ROWS; row++) {
        const int hex = bv_hex_at(row, stream->x[row]);
        BvTerrain terrain = BV_TERRAIN_RIVER;
        if (bv_hexes_has(draft->map->road, hex))
            terrain = BV_TERRAIN_BRIDGE;
        else if (row == stream->fords[0] || row == stream->fords[1])
            terrain = BV_TERRAIN_FORD;
        bv_draft_cover(draft, terrain, hex);
        draft->water |= bv_hex_bit(hex);
    }
}

/* A road from the hex to the baseline that lies `ahead`, setting off `veer` sides from that way.
 * It turns one side at a time and never back, so it touches itself nowhere. */
static BvHexes wander(BvDraft *draft, int hex, BvDirection ahead, int veer)
{
    const BvHexes inland = bv_rows(BV_SOUTH, 2, BV_N_ROWS - 1);
    BvHexes road = 0;
    while (!bv_hexes_has(bv_grid.edge, hex)) {
        const BvDirection way = (ahead + BV_N_DIRECTIONS + veer) % BV_N_DIRECTIONS;
        if (!bv_hexes_has(inland, bv_grid.neighbour[hex][way])) {
            veer = 0;
            continue;
        }
        hex = bv_grid.neighbour[hex][way];
        road |= bv_hex_bit(hex);
        if (!bv_draft_one_in(draft, 3))
            veer = veer == 0 ? either_way(draft) : 0;
    }
    return road;
}

/* Each side has as far to ride to the middle. */
static void lay_wandering_road(BvDraft *draft)
{
    const int middle = bv_hex_at(MIDDLE_ROW + 2 * (bv_rng_below(&draft->rng, 3) - 1), MIDDLE_X);
    const int veer = bv_rng_below(&draft->rng, 3) - 1;
    BvHexes west;
    BvHexes east;
    do {
        west = wander(draft, middle, BV_WEST, veer);
        east = wander(draft, middle, BV_EAST, veer);
    } while (bv_hexes_count(west) != bv_hexes_count(east));
    draft->map->road = west | bv_hex_bit(middle) | east;
}

/* Three hexes along the east bank, behind one unbroken parapet. */
static void dig_redoubt(BvMap *map, const Stream *stream, int ford)
{
    BvHexes redoubt = 0;
    for (int row = ford - 1; row <= ford + 1; row++)
        redoubt |= bv_hex_bit(bv_hex_at(row, stream->x[row] + 2));
    BV_EACH_HEX (hex, redoubt)
        for (BvDirection side = BV_NORTH_WEST; side <= BV_SOUTH_WEST; side++) {
            const int next = bv_grid.neighbour[hex][side];
            if (next != BV_NONE && !bv_hexes_has(redoubt, next))
                map->works[side].hexes |= bv_hex_bit(hex);
        }
}

/* Three hexes that touch one another, beside the road on that side of it. */
static BvHexes find_quarters(BvDraft *draft, BvBaseline side)
{
    const BvMap *map = draft->map;
    const BvHexes near = bv_grid.within[bv_hexes_first(map->of[BV_TERRAIN_BRIDGE])][QUARTERS_RANGE];
    const BvHexes redoubts = bv_map_fortified(map);
    const BvHexes room = bv_rows(side, MIDDLE_ROW - 1, MIDDLE_ROW) &
                         ~bv_grid.sections[BV_SOUTH][BV_LEFT] & ~draft->water & ~redoubts &
                         ~bv_hexes_around(redoubts);
    const int first = bv_draft_pick(draft, room & near & bv_hexes_around(map->road));
    const BvHexes beside = room & bv_grid.around[first];
    const int second = bv_draft_pick(draft, beside & bv_hexes_around(beside));
    const int third = bv_draft_pick(draft, beside & bv_grid.around[second]);
    return bv_hex_bit(first) | bv_hex_bit(second) | bv_hex_bit(third);
}

static void lay_bridgehead(BvDraft *draft)
{
    BvMap *map = draft->map;
    const Stream stream = trace_stream(draft, SECTION_LINE, 1);
    lay_stream(draft, &stream);
    for (int i = 0; i < 2; i++)
        dig_redoubt(map, &stream, stream.fords[i]);
    const BvBaseline village_side = bv_rng_below(&draft->rng, 2);
    map->of[BV_TERRAIN_TOWN] = find_quarters(draft, village_side);
    map->camp = find_quarters(draft, !village_side);
}

void bv_draft_scenario(BvDraft *draft, BvScenarioId scenario)
{
    if (scenario == BV_SCENARIO_PATROLS)
        lay_wandering_road(draft);
    else if (scenario != BV_SCENARIO_FORAGE)
        draft->map->road = bv_grid.rows[MIDDLE_ROW];

    if (scenario == BV_SCENARIO_BRIDGE) {
        lay_bridgehead(draft);
    } else if (scenario == BV_SCENARIO_SUPPLY_LINE ||
               (scenario == BV_SCENARIO_FORAGE && bv_draft_one_in(draft, 6))) {
        const Stream stream = trace_middle_stream(draft, scenario == BV_SCENARIO_FORAGE ? 2 : 1);
        lay_stream(draft, &stream);
    }
}
