/* A height for every point of the paper. Its contours give a set of hexes a natural outline. */
#pragma once

#include "draw/board/survey.h"

#define BV_RELIEF_EDGE 0.5 /* the height at the border of the set */

typedef struct BvRelief BvRelief;

/* Level at 0. */
BvRelief *bv_relief_new(void);
/* 1 within the hexes, to be blurred. */
BvRelief *bv_relief_of(const BvSurvey *survey, BvHexes set);
void bv_relief_free(BvRelief *relief);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BvRelief, bv_relief_free)

/* Raises the ground to a cone that falls by 1 in each unit, if it was lower. */
void bv_relief_raise(BvRelief *relief, BvPoint centre, double height);
/* Mixes in a share of a blurred copy. `reach` is in cells of five units. */
void bv_relief_blur(BvRelief *relief, int reach, double share);
/* Varies each height by up to this share of itself. */
void bv_relief_roughen(BvRelief *relief, const BvSurvey *survey, double size, double share);

double bv_relief_height(const BvRelief *relief, BvPoint point);
/* Of length 1, or 0 on the flat. */
BvPoint bv_relief_uphill(const BvRelief *relief, BvPoint point);

/* Closed loops, each a GArray of BvPoint. Holes wind the other way. */
GPtrArray *bv_relief_contours(const BvRelief *relief, double height);
/* Adds the contours to the path. */
void bv_relief_path(cairo_t *cr, const BvRelief *relief, double height);

/* Adds a rounded, slightly ragged outline of the hexes to the path. */
void bv_patch_path(const BvSurvey *survey, BvHexes set);
