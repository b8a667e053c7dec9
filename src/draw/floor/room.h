/* The floor from above, with its toys standing up on it. */
#pragma once

#include "draw/floor/toys.h"
#include "games/floor/ground.h"

typedef struct {
    BvXY origin;  /* where the south-west corner is drawn */
    double scale; /* drawn units to one of the floor's */
    gboolean dark;
    gboolean close; /* a close-up, which leaves the badges out */
    /* Optional, for a window: keeps each toy as an image, with so many pixels to a unit. */
    GHashTable *images;
    int density;
} BvFloorLens;

/* How far each figure that has not yet fallen is on its way down, from 0 to 1. */
typedef struct {
    double of[BV_FLOOR_N_PIECES][BV_FLOOR_N_FIGURES];
} BvFloorTilts;

BvFloorLens bv_floor_lens_fitting(const BvRules *rules, const BvBox *box);
GHashTable *bv_floor_images_new(void);

static inline BvXY bv_floor_lens_point(const BvFloorLens *lens, BvXY point)
{
    return (BvXY){lens->origin.x + point.x * lens->scale, lens->origin.y - point.y * lens->scale};
}

static inline BvXY bv_floor_lens_back(const BvFloorLens *lens, double x, double y)
{
    return (BvXY){(x - lens->origin.x) / lens->scale, (lens->origin.y - y) / lens->scale};
}

/* Adds it to the path, with rounded corners. */
void bv_floor_trace_rect(cairo_t *cr, const BvFloorLens *lens, const BvRect *rect);
/* The boards, the furniture and the ground under each unit. */
void bv_draw_floor_room(cairo_t *cr, const BvFloorLens *lens, const BvPosition *view);
/* The figures, with their numbers and markers. The tilts may be NULL. */
void bv_draw_floor_armies(cairo_t *cr, const BvFloorLens *lens, const BvPosition *view,
                          const BvFloorTilts *tilts);

/* A unit's number on its team's colour, and a tick once it has had its turn. */
typedef struct {
    int number;
    int colour;
    gboolean ticked;
} BvFloorBadge;

BvFloorBadge bv_floor_badge(const BvPosition *view, int unit);
void bv_draw_floor_badge(cairo_t *cr, const BvFloorBadge *badge, BvXY at, double radius);
