#include "draw/table-size.h"

#include <math.h>
#include <string.h>

#include "base/error.h"

#define SIDE_BITS 15 /* for tenths of an inch or a centimetre */
#define METRIC (1 << 2 * SIDE_BITS)
#define CM_AN_INCH 2.54
#define LEAST_INCHES 23.5 /* lets 60 cm pass for 2 feet */
#define MOST_INCHES 240
#define BOARD_COLUMNS 13
#define BOARD_DEPTH ((BV_BOARD_HEIGHT - 2 * BV_BOARD_MARGIN) / BV_HEX_WIDTH) /* in hexes */

typedef struct {
    const char *names; /* each between spaces */
    double length;
    gboolean metric;
} Unit;

static const Unit units[] = {
    {"  ft feet foot ' ’ ′ ", 12, FALSE},
    {" in inch inches \" ” ″ ", 1, FALSE},
    {" cm ", 1, TRUE},
    {" m ", 100, TRUE},
    {" mm ", 0.1, TRUE},
};

static const Unit *find_unit(const char *name)
{
    g_autofree char *word = g_strdup_printf(" %s ", name);
    for (const Unit *unit = units; unit < units + G_N_ELEMENTS(units); unit++)
        if (strstr(unit->names, word) != NULL)
            return unit;
    return NULL;
}

static double read_number(char *text)
{
    return g_ascii_strtod(g_strdelimit(text, ",", '.'), NULL);
}

static gboolean parse(const void *rules, const char *text, int *size, GError **error)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *plain = g_strstrip(g_ascii_strdown(valid, -1));
    if (g_str_equal(plain, "hexes")) {
        *size = BV_HEX_MAT;
        return TRUE;
    }
    /* Before, width, its unit, depth, its unit, after. */
    g_auto(GStrv) parts =
        g_regex_split_simple("^([0-9]+(?:[.,][0-9]+)?)\\s*([^\\s0-9]*?)\\s*(?:x|×|by|\\*)\\s*"
                             "([0-9]+(?:[.,][0-9]+)?)\\s*([^\\s0-9]*)$",
                             plain, 0, 0);
    const Unit *unit =
        g_strv_length(parts) > 4 ? find_unit(*parts[4] != '\0' ? parts[4] : parts[2]) : NULL;
    if (unit == NULL || (*parts[2] != '\0' && find_unit(parts[2]) != unit))
        return BV_FAIL(error, BV_ERROR_WORDS,
                       _("Give the table’s width and depth, as in 6x4ft, 72x48in or 180x120cm."));
    const double first = read_number(parts[1]) * unit->length;
    const double second = read_number(parts[3]) * unit->length;
    const double inch = unit->metric ? CM_AN_INCH : 1;
    if (MIN(first, second) < LEAST_INCHES * inch || MAX(first, second) > MOST_INCHES * inch)
        return BV_FAIL(error, BV_ERROR_WORDS,
                       _("Each side of the table must be from 2 to 20 feet (60 cm to 6 m). "
                         "Numbers with no unit are feet."));
    *size = (unit->metric ? METRIC : 0) | (int)lround(10 * MAX(first, second)) << SIDE_BITS |
            (int)lround(10 * MIN(first, second));
    return TRUE;
}

static void write_length(double length, GString *out)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_string_append(out, g_ascii_formatd(digits, sizeof digits, "%g", length));
}

static void write_size(const void *rules, int size, GString *out)
{
    if (size == BV_HEX_MAT) {
        g_string_append(out, "hexes");
        return;
    }
    const BvTableScale scale = bv_table_scale(size);
    const gboolean feet = !scale.metric && fmod(scale.width, 6) + fmod(scale.depth, 6) == 0;
    write_length(scale.width / (feet ? 12 : 1), out);
    g_string_append(out, " × ");
    write_length(scale.depth / (feet ? 12 : 1), out);
    g_string_append(out, scale.metric ? " cm" : feet ? " ft" : " in");
}

const BvWords bv_table_size_words = {
    .noun = N_("table"), .parse = parse, .write = write_size, .label = write_size};

static double ruler_mark(const BvTableScale *scale)
{
    return scale->metric ? 1 : 0.5;
}

BvTableScale bv_table_scale(BvTableSize size)
{
    const int mask = (1 << SIDE_BITS) - 1;
    BvTableScale scale = {(size & METRIC) != 0, (size >> SIDE_BITS & mask) / 10.0,
                          (size & mask) / 10.0};
    const double most = MIN(scale.width / BOARD_COLUMNS, scale.depth / BOARD_DEPTH);
    scale.hex = floor(most / ruler_mark(&scale)) * ruler_mark(&scale);
    scale.grid = scale.metric ? 30 : 12;
    return scale;
}

BvPoint bv_table_point(const BvTableScale *scale, BvPoint on_board)
{
    const double ratio = scale->hex / BV_HEX_WIDTH;
    return (BvPoint){scale->width / 2 + (on_board.x - BV_BOARD_WIDTH / 2) * ratio,
                     scale->depth / 2 - (on_board.y - BV_BOARD_HEIGHT / 2) * ratio};
}

char *bv_table_number_text(const BvTableScale *scale, double length)
{
    const long halves = lround(length / ruler_mark(scale)) * (scale->metric ? 2 : 1);
    if (halves == 1)
        return g_strdup("½");
    return g_strdup_printf("%ld%s", halves / 2, halves % 2 != 0 ? "½" : "");
}

char *bv_table_length_text(const BvTableScale *scale, double length)
{
    g_autofree char *number = bv_table_number_text(scale, length);
    return g_strdup_printf(scale->metric ? _("%s cm") : _("%s in"), number);
}

char *bv_table_place_text(BvTableSize size, int hex)
{
    if (size == BV_HEX_MAT)
        return g_strdup(bv_hex_name(hex));
    const BvTableScale scale = bv_table_scale(size);
    const BvPoint point = bv_table_point(&scale, bv_hex_centre(hex, BV_SOUTH));
    g_autofree char *east = bv_table_number_text(&scale, point.x);
    g_autofree char *north = bv_table_number_text(&scale, point.y);
    return g_strdup_printf("(%s,\u00a0%s)", east, north);
}
