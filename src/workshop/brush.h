/* Painting a map. Whatever a brush does, the map stays one that a file could hold. */
#pragma once

#include "kit/map.h"

/* The first brushes are the terrains of a hex. That of open ground wipes the hex clean. */
typedef int BvBrush;

enum {
    BV_BRUSH_ROAD = BV_N_HEX_TERRAINS,
    BV_BRUSH_CAMP,
    BV_BRUSH_WORKS,
    BV_BRUSH_FENCE,
    BV_N_BRUSHES,
};

/* The facing matters only to works and fences. */
typedef struct {
    BvBrush brush;
    int hex;
    BvDirection facing;
} BvDab;

static inline gboolean bv_brush_has_facing(BvBrush brush)
{
    return brush == BV_BRUSH_WORKS || brush == BV_BRUSH_FENCE;
}

/* A battle and a skirmish differ in what their maps hold, and in what they call it. */
gboolean bv_brush_suits(BvBrush brush, const BvMap *map);
const char *bv_brush_name(BvBrush brush, const BvMap *map);

gboolean bv_dab_is_on(const BvMap *map, const BvDab *dab);
/* What cannot share the hex makes way, and where a road and a river meet they get a bridge. A road
 * or works that the ground will not bear are refused. */
gboolean bv_dab_paint(BvMap *map, const BvDab *dab, GError **error);
/* Takes away what that brush paints. Any terrain's brush takes away any terrain. */
void bv_dab_erase(BvMap *map, const BvDab *dab);

/* The next hex of a straight stroke between two different hexes. */
int bv_stroke_step(int from, int to);

/* The hexes in which two maps differ. */
BvHexes bv_map_difference(const BvMap *a, const BvMap *b);
