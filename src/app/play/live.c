#include "app/play/live.h"

#include <string.h>

#define PAUSE_MS 120

struct BvLive {
    const BvLiveKind *kind;
    void *job;
    void *data;
    GCancellable *cancellable;
    guint timer;

    GMutex lock; /* for the rest */
    void *figures;
    gboolean fresh;
    gboolean ended;
};

static void clear_live(void *data)
{
    BvLive *live = data;
    live->kind->free_job(live->job);
    g_object_unref(live->cancellable);
    g_mutex_clear(&live->lock);
    g_free(live->figures);
}

static void *work(void *data)
{
    BvLive *live = data;
    live->kind->work(live, live->job, live->cancellable);
    g_mutex_lock(&live->lock);
    live->ended = TRUE;
    g_mutex_unlock(&live->lock);
    g_atomic_rc_box_release_full(live, clear_live);
    return NULL;
}

static gboolean on_timer(void *data)
{
    BvLive *live = data;
    g_mutex_lock(&live->lock);
    const gboolean ended = live->ended;
    const gboolean news = live->fresh || ended;
    g_autofree void *figures = g_memdup2(live->figures, live->kind->figures_size);
    live->fresh = FALSE;
    g_mutex_unlock(&live->lock);
    if (ended)
        live->timer = 0;
    if (news)
        live->kind->show(figures, ended, live->data);
    return !ended;
}

BvLive *bv_live_start(const BvLiveKind *kind, void *job, void *data)
{
    BvLive *live = g_atomic_rc_box_new0(BvLive);
    *live = (BvLive){kind, job, data, g_cancellable_new(), g_timeout_add(PAUSE_MS, on_timer, live)};
    g_mutex_init(&live->lock);
    g_thread_unref(g_thread_new("live", work, g_atomic_rc_box_acquire(live)));
    return live;
}

void bv_live_post(BvLive *live, const void *figures)
{
    g_mutex_lock(&live->lock);
    if (live->figures == NULL)
        live->figures = g_malloc(live->kind->figures_size);
    memcpy(live->figures, figures, live->kind->figures_size);
    live->fresh = TRUE;
    g_mutex_unlock(&live->lock);
}

void bv_live_cancel(BvLive *live)
{
    g_cancellable_cancel(live->cancellable);
}

void bv_live_drop(BvLive *live)
{
    bv_live_cancel(live);
    g_clear_handle_id(&live->timer, g_source_remove);
    g_atomic_rc_box_release_full(live, clear_live);
}
