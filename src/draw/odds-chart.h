/* Bars of who wins, and a histogram. The first side is plain, a draw is hatched and the second side
 * is dotted, so they differ in more than colour. */
#pragma once

#include "draw/ink.h"

typedef struct {
    int colours[2];
    int ink;
    double shares[3];  /* of the whole width: the first side's, draws, and the second side's */
    double margins[2]; /* of each side's share, drawn as a whisker at its edge; 0 for none */
} BvOddsBar;

void bv_draw_odds_bar(cairo_t *cr, const BvOddsBar *bar, double width, double height);

typedef struct {
    int colour;
    int ink;
    const char *axis;
    int first; /* the least value of the first band */
    int width; /* values to a band */
    int count;
    const gint64 *heights;
} BvHistogram;

void bv_draw_histogram(cairo_t *cr, const BvHistogram *histogram, double width, double height);
