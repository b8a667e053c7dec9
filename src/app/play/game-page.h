/* An open game: its prompt, its screen, its chronicle, and the "game." actions. */
#pragma once

#include <adwaita.h>

#include "app/play/session.h"

#define BV_TYPE_GAME_PAGE (bv_game_page_get_type())
G_DECLARE_FINAL_TYPE(BvGamePage, bv_game_page, BV, GAME_PAGE, GtkBox)

BvGamePage *bv_game_page_new(BvSession *session);
BvSession *bv_game_page_session(BvGamePage *self);
gboolean bv_game_page_shows_chronicle(BvGamePage *self);
GActionGroup *bv_game_page_actions(BvGamePage *self);
