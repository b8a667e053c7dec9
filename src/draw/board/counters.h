/* What stands on a board. Each is drawn round the origin, which is the centre of its hex, in the
 * units of geometry.h. */
#pragma once

#include <cairo.h>

#include "kit/theatre.h"

typedef struct {
    int number; /* the unit's short number, or 0 if it has none yet */
    int troop;
    int strength;
    int full; /* the strength it began with, so that losses show */
    gboolean square;
    gboolean ordered; /* it has had its order this turn */
    gboolean unseen;  /* its owner sees it, but it is still face down to the enemy */
} BvBlock;

/* `facing_left` turns the silhouette, so that the two armies face different ways. */
void bv_draw_block(cairo_t *cr, const BvTheatre *theatre, const BvBlock *block,
                   gboolean facing_left);
/* A leader alone, or, if `attached`, as a badge drawn over his unit's block. */
void bv_draw_leader(cairo_t *cr, const BvTheatre *theatre, const BvBlock *leader,
                    gboolean attached);
/* The back of a block, in its side's colour. */
void bv_draw_face_down(cairo_t *cr, int colour);
/* An objective, in its owner's colour. It is drawn first, and shows beside a block in its hex. */
void bv_draw_objective(cairo_t *cr, int colour);
