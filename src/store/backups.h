/* Rolling copies of each saved game, in the user's own data folder, so that they outlast a lost
 * stick or folder. A backup is an ordinary save. Times are those of g_get_real_time(). */
#pragma once

#include "match/match.h"

/* A backup that cannot be written is done without: the game itself is safe. */
void bv_backups_add(const char *game_path, GBytes *contents, gint64 time);
/* Backs the file up as it stands, if it was written since the last backup. */
void bv_backups_adopt(const char *game_path);

/* Their paths, the newest first. */
GStrv bv_backups_list(const char *game_path);

/* The newest that can be read, or NULL. `when` gets its date and time in words. */
BvMatch *bv_backups_read(const BvLookup *lookup, const char *game_path, char **when);
/* Whether a backup is the answer to this failure to read a game. */
gboolean bv_backups_could_help(const GError *error);
