/* The board (B1), objectives (C6.4, C6.5) and generated maps (C6.2). */
#include <math.h>

#include "base/error.h"
#include "kit/objectives.h"
#include "map-properties.h"

static int hex_named(const char *name)
{
    int hex = BV_NONE;
    g_assert_true(bv_hex_words.parse(NULL, name, &hex, NULL));
    return hex;
}

static BvHexes hexes(const char *names)
{
    g_auto(GStrv) each = g_strsplit(names, " ", -1);
    BvHexes set = 0;
    for (char **name = each; *name != NULL; name++)
        set |= bv_hex_bit(hex_named(*name));
    return set;
}

static char *names_of(BvHexes set)
{
    GString *names = g_string_new(NULL);
    BV_EACH_HEX (hex, set)
        g_string_append_printf(names, names->len > 0 ? " %s" : "%s", bv_hex_name(hex));
    return g_string_free(names, FALSE);
}

#define assert_hexes(set, expected) \
    G_STMT_START \
    { \
        g_autofree char *found = names_of(set); \
        g_assert_cmpstr(found, ==, expected); \
    } \
    G_STMT_END

static void test_rows(void)
{
    BvHexes all = 0;
    for (int row = 0; row < BV_N_ROWS; row++) {
        g_assert_cmpint(bv_hexes_count(bv_grid.rows[row]), ==, row % 2 == 0 ? 13 : 12);
        g_assert_true(bv_rows(BV_SOUTH, row + 1, row + 1) == bv_grid.rows[row]);
        g_assert_true(bv_rows(BV_NORTH, 9 - row, 9 - row) == bv_grid.rows[row]);
        all |= bv_grid.rows[row];
    }
    g_assert_true(all == BV_ALL_HEXES);
    g_assert_cmpint(bv_hexes_count(all), ==, 113);
    assert_hexes(bv_grid.edge, "a1 m1 a2 l2 a3 m3 a4 l4 a5 m5 a6 l6 a7 m7 a8 l8 a9 m9");
    for (int hex = 0; hex < BV_N_HEXES; hex++) {
        g_assert_cmpint(bv_hex_at(bv_grid.row[hex], bv_grid.x[hex]), ==, hex);
        g_assert_cmpint(bv_hexes_nth(all, hex), ==, hex);
    }
}

static void test_sections(void)
{
    static const char *const from_the_south[BV_N_SECTIONS] = {
        "a1 b1 c1 d1 e1 a2 b2 c2 d2", "e1 f1 g1 h1 i1 e2 f2 g2 h2", "i1 j1 k1 l1 m1 i2 j2 k2 l2"};
    const BvHexes rows = bv_rows(BV_SOUTH, 1, 2);
    for (BvSection section = 0; section < BV_N_SECTIONS; section++) {
        const BvHexes whole = bv_grid.sections[BV_SOUTH][section];
        assert_hexes(whole & rows, from_the_south[section]);
        g_assert_cmpint(bv_hexes_count(whole), ==, 5 * 5 + 4 * 4);
        g_assert_true(bv_grid.sections[BV_NORTH][BV_RIGHT - section] == whole);
    }
    assert_hexes(bv_section_interior(BV_CENTRE, BV_SOUTH) & rows, "f1 g1 h1 e2 f2 g2 h2");
    assert_hexes(bv_section_interior(BV_LEFT, BV_NORTH) & rows, "j1 k1 l1 m1 i2 j2 k2 l2");
}

static void test_neighbours(void)
{
    static const char *const round_g5[BV_N_DIRECTIONS] = {"h5", "g6", "f6", "f5", "f4", "g4"};
    for (BvDirection side = 0; side < BV_N_DIRECTIONS; side++)
        g_assert_cmpstr(bv_hex_name(bv_grid.neighbour[hex_named("g5")][side]), ==, round_g5[side]);
    assert_hexes(bv_grid.around[hex_named("a1")], "b1 a2");
    assert_hexes(bv_grid.around[hex_named("l2")], "l1 m1 k2 l3 m3");
    assert_hexes(bv_grid.behind[BV_SOUTH][hex_named("g5")], "f4 g4");
    assert_hexes(bv_grid.behind[BV_NORTH][hex_named("a5")], "a6");
    for (int hex = 0; hex < BV_N_HEXES; hex++) {
        g_assert_true(bv_hexes_around(bv_hex_bit(hex)) == bv_grid.around[hex]);
        for (BvDirection side = 0; side < BV_N_DIRECTIONS; side++) {
            const int next = bv_grid.neighbour[hex][side];
            if (next != BV_NONE)
                g_assert_cmpint(bv_grid.neighbour[next][(side + 3) % BV_N_DIRECTIONS], ==, hex);
        }
    }
    assert_hexes(bv_hexes_flood(hexes("a1 g5"), hexes("a1 b1 b2 m1 a3")), "a1 b1 b2");
}

static void test_distances(void)
{
    for (int from = 0; from < BV_N_HEXES; from++) {
        BvHexes reached = 0;
        BvHexes front = bv_hex_bit(from);
        for (int steps = 0; front != 0; steps++) {
            BvHexes next = 0;
            BV_EACH_HEX (hex, front) {
                g_assert_cmpint(bv_hex_distance(from, hex), ==, steps);
                next |= bv_grid.around[hex];
            }
            reached |= front;
            front = next & ~reached;
            if (steps < (int)G_N_ELEMENTS(bv_grid.within[from]))
                g_assert_true(bv_grid.within[from][steps] == reached);
        }
        g_assert_true(reached == BV_ALL_HEXES);
    }
}

static void test_names(void)
{
    for (int hex = 0; hex < BV_N_HEXES; hex++)
        g_assert_cmpint(hex_named(bv_hex_name(hex)), ==, hex);
    g_assert_cmpint(hex_named("M9"), ==, BV_N_HEXES - 1);
    static const char *const wrong[] = {"", "a", "a0", "a10", "m2", "n1", "1a", "`2", "a:", "é"};
    for (guint i = 0; i < G_N_ELEMENTS(wrong); i++) {
        g_autoptr(GError) error = NULL;
        int hex = 0;
        g_assert_false(bv_hex_words.parse(NULL, wrong[i], &hex, &error));
        g_assert_error(error, BV_ERROR, BV_ERROR_WORDS);
    }
}

/* The hexes under a line that is nudged to one side, found by walking from each hex to the
 * neighbour whose centre next becomes the nearest. It works in floating point, in hex widths. */
typedef struct {
    BvHexes between;
    gboolean leaves_board;
    BvDirection first_side;
} Sight;

static Sight sight(int from, int to, double nudge)
{
    const double row_height = sqrt(3) / 2;
    const double dx = (bv_grid.x[to] - bv_grid.x[from]) / 2.0;
    const double dy = (bv_grid.row[to] - bv_grid.row[from]) * row_height;
    Sight seen = {.first_side = BV_N_DIRECTIONS};
    double x = nudge * dy; /* the centre of the present hex, from the line's start */
    double y = -nudge * dx;
    for (;;) {
        BvDirection exit = 0;
        double soonest = INFINITY;
        for (BvDirection side = 0; side < BV_N_DIRECTIONS; side++) {
            const double way[2] = {cos(side * G_PI / 3), sin(side * G_PI / 3)};
            const double speed = dx * way[0] + dy * way[1];
            const double when = speed > 1e-9 ? (x * way[0] + y * way[1] + 0.5) / speed : INFINITY;
            if (when < soonest) {
                soonest = when;
                exit = side;
            }
        }
        if (seen.first_side == BV_N_DIRECTIONS)
            seen.first_side = exit;
        x += cos(exit * G_PI / 3);
        y += sin(exit * G_PI / 3);
        const int hex = bv_hex_at(bv_grid.row[from] + (int)lround(y / row_height),
                                  bv_grid.x[from] + (int)lround(2 * x));
        if (hex == to)
            return seen;
        if (hex == BV_NONE)
            seen.leaves_board = TRUE;
        else
            seen.between |= bv_hex_bit(hex);
    }
}

static void check_line(int from, int to)
{
    const BvLine *line = &bv_grid.lines[from][to];
    const BvLine *back = &bv_grid.lines[to][from];
    g_assert_true(line->through == back->through && line->beside == back->beside);
    g_assert_cmpint(line->gap, ==, back->gap);

    const Sight left = sight(from, to, 1e-6);
    const Sight right = sight(from, to, -1e-6);
    g_assert_cmphex(line->leaves, ==, 1U << left.first_side | 1U << right.first_side);

    /* Only a line that leaves by a corner runs along sides. Others may graze a corner, which does
     * not block. */
    const BvHexes one_sided =
        left.first_side != right.first_side ? left.between ^ right.between : 0;
    const gboolean on_border = left.leaves_board || right.leaves_board;
    g_assert_true(line->through == ((left.between & right.between) | (on_border ? one_sided : 0)));
    g_assert_true((line->beside | line->beside << line->gap) == (on_border ? 0 : one_sided));
    BV_EACH_HEX (hex, line->beside)
        g_assert_cmpint(bv_hex_distance(hex, hex + line->gap), ==, 1);
}

static void test_lines(void)
{
    for (int from = 0; from < BV_N_HEXES; from++)
        for (int to = 0; to < BV_N_HEXES; to++)
            if (from != to)
                check_line(from, to);
}

static void test_cut_lines(void)
{
    const BvLine *along_sides = &bv_grid.lines[hex_named("g1")][hex_named("g5")];
    g_assert_false(bv_line_is_cut(along_sides, hexes("f2 g4 g1 g5")));
    g_assert_true(bv_line_is_cut(along_sides, hexes("f2 g2")));
    g_assert_true(bv_line_is_cut(along_sides, hexes("g3")));
    const BvLine *along_border = &bv_grid.lines[hex_named("a1")][hex_named("a3")];
    g_assert_false(bv_line_is_cut(along_border, 0));
    g_assert_true(bv_line_is_cut(along_border, hexes("a2")));
}

static void test_open_sites(void)
{
    const BvMap map = {0};
    assert_hexes(bv_objective_sites(&map, BV_SOUTH, 0, TRUE),
                 "b2 c2 d2 e2 f2 g2 h2 i2 j2 k2 b3 c3 d3 f3 g3 h3 j3 k3 l3 "
                 "b4 c4 d4 e4 f4 g4 h4 i4 j4 k4");
    assert_hexes(bv_objective_sites(&map, BV_NORTH, hexes("b8 g6"), TRUE), "j7 k7 l7");
    assert_hexes(bv_objective_sites(&map, BV_NORTH, hexes("b8 g8"), FALSE),
                 "i6 j6 k6 j7 k7 l7 i8 j8 k8");
    assert_hexes(bv_objective_sites(&map, BV_SOUTH, hexes("b2 g3 k4"), FALSE), "");
}

static void test_sites_on_terrain(void)
{
    BvMap map = {0};
    map.of[BV_TERRAIN_HILL] = hexes("c2 a3 e3 c5");
    map.of[BV_TERRAIN_FORD] = hexes("g3");
    map.of[BV_TERRAIN_MARSH] = hexes("f3");
    map.of[BV_TERRAIN_RIVER] = hexes("h3");
    map.of[BV_TERRAIN_RUGGED] = hexes("j3");
    map.works[BV_EAST].hexes = hexes("k4");
    map.road = hexes("j4");
    assert_hexes(bv_objective_sites(&map, BV_SOUTH, 0, TRUE), "c2 g3 k4");
    /* Terrain in a row that is taken is not legal, so open ground will do. */
    assert_hexes(bv_objective_sites(&map, BV_SOUTH, hexes("g2 k4"), TRUE), "b3 c3 d3");
}

static void test_sites_look_ahead(void)
{
    const BvHexes left = bv_section_interior(BV_LEFT, BV_SOUTH);
    const BvHexes centre = bv_section_interior(BV_CENTRE, BV_SOUTH);
    BvMap map = {0};
    map.of[BV_TERRAIN_MARSH] = left & ~hexes("c2");
    assert_hexes(bv_objective_sites(&map, BV_SOUTH, 0, TRUE) & bv_grid.rows[1], "c2");
    map.of[BV_TERRAIN_MARSH] |= centre & ~hexes("g2");
    assert_hexes(bv_objective_sites(&map, BV_SOUTH, 0, TRUE), "");
    assert_hexes(bv_objective_sites(&map, BV_SOUTH, 0, FALSE) & (left | centre), "c2 g2");
    map.of[BV_TERRAIN_MARSH] = left;
    assert_hexes(bv_objective_sites(&map, BV_SOUTH, 0, FALSE), "");
}

static void test_shifts(void)
{
    BvMap map = {0};
    assert_hexes(bv_objective_shifts(&map, BV_SOUTH, hex_named("d4"), 0), "d3 c4 d5");
    assert_hexes(bv_objective_shifts(&map, BV_SOUTH, hex_named("g5"), 0), "f4 g4 f5 h5");
    assert_hexes(bv_objective_shifts(&map, BV_NORTH, hex_named("g5"), 0), "f5 h5 f6 g6");
    map.of[BV_TERRAIN_MARSH] = hexes("c2");
    map.of[BV_TERRAIN_RIVER] = hexes("b3");
    assert_hexes(bv_objective_shifts(&map, BV_SOUTH, hex_named("b2"), hexes("b2 c3")), "b1 c1 a2");
}

static void assert_refused(const BvMap *map, const char *hex)
{
    g_autoptr(GError) error = NULL;
    g_assert_false(bv_map_check(map, &error));
    g_assert_error(error, BV_ERROR, BV_ERROR_FILE);
    g_assert_nonnull(strstr(error->message, hex));
}

static void test_check(void)
{
    BvMap good = {.road = hexes("a1 b1 c1")};
    good.of[BV_TERRAIN_HILL] = hexes("a1");
    good.of[BV_TERRAIN_FORD] = hexes("b1");
    good.of[BV_TERRAIN_RIVER] = hexes("b2");
    good.of[BV_TERRAIN_RUGGED] = hexes("f5");
    good.of[BV_TERRAIN_TOWN] = hexes("g5");
    good.works[BV_WEST].hexes = hexes("a1 c1");
    g_assert_true(bv_map_check(&good, NULL));

    BvMap map = good;
    map.of[BV_TERRAIN_FOREST] = hexes("g5");
    assert_refused(&map, "g5");
    map = good;
    map.works[BV_EAST].hexes = hexes("g5");
    assert_refused(&map, "g5");
    map = good;
    map.road = hexes("b2");
    assert_refused(&map, "b2");
    map.road = hexes("f5");
    assert_refused(&map, "f5");
}

static void test_kinds_of_battle(void)
{
    for (const BattleKind *kind = battle_kinds; kind->name != NULL; kind++) {
        const BvBriefing briefing = briefing_for(kind);
        const Census census = take_census(&briefing, 900);
        const double even = (double)census.maps / (kind->most - kind->least + 1);
        for (int count = kind->least; count <= kind->most; count++)
            g_assert_cmpfloat_with_epsilon(census.by_count[count], even, 4 * sqrt(even));

        static const double shares[] = {
            [BV_TERRAIN_HILL] = 0.60,   [BV_TERRAIN_FOREST] = 0.26, [BV_TERRAIN_TOWN] = 0.09,
            [BV_TERRAIN_RUGGED] = 0.04, [BV_TERRAIN_MARSH] = 0.03,
        };
        for (BvTerrain terrain = BV_TERRAIN_HILL; terrain <= BV_TERRAIN_MARSH; terrain++)
            g_assert_cmpfloat_with_epsilon((double)census.of[terrain] / census.counted,
                                           shares[terrain], 0.005 + shares[terrain] / 20);
        g_assert_cmpfloat_with_epsilon((double)census.halves[0] / census.halves[1], 1, 0.08);
        g_assert_cmpfloat_with_epsilon((double)census.flanks[0] / census.flanks[1], 1, 0.08);
        if (kind->river == BV_RIVER_ONE_IN_SIX)
            g_assert_cmpfloat_with_epsilon((double)census.rivers / census.maps, 1.0 / 6, 0.04);
    }
}

static void test_more(void)
{
    static const BvTerrain raised[] = {BV_TERRAIN_HILL, BV_TERRAIN_FOREST, BV_TERRAIN_TOWN,
                                       BV_TERRAIN_MARSH};
    BvBriefing briefing = briefing_for(&battle_kinds[0]);
    gint8 *const settings[] = {&briefing.mix.hills, &briefing.mix.woods, &briefing.mix.towns,
                               &briefing.mix.marsh};
    const Census standard = take_census(&briefing, 100);
    for (guint i = 0; i < G_N_ELEMENTS(raised); i++) {
        *settings[i] = BV_AMOUNT_MORE;
        g_assert_cmpfloat(take_census(&briefing, 100).of[raised[i]], >,
                          1.15 * standard.of[raised[i]]);
        *settings[i] = BV_AMOUNT_STANDARD;
    }
}

static void check_count(const BvTerrainMix *mix, int count, int seed)
{
    BvBriefing briefing = briefing_for(&(BattleKind){"", count, count, seed % 2});
    briefing.mix = *mix;
    BvMap map;
    bv_map_generate(&map, &briefing, seed);
    g_assert_cmpstr(map_fault(&map, &briefing), ==, NULL);

    const int laid = bv_hexes_count(counted_hexes(&map));
    const int room = BV_N_HEXES - bv_hexes_count(water_hexes(&map));
    if (mix->hills + mix->woods + mix->towns > 0)
        g_assert_cmpint(laid, ==, MIN(count, room));
    else if (mix->marsh == BV_AMOUNT_NONE)
        g_assert_cmpint(laid, ==, 0);
    else /* marsh alone must leave ways for the guns */
        g_assert_true(laid >= MIN(count, 30) && laid <= count);
}

static void test_every_mix(void)
{
    static const int counts[] = {0, 1, 25, 70, 100, 113};
    int seed = 0;
    for (int i = 0; i < 3 * 3 * 3 * 3; i++) {
        const BvTerrainMix mix = {(gint8)(i % 3), (gint8)(i / 3 % 3), (gint8)(i / 9 % 3),
                                  (gint8)(i / 27)};
        for (guint j = 0; j < 8 * G_N_ELEMENTS(counts); j++)
            check_count(&mix, counts[j / 8], seed++);
    }
}

static void test_reversed_range(void)
{
    const BvBriefing briefing = briefing_for(&(BattleKind){"", 30, 10, BV_RIVER_NO});
    BvMap map;
    bv_map_generate(&map, &briefing, BV_MAP_SEEDS - 1);
    g_assert_cmpint(bv_hexes_count(counted_hexes(&map)), ==, 30);
}

static void test_seeds(void)
{
    const BvBriefing briefing = briefing_for(&battle_kinds[3]);
    BvMap first;
    BvMap second;
    bv_map_generate(&first, &briefing, 1815);
    bv_map_generate(&second, &briefing, 1816);
    g_assert_true(counted_hexes(&first) != counted_hexes(&second));
    bv_map_generate(&second, &briefing, 1815);
    g_assert_cmpmem(&first, sizeof first, &second, sizeof second);
    /* A seed names the same map on every machine. */
    assert_hexes(first.of[BV_TERRAIN_FOREST], "k2 l3 f4 k6 l6 f7 f8 f9");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/board/rows", test_rows);
    g_test_add_func("/board/sections", test_sections);
    g_test_add_func("/board/neighbours", test_neighbours);
    g_test_add_func("/board/distances", test_distances);
    g_test_add_func("/board/names", test_names);
    g_test_add_func("/board/lines", test_lines);
    g_test_add_func("/board/cut-lines", test_cut_lines);
    g_test_add_func("/objectives/open-ground", test_open_sites);
    g_test_add_func("/objectives/on-terrain", test_sites_on_terrain);
    g_test_add_func("/objectives/look-ahead", test_sites_look_ahead);
    g_test_add_func("/objectives/shifts", test_shifts);
    g_test_add_func("/maps/check", test_check);
    g_test_add_func("/maps/kinds-of-battle", test_kinds_of_battle);
    g_test_add_func("/maps/more", test_more);
    g_test_add_func("/maps/every-mix", test_every_mix);
    g_test_add_func("/maps/reversed-range", test_reversed_range);
    g_test_add_func("/maps/seeds", test_seeds);
    return g_test_run();
}
