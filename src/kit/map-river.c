/* The river of a generated map. It never doubles back, and turns one hex side at a time, so it
 * touches itself nowhere and each of its hexes touches both banks. */
#include "kit/map-draft.h"

#define LONGEST 32
#define UNCROSSED 2     /* hexes at each end */
#define LONGEST_REACH 2 /* steps without a turn */

typedef struct {
    int length;
    int hexes[LONGEST];
} Chain;

/* Where a river may run, and the ways in which it may flow. */
typedef struct {
    BvHexes valley;
    BvHexes source;
    BvHexes mouth;
    guint directions;
    BvDirection first;
} Course;

static BvHexes columns(int first, int last)
{
    BvHexes hexes = 0;
    for (int row = 0; row < BV_N_ROWS; row++) {
        const int west = bv_hex_at(row, first + (first + row) % 2);
        const int east = bv_hex_at(row, last - (last + row) % 2);
        hexes |= (bv_hex_bit(east) << 1) - bv_hex_bit(west);
    }
    return hexes;
}

/* Between the armies, and clear of the two rows in which an attacker sets up (C6.6). */
static Course course_across(BvDraft *draft)
{
    const BvHexes valley = bv_rows(BV_SOUTH, 3, 7);
    const BvHexes west = columns(0, 1);
    const BvHexes east = bv_grid.edge & ~west;
    if (bv_draft_one_in(draft, 2))
        return (Course){valley, west, east,
                        1U << BV_SOUTH_EAST | 1U << BV_EAST | 1U << BV_NORTH_EAST, BV_EAST};
    return (Course){valley, east, west, 1U << BV_SOUTH_WEST | 1U << BV_WEST | 1U << BV_NORTH_WEST,
                    BV_WEST};
}

static Course course_between_baselines(BvDraft *draft)
{
    const BvHexes valley = columns(4, BV_LAST_X - 4);
    const BvHexes south = bv_grid.rows[0];
    const BvHexes north = bv_grid.rows[BV_N_ROWS - 1];
    const guint sideways = 1U << BV_EAST | 1U << BV_WEST;
    const BvDirection lean = bv_rng_below(&draft->rng, 2);
    if (bv_draft_one_in(draft, 2))
        return (Course){valley, south, north, sideways | 1U << BV_NORTH_EAST | 1U << BV_NORTH_WEST,
                        BV_NORTH_EAST + lean};
    return (Course){valley, north, south, sideways | 1U << BV_SOUTH_WEST | 1U << BV_SOUTH_EAST,
                    BV_SOUTH_WEST + lean};
}

static BvDirection turned(BvDirection heading, int turn)
{
    return (heading + BV_N_DIRECTIONS + turn) % BV_N_DIRECTIONS;
}

static gboolean can_flow(const Course *course, int hex, BvDirection way)
{
    const int next = bv_grid.neighbour[hex][way];
    return (course->directions & 1U << way) != 0 && next != BV_NONE &&
           bv_hexes_has(course->valley & ~course->source, next);
}

/* FALSE if the river runs into a corner of its valley. */
static gboolean flow(BvDraft *draft, const Course *course, Chain *chain)
{
    int hex = bv_draft_pick(draft, course->source & course->valley);
    BvDirection heading = course->first;
    int bend = bv_draft_one_in(draft, 2) ? 1 : -1;
    int reach = 0;
    chain->length = 0;
    chain->hexes[chain->length++] = hex;
    while (!bv_hexes_has(course->mouth, hex)) {
        /* A bend mostly goes on as far as it can and then swings back, which makes meanders. */
        if (bv_draft_one_in(draft, 4))
            bend = -bend;
        const gboolean straight = reach == 0 || bv_draft_one_in(draft, 3);
        const gboolean can_go_on = reach < LONGEST_REACH && can_flow(course, hex, heading);
        const gboolean can_bend = can_flow(course, hex, turned(heading, bend));
        const gboolean can_swing = can_flow(course, hex, turned(heading, -bend));
        if (chain->length == LONGEST || !(can_go_on || can_bend || can_swing))
            return FALSE;
        if (can_go_on && (straight || !(can_bend || can_swing))) {
            reach++;
        } else {
            bend = can_bend ? bend : -bend;
            heading = turned(heading, bend);
            reach = 1;
        }
        hex = chain->hexes[chain->length++] = bv_grid.neighbour[hex][heading];
    }
    return TRUE;
}

/* One crossing in each stretch of the river, never next to another, and with room for a road
 * between it and the border. */
static void lay_water(BvDraft *draft, const Chain *chain)
{
    const int inner = chain->length - 2 * UNCROSSED;
    const int crossings = 2 + (inner >= 8 && !bv_draft_one_in(draft, 4));
    BvHexes fords = 0;
    for (int i = 0; i < crossings; i++) {
        const int first = UNCROSSED + i * (inner + 1) / crossings;
        const int end = UNCROSSED + (i + 1) * (inner + 1) / crossings - 1;
        fords |= bv_hex_bit(chain->hexes[first + bv_rng_below(&draft->rng, end - first)]);
    }
    draft->water = 0;
    for (int i = 0; i < chain->length; i++)
        draft->water |= bv_hex_bit(chain->hexes[i]);
    draft->map->of[BV_TERRAIN_FORD] = fords;
    draft->map->of[BV_TERRAIN_RIVER] = draft->water & ~fords;
}

void bv_draft_river(BvDraft *draft)
{
    const Course course =
        bv_draft_one_in(draft, 3) ? course_between_baselines(draft) : course_across(draft);
    /* The board is empty, so the briefing cannot make this fail for long. */
    for (gboolean laid = FALSE; !laid;) {
        Chain chain;
        if (flow(draft, &course, &chain)) {
            lay_water(draft, &chain);
            laid = (bv_hexes_around(draft->map->of[BV_TERRAIN_FORD]) & bv_hexes_baselines()) == 0 &&
                   bv_draft_has_sites(draft);
        }
    }
    draft->open &= ~draft->water;
    draft->banks[0] = bv_hexes_flood(bv_hex_bit(0), draft->open);
    draft->banks[1] = draft->open & ~draft->banks[0];
}
