/* The curves of roads and rivers. A map says only which hexes they pass through. */
#pragma once

#include "draw/board/survey.h"

/* From the centre of a hex towards a side, of length 1. */
BvPoint bv_side_way(BvDirection side, BvBaseline near);

/* Where three river hexes all touch. */
BvHexes bv_map_lakes(const BvMap *map);

/* Arrays of BvStretch. The roads need the survey's rivers. */
GArray *bv_courses_of_rivers(const BvSurvey *survey);
GArray *bv_courses_of_roads(const BvSurvey *survey);

BvPoint bv_stretch_point(const BvStretch *stretch, double share);
void bv_courses_path(cairo_t *cr, const GArray *courses);
/* From the point to the nearest stretch in this hex; G_MAXDOUBLE if there is none. */
double bv_courses_distance(const GArray *courses, int hex, BvPoint point);

typedef struct {
    BvPoint centre;
    BvPoint across; /* of length 1 */
} BvCrossing;

/* Where the river is crossed in one of its hexes. */
BvCrossing bv_crossing(const BvSurvey *survey, int hex);
