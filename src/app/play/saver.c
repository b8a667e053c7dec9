#include "app/play/saver.h"

struct BvSaver {
    BvSaveFile *file; /* the thread's while there is one, but for its path */
    const BvMatch *match;
    void (*on_news)(void *data);
    void *data;
    GError *error;
    gboolean due; /* the match has changed since its copy was taken */

    GThread *thread;
    BvMatch *copy;
    GSource *ended; /* the thread's last act is to make this ready */
};

static void *write_copy(void *data)
{
    const BvSaver *saver = data;
    g_autoptr(BvMatch) copy = saver->copy;
    GError *error = NULL;
    bv_save_file_write(saver->file, copy, &error);
    g_source_set_ready_time(saver->ended, 0);
    return error;
}

static void start(BvSaver *saver)
{
    saver->due = FALSE;
    saver->copy = bv_match_copy(saver->match);
    saver->thread = g_thread_new("saver", write_copy, saver);
}

/* Takes the error. */
static void conclude(BvSaver *saver, GError *error)
{
    g_autoptr(GError) before = saver->error;
    saver->error = error;
    if (saver->on_news != NULL && g_strcmp0(before != NULL ? before->message : NULL,
                                            error != NULL ? error->message : NULL) != 0)
        saver->on_news(saver->data);
}

static void join(BvSaver *saver)
{
    if (saver->thread == NULL)
        return;
    GError *error = g_thread_join(g_steal_pointer(&saver->thread));
    g_source_set_ready_time(saver->ended, -1);
    conclude(saver, error);
}

static gboolean on_ended(GSource *source, GSourceFunc callback, void *saver)
{
    join(saver);
    if (((BvSaver *)saver)->due)
        start(saver);
    return G_SOURCE_CONTINUE;
}

BvSaver *bv_saver_new(BvSaveFile *file, const BvMatch *match, void (*on_news)(void *data),
                      void *data)
{
    static GSourceFuncs functions = {.dispatch = on_ended};
    BvSaver *saver = g_new(BvSaver, 1);
    *saver =
        (BvSaver){file, match, on_news, data, .ended = g_source_new(&functions, sizeof(GSource))};
    g_source_set_callback(saver->ended, NULL, saver, NULL);
    g_source_attach(saver->ended, NULL);
    return saver;
}

void bv_saver_free(BvSaver *saver)
{
    saver->on_news = NULL;
    join(saver);
    if (saver->due)
        bv_saver_finish(saver);
    g_source_destroy(saver->ended);
    g_source_unref(saver->ended);
    g_clear_error(&saver->error);
    bv_save_file_free(saver->file);
    g_free(saver);
}

void bv_saver_save(BvSaver *saver)
{
    saver->due = TRUE;
    if (saver->thread == NULL)
        start(saver);
}

void bv_saver_finish(BvSaver *saver)
{
    join(saver);
    if (!saver->due && saver->error == NULL)
        return;
    GError *error = NULL;
    saver->due = FALSE;
    bv_save_file_write(saver->file, saver->match, &error);
    conclude(saver, error);
}

gboolean bv_saver_save_as(BvSaver *saver, const char *path, GError **error)
{
    g_autoptr(BvSaveFile) file = bv_save_file_new(path);
    bv_saver_finish(saver);
    if (!bv_save_file_overwrite(file, saver->match, error))
        return FALSE;
    bv_save_file_free(saver->file);
    saver->file = g_steal_pointer(&file);
    conclude(saver, NULL);
    return TRUE;
}

const char *bv_saver_path(const BvSaver *saver)
{
    return saver->file->path;
}

const GError *bv_saver_error(const BvSaver *saver)
{
    return saver->error;
}
