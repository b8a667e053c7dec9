#include "draw/board/woodwork.h"

#include "draw/silhouette.h"

#define THICKNESS 4.0

gboolean bv_is_warm(int colour)
{
    return (colour >> 16 & 0xff) > (colour & 0xff);
}

gboolean bv_is_sombre(int colour)
{
    return MAX(colour >> 16, MAX(colour >> 8 & 0xff, colour & 0xff)) < 0x60;
}

BvBox bv_box_grown(const BvBox *box, double by)
{
    return (BvBox){box->x - by, box->y - by, box->width + 2 * by, box->height + 2 * by};
}

void bv_fill_and_edge(cairo_t *cr, int fill, int edge, double width)
{
    bv_ink(cr, fill, 1);
    cairo_fill_preserve(cr);
    bv_ink(cr, edge, 1);
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
}

void bv_begin_piece(cairo_t *cr)
{
    cairo_save(cr);
    cairo_new_path(cr);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
}

void bv_draw_wood(cairo_t *cr, const BvBox *face, int colour)
{
    const BvBox side = {face->x, face->y + THICKNESS, face->width, face->height};
    for (int spread = 0; spread < 4; spread++) {
        BvBox shadow = bv_box_grown(&side, spread - 0.5);
        shadow.x += 1.5;
        shadow.y += 1.5;
        bv_rounded_box(cr, &shadow, BV_WOOD_CORNER + spread);
        bv_ink(cr, 0x000000, 0.1);
        cairo_fill(cr);
    }
    bv_rounded_box(cr, &side, BV_WOOD_CORNER);
    bv_fill_and_edge(cr, BV_WOOD, bv_mix(BV_WOOD, BV_INK, 0.7), 1);
    bv_rounded_box(cr, face, BV_WOOD_CORNER);
    bv_fill_and_edge(cr, colour, bv_mix(colour, 0x000000, 0.55), 1);

    cairo_pattern_t *light = cairo_pattern_create_linear(0, face->y, 12, face->y + face->height);
    cairo_pattern_add_color_stop_rgba(light, 0, 1, 1, 1, 0.17);
    cairo_pattern_add_color_stop_rgba(light, 0.7, 1, 1, 1, 0);
    bv_rounded_box(cr, face, BV_WOOD_CORNER);
    cairo_set_source(cr, light);
    cairo_fill(cr);
    cairo_pattern_destroy(light);
}

void bv_draw_crown(cairo_t *cr)
{
    bv_outline(cr, "M-1 -30 L-4 -41 L2.5 -37 L6 -43.5 L9.5 -37 L16 -41 L13 -30 Z");
    bv_fill_and_edge(cr, BV_BRASS, BV_INK, 1.2);
}

void bv_draw_tick(cairo_t *cr, double x, double y)
{
    cairo_save(cr);
    cairo_translate(cr, x, y);
    bv_outline(cr, "O0 0 10");
    bv_fill_and_edge(cr, 0x2f6b3c, BV_IVORY, 1.8);
    bv_outline(cr, "M-5 0.5 L-1.5 4.2 L5 -4");
    cairo_set_line_width(cr, 3);
    cairo_stroke(cr);
    cairo_restore(cr);
}

/* A medal or a shield, 50 across. */
static void leader_outline(cairo_t *cr, int colour)
{
    bv_outline(cr, bv_is_warm(colour) ? "M-23 -22 C-12 -21 -6 -23 0 -26 C6 -23 12 -21 23 -22 L23 2 "
                                        "C23 16 12 23 0 28 C-12 23 -23 16 -23 2 Z"
                                      : "O0 0 25");
}

void bv_draw_medal(cairo_t *cr, int colour, int paint)
{
    cairo_save(cr);
    cairo_translate(cr, 1.5, 3);
    leader_outline(cr, colour);
    bv_ink(cr, 0x000000, 0.14);
    for (int width = 10; width > 2; width -= 3) {
        cairo_set_line_width(cr, width);
        cairo_stroke_preserve(cr);
    }
    cairo_new_path(cr);
    cairo_restore(cr);

    leader_outline(cr, colour);
    bv_ink(cr, BV_INK, 1);
    cairo_set_line_width(cr, 6.5);
    cairo_stroke_preserve(cr);
    bv_fill_and_edge(cr, paint, BV_BRASS, 3.6);
    bv_ink(cr, bv_legible_on(paint), 1);
    bv_draw_figure(cr, BV_FIGURE_GENERAL, -18, -20.5, 36);
}

int bv_spent_paint(int colour)
{
    return bv_mix(colour, 0x6f6a62, 0.5);
}

void bv_draw_barrel(cairo_t *cr)
{
    bv_outline(cr, "M-6 -8.5 C-4 -10.5 4 -10.5 6 -8.5 C9.3 -3 9.3 3 6 8.5 C4 10.5 -4 10.5 -6 8.5 "
                   "C-9.3 3 -9.3 -3 -6 -8.5 Z");
    bv_ink(cr, BV_IVORY, 1);
    cairo_set_line_width(cr, 3.4);
    cairo_stroke_preserve(cr);
    bv_fill_and_edge(cr, 0xe3a843, BV_INK, 1.1);
    bv_outline(cr, "M-6 -8.5 C-4 -10.5 4 -10.5 6 -8.5 C4 -6.3 -4 -6.3 -6 -8.5 Z");
    bv_fill_and_edge(cr, 0xf7dc9a, BV_INK, 0.7);
    bv_outline(cr, "M-3.4 -7 C-5 -2 -5 4 -3.4 9.5 M0 -6.8 L0 10 M3.4 -7 C5 -2 5 4 3.4 9.5");
    bv_ink(cr, BV_INK, 0.45);
    cairo_set_line_width(cr, 0.5);
    cairo_stroke(cr);
    bv_outline(cr, "M-7.7 -4 C-4 -2 4 -2 7.7 -4 M-7.7 4 C-4 6 4 6 7.7 4");
    bv_ink(cr, BV_INK, 1);
    cairo_set_line_width(cr, 1.5);
    cairo_stroke(cr);
}
