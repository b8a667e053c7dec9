/* Whole miniatures games between computer players, with every decision judged, for the tests, the
 * benchmark and the tuner. */
#pragma once

#include "ai/miniatures/weights.h"
#include "catalog/catalog.h"

typedef struct {
    BvSeat level;
    const BvMiniWeights *weights; /* for a recruit with other than its own; else NULL */
    gboolean stands;              /* it fires and meets charges, but never moves or charges */
} MiniPlayer;

/* Games are added to it. */
typedef struct {
    int games;
    int wins[2][2]; /* by side; by sunset, and by breaking the enemy */
    int draws;
    int turns;
    int halves[2];       /* lost */
    int unit_turns[2];   /* at each command check */
    int near_general[2]; /* of those */
    int verbs[64];
    int most_in_a_step;
    double seconds[2]; /* of the processor, in deciding */
    double slowest_turn[2];
} MiniRecord;

/* A built-in set-up; or `campaign`, for a battle of a Peninsular campaign with that seed. */
BvRules *mini_rules(const char *setup, guint64 seed);
/* Plays on to the end, and gives the winner. It aborts at an action that is not allowed. */
int mini_play_on(BvPosition *position, const MiniPlayer players[2], guint64 seed,
                 MiniRecord *record);
int mini_play(const BvRules *rules, const MiniPlayer players[2], guint64 seed, MiniRecord *record);
