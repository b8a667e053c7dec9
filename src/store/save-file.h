/* The file that a game is kept in. It is never written over another program's change, and each
 * save leaves a backup. One thread at a time may use it. */
#pragma once

#include "store/save.h"

typedef struct {
    char *path;
    GBytes *on_disk; /* as we last saw it; NULL if there was no file */
    BvSaveWriter *writer;
} BvSaveFile;

/* For a file that should not be there yet. */
BvSaveFile *bv_save_file_new(const char *path);
/* Gives the match too. */
BvSaveFile *bv_save_file_open(const BvLookup *lookup, const char *path, BvMatch **match,
                              GError **error);
void bv_save_file_free(BvSaveFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BvSaveFile, bv_save_file_free)

/* The error is G_IO_ERROR_WRONG_ETAG if another program has changed the file. */
gboolean bv_save_file_write(BvSaveFile *file, const BvMatch *match, GError **error);
/* Whatever the file holds. That is first put among the backups. */
gboolean bv_save_file_overwrite(BvSaveFile *file, const BvMatch *match, GError **error);
