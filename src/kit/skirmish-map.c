/* The country around what a scenario fixes. Each half of the board gets as many hexes of each kind
 * of terrain as the other, in shapes of its own; an odd hex goes to either, as woods. */
#include "kit/skirmish-map.h"

#include "kit/map-draft.h"

#define STREAM 0x736b6d /* "skm" */

const BvWords bv_edge_words = {
    .noun = N_("edge"),
    .list = (const BvWord[]){{"west", N_("west")}, {"east", N_("east")}, {0}},
};

int bv_skirmish_west_side(const BvBriefing *briefing)
{
    if (!bv_scenario_has_defender(briefing->scenario))
        return BV_NONE;
    return briefing->scenario == BV_SCENARIO_BRIDGE ? briefing->attacker
                                                    : bv_enemy(briefing->attacker);
}

/* For one half of the board. Woods make up the rest. */
typedef struct {
    int hills;
    int buildings;
} Shares;

/* Both halves hold the hexes of the middle line. */
static BvHexes half_of_board(BvEdge edge)
{
    BvHexes half = 0;
    for (int row = 0; row < BV_N_ROWS; row++) {
        const BvHexes middle = bv_hex_bit(bv_hex_at(row, BV_LAST_X / 2 - row % 2));
        const BvHexes west = (middle << 1) - 1;
        half |= bv_grid.rows[row] & (edge == BV_WEST_EDGE ? west : ~west | (row % 2 ? 0 : middle));
    }
    return half;
}

/* From `least` to `most` per cent of the count, rounded at random. */
static int share_of(BvDraft *draft, int count, int least, int most)
{
    const int share = least + bv_rng_below(&draft->rng, most - least + 1);
    return (count * share + bv_rng_below(&draft->rng, 100)) / 100;
}

/* This and the like return the count for which there was no room. */
static int lay_hills(BvDraft *draft, int count)
{
    while (count > 0 && draft->open != 0) {
        const int size = 3 + bv_rng_below(&draft->rng, 3);
        /* Ridges mostly face the baselines. */
        const BvDirection grain =
            bv_draft_one_in(draft, 5) ? BV_EAST : BV_NORTH_EAST + bv_rng_below(&draft->rng, 2);
        count -= bv_draft_ridge(draft, MIN(size, count), grain);
    }
    return count;
}

/* Farms and hamlets, beside the road where there is one. */
static int lay_buildings(BvDraft *draft, int count)
{
    const BvHexes roadside = bv_hexes_around(draft->map->road);
    for (BvHexes next_door = 0; count > 0 && draft->open != 0; count--) {
        BvHexes sites = bv_hexes_prefer(draft->open, ~draft->margin);
        sites = bv_hexes_prefer(bv_hexes_prefer(sites, next_door), roadside);
        const int hex = bv_draft_pick(draft, sites);
        bv_draft_cover(draft, BV_TERRAIN_TOWN, hex);
        next_door = bv_draft_one_in(draft, 2) ? bv_grid.around[hex] : 0;
    }
    return count;
}

static void withhold_all_but(BvDraft *draft, BvHexes room)
{
    const BvHexes covered = bv_map_covered(draft->map);
    draft->open = room & ~covered;
    draft->withheld = ~room & ~covered;
}

static int scatter(BvDraft *draft, BvHexes room, int count, Shares shares)
{
    withhold_all_but(draft, room);
    int woods = count - shares.hills - shares.buildings;
    woods += lay_hills(draft, shares.hills);
    woods += lay_buildings(draft, shares.buildings);
    return bv_draft_woods(draft, woods);
}

/* One in each half, or none. With passable hexes all round it, a crag cuts nothing off. */
static void raise_crags(BvDraft *draft, const BvHexes halves[2])
{
    BvMap *map = draft->map;
    const BvHexes landmarks =
        draft->water | map->camp | map->of[BV_TERRAIN_TOWN] | bv_map_fortified(map);
    BvHexes sites = map->of[BV_TERRAIN_HILL] & bv_hexes_around(map->of[BV_TERRAIN_HILL]) &
                    ~draft->margin & ~bv_hexes_around(landmarks) & (halves[0] ^ halves[1]);
    BvHexes crags = 0;
    for (int i = 0; i < 2; i++) {
        if ((sites & halves[i]) == 0)
            return;
        const int hex = bv_draft_pick(draft, sites & halves[i]);
        crags |= bv_hex_bit(hex);
        sites &= ~bv_grid.around[hex];
    }
    map->of[BV_TERRAIN_HILL] &= ~crags;
    map->of[BV_TERRAIN_RUGGED] = crags;
}

void bv_skirmish_map_generate(BvMap *map, BvScenarioId scenario, int least, int most, int seed)
{
    *map = (BvMap){.skirmish = TRUE};
    BvDraft draft = {
        .map = map,
        .rng = bv_rng_for((guint64)seed, STREAM, scenario),
        .margin = bv_hexes_border() | bv_hexes_around(bv_grid.edge),
        .woodland = bv_grid.sections[BV_SOUTH][BV_CENTRE],
    };
    bv_draft_scenario(&draft, scenario);
    const BvHexes approaches = bv_hexes_around(draft.water & bv_map_passable(map));
    const BvHexes room =
        BV_ALL_HEXES & ~bv_grid.edge & ~map->road & ~approaches & ~bv_map_fortified(map);

    least = CLAMP(least, 0, BV_N_HEXES);
    most = CLAMP(most, least, BV_N_HEXES);
    const int count = least + bv_rng_below(&draft.rng, most - least + 1);
    Shares shares = {.hills = share_of(&draft, count / 2, 30, 55)};
    /* S13: the only buildings are the garrison's quarters. */
    if (scenario != BV_SCENARIO_BRIDGE)
        shares.buildings = share_of(&draft, count / 2 - shares.hills, 15, 35);

    const BvEdge first = bv_rng_below(&draft.rng, 2);
    const BvHexes halves[2] = {half_of_board(first), half_of_board(!first)};
    int spare = count % 2;
    for (int i = 0; i < 2; i++)
        spare = scatter(&draft, room & halves[i], count / 2 + spare, shares);
    scatter(&draft, room, spare, (Shares){0});
    if (bv_draft_one_in(&draft, 3))
        raise_crags(&draft, halves);
}
