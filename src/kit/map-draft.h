/* A map in the making: what the parts of the generators share (C6.2, S9-S13). */
#pragma once

#include "base/rng.h"
#include "kit/map.h"
#include "kit/skirmish.h"

typedef struct {
    BvMap *map;
    BvRng rng;
    BvHexes water;    /* the river with its crossings */
    BvHexes banks[2]; /* without a river, the first is the whole board */
    BvHexes open;     /* not yet given a terrain */
    BvHexes withheld; /* bare, but kept out of `open` */
    BvHexes margin;   /* where a ridge or a wood would rather not start */
    BvHexes woodland; /* where the woods that are not on a slope would */
} BvDraft;

static inline void bv_draft_cover(BvDraft *draft, BvTerrain terrain, int hex)
{
    draft->map->of[terrain] |= bv_hex_bit(hex);
    draft->open &= ~bv_hex_bit(hex);
}

static inline gboolean bv_draft_one_in(BvDraft *draft, int chances)
{
    return bv_rng_below(&draft->rng, chances) == 0;
}

/* The set must not be empty. */
static inline int bv_draft_pick(BvDraft *draft, BvHexes set)
{
    return bv_hexes_nth(set, bv_rng_below(&draft->rng, bv_hexes_count(set)));
}

/* Those of the set that are wished for, or all of it if none is. */
static inline BvHexes bv_hexes_prefer(BvHexes set, BvHexes wished)
{
    return (set & wished) != 0 ? set & wished : set;
}

static inline BvHexes bv_hexes_baselines(void)
{
    return bv_grid.rows[0] | bv_grid.rows[BV_N_ROWS - 1];
}

static inline BvHexes bv_hexes_border(void)
{
    return bv_hexes_baselines() | bv_grid.edge;
}

/* The hexes next to two or more of the set. */
BvHexes bv_hexes_wedged(BvHexes set);

/* Whether objectives can be placed from either baseline (C6.4). */
gboolean bv_draft_has_sites(const BvDraft *draft);

/* On an empty map. Every crossing starts as a ford. */
void bv_draft_river(BvDraft *draft);

/* After the river and the hills. It turns a ford or two into bridges. */
void bv_draft_roads(BvDraft *draft);

/* Some hex must be open. Gives the hexes laid: from 1 to `size`. */
int bv_draft_ridge(BvDraft *draft, int size, BvDirection grain);

/* Gives the count for which there was no room. */
int bv_draft_woods(BvDraft *draft, int count);

/* On an empty map: the stream, road and quarters that a skirmish's scenario fixes. */
void bv_draft_scenario(BvDraft *draft, BvScenarioId scenario);
