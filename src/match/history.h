/* Everything that has happened in a match: the games it opened, and each change to their states. */
#pragma once

#include "engine/position.h"

/* One game of a match: the outermost, or a fight inside another. */
typedef struct BvPlay BvPlay;
struct BvPlay {
    BvPosition *position;
    BvPlay *parent;
    BvBriefing *briefing; /* of a fight */
    guint stream;         /* of its dice */
    guint chances;        /* rolls and draws so far */
    guint asides;         /* those that `chances` leaves out */
};

typedef enum { BV_ENTRY_START, BV_ENTRY_ACTION, BV_ENTRY_OUTCOME } BvEntryKind;
typedef enum { BV_BY_PERSON, BV_BY_COMPUTER, BV_BY_PROGRAM } BvAuthor;

typedef struct {
    BvEntryKind kind;
    BvPlay *play;  /* whose state it changed; a start owns it */
    BvPlay *fight; /* that an outcome came from */
    BvAction action;
    BvAuthor by;
    GArray *events;
    GArray *change;
    int take_backs; /* how often play came back to here from beyond a roll or a reveal */
} BvEntry;

typedef struct {
    GPtrArray *entries;
    BvPlay *current;
    guint n_plays;
    guint n_automatic; /* entries that are automatic draws */
    void *before;      /* the state as the open entry found it */
} BvHistory;

void bv_history_init(BvHistory *history);
void bv_history_clear(BvHistory *history);
/* The copy can be played on from another thread. It shares only what never changes. */
void bv_history_copy(const BvHistory *history, BvHistory *copy);

static inline BvEntry *bv_history_entry(const BvHistory *history, guint index)
{
    return g_ptr_array_index(history->entries, index);
}

static inline gboolean bv_entry_is_automatic(const BvEntry *entry)
{
    return entry->kind == BV_ENTRY_ACTION &&
           entry->play->position->rules->game->verbs[entry->action.verb].automatic;
}

/* Each opens an entry. The caller changes the state of the entry's play, whose events go to the
 * entry, and then closes it. */
BvEntry *bv_history_open_game(BvHistory *history, const BvRules *rules);
BvEntry *bv_history_open_fight(BvHistory *history, const BvGame *game, const BvBriefing *briefing);
BvEntry *bv_history_open_action(BvHistory *history, const BvAction *action, BvAuthor by);
BvEntry *bv_history_open_outcome(BvHistory *history);
void bv_history_close(BvHistory *history);

/* Forgets the last entry, and restores what it changed. */
void bv_history_pop(BvHistory *history);

/* Makes a play's last entry lead to this state instead. */
void bv_history_amend(BvHistory *history, BvPlay *play, const void *state);
