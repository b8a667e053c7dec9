#include "kit/map.h"

#include "base/error.h"

const BvWords bv_terrain_words = {
    .noun = N_("terrain"),
    .list = (const BvWord[]){{"open", N_("Open ground")},
                             {"hill", N_("Hill")},
                             {"forest", N_("Forest")},
                             {"town", N_("Town")},
                             {"rugged", N_("Rugged hill")},
                             {"marsh", N_("Marsh")},
                             {"river", N_("River")},
                             {"ford", N_("Ford")},
                             {"bridge", N_("Bridge")},
                             {"hill-to-hill", N_("Hill to hill")},
                             {"works", N_("Field works")},
                             {0}},
};

const BvWords bv_skirmish_terrain_words = {
    .noun = N_("terrain"),
    .list = (const BvWord[]){{"open", N_("Open ground")},
                             {"hill", N_("Hill")},
                             {"forest", N_("Woods")},
                             {"town", N_("Buildings")},
                             {"rugged", N_("Rugged hill")},
                             {"marsh", N_("Marsh")},
                             {"river", N_("Stream")},
                             {"ford", N_("Ford")},
                             {"bridge", N_("Bridge")},
                             {"hill-to-hill", N_("Hill to hill")},
                             {"works", N_("Redoubt")},
                             {0}},
};

static const BvWords entering_words = {
    .noun = N_("choice"),
    .list =
        (const BvWord[]){
            {"free", N_("freely")}, {"stop", N_("must stop")}, {"never", N_("never")}, {0}},
};

static const BvWords battle_words = {
    .noun = N_("choice"),
    .list = (const BvWord[]){{"all", N_("anyone")},
                             {"light-infantry", N_("light infantry")},
                             {"nobody", N_("nobody")},
                             {0}},
};

static const BvWords cover_words = {
    .noun = N_("cover"),
    .list = (const BvWord[]){{"open", N_("open")}, {"soft", N_("soft")}, {"hard", N_("hard")}, {0}},
};

static const BvWords fighting_arm_words = {
    .noun = N_("arm"),
    .list = (const BvWord[]){{"infantry", N_("infantry")},
                             {"cavalry", N_("cavalry")},
                             {"artillery", N_("artillery")},
                             {0}},
};

static const BvField dice_fields[] = {
    {BV_NUMBER("fire-into", BvTerrainDice, into[BV_FIRE], -6, 6)},
    {BV_NUMBER("fire-from", BvTerrainDice, from[BV_FIRE], -6, 6)},
    {BV_NUMBER("melee-into", BvTerrainDice, into[BV_MELEE], -6, 6)},
    {BV_NUMBER("melee-from", BvTerrainDice, from[BV_MELEE], -6, 6)},
    {0},
};

const BvField bv_terrain_rules_fields[] = {
    {BV_WORD("entering", BvTerrainRules, entering, &entering_words)},
    {BV_WORD("battle", BvTerrainRules, battle, &battle_words)},
    {BV_YES_NO("blocks-sight", BvTerrainRules, blocks_sight)},
    {BV_YES_NO("square", BvTerrainRules, square), .initial = TRUE},
    {BV_YES_NO("guns", BvTerrainRules, guns), .initial = TRUE},
    {BV_WORD("cover", BvTerrainRules, cover, &cover_words)},
    {BV_TABLE("dice", BvTerrainRules, dice, dice_fields, "arm", &fighting_arm_words)},
    {0},
};

static const BvField works_fields[] = {
    {BV_SET("hexes", BvWorks, hexes, &bv_hex_words)},
    {0},
};

#define TERRAIN(id, terrain) BV_SET(id, BvMap, of[terrain], &bv_hex_words)

const BvField bv_map_fields[] = {
    {TERRAIN("hill", BV_TERRAIN_HILL)},
    {TERRAIN("forest", BV_TERRAIN_FOREST)},
    {TERRAIN("town", BV_TERRAIN_TOWN)},
    {TERRAIN("rugged", BV_TERRAIN_RUGGED)},
    {TERRAIN("marsh", BV_TERRAIN_MARSH)},
    {TERRAIN("river", BV_TERRAIN_RIVER)},
    {TERRAIN("ford", BV_TERRAIN_FORD)},
    {TERRAIN("bridge", BV_TERRAIN_BRIDGE)},
    {BV_SET("road", BvMap, road, &bv_hex_words)},
    {BV_TABLE("works", BvMap, works, works_fields, "facing", &bv_direction_words)},
    {0},
};

const BvField bv_skirmish_map_fields[] = {
    {TERRAIN("hill", BV_TERRAIN_HILL)},
    {TERRAIN("forest", BV_TERRAIN_FOREST)},
    {TERRAIN("town", BV_TERRAIN_TOWN)},
    {TERRAIN("rugged", BV_TERRAIN_RUGGED)},
    {TERRAIN("river", BV_TERRAIN_RIVER)},
    {TERRAIN("ford", BV_TERRAIN_FORD)},
    {TERRAIN("bridge", BV_TERRAIN_BRIDGE)},
    {BV_SET("road", BvMap, road, &bv_hex_words)},
    {BV_SET("camp", BvMap, camp, &bv_hex_words)},
    {BV_TABLE("works", BvMap, works, works_fields, "facing", &bv_direction_words)},
    {BV_TABLE("fence", BvMap, fences, works_fields, "facing", &bv_direction_words)},
    {0},
};

BvTerrain bv_map_terrain(const BvMap *map, int hex)
{
    for (BvTerrain terrain = BV_TERRAIN_HILL; terrain < BV_N_HEX_TERRAINS; terrain++)
        if (bv_hexes_has(map->of[terrain], hex))
            return terrain;
    return BV_TERRAIN_OPEN;
}

BvHexes bv_map_covered(const BvMap *map)
{
    BvHexes covered = map->camp;
    for (BvTerrain terrain = BV_TERRAIN_HILL; terrain < BV_N_HEX_TERRAINS; terrain++)
        covered |= map->of[terrain];
    return covered;
}

BvHexes bv_map_water(const BvMap *map)
{
    return map->of[BV_TERRAIN_RIVER] | map->of[BV_TERRAIN_FORD] | map->of[BV_TERRAIN_BRIDGE];
}

int bv_map_terrain_count(const BvMap *map)
{
    return bv_hexes_count(bv_map_covered(map) & ~bv_map_water(map));
}

BvHexes bv_map_fortified(const BvMap *map)
{
    BvHexes fortified = 0;
    for (BvDirection side = 0; side < BV_N_DIRECTIONS; side++)
        fortified |= map->works[side].hexes;
    return fortified;
}

guint bv_map_works(const BvMap *map, int hex)
{
    guint sides = 0;
    for (BvDirection side = 0; side < BV_N_DIRECTIONS; side++)
        sides |= (guint)bv_hexes_has(map->works[side].hexes, hex) << side;
    return sides;
}

guint bv_map_fences(const BvMap *map, int hex)
{
    guint sides = 0;
    for (BvDirection side = 0; side < BV_N_DIRECTIONS; side++) {
        const int next = bv_grid.neighbour[hex][side];
        const BvHexes beyond = map->fences[(side + BV_N_DIRECTIONS / 2) % BV_N_DIRECTIONS].hexes;
        sides |= (guint)(bv_hexes_has(map->fences[side].hexes, hex) ||
                         (next != BV_NONE && bv_hexes_has(beyond, next)))
                 << side;
    }
    return sides;
}

BvHexes bv_map_passable(const BvMap *map)
{
    return BV_ALL_HEXES & ~map->of[BV_TERRAIN_RUGGED] & ~map->of[BV_TERRAIN_RIVER];
}

gboolean bv_map_is_blank(const BvMap *map)
{
    BvHexes used = bv_map_covered(map) | bv_map_fortified(map) | map->road;
    for (BvDirection side = 0; side < BV_N_DIRECTIONS; side++)
        used |= map->fences[side].hexes;
    return used == 0;
}

gboolean bv_map_check(const BvMap *map, GError **error)
{
    BvHexes taken = 0;
    for (BvTerrain terrain = BV_TERRAIN_HILL; terrain < BV_N_HEX_TERRAINS; terrain++) {
        if ((taken & map->of[terrain]) != 0) {
            const int hex = bv_hexes_first(taken & map->of[terrain]);
            return BV_FAIL(error, BV_ERROR_FILE,
                           _("The hex %s is listed as both “%s” and “%s”. A hex has one terrain."),
                           bv_hex_name(hex),
                           bv_words_id(&bv_terrain_words, NULL, bv_map_terrain(map, hex)),
                           bv_words_id(&bv_terrain_words, NULL, terrain));
        }
        taken |= map->of[terrain];
    }
    if ((map->camp & taken) != 0)
        return BV_FAIL(error, BV_ERROR_FILE, _("The camp in %s must stand on open ground."),
                       bv_hex_name(bv_hexes_first(map->camp & taken)));
    const BvHexes misplaced =
        bv_map_fortified(map) & (taken | map->camp) & ~map->of[BV_TERRAIN_HILL];
    if (misplaced != 0)
        return BV_FAIL(error, BV_ERROR_FILE,
                       _("The works in %s must stand on open ground or on a hill."),
                       bv_hex_name(bv_hexes_first(misplaced)));
    if ((map->road & ~bv_map_passable(map)) != 0)
        return BV_FAIL(error, BV_ERROR_FILE,
                       _("The road cannot pass through %s. It crosses a river at a bridge or a "
                         "ford, and goes round a rugged hill."),
                       bv_hex_name(bv_hexes_first(map->road & ~bv_map_passable(map))));
    return TRUE;
}

static char *sides_text(guint sides)
{
    GString *text = g_string_new(NULL);
    for (BvDirection side = 0; side < BV_N_DIRECTIONS; side++)
        if ((sides & 1U << side) != 0)
            bv_text_add(text, ", ", "%s", bv_words_label(&bv_direction_words, NULL, side));
    return bv_text_finish(text);
}

char *bv_map_describe(const BvMap *map, int hex)
{
    const BvTerrain terrain = bv_map_terrain(map, hex);
    GString *text = g_string_new(bv_hexes_has(map->camp, hex)
                                     ? _("Camp")
                                     : bv_words_label(bv_map_words(map), NULL, terrain));
    if (bv_hexes_has(map->road, hex) && terrain != BV_TERRAIN_BRIDGE)
        bv_text_add(text, ", ", "%s", _("road"));
    g_autofree char *works = sides_text(bv_map_works(map, hex));
    if (*works != '\0')
        bv_text_add(text, ", ", map->skirmish ? _("redoubt facing %s") : _("field works facing %s"),
                    works);
    g_autofree char *fences = sides_text(bv_map_fences(map, hex));
    if (*fences != '\0')
        bv_text_add(text, ", ", _("fence to the %s"), fences);
    return bv_text_finish(text);
}
