#include "roster/cells.h"

#include <csv.h>
#include <string.h>

#define BLOCK 65536

typedef struct {
    BvCells *table;
    guint most_rows;
    char separator;
    gboolean well_quoted;
    int line;
    BvCellRow row;
    const char *cells[BV_CELLS_COLUMNS];
    GString *tidied;
} Cutting;

/* Apostrophes before the sign count too, so that a name which begins with one survives. */
static gboolean looks_like_formula(const char *text)
{
    text += strspn(text, "'");
    return *text != '\0' && strchr("=+-@", *text) != NULL;
}

static gboolean is_invisible(gunichar letter)
{
    return g_unichar_isspace(letter) || letter == 0x200b || letter == 0xfeff;
}

/* Inside the text only plain white space is touched, as in a campaign file. */
static const char *tidy(GString *out, const char *text)
{
    gsize end = 0;
    g_string_truncate(out, 0);
    for (; *text != '\0'; text = g_utf8_next_char(text)) {
        gunichar letter = g_utf8_get_char(text);
        if (letter < ' ' || letter == 0xfffe || letter == 0xffff)
            letter = ' ';
        if ((out->len == 0 && is_invisible(letter)) ||
            (letter == ' ' && out->str[out->len - 1] == ' '))
            continue;
        g_string_append_unichar(out, letter);
        if (!is_invisible(letter))
            end = out->len;
    }
    g_string_truncate(out, end);
    return out->str + (out->str[0] == '\'' && looks_like_formula(out->str));
}

static void on_cell(void *bytes, size_t length, void *data)
{
    Cutting *cutting = data;
    BvCellRow *row = &cutting->row;
    const char *text = length > 0 ? bytes : "";
    const int line = cutting->line;
    for (const char *c = text; *c != '\0'; c++)
        cutting->line += *c == '\n';
    if (!cutting->well_quoted && cutting->line > line && strchr(text, cutting->separator) != NULL)
        row->unclosed = TRUE;

    const int column = row->width++;
    text = tidy(cutting->tidied, text);
    if (*text != '\0')
        row->n_cells = row->width;
    if (column < BV_CELLS_COLUMNS)
        cutting->cells[column] =
            *text != '\0' ? g_string_chunk_insert(cutting->table->strings, text) : "";
}

static void on_row(int ending, void *data)
{
    Cutting *cutting = data;
    BvCells *table = cutting->table;
    BvCellRow *row = &cutting->row;
    if (row->n_cells > 0 && table->rows->len < cutting->most_rows) {
        row->cells =
            g_memdup2(cutting->cells, sizeof *row->cells * MIN(row->n_cells, BV_CELLS_COLUMNS));
        g_array_append_val(table->rows, *row);
    } else if (row->n_cells > 0 && table->cut_at == 0) {
        table->cut_at = row->line;
    }
    *row = (BvCellRow){++cutting->line};
}

/* libcsv would take a tab for a space. */
static int is_space(unsigned char letter)
{
    return letter == ' ';
}

static void begin(struct csv_parser *parser, char separator, unsigned char options)
{
    csv_init(parser, options);
    csv_set_delim(parser, (unsigned char)separator);
    csv_set_space_func(parser, is_space);
    csv_set_blk_size(parser, BLOCK);
}

static gboolean is_well_quoted(const char *text, gsize length, char separator)
{
    struct csv_parser parser;
    begin(&parser, separator, CSV_STRICT | CSV_STRICT_FINI);
    const gboolean sound = csv_parse(&parser, text, length, NULL, NULL, NULL) == length &&
                           csv_fini(&parser, NULL, NULL, NULL) == 0;
    csv_free(&parser);
    return sound;
}

static void clear_row(void *row)
{
    g_free(((BvCellRow *)row)->cells);
}

BvCells *bv_cells_parse(const char *text, char separator, guint most_rows)
{
    BvCells *table = g_new(BvCells, 1);
    *table = (BvCells){g_array_new(FALSE, FALSE, sizeof(BvCellRow)), 0, g_string_chunk_new(BLOCK)};
    g_array_set_clear_func(table->rows, clear_row);

    /* People type quotation marks inside names, so a file need not be strictly quoted. */
    const gsize length = strlen(text);
    const gboolean well_quoted =
        strchr(text, '"') == NULL || is_well_quoted(text, length, separator);
    g_autoptr(GString) tidied = g_string_new(NULL);
    Cutting cutting = {table, most_rows, separator, well_quoted, 1, {1}, .tidied = tidied};
    struct csv_parser parser;
    begin(&parser, separator, CSV_REPALL_NL | CSV_APPEND_NULL);
    for (gsize done = 0; done < length && table->cut_at == 0; done += BLOCK)
        csv_parse(&parser, text + done, MIN(BLOCK, length - done), on_cell, on_row, &cutting);
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_APPEND_NULL);
    if (table->cut_at == 0 && csv_fini(&parser, on_cell, on_row, &cutting) != 0) {
        cutting.row.unclosed = TRUE;
        csv_set_opts(&parser, CSV_APPEND_NULL);
        csv_fini(&parser, on_cell, on_row, &cutting);
    }
    csv_free(&parser);
    return table;
}

void bv_cells_free(BvCells *table)
{
    g_array_unref(table->rows);
    g_string_chunk_free(table->strings);
    g_free(table);
}

const char *bv_cell_at(const BvCellRow *row, int column)
{
    return column >= 0 && column < MIN(row->n_cells, BV_CELLS_COLUMNS) ? row->cells[column] : "";
}

void bv_cells_write(GString *out, const char *text)
{
    g_autofree char *cell = g_strconcat(looks_like_formula(text) ? "'" : "", text, NULL);
    if (strpbrk(cell, ",;\"\t\r\n") == NULL) {
        g_string_append(out, cell);
        return;
    }
    const gsize start = out->len;
    const gsize size = csv_write(NULL, 0, cell, strlen(cell));
    csv_write(g_string_set_size(out, start + size)->str + start, size, cell, strlen(cell));
}
