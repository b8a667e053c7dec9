/* What the screen lays over the table: outlines, ranges, arrows and the ruler. Each has a shape of
 * its own, so that none depends on its colour. */
#pragma once

#include "draw/miniatures/table.h"

#define BV_MARK_GOOD 0x2c7a4b
#define BV_MARK_BAD 0xb3261e
#define BV_MARK_PICKED 0x1c62c4
#define BV_KNOB_RADIUS 9.0
#define BV_KNOB_STALK 26.0 /* pixels, from a unit's front to its wheel handle */

typedef struct {
    cairo_t *cr;
    const BvMiniLens *lens;
} BvPen;

typedef enum {
    BV_FRAME_READY,
    BV_FRAME_POINTED,
    BV_FRAME_PICKED,
    BV_FRAME_TARGET,
    BV_FRAME_ROOM,    /* that an attack column keeps */
    BV_FRAME_REFUSED, /* where a piece cannot go */
    BV_FRAME_ZONE,
} BvFrameKind;

void bv_pen_frame(const BvPen *pen, const BvRect *rect, BvFrameKind kind);
/* The ground within so many degrees and so far of the front. */
void bv_pen_arc(const BvPen *pen, const BvRect *rect, int arc, int range, int colour);
void bv_pen_circle(const BvPen *pen, BvXY centre, int radius, int colour);
/* A word or two on the edge of either. */
void bv_pen_caption(const BvPen *pen, BvXY place, const char *text, int colour);
/* All the ground within reach of any of them, as one shape. */
void bv_pen_reach(const BvPen *pen, const BvRect *rects, int count, int reach);

/* A broken arrow is a shot's. */
void bv_pen_arrow(const BvPen *pen, BvXY from, BvXY to, int colour, gboolean broken);
/* With a tick for each inch. */
void bv_pen_tape(const BvPen *pen, BvXY from, BvXY to);
/* The handle that wheels a unit, on a stalk from its front towards that place. */
void bv_pen_knob(const BvPen *pen, BvXY foot, BvXY towards);
/* A few words on a tablet, kept inside the drawing. */
void bv_pen_note(const BvPen *pen, BvPoint at, const char *text, int colour);
