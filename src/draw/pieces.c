#include "draw/pieces.h"

#include "draw/board/woodwork.h"
#include "kit/dice.h"

#define IVORY 0xfffaf0

static void draw_pips(cairo_t *cr, int pips)
{
    /* A bit for each place of a three-by-three grid. */
    static const int patterns[] = {0, 0020, 0104, 0124, 0505, 0525, 0555};
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) {
            if (patterns[pips] & 1 << (3 * row + column)) {
                cairo_arc(cr, 28 + 22 * column, 27 + 22 * row, 8.5, 0, 2 * G_PI);
                cairo_fill(cr);
            }
        }
    }
}

void bv_draw_die(cairo_t *cr, int face, double size)
{
    static const struct {
        BvFigure figure;
        int colour;
    } symbols[] = {
        {BV_FIGURE_SOLDIER, 0x27498f}, {BV_FIGURE_HORSEMAN, 0x7d5a10}, {BV_FIGURE_GUN, 0x9c2b26},
        {BV_FIGURE_FLAG, 0x2f6b3c},    {BV_FIGURE_SABRES, BV_INK},
    };
    cairo_save(cr);
    cairo_scale(cr, size / 100, size / 100);
    cairo_set_line_width(cr, MAX(2.5, 100 / size));
    if (face == 0) {
        bv_rounded_box(cr, &(BvBox){4, 4, 92, 92}, 18);
        bv_ink(cr, 0x8c8270, 0.9);
        cairo_set_dash(cr, (const double[]){9, 7}, 2, 0);
        cairo_stroke(cr);
        cairo_restore(cr);
        return;
    }
    bv_rounded_box(cr, &(BvBox){4, 7, 92, 92}, 18);
    bv_ink(cr, 0x000000, 0.28);
    cairo_fill(cr);
    bv_rounded_box(cr, &(BvBox){4, 3, 92, 92}, 18);
    bv_ink(cr, IVORY, 1);
    cairo_fill_preserve(cr);
    bv_ink(cr, BV_INK, 0.55);
    cairo_stroke(cr);
    if (face < BV_FACE_INFANTRY) {
        bv_ink(cr, BV_INK, 1);
        draw_pips(cr, face);
    } else {
        bv_ink(cr, symbols[face - BV_FACE_INFANTRY].colour, 1);
        bv_draw_figure(cr, symbols[face - BV_FACE_INFANTRY].figure, 14, 13, 72);
    }
    cairo_restore(cr);
}

/* A painted tile with a thickness. */
static void draw_tile(cairo_t *cr, int colour, const BvBox *box)
{
    const double radius = box->width * 0.09;
    bv_rounded_box(cr, &(BvBox){box->x, box->y + 3, box->width, box->height}, radius);
    bv_ink(cr, bv_mix(colour, 0x000000, 0.5), 1);
    cairo_fill(cr);
    bv_rounded_box(cr, box, radius);
    bv_ink(cr, colour, 1);
    cairo_fill(cr);
    bv_rounded_box(cr, &(BvBox){box->x + 1, box->y + 1, box->width - 2, box->height - 2}, radius);
    const gboolean sombre = bv_is_sombre(colour);
    bv_ink(cr, 0xffffff, sombre ? 0.58 : 0.24);
    cairo_set_line_width(cr, sombre ? 3 : 2);
    cairo_stroke(cr);
}

void bv_draw_emblem(cairo_t *cr, int colour, BvFigure figure, double size)
{
    cairo_save(cr);
    cairo_scale(cr, size / 100, size / 100);
    draw_tile(cr, colour, &(BvBox){2, 1, 96, 95});
    bv_ink(cr, bv_legible_on(colour), 1);
    bv_draw_figure(cr, figure, 11, 10, 78);
    cairo_restore(cr);
}

static void draw_count(cairo_t *cr, int copies)
{
    g_autofree char *text = g_strdup_printf("×%d", copies);
    const double width = copies < 10 ? 34 : copies < 100 ? 43 : 52;
    const BvBox badge = {99 - width, 1, width, 24};
    bv_rounded_box(cr, &badge, 12);
    bv_ink(cr, IVORY, 1);
    cairo_fill_preserve(cr);
    bv_ink(cr, BV_INK, 0.7);
    cairo_set_line_width(cr, 1.5);
    cairo_stroke(cr);
    bv_ink(cr, BV_INK, 1);
    bv_letter(cr, &(BvFont){BV_SANS, 19, BV_BOLD}, text, &badge, 0.5);
}

void bv_draw_counter(cairo_t *cr, const BvCounter *counter, double size)
{
    const int colour = counter->dead ? bv_mix(counter->colour, 0x77726a, 0.68) : counter->colour;
    const int ink = bv_legible_on(colour);
    cairo_save(cr);
    cairo_scale(cr, size / 100, size / 100);
    for (int under = MIN(counter->copies - 1, 2); under > 0; under--)
        draw_tile(cr, bv_mix(colour, 0x000000, 0.12 * under),
                  &(BvBox){3 + 4 * under, 11 - 4 * under, 86, 85});
    draw_tile(cr, colour, &(BvBox){3, 11, 86, 85});

    bv_ink(cr, ink, 1);
    bv_draw_figure(cr, counter->figure, counter->strength > 0 ? 7 : 19, 17, 54);
    if (counter->strength > 0) {
        g_autofree char *strength = g_strdup_printf("%d", counter->strength);
        bv_letter(cr, &(BvFont){BV_SERIF, 46, BV_BOLD}, strength, &(BvBox){57, 28, 30, 48}, 0.5);
    }
    bv_letter(cr, &(BvFont){BV_SANS, 18, BV_BOLD}, counter->caption, &(BvBox){6, 73, 80, 21}, 0.5);
    if (counter->dead) {
        bv_outline(cr, "M3 20 L12 11 L24 11 L3 32 Z");
        bv_ink(cr, 0x000000, 0.85);
        cairo_fill(cr);
    }
    if (counter->copies > 1)
        draw_count(cr, counter->copies);
    cairo_restore(cr);
}
