/* A real table with no hex mat: its size, and where the board's hexes fall on it. */
#pragma once

#include "base/words.h"
#include "draw/board/geometry.h"

/* A width, a depth and their unit as one integer. In words it is "6x4ft", "180x120cm" or "hexes".
 */
typedef int BvTableSize;
#define BV_HEX_MAT 0

extern const BvWords bv_table_size_words;

/* Lengths are in inches, or in centimetres if it is metric. */
typedef struct {
    gboolean metric;
    double width; /* along the baselines of a battle; never less than the depth */
    double depth;
    double hex;  /* from centre to centre: the most that fits, rounded down to a mark on a ruler */
    double grid; /* a foot, or 30 cm */
} BvTableScale;

BvTableScale bv_table_scale(BvTableSize size);

/* A point of the drawn board, measured from the table's west and south edges. */
BvPoint bv_table_point(const BvTableScale *scale, BvPoint on_board);

/* To the nearest half inch or centimetre, as in "5½". */
char *bv_table_number_text(const BvTableScale *scale, double length);
/* The same, as in "5½ in". */
char *bv_table_length_text(const BvTableScale *scale, double length);
/* A hex's name on a mat; on a plain table its middle, as in "(14, 33½)". */
char *bv_table_place_text(BvTableSize size, int hex);
