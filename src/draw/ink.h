/* Colours, shapes and lettering that all drawings share. Colours are 0xRRGGBB. */
#pragma once

#include <pango/pangocairo.h>

#define BV_INK 0x2b2118
#define BV_PAPER 0xf6eedb
#define BV_GOLD 0xb8892e
#define BV_SERIF "Old Standard TT, Old Standard, serif"
#define BV_SANS "Cantarell, sans-serif"

typedef struct {
    double x;
    double y;
    double width;
    double height;
} BvBox;

void bv_ink(cairo_t *cr, int colour, double alpha);
/* In mono, bv_ink() gives each colour's grey. */
void bv_ink_set_mono(cairo_t *cr, gboolean mono);
gboolean bv_ink_is_mono(cairo_t *cr);
/* From `first` at 0 to `second` at 1. */
int bv_mix(int first, int second, double share);
/* Paper or ink, whichever reads better on this colour. */
int bv_legible_on(int colour);

/* The colour, darkened if it is too pale to draw with on paper. */
int bv_strong(int colour);

void bv_rounded_box(cairo_t *cr, const BvBox *box, double radius);
/* Adds a five-pointed star to the path. */
void bv_star(cairo_t *cr, double x, double y, double radius);

/* Adds an outline in SVG's absolute M, L, C and Z, plus "O x y r" for a circle. */
void bv_outline(cairo_t *cr, const char *outline);
void bv_fill_outline(cairo_t *cr, const char *outline, int colour);
void bv_stroke_outline(cairo_t *cr, const char *outline, int colour, double width);

typedef enum { BV_ROMAN, BV_BOLD, BV_ITALIC } BvCut;

typedef struct {
    const char *family;
    double size; /* in user units */
    BvCut cut;
} BvFont;

/* Plain text, never markup. It is unhinted, so it measures the same at every scale. */
PangoLayout *bv_layout(cairo_t *cr, const BvFont *font, const char *text);
double bv_layout_width(PangoLayout *layout);
double bv_layout_height(PangoLayout *layout);

/* One line in the middle of the box's height, shrunk and then shortened to fit its width. `align`
 * runs from 0 for left to 1 for right. */
void bv_letter(cairo_t *cr, const BvFont *font, const char *text, const BvBox *box, double align);
