/* The command cards of a battle. Each fills BV_COMMAND_CARD_WIDTH by BV_COMMAND_CARD_HEIGHT from
 * the origin. */
#pragma once

#include <cairo.h>

#include "kit/theatre.h"

#define BV_COMMAND_CARD_WIDTH 104.0
#define BV_COMMAND_CARD_HEIGHT 132.0

/* With `skirmish`, it says what it does there. */
void bv_draw_command_card(cairo_t *cr, const BvTheatre *theatre, BvBattleCard card,
                          gboolean skirmish);
void bv_draw_command_card_back(cairo_t *cr, int colour);
