/* The file that an open game is kept in. It is never written over another program's change. */
#pragma once

#include <glib/gstdio.h>

#include "match/match.h"

typedef struct {
    char *path;
    char *problem;    /* why the file is behind the game, or NULL */
    GStatBuf on_disk; /* as we last left it */
} BvSaveFile;

/* Takes the file as it now is, or is not. */
void bv_save_file_adopt(BvSaveFile *file, const char *path);
void bv_save_file_write(BvSaveFile *file, const BvMatch *match);
void bv_save_file_clear(BvSaveFile *file);
