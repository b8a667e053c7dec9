/* A line chart of two sides over the turns. The sides differ in dash and marker, not only colour.
 */
#pragma once

#include "draw/ink.h"

typedef struct {
    int turn;
    int values[2];
} BvChartPoint;

typedef struct {
    const char *names[2];
    int colours[2];
    int ink;
    const GArray *points; /* of BvChartPoint, in order */
    const char *family;   /* of its lettering; NULL for the screen's */
} BvChart;

void bv_draw_chart(cairo_t *cr, const BvChart *chart, double width, double height);
/* In the present colour: a dot for side A, and a hollow square for side B. */
void bv_draw_side_marker(cairo_t *cr, int side, double x, double y);

/* For any chart. */

/* 1, 2, 5, 10, 20 and so on: the least that divides the range into no more than so many parts. */
int bv_tick_step(int range, int parts);
/* Rules the plot from 0 to `top`, with the numbers to its left. */
void bv_draw_scale(cairo_t *cr, const BvBox *plot, int top, int step, int ink);
