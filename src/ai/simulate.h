/* A match of many games between computer players. */
#pragma once

#include "ai/trials.h"

/* What a finished game says of itself. */
typedef struct {
    int turns;
    gboolean on_hexes; /* the rest is counted too */
    gboolean skirmish; /* it has a count, and no captures or routs */
    int orders;        /* or activations */
    int combats;
    gboolean routed;
    int captured[BV_MAX_SIDES]; /* objectives taken */
    int count[BV_MAX_SIDES];    /* objectives held, prizes, wagons or charges */
    int lost[BV_MAX_SIDES];     /* blocks or figures */
} BvGameTally;

typedef void (*BvTallier)(const BvPosition *end, BvGameTally *tally);

typedef struct {
    const BvRules *rules;
    const BvLookup *lookup;
    BvMindFinder mind_for;
    BvTallier tally;

    BvContestant players[BV_MAX_SIDES]; /* they take the sides in turn */
    int n_players;                      /* 0 for two */
    int games;
    gboolean swap; /* each seed is played once for each player, who move on one side each time */
    guint64 seed;  /* of the first game; the next seed is one more */
    int jobs;      /* 0 for one a processor */

    /* Optional. It is called after each game, from one thread at a time, which may be any. */
    void (*progress)(int games_done, void *data);
    void *data;
} BvSimulation;

static inline int bv_simulation_players(const BvSimulation *simulation)
{
    return MAX(simulation->n_players, 2);
}

/* One player's games on one side. */
typedef struct {
    gint64 games;
    gint64 wins;
    gint64 draws;
    gint64 with_capture;
    gint64 count;
    gint64 lost; /* blocks or figures */
} BvRecord;

typedef struct {
    gint64 games;
    gint64 cut_off; /* games that passed BV_MOST_ACTIONS; nothing below counts them */
    gint64 draws;
    gint64 turns;
    gint64 actions;
    gboolean on_hexes;
    gboolean skirmish;
    gint64 orders;
    gint64 combats;
    gint64 routs;
    BvRecord records[BV_MAX_SIDES][BV_MAX_SIDES]; /* by player and side */
    double seconds;
} BvResults;

/* Fails only when cancelled. Apart from their seconds, the results are the same for any number of
 * jobs. */
gboolean bv_simulate(const BvSimulation *simulation, GCancellable *cancellable, BvResults *results,
                     GError **error);

/* The sum of the records of a player, of a side, or of one on the other. BV_NONE takes all. */
BvRecord bv_results_record(const BvResults *results, int player, int side);

static inline gint64 bv_record_losses(const BvRecord *record)
{
    return record->games - record->wins - record->draws;
}

/* Wins and half the draws, over the games played. */
static inline double bv_record_score(const BvRecord *record)
{
    return (double)(2 * record->wins + record->draws) / (double)MAX(2 * record->games, 1);
}
