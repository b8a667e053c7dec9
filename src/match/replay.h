/* Steps through one game of a match, forwards or back. It runs no rules, and needs the match only
 * when it is made. */
#pragma once

#include "match/history.h"

typedef struct {
    GArray *events; /* of BvEvent */
    GArray *change;
    BvAuthor by;
    int take_backs;
} BvFrame;

typedef struct {
    BvPosition *position; /* after `shown` frames; it holds every secret */
    GArray *frames;
    guint shown; /* at least 1, the game's start */
} BvReplay;

/* It begins at the end. */
BvReplay *bv_replay_new(const BvHistory *history, const BvPlay *play);
void bv_replay_free(BvReplay *replay);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BvReplay, bv_replay_free)

static inline const BvFrame *bv_replay_frame(const BvReplay *replay, guint index)
{
    return &g_array_index(replay->frames, BvFrame, index);
}

void bv_replay_seek(BvReplay *replay, guint shown);

/* Whether the first so many frames of both are the very same, with no undo between them. */
gboolean bv_replay_continues(const BvReplay *replay, const BvReplay *earlier, guint frames);
