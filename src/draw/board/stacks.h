/* What stands on a skirmish's board. Each is drawn round the origin, which is the centre of its
 * hex, in the units of geometry.h, and stays within 62 of it. */
#pragma once

#include <cairo.h>

#include "kit/block.h"

#define BV_MAX_SHOWN_BLOCKS 8

/* It has no padding, so that its bytes can be an image's key. */
typedef struct {
    int colour;
    gboolean facing_left;
    int n_blocks;
    BvBlockType types[BV_MAX_SHOWN_BLOCKS]; /* a manned gun comes with its crew */
    guint activated;                        /* a bit for each block that has had its turn */
    guint left_out;                         /* the same, for those not in the stack being named */
} BvStackLook;

/* One side's blocks in a hex, each to be told apart and counted at a glance. No unmanned guns. */
void bv_draw_stack(cairo_t *cr, const BvStackLook *look);
/* One block, about 64 across, for a tray or a list. */
void bv_draw_single_block(cairo_t *cr, int colour, BvBlockType type, gboolean facing_left);
/* An unmanned gun. If `crowded`, it stands aside, to show beside a stack that is drawn first. */
void bv_draw_lone_gun(cairo_t *cr, int colour, gboolean crowded);

/* These three are drawn first, and show beside a stack in their hex. */
/* An objective, in its holder's colour, or BV_NONE if nobody holds it. */
void bv_draw_control(cairo_t *cr, int colour, gboolean facing_left);
/* Prizes that lie on the ground. */
void bv_draw_prizes(cairo_t *cr, int count);
/* The charges on a bridge, out of those that would blow it; all of them draws it blown. */
void bv_draw_charges(cairo_t *cr, int laid, int needed);

/* Marks a hex by which a side comes on or goes off, at the hex's outer side: a chevron pointing
 * `degrees` clockwise from the right of the picture. With `leaving`, it is at the far side. */
void bv_draw_gate(cairo_t *cr, int colour, int degrees, gboolean leaving);
