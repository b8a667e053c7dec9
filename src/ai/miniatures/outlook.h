/* What every decision starts from: a copy of the view to try things on, and who stands where. */
#pragma once

#include "ai/miniatures/weights.h"
#include "ai/search/candidates.h"
#include "games/miniatures/movement.h"

typedef struct {
    int count;
    int units[BV_MINI_MAX_UNITS];
} BvMiniRoll;

typedef struct {
    const BvPosition *view;
    const BvMiniWeights *weights;
    int side;
    int turns_left;      /* with this one */
    gboolean moves_last; /* the enemy's movement this turn is over */
    BvMiniRoll own;
    BvMiniRoll enemy;
    BvRect rects[BV_MINI_MAX_UNITS];
    gboolean thorough;     /* it tries many more poses, and has the rules aim each shot */
    BvCandidates *options; /* for a search, the best few actions; else NULL */

    /* Whoever changes it puts it back. */
    BvPosition trial;
    BvMiniatures state;
} BvMiniOutlook;

#define BV_MINI_EACH_IN(unit, roll) \
    for (int(unit) = 0, unit##_index = 0; \
         unit##_index < (roll)->count && ((unit) = (roll)->units[unit##_index], TRUE); \
         unit##_index++)

/* The least key first. */
void bv_mini_sort_roll(BvMiniRoll *roll, const double keys[BV_MINI_MAX_UNITS]);

void bv_mini_outlook_init(BvMiniOutlook *outlook, const BvPosition *view, int side,
                          const BvMiniWeights *weights);

gboolean bv_mini_allows(const BvMiniOutlook *outlook, const BvAction *action);
/* What it can still do in a fight; a fresh regular unit is 1. */
double bv_mini_might(const BvPosition *position, int unit);
/* From the point to the nearest enemy's footprint; BV_LONGEST or more if there is none. */
double bv_mini_enemy_distance(const BvMiniOutlook *outlook, BvXY point);
/* The middle of the enemy as it looks from there, where the nearest loom largest. */
BvXY bv_mini_enemy_mass(const BvMiniOutlook *outlook, BvXY point);
/* Its frontage in line, with the interval to its neighbour. */
double bv_mini_room_for(const BvPosition *position, int unit);

static inline BvXY bv_mini_hill_xy(const BvPosition *position, int hill)
{
    const BvOval *oval = &bv_mini_ground(position)->hills[hill].oval;
    return (BvXY){oval->x, oval->y};
}

/* From its middle to its foot, towards that point. */
double bv_mini_hill_radius(const BvPosition *position, int hill, BvXY towards);
