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
} BvChart;

void bv_draw_chart(cairo_t *cr, const BvChart *chart, double width, double height);
