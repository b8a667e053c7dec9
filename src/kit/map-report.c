#include "kit/map-report.h"

static void clear_entry(void *data)
{
    g_free(((BvLegendEntry *)data)->label);
    g_free(((BvLegendEntry *)data)->hexes);
}

/* Column by column, as the names sort. */
char *bv_hexes_text(BvHexes hexes)
{
    GString *text = g_string_new(NULL);
    for (int column = 0; column <= BV_LAST_X / 2; column++)
        for (int hex = 0; hex < BV_N_HEXES; hex++)
            if (bv_hexes_has(hexes, hex) && bv_hex_name(hex)[0] == 'a' + column)
                bv_text_add(text, ", ", "%s", bv_hex_name(hex));
    return bv_text_finish(text);
}

static void add_entry(GArray *legend, const char *label, BvHexes hexes, BvLegendShape shape)
{
    if (hexes == 0)
        return;
    const BvLegendEntry entry = {g_strdup(label), bv_hexes_count(hexes), bv_hexes_text(hexes),
                                 hexes, shape};
    g_array_append_val(legend, entry);
}

static BvLegendShape shape_of(BvTerrain terrain)
{
    if (terrain == BV_TERRAIN_RIVER)
        return BV_LEGEND_RIVER;
    return terrain < BV_TERRAIN_RIVER ? BV_LEGEND_CLUMPS : BV_LEGEND_SPOTS;
}

GArray *bv_map_legend(const BvMap *map)
{
    GArray *legend = g_array_new(FALSE, FALSE, sizeof(BvLegendEntry));
    g_array_set_clear_func(legend, clear_entry);
    for (BvTerrain terrain = BV_TERRAIN_HILL; terrain < BV_N_HEX_TERRAINS; terrain++)
        add_entry(legend, bv_words_label(bv_map_words(map), NULL, terrain), map->of[terrain],
                  shape_of(terrain));
    add_entry(legend, _("Camp"), map->camp, BV_LEGEND_CLUMPS);
    for (BvDirection side = 0; side < BV_N_DIRECTIONS; side++) {
        g_autofree char *label =
            g_strdup_printf(map->skirmish ? _("Redoubt facing %s") : _("Field works facing %s"),
                            bv_words_label(&bv_direction_words, NULL, side));
        add_entry(legend, label, map->works[side].hexes, BV_LEGEND_SPOTS);
    }
    for (BvDirection side = 0; side < BV_N_DIRECTIONS; side++) {
        g_autofree char *label =
            g_strdup_printf(_("Fence to the %s"), bv_words_label(&bv_direction_words, NULL, side));
        add_entry(legend, label, map->fences[side].hexes, BV_LEGEND_SPOTS);
    }
    add_entry(legend, map->skirmish ? _("Road") : _("Road (optional)"), map->road, BV_LEGEND_ROAD);
    return legend;
}

char *bv_terrain_count_text(int count, gboolean river)
{
    return g_strdup_printf(
        river ? ngettext("%d hex of terrain, and a river", "%d hexes of terrain, and a river",
                         (gulong)count)
              : ngettext("%d hex of terrain", "%d hexes of terrain", (gulong)count),
        count);
}

char *bv_map_summary(const BvMap *map)
{
    const int count = bv_map_terrain_count(map);
    if (map->skirmish && bv_map_water(map) != 0)
        return g_strdup_printf(ngettext("%d hex of terrain, and a stream",
                                        "%d hexes of terrain, and a stream", (gulong)count),
                               count);
    return bv_terrain_count_text(count, bv_map_water(map) != 0);
}

JsonArray *bv_hexes_json(BvHexes hexes)
{
    JsonArray *names = json_array_new();
    BV_EACH_HEX (hex, hexes)
        json_array_add_string_element(names, bv_hex_name(hex));
    return names;
}

static JsonObject *sides_json(const BvWorks sides[BV_N_DIRECTIONS])
{
    JsonObject *object = json_object_new();
    for (BvDirection side = 0; side < BV_N_DIRECTIONS; side++)
        json_object_set_array_member(object, bv_words_id(&bv_direction_words, NULL, side),
                                     bv_hexes_json(sides[side].hexes));
    return object;
}

JsonObject *bv_map_json(const BvMap *map)
{
    const BvWords *words = bv_map_words(map);
    JsonObject *object = json_object_new();
    for (BvTerrain terrain = BV_TERRAIN_HILL; terrain < BV_N_HEX_TERRAINS; terrain++)
        if (!map->skirmish || terrain != BV_TERRAIN_MARSH)
            json_object_set_array_member(object, bv_words_id(words, NULL, terrain),
                                         bv_hexes_json(map->of[terrain]));
    json_object_set_array_member(object, "road", bv_hexes_json(map->road));
    json_object_set_object_member(object, bv_words_id(words, NULL, BV_TERRAIN_WORKS),
                                  sides_json(map->works));
    if (map->skirmish) {
        json_object_set_array_member(object, "camp", bv_hexes_json(map->camp));
        json_object_set_object_member(object, "fence", sides_json(map->fences));
    }
    return object;
}
