/* Where a brigade goes this turn, and each unit's post in it: foot and guns in line, reserves
 * behind and cavalry on the wings. */
#pragma once

#include "ai/miniatures/aims.h"

typedef struct {
    BvPose pose;
    BvMiniFormation formation;
} BvMiniPost;

typedef struct {
    BvMiniRoll units; /* the foremost first */
    BvXY centre;
    BvXY goal;    /* of the march, or of its first leg */
    BvPose front; /* the middle of the front rank, after this turn's move */
    double pull;  /* the worth of an inch towards a post */
    gboolean attacks;
    gboolean in_column;                  /* the march is long and safe enough */
    BvMiniPost posts[BV_MINI_MAX_UNITS]; /* by unit */
} BvMiniArray;

/* The general must have a unit on the table. */
void bv_mini_array(const BvMiniOutlook *outlook, const BvMiniAims *aims, int general,
                   BvMiniArray *array);
/* Gives the units their posts about `array->front`. */
void bv_mini_draw_up(const BvMiniOutlook *outlook, BvMiniArray *array);
