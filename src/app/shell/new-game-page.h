/* Choosing the set-up, the players, the dice and the house rules of a new game. */
#pragma once

#include <adwaita.h>

#include "catalog/catalog.h"

#define BV_TYPE_NEW_GAME_PAGE (bv_new_game_page_get_type())
G_DECLARE_FINAL_TYPE(BvNewGamePage, bv_new_game_page, BV, NEW_GAME_PAGE, GtkBox)

/* Takes the rules of the set-up to offer. `path` is its file, or NULL for the game's first. */
BvNewGamePage *bv_new_game_page_new(BvRules *rules, const char *path);
/* The same for a draft, to which the page leads back. */
BvNewGamePage *bv_new_game_page_new_from_draft(BvRules *rules);

/* A random one, unless BIVOUAC_SEED gives it, so that a game can be repeated. */
guint64 bv_new_game_seed(void);

/* A match as the page now describes it. */
BvMatch *bv_new_game_page_start(BvNewGamePage *self);
