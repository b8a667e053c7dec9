/* A battle's pieces, as one viewer may see them. Each is drawn round the origin. */
#pragma once

#include <cairo.h>

#include "games/battle/state.h"

/* One piece by itself, wherever it is. */
void bv_draw_battle_piece(cairo_t *cr, const BvPosition *view, int viewer, int piece);
/* Whatever stands in a hex: a unit, a leader, or both. */
void bv_draw_battle_stack(cairo_t *cr, const BvPosition *view, int viewer, int hex);
