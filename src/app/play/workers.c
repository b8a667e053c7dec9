#include "app/play/workers.h"

static GTask *start(const BvErrand *errand, GTaskThreadFunc work, void *job,
                    GDestroyNotify free_job)
{
    GTask *task = g_task_new(errand->owner, errand->cancellable, errand->done, errand->data);
    g_task_set_task_data(task, job, free_job);
    g_task_run_in_thread(task, work);
    return task;
}

typedef struct {
    BvPosition *view;
    int side;
    BvSeat level;
    BvRng rng;
    BvAction action;
} Thought;

static Thought thought_for(const BvMatch *match, int side, BvSeat level)
{
    return (Thought){bv_position_view(bv_match_position(match), side), side, level,
                     bv_match_player_rng(match)};
}

static void think(Thought *thought, GCancellable *cancellable)
{
    BvThinking thinking = bv_catalog_thinking(thought->level, &thought->rng);
    thinking.cancellable = cancellable;
    thought->action = bv_player_decide(&thinking, thought->view, thought->side);
}

static void free_thought(void *data)
{
    bv_position_free(((Thought *)data)->view);
    g_free(data);
}

static void decide(GTask *task, void *owner, void *thought, GCancellable *cancellable)
{
    think(thought, cancellable);
    g_task_return_boolean(task, TRUE);
}

void bv_decide_async(const BvErrand *errand, const BvMatch *match, int side, BvSeat level)
{
    const Thought thought = thought_for(match, side, level);
    g_object_unref(start(errand, decide, g_memdup2(&thought, sizeof thought), free_thought));
}

const BvAction *bv_decide_finish(GAsyncResult *result)
{
    return &((const Thought *)g_task_get_task_data(G_TASK(result)))->action;
}

static void advise(GTask *task, void *owner, void *data, GCancellable *cancellable)
{
    const Thought *thought = data;
    const BvAdviser *adviser = bv_catalog_entry(thought->view->rules->game)->adviser;
    BvThinking thinking = bv_catalog_thinking(thought->level, NULL);
    thinking.cancellable = cancellable;
    g_task_return_pointer(task, bv_advise(adviser, &thinking, thought->view, thought->side),
                          (GDestroyNotify)bv_advice_free);
}

void bv_advise_async(const BvErrand *errand, const BvMatch *match, int side)
{
    const Thought thought = thought_for(match, side, BV_HINT_LEVEL);
    g_object_unref(start(errand, advise, g_memdup2(&thought, sizeof thought), free_thought));
}

BvAdvice *bv_advise_finish(GAsyncResult *result)
{
    return g_task_propagate_pointer(G_TASK(result), NULL);
}

typedef struct {
    BvMatch *match;
    gboolean begins; /* with `fight` */
    BvAction fight;
    GCancellable *cancellable; /* the task's */
    GMutex lock;
    char *standing; /* under the lock */
} Resolution;

static void free_resolution(void *data)
{
    Resolution *self = data;
    bv_match_free(self->match);
    g_mutex_clear(&self->lock);
    g_free(self->standing);
    g_free(self);
}

static void report(Resolution *self)
{
    g_autoptr(BvPosition) view = bv_position_view(bv_match_position(self->match), BV_ONLOOKER);
    char *standing = bv_catalog_entry(view->rules->game)->standing(view);
    g_mutex_lock(&self->lock);
    g_free(self->standing);
    self->standing = standing;
    g_mutex_unlock(&self->lock);
}

static gboolean choose(const BvMatch *match, int side, BvSeat level, BvAction *action, void *data)
{
    Resolution *self = data;
    Thought thought = thought_for(match, side, level);
    report(self);
    think(&thought, self->cancellable);
    bv_position_free(thought.view);
    *action = thought.action;
    return !g_cancellable_is_cancelled(self->cancellable);
}

static void resolve(GTask *task, void *owner, void *data, GCancellable *cancellable)
{
    Resolution *self = data;
    g_task_return_boolean(
        task, bv_match_resolve_by(self->match, self->begins ? &self->fight : NULL, choose, self));
}

GTask *bv_resolve_async(const BvErrand *errand, const BvMatch *match, const BvAction *fight)
{
    Resolution *self = g_new(Resolution, 1);
    *self = (Resolution){bv_match_copy(match), fight != NULL,
                         fight != NULL ? *fight : (BvAction){0}, errand->cancellable};
    g_mutex_init(&self->lock);
    return start(errand, resolve, self, free_resolution);
}

char *bv_resolve_progress(GTask *task)
{
    Resolution *self = g_task_get_task_data(task);
    g_mutex_lock(&self->lock);
    char *standing = g_strdup(self->standing);
    g_mutex_unlock(&self->lock);
    return standing;
}

BvMatch *bv_resolve_finish(GAsyncResult *result)
{
    const Resolution *self = g_task_get_task_data(G_TASK(result));
    return g_task_propagate_boolean(G_TASK(result), NULL) ? self->match : NULL;
}
