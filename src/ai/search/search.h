/* How `veteran` and `marshal` play a game of turns. A plan for the turn is one promising action,
 * with the rest of the turn as `recruit` would go on from there. Each plan is played out over the
 * same sampled hands and dice, and a network judges where it ends. Only the best plan's first
 * action is taken, so the player plans again after every roll. */
#pragma once

#include "ai/player.h"
#include "ai/search/candidates.h"
#include "ai/search/network.h"

/* What the search needs of a game. */
typedef struct {
    BvJudgement recruit;
    const BvNetwork *(*network)(void);
    /* The turn's number, which is 0 while setting up, and the side whose turn it is. */
    int (*turn)(const BvPosition *position, int *side);
    /* The share of a turn's steps that this decision may use; 0 leaves it to `recruit`. */
    float (*share)(const BvPosition *view, int side);
    /* Adds the actions that `recruit` thinks well of, by its own scores. */
    void (*propose)(const BvPosition *view, int side, BvOffers *scratch, BvCandidates *candidates);
    /* Whether the action only moves, so that the network can judge it without playing on. */
    gboolean (*is_quiet)(const BvAction *action);
    /* The steps that one decision of `recruit` costs here; a step is about 10,000 instructions. */
    int (*effort)(const BvPosition *position);
    /* A number for whoever the waiting dice are for. Plans that share it get the same roll. */
    int (*roller)(const BvPosition *position);
    /* As it stands at the start of the mover's turn, or would if the turn in hand ended now. */
    void (*describe)(const BvPosition *position, int mover, BvFeatures *features);
    /* From -1 to 1: how well a finished game went, apart from who won. */
    float (*margin)(const BvPosition *end, int side);
} BvSearchable;

typedef struct {
    int steps;     /* for a turn */
    int proposed;  /* plans begun from `recruit`'s good actions */
    int quiet;     /* and from the moves that the network likes best */
    int horizon;   /* turns played out after the one in hand */
    float loyalty; /* how much better than `recruit`'s own plan another must seem */
    float doubt;   /* and how much more again, if only the network thought of it */
} BvEffort;

/* For BV_SEAT_VETERAN or BV_SEAT_MARSHAL. */
const BvEffort *bv_effort_of(BvSeat level);

/* A win is 1 and a loss -1, with a little for the margin. */
float bv_search_result(const BvSearchable *game, const BvPosition *end, int side);

BvAction bv_search(const BvSearchable *game, const BvNetwork *network, const BvEffort *effort,
                   const BvPosition *view, int side, const BvThinking *thinking);

/* For the tuner: the moves that the network likes best. */
void bv_search_quiet_moves(const BvSearchable *game, const BvNetwork *network,
                           const BvPosition *position, int side, BvOffers *scratch,
                           BvCandidates *best);
