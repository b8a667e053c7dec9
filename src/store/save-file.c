#include "store/save-file.h"

#include "store/backups.h"
#include "store/file.h"
#include "store/text-file.h"

BvSaveFile *bv_save_file_new(const char *path)
{
    BvSaveFile *file = g_new(BvSaveFile, 1);
    *file = (BvSaveFile){g_strdup(path), NULL, bv_save_writer_new(BV_SAVE_LIMIT_MIB * BV_MIB)};
    return file;
}

BvSaveFile *bv_save_file_open(const BvLookup *lookup, const char *path, BvMatch **match,
                              GError **error)
{
    g_autoptr(BvSaveFile) file = bv_save_file_new(path);
    *match = bv_save_read_with_bytes(lookup, path, &file->on_disk, error);
    return *match != NULL ? g_steal_pointer(&file) : NULL;
}

void bv_save_file_free(BvSaveFile *file)
{
    g_free(file->path);
    g_clear_pointer(&file->on_disk, g_bytes_unref);
    bv_save_writer_free(file->writer);
    g_free(file);
}

static gboolean save(BvSaveFile *file, const BvMatch *match, gboolean guarded, GError **error)
{
    g_autoptr(GBytes) contents = bv_save_writer_write(file->writer, match, error);
    if (contents == NULL)
        return FALSE;
    bv_backups_adopt(file->path);
    if (!(guarded ? bv_file_update(file->path, file->on_disk, contents, error)
                  : bv_file_replace(file->path, contents, error)))
        return FALSE;
    bv_backups_add(file->path, contents, g_get_real_time());
    g_clear_pointer(&file->on_disk, g_bytes_unref);
    file->on_disk = g_steal_pointer(&contents);
    return TRUE;
}

gboolean bv_save_file_write(BvSaveFile *file, const BvMatch *match, GError **error)
{
    return save(file, match, TRUE, error);
}

gboolean bv_save_file_overwrite(BvSaveFile *file, const BvMatch *match, GError **error)
{
    return save(file, match, FALSE, error);
}
