/* What the order dice give (S2). A trade stays open until the stack has spent what only some
 * trades pay for, so the player need never choose one beforehand. */
#pragma once

#include "games/skirmish/state.h"

#define BV_MAX_TRADES 64

typedef struct {
    gint8 mp;      /* of its slowest kind */
    gint8 road_mp; /* the same, for a move wholly along a road */
    gint8 fp;      /* its infantry's and its gun's together */
    gint8 gun_fp;
    gint8 dropped; /* the face of the die that is not kept, or BV_NONE */
} BvTrade;

typedef struct {
    int count;
    BvTrade of[BV_MAX_TRADES]; /* by MP and then FP, the highest first */
} BvTrades;

/* How many order dice the stack rolls, and how many it keeps. */
int bv_order_dice(const BvPosition *position, int side, BvBlocks stack, int *kept);

/* The different trades of its dice that pay for what it has done so far. If the player has fixed
 * one, and `any` is not set, only that. */
void bv_trades_list(const BvPosition *position, const BvActivation *activation, gboolean any,
                    BvTrades *trades);

static inline gboolean bv_activation_is_on_road(const BvActivation *activation)
{
    return activation->moved && !activation->off_road;
}

static inline int bv_trade_mp(const BvTrade *trade, gboolean on_road)
{
    return on_road ? trade->road_mp : trade->mp;
}

/* The most MP of any trade; -1 if there is none. */
int bv_trades_most(const BvTrades *trades, gboolean on_road);
/* Of those that pay for so many MP, the one with the most FP and then the most MP; or NULL. */
const BvTrade *bv_trades_best(const BvTrades *trades, int spent, gboolean on_road);

/* Takes blocks out of the activation. What they have spent stays paid for. */
void bv_activation_leave(const BvPosition *position, BvActivation *activation, BvBlocks blocks);
