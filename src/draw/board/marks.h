/* What a screen lays over a board: lit hexes, arrows, shots and notes. All in board units. */
#pragma once

#include "draw/board/geometry.h"

/* Each has a shape of its own, so that none depends on its colour. */
typedef enum {
    BV_GLOW_UNSEEN, /* out of sight */
    BV_GLOW_SITE,   /* something may be put or moved here */
    BV_GLOW_FIGHT,  /* the same, and it can still battle from here */
    BV_GLOW_READY,  /* the piece here can be picked */
    BV_GLOW_PICKED,
    BV_GLOW_THREAT, /* it would be a target from the hex pointed at */
    BV_GLOW_TARGET,
    BV_GLOW_HINT,
    BV_GLOW_CURSOR,
    BV_N_GLOWS,
} BvGlow;

/* These fill the hex round the origin. */
void bv_draw_glow(cairo_t *cr, BvGlow glow, gboolean dark);
/* Hatching, which slopes the other way for the other side. */
void bv_draw_zone(cairo_t *cr, int colour, gboolean rising);

/* A few words on a tablet, round the origin and at most BV_NOTE_REACH from it. */
#define BV_NOTE_REACH 100.0
void bv_draw_note(cairo_t *cr, const char *text, int colour);

/* It keeps clear of its first and last points. */
void bv_draw_arrow(cairo_t *cr, const BvPoint *points, int count, int colour, double alpha);

/* A step of a hint, between the middles of two hexes. An attack ends in a burst, and the first step
 * is the heaviest. Its number, drawn round the origin, belongs BV_PLAN_TAIL along it. */
#define BV_PLAN_TAIL 30.0
void bv_draw_plan_arrow(cairo_t *cr, BvPoint from, BvPoint to, gboolean attack, gboolean first);
void bv_draw_plan_number(cairo_t *cr, int number, gboolean attack);

/* A fat arrow that points into the hex round the origin, from its upper right. */
#define BV_POINTER_REACH 86.0
void bv_draw_pointer(cairo_t *cr);

/* `time` runs from 0 to 1. Both stay within a hex's width of the line between the points. */
void bv_draw_shot(cairo_t *cr, BvPoint from, BvPoint to, double time);
void bv_draw_clash(cairo_t *cr, BvPoint from, BvPoint to, double time);
