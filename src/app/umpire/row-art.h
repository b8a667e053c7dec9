/* One line of a roster, drawn to any height. */
#pragma once

#include "app/widgets/picture.h"
#include "games/miniatures/units.h"

/* The size at which a line is still read easily. */
#define BV_ROW_WIDTH 284
#define BV_ROW_HEIGHT 16
/* A taller line is drawn larger, until it is as cramped as this. */
#define BV_ROW_CRAMPED 250

typedef enum {
    BV_ROW_PLAIN,
    BV_ROW_INVITED, /* it could be named next */
    BV_ROW_NAMED,
} BvRowLight;

#define BV_ROW_TAGS 7

typedef enum { BV_TAG_PLAIN, BV_TAG_GOOD, BV_TAG_BAD, BV_TAG_STAR, BV_TAG_SABRES } BvTagKind;

typedef struct {
    BvTagKind kind;
    char text[64];
} BvRowTag;

/* It has no pointers, so that two can be compared. */
typedef struct {
    int number; /* 0 for a formation's heading */
    int colour;
    BvRowLight light;
    gboolean absent;
    int hits;
    int weakened_at;
    int routed_at;
    char name[400];
    char short_name[80]; /* for where that does not fit */
    char formation[40];
    int n_tags;
    BvRowTag tags[BV_ROW_TAGS];
} BvRowArt;

void bv_row_art_of_unit(BvRowArt *art, const BvPosition *view, int unit);
void bv_row_art_of_general(BvRowArt *art, const BvPosition *view, int general);
/* A BvPaint for a BvRowArt. */
void bv_row_art_paint(cairo_t *cr, const BvCanvas *canvas, const void *data);
