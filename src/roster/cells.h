/* A spreadsheet saved as text, cut into rows and cells. */
#pragma once

#include <glib.h>

/* Far more than two full pools need. They keep a hostile file from costing time. */
#define BV_CELLS_ROWS 5000
#define BV_CELLS_COLUMNS 100

typedef struct {
    int line;           /* where it begins, from 1 */
    int width;          /* its cells, empty ones included */
    int n_cells;        /* up to the last that holds something */
    const char **cells; /* trimmed, each on one line; at most BV_CELLS_COLUMNS */
    gboolean unclosed;  /* a quotation mark has swallowed what follows it */
} BvCellRow;

typedef struct {
    GArray *rows; /* BvCellRow, without the empty ones */
    int cut_at;   /* the line of the first row past the limit, or 0 */
    GStringChunk *strings;
} BvCells;

/* The text is UTF-8, with LF between lines. */
BvCells *bv_cells_parse(const char *text, char separator, guint most_rows);
void bv_cells_free(BvCells *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BvCells, bv_cells_free)

static inline const BvCellRow *bv_cells_row(const BvCells *table, int index)
{
    return &g_array_index(table->rows, BvCellRow, index);
}

/* Empty for a column that the row does not reach, and for a negative one. */
const char *bv_cell_at(const BvCellRow *row, int column);

/* Appends a cell that a spreadsheet keeps as text, and that bv_cells_parse() gives back. */
void bv_cells_write(GString *out, const char *text);
