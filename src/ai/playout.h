/* The room in which one thread plays games of computer against computer, again and again. Each goes
 * as a match with its seed would, but keeps no history. */
#pragma once

#include "ai/player.h"

/* No game is given more actions than this, not counting its fights'. */
#define BV_MOST_ACTIONS 1000000

typedef struct {
    BvSeat level;
    BvSeat in_fights;
} BvContestant;

typedef struct BvPlayout BvPlayout;

BvPlayout *bv_playout_new(const BvLookup *lookup, BvMindFinder mind_for, GCancellable *cancellable);
void bv_playout_free(BvPlayout *playout);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BvPlayout, bv_playout_free)

/* Begins a trial. The two players take the sides in turn. */
void bv_playout_seat(BvPlayout *playout, guint64 seed, BvContestant first, BvContestant second);
/* Gives one side of that trial to another player. */
void bv_playout_reseat(BvPlayout *playout, int side, BvContestant player);
/* Of the trial in hand, with those of its fights. */
gint64 bv_playout_actions(const BvPlayout *playout);

/* Each gives a position that stays the playout's, and is used again for the next of its kind. */
BvPosition *bv_playout_start(BvPlayout *playout, const BvRules *rules);
BvPosition *bv_playout_start_fight(BvPlayout *playout, const BvRules *parent,
                                   const BvBriefing *briefing);
/* What the viewer could not see is imagined. */
BvPosition *bv_playout_resume(BvPlayout *playout, const BvPosition *view, int viewer);

/* These give FALSE or NULL if play was cancelled, or passed BV_MOST_ACTIONS. */

/* Answers a roll, a draw or a decision. */
gboolean bv_playout_step(BvPlayout *playout, BvPosition *position);
/* Plays the fight that the parent waits for and hands its outcome back. Gives the fight's end. */
const BvPosition *bv_playout_fight(BvPlayout *playout, BvPosition *parent);
gboolean bv_playout_finish(BvPlayout *playout, BvPosition *position);
