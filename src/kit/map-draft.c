#include "kit/map-draft.h"

#include "kit/objectives.h"

BvHexes bv_hexes_wedged(BvHexes set)
{
    BvHexes once = 0;
    BvHexes twice = 0;
    BV_EACH_HEX (hex, set) {
        twice |= once & bv_grid.around[hex];
        once |= bv_grid.around[hex];
    }
    return twice;
}

gboolean bv_draft_has_sites(const BvDraft *draft)
{
    return bv_objective_sites(draft->map, BV_SOUTH, 0, TRUE) != 0 &&
           bv_objective_sites(draft->map, BV_NORTH, 0, TRUE) != 0;
}
