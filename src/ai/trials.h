/* Numbered trials, shared out among threads. */
#pragma once

#include "ai/playout.h"

typedef struct {
    const BvLookup *lookup;
    BvMindFinder mind_for;
    int count;
    int jobs; /* 0 for one a processor; 1 makes no thread */

    /* Plays one trial and fills in its report, which begins as zeros. */
    gsize report_size;
    void (*play)(BvPlayout *playout, int index, void *report, const void *data);
    /* Takes the reports in any order, from one thread at a time. Those of trials that were in hand
     * at cancelling never come. */
    void (*add)(const void *report, void *data);
    void *data;
} BvTrials;

/* Fails only when cancelled before every trial was added. */
gboolean bv_trials_run(const BvTrials *trials, GCancellable *cancellable, GError **error);

/* Who won some games of two sides. */
typedef struct {
    gint64 wins[2];
    gint64 draws;
} BvSplit;

static inline gint64 bv_split_total(const BvSplit *split)
{
    return split->wins[0] + split->draws + split->wins[1];
}

/* The standard deviations that hold 95% of a normal distribution. */
#define BV_Z_95 1.96

/* The share of the trials, from 0 to 1. */
static inline double bv_share(gint64 count, gint64 trials)
{
    return (double)count / (double)MAX(trials, 1);
}

/* The margin of error of that share at 95%: the longer arm of Wilson's interval, which unlike the
 * plain formula does not vanish for a share of 0 or 1. */
double bv_share_margin(gint64 count, gint64 trials);
