/* What shares a hex with a stack. Each has its own part of the rim: the flag at the upper left,
 * prizes at the top, charges at the foot and a gun at the lower left. */
#include <math.h>

#include "draw/board/stacks.h"
#include "draw/board/woodwork.h"
#include "draw/silhouette.h"

#define RING 45.0
#define POWDER 0x35302c
#define FLAME 0xf08a24

/* A pale edge keeps a line clear of woods, and of the dark style's paper. */
static void stroke_with_halo(cairo_t *cr, int colour, double width)
{
    bv_ink(cr, BV_IVORY, 0.92);
    cairo_set_line_width(cr, width + 3);
    cairo_stroke_preserve(cr);
    bv_ink(cr, colour, 1);
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
}

static void fill_with_halo(cairo_t *cr, int fill, int edge)
{
    bv_ink(cr, BV_IVORY, 1);
    cairo_set_line_width(cr, 4);
    cairo_stroke_preserve(cr);
    bv_fill_and_edge(cr, fill, edge, 1.6);
}

/* On a pale disc, since it is no block until it is manned. */
void bv_draw_lone_gun(cairo_t *cr, int colour, gboolean crowded)
{
    const int ink = colour == BV_NONE ? BV_INK : bv_strong(colour);
    bv_begin_piece(cr);
    if (crowded) {
        cairo_translate(cr, -35, 32);
        cairo_scale(cr, 0.55, 0.55);
    }
    bv_outline(cr, "O1 2.5 24");
    bv_ink(cr, 0x000000, 0.25);
    cairo_fill(cr);
    bv_outline(cr, "O0 0 23");
    bv_fill_and_edge(cr, BV_IVORY, ink, 2.4);
    bv_draw_figure(cr, BV_FIGURE_GUN, -17, -19.5, 34);
    cairo_restore(cr);
}

static void draw_unheld(cairo_t *cr)
{
    cairo_arc(cr, 0, 0, RING, 0, 2 * G_PI);
    bv_ink(cr, BV_INK, 1);
    cairo_set_line_width(cr, 6.4);
    cairo_stroke_preserve(cr);
    bv_ink(cr, BV_IVORY, 1);
    cairo_set_line_width(cr, 4.4);
    cairo_stroke_preserve(cr);
    cairo_set_dash(cr, (const double[]){G_PI * RING / 18 - 4, G_PI * RING / 18 + 4}, 2, 0);
    bv_ink(cr, 0xd99a1c, 1);
    cairo_stroke(cr);
    cairo_set_dash(cr, NULL, 0, 0);
    bv_star(cr, -31, -28, 18);
    fill_with_halo(cr, BV_BRASS, BV_INK);
}

/* The pennant points the way its holder faces, and is pale where his blocks have a pale edge. */
static void draw_pennant(cairo_t *cr, int colour, gboolean facing_left)
{
    const int strong = bv_strong(colour);
    cairo_translate(cr, facing_left ? -20 : -39, -27);
    cairo_scale(cr, facing_left ? -1 : 1, 1);
    bv_outline(cr, "M0 22 L0 -14");
    stroke_with_halo(cr, BV_INK, 2.6);
    bv_outline(cr, "M0 -14 C10 -15 20 -5 32 -3 C22 3 12 10 0 11 Z");
    fill_with_halo(cr, facing_left ? BV_IVORY : strong, bv_mix(strong, BV_INK, 0.3));
    bv_star(cr, 10, -2, 8.5);
    bv_ink(cr, facing_left ? strong : BV_BRASS, 1);
    cairo_fill(cr);
}

/* The middle stays clear, for the bridge or the village that is fought over. */
void bv_draw_control(cairo_t *cr, int colour, gboolean facing_left)
{
    bv_begin_piece(cr);
    if (colour == BV_NONE) {
        draw_unheld(cr);
    } else {
        cairo_arc(cr, 0, 0, RING, 0, 2 * G_PI);
        stroke_with_halo(cr, bv_strong(colour), 4);
        draw_pennant(cr, colour, facing_left);
    }
    cairo_restore(cr);
}

static void draw_barrel_at(cairo_t *cr, double x, double y, double scale)
{
    cairo_save(cr);
    cairo_translate(cr, x, y);
    cairo_scale(cr, scale, scale);
    bv_draw_barrel(cr);
    cairo_restore(cr);
}

/* A stack hides the large barrel, and leaves the tally above it. */
void bv_draw_prizes(cairo_t *cr, int count)
{
    if (count <= 0)
        return;
    bv_begin_piece(cr);
    for (int ring = 0; ring < 12; ring++) {
        cairo_arc(cr, 0, 0, 32 - ring, 0, 2 * G_PI);
        bv_ink(cr, BV_BRASS, 0.09);
        cairo_fill(cr);
    }
    draw_barrel_at(cr, 0, 0, 1.8);
    bv_rounded_box(cr, &(BvBox){-16, -58, 32, 19}, 5);
    bv_fill_and_edge(cr, BV_IVORY, BV_INK, 1.2);
    draw_barrel_at(cr, -7, -48.5, 0.72);
    g_autofree char *text = g_strdup_printf("%d", count);
    bv_ink(cr, BV_INK, 1);
    bv_letter(cr, &(BvFont){BV_SANS, 18, BV_BOLD}, text, &(BvBox){-1, -58, 17, 19}, 0.5);
    cairo_restore(cr);
}

static void draw_keg(cairo_t *cr, gboolean laid)
{
    bv_outline(cr, "M-3.8 -5.5 L3.8 -5.5 C6 -2 6 3 3.8 6.5 L-3.8 6.5 C-6 3 -6 -2 -3.8 -5.5 Z");
    if (!laid) {
        bv_ink(cr, BV_INK, 0.6);
        cairo_set_line_width(cr, 0.9);
        cairo_stroke(cr);
        return;
    }
    bv_fill_and_edge(cr, POWDER, BV_INK, 1);
    bv_outline(cr, "M-4.6 -2.4 L4.6 -2.4 M-4.6 3.4 L4.6 3.4");
    bv_ink(cr, BV_BRASS, 1);
    cairo_stroke(cr);
    bv_star(cr, 1, -7.5, 3.4);
    bv_fill_and_edge(cr, FLAME, 0xb8341c, 0.6);
}

static void add_burst(cairo_t *cr, double radius)
{
    static const double rays[] = {1, 0.72, 0.95, 0.66, 1.05, 0.8, 0.9, 0.7, 1, 0.78, 0.88};
    const int count = G_N_ELEMENTS(rays);
    for (int point = 0; point < 2 * count; point++) {
        const double reach = radius * (point % 2 == 0 ? rays[point / 2] : 0.48);
        cairo_line_to(cr, reach * sin(point * G_PI / count), -reach * cos(point * G_PI / count));
    }
    cairo_close_path(cr);
}

/* Smoke hides the span, whichever way it lay, and its stones fly clear of any stack. */
static void draw_blast(cairo_t *cr)
{
    bv_outline(cr, "O0 0 26 O-22 -8 15 O-11 -24 16 O11 -26 17 O24 -9 15 O22 12 14 O3 20 14 "
                   "O-19 14 14");
    bv_ink(cr, BV_INK, 1);
    cairo_set_line_width(cr, 2.4);
    cairo_stroke_preserve(cr);
    bv_ink(cr, 0x6c655e, 1);
    cairo_fill(cr);
    add_burst(cr, 47);
    bv_fill_and_edge(cr, FLAME, 0x8f2a16, 1.4);
    add_burst(cr, 28);
    bv_fill_and_edge(cr, 0xfff0b0, BV_BRASS, 2);
    for (int stone = 0; stone < 8; stone++) {
        cairo_save(cr);
        cairo_rotate(cr, 2.75 + stone * 0.56);
        cairo_translate(cr, stone % 2 == 0 ? 51 : 45, 0);
        cairo_rotate(cr, stone * 1.3);
        bv_outline(cr, "M-5 -3 L4 -4 L5 2.5 L-1 4 L-4.5 2.5 Z");
        bv_fill_and_edge(cr, 0xe3dac6, BV_INK, 1.1);
        cairo_restore(cr);
    }
}

void bv_draw_charges(cairo_t *cr, int laid, int needed)
{
    if (needed <= 0)
        return;
    const double pitch = MIN(13.5, 54.0 / needed);
    const double half = needed * pitch / 2 + 2;
    bv_begin_piece(cr);
    if (laid >= needed)
        draw_blast(cr);
    bv_rounded_box(cr, &(BvBox){-half, 35.5, 2 * half, 19}, 6);
    bv_fill_and_edge(cr, BV_IVORY, BV_INK, 1.2);
    for (int keg = 0; keg < needed; keg++) {
        cairo_save(cr);
        cairo_translate(cr, (keg - (needed - 1) / 2.0) * pitch, 45.5);
        cairo_scale(cr, pitch / 13, pitch / 13);
        draw_keg(cr, keg < laid);
        cairo_restore(cr);
    }
    cairo_restore(cr);
}

/* The way in is solid, and the way out hollow. */
void bv_draw_gate(cairo_t *cr, int colour, int degrees, gboolean leaving)
{
    const int strong = bv_strong(colour);
    bv_begin_piece(cr);
    cairo_rotate(cr, degrees * G_PI / 180);
    cairo_translate(cr, leaving ? 48 : -47, 0);
    bv_outline(cr, "M-9 -16 L0 -16 L10 0 L0 16 L-9 16 L0 0 Z");
    fill_with_halo(cr, leaving ? BV_IVORY : strong, strong);
    cairo_restore(cr);
}
