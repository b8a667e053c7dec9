/* The commands that work on any open game: undo, saving, printing, dice and players. */
#pragma once

#include "app/play/game-page.h"

/* Also fills the menu with a choice of player for each side. */
GActionGroup *bv_game_actions_new(BvGamePage *page, GMenu *players_menu);
void bv_game_actions_update(GActionGroup *actions, BvSession *session);
