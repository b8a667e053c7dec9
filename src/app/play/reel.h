/* Plays a replay's frames one by one, with a beat for each event, and keeps the log beside them.
 * What a beat looks like is its owner's business. */
#pragma once

#include "app/widgets/widgets.h"
#include "match/replay.h"

typedef struct {
    const BvPosition *(*view)(void *owner); /* that is on show */
    /* Optional. Gets every event up to the frame on show; NULL comes before the first. */
    void (*trace)(void *owner, const BvEvent *event);
    /* Gives the beat's seconds, or 0. `own` is TRUE for a person's own choice. */
    double (*begin)(void *owner, const BvEvent *event, gboolean own);
    void (*advance)(void *owner, double time); /* from 0 to 1 */
    void (*end)(void *owner);
    /* Shows the replay's position: a frame has been played, or jumped to. */
    void (*arrive)(void *owner, gboolean jumped);
} BvReelHooks;

typedef struct {
    const BvReelHooks *hooks;
    void *owner;
    GtkWidget *canvas; /* whose clock it goes by */
    GtkWidget *log;
    gboolean live; /* a person's own choices need no dwelling on */

    BvReplay *replay;
    guint goal;  /* the frame to play up to */
    guint event; /* the next of the frame in play */
    gboolean in_frame;
    double seconds; /* of the beat */
    double elapsed;
    guint frames_drawn;
    gint64 began;
    guint ticker;

    void (*told)(const char *text, void *data);
    void (*rested)(void *data);
    void *data;
} BvReel;

/* By how much the speed setting stretches a beat; 0 if none is shown. */
double bv_pace_factor(void);
/* FALSE if the system asks for reduced motion. */
gboolean bv_may_move(GtkWidget *widget);

/* Takes the replay, and shows the position where that stands. */
void bv_reel_load(BvReel *self, BvReplay *replay);
void bv_reel_jump(BvReel *self, guint frame);
/* Plays on to this frame. If that takes time, it gives TRUE and calls `rested` later. */
gboolean bv_reel_play(BvReel *self, guint frame);
/* Takes a later replay, and plays on to its end in the same way. It jumps there after an undo, or
 * if that is more than `most` frames on. */
gboolean bv_reel_follow(BvReel *self, BvReplay *replay, guint most);
void bv_reel_stop(BvReel *self);

static inline gboolean bv_reel_is_playing(const BvReel *self)
{
    return self->ticker != 0;
}
