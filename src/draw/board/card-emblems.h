/* The little picture on each tactic card. */
#pragma once

#include <cairo.h>

#include "kit/battle-cards.h"

/* It fills 88 by 56 from the origin. */
void bv_draw_card_emblem(cairo_t *cr, BvBattleCard card, int colour);
