/* What it is worth for one unit to stand in a place: the shots and the charges that it could give
 * and would invite, and the hills. It goes by one line of sight, where the rules try ten. */
#pragma once

#include "ai/miniatures/aims.h"

#define BV_MINI_N_KEYS 16 /* the sets of facts that change a throw */
#define BV_MINI_MOST_NEAR 20

/* An enemy that is near enough to matter. */
typedef struct {
    int unit;
    double share; /* of its attention that the unit can expect */
    double move;  /* in its next movement; 0 if it may not advance */
    const BvWeaponNumbers *ranges;
    gboolean charges;
    gboolean engaged;
    int ground; /* the facts of a shot at it, apart from slope and flank */
    int height;
    /* Worked out when first needed, for the formation in hand. */
    guint64 known;
    float worths[4 * BV_MINI_N_KEYS];
} BvMiniFoe;

typedef struct {
    BvMiniOutlook *outlook;
    const BvMiniAims *aims;
    int unit;
    int formation; /* that the foes' worths are for */
    int n_foes;
    BvMiniFoe foes[BV_MINI_MOST_NEAR];
    BvMiniRoll bystanders;
    int n_lanes;
    BvXY lanes[BV_MINI_MOST_NEAR][2]; /* of friendly batteries' fire */
    guint garrisons;                  /* a bit for each hill with another formed friend on it */
    int n_claims;
    struct {
        guint key;
        double worth;
    } claims[8];
} BvMiniSurroundings;

typedef struct {
    double fire;    /* its best shot */
    double opening; /* its best charge next turn */
    double danger;
    double ground; /* the hills, its footing, and masking guns */
} BvMiniStanding;

void bv_mini_look_round(BvMiniOutlook *outlook, const BvMiniAims *aims, int unit,
                        BvMiniSurroundings *around);
/* `ignored` is an enemy to leave out, or BV_NONE. */
BvMiniStanding bv_mini_standing(BvMiniSurroundings *around, const BvMiniStance *stance,
                                int ignored);

static inline double bv_mini_standing_worth(const BvMiniStanding *standing)
{
    return standing->fire + standing->opening + standing->ground - standing->danger;
}

/* A bit for each hill that it touches. */
guint bv_mini_hills_under(const BvPosition *view, const BvRect *rect);

static inline double bv_mini_range_of(const BvWeaponNumbers *ranges)
{
    return ranges != NULL ? ranges->long_range : 0;
}
