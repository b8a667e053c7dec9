#include "ai/skirmish/routes.h"

#include <string.h>

#define RING 8 /* more than the dearest step */

/* All that a route depends on, with no padding. */
typedef struct {
    BvHexes passable, paved, rough, hills;
    gint64 uphill_cost, rough_cost;
} Ground;

static Ground ground_of(const BvPosition *position)
{
    const BvSkirmish *skirmish = bv_skirmish(position);
    const BvSkirmishNumbers *numbers = bv_skirmish_numbers(position);
    const BvHexes paved = skirmish->map.road & ~skirmish->map.of[BV_TERRAIN_FORD];
    return (Ground){skirmish->board.passable,
                    paved,
                    skirmish->board.rough & ~paved,
                    skirmish->map.of[BV_TERRAIN_HILL] & ~paved,
                    numbers->uphill,
                    numbers->rough};
}

static void find_route(const Ground *ground, BvHexes to, gboolean by_road, BvSkRoute *route)
{
    const BvHexes hard = ground->rough | ground->hills;
    const BvHexes slow = by_road ? ~(ground->paved | hard) : 0;
    const BvHexes grounds[] = {~(hard | slow), slow, ground->hills, ground->rough};
    const int costs[] = {1, 2, CLAMP((int)ground->uphill_cost + by_road, 1, RING - 1),
                         CLAMP((int)ground->rough_cost + 1 + by_road, 1, RING - 1)};
    BvHexes due[RING] = {to};
    BvHexes open = ground->passable;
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

/* The routes over the ground that this thread last asked about, by the first hex that they lead to.
 */
typedef struct {
    Ground ground;
    BvHexes to[2][BV_N_HEXES];
    BvSkRoute of[2][BV_N_HEXES];
} Memo;

void bv_sk_route(const BvPosition *position, BvHexes to, gboolean by_road, BvSkRoute *route)
{
    static _Thread_local Memo memo;
    const Ground ground = ground_of(position);
    if (to == 0) {
        memset(route->mp, BV_SK_FAR, sizeof route->mp);
        return;
    }
    if (memcmp(&memo.ground, &ground, sizeof ground) != 0) {
        memo.ground = ground;
        memset(memo.to, 0, sizeof memo.to);
    }
    const int first = bv_hexes_first(to);
    if (memo.to[by_road][first] != to)
        find_route(&ground, to, by_road, &memo.of[by_road][first]);
    memo.to[by_road][first] = to;
    *route = memo.of[by_road][first];
}
