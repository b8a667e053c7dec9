/* A skirmish's generated maps, the sites of its objectives, and its map in words (S9-S13). */
#include <math.h>

#include "base/rng.h"
#include "kit/map-report.h"
#include "skirmish-map-properties.h"

#define MAPS 1500

static BvHexes hexes(const char *names)
{
    g_auto(GStrv) each = g_strsplit(names, " ", -1);
    BvHexes set = 0;
    for (char **name = each; *name != NULL; name++) {
        int hex = BV_NONE;
        g_assert_true(bv_hex_words.parse(NULL, *name, &hex, NULL));
        set |= bv_hex_bit(hex);
    }
    return set;
}

#define assert_text(text, expected) \
    G_STMT_START \
    { \
        g_autofree char *found = (text); \
        g_assert_cmpstr(found, ==, expected); \
    } \
    G_STMT_END

static BvMap sound_map(BvScenarioId scenario, int least, int most, int seed)
{
    BvMap map;
    bv_skirmish_map_generate(&map, scenario, least, most, seed);
    const char *fault = skirmish_map_fault(&map, scenario);
    if (fault != NULL)
        g_error("Scenario %d, %d to %d hexes, seed %d breaks: %s", scenario, least, most, seed,
                fault);
    return map;
}

static void test_scenario(const void *data)
{
    const BvScenarioId scenario = GPOINTER_TO_INT(data);
    int by_count[11] = {0};
    int nearer[2] = {0};
    int streams = 0;
    int natural = 0;
    int clumped = 0;
    for (int seed = 0; seed < MAPS; seed++) {
        const BvMap map = sound_map(scenario, 10, 20, seed);
        const BvHexes scattered = scattered_hexes(&map, scenario);
        const int count = bv_hexes_count(scattered);
        g_assert_true(count >= 10 && count <= 20);
        by_count[count - 10]++;
        for (BvEdge edge = BV_WEST_EDGE; edge <= BV_EAST_EDGE; edge++)
            nearer[edge] += count_nearer(scattered, edge);
        streams += map.of[BV_TERRAIN_RIVER] != 0;
        const BvHexes hills = map.of[BV_TERRAIN_HILL] | map.of[BV_TERRAIN_RUGGED];
        const BvHexes woods = map.of[BV_TERRAIN_FOREST];
        natural += bv_hexes_count(hills | woods);
        clumped +=
            bv_hexes_count((hills & bv_hexes_around(hills)) | (woods & bv_hexes_around(woods)));
    }
    for (guint i = 0; i < G_N_ELEMENTS(by_count); i++)
        g_assert_cmpfloat_with_epsilon(by_count[i], MAPS / 11.0, 4 * sqrt(MAPS / 11.0));
    g_assert_cmpfloat((double)clumped / natural, >, 0.8);
    if (scenario != BV_SCENARIO_BRIDGE)
        g_assert_cmpfloat_with_epsilon((double)nearer[BV_WEST_EDGE] / nearer[BV_EAST_EDGE], 1,
                                       0.02);
    if (scenario == BV_SCENARIO_FORAGE)
        g_assert_cmpfloat_with_epsilon((double)streams / MAPS, 1.0 / 6, 0.03);
}

static void test_any_count(void)
{
    for (BvScenarioId scenario = 0; scenario < BV_N_SCENARIOS; scenario++)
        for (int count = 0; count <= BV_N_HEXES; count++) {
            const BvMap map = sound_map(scenario, count, 0, count);
            const int laid = bv_hexes_count(scattered_hexes(&map, scenario));
            g_assert_true(laid <= count && laid >= MIN(count, 50));
        }
}

static void test_seeds(void)
{
    const BvMap first = sound_map(BV_SCENARIO_PATROLS, 10, 20, 1815);
    const BvMap again = sound_map(BV_SCENARIO_PATROLS, 10, 20, 1815);
    g_assert_cmpmem(&first, offsetof(BvMap, skirmish), &again, offsetof(BvMap, skirmish));
    g_assert_true(first.road != sound_map(BV_SCENARIO_PATROLS, 10, 20, 1816).road);
    /* A seed names the same map on every machine. */
    assert_text(bv_hexes_text(first.of[BV_TERRAIN_FOREST]), "b6, c6, f7, f8, g6, h6, h7, h8");
}

/* S9 and S10 as they are written. */
static gboolean may_join(const BvMap *map, BvScenarioId scenario, BvHexes placed, int hex)
{
    const int x = bv_grid.x[hex];
    const int row = bv_grid.row[hex];
    int in_section = 0;
    BV_EACH_HEX (other, placed) {
        if (bv_grid.row[other] == row || bv_hex_distance(hex, other) == 1)
            return FALSE;
        in_section += bv_hex_sections(other, BV_SOUTH) == bv_hex_sections(hex, BV_SOUTH);
    }
    if (!bv_hexes_has(bv_map_passable(map), hex) || x == 8 || x == 16)
        return FALSE;
    return scenario == BV_SCENARIO_PATROLS ? x > 8 && x < 16 && row > 0 && row < 8 : in_section < 3;
}

static gboolean can_place(const BvMap *map, BvScenarioId scenario, BvHexes placed, int more,
                          int from_row)
{
    for (int row = from_row; more > 0 && row + more <= BV_N_ROWS; row++)
        BV_EACH_HEX (hex, bv_grid.rows[row] & bv_map_passable(map))
            if (may_join(map, scenario, placed, hex) &&
                can_place(map, scenario, placed | bv_hex_bit(hex), more - 1, row + 1))
                return TRUE;
    return more == 0;
}

static BvHexes sites_by_trial(const BvMap *map, BvScenarioId scenario, BvHexes placed, int wanted)
{
    const int more = wanted - bv_hexes_count(placed) - 1;
    BvHexes legal = 0;
    BvHexes on_terrain = 0;
    for (int hex = 0; hex < BV_N_HEXES; hex++) {
        if (!may_join(map, scenario, placed, hex) ||
            !can_place(map, scenario, placed | bv_hex_bit(hex), more, 0))
            continue;
        legal |= bv_hex_bit(hex);
        if (bv_map_terrain(map, hex) != BV_TERRAIN_OPEN || bv_hexes_has(map->camp, hex) ||
            bv_map_works(map, hex) != 0)
            on_terrain |= bv_hex_bit(hex);
    }
    return on_terrain != 0 ? on_terrain : legal;
}

/* Mostly impassable, so that looking ahead matters and trying everything is quick. */
static BvMap wasteland(BvRng *rng, int per_cent_rugged, gboolean wooded)
{
    BvMap map = {0};
    for (int hex = 0; hex < BV_N_HEXES; hex++)
        if (bv_rng_below(rng, 100) < per_cent_rugged)
            map.of[BV_TERRAIN_RUGGED] |= bv_hex_bit(hex);
        else if (wooded && bv_rng_below(rng, 4) == 0)
            map.of[BV_TERRAIN_FOREST] |= bv_hex_bit(hex);
    return map;
}

static void test_sites_against_trial(void)
{
    int finished = 0;
    int impossible = 0;
    for (int seed = 0; seed < 400; seed++) {
        BvRng rng = bv_rng_for((guint64)seed, 0, 0);
        const gboolean forage = seed % 2;
        const BvScenarioId scenario = forage ? BV_SCENARIO_FORAGE : BV_SCENARIO_PATROLS;
        const int wanted = seed % 4 == 1 ? 9 : 1 + bv_rng_below(&rng, forage ? 10 : 8);
        const BvMap map = wasteland(&rng, forage ? 72 : 45, seed % 3 == 0);
        BvHexes placed = 0;
        for (;;) {
            const BvHexes sites = bv_skirmish_sites(&map, scenario, placed, wanted);
            g_assert_true(sites == sites_by_trial(&map, scenario, placed, wanted));
            if (sites == 0)
                break;
            placed |= bv_hex_bit(bv_hexes_nth(sites, bv_rng_below(&rng, bv_hexes_count(sites))));
        }
        g_assert_true(placed == 0 || bv_hexes_count(placed) == wanted);
        finished += placed != 0;
        impossible += placed == 0;
    }
    g_assert_cmpint(finished, >, 200);
    g_assert_cmpint(impossible, >, 40);
}

static void test_sites_on_terrain(void)
{
    BvMap map = {.road = hexes("g5"), .camp = hexes("g7")};
    map.works[BV_WEST].hexes = hexes("b2");
    map.of[BV_TERRAIN_HILL] = hexes("e3 g1");
    map.of[BV_TERRAIN_FORD] = hexes("f4");
    map.of[BV_TERRAIN_RIVER] = hexes("f3");
    assert_text(bv_hexes_text(bv_skirmish_sites(&map, BV_SCENARIO_FORAGE, 0, 9)), "b2, f4, g1, g7");
    assert_text(bv_hexes_text(bv_skirmish_sites(&map, BV_SCENARIO_PATROLS, 0, 3)), "f4, g7");
    assert_text(bv_hexes_text(bv_skirmish_sites(&map, BV_SCENARIO_PATROLS, hexes("f4 g7"), 3)),
                "e2, e6, e8, f2, g2, h2, h3, h5, h6, h8");
    g_assert_true(bv_skirmish_sites(&map, BV_SCENARIO_PATROLS, hexes("f4 h4"), 3) == 0);
}

static char *legend_of(const BvMap *map)
{
    g_autoptr(GArray) legend = bv_map_legend(map);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < legend->len; i++)
        bv_text_add(text, "; ", "%s", g_array_index(legend, BvLegendEntry, i).label);
    return bv_text_finish(text);
}

static char *keys_of(const BvMap *map)
{
    g_autoptr(JsonObject) object = bv_map_json(map);
    g_autoptr(GList) keys = json_object_get_members(object);
    GString *text = g_string_new(NULL);
    for (const GList *key = keys; key != NULL; key = key->next)
        bv_text_add(text, " ", "%s", (const char *)key->data);
    return bv_text_finish(text);
}

static char *describe(const BvMap *map, const char *name)
{
    return bv_map_describe(map, bv_hexes_first(hexes(name)));
}

static void test_words(void)
{
    BvMap map = {.road = hexes("b1")};
    map.of[BV_TERRAIN_FOREST] = hexes("a1");
    map.of[BV_TERRAIN_TOWN] = hexes("b1");
    map.of[BV_TERRAIN_RIVER] = hexes("c1");
    map.works[BV_WEST].hexes = hexes("d1");
    assert_text(describe(&map, "d1"), "Open ground, field works facing west");
    assert_text(bv_map_summary(&map), "2 hexes of terrain, and a river");
    assert_text(legend_of(&map), "Forest; Town; River; Field works facing west; Road (optional)");
    assert_text(keys_of(&map), "hill forest town rugged marsh river ford bridge road works");

    map.skirmish = TRUE;
    map.camp = hexes("e1");
    map.fences[BV_EAST].hexes = hexes("e1");
    assert_text(describe(&map, "b1"), "Buildings, road");
    assert_text(describe(&map, "d1"), "Open ground, redoubt facing west");
    assert_text(describe(&map, "e1"), "Camp, fence to the east");
    assert_text(describe(&map, "f1"), "Open ground, fence to the west");
    assert_text(bv_map_summary(&map), "3 hexes of terrain, and a stream");
    assert_text(legend_of(&map),
                "Woods; Buildings; Stream; Camp; Redoubt facing west; Fence to the east; Road");
    assert_text(keys_of(&map), "hill forest town rugged river ford bridge road works camp fence");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (BvScenarioId scenario = 0; scenario < BV_N_SCENARIOS; scenario++) {
        g_autofree char *path =
            g_strconcat("/skirmish-maps/", bv_words_id(&bv_scenario_words, NULL, scenario), NULL);
        g_test_add_data_func(path, GINT_TO_POINTER(scenario), test_scenario);
    }
    g_test_add_func("/skirmish-maps/any-count", test_any_count);
    g_test_add_func("/skirmish-maps/seeds", test_seeds);
    g_test_add_func("/skirmish-maps/words", test_words);
    g_test_add_func("/skirmish-sites/against-trial", test_sites_against_trial);
    g_test_add_func("/skirmish-sites/on-terrain", test_sites_on_terrain);
    return g_test_run();
}
