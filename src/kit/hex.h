/* The board of 113 hexes (B1.1, B1.2). A hex is its number, counted along the rows from the
 * south-west corner, and a set of hexes is one 128-bit mask. Hexes are named a1 to m9. */
#pragma once

#include "base/fields.h"

#define BV_N_HEXES 113
#define BV_N_ROWS 9
#define BV_LAST_X 24 /* columns are counted in half hexes */

typedef BvSet BvHexes;

typedef enum { BV_SOUTH, BV_NORTH } BvBaseline;
/* As seen from a baseline. */
typedef enum { BV_LEFT, BV_CENTRE, BV_RIGHT, BV_N_SECTIONS } BvSection;
typedef enum {
    BV_EAST,
    BV_NORTH_EAST,
    BV_NORTH_WEST,
    BV_WEST,
    BV_SOUTH_WEST,
    BV_SOUTH_EAST,
    BV_N_DIRECTIONS,
} BvDirection;

/* The hexes between two centres (B6.2). */
typedef struct {
    BvHexes through;
    BvHexes beside; /* where the line runs along a side: the lower-numbered hex of each pair */
    guint8 gap;     /* from that hex to the other */
    guint8 distance;
    guint8 leaves; /* a bit for the side of the first hex that it crosses; two at a corner */
} BvLine;

typedef struct {
    BvHexes bit[BV_N_HEXES];
    BvHexes around[BV_N_HEXES];
    BvHexes within[BV_N_HEXES][6];      /* by range, the hex itself included */
    BvHexes behind[2][BV_N_HEXES];      /* by baseline: the next steps of a retreat (B9.2) */
    BvHexes sections[2][BV_N_SECTIONS]; /* by baseline */
    BvHexes rows[BV_N_ROWS];            /* from the south */
    BvHexes has_neighbour[BV_N_DIRECTIONS];
    BvHexes edge; /* the first and last hex of each row */
    gint8 row[BV_N_HEXES];
    gint8 x[BV_N_HEXES];
    gint8 neighbour[BV_N_HEXES][BV_N_DIRECTIONS]; /* BV_NONE off the board */
    BvLine lines[BV_N_HEXES][BV_N_HEXES];
} BvGrid;

/* Filled in before main() runs, and never changed. */
extern BvGrid bv_grid;

extern const BvWords bv_hex_words;
extern const BvWords bv_hex_or_none_words;
extern const BvWords bv_baseline_words;
extern const BvWords bv_section_words;
extern const BvWords bv_direction_words;

#define BV_ALL_HEXES ((((BvHexes)1) << BV_N_HEXES) - 1)

/* Declares `hex` and gives it each hex of the set in turn, lowest first. */
#define BV_EACH_HEX(hex, set) \
    for (BvHexes hex##_left = (set), hex##_once = 1; hex##_once; hex##_once = 0) \
        for (int(hex); hex##_left != 0 && ((hex) = bv_hexes_first(hex##_left), TRUE); \
             hex##_left &= hex##_left - 1)

static inline BvHexes bv_hex_bit(int hex)
{
    return bv_grid.bit[hex];
}

static inline gboolean bv_hexes_has(BvHexes set, int hex)
{
    return (set & bv_grid.bit[hex]) != 0;
}

/* The set must not be empty. */
static inline int bv_hexes_first(BvHexes set)
{
    const guint64 low = (guint64)set;
    return low != 0 ? __builtin_ctzll(low) : 64 + __builtin_ctzll((guint64)(set >> 64));
}

/* Baseline x86-64 has no instruction for this, and the library's function costs twice as much. */
static inline int bv_hexes_count(BvHexes set)
{
    const guint64 ones = G_MAXUINT64 / 0xff; /* in each byte */
    guint64 halves[2] = {(guint64)set, (guint64)(set >> 64)};
    for (int i = 0; i < 2; i++) {
        halves[i] -= halves[i] >> 1 & 0x55 * ones;
        halves[i] = (halves[i] & 0x33 * ones) + (halves[i] >> 2 & 0x33 * ones);
    }
    const guint64 nibbles = halves[0] + halves[1];
    return (int)(((nibbles & 0x0f * ones) + (nibbles >> 4 & 0x0f * ones)) * ones >> 56);
}

/* Counted from 0; the set must hold that many. */
int bv_hexes_nth(BvHexes set, int index);

/* Every neighbour of a hex of the set. */
static inline BvHexes bv_hexes_around(BvHexes set)
{
    const BvHexes *has = bv_grid.has_neighbour;
    return (set & has[BV_EAST]) << 1 | (set & has[BV_WEST]) >> 1 |
           (set & has[BV_NORTH_EAST]) << 13 | (set & has[BV_SOUTH_WEST]) >> 13 |
           (set & has[BV_NORTH_WEST]) << 12 | (set & has[BV_SOUTH_EAST]) >> 12;
}

/* All of `within` that is joined to `from`. */
BvHexes bv_hexes_flood(BvHexes from, BvHexes within);

static inline int bv_hex_distance(int a, int b)
{
    return bv_grid.lines[a][b].distance;
}

/* Along a hex side, it takes both hexes to cut a line. */
static inline gboolean bv_line_is_cut(const BvLine *line, BvHexes obstacles)
{
    return (line->through & obstacles) != 0 ||
           (line->beside != 0 && (line->beside & obstacles & obstacles >> line->gap) != 0);
}

/* The row is counted from the south, from 0. BV_NONE if there is no such hex. */
int bv_hex_at(int row, int x);

/* Rows as the rules count them: a side's own baseline is row 1. */
BvHexes bv_rows(BvBaseline baseline, int first, int last);

static inline int bv_hex_rank(int hex, BvBaseline baseline)
{
    return baseline == BV_SOUTH ? bv_grid.row[hex] + 1 : BV_N_ROWS - bv_grid.row[hex];
}

/* A bit for each section that the hex lies in. */
static inline guint bv_hex_sections(int hex, BvBaseline baseline)
{
    const int x = baseline == BV_SOUTH ? bv_grid.x[hex] : BV_LAST_X - bv_grid.x[hex];
    return (x <= 8) << BV_LEFT | (x >= 8 && x <= 16) << BV_CENTRE | (x >= 16) << BV_RIGHT;
}

/* The hexes that lie in this section and no other. */
BvHexes bv_section_interior(BvSection section, BvBaseline baseline);

/* Such as "c4". It lasts as long as the program. */
const char *bv_hex_name(int hex);
