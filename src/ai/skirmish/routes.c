#include "ai/skirmish/routes.h"

#include <string.h>

#define RING 8 /* more than the dearest step */

void bv_sk_route(const BvPosition *position, BvHexes to, gboolean by_road, BvSkRoute *route)
{
    const BvSkirmish *skirmish = bv_skirmish(position);
    const BvSkirmishNumbers *numbers = bv_skirmish_numbers(position);
    const BvHexes paved = skirmish->map.road & ~skirmish->map.of[BV_TERRAIN_FORD];
    const BvHexes rough = skirmish->board.rough & ~paved;
    const BvHexes hills = skirmish->map.of[BV_TERRAIN_HILL] & ~paved;
    const BvHexes slow = by_road ? ~(paved | rough | hills) : 0;
    const BvHexes grounds[] = {~(rough | hills | slow), slow, hills, rough};
    const int costs[] = {1, 2, CLAMP(numbers->uphill + by_road, 1, RING - 1),
                         CLAMP(numbers->rough + 1 + by_road, 1, RING - 1)};
    BvHexes due[RING] = {to};
    BvHexes open = skirmish->board.passable;
    memset(route->mp, BV_SK_FAR, sizeof route->mp);
    for (int mp = 0; mp < BV_SK_FAR && open != 0; mp++) {
        const BvHexes reached = due[mp % RING] & open;
        due[mp % RING] = 0;
        open &= ~reached;
        for (guint64 low = (guint64)reached; low != 0; low &= low - 1)
            route->mp[__builtin_ctzll(low)] = (gint8)mp;
        for (guint64 high = (guint64)(reached >> 64); high != 0; high &= high - 1)
            route->mp[64 + __builtin_ctzll(high)] = (gint8)mp;
        for (gsize i = 0; i < G_N_ELEMENTS(grounds); i++)
            if ((reached & grounds[i]) != 0)
                due[(mp + costs[i]) % RING] |= bv_hexes_around(reached & grounds[i]);
    }
}
