/* Saves an open game on a thread, so that neither a long history nor a slow disk holds up the
 * window. Changes that come while it writes are saved together, straight after. */
#pragma once

#include "store/save-file.h"

typedef struct BvSaver BvSaver;

/* Takes the file. `on_news` is called when the error has come, gone or changed. */
BvSaver *bv_saver_new(BvSaveFile *file, const BvMatch *match, void (*on_news)(void *data),
                      void *data);
/* Finishes first. */
void bv_saver_free(BvSaver *saver);

void bv_saver_save(BvSaver *saver);
/* Returns when the file is up to date, or it is known why not. A failed save is tried again. */
void bv_saver_finish(BvSaver *saver);
/* The game is kept in that file from now on, whatever it held. */
gboolean bv_saver_save_as(BvSaver *saver, const char *path, GError **error);

const char *bv_saver_path(const BvSaver *saver);
/* Why the file is behind the game, or NULL if it is not. */
const GError *bv_saver_error(const BvSaver *saver);
