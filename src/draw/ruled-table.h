/* A ruled table on a printed sheet. Its headings repeat on each page that it runs onto. */
#pragma once

#include "draw/document.h"
#include "draw/silhouette.h"

#define BV_MAX_COLUMNS 10

typedef struct {
    const char *title;
    double width; /* 0 for the one column that takes what is left */
    gboolean centred;
} BvColumn;

typedef struct {
    const char *text;
    const char *note; /* follows the text, in italics */
    gboolean bold;
    int boxes; /* to tick, in place of text */
    gboolean has_figure;
    BvFigure figure;
    int crossed; /* of the boxes */
    int weakens; /* from 1, the box that is marked as weakening; the last is then marked too */
} BvTableCell;

typedef struct {
    BvDocument *document;
    const BvColumn *columns;
    int n_columns;
    gboolean begun;
} BvRuledTable;

void bv_ruled_table_row(BvRuledTable *table, const BvTableCell *cells);
/* A title across all the columns, which stays with the next row. The note follows it in italics. */
void bv_ruled_table_section(BvRuledTable *table, const char *title, const char *note);
void bv_ruled_table_end(BvRuledTable *table);

/* From x, and level with y. */
void bv_draw_tick_box(cairo_t *cr, double x, double y, gboolean crossed);

/* The width of a column that holds this many boxes. */
double bv_ruled_table_boxes_width(int boxes);
