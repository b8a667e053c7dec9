/* A campaign's history as anyone may know it, gathered turn by turn. */
#pragma once

#include "games/campaign/events.h"
#include "games/campaign/state.h"
#include "match/match.h"

typedef enum {
    BV_ANNAL_OPEN, /* it is still being played, or the umpire ended it */
    BV_ANNAL_QUIET,
    BV_ANNAL_SKIRMISH,
    BV_ANNAL_DECLINED,
    BV_ANNAL_BATTLE,
    BV_ANNAL_ROUT,
} BvAnnalEnding;

typedef struct {
    int turn;
    int area; /* from 1 */
    int sp[2];
    int supply[2]; /* both as the turn began */
    int cards[2];  /* BV_NONE before the reveal, as is the cell's result */
    BvCell cell;
    int scenario; /* or BV_NONE */
    BvAnnalEnding ending;
    int winner;       /* or BV_NONE */
    gboolean in_hand; /* so its losses may not all be counted */
    gboolean closes_area;
    int area_winner;
    const BvPlay *fight; /* or NULL. It holds every secret */
    GArray *events;      /* of BvEvent: the campaign's public ones */
} BvAnnal;

/* Of BvAnnal. It lasts until the match next changes. */
GArray *bv_campaign_annals(const BvMatch *match);

static inline const BvAnnal *bv_annal(const GArray *annals, guint index)
{
    return &g_array_index(annals, BvAnnal, index);
}

static inline const BvEvent *bv_annal_event(const BvAnnal *annal, guint index)
{
    return &g_array_index(annal->events, BvEvent, index);
}

static inline gboolean bv_annal_was_fought(const BvAnnal *annal)
{
    return annal->ending == BV_ANNAL_BATTLE || annal->ending == BV_ANNAL_ROUT;
}

/* The SP that a side sent to the dead pool. */
int bv_annal_dead(const BvAnnal *annal, int side);
/* C8.2: a side's blocks or figures of one arm that fell. */
int bv_annal_fallen(const BvAnnal *annal, int side, BvArm arm);
