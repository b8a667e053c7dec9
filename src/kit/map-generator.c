/* C6.2. The land is made in the order of its history: river, ridges, roads, villages, and then
 * marsh and woods on what is left. No step knows north from south, so neither side is favoured. */
#include "kit/map-draft.h"

#define STREAM 0x6d6170 /* "map" */

/* Shares out the count. Each map leans its own way, about the average of the published ones. */
static void share_out(BvDraft *draft, const BvTerrainMix *mix, int count,
                      int quotas[BV_N_HEX_TERRAINS])
{
    const struct {
        BvTerrain terrain;
        BvAmount amount;
        int standard;
        int more;
    } kinds[] = {
        {BV_TERRAIN_HILL, mix->hills, 60, 130},  {BV_TERRAIN_RUGGED, mix->hills, 4, 10},
        {BV_TERRAIN_FOREST, mix->woods, 26, 65}, {BV_TERRAIN_TOWN, mix->towns, 9, 22},
        {BV_TERRAIN_MARSH, mix->marsh, 3, 14},
    };
    int weights[G_N_ELEMENTS(kinds)] = {0};
    int total = 0;
    for (guint i = 0; i < G_N_ELEMENTS(kinds); i++) {
        if (kinds[i].amount != BV_AMOUNT_NONE)
            weights[i] = (kinds[i].amount == BV_AMOUNT_MORE ? kinds[i].more : kinds[i].standard) *
                         (70 + bv_rng_below(&draft->rng, 61));
        total += weights[i];
    }
    if (total == 0)
        return;
    /* Remainders are carried on from a random start, so that rounding favours no kind. */
    int carried = bv_rng_below(&draft->rng, total);
    for (guint i = 0; i < G_N_ELEMENTS(kinds); i++) {
        carried += count * weights[i];
        quotas[kinds[i].terrain] = carried / total;
        carried %= total;
    }
}

/* This and the like return the count for which there was no room. */
static int lay_hills(BvDraft *draft, int count)
{
    /* Ridges mostly face the armies. */
    const BvDirection grain = bv_draft_one_in(draft, 3) ? BV_EAST : bv_rng_below(&draft->rng, 3);
    while (count > 0 && draft->open != 0) {
        const int size = 2 + bv_rng_below(&draft->rng, 6);
        count -= bv_draft_ridge(
            draft, MIN(size, count),
            bv_draft_one_in(draft, 4) ? (BvDirection)bv_rng_below(&draft->rng, 3) : grain);
    }
    return count;
}

static gboolean is_joined(BvHexes set)
{
    return bv_hexes_flood(set & -set, set) == set;
}

/* Makes the hex rugged or marsh, unless that would cut off some ground, from guns or from anyone,
 * or leave no room for objectives. */
static gboolean obstruct(BvDraft *draft, BvTerrain terrain, int hex)
{
    BvMap *map = draft->map;
    map->of[terrain] |= bv_hex_bit(hex);
    const BvHexes marsh = map->of[BV_TERRAIN_MARSH];
    const BvHexes ground =
        draft->banks[bv_hexes_has(draft->banks[1], hex)] & ~map->of[BV_TERRAIN_RUGGED];
    if (is_joined(ground & ~marsh) && ((ground & marsh) == 0 || is_joined(ground)) &&
        bv_draft_has_sites(draft)) {
        map->of[BV_TERRAIN_HILL] &= ~bv_hex_bit(hex);
        draft->open &= ~bv_hex_bit(hex);
        return TRUE;
    }
    map->of[terrain] &= ~bv_hex_bit(hex);
    return FALSE;
}

/* Armies enter by the baselines (C6.6), and a crossing needs its approaches. */
static BvHexes kept_clear(const BvDraft *draft)
{
    return bv_hexes_baselines() | bv_hexes_around(draft->water & bv_map_passable(draft->map));
}

/* A crag that finds no place stays a hill. */
static void raise_crags(BvDraft *draft, int count)
{
    const BvMap *map = draft->map;
    BvHexes sites = map->of[BV_TERRAIN_HILL] & ~map->road & ~kept_clear(draft);
    const BvHexes crests = count > 0 ? bv_hexes_wedged(map->of[BV_TERRAIN_HILL]) : 0;
    while (count > 0 && sites != 0) {
        const int hex = bv_draft_pick(draft, bv_hexes_prefer(sites, crests));
        sites &= ~bv_hex_bit(hex);
        count -= obstruct(draft, BV_TERRAIN_RUGGED, hex);
    }
}

static int lay_marsh(BvDraft *draft, int count)
{
    const BvMap *map = draft->map;
    const BvHexes hollows = draft->water != 0 ? bv_hexes_around(draft->water)
                                              : bv_hexes_around(map->of[BV_TERRAIN_HILL]);
    for (BvHexes sites = draft->open & ~kept_clear(draft); count > 0 && sites != 0;) {
        BvHexes best = bv_hexes_prefer(sites, ~map->road);
        if (!bv_draft_one_in(draft, 4))
            best = bv_hexes_prefer(best, bv_hexes_around(map->of[BV_TERRAIN_MARSH]));
        const int hex = bv_draft_pick(draft, bv_hexes_prefer(best, hollows));
        sites &= ~bv_hex_bit(hex);
        count -= obstruct(draft, BV_TERRAIN_MARSH, hex);
    }
    return count;
}

/* Junctions and the ends of crossings. */
static BvHexes meeting_places(const BvDraft *draft)
{
    const BvHexes road = draft->map->road;
    BvHexes places = bv_hexes_around(road & draft->water);
    BV_EACH_HEX (hex, road)
        if (bv_hexes_count(bv_grid.around[hex] & road) > 2)
            places |= bv_hex_bit(hex);
    return places;
}

static int lay_towns(BvDraft *draft, int count)
{
    const BvMap *map = draft->map;
    const BvHexes places = meeting_places(draft);
    while (count > 0 && draft->open != 0) {
        const BvHexes near = bv_hexes_around(map->of[BV_TERRAIN_TOWN]);
        BvHexes sites = bv_hexes_prefer(bv_hexes_prefer(draft->open, ~near), map->road);
        sites = bv_hexes_prefer(sites, ~bv_hexes_around(near));
        sites = bv_hexes_prefer(bv_hexes_prefer(sites, ~bv_hexes_baselines()), places);
        const int hex = bv_draft_pick(draft, sites);
        bv_draft_cover(draft, BV_TERRAIN_TOWN, hex);
        count--;
        const BvHexes outskirts = bv_grid.around[hex] & draft->open & ~near;
        if (count > 0 && outskirts != 0 && bv_draft_one_in(draft, 3)) {
            bv_draft_cover(draft, BV_TERRAIN_TOWN, bv_draft_pick(draft, outskirts));
            count--;
        }
    }
    return count;
}

void bv_map_generate(BvMap *map, const BvBriefing *briefing, int seed)
{
    *map = (BvMap){0};
    BvDraft draft = {
        .map = map,
        .rng = bv_rng_for((guint64)seed, STREAM, 0),
        .banks = {BV_ALL_HEXES},
        .open = BV_ALL_HEXES,
        .margin = bv_hexes_baselines(),
        .woodland = ~bv_grid.sections[BV_SOUTH][BV_CENTRE],
    };
    const int least = CLAMP(briefing->terrain_least, 0, BV_N_HEXES);
    const int most = CLAMP(briefing->terrain_most, least, BV_N_HEXES);
    const BvTerrainMix *mix = &briefing->mix;
    int quotas[BV_N_HEX_TERRAINS] = {0};
    share_out(&draft, mix, least + bv_rng_below(&draft.rng, most - least + 1), quotas);

    if (briefing->river == BV_RIVER_YES ||
        (briefing->river == BV_RIVER_ONE_IN_SIX && bv_draft_one_in(&draft, 6)))
        bv_draft_river(&draft);
    lay_hills(&draft, quotas[BV_TERRAIN_HILL] + quotas[BV_TERRAIN_RUGGED]);
    bv_draft_roads(&draft);
    raise_crags(&draft, quotas[BV_TERRAIN_RUGGED]);
    lay_towns(&draft, quotas[BV_TERRAIN_TOWN]);
    /* Only marsh can run out of room before the board is full. */
    const int spare = lay_marsh(&draft, quotas[BV_TERRAIN_MARSH]);
    if (mix->woods != BV_AMOUNT_NONE)
        bv_draft_woods(&draft, quotas[BV_TERRAIN_FOREST] + spare);
    else if (mix->hills != BV_AMOUNT_NONE)
        lay_hills(&draft, spare);
    else if (mix->towns != BV_AMOUNT_NONE)
        lay_towns(&draft, spare);
}
