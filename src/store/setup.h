/* Set-ups: the files that people write, such as a campaign, laid over a game's standard data. */
#pragma once

#include "engine/game.h"
#include "store/xml.h"

#define BV_SETUP_FORMAT 1
#define BV_DATA_ROOT "bivouac-data"

/* One of the files of data/, which are built into the program. */
xmlDoc *bv_setup_open_builtin(const char *name);

/* The built-in files alone, not yet prepared. The list ends with NULL. */
BvRules *bv_setup_read_standard(const BvGame *game, const char *const *standard, GError **error);

/* Checks and completes rules that have been read, as bv_rules_prepare() does. */
typedef gboolean (*BvPreparer)(BvRules *rules, GError **error);

/* As bv_setup_read(), with another way to prepare the rules, or with none. */
BvRules *bv_setup_read_with(const BvGame *game, const char *const *standard, const xmlDoc *setup,
                            BvPreparer prepare, GError **error);

/* The set-up is laid over those. Its root element bears the game's id. */
BvRules *bv_setup_read(const BvGame *game, const char *const *standard, const xmlDoc *setup,
                       GError **error);

/* A set-up file that holds only what differs from the standard data. The rules need not be
 * prepared, or even playable. A file cannot take away a standard nation, troop type or event table,
 * nor empty a standard list; all else reads back equal. */
GBytes *bv_setup_write(const BvRules *rules, const char *const *standard);
