/* The floor game's toys: polar bears, walruses, cannons, balls, batons and furniture. */
#pragma once

#include "draw/ink.h"
#include "games/floor/floor.h"

typedef enum { BV_TOY_BEARER, BV_TOY_OFFICER, BV_TOY_TROOPER, BV_TOY_GENERAL } BvToyRank;

typedef struct {
    int side; /* the first is polar bears */
    int colour;
    BvToyRank rank;
    gboolean mounted;
} BvToy;

BvToy bv_floor_toy(const BvPosition *view, int piece, int figure);

/* It stands on the origin, a hundred units tall to the top of its hat. A flag is taller. */
#define BV_TOY_BOX ((BvBox){-52, -146, 112, 156})
void bv_draw_toy(cairo_t *cr, const BvToy *toy);
/* With its feet at that point. It falls over as `tilt` goes from 0 to 1, or to -1 for the left. */
void bv_place_toy(cairo_t *cr, double x, double y, double height, double tilt);
void bv_draw_toy_at(cairo_t *cr, const BvToy *toy, double x, double y, double height, double tilt);

/* From above, about its middle, with the muzzle up. */
void bv_draw_toy_cannon(cairo_t *cr, int colour, double length);
void bv_draw_ball(cairo_t *cr, double x, double y, double radius, double spin);
/* From the origin, to the right. */
void bv_draw_baton(cairo_t *cr, double length, double thickness);
/* From above, about its middle, with its front up. */
void bv_draw_furniture(cairo_t *cr, BvFloorFurnishing kind, double width, double depth);
