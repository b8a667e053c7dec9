/* Checks many maps for each kind of battle (C6.2) and skirmish (S9-S13), and prints their make-up
 * and the time taken. */
#include "../unit/map-properties.h"
#include "../unit/skirmish-map-properties.h"

#define MAPS 10000

static double microseconds_each(const BvBriefing *briefing)
{
    const gint64 start = g_get_monotonic_time();
    for (int seed = 0; seed < MAPS; seed++) {
        BvMap map;
        bv_map_generate(&map, briefing, seed);
    }
    return (double)(g_get_monotonic_time() - start) / MAPS;
}

static BvMap skirmish_map(BvScenarioId scenario, int seed)
{
    BvMap map;
    bv_skirmish_map_generate(&map, scenario, 10, 20, seed);
    return map;
}

static void report_skirmish(BvScenarioId scenario)
{
    const char *name = bv_words_id(&bv_scenario_words, NULL, scenario);
    int of[BV_N_HEX_TERRAINS] = {0};
    int nearer[2] = {0};
    int counted = 0;
    int streams = 0;
    for (int seed = 0; seed < MAPS; seed++) {
        const BvMap map = skirmish_map(scenario, seed);
        const char *fault = skirmish_map_fault(&map, scenario);
        if (fault != NULL)
            g_error("%s, seed %d, breaks: %s", name, seed, fault);
        const BvHexes scattered = scattered_hexes(&map, scenario);
        counted += bv_hexes_count(scattered);
        for (BvTerrain terrain = BV_TERRAIN_HILL; terrain <= BV_TERRAIN_RUGGED; terrain++)
            of[terrain] += bv_hexes_count(map.of[terrain] & scattered);
        for (BvEdge edge = BV_WEST_EDGE; edge <= BV_EAST_EDGE; edge++)
            nearer[edge] += count_nearer(scattered, edge);
        streams += map.of[BV_TERRAIN_RIVER] != 0;
    }
    const gint64 start = g_get_monotonic_time();
    for (int seed = 0; seed < MAPS; seed++)
        skirmish_map(scenario, seed);
    const double each = (double)(g_get_monotonic_time() - start) / MAPS;

    g_print("%-28s %6.1f", name, (double)counted / MAPS);
    for (BvTerrain terrain = BV_TERRAIN_HILL; terrain <= BV_TERRAIN_RUGGED; terrain++)
        g_print(" %6.1f", 100.0 * of[terrain] / counted);
    g_print(" %6.1f %6.1f %6.1f\n", 100.0 * streams / MAPS,
            100.0 * nearer[BV_WEST_EDGE] / (nearer[BV_WEST_EDGE] + nearer[BV_EAST_EDGE]), each);
}

int main(void)
{
    g_print("%d maps each; terrain, rivers and the southern half's share in per cent\n", MAPS);
    g_print("%-28s %6s %6s %6s %6s %6s %6s %6s %6s %6s\n", "battle", "hexes", "hill", "forest",
            "town", "rugged", "marsh", "river", "south", "us/map");
    for (const BattleKind *kind = battle_kinds; kind->name != NULL; kind++) {
        const BvBriefing briefing = briefing_for(kind);
        const Census census = take_census(&briefing, MAPS);
        g_print("%-28s %6.1f", kind->name, (double)census.counted / MAPS);
        for (BvTerrain terrain = BV_TERRAIN_HILL; terrain <= BV_TERRAIN_MARSH; terrain++)
            g_print(" %6.1f", 100.0 * census.of[terrain] / census.counted);
        g_print(" %6.1f %6.1f %6.1f\n", 100.0 * census.rivers / MAPS,
                100.0 * census.halves[BV_SOUTH] /
                    (census.halves[BV_SOUTH] + census.halves[BV_NORTH]),
                microseconds_each(&briefing));
    }
    g_print("\n%-28s %6s %6s %6s %6s %6s %6s %6s %6s\n", "skirmish", "hexes", "hill", "woods",
            "houses", "rugged", "stream", "west", "us/map");
    for (BvScenarioId scenario = 0; scenario < BV_N_SCENARIOS; scenario++)
        report_skirmish(scenario);
    return 0;
}
