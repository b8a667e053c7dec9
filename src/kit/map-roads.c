/* The roads of a generated map. A map holds only the hexes of its roads, so two road hexes touch
 * only where the road runs from one to the other. */
#include "kit/map-draft.h"

#define LONGEST 20
#define DETOUR 3 /* hexes that a road will go out of its way */
#define TRIES 8

typedef enum { SOUTH_SIDE, WEST_SIDE, NORTH_SIDE, EAST_SIDE, N_SIDES } Side;

/* Where a road may leave the board: anywhere but at a corner. */
static BvHexes exits(Side side)
{
    if (side == SOUTH_SIDE || side == NORTH_SIDE)
        return bv_grid.rows[side == SOUTH_SIDE ? 0 : BV_N_ROWS - 1] & ~bv_grid.edge;
    return ~bv_grid.has_neighbour[side == WEST_SIDE ? BV_WEST : BV_EAST] & bv_rows(BV_SOUTH, 2, 8);
}

/* The hexes at each distance from a start, as far as a goal. */
typedef struct {
    int length;
    BvHexes waves[LONGEST];
} Search;

static gboolean search_way(Search *search, BvHexes from, int goal, BvHexes through, int longest)
{
    BvHexes unseen = (through | bv_hex_bit(goal)) & ~from;
    BvHexes wave = from;
    for (search->length = 0; wave != 0 && search->length < MIN(longest, LONGEST);) {
        search->waves[search->length++] = wave;
        if (bv_hexes_has(wave, goal))
            return TRUE;
        wave = bv_hexes_around(wave) & unseen;
        unseen &= ~wave;
    }
    return FALSE;
}

/* Being a shortest way, it touches itself nowhere. */
static void pave(BvDraft *draft, const Search *search, int goal)
{
    int hex = goal;
    draft->map->road |= bv_hex_bit(hex);
    for (int wave = search->length - 2; wave >= 0; wave--) {
        const BvHexes steps = bv_grid.around[hex] & search->waves[wave];
        hex = bv_draft_pick(draft, bv_hexes_prefer(steps, draft->open));
        draft->map->road |= bv_hex_bit(hex);
    }
}

/* One hex in four, for a road to wind round. */
static BvHexes estates(BvDraft *draft)
{
    BvHexes hexes = BV_ALL_HEXES;
    for (int i = 0; i < 2; i++) {
        const BvHexes high = bv_rng_next(&draft->rng);
        hexes &= high << 64 | bv_rng_next(&draft->rng);
    }
    return hexes;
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
    const int goal = bv_draft_pick(draft, bv_hexes_prefer(goals & clear, draft->open));
    Search direct;
    if (!search_way(&direct, starts, goal, clear & inland, LONGEST))
        return FALSE;
    const BvHexes low = clear & inland & draft->open;
    const BvHexes low_starts = bv_hexes_prefer(starts, draft->open);
    Search easy;
    const gboolean found =
        search_way(&easy, low_starts, goal, low & ~estates(draft), direct.length + 1) ||
        search_way(&easy, low_starts, goal, low, direct.length + DETOUR);
    pave(draft, found ? &easy : &direct, goal);
    return TRUE;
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

static void cross_country(BvDraft *draft, Side side)
{
    const BvHexes middle = bv_rows(BV_SOUTH, 4, 6) & bv_grid.within[BV_N_HEXES / 2][3];
    lay_highway(draft, bv_draft_pick(draft, bv_hexes_prefer(middle, draft->open)), side);
}

void bv_draft_roads(BvDraft *draft)
{
    const gboolean dry = draft->water == 0;
    const gboolean sideways = dry ? bv_draft_one_in(draft, 3) : (draft->water & bv_grid.edge) == 0;
    const Side side = sideways ? WEST_SIDE : SOUTH_SIDE;
    for (int try = 0; try < TRIES && draft->map->road == 0; try++) {
        if (dry)
            cross_country(draft, side);
        else
            bridge_river(draft, side);
    }
    const Side flank = (side + 1 + 2 * bv_rng_below(&draft->rng, 2)) % N_SIDES;
    if (!bv_draft_one_in(draft, 5))
        lay_byway(draft, flank);
    if (bv_draft_one_in(draft, 3))
        lay_byway(draft, (flank + 2) % N_SIDES);
}
