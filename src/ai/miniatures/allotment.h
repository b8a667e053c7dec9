/* Sharing the brigades out among the hills, for the best chance at sunset. */
#pragma once

#include "games/miniatures/rules.h"

/* All that the choice depends on, with no padding. */
typedef struct {
    double brings[BV_MINI_MAX_GENERALS][BV_MAX_HILLS]; /* might; 0 if it cannot come in time */
    double toil[BV_MINI_MAX_GENERALS][BV_MAX_HILLS];
    double opposition[BV_MAX_HILLS];
    double holding, inertia, any_hill, storming, facing_up, battle, scatter;
    BvXY tops[BV_MAX_HILLS];
    int holders[BV_MAX_HILLS]; /* 1 for its own, -1 for the enemy's */
    int n_generals, n_hills, needed, unused;
} BvMiniProblem;

typedef struct {
    int hills[BV_MINI_MAX_GENERALS];
    double own[BV_MAX_HILLS]; /* the chance of holding it at sunset */
    double enemy[BV_MAX_HILLS];
    double worth;
} BvMiniAllotment;

BvMiniAllotment bv_mini_allot(const BvMiniProblem *problem);
/* The chance of holding hills enough, less the enemy's, and a little for each hill. */
double bv_mini_prospects(const BvMiniProblem *problem, const BvMiniAllotment *choice);
