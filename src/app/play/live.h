/* Long work on a thread of its own, whose figures the window shows as they grow. */
#pragma once

#include <gio/gio.h>

typedef struct BvLive BvLive;

typedef struct {
    gsize figures_size;
    /* On the thread. It passes its figures to bv_live_post(), and returns soon once cancelled. */
    void (*work)(BvLive *live, void *job, GCancellable *cancellable);
    GDestroyNotify free_job; /* on either thread */
    /* In the main loop: a few times a second, and last when the work has ended. `figures` is NULL
     * if none was ever posted. */
    void (*show)(const void *figures, gboolean ended, void *data);
} BvLiveKind;

/* Takes the job. */
BvLive *bv_live_start(const BvLiveKind *kind, void *job, void *data);
void bv_live_post(BvLive *live, const void *figures);

/* The work ends early, and is still shown. */
void bv_live_cancel(BvLive *live);
/* The same without waiting, and nothing more is shown. Every BvLive is dropped in the end. */
void bv_live_drop(BvLive *live);
