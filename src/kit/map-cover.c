/* Ridges and woods, for the maps of battles and of skirmishes. */
#include "kit/map-draft.h"

#define SITES_COMPARED 3

/* The least crowded of a few sites, which spreads the features over the board. */
static int pick_site(BvDraft *draft, BvHexes sites)
{
    const BvHexes features = ~draft->open & ~draft->water & ~draft->withheld;
    int best = BV_NONE;
    int least = G_MAXINT;
    for (int i = 0; i < SITES_COMPARED; i++) {
        const int hex = bv_draft_pick(draft, sites);
        const int crowd =
            bv_hexes_count(bv_grid.within[hex][2] & features) + 2 * bv_hexes_has(bv_grid.edge, hex);
        if (crowd < least) {
            least = crowd;
            best = hex;
        }
    }
    return best;
}

/* A crest that grows at both ends along the grain, and then shoulders. */
int bv_draft_ridge(BvDraft *draft, int size, BvDirection grain)
{
    const BvHexes apart = ~bv_hexes_around(draft->map->of[BV_TERRAIN_HILL]);
    const BvHexes room =
        bv_hexes_prefer(bv_hexes_prefer(draft->open, apart), ~bv_hexes_around(draft->water));
    const int start = pick_site(draft, bv_hexes_prefer(room, ~draft->margin));
    const int crest = size - (size >= 4 ? bv_rng_below(&draft->rng, size / 2) : 0);
    int ends[2] = {start, start};
    BvHexes ridge = bv_hex_bit(start);
    int laid = 1;
    const int first_end = bv_rng_below(&draft->rng, 2);
    for (int try = 0; try < 2 * size && laid < crest; try++) {
        const int end = (first_end + try) % 2;
        const int swerve = bv_draft_one_in(draft, 3) ? 1 + 4 * bv_rng_below(&draft->rng, 2) : 0;
        const int next = bv_grid.neighbour[ends[end]][(grain + 3 * end + swerve) % BV_N_DIRECTIONS];
        if (next != BV_NONE && bv_hexes_has(room & ~ridge, next)) {
            ridge |= bv_hex_bit(next);
            ends[end] = next;
            laid++;
        }
    }
    const BvHexes shoulders = bv_hexes_wedged(ridge) & draft->open & apart;
    for (; laid < size && (shoulders & ~ridge) != 0; laid++)
        ridge |= bv_hex_bit(bv_draft_pick(draft, shoulders & ~ridge));
    draft->map->of[BV_TERRAIN_HILL] |= ridge;
    draft->open &= ~ridge;
    return laid;
}

int bv_draft_woods(BvDraft *draft, int count)
{
    const BvMap *map = draft->map;
    const BvHexes slopes = bv_hexes_around(map->of[BV_TERRAIN_HILL] | map->of[BV_TERRAIN_RUGGED]);
    while (count > 0 && draft->open != 0) {
        const BvHexes room = bv_hexes_prefer(bv_hexes_prefer(draft->open, ~map->road),
                                             ~bv_hexes_around(map->of[BV_TERRAIN_FOREST]));
        const BvHexes sites =
            bv_hexes_prefer(room, bv_draft_one_in(draft, 3) ? draft->woodland : slopes);
        int hex = pick_site(draft, bv_hexes_prefer(sites, ~draft->margin));
        BvHexes fringe = 0;
        BvHexes nooks = 0;
        for (int size = 2 + bv_rng_below(&draft->rng, 3);;) {
            bv_draft_cover(draft, BV_TERRAIN_FOREST, hex);
            nooks |= fringe & bv_grid.around[hex];
            fringe = (fringe | bv_grid.around[hex]) & room & draft->open;
            if (--count == 0 || --size == 0 || fringe == 0)
                break;
            hex = bv_draft_pick(draft, bv_hexes_prefer(fringe, nooks | slopes));
        }
    }
    return count;
}
