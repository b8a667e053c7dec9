/* Choosing the set-up, the players, the dice and the house rules of a new game. */
#pragma once

#include <adwaita.h>

#include "catalog/catalog.h"

#define BV_TYPE_NEW_GAME_PAGE (bv_new_game_page_get_type())
G_DECLARE_FINAL_TYPE(BvNewGamePage, bv_new_game_page, BV, NEW_GAME_PAGE, GtkBox)

/* Takes the rules of the set-up to offer. `setup` is its place among the game's own, or BV_NONE. */
BvNewGamePage *bv_new_game_page_new(BvRules *rules, int setup);

/* A match as the page now describes it. */
BvMatch *bv_new_game_page_start(BvNewGamePage *self);
