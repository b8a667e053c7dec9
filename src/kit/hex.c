#include "kit/hex.h"

#include <stdlib.h>

#include "base/error.h"

BvGrid bv_grid;

static char names[BV_N_HEXES][3];

/* In rows and half hexes. */
static const int steps[BV_N_DIRECTIONS][2] = {{0, 2}, {1, 1}, {1, -1}, {0, -2}, {-1, -1}, {-1, 1}};

int bv_hex_at(int row, int x)
{
    if (row < 0 || row >= BV_N_ROWS || x < 0 || x > BV_LAST_X || (row + x) % 2 != 0)
        return BV_NONE;
    return row / 2 * 25 + row % 2 * 13 + x / 2;
}

int bv_hexes_nth(BvHexes set, int index)
{
    for (; index > 0; index--)
        set &= set - 1;
    return bv_hexes_first(set);
}

BvHexes bv_hexes_flood(BvHexes from, BvHexes within)
{
    BvHexes reached = from & within;
    for (BvHexes front = reached; front != 0; reached |= front)
        front = bv_hexes_around(front) & within & ~reached;
    return reached;
}

BvHexes bv_rows(BvBaseline baseline, int first, int last)
{
    BvHexes rows = 0;
    for (int rank = first; rank <= last; rank++)
        rows |= bv_grid.rows[baseline == BV_SOUTH ? rank - 1 : BV_N_ROWS - rank];
    return rows;
}

BvHexes bv_section_interior(BvSection section, BvBaseline baseline)
{
    const BvHexes *sections = bv_grid.sections[baseline];
    return sections[section] & ~sections[(section + 1) % BV_N_SECTIONS] &
           ~sections[(section + 2) % BV_N_SECTIONS];
}

const char *bv_hex_name(int hex)
{
    return names[hex];
}

static void lay_hex(int row, int x)
{
    const int hex = bv_hex_at(row, x);
    const BvHexes bit = (BvHexes)1 << hex;
    bv_grid.bit[hex] = bit;
    bv_grid.row[hex] = (gint8)row;
    bv_grid.x[hex] = (gint8)x;
    bv_grid.rows[row] |= bit;
    names[hex][0] = (char)('a' + x / 2);
    names[hex][1] = (char)('1' + row);
    if (x <= 1 || x >= BV_LAST_X - 1)
        bv_grid.edge |= bit;
    for (BvBaseline baseline = BV_SOUTH; baseline <= BV_NORTH; baseline++)
        for (BvSection section = 0; section < BV_N_SECTIONS; section++)
            if (bv_hex_sections(hex, baseline) & 1U << section)
                bv_grid.sections[baseline][section] |= bit;

    for (BvDirection direction = 0; direction < BV_N_DIRECTIONS; direction++) {
        const int next = bv_hex_at(row + steps[direction][0], x + steps[direction][1]);
        bv_grid.neighbour[hex][direction] = (gint8)next;
        if (next == BV_NONE)
            continue;
        bv_grid.has_neighbour[direction] |= bit;
        bv_grid.around[hex] |= (BvHexes)1 << next;
        if (steps[direction][0] != 0)
            bv_grid.behind[steps[direction][0] < 0 ? BV_SOUTH : BV_NORTH][hex] |= (BvHexes)1
                                                                                  << next;
    }
}

/* The hexes that a line from the origin meets, as offsets in rows and half hexes. */
typedef struct {
    int n_through;
    int through[24][2];
    int n_beside; /* pairs follow one another, the left hex first */
    int beside[2][12][2];
    guint8 leaves;
} Trace;

/* With a row 3 units high, corners lie on whole numbers, so the geometry is exact. */
static const int corners[BV_N_DIRECTIONS + 1][2] = {{1, -1},  {1, 1},  {0, 2}, {-1, 1},
                                                    {-1, -1}, {0, -2}, {1, -1}};

static int side_of_line(int rows, int dx, int row, int x, int corner)
{
    return dx * (3 * row + corners[corner][1]) - 3 * rows * (x + corners[corner][0]);
}

static void meet(Trace *trace, int counts[2], int rows, int dx, int row, int x)
{
    const int along = x * dx + 3 * row * rows;
    if (along <= 0 || along >= dx * dx + 3 * rows * rows)
        return;
    int left = 0;
    int right = 0;
    for (int corner = 0; corner < BV_N_DIRECTIONS; corner++) {
        left += side_of_line(rows, dx, row, x, corner) > 0;
        right += side_of_line(rows, dx, row, x, corner) < 0;
    }
    int *slot = NULL;
    if (left > 0 && right > 0)
        slot = trace->through[trace->n_through++];
    else if (left + right == 4)
        slot = trace->beside[right > 0][counts[right > 0]++];
    if (slot != NULL) {
        slot[0] = row;
        slot[1] = x;
    }
}

static void trace_line(Trace *trace, int rows, int dx)
{
    int counts[2] = {0};
    trace->n_through = 0;
    trace->leaves = 0;
    for (int row = MIN(rows, 0); row <= MAX(rows, 0); row++)
        for (int x = MIN(dx, 0) - 1; x <= MAX(dx, 0) + 1; x++)
            if ((row + x) % 2 == 0)
                meet(trace, counts, rows, dx, row, x);
    trace->n_beside = counts[0];
    for (BvDirection side = 0; side < BV_N_DIRECTIONS && (rows != 0 || dx != 0); side++)
        if (side_of_line(rows, dx, 0, 0, (int)side) <= 0 &&
            side_of_line(rows, dx, 0, 0, (int)side + 1) >= 0)
            trace->leaves |= 1U << side;
}

static void lay_line(const Trace *trace, int from, int to)
{
    BvLine *line = &bv_grid.lines[from][to];
    const int row = bv_grid.row[from];
    const int x = bv_grid.x[from];
    const int rows = abs(bv_grid.row[to] - row);
    line->distance = (guint8)(rows + MAX(abs(bv_grid.x[to] - x) - rows, 0) / 2);
    line->leaves = trace->leaves;
    for (int range = line->distance; range < (int)G_N_ELEMENTS(bv_grid.within[0]); range++)
        bv_grid.within[from][range] |= bv_hex_bit(to);
    for (int i = 0; i < trace->n_through; i++) {
        const int hex = bv_hex_at(row + trace->through[i][0], x + trace->through[i][1]);
        if (hex != BV_NONE)
            line->through |= bv_hex_bit(hex);
    }
    for (int i = 0; i < trace->n_beside; i++) {
        const int a = bv_hex_at(row + trace->beside[0][i][0], x + trace->beside[0][i][1]);
        const int b = bv_hex_at(row + trace->beside[1][i][0], x + trace->beside[1][i][1]);
        if (a == BV_NONE || b == BV_NONE) { /* B6.2: off the board blocks */
            line->through |= bv_hex_bit(MAX(a, b));
        } else {
            line->beside |= bv_hex_bit(MIN(a, b));
            line->gap = (guint8)abs(a - b);
        }
    }
}

__attribute__((constructor)) static void lay_grid(void)
{
    for (int row = 0; row < BV_N_ROWS; row++)
        for (int x = row % 2; x <= BV_LAST_X; x += 2)
            lay_hex(row, x);
    for (int rows = 1 - BV_N_ROWS; rows < BV_N_ROWS; rows++) {
        for (int dx = abs(rows) % 2 - BV_LAST_X; dx <= BV_LAST_X; dx += 2) {
            Trace trace;
            trace_line(&trace, rows, dx);
            for (int from = 0; from < BV_N_HEXES; from++) {
                const int to = bv_hex_at(bv_grid.row[from] + rows, bv_grid.x[from] + dx);
                if (to != BV_NONE)
                    lay_line(&trace, from, to);
            }
        }
    }
}

static gboolean parse_hex(const void *rules, const char *text, int *value, GError **error)
{
    const int column = g_ascii_tolower(text[0]) - 'a';
    const int row = text[0] != '\0' && text[1] != '\0' && text[2] == '\0' ? text[1] - '1' : -1;
    *value = row >= 0 ? bv_hex_at(row, 2 * column + row % 2) : BV_NONE;
    if (*value != BV_NONE)
        return TRUE;
    g_autofree char *excerpt = bv_text_excerpt(text);
    return BV_FAIL(error, BV_ERROR_WORDS,
                   _("There is no hex “%s”. The rows are 1 to 9; odd rows run from a to m, and "
                     "even rows from a to l."),
                   excerpt);
}

static void write_hex(const void *rules, int hex, GString *out)
{
    g_string_append(out, names[hex]);
}

const BvWords bv_hex_words = {
    .noun = N_("hex"),
    .parse = parse_hex,
    .write = write_hex,
    .label = write_hex,
};

const BvWords bv_hex_or_none_words = {
    .noun = N_("hex"),
    .optional = TRUE,
    .parse = parse_hex,
    .write = write_hex,
    .label = write_hex,
};

const BvWords bv_baseline_words = {
    .noun = N_("baseline"),
    .list = (const BvWord[]){{"south", N_("south")}, {"north", N_("north")}, {0}},
};

const BvWords bv_section_words = {
    .noun = N_("section"),
    .list =
        (const BvWord[]){
            {"left", N_("left")}, {"centre", N_("centre")}, {"right", N_("right")}, {0}},
};

const BvWords bv_direction_words = {
    .noun = N_("direction"),
    .list = (const BvWord[]){{"east", N_("east")},
                             {"north-east", N_("north-east")},
                             {"north-west", N_("north-west")},
                             {"west", N_("west")},
                             {"south-west", N_("south-west")},
                             {"south-east", N_("south-east")},
                             {0}},
};
