/* What the layers of the table's map share. */
#pragma once

#include "draw/board/survey.h"
#include "draw/miniatures/table.h"

typedef struct {
    BvSurvey survey; /* with no hexes */
    const BvMiniLens *lens;
    const BvPosition *view;
    const BvMiniGround *ground;
    const BvHouse *house;
    double pen; /* the weight of a fine line: it grows more slowly than the table */
    BvBox clip;
    gboolean lettered; /* with the view's forces, and letters for its formations' generals */
} BvMiniPlan;

BvMiniPlan bv_mini_plan(cairo_t *cr, const BvMiniLens *lens, const BvPosition *view);

/* Whether anything within this reach of a place could show. */
gboolean bv_mini_plan_shows(const BvMiniPlan *plan, BvXY place, double reach);
/* Saves the context, which the caller restores, and puts its origin at a place, with so many units
 * to the inch. */
void bv_mini_plan_enter(const BvMiniPlan *plan, BvXY place, double units);
void bv_mini_plan_oval(const BvMiniPlan *plan, const BvOval *oval);

/* To the nearest of these rivers or roads. */
double bv_mini_courses_distance(const BvMiniCourse *courses, int count, BvXY place);

/* The layers. */
void bv_draw_mini_fields(const BvMiniPlan *plan);
void bv_draw_mini_hills(const BvMiniPlan *plan);
void bv_draw_mini_crests(const BvMiniPlan *plan);
void bv_draw_mini_floors(const BvMiniPlan *plan); /* of woods, marshes and villages */
void bv_draw_mini_courses(const BvMiniPlan *plan);
void bv_draw_mini_cover(const BvMiniPlan *plan); /* what stands on those floors */
/* With the compass and the scale. They keep off the array's BvRects where they can. */
void bv_draw_mini_names(const BvMiniPlan *plan, const GArray *troops);
/* All of them. */
void bv_draw_mini_plan(const BvMiniPlan *plan, const GArray *troops);

/* One crest's line, with its teeth on the right of the way from one end to the other. */
void bv_draw_mini_crest(cairo_t *cr, BvMapStyle style, BvPoint from, BvPoint to, double pen);
/* Shows a layout at the origin, on a halo of the map's paper. */
void bv_show_with_halo(cairo_t *cr, PangoLayout *layout, BvMapStyle style, int colour,
                       gboolean slanted);
