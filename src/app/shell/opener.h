/* Finds out what a file is and reads it, on a thread, since a long campaign takes a while. */
#pragma once

#include <gio/gio.h>

#include "store/save-file.h"

/* One of these groups is set. Whoever takes a part of it leaves NULL there. */
typedef struct {
    char *path;

    BvMatch *match;
    BvSaveFile *file;

    BvRules *setup;

    gboolean is_roster;

    GError *error;
    BvMatch *backup; /* the newest good one, if it would help */
    char *backup_time;
} BvOpened;

void bv_opened_free(BvOpened *opened);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BvOpened, bv_opened_free)

/* Whether it is so small that it is better read at once. */
gboolean bv_open_is_quick(const char *path);
BvOpened *bv_open(const char *path);

void bv_open_async(const char *path, GCancellable *cancellable, GAsyncReadyCallback done,
                   void *data);
/* NULL if it was cancelled. */
BvOpened *bv_open_finish(GAsyncResult *result);
