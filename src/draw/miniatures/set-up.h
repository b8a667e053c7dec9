/* The armies as they stand before the first turn. */
#pragma once

#include "draw/miniatures/table.h"
#include "engine/position.h"
#include "games/miniatures/units.h"

/* A campaign battle has none until its map is drawn. */
static inline gboolean bv_mini_has_table(const BvPosition *view)
{
    return bv_mini_ground(view)->width > 0 && bv_mini_step(view) != BV_MINI_AT_MAP;
}

/* A BvRect for the ground that each piece and its marks cover. */
GArray *bv_mini_ground_taken(const BvMiniLens *lens, const BvPosition *view);

/* Where a formation sets up and when it arrives; empty if the scenario says neither. */
char *bv_mini_place_text(const BvPosition *view, int general);
