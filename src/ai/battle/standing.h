/* What it is worth for one of the side's pieces to stand in a hex: the objectives that it nears or
 * holds, its cover and support, and what the enemy could do to it there. */
#pragma once

#include "ai/battle/outlook.h"

/* What holds for a piece whichever hex is asked about. */
typedef struct {
    BvOutlook *outlook;
    int index;
    const BvPiece *piece;
    BvArm arm;
    BvGait gait;
    float block;
    BvHexes origin;                 /* where the board has it, if anywhere */
    BvHexes friends;                /* without it */
    float draws[2 * BV_OBJECTIVES]; /* of each goal */
    float per_step;                 /* the share of a draw that each step away loses */
    int nearest[2 * BV_OBJECTIVES]; /* the steps from each goal at which it is content */
} BvStance;

void bv_stance_init(BvStance *stance, BvOutlook *outlook, int piece);
/* For a hex that is worth no more than `floor`, it may give any worth that is no more than that. */
float bv_standing_over(const BvStance *stance, int hex, float floor);

static inline float bv_standing(const BvStance *stance, int hex)
{
    return bv_standing_over(stance, hex, -G_MAXFLOAT);
}
