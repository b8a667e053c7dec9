/* The marks of a staff map, for cards and ornaments. */
#pragma once

#include "draw/ink.h"

/* A body of troops, centred on x, y and turned by the angle in degrees. */
void bv_mark_troops(cairo_t *cr, int colour, double x, double y, double width, double angle);

/* A curved arrow: the four points of a Bézier curve, as x, y pairs. */
void bv_mark_arrow(cairo_t *cr, int colour, const double points[8], double weight, gboolean dashed);

/* A hachured hill. The seed varies its outline. */
void bv_mark_hill(cairo_t *cr, int ink, const BvBox *box, int seed);
void bv_mark_wood(cairo_t *cr, int ink, const BvBox *box, double crown, int seed);
void bv_mark_village(cairo_t *cr, double x, double y, double roof, int seed);
