/* Where flags drive a unit or a leader, and at what cost (B8.3, B9, B10, F5). */
#pragma once

#include "games/battle/state.h"

/* A unit under flags. It need not be as the board has it, so that what might be can be asked. */
typedef struct {
    const BvPiece *piece; /* its strength and marks count, and its hex does not */
    int hex;
    gboolean led;
} BvFugitive;

typedef struct {
    BvHexes ends; /* where it can finish alive; its own hex among them if it cannot stir */
    gint8 loss[BV_N_HEXES]; /* the least that each of those costs */
} BvRetreat;

/* B9.1: how many it may ignore, of flags rolled from that hex. */
int bv_retreat_ignorable(const BvPosition *position, const BvFugitive *unit, int from);
/* B4: the hexes that so many flags drive it. */
int bv_retreat_hexes(const BvPosition *position, const BvFugitive *unit, int flags);
void bv_retreat_plan(const BvPosition *position, const BvFugitive *unit, int flags,
                     BvRetreat *retreat);
/* B8.2: the hex that a square's flag bounces the ordered cavalry to, or BV_NONE. */
int bv_retreat_bounce(const BvPosition *position, const BvFugitive *unit, int left);
/* B8.3, F5: where cavalry could retire to. */
BvHexes bv_retreat_retirements(const BvPosition *position, const BvFugitive *unit);

#define BV_FLIGHT 3 /* hexes */

/* One way for a leader to get clear. */
typedef struct {
    gint8 to;          /* a hex, or BV_WITHDRAWN */
    gint8 dice;        /* that the enemy rolls on the way */
    gint8 gauntlet[2]; /* the enemy units that he rides through; BV_NONE for none */
} BvFlight;

#define BV_MAX_FLIGHTS 10

/* The safest way to each place that he can reach. Gives their number. */
int bv_retreat_flights(const BvPosition *position, int hex, BvFlight flights[BV_MAX_FLIGHTS]);
