#include "app/shell/opener.h"

#include <glib/gstdio.h>

#include "app/roster/window.h"
#include "catalog/catalog.h"
#include "store/backups.h"

#define QUICK_BYTES 1000000 /* about a tenth of a second */

void bv_opened_free(BvOpened *opened)
{
    g_free(opened->path);
    g_clear_pointer(&opened->match, bv_match_free);
    g_clear_pointer(&opened->file, bv_save_file_free);
    g_clear_pointer(&opened->setup, bv_rules_unref);
    g_clear_error(&opened->error);
    g_clear_pointer(&opened->backup, bv_match_free);
    g_free(opened->backup_time);
    g_free(opened);
}

gboolean bv_open_is_quick(const char *path)
{
    GStatBuf status;
    return g_stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size < QUICK_BYTES;
}

BvOpened *bv_open(const char *path)
{
    BvOpened *opened = g_new0(BvOpened, 1);
    opened->path = g_strdup(path);
    opened->file = bv_save_file_open(&bv_catalog_lookup, path, &opened->match, &opened->error);
    if (opened->file != NULL)
        return opened;

    g_autoptr(xmlDoc) document = bv_xml_load(path, NULL);
    const BvCatalogEntry *entry =
        document != NULL ? bv_catalog_find((const char *)xmlDocGetRootElement(document)->name, NULL)
                         : NULL;
    opened->is_roster = document == NULL && bv_roster_has_suffix(path);
    if (opened->is_roster || entry != NULL)
        g_clear_error(&opened->error);
    if (entry != NULL)
        opened->setup = bv_catalog_load_setup(entry, path, &opened->error);
    else if (opened->error != NULL && bv_backups_could_help(opened->error))
        opened->backup = bv_backups_read(&bv_catalog_lookup, path, &opened->backup_time);
    return opened;
}

static void open_on_thread(GTask *task, void *source, void *path, GCancellable *cancellable)
{
    g_task_return_pointer(task, bv_open(path), (GDestroyNotify)bv_opened_free);
}

void bv_open_async(const char *path, GCancellable *cancellable, GAsyncReadyCallback done,
                   void *data)
{
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, done, data);
    g_task_set_task_data(task, g_strdup(path), g_free);
    g_task_run_in_thread(task, open_on_thread);
}

BvOpened *bv_open_finish(GAsyncResult *result)
{
    return g_task_propagate_pointer(G_TASK(result), NULL);
}
