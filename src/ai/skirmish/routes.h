/* How far each hex is from a place, by the ground alone. */
#pragma once

#include "games/skirmish/state.h"

#define BV_SK_FAR 47

typedef struct {
    gint8 mp[BV_N_HEXES]; /* BV_SK_FAR if it is further, or has no way there */
} BvSkRoute;

/* Ground that stops a stack counts one more, for the MP that it wastes. With `by_road`, so does
 * every hex off the road. Safe on any thread. */
void bv_sk_route(const BvPosition *position, BvHexes to, gboolean by_road, BvSkRoute *route);
