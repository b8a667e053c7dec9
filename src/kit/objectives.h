/* Where objectives may stand (C6.4, C6.5). */
#pragma once

#include "kit/map.h"

/* The legal hexes for an owner's next objective, given those that it has placed. `apart` is set in
 * a standard battle, where no two share a row. Empty if the map has no room for all three. */
BvHexes bv_objective_sites(const BvMap *map, BvBaseline owner, BvHexes placed, gboolean apart);

/* The hexes to which an event may shift an objective. `standing` is every objective there is. */
BvHexes bv_objective_shifts(const BvMap *map, BvBaseline owner, int hex, BvHexes standing);

/* Marsh, rugged hills and the river between its crossings. */
BvHexes bv_objective_barred(const BvMap *map);
