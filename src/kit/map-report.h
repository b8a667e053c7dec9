/* A map in words and as JSON. */
#pragma once

#include <json-glib/json-glib.h>

#include "kit/map.h"

typedef struct {
    char *label;
    int count;
    char *hexes;
} BvLegendEntry;

/* "a4, b5". */
char *bv_hexes_text(BvHexes hexes);
/* An array of BvLegendEntry: what to lay out. */
GArray *bv_map_legend(const BvMap *map);
/* "23 hexes of terrain, and a river". */
char *bv_map_summary(const BvMap *map);
char *bv_terrain_count_text(int count, gboolean river);

JsonArray *bv_hexes_json(BvHexes hexes);
JsonObject *bv_map_json(const BvMap *map);
