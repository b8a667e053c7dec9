#include "draw/galley.h"

#include <math.h>
#include <string.h>

#include "draw/direction.h"

#define MOST_COLUMNS 12
#define PAD_X 3.0
#define PAD_Y 1.5
#define TABLE_SHRINK 0.95
#define WHOLE_TABLE 190 /* a table no taller than this is never divided */
#define WHOLE_SECTION 160
#define THICK 0.8
#define MEDIUM 0.5
#define THIN 0.3
#define FAINT 0x999999

typedef struct {
    PangoLayout *layout;
    int figure; /* a BvFigure, or BV_NONE */
    double x;
    double y;
} Cell;

/* What is never divided: a heading, a note or a row. */
typedef struct {
    Cell cells[MOST_COLUMNS];
    int n_cells;
    double gap; /* above it, unless it heads a column */
    double height;
    double rules[2]; /* their weights, above and below */
    gboolean keep;   /* with the next strip */
    gboolean heading;
    int titles; /* for a row, the strip of its table's titles */
} Strip;

struct BvGalley {
    BvDocument *document;
    double width;
    double size;
    gboolean terse;
    GArray *strips;
    const char *styles; /* of the table being filled, or NULL */
    guint table;        /* its first strip */
};

static void clear_strip(void *data)
{
    Strip *strip = data;
    for (int i = 0; i < strip->n_cells; i++)
        g_object_unref(strip->cells[i].layout);
}

BvGalley *bv_galley_new(BvDocument *document, double width, double size)
{
    BvGalley *galley = g_new(BvGalley, 1);
    *galley = (BvGalley){document, width, size, .strips = g_array_new(FALSE, FALSE, sizeof(Strip))};
    g_array_set_clear_func(galley->strips, clear_strip);
    return galley;
}

BvGalley *bv_galley_in_columns(BvDocument *document, int columns, double size)
{
    return bv_galley_new(document, (document->width + BV_GUTTER) / columns - BV_GUTTER, size);
}

void bv_galley_free(BvGalley *galley)
{
    g_array_unref(galley->strips);
    g_free(galley);
}

void bv_galley_be_terse(BvGalley *galley)
{
    galley->terse = TRUE;
}

static Strip *strip_at(const BvGalley *galley, guint index)
{
    return &g_array_index(galley->strips, Strip, index);
}

static Strip *last_strip(const BvGalley *galley)
{
    return strip_at(galley, galley->strips->len - 1);
}

static Strip *add_strip(BvGalley *galley, double gap)
{
    g_array_append_vals(galley->strips, &(Strip){.gap = gap, .titles = BV_NONE}, 1);
    return last_strip(galley);
}

static Cell *add_cell(const BvGalley *galley, Strip *strip, const BvFont *font, const char *text)
{
    Cell *cell = &strip->cells[strip->n_cells++];
    *cell = (Cell){bv_layout(galley->document->cr, font, text), BV_NONE};
    pango_layout_set_auto_dir(cell->layout, FALSE);
    pango_layout_set_wrap(cell->layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_spacing(cell->layout, pango_units_from_double(font->size * 0.06));
    return cell;
}

/* Gives the height. Nothing is taller than half a page, so every strip fits in a column. */
static double wrap(const BvGalley *galley, PangoLayout *layout, double width, int terse_lines)
{
    const double most = galley->document->paper.height / 2;
    pango_layout_set_width(layout, pango_units_from_double(width));
    if (galley->terse || bv_layout_height(layout) > most) {
        pango_layout_set_height(layout,
                                galley->terse ? -terse_lines : pango_units_from_double(most));
        pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    }
    return bv_layout_height(layout);
}

static double indent_of(const BvGalley *galley, const Cell *cell)
{
    return cell->figure != BV_NONE ? galley->size * 1.4 : 0;
}

/* Narrow columns get what they need and wide ones share the rest. What is left over is spread. */
static void share_width(const BvGalley *galley, double widths[MOST_COLUMNS], int count)
{
    double low = 0;
    double high = galley->width;
    double total = 0;
    for (int round = 0; round < 24; round++) {
        const double cap = (low + high) / 2;
        total = 0;
        for (int i = 0; i < count; i++)
            total += MIN(widths[i], cap);
        *(total > galley->width ? &high : &low) = cap;
    }
    for (int i = 0; i < count; i++)
        widths[i] = MIN(widths[i], low) + MAX(galley->width - total, 0) / count;
}

static void set_row(const BvGalley *galley, Strip *row, const double *widths, gboolean titles)
{
    double x = 0;
    for (int i = 0; i < row->n_cells; i++) {
        Cell *cell = &row->cells[i];
        const double indent = indent_of(galley, cell);
        if (g_ascii_tolower(galley->styles[i]) == 'c')
            pango_layout_set_alignment(cell->layout, PANGO_ALIGN_CENTER);
        cell->x = x + PAD_X + indent;
        const double height = wrap(galley, cell->layout, widths[i] - 2 * PAD_X - indent, 1);
        row->height = MAX(row->height, height + 2 * PAD_Y);
        x += widths[i];
    }
    for (Cell *cell = row->cells; cell < row->cells + row->n_cells; cell++) {
        const double slack = row->height - bv_layout_height(cell->layout);
        cell->y = (titles ? slack - PAD_Y : slack / 2) + 0.5;
    }
}

static void end_table(BvGalley *galley)
{
    if (galley->styles == NULL)
        return;
    const guint end = galley->strips->len;
    double widths[MOST_COLUMNS] = {0};
    for (const Strip *row = strip_at(galley, galley->table); row <= last_strip(galley); row++)
        for (int i = 0; i < row->n_cells; i++)
            widths[i] = MAX(widths[i], bv_layout_width(row->cells[i].layout) + 2 * PAD_X + 0.1 +
                                           indent_of(galley, &row->cells[i]));
    share_width(galley, widths, (int)strlen(galley->styles));

    double height = 0;
    for (guint i = galley->table; i < end; i++) {
        set_row(galley, strip_at(galley, i), widths, i == galley->table);
        height += strip_at(galley, i)->height;
    }
    for (guint i = galley->table; i + 1 < end; i++)
        strip_at(galley, i)->keep = height <= WHOLE_TABLE || i < galley->table + 2 || i + 2 == end;
    last_strip(galley)->rules[1] = THICK;
    if (end == galley->table + 1)
        g_array_remove_index(galley->strips, galley->table);
    galley->styles = NULL;
}

void bv_galley_heading(BvGalley *galley, const char *text, const char *aside)
{
    end_table(galley);
    Strip *strip = add_strip(galley, galley->size);
    const Cell *title =
        add_cell(galley, strip, &(BvFont){BV_SERIF, galley->size * 1.25, BV_BOLD}, text);
    Cell *note = add_cell(galley, strip, &(BvFont){BV_SERIF, galley->size * 0.9, BV_ITALIC},
                          aside != NULL ? aside : "");
    const double note_width = MIN(bv_layout_width(note->layout) + 1, galley->width / 2);
    pango_layout_set_alignment(note->layout, PANGO_ALIGN_RIGHT);
    note->x = galley->width - note_width;
    note->y = pango_units_to_double(pango_layout_get_baseline(title->layout) -
                                    pango_layout_get_baseline(note->layout));
    const double note_foot = note->y + wrap(galley, note->layout, note_width, 1);
    strip->height = fmax(wrap(galley, title->layout, note->x - 4, 1), note_foot) + 0.5;
    strip->rules[1] = THICK;
    strip->keep = strip->heading = TRUE;
}

void bv_galley_note(BvGalley *galley, const char *lead, const char *format, ...)
{
    end_table(galley);
    g_autoptr(GString) text = g_string_new(lead);
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(g_string_append(text, lead != NULL ? " " : ""), format, arguments);
    va_end(arguments);

    Strip *strip = add_strip(galley, galley->size * 0.36);
    const Cell *cell = add_cell(galley, strip, &(BvFont){BV_SERIF, galley->size}, text->str);
    if (lead != NULL) {
        g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
        PangoAttribute *bold = pango_attr_weight_new(PANGO_WEIGHT_BOLD);
        bold->end_index = bv_direction_index(cell->layout, lead);
        pango_attr_list_insert(attributes, bold);
        pango_layout_set_attributes(cell->layout, attributes);
    }
    strip->height = wrap(galley, cell->layout, galley->width, 3);
}

void bv_galley_table(BvGalley *galley, const char *styles, const char *const *titles)
{
    end_table(galley);
    const gboolean headed = galley->strips->len > 0 && last_strip(galley)->keep;
    galley->styles = styles;
    galley->table = galley->strips->len;
    Strip *strip = add_strip(galley, headed ? 0 : galley->size * 0.5);
    strip->rules[0] = THICK;
    strip->rules[1] = MEDIUM;
    for (int i = 0; styles[i] != '\0'; i++)
        add_cell(galley, strip, &(BvFont){BV_SERIF, galley->size * 0.88, BV_ITALIC}, titles[i]);
}

void bv_galley_cell(BvGalley *galley, const char *text)
{
    Strip *row = last_strip(galley);
    if (galley->styles[row->n_cells] == '\0') {
        row = add_strip(galley, 0);
        row->titles = (int)galley->table;
        row->rules[1] = THIN;
    }
    const BvCut cut = g_ascii_isupper(galley->styles[row->n_cells]) ? BV_BOLD : BV_ROMAN;
    add_cell(galley, row, &(BvFont){BV_SERIF, galley->size * TABLE_SHRINK, cut}, text);
}

void bv_galley_take(BvGalley *galley, char *text)
{
    bv_galley_cell(galley, text);
    g_free(text);
}

void bv_galley_count(BvGalley *galley, int count)
{
    bv_galley_take(galley, count != 0 ? g_strdup_printf("%d", count) : g_strdup("–"));
}

char *bv_change_text(int change)
{
    /* Old Standard's minus is as long as a dash of an em. */
    return change != 0 ? g_strdup_printf("%s%d", change < 0 ? "–" : "+", ABS(change))
                       : g_strdup("–");
}

void bv_galley_change(BvGalley *galley, int change)
{
    bv_galley_take(galley, bv_change_text(change));
}

void bv_galley_mark(BvGalley *galley, BvFigure figure)
{
    Strip *row = last_strip(galley);
    row->cells[row->n_cells - 1].figure = (int)figure;
}

/* Draws at the origin, and moves it on down. */
static void draw_strip(const BvGalley *galley, const Strip *strip)
{
    cairo_t *cr = galley->document->cr;
    const double figure = galley->size * 1.15;
    for (const Cell *cell = strip->cells; cell < strip->cells + strip->n_cells; cell++) {
        bv_document_show(galley->document, cell->layout, cell->x, cell->y);
        if (cell->figure != BV_NONE)
            bv_draw_figure(cr, cell->figure, cell->x - indent_of(galley, cell),
                           (strip->height - figure) / 2, figure);
    }
    for (int below = 0; below < 2; below++) {
        if (strip->rules[below] == 0)
            continue;
        cairo_move_to(cr, 0, below * strip->height);
        cairo_rel_line_to(cr, galley->width, 0);
        cairo_save(cr);
        if (strip->rules[below] < MEDIUM)
            bv_ink(cr, FAINT, 1);
        cairo_set_line_width(cr, strip->rules[below]);
        cairo_stroke(cr);
        cairo_restore(cr);
    }
    cairo_translate(cr, 0, strip->height);
}

/* The room that a strip takes in a column that begins with `first`. */
static double room_of(const BvGalley *galley, guint first, guint index)
{
    const Strip *strip = strip_at(galley, index);
    if (index > first)
        return strip->gap + strip->height;
    return strip->height +
           (strip->titles != BV_NONE ? strip_at(galley, (guint)strip->titles)->height : 0);
}

static double height_of(const BvGalley *galley, guint first, guint end)
{
    double height = 0;
    for (guint i = first; i < end; i++)
        height += room_of(galley, first, i);
    return height;
}

static void draw_column(const BvGalley *galley, guint first, guint end, double x, double scale)
{
    cairo_t *cr = galley->document->cr;
    cairo_save(cr);
    cairo_translate(cr, x, galley->document->y);
    cairo_scale(cr, scale, scale);
    for (guint i = first; i < end; i++) {
        const Strip *strip = strip_at(galley, i);
        if (i > first)
            cairo_translate(cr, 0, strip->gap);
        else if (strip->titles != BV_NONE)
            draw_strip(galley, strip_at(galley, (guint)strip->titles));
        draw_strip(galley, strip);
    }
    cairo_restore(cr);
}

double bv_galley_height(BvGalley *galley)
{
    end_table(galley);
    return height_of(galley, 0, galley->strips->len);
}

double bv_galley_place(BvGalley *galley, double x, double room)
{
    const double height = bv_galley_height(galley);
    draw_column(galley, 0, galley->strips->len, x, height > room ? room / height : 1);
    return MIN(height, room);
}

/* The end of a column that begins with `first`. On a fresh page it is never empty. */
static guint fill_column(const BvGalley *galley, guint first, double room, gboolean fresh)
{
    guint end = first;
    guint fits = first;
    for (; fits < galley->strips->len && (room -= room_of(galley, first, fits)) >= 0; fits++)
        if (!strip_at(galley, fits)->keep || fits + 1 == galley->strips->len)
            end = fits + 1;
    return end == first && fresh ? MIN(MAX(fits, first + 1), galley->strips->len) : end;
}

static gboolean rest_fits(const BvGalley *galley, guint first, int columns, double room)
{
    for (int i = 0; i < columns; i++)
        first = fill_column(galley, first, room, FALSE);
    return first == galley->strips->len;
}

/* A short section is not divided between columns. */
static void bind_sections(const BvGalley *galley)
{
    for (guint first = 0, end = 1; end <= galley->strips->len; end++) {
        if (end < galley->strips->len && !strip_at(galley, end)->heading)
            continue;
        if (height_of(galley, first, end) <= WHOLE_SECTION)
            for (guint i = first; i + 1 < end; i++)
                strip_at(galley, i)->keep = TRUE;
        first = end;
    }
}

static int columns_of(const BvGalley *galley)
{
    return (int)((galley->document->width + BV_GUTTER + 1) / (galley->width + BV_GUTTER));
}

gboolean bv_galley_fits(BvGalley *galley, int pages)
{
    end_table(galley);
    bind_sections(galley);
    guint first = 0;
    for (int page = 0; page < pages; page++) {
        const double room = page == 0 ? bv_document_room(galley->document)
                                      : bv_document_next_room(galley->document);
        for (int i = 0; i < columns_of(galley); i++)
            first = fill_column(galley, first, room, FALSE);
    }
    return first == galley->strips->len;
}

void bv_galley_pour(BvGalley *galley)
{
    BvDocument *document = galley->document;
    const int columns = columns_of(galley);
    end_table(galley);
    bind_sections(galley);
    gboolean fresh = FALSE;
    for (guint first = 0; first < galley->strips->len;) {
        double room = bv_document_room(document);
        while (columns > 1 && rest_fits(galley, first, columns, room - 2))
            room -= 2;
        double deepest = 0;
        for (int i = 0; i < columns; i++) {
            const guint end = fill_column(galley, first, room, fresh && i == 0);
            draw_column(galley, first, end, document->left + i * (galley->width + BV_GUTTER), 1);
            deepest = fmax(deepest, height_of(galley, first, end));
            first = end;
        }
        document->y += deepest;
        if (first < galley->strips->len)
            fresh = bv_document_need(document, document->paper.height);
    }
    document->y += galley->size;
}
