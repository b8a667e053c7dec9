#include "draw/banner.h"

#include "base/text.h"
#include "draw/map-marks.h"
#include "draw/silhouette.h"

/* The map is drawn at this size, and cropped to fit. */
#define MAP_WIDTH 760.0
#define MAP_HEIGHT 230.0
#define BLUE 0x27498f
#define RED 0xb3312c

static void draw_country(cairo_t *cr, int ink, int ground)
{
    cairo_set_line_width(cr, 0.6);
    for (int line = 1; line < 20; line++) {
        cairo_move_to(cr, line * 38, 0);
        cairo_line_to(cr, line * 38, MAP_HEIGHT);
        cairo_move_to(cr, 0, line * 38);
        cairo_line_to(cr, MAP_WIDTH, line * 38);
    }
    bv_ink(cr, ink, 0.09);
    cairo_stroke(cr);

    bv_mark_hill(cr, ink, &(BvBox){-20, -20, 210, 130}, 3);
    bv_mark_hill(cr, ink, &(BvBox){575, 20, 200, 135}, 8);
    bv_mark_hill(cr, ink, &(BvBox){215, 165, 150, 90}, 5);

    bv_outline(cr, "M455 -10 C470 30 545 50 540 100 C535 150 470 160 490 240");
    bv_ink(cr, bv_mix(0x4d7fa3, ink, 0.25), 1);
    cairo_set_line_width(cr, 9);
    cairo_stroke_preserve(cr);
    bv_ink(cr, bv_mix(0x8db6cf, ground, 0.25), 1);
    cairo_set_line_width(cr, 7);
    cairo_stroke(cr);

    bv_outline(
        cr, "M-10 205 C90 215 150 160 260 160 C380 160 420 190 500 176 C600 160 660 200 770 185");
    bv_ink(cr, ink, 0.55);
    cairo_set_line_width(cr, 5);
    cairo_stroke_preserve(cr);
    bv_ink(cr, bv_mix(ground, BV_GOLD, 0.25), 1);
    cairo_set_line_width(cr, 3.4);
    cairo_stroke(cr);

    bv_mark_wood(cr, BV_INK, &(BvBox){195, -18, 130, 62}, 6, 2);
    bv_mark_wood(cr, BV_INK, &(BvBox){525, 188, 110, 56}, 6, 4);
    bv_mark_wood(cr, BV_INK, &(BvBox){520, -12, 76, 48}, 6, 9);
    bv_mark_village(cr, 428, 203, 10, 1);
}

static void draw_armies(cairo_t *cr, int ink, gboolean dark)
{
    const int blue = dark ? bv_mix(BLUE, 0xffffff, 0.25) : BLUE;
    const int red = dark ? bv_mix(RED, 0xffffff, 0.12) : RED;
    for (int i = 0; i < 3; i++) {
        bv_mark_troops(cr, blue, 128 + i * 7, 98 + i * 38, 32, 80);
        bv_mark_troops(cr, red, 600 + i * 5, 66 + i * 37, 32, -98);
        bv_ink(cr, ink, 0.85);
        bv_draw_figure(cr, BV_FIGURE_TENT, 22 + i * 25, 128 + (i % 2) * 24, 30);
    }
    bv_mark_troops(cr, red, 672, 88, 32, -98);
    bv_mark_arrow(cr, blue, (const double[]){160, 186, 220, 215, 320, 150, 385, 178}, 3.5, FALSE);
    bv_mark_arrow(cr, red, (const double[]){592, 152, 570, 160, 550, 158, 530, 163}, 3, TRUE);
}

static void draw_cartouche(cairo_t *cr, int ink, int ground)
{
    const BvBox frame = {225, 54, 290, 94};
    bv_rounded_box(cr, &frame, 3);
    bv_ink(cr, bv_mix(ground, 0xffffff, 0.06), 0.96);
    cairo_fill_preserve(cr);
    bv_ink(cr, ink, 0.9);
    cairo_set_line_width(cr, 1.6);
    cairo_stroke(cr);
    cairo_rectangle(cr, frame.x + 4, frame.y + 4, frame.width - 8, frame.height - 8);
    cairo_set_line_width(cr, 0.6);
    cairo_stroke(cr);
    bv_letter(cr, &(BvFont){BV_SERIF, 52, BV_BOLD}, "Bivouac", &(BvBox){235, 62, 270, 56}, 0.5);
    bv_letter(cr, &(BvFont){BV_SERIF, 16, BV_ITALIC}, _("Napoleonic campaigns for your table"),
              &(BvBox){237, 116, 266, 22}, 0.5);
}

void bv_draw_banner(cairo_t *cr, double width, double height, gboolean dark)
{
    const int ink = dark ? 0xe6d9bd : 0x4a3823;
    const int ground = dark ? 0x38322a : 0xefe2c1;
    const double scale = MAX(width / MAP_WIDTH, height / MAP_HEIGHT);
    cairo_save(cr);
    bv_rounded_box(cr, &(BvBox){0, 0, width, height}, 12);
    cairo_clip(cr);
    bv_ink(cr, ground, 1);
    cairo_paint(cr);
    cairo_translate(cr, (width - MAP_WIDTH * scale) / 2, (height - MAP_HEIGHT * scale) / 2);
    cairo_scale(cr, scale, scale);
    draw_country(cr, ink, ground);
    draw_armies(cr, ink, dark);
    draw_cartouche(cr, ink, ground);
    cairo_restore(cr);

    bv_rounded_box(cr, &(BvBox){0.5, 0.5, width - 1, height - 1}, 12);
    bv_ink(cr, ink, 0.35);
    cairo_set_line_width(cr, 1);
    cairo_stroke(cr);
}
