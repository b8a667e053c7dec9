/* Our own model of a throw (P5). The ball flies from above the unit, comes down near the aim and
 * rolls on. It follows from the aim and one draw, by arithmetic that every machine does alike. */
#pragma once

#include "games/floor/ground.h"

#define BV_FLOOR_LONGEST_THROW (5 * BV_BATON)
#define BV_FLOOR_BOUNCES 1000000 /* the draws that there are */
#define BV_FLOOR_BALL_RADIUS 45

typedef enum {
    BV_BALL_RESTED,
    BV_BALL_AT_FURNITURE,
    BV_BALL_AT_CANNON,
    BV_BALL_AT_EDGE,
} BvBallStop;

typedef struct {
    BvXY from;
    BvXY lands;
    BvXY rests;
    BvBallStop stop;
    int n_toppled;
    int toppled[BV_FLOOR_N_PIECES]; /* figures */
} BvBall;

/* The standard deviations of where it lands: x across the throw, and y along it. */
BvXY bv_ball_scatter(double range);
/* The mean roll, if it meets nothing. */
double bv_ball_roll(double range);

BvXY bv_ball_origin(const BvPosition *position, int unit);
/* The nearest point to `wanted` that a throw may be aimed at. */
BvXY bv_ball_aim(const BvPosition *position, int unit, BvXY wanted);
BvBall bv_ball_throw(const BvPosition *position, int unit, BvXY aim, int bounce);
