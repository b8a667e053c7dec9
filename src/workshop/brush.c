#include "workshop/brush.h"

#include "base/error.h"

gboolean bv_brush_suits(BvBrush brush, const BvMap *map)
{
    if (brush == BV_BRUSH_CAMP || brush == BV_BRUSH_FENCE)
        return map->skirmish != 0;
    return brush != BV_TERRAIN_MARSH || !map->skirmish;
}

const char *bv_brush_name(BvBrush brush, const BvMap *map)
{
    switch (brush) {
    case BV_BRUSH_ROAD:
        return _("Road");
    case BV_BRUSH_CAMP:
        return _("Camp");
    case BV_BRUSH_FENCE:
        return _("Fence");
    case BV_BRUSH_WORKS:
        return bv_words_label(bv_map_words(map), NULL, BV_TERRAIN_WORKS);
    default:
        return bv_words_label(bv_map_words(map), NULL, brush);
    }
}

gboolean bv_dab_is_on(const BvMap *map, const BvDab *dab)
{
    switch (dab->brush) {
    case BV_BRUSH_ROAD:
        return bv_hexes_has(map->road, dab->hex);
    case BV_BRUSH_CAMP:
        return bv_hexes_has(map->camp, dab->hex);
    case BV_BRUSH_WORKS:
        return (bv_map_works(map, dab->hex) & 1U << dab->facing) != 0;
    case BV_BRUSH_FENCE:
        return (bv_map_fences(map, dab->hex) & 1U << dab->facing) != 0;
    default:
        return (BvBrush)bv_map_terrain(map, dab->hex) == dab->brush;
    }
}

static void remove_works(BvMap *map, int hex)
{
    for (BvDirection side = 0; side < BV_N_DIRECTIONS; side++)
        map->works[side].hexes &= ~bv_hex_bit(hex);
}

static void remove_fence(BvMap *map, int hex, BvDirection side)
{
    const int beyond = bv_grid.neighbour[hex][side];
    map->fences[side].hexes &= ~bv_hex_bit(hex);
    if (beyond != BV_NONE)
        map->fences[(side + BV_N_DIRECTIONS / 2) % BV_N_DIRECTIONS].hexes &= ~bv_hex_bit(beyond);
}

static void set_terrain(BvMap *map, int hex, BvTerrain terrain)
{
    const BvHexes bit = bv_hex_bit(hex);
    for (BvTerrain other = BV_TERRAIN_HILL; other < BV_N_HEX_TERRAINS; other++)
        map->of[other] = other == terrain ? map->of[other] | bit : map->of[other] & ~bit;
    map->camp &= ~bit;
    map->road &= bv_map_passable(map);
    if (terrain != BV_TERRAIN_OPEN && terrain != BV_TERRAIN_HILL)
        remove_works(map, hex);
}

static void wipe(BvMap *map, int hex)
{
    set_terrain(map, hex, BV_TERRAIN_OPEN);
    remove_works(map, hex);
    map->road &= ~bv_hex_bit(hex);
    for (BvDirection side = 0; side < BV_N_DIRECTIONS; side++)
        remove_fence(map, hex, side);
}

static gboolean lay_road(BvMap *map, int hex, GError **error)
{
    if (bv_map_terrain(map, hex) == BV_TERRAIN_RUGGED)
        return BV_FAIL(error, BV_ERROR_REFUSED, _("A road must go round the rugged hill in %s."),
                       bv_hex_name(hex));
    if (bv_map_terrain(map, hex) == BV_TERRAIN_RIVER)
        set_terrain(map, hex, BV_TERRAIN_BRIDGE);
    map->road |= bv_hex_bit(hex);
    return TRUE;
}

static gboolean raise_works(BvMap *map, const BvDab *dab, GError **error)
{
    BvMap tried = *map;
    tried.works[dab->facing].hexes |= bv_hex_bit(dab->hex);
    if (!bv_map_check(&tried, error))
        return FALSE;
    *map = tried;
    return TRUE;
}

gboolean bv_dab_paint(BvMap *map, const BvDab *dab, GError **error)
{
    const int hex = dab->hex;
    if (dab->brush == BV_TERRAIN_OPEN) {
        wipe(map, hex);
    } else if (bv_dab_is_on(map, dab)) {
        return TRUE;
    } else if (dab->brush == BV_BRUSH_ROAD) {
        return lay_road(map, hex, error);
    } else if (dab->brush == BV_BRUSH_WORKS) {
        return raise_works(map, dab, error);
    } else if (dab->brush == BV_BRUSH_FENCE) {
        map->fences[dab->facing].hexes |= bv_hex_bit(hex);
    } else if (dab->brush == BV_BRUSH_CAMP) {
        set_terrain(map, hex, BV_TERRAIN_OPEN);
        remove_works(map, hex);
        map->camp |= bv_hex_bit(hex);
    } else if (dab->brush == BV_TERRAIN_RIVER && bv_hexes_has(map->road, hex)) {
        if (bv_map_terrain(map, hex) != BV_TERRAIN_FORD)
            set_terrain(map, hex, BV_TERRAIN_BRIDGE);
    } else {
        set_terrain(map, hex, dab->brush);
    }
    return TRUE;
}

void bv_dab_erase(BvMap *map, const BvDab *dab)
{
    const gboolean crossing = dab->brush == BV_TERRAIN_FORD || dab->brush == BV_TERRAIN_BRIDGE;
    if (dab->brush == BV_TERRAIN_OPEN)
        wipe(map, dab->hex);
    else if (dab->brush == BV_BRUSH_ROAD)
        map->road &= ~bv_hex_bit(dab->hex);
    else if (dab->brush == BV_BRUSH_WORKS)
        map->works[dab->facing].hexes &= ~bv_hex_bit(dab->hex);
    else if (dab->brush == BV_BRUSH_FENCE)
        remove_fence(map, dab->hex, dab->facing);
    else if (crossing && bv_hexes_has(bv_map_water(map), dab->hex))
        set_terrain(map, dab->hex, BV_TERRAIN_RIVER);
    else
        set_terrain(map, dab->hex, BV_TERRAIN_OPEN);
}

/* The square of the distance as the crow flies, in half hexes. */
static int gap(int a, int b)
{
    const int across = bv_grid.x[a] - bv_grid.x[b];
    const int up = bv_grid.row[a] - bv_grid.row[b];
    return across * across + 3 * up * up;
}

int bv_stroke_step(int from, int to)
{
    int best = BV_NONE;
    BV_EACH_HEX (hex, bv_grid.around[from])
        if (best == BV_NONE || gap(hex, to) < gap(best, to))
            best = hex;
    return best;
}

BvHexes bv_map_difference(const BvMap *a, const BvMap *b)
{
    BvHexes hexes = (a->road ^ b->road) | (a->camp ^ b->camp);
    for (BvTerrain terrain = BV_TERRAIN_HILL; terrain < BV_N_HEX_TERRAINS; terrain++)
        hexes |= a->of[terrain] ^ b->of[terrain];
    for (BvDirection side = 0; side < BV_N_DIRECTIONS; side++)
        hexes |= (a->works[side].hexes ^ b->works[side].hexes) |
                 (a->fences[side].hexes ^ b->fences[side].hexes);
    return hexes;
}
