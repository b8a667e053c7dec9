/* Checks C6.2 on many maps for each kind of battle, and prints their make-up and the time taken. */
#include "../unit/map-properties.h"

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
    return 0;
}
