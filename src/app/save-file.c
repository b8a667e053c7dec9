#include "app/save-file.h"

#include "store/save.h"

static gboolean changed_on_disk(const BvSaveFile *file)
{
    GStatBuf now;
    return g_stat(file->path, &now) == 0 && (now.st_ino != file->on_disk.st_ino ||
                                             now.st_mtim.tv_sec != file->on_disk.st_mtim.tv_sec ||
                                             now.st_mtim.tv_nsec != file->on_disk.st_mtim.tv_nsec);
}

static void note_file(BvSaveFile *file)
{
    if (g_stat(file->path, &file->on_disk) != 0)
        file->on_disk = (GStatBuf){0};
}

void bv_save_file_adopt(BvSaveFile *file, const char *path)
{
    char *own = g_strdup(path);
    bv_save_file_clear(file);
    file->path = own;
    note_file(file);
}

void bv_save_file_write(BvSaveFile *file, const BvMatch *match)
{
    g_autoptr(GError) error = NULL;
    g_clear_pointer(&file->problem, g_free);
    if (changed_on_disk(file))
        file->problem = g_strdup(_("Another program changed this game’s file."));
    else if (bv_save_write(match, file->path, &error))
        note_file(file);
    else
        file->problem = g_strdup(error->message);
}

void bv_save_file_clear(BvSaveFile *file)
{
    g_clear_pointer(&file->path, g_free);
    g_clear_pointer(&file->problem, g_free);
}
