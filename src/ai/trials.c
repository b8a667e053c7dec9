#include "ai/trials.h"

#include <math.h>
#include <string.h>

typedef struct {
    const BvTrials *trials;
    GCancellable *cancellable;
    GMutex lock; /* for the rest, and for adding; never held during play */
    int begun;
    int added;
} Run;

static void *work(void *data)
{
    Run *run = data;
    const BvTrials *trials = run->trials;
    g_autoptr(BvPlayout) playout =
        bv_playout_new(trials->lookup, trials->mind_for, run->cancellable);
    g_autofree void *report = g_malloc(trials->report_size);

    g_mutex_lock(&run->lock);
    while (run->begun < trials->count && !g_cancellable_is_cancelled(run->cancellable)) {
        const int index = run->begun++;
        g_mutex_unlock(&run->lock);
        memset(report, 0, trials->report_size);
        trials->play(playout, index, report, trials->data);
        g_mutex_lock(&run->lock);
        if (!g_cancellable_is_cancelled(run->cancellable)) {
            run->added++;
            trials->add(report, trials->data);
        }
    }
    g_mutex_unlock(&run->lock);
    return NULL;
}

gboolean bv_trials_run(const BvTrials *trials, GCancellable *cancellable, GError **error)
{
    const int jobs = trials->jobs > 0 ? trials->jobs : (int)g_get_num_processors();
    Run run = {trials, cancellable};
    g_mutex_init(&run.lock);
    g_autoptr(GPtrArray) threads = g_ptr_array_new();
    for (int job = 1; job < MIN(jobs, trials->count); job++) {
        /* Fewer threads than were asked for give the same results. */
        GThread *thread = g_thread_try_new("trials", work, &run, NULL);
        if (thread != NULL)
            g_ptr_array_add(threads, thread);
    }
    work(&run);
    for (guint i = 0; i < threads->len; i++)
        g_thread_join(threads->pdata[i]);
    g_mutex_clear(&run.lock);
    return run.added == trials->count || !g_cancellable_set_error_if_cancelled(cancellable, error);
}

double bv_share_margin(gint64 count, gint64 trials)
{
    if (trials == 0)
        return 1;
    const double z = BV_Z_95;
    const double n = (double)trials;
    const double share = bv_share(count, trials);
    const double centre = (share + z * z / (2 * n)) / (1 + z * z / n);
    const double arm = z * sqrt(share * (1 - share) / n + z * z / (4 * n * n)) / (1 + z * z / n);
    return fabs(centre - share) + arm;
}
