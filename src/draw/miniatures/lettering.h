/* Finds room on the table's map for its lettering. All is in table lengths. */
#pragma once

#include "draw/miniatures/plan.h"

typedef struct {
    const BvMiniPlan *plan;
    GArray *claims;
    BvRect best; /* of the places tried since the last was taken */
    double cost; /* G_MAXDOUBLE if there is none */
} BvLettering;

/* It keeps off the ground's features and the troops, an array of BvRect. */
BvLettering bv_lettering_new(const BvMiniPlan *plan, const GArray *troops);
void bv_lettering_clear(BvLettering *lettering);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BvLettering, bv_lettering_clear)

/* A place is never taken if it is off the table, or over other lettering, a unit's number or a
 * hill's flag. */
void bv_lettering_try(BvLettering *lettering, BvRect place, double cost);
/* Tries upright places all round an oval, the nearer the better. */
void bv_lettering_try_round(BvLettering *lettering, const BvOval *oval, double width,
                            double height);
/* Takes the best place tried. If there is one, it saves the context, which the caller restores, and
 * puts the origin in the middle of that place. */
gboolean bv_lettering_take(BvLettering *lettering);
