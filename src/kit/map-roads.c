/* The roads of a generated map. A map holds only the hexes of its roads, so two road hexes touch
 * only where the road runs from one to the other. */
#include "kit/map-draft.h"

#define LONGEST 20

typedef enum { SOUTH_SIDE, WEST_SIDE, NORTH_SIDE, EAST_SIDE, N_SIDES } Side;

/* Where a road may leave the board: anywhere but at a corner. */
static BvHexes exits(Side side)
{
    if (side == SOUTH_SIDE || side == NORTH_SIDE)
        return bv_grid.rows[side == SOUTH_SIDE ? 0 : BV_N_ROWS - 1] & ~bv_grid.edge;
    return ~bv_grid.has_neighbour[side == WEST_SIDE ? BV_WEST : BV_EAST] & bv_rows(BV_SOUTH, 2, 8);
}

/* A shortest way from one set to another, both ends included, or nothing. */
static BvHexes find_way(BvDraft *draft, BvHexes from, BvHexes to, BvHexes through)
{
    BvHexes waves[LONGEST] = {from};
    BvHexes unseen = (through | to) & ~from;
    int last = 0;
    for (; (waves[last] & to) == 0; last++) {
        if (waves[last] == 0 || last + 1 == LONGEST)
            return 0;
        waves[last + 1] = bv_hexes_around(waves[last]) & unseen;
        unseen &= ~waves[last + 1];
    }
    BvHexes way = 0;
    for (BvHexes steps = to; last >= 0; last--) {
        const int hex = bv_draft_pick(draft, bv_hexes_prefer(steps & waves[last], draft->open));
        way |= bv_hex_bit(hex);
        steps = bv_grid.around[hex];
    }
    return way;
}

/* Lays a road from one of the `forks`, which are road already, to one of the `goals`. It keeps to
 * the low ground if it can. */
static gboolean branch(BvDraft *draft, BvHexes forks, BvHexes goals, BvHexes land)
{
    const BvHexes road = draft->map->road;
    const BvHexes clear = land & ~road & ~bv_hexes_around(road);
    const BvHexes inland = ~bv_hexes_border();
    const BvHexes starts = bv_hexes_around(forks) & land & inland & ~road & ~bv_hexes_wedged(road);
    if ((goals & clear) == 0)
        return FALSE;
    const BvHexes goal =
        bv_hex_bit(bv_draft_pick(draft, bv_hexes_prefer(goals & clear, draft->open)));
    BvHexes way = find_way(draft, starts & draft->open, goal, clear & inland & draft->open);
    const int direct = bv_hex_distance(bv_hexes_first(forks), bv_hexes_first(goal));
    if (way == 0 || bv_hexes_count(way) > direct + 2)
        way = find_way(draft, starts, goal, clear & inland);
    draft->map->road |= way;
    return way != 0;
}

/* The exits on a side that do not make the road run far along it. */
static BvHexes exits_facing(int hex, Side side)
{
    BvHexes facing = 0;
    BV_EACH_HEX (exit, exits(side))
        if (side % 2 == 0 ? ABS(bv_grid.x[exit] - bv_grid.x[hex]) <= 6
                          : ABS(bv_grid.row[exit] - bv_grid.row[hex]) <= 3)
            facing |= bv_hex_bit(exit);
    return facing;
}

/* A road through the hex, from one side of the board to the opposite one; or no change. */
static gboolean lay_highway(BvDraft *draft, int hex, Side side)
{
    const BvHexes before = draft->map->road;
    if ((before & bv_grid.within[hex][1]) != 0)
        return FALSE;
    draft->map->road |= bv_hex_bit(hex);
    /* The first bank holds the south-west corner. */
    const BvHexes lands[2] = {draft->banks[0], draft->banks[draft->water != 0]};
    const int first = bv_rng_below(&draft->rng, 2);
    for (int arm = 0; arm < 2; arm++) {
        const int bank = first ^ arm;
        if (!branch(draft, bv_hex_bit(hex), exits_facing(hex, side + 2 * bank), lands[bank])) {
            draft->map->road = before;
            return FALSE;
        }
    }
    return TRUE;
}

static void lay_byway(BvDraft *draft, Side side)
{
    const BvHexes forks = draft->map->road & ~draft->water & ~bv_hexes_around(bv_hexes_border());
    if (forks != 0)
        branch(draft, forks, exits(side), BV_ALL_HEXES & ~draft->water);
}

static void bridge_river(BvDraft *draft, Side side)
{
    BvMap *map = draft->map;
    int wanted = 1 + bv_draft_one_in(draft, 3);
    for (BvHexes untried = map->of[BV_TERRAIN_FORD]; untried != 0 && wanted > 0;) {
        const int hex =
            bv_draft_pick(draft, bv_hexes_prefer(untried, ~bv_hexes_around(bv_hexes_border())));
        untried &= ~bv_hex_bit(hex);
        if (!lay_highway(draft, hex, side))
            continue;
        wanted--;
        if (map->of[BV_TERRAIN_BRIDGE] == 0 || bv_draft_one_in(draft, 2)) {
            map->of[BV_TERRAIN_FORD] &= ~bv_hex_bit(hex);
            map->of[BV_TERRAIN_BRIDGE] |= bv_hex_bit(hex);
        }
    }
}

void bv_draft_roads(BvDraft *draft)
{
    Side side = SOUTH_SIDE;
    if (draft->water != 0) {
        side = (draft->water & bv_grid.edge) != 0 ? SOUTH_SIDE : WEST_SIDE;
        bridge_river(draft, side);
    } else {
        const BvHexes middle = bv_rows(BV_SOUTH, 4, 6) & bv_grid.within[BV_N_HEXES / 2][3];
        side = bv_draft_one_in(draft, 3) ? WEST_SIDE : SOUTH_SIDE;
        lay_highway(draft, bv_draft_pick(draft, bv_hexes_prefer(middle, draft->open)), side);
    }
    const Side flank = (side + 1 + 2 * bv_rng_below(&draft->rng, 2)) % N_SIDES;
    if (!bv_draft_one_in(draft, 5))
        lay_byway(draft, flank);
    if (bv_draft_one_in(draft, 3))
        lay_byway(draft, (flank + 2) % N_SIDES);
}
