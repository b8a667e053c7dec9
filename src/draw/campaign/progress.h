/* How a campaign has gone: its charts, for the screen and for paper, and its table of turns. */
#pragma once

#include "draw/campaign/annals.h"
#include "draw/chart.h"
#include "draw/galley.h"

typedef enum { BV_MEASURE_STRENGTH, BV_MEASURE_SUPPLY, BV_N_MEASURES } BvMeasure;

const char *bv_measure_title(BvMeasure measure);
/* Of BvChartPoint: the start of each turn, and the end of a campaign that is over. */
GArray *bv_progress_points(const BvPosition *view, const GArray *annals, BvMeasure measure);

/* Both charts, side by side. */
void bv_sheet_charts(BvDocument *document, const BvPosition *view, const GArray *annals,
                     double height);
/* A row for each of these annals whose cards have been shown. */
void bv_galley_turns(BvGalley *galley, const BvRules *rules, const GArray *annals, guint first);

/* What a side is drawn in on this context. */
int bv_side_ink(cairo_t *cr, const BvRules *rules, int side);
