#include "draw/board/marks.h"

#include <math.h>

#include "draw/ink.h"

#define AMBER 0xf2a81d
#define GREEN 0x2c7a4b
#define RED 0xc0261c
#define BLUE 0x1c71d8
#define WHITE 0xfffdf5
#define FLAME 0xffd25a

static const BvPoint origin = {0, 0};

static void wash(cairo_t *cr, int colour, double alpha, double inset)
{
    bv_hex_path(cr, origin, inset);
    bv_ink(cr, colour, alpha);
    cairo_fill(cr);
}

static void ring(cairo_t *cr, int colour, double alpha, double inset, double width)
{
    bv_hex_path(cr, origin, inset);
    bv_ink(cr, colour, alpha);
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
}

static void sabres(cairo_t *cr, double size, int colour, double width)
{
    for (int flip = -1; flip <= 1; flip += 2) {
        cairo_move_to(cr, flip * size, size);
        cairo_curve_to(cr, flip * size * 0.2, size * 0.4, -flip * size * 0.6, -size * 0.3,
                       -flip * size, -size * 1.1);
        cairo_move_to(cr, flip * size * 0.85, size * 0.3);
        cairo_line_to(cr, flip * size * 0.3, size * 0.9);
    }
    bv_ink(cr, colour, 1);
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
}

static void disc(cairo_t *cr, double radius, int colour, double alpha)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, 0, 0, radius, 0, 2 * G_PI);
    bv_ink(cr, colour, alpha);
    cairo_fill(cr);
}

/* Wedges that point inwards from the corners. */
static void wedges(cairo_t *cr, int colour)
{
    for (int corner = 0; corner < BV_N_DIRECTIONS; corner++) {
        cairo_save(cr);
        cairo_rotate(cr, corner * G_PI / 3);
        bv_outline(cr, "M 0 -40 L -9 -51 L 9 -51 Z");
        cairo_restore(cr);
    }
    bv_ink(cr, colour, 1);
    cairo_fill(cr);
}

void bv_draw_glow(cairo_t *cr, BvGlow glow, gboolean dark)
{
    const int green = dark ? 0x8fdca8 : GREEN;
    const int red = dark ? 0xff7a6b : RED;
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    switch (glow) {
    case BV_GLOW_UNSEEN:
        wash(cr, 0x120d08, dark ? 0.55 : 0.36, -0.2);
        break;
    case BV_GLOW_SITE:
        wash(cr, WHITE, dark ? 0.14 : 0.34, 3);
        ring(cr, green, 0.7, 4, 1.8);
        disc(cr, 8, WHITE, 0.9);
        disc(cr, 6, GREEN, 1);
        break;
    case BV_GLOW_FIGHT:
        wash(cr, 0x7fd19a, dark ? 0.26 : 0.42, 3);
        ring(cr, green, 1, 4, 3.5);
        disc(cr, 19, WHITE, 0.9);
        disc(cr, 17, GREEN, 1);
        sabres(cr, 9, WHITE, 2.4);
        break;
    case BV_GLOW_READY:
        wash(cr, FLAME, dark ? 0.34 : 0.6, 3);
        ring(cr, AMBER, 1, 3.5, 4);
        break;
    case BV_GLOW_PICKED:
        wash(cr, WHITE, 0.75, 2);
        ring(cr, BV_INK, 1, 2, 7);
        ring(cr, FLAME, 1, 2, 3.5);
        break;
    case BV_GLOW_THREAT:
        cairo_set_dash(cr, (const double[]){9, 9}, 2, 0);
        ring(cr, red, 1, 3, 4);
        break;
    case BV_GLOW_TARGET:
        wash(cr, RED, 0.3, 3);
        ring(cr, red, 1, 3, 4);
        wedges(cr, red);
        break;
    case BV_GLOW_HINT:
        ring(cr, WHITE, 1, 4, 9);
        cairo_set_dash(cr, (const double[]){0.1, 9.8}, 2, 0);
        ring(cr, BLUE, 1, 4, 7);
        break;
    default:
        ring(cr, WHITE, 0.85, 0, 4.5);
        ring(cr, BV_INK, 0.9, 0, 2);
    }
}

void bv_draw_zone(cairo_t *cr, int colour, gboolean rising)
{
    bv_hex_path(cr, origin, 0);
    cairo_clip(cr);
    for (int line = -9; line <= 9; line++) {
        cairo_move_to(cr, line * 12.5 - 60, rising ? 60 : -60);
        cairo_line_to(cr, line * 12.5 + 60, rising ? -60 : 60);
    }
    bv_ink(cr, colour, 0.55);
    cairo_set_line_width(cr, 2.2);
    cairo_stroke(cr);
}

void bv_draw_note(cairo_t *cr, const char *text, int colour)
{
    const BvFont font = {BV_SANS, 21, BV_BOLD};
    g_autoptr(PangoLayout) layout = bv_layout(cr, &font, text);
    const double width = MIN(bv_layout_width(layout) + 22, 2 * BV_NOTE_REACH - 4);
    const BvBox box = {-width / 2, -17, width, 34};
    bv_rounded_box(cr, &box, 17);
    bv_ink(cr, colour, 1);
    cairo_fill_preserve(cr);
    bv_ink(cr, WHITE, 1);
    cairo_set_line_width(cr, 2);
    cairo_stroke(cr);
    bv_ink(cr, bv_legible_on(colour), 1);
    bv_letter(cr, &font, text, &(BvBox){box.x + 9, box.y, width - 18, box.height}, 0.5);
}

static BvPoint between(BvPoint from, BvPoint to, double share)
{
    return (BvPoint){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

void bv_draw_arrow(cairo_t *cr, const BvPoint *points, int count, int colour, double alpha)
{
    const BvPoint last = points[count - 1];
    const BvPoint before = points[count - 2];
    const double length = MAX(hypot(last.x - before.x, last.y - before.y), 1);
    const BvPoint tip = between(last, before, 26 / length);
    const BvPoint neck = between(last, before, 48 / length);
    cairo_save(cr);
    const BvPoint tail =
        between(points[0], points[1],
                30 / MAX(hypot(points[1].x - points[0].x, points[1].y - points[0].y), 1));
    cairo_move_to(cr, tail.x, tail.y);
    for (int i = 1; i < count - 1; i++) {
        const BvPoint in = between(points[i], points[i - 1], 0.4);
        const BvPoint out = between(points[i], points[i + 1], 0.4);
        cairo_line_to(cr, in.x, in.y);
        cairo_curve_to(cr, points[i].x, points[i].y, points[i].x, points[i].y, out.x, out.y);
    }
    cairo_line_to(cr, neck.x, neck.y);
    bv_ink(cr, colour, alpha);
    cairo_set_line_width(cr, 8);
    cairo_stroke(cr);
    cairo_translate(cr, tip.x, tip.y);
    cairo_rotate(cr, atan2(last.y - before.y, last.x - before.x));
    bv_outline(cr, "M 0 0 L -22 -13 L -22 13 Z");
    cairo_fill(cr);
    cairo_restore(cr);
}

static void burst(cairo_t *cr, BvPoint at, double radius, double alpha)
{
    for (int point = 0; point < 16; point++) {
        const double reach = radius * (point % 2 == 0 ? 1 - 0.1 * (point % 3) : 0.45);
        cairo_line_to(cr, at.x + reach * cos(point * G_PI / 8),
                      at.y + reach * sin(point * G_PI / 8));
    }
    cairo_close_path(cr);
    bv_ink(cr, FLAME, alpha);
    cairo_fill_preserve(cr);
    bv_ink(cr, RED, alpha);
    cairo_set_line_width(cr, 2);
    cairo_stroke(cr);
}

void bv_draw_plan_arrow(cairo_t *cr, BvPoint from, BvPoint to, gboolean attack, gboolean first)
{
    const double tip = hypot(to.x - from.x, to.y - from.y) - (attack ? 14 : 4);
    const double shaft = first ? 6.5 : 4;
    const double barb = first ? 17 : 13;
    const double neck = tip - 1.5 * barb;
    const BvPoint half[] = {{BV_PLAN_TAIL, shaft}, {neck, shaft}, {neck, barb}, {tip, 0}};
    cairo_save(cr);
    cairo_translate(cr, from.x, from.y);
    cairo_rotate(cr, atan2(to.y - from.y, to.x - from.x));
    if (attack)
        burst(cr, (BvPoint){tip, 0}, 19, 1);
    for (int i = 0; i < 4; i++)
        cairo_line_to(cr, half[i].x, half[i].y);
    for (int i = 2; i >= 0; i--)
        cairo_line_to(cr, half[i].x, -half[i].y);
    cairo_close_path(cr);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width(cr, 4);
    bv_ink(cr, WHITE, 0.95);
    cairo_stroke_preserve(cr);
    bv_ink(cr, attack ? RED : BLUE, 1);
    cairo_fill(cr);
    cairo_restore(cr);
}

void bv_draw_pointer(cairo_t *cr)
{
    static const BvPoint outline[] = {{30, 0},  {62, -25}, {62, -10}, {94, -10},
                                      {94, 10}, {62, 10},  {62, 25}};
    cairo_save(cr);
    cairo_rotate(cr, -G_PI / 5);
    for (gsize i = 0; i < G_N_ELEMENTS(outline); i++)
        cairo_line_to(cr, outline[i].x, outline[i].y);
    cairo_close_path(cr);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width(cr, 7);
    bv_ink(cr, WHITE, 1);
    cairo_stroke_preserve(cr);
    bv_ink(cr, BLUE, 1);
    cairo_fill(cr);
    cairo_restore(cr);
}

void bv_draw_plan_number(cairo_t *cr, int number, gboolean attack)
{
    const int colour = attack ? RED : BLUE;
    const gboolean first = number == 1;
    const double radius = first ? 17 : 14;
    g_autofree char *text = g_strdup_printf("%d", number);
    disc(cr, radius + 2.5, first ? WHITE : colour, 1);
    disc(cr, radius, first ? colour : WHITE, 1);
    bv_ink(cr, first ? WHITE : BV_INK, 1);
    bv_letter(cr, &(BvFont){BV_SANS, first ? 25 : 21, BV_BOLD}, text,
              &(BvBox){-radius + 1, -radius, 2 * radius - 2, 2 * radius}, 0.5);
}

void bv_draw_shot(cairo_t *cr, BvPoint from, BvPoint to, double time)
{
    const double length = MAX(hypot(to.x - from.x, to.y - from.y), 1);
    const BvPoint muzzle = between(from, to, 44 / length);
    const BvPoint ball = between(muzzle, to, MIN(time * 1.7, 1));
    for (int puff = 0; puff < 5; puff++) {
        const double angle = puff * 2 * G_PI / 5;
        cairo_new_sub_path(cr);
        cairo_arc(cr, muzzle.x + cos(angle) * (6 + 12 * time),
                  muzzle.y + sin(angle) * (6 + 12 * time), 9 + 9 * time, 0, 2 * G_PI);
    }
    bv_ink(cr, WHITE, 0.9 * (1 - time * time));
    cairo_fill(cr);
    cairo_move_to(cr, muzzle.x, muzzle.y);
    cairo_line_to(cr, ball.x, ball.y);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_width(cr, 6);
    bv_ink(cr, RED, 0.8);
    cairo_stroke_preserve(cr);
    cairo_set_line_width(cr, 2.5);
    bv_ink(cr, FLAME, 1);
    cairo_stroke(cr);
    if (time < 0.4)
        burst(cr, muzzle, 26, 1 - time * 2);
    else if (time > 0.55)
        burst(cr, to, 20 + 24 * time, 0.95);
}

void bv_draw_clash(cairo_t *cr, BvPoint from, BvPoint to, double time)
{
    const BvPoint middle = between(from, to, 0.5);
    const double size = 0.6 + 0.5 * sin(MIN(time * 1.4, 1) * G_PI * 0.7);
    burst(cr, middle, 38 * size, 0.95);
    cairo_save(cr);
    cairo_translate(cr, middle.x, middle.y);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    sabres(cr, 15 * size, BV_INK, 3.5);
    cairo_restore(cr);
}
