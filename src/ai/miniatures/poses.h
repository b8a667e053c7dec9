/* The poses that are worth trying for a unit's move, from its stance in the trial. */
#pragma once

#include "ai/miniatures/posts.h"
#include "ai/miniatures/standing.h"

#define BV_MINI_MOST_TRIES 256
#define BV_MINI_LEAST_MOVE (BV_INCH / 2)

typedef struct {
    BvMiniOutlook *outlook;
    const BvMiniArray *array;
    int unit;
    BvMiniSurroundings around;
    BvMiniPost post; /* or the end of the first leg towards it */
    double pull;
    double slack; /* within which it has arrived */
    gboolean resting;
    gboolean close; /* to the enemy */
    gboolean files; /* a bridge is close, and wants a narrow front */

    /* The poses tried after the drill in hand. */
    int n_tries;
    BvPose tries[BV_MINI_MOST_TRIES];

    double best;
    gboolean found;
    BvAction action;
} BvMiniManoeuvre;

/* Each adds to the tries poses that are within its move, but may be barred. */

/* It wheels as far as it can to that facing, and goes towards the point with what is left. */
void bv_mini_try_towards(BvMiniManoeuvre *plan, BvXY point, int facing);
/* `widely` adds ways round whatever may stand between. */
void bv_mini_try_post(BvMiniManoeuvre *plan, gboolean widely);
/* Into range of so many of the nearest enemies, onto their flanks, and away from them. */
void bv_mini_try_foes(BvMiniManoeuvre *plan, int most);
void bv_mini_try_hills(BvMiniManoeuvre *plan);
/* All over the ground within its move, facing as it does or towards the nearest enemies. */
void bv_mini_try_everywhere(BvMiniManoeuvre *plan);
