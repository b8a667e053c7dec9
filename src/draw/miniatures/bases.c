/* The layer of a unit that turns with it: its bases, its front, and what it is doing ahead. */
#include "draw/board/survey.h"
#include "draw/board/woodwork.h"
#include "draw/miniatures/piece.h"

#define SKIRMISH_BASES 6
#define SCREEN_BASES 2
#define DIM 0xb0 /* a colour with no channel this bright is lost on the dark map */
#define CHARGE_INK 0xc8321e

int bv_mini_paint(cairo_t *cr, const BvMiniLens *lens, int colour, int side)
{
    if (bv_ink_is_mono(cr))
        return side == 0 ? 0x606060 : 0xffffff;
    const int brightest = MAX(MAX(colour >> 16, colour >> 8 & 0xff), colour & 0xff);
    if (lens->style != BV_MAP_NIGHT || brightest >= DIM)
        return colour;
    const int lift = (DIM - brightest) / 4;
    return colour + lift * 0x010101;
}

double bv_mini_mark_scale(const BvMiniLens *lens)
{
    return CLAMP(pow(lens->inch / 8, 0.45), 0.7, 2.4) * (lens->style == BV_MAP_PRINT ? 0.8 : 1);
}

void bv_mini_rim(cairo_t *cr, const BvMiniLens *lens)
{
    const gboolean night = lens->style == BV_MAP_NIGHT;
    bv_ink(cr, night ? BV_IVORY : BV_INK, night ? 0.85 : 1);
    cairo_set_line_width(cr, (night ? 1.9 : 1.2) * sqrt(bv_mini_mark_scale(lens)));
    cairo_stroke_preserve(cr);
}

static int in_ranks(BvMiniBase *bases, double width, double depth, int files, int ranks)
{
    for (int i = 0; i < files * ranks; i++) {
        const int rank = i / files;
        bases[i] = (BvMiniBase){
            {width * ((i % files + 0.5) / files - 0.5), depth * ((rank + 0.5) / ranks - 0.5)},
            width / files,
            depth / ranks,
            .fronted = rank == 0};
    }
    return files * ranks;
}

/* Each base faces outwards. */
static int in_square(BvMiniBase *bases, double width, double depth)
{
    const double thick = 0.25 * fmin(width, depth);
    bases[0] = (BvMiniBase){{(width - thick) / 2, 0}, depth, thick, G_PI_2, TRUE};
    bases[1] = (BvMiniBase){{(thick - width) / 2, 0}, depth, thick, -G_PI_2, TRUE};
    bases[2] = (BvMiniBase){{0, (depth - thick) / 2}, width, thick, G_PI, TRUE};
    bases[3] = (BvMiniBase){{0, (thick - depth) / 2}, width, thick, 0, TRUE};
    return 4;
}

static int in_a_crowd(BvMiniBase *bases, double width, double depth)
{
    const int files = CLAMP((int)round(sqrt(6 * width / depth)), 1, 8);
    const int count = in_ranks(bases, width, depth, files, MAX((int)round(6.0 / files), 1));
    for (int i = 0; i < count; i++) {
        const double sway = i % 2 == 0 ? 1 : -1;
        bases[i].centre.y += sway * 0.13 * bases[i].depth;
        bases[i].turn = sway * (0.26 + 0.09 * (i % 3));
        bases[i].width *= 0.9;
        bases[i].depth *= 0.66;
    }
    return count;
}

static int scattered(BvMiniBase *bases, double width, double depth, int count)
{
    const double size = fmin(0.66 * depth, 0.7 * width / count);
    for (int i = 0; i < count; i++) {
        const double along = count > SCREEN_BASES ? (width - size) * (i / (count - 1.0) - 0.5)
                                                  : width * (i - 0.5) / 2;
        const gboolean back = count > SCREEN_BASES && MIN(i, count - 1 - i) % 2 != 0;
        bases[i] = (BvMiniBase){
            {along, (back ? 1 : -1) * (depth - size) / 2}, size, size, .fronted = TRUE};
    }
    return count;
}

int bv_mini_bases(const BvMiniLens *lens, const BvMiniPiece *piece,
                  BvMiniBase bases[BV_MINI_MOST_BASES])
{
    const double width = bv_lens_length(lens, MAX(piece->width, 1));
    const double depth = bv_lens_length(lens, MAX(piece->depth, 1));
    if (piece->arm == BV_ARM_ARTILLERY)
        return in_ranks(bases, width, depth, 1, 1);
    switch (piece->formation) {
    case BV_MINI_ATTACK_COLUMN:
        return in_ranks(bases, width, depth, 2, 3);
    case BV_MINI_DIVISIONS:
        return in_ranks(bases, width, depth, 1, 4);
    case BV_MINI_SQUARE:
        return in_square(bases, width, depth);
    case BV_MINI_GRANDE_BANDE:
        return in_a_crowd(bases, width, depth);
    case BV_MINI_SKIRMISH:
        return scattered(bases, width, depth, SKIRMISH_BASES);
    case BV_MINI_DEEP:
        return in_ranks(bases, width, depth, 2, 2);
    default:
        return in_ranks(bases, width, depth, 4, 1);
    }
}

static void enter_base(cairo_t *cr, const BvMiniBase *base)
{
    cairo_save(cr);
    cairo_translate(cr, base->centre.x, base->centre.y);
    cairo_rotate(cr, base->turn);
}

static void add_bases(cairo_t *cr, const BvMiniBase *bases, int count)
{
    for (const BvMiniBase *base = bases; base < bases + count; base++) {
        enter_base(cr, base);
        cairo_rectangle(cr, -base->width / 2, -base->depth / 2, base->width, base->depth);
        cairo_restore(cr);
    }
}

/* A map's sign for a gun: its barrel between its wheels. */
static void draw_gun(cairo_t *cr, const BvMiniBase *base, int colour)
{
    const double size = fmin(base->width, base->depth) / 20;
    cairo_save(cr);
    cairo_translate(cr, 0, -base->depth / 2);
    cairo_scale(cr, size, size);
    cairo_rectangle(cr, -1.6, 1, 3.2, 14);
    cairo_rectangle(cr, -7, 7, 2.4, 8);
    cairo_rectangle(cr, 4.6, 7, 2.4, 8);
    cairo_rectangle(cr, -5, 10.3, 10, 1.4);
    bv_ink(cr, colour, 1);
    cairo_fill(cr);
    cairo_restore(cr);
}

static void draw_base(cairo_t *cr, const BvMiniLens *lens, const BvMiniPiece *piece,
                      const BvMiniBase *base)
{
    const int paint = bv_mini_paint(cr, lens, piece->colour, piece->side);
    const int contrast = bv_legible_on(paint);
    const double scale = bv_mini_mark_scale(lens);
    const BvBox box = {-base->width / 2, -base->depth / 2, base->width, base->depth};
    enter_base(cr, base);
    cairo_rectangle(cr, box.x, box.y, box.width, box.height);
    bv_ink(cr, paint, 1);
    cairo_fill(cr);
    if (piece->arm == BV_ARM_CAVALRY) {
        /* A map's sign for cavalry. It fades where the horsemen are drawn. */
        cairo_move_to(cr, box.x, -box.y);
        cairo_line_to(cr, -box.x, box.y);
        cairo_line_to(cr, -box.x, -box.y);
        bv_ink(cr, contrast, lens->inch < BV_MINI_FIGURE_INCH ? 0.8 : 0.22);
        cairo_fill(cr);
    }
    if (piece->arm == BV_ARM_ARTILLERY && lens->inch < BV_MINI_FIGURE_INCH) {
        draw_gun(cr, base, contrast);
    } else if (base->fronted) {
        cairo_rectangle(cr, box.x, box.y, box.width, fmin(1.9 * scale, 0.34 * box.height));
        bv_ink(cr, contrast == BV_INK ? BV_INK : BV_BRASS, 1);
        cairo_fill(cr);
    }
    cairo_rectangle(cr, box.x, box.y, box.width, box.height);
    bv_ink(cr, bv_mix(paint, contrast, 0.5), 1);
    cairo_set_line_width(cr, 0.5 * scale);
    cairo_stroke(cr);
    cairo_restore(cr);
}

/* A weakened unit is cracked from flank to flank. */
static void draw_crack(cairo_t *cr, const BvMiniLens *lens, const BvMiniPiece *piece,
                       const BvMiniBase *bases, int count)
{
    const double scale = bv_mini_mark_scale(lens);
    const double length = bv_lens_length(lens, MAX(piece->width, piece->depth));
    const int steps = MAX((int)(length / (3.4 * scale)), 2);
    cairo_save(cr);
    add_bases(cr, bases, count);
    cairo_clip(cr);
    cairo_rotate(cr, piece->depth > piece->width ? G_PI_2 : 0);
    if (lens->inch >= BV_MINI_FIGURE_INCH) /* clear of the figures */
        cairo_translate(cr, 0,
                        bv_lens_length(lens, MIN(piece->width, piece->depth)) / 2 - 3.2 * scale);
    for (int i = 0; i <= steps; i++)
        cairo_line_to(cr, length * ((double)i / steps - 0.5), (i % 2 == 0 ? 2.4 : -1) * scale);
    bv_ink(cr, BV_INK, 1);
    cairo_set_line_width(cr, 2.4 * scale);
    cairo_stroke_preserve(cr);
    bv_ink(cr, 0xffffff, 1);
    cairo_set_line_width(cr, 1.1 * scale);
    cairo_stroke(cr);
    cairo_restore(cr);
}

static void draw_smoke(cairo_t *cr, double x)
{
    cairo_save(cr);
    cairo_translate(cr, x, 0);
    bv_outline(cr, "O-2.4 -2.6 1.9 O0 -4 2.5 O2.5 -2.7 1.9");
    bv_ink(cr, BV_INK, 0.8);
    cairo_set_line_width(cr, 1.1);
    cairo_stroke_preserve(cr);
    bv_ink(cr, 0xffffff, 1);
    cairo_fill(cr);
    cairo_restore(cr);
}

/* A point shows the front, and grows to an arrow in a charge. */
static void draw_ahead(cairo_t *cr, const BvMiniLens *lens, const BvMiniPiece *piece)
{
    const double scale = bv_mini_mark_scale(lens);
    cairo_translate(cr, 0, -bv_lens_length(lens, piece->depth) / 2);
    cairo_scale(cr, scale, scale);
    if ((piece->marks & BV_MINI_SHOW_FIRED) != 0) {
        const double aside = fmax(0.28 * bv_lens_length(lens, piece->width) / scale, 5.5);
        draw_smoke(cr, -aside);
        draw_smoke(cr, aside);
    }
    if ((piece->marks & BV_MINI_SHOW_CHARGING) != 0) {
        bv_outline(cr, "M-2 0 L-2 -4 L-5.5 -4 L0 -10.5 L5.5 -4 L2 -4 L2 0 Z");
        bv_fill_and_edge(cr, CHARGE_INK, lens->style == BV_MAP_NIGHT ? BV_IVORY : BV_INK, 0.8);
    } else {
        bv_outline(cr, "M-2.6 -0.3 L0 -3.4 L2.6 -0.3 Z");
        bv_ink(cr, lens->style == BV_MAP_NIGHT ? BV_IVORY : BV_INK, 1);
        cairo_fill(cr);
    }
}

/* The ground that loose bases hold between them. */
static void draw_extent(cairo_t *cr, const BvMiniLens *lens, double width, double depth, int paint)
{
    const double scale = bv_mini_mark_scale(lens);
    cairo_rectangle(cr, -width / 2, -depth / 2, width, depth);
    bv_ink(cr, paint, 0.16);
    cairo_fill_preserve(cr);
    bv_ink(cr, bv_map_palette(lens->style)->ink, 0.75);
    cairo_set_line_width(cr, 0.6 * scale);
    cairo_set_dash(cr, (const double[]){1.2 * scale, 2 * scale}, 2, 0);
    cairo_stroke(cr);
    cairo_set_dash(cr, NULL, 0, 0);
}

static void draw_each(cairo_t *cr, const BvMiniLens *lens, const BvMiniPiece *piece,
                      const BvMiniBase *bases, int count)
{
    add_bases(cr, bases, count);
    if (lens->style != BV_MAP_PRINT) {
        bv_ink(cr, 0x000000, 0.16);
        cairo_set_line_width(cr, 3.6 * bv_mini_mark_scale(lens));
        cairo_stroke_preserve(cr);
    }
    bv_mini_rim(cr, lens);
    cairo_new_path(cr);
    for (int i = 0; i < count; i++)
        draw_base(cr, lens, piece, &bases[i]);
}

void bv_draw_mini_bases(cairo_t *cr, const BvMiniLens *lens, const BvMiniPiece *piece,
                        double facing)
{
    BvMiniBase bases[BV_MINI_MOST_BASES];
    const int count = bv_mini_bases(lens, piece, bases);
    bv_begin_piece(cr);
    cairo_rotate(cr, facing * G_PI / 180);
    if (piece->formation == BV_MINI_SKIRMISH || piece->formation == BV_MINI_GRANDE_BANDE)
        draw_extent(cr, lens, bv_lens_length(lens, piece->width),
                    bv_lens_length(lens, piece->depth),
                    bv_mini_paint(cr, lens, piece->colour, piece->side));
    draw_each(cr, lens, piece, bases, count);
    if (bv_mini_piece_is_weakened(piece))
        draw_crack(cr, lens, piece, bases, count);
    draw_ahead(cr, lens, piece);
    cairo_restore(cr);
}

void bv_draw_mini_screen(cairo_t *cr, const BvMiniLens *lens, const BvRect *place, int colour)
{
    const double width = bv_lens_length(lens, 2 * place->half_width);
    const double depth = bv_lens_length(lens, fmax(2 * place->half_depth, 0.8 * BV_INCH));
    BvMiniBase bases[SCREEN_BASES];
    scattered(bases, width, fmin(depth, lens->inch), SCREEN_BASES);
    bv_begin_piece(cr);
    cairo_rotate(cr, atan2(place->ahead.x, place->ahead.y));
    /* In mono either side's is white, and stands before the unit that it belongs to. */
    draw_each(cr, lens, &(BvMiniPiece){.colour = colour, .side = 1}, bases, SCREEN_BASES);
    cairo_restore(cr);
}
