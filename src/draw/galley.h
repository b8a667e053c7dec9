/* A column of small type, set apart from the page: headings, notes, and tables whose columns are
 * as wide as their text needs. It is then poured into the columns of a sheet, or placed whole. */
#pragma once

#include "draw/document.h"
#include "draw/silhouette.h"

#define BV_GUTTER 14.0

typedef struct BvGalley BvGalley;

/* `size` is that of the notes' type. */
BvGalley *bv_galley_new(BvDocument *document, double width, double size);
/* As wide as one of so many columns of the page. */
BvGalley *bv_galley_in_columns(BvDocument *document, int columns, double size);
void bv_galley_free(BvGalley *galley);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BvGalley, bv_galley_free)

/* From here on, a cell is cut short at one line and a note at three. */
void bv_galley_be_terse(BvGalley *galley);

/* `aside`, which may be NULL, stands at the right: the rule's number, say. */
void bv_galley_heading(BvGalley *galley, const char *text, const char *aside);
/* A paragraph. The lead, which may be NULL, is set in bold before it. */
void bv_galley_note(BvGalley *galley, const char *lead, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* Begins a table, with a letter and then a title for each column: `l` is set left and `c` centred,
 * and a capital is bold. Its cells follow, row by row. */
void bv_galley_table(BvGalley *galley, const char *styles, const char *const *titles);
#define BV_GALLEY_TABLE(galley, styles, ...) \
    bv_galley_table((galley), (styles), (const char *const[]){__VA_ARGS__})

void bv_galley_cell(BvGalley *galley, const char *text);
/* The same, and it frees the text. */
void bv_galley_take(BvGalley *galley, char *text);
#define BV_GALLEY_CELL(galley, ...) bv_galley_take((galley), g_strdup_printf(__VA_ARGS__))
/* These two give a dash for 0. */
void bv_galley_count(BvGalley *galley, int count);
void bv_galley_change(BvGalley *galley, int change);
/* Puts a figure before the last cell's text. */
void bv_galley_mark(BvGalley *galley, BvFigure figure);

/* "+2", "–1" or a dash. */
char *bv_change_text(int change);

double bv_galley_height(BvGalley *galley);
/* Draws it whole at the document's place, shrunk if it is taller than `room`. It gives the height
 * taken, and leaves the place as it was. */
double bv_galley_place(BvGalley *galley, double x, double room);
/* Whether pouring it would take no more than so many pages, this one included. */
gboolean bv_galley_fits(BvGalley *galley, int pages);
/* Fills as many columns as fit across, page after page, and levels those of the last. A table that
 * is divided repeats its titles. */
void bv_galley_pour(BvGalley *galley);
