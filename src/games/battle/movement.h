/* Where a piece can go (B3.4, B5). */
#pragma once

#include "games/battle/command.h"

#define BV_MAX_MOVE 6

typedef struct {
    BvHexes ends;     /* where it may stop */
    BvHexes fighting; /* those of them from which it may still battle */
    int steps;
    BvHexes reached[BV_MAX_MOVE + 1]; /* by the fewest steps that get there */
    BvHexes onward[BV_MAX_MOVE + 1];  /* where it can go on from, after fewer than `steps` */
} BvReach;

void bv_movement_reach(const BvPosition *position, const BvOrder *order, const BvAllowance *allowed,
                       BvReach *reach);

/* The shortest way to one of the ends, from the first hex to the last. Gives the hexes' number. */
int bv_movement_route(const BvPosition *position, const BvReach *reach, int to,
                      int route[BV_MAX_MOVE + 1]);

/* The order as it would stand after moving to one of the ends. */
BvOrder bv_movement_follow(const BvPosition *position, const BvOrder *order, const BvReach *reach,
                           int to);
/* Whether a step between neighbours enters stopping terrain. */
gboolean bv_movement_stops(const BvPosition *position, int from, int to);

/* B3.4: where a piece in reserve can come on. */
BvHexes bv_movement_entries(const BvPosition *position, int piece);

/* Says why a hex is not among the ends. Always BV_REFUSED. */
BvVerdict bv_movement_refuse(const BvPosition *position, const BvOrder *order,
                             const BvAllowance *allowed, int to, GString *why);
/* Refuses a hex that the piece could not stand in, however it came there. */
BvVerdict bv_movement_judge_room(const BvPosition *position, int piece, int hex, GString *why);
/* Every hex that it could stand in. */
BvHexes bv_movement_room(const BvPosition *position, int piece);
