/* Where objectives and prizes may stand (S9, S10). A row holds one at most, and only the rows next
 * to it can hold an adjacent one. So a pass from the south finds the tallies with which each hex
 * can be reached, and a pass from the north those with which the rest can then be placed. */
#include "kit/skirmish-map.h"

#define N_COLUMNS (BV_LAST_X + 1)

/* A bit for each tally of objectives. A forage's tally has a digit in base 4 for each section,
 * which limits it to three; that of the patrols is a plain count. */
typedef guint64 Tallies;

typedef struct {
    int step;     /* what one more objective there adds to a tally */
    Tallies room; /* those that allow it */
} Counter;

static const Counter by_section[BV_N_SECTIONS] = {
    {1, 0x7777777777777777}, {4, 0x0fff0fff0fff0fff}, {16, 0x0000ffffffffffff}};
static const Counter plain[BV_N_SECTIONS] = {[BV_CENTRE] = {1, G_MAXUINT64}};

typedef struct {
    const Counter *counters;
    BvHexes allowed; /* in a row that is taken, only its objective */
    BvHexes placed;
} Search;

/* A row's tallies: by the column of its objective, and with none. */
typedef struct {
    Tallies at[N_COLUMNS];
    Tallies vacant;
} Row;

/* Gives each column of the next row the tallies of the hexes that it does not touch. */
static void step_row(Row *next, const Row *row)
{
    Tallies west = row->vacant;
    next->at[0] = next->at[1] = west;
    for (int x = 2; x < N_COLUMNS; x++)
        next->at[x] = west |= row->at[x - 2];
    Tallies east = 0;
    for (int x = N_COLUMNS - 3; x >= 0; x--)
        next->at[x] |= east |= row->at[x + 2];
    next->vacant = west | east;
}

static const Counter *counter_at(const Search *search, int x)
{
    return &search->counters[x * BV_N_SECTIONS / N_COLUMNS];
}

static Row start_row(const Search *search, int row, const Row *before)
{
    return (Row){.vacant = (search->placed & bv_grid.rows[row]) == 0 ? before->vacant : 0};
}

/* For each allowed hex, the tallies that the rows up to its own can make with it. */
static void pass_north(const Search *search, Tallies reached[BV_N_HEXES])
{
    Row last = {.vacant = 1};
    for (int row = 0; row < BV_N_ROWS; row++) {
        Row before;
        step_row(&before, &last);
        last = start_row(search, row, &before);
        BV_EACH_HEX (hex, search->allowed & bv_grid.rows[row]) {
            const int x = bv_grid.x[hex];
            const Counter *counter = counter_at(search, x);
            reached[hex] = last.at[x] = (before.at[x] & counter->room) << counter->step;
        }
    }
}

/* The hexes from which one of the `goals` can be made. */
static BvHexes pass_south(const Search *search, const Tallies reached[BV_N_HEXES], Tallies goals)
{
    BvHexes sites = 0;
    Row last = {.vacant = goals};
    for (int row = BV_N_ROWS - 1; row >= 0; row--) {
        Row after;
        step_row(&after, &last);
        last = start_row(search, row, &after);
        BV_EACH_HEX (hex, search->allowed & bv_grid.rows[row]) {
            const int x = bv_grid.x[hex];
            const Counter *counter = counter_at(search, x);
            last.at[x] = after.at[x] >> counter->step & counter->room;
            if ((reached[hex] & after.at[x]) != 0)
                sites |= bv_hex_bit(hex);
        }
    }
    return sites;
}

static Tallies tallies_of(const Search *search, int count)
{
    Tallies tallies = 1;
    for (; count > 0; count--) {
        const Tallies fewer = tallies;
        tallies = 0;
        for (BvSection section = 0; section < BV_N_SECTIONS; section++)
            tallies |= (fewer & search->counters[section].room) << search->counters[section].step;
    }
    return tallies;
}

static BvHexes allowed_hexes(const BvMap *map, BvScenarioId scenario, BvHexes placed)
{
    BvHexes allowed = bv_section_interior(BV_CENTRE, BV_SOUTH);
    if (scenario == BV_SCENARIO_PATROLS)
        allowed &= bv_rows(BV_SOUTH, 2, BV_N_ROWS - 1);
    else
        allowed |= bv_section_interior(BV_LEFT, BV_SOUTH) | bv_section_interior(BV_RIGHT, BV_SOUTH);
    BV_EACH_HEX (hex, placed)
        allowed &= ~bv_grid.rows[bv_grid.row[hex]] | bv_hex_bit(hex);
    return allowed & bv_map_passable(map);
}

BvHexes bv_skirmish_sites(const BvMap *map, BvScenarioId scenario, BvHexes placed, int wanted)
{
    const Search search = {
        .counters = scenario == BV_SCENARIO_PATROLS ? plain : by_section,
        .allowed = allowed_hexes(map, scenario, placed),
        .placed = placed,
    };
    Tallies reached[BV_N_HEXES];
    pass_north(&search, reached);
    const BvHexes legal = pass_south(&search, reached, tallies_of(&search, wanted)) & ~placed;
    const BvHexes on_terrain = legal & (bv_map_covered(map) | bv_map_fortified(map));
    return on_terrain != 0 ? on_terrain : legal;
}
