/* Whether a campaign or a scenario is fair: many games with one level on both sides. */
#pragma once

#include "ai/trials.h"

#define BV_BALANCE_GAMES 500
#define BV_BALANCE_SEED 1
/* A campaign that outlasts this is cut off. */
#define BV_BALANCE_TURNS 1000

typedef enum { BV_CAMPAIGNS, BV_BATTLES, BV_SKIRMISHES, BV_N_CONTESTS } BvContest;

/* A drawn contest has the ending BV_END_DRAW, whatever brought it about. */
typedef enum {
    BV_END_VICTORIES,
    BV_END_TURN_LIMIT,
    BV_END_EXHAUSTED,
    BV_END_ROUT,
    BV_END_GOAL, /* the last prize or wagon is gone, or the bridge is blown */
    BV_END_CARDS,
    BV_END_DRAW,
    BV_END_DECLINED,
    BV_END_HILLS, /* held at sunset, in the miniatures game */
    BV_N_ENDS,
} BvEnd;

extern const BvWords bv_contest_words;
extern const BvWords bv_end_words;

/* Every trial that was asked for is finished, cut off or unplayed. */
typedef struct {
    BvContest contest; /* what each trial is */
    gboolean measured; /* it is a battle of the miniatures game */
    gint64 asked;
    gint64 finished; /* only these are counted below */
    gint64 cut_off;
    gint64 unplayed; /* still to come, or cancelled */

    gint64 turns;
    gint64 lengths[BV_BALANCE_TURNS + 1];   /* by turns; a longer fight counts with the last */
    BvSplit ends[BV_N_CONTESTS][BV_N_ENDS]; /* of the trials, and of a campaign's fights */
} BvBalance;

typedef struct {
    const BvRules *rules;
    const BvLookup *lookup;
    BvMindFinder mind_for;
    BvContestant player; /* of both sides */
    int games;
    guint64 seed; /* of the first game; the next seed is one more */
    int jobs;     /* 0 for one a processor */

    /* Optional. It is called after each trial, from one thread at a time, which may be any. */
    void (*progress)(const BvBalance *so_far, void *data);
    void *data;
} BvBalancing;

/* Before any trial. */
void bv_balance_init(BvBalance *balance, const BvRules *rules, int games);

/* Fails only when cancelled, and then gives the trials so far. The result is the same for any
 * number of jobs. */
gboolean bv_balance_test(const BvBalancing *balancing, GCancellable *cancellable,
                         BvBalance *balance, GError **error);

/* Whether the trials are such contests or hold them, and whether one of those could end so. */
gboolean bv_balance_has(const BvBalance *balance, BvContest contest);
gboolean bv_balance_has_end(const BvBalance *balance, BvContest contest, BvEnd end);

/* Who won those contests, however they ended. */
BvSplit bv_balance_split(const BvBalance *balance, BvContest contest);

/* The least length that this share of the finished trials did not pass; 0 if there are none. */
int bv_balance_length(const BvBalance *balance, double share);

#define BV_MOST_BANDS 40

/* The lengths from the shortest to the longest, in equal bands. */
typedef struct {
    int first; /* the least length of the first band */
    int width; /* in turns */
    int count;
    gint64 trials[BV_MOST_BANDS];
} BvBands;

BvBands bv_balance_bands(const BvBalance *balance, int most);

/* The side that won more than chance would explain, by a sign test at 95%; or BV_NONE. */
int bv_balance_favourite(const BvBalance *balance);
