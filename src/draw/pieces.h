/* Dice, blocks and counters. Each fills the square of this size at the origin. */
#pragma once

#include "draw/silhouette.h"

/* A face of kit/dice.h; 0 draws the place for a die not yet rolled. */
void bv_draw_die(cairo_t *cr, int face, double size);

/* A wooden block with a figure on it. */
void bv_draw_emblem(cairo_t *cr, int colour, BvFigure figure, double size);

typedef struct {
    int colour;
    BvFigure figure;
    int strength; /* 0 shows none */
    const char *caption;
    int copies; /* more than one draws a stack, with its count */
    gboolean dead;
} BvCounter;

void bv_draw_counter(cairo_t *cr, const BvCounter *counter, double size);
