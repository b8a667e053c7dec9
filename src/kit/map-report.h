/* A map in words and as JSON. */
#pragma once

#include <json-glib/json-glib.h>

#include "kit/map.h"

/* Ground that lies in clumps, single spots, or a course. */
typedef enum { BV_LEGEND_CLUMPS, BV_LEGEND_SPOTS, BV_LEGEND_RIVER, BV_LEGEND_ROAD } BvLegendShape;

typedef struct {
    char *label;
    int count;
    char *hexes;
    BvHexes set;
    BvLegendShape shape;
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
