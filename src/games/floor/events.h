/* What happens in the floor game. Each comment lists the arguments. */
#pragma once

#include "games/floor/floor.h"

typedef enum {
    BV_FLOOR_EV_READY,    /* side */
    BV_FLOOR_EV_FIRST,    /* each team's die, the side that starts or BV_NONE */
    BV_FLOOR_EV_ROUND,    /* its number */
    BV_FLOOR_EV_PASSED,   /* side */
    BV_FLOOR_EV_USED,     /* side, unit */
    BV_FLOOR_EV_WAITED,   /* unit */
    BV_FLOOR_EV_MOVED,    /* unit */
    BV_FLOOR_EV_CREWED,   /* unit, cannon, troops */
    BV_FLOOR_EV_SHOOTS,   /* unit, balls */
    BV_FLOOR_EV_BALL,     /* BvBallStop, figures toppled; x and y of its start, landing and rest */
    BV_FLOOR_EV_MISSED,   /* on a real floor */
    BV_FLOOR_EV_TOPPLED,  /* piece, figures */
    BV_FLOOR_EV_MOWN,     /* unit, other troops, officer, flag bearer: too many figures to list */
    BV_FLOOR_EV_STOOD_UP, /* general */
    BV_FLOOR_EV_CHARGED,  /* unit, piece */
    BV_FLOOR_EV_DICE,     /* unit, total, bonus to each die, faces */
    BV_FLOOR_EV_FOUGHT,   /* unit, its total, foe, its total, troops that the lower lost */
    BV_FLOOR_EV_SCORED,   /* side, BvFloorDeed, piece, points */
    BV_FLOOR_EV_ASKED,    /* side */
    BV_FLOOR_EV_PLAYS_ON, /* side */
    BV_FLOOR_EV_ENDED,    /* BvFloorEnding, winner or BV_NONE, each team's points */
    BV_FLOOR_EV_SET_TROOPS,
    BV_FLOOR_EV_SET_MARKED,
    BV_FLOOR_EV_SET_POINTS,
    BV_FLOOR_N_EVENTS,
} BvFloorEvent;

extern const BvEventKind bv_floor_events[];
