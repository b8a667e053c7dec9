/* What session.c and session-work.c share. */
#pragma once

#include "app/play/saver.h"
#include "app/play/session.h"

struct _BvSession {
    GObject parent_instance;
    BvMatch *match;
    guint revision;
    GArray *batches;

    BvSaver *saver;

    BvPosition *game_view;
    BvPosition *view;
    guint shown_revision;
    guint announcer;
    gboolean unsaved; /* the computer's moves are saved together, when it rests */

    BvWork work;
    GCancellable *cancellable; /* of that work */
    GTask *resolution;
    int thinker; /* the side */
    guint reporter;
    gboolean slow; /* the work has taken more than a moment */
    gboolean closed;

    const BvPlay *review;
    guint entries_seen;
    gboolean resolved;
    gboolean waiting;
    gboolean paused;
    guint released; /* the sides whose turn the computer was last let play */

    int lifted_for;    /* the side that lifted the curtain */
    guint lifted_with; /* the sides that were asked then */

    BvDelegation delegation;
    int delegated_side;
    guint delegated_sides; /* all that are handed over while the condition holds */
    gboolean (*condition)(const BvPosition *position);
    guint delegated_with;
    const char *delegated_step;
};

/* The sides that people play. */
guint bv_session_people(const BvSession *self);
gboolean bv_session_is_alone(const BvSession *self);

/* Saves and emits "changed", unless the computer works where the screen cannot follow. */
void bv_session_show(BvSession *self);
/* After a change by a person, and after one by the computer or the program. */
void bv_session_after_change(BvSession *self);
void bv_session_after_own_change(BvSession *self);

/* Does or begins whatever needs no person, or else comes to rest. */
void bv_session_play_on(BvSession *self);
void bv_session_start_resolving(BvSession *self, const BvAction *fight);
void bv_session_stop_work(BvSession *self);
