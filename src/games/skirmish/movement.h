/* Where the stack in hand can go, and what it costs (S3). */
#pragma once

#include "games/skirmish/trades.h"

#define BV_SK_MOST_PATH 14

/* The cheapest ways to each hex. */
typedef struct {
    BvHexes hexes;  /* where the stack can stop */
    BvHexes halted; /* of those, where the ground stops it */
    gint8 cost[BV_N_HEXES];
    gint8 last[BV_N_HEXES]; /* the hex before, when stopping here */
    gint8 came[BV_N_HEXES]; /* the same, when passing through; BV_NONE at the start */
} BvWays;

typedef struct {
    BvHexes hexes;
    BvHexes by_road; /* those where the road leaves it more to fire or spend */
    BvWays ways[2];  /* across country, and wholly along the road */
    BvTrades trades;
} BvSkirmishReach;

static inline int bv_activation_side(const BvSkirmish *skirmish, const BvActivation *activation)
{
    return skirmish->blocks[bv_hexes_first(activation->stack)].side;
}

static inline gboolean bv_is_along_road(const BvMap *map, int from, int to)
{
    return bv_hexes_has(map->road, from) && bv_hexes_has(map->road, to);
}

/* The cost of a hex, without fences or zones of control. `halts` may be NULL. */
int bv_skirmish_hex_cost(const BvPosition *position, int from, int to, gboolean *halts);

void bv_skirmish_reach(const BvPosition *position, const BvActivation *activation,
                       BvSkirmishReach *reach);
/* The hexes from the start to one that it reaches. Gives their number. */
int bv_skirmish_path(const BvSkirmishReach *reach, int hex, int path[BV_SK_MOST_PATH]);
/* The activation as it would be after that move. */
BvActivation bv_skirmish_walk(const BvPosition *position, const BvActivation *activation,
                              const BvSkirmishReach *reach, int hex);
BvVerdict bv_skirmish_judge_move(const BvPosition *position, const BvActivation *activation,
                                 int hex, GString *why);

/* S10, S12: the hexes from which a side's stack can leave the board. */
BvHexes bv_skirmish_exits(const BvPosition *position, int side, BvBlocks stack);
BvVerdict bv_skirmish_judge_exit(const BvPosition *position, const BvActivation *activation,
                                 GString *why);

/* Whether a trade pays for so many MP more. `on_road` is for the move with them included. */
BvVerdict bv_skirmish_judge_cost(const BvPosition *position, const BvActivation *activation,
                                 int cost, gboolean on_road, GString *why);
