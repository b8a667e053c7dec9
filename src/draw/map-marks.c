#include "draw/map-marks.h"

#include <math.h>

#include "base/rng.h"

#define LEAF 0x8a9a5b
#define TILE 0xa8553a

static double between(BvRng *rng, double low, double high)
{
    return low + (high - low) * bv_rng_below(rng, 1000) / 1000;
}

void bv_mark_troops(cairo_t *cr, int colour, double x, double y, double width, double angle)
{
    const double depth = width * 0.34;
    cairo_save(cr);
    cairo_translate(cr, x, y);
    cairo_rotate(cr, angle * G_PI / 180);
    cairo_rectangle(cr, -width / 2 + depth * 0.12, -depth * 0.32, width, depth);
    bv_ink(cr, 0x000000, 0.25);
    cairo_fill(cr);
    cairo_rectangle(cr, -width / 2, -depth / 2, width, depth);
    bv_ink(cr, colour, 1);
    cairo_fill(cr);
    cairo_rectangle(cr, -width / 2, -depth / 2, width, depth * 0.2);
    bv_ink(cr, 0xffffff, 0.3);
    cairo_fill(cr);
    cairo_restore(cr);
}

void bv_mark_arrow(cairo_t *cr, int colour, const double points[8], double weight, gboolean dashed)
{
    cairo_save(cr);
    bv_ink(cr, colour, 1);
    cairo_set_line_width(cr, weight);
    if (dashed)
        cairo_set_dash(cr, (const double[]){weight * 2, weight * 1.4}, 2, 0);
    cairo_move_to(cr, points[0], points[1]);
    cairo_curve_to(cr, points[2], points[3], points[4], points[5], points[6], points[7]);
    cairo_stroke(cr);
    cairo_translate(cr, points[6], points[7]);
    cairo_rotate(cr, atan2(points[7] - points[5], points[6] - points[4]));
    cairo_scale(cr, weight * 0.6 + 1.4, weight * 0.6 + 1.4);
    bv_outline(cr, "M2.6 0 L-0.8 1.9 L-0.2 0 L-0.8 -1.9 Z");
    cairo_fill(cr);
    cairo_restore(cr);
}

void bv_mark_hill(cairo_t *cr, int ink, const BvBox *box, int seed)
{
    BvRng rng = {(guint64)seed};
    const double phases[2] = {between(&rng, 0, 6), between(&rng, 0, 6)};
    const double scale = sqrt(box->width * box->height);
    cairo_save(cr);
    cairo_set_line_width(cr, MIN(0.9, scale / 70));
    for (int ring = 0; ring < 3; ring++) {
        const double inner = 0.3 + 0.235 * ring;
        const int strokes = (int)((40 + scale * 0.75) * (inner + 0.15));
        for (int i = 0; i < strokes; i++) {
            const double angle = 2 * G_PI * (i + 0.5 * ring) / strokes;
            const double bulge =
                0.44 + 0.04 * sin(2 * angle + phases[0]) + 0.035 * sin(3 * angle + phases[1]);
            const double dx = cos(angle) * box->width * bulge;
            const double dy = sin(angle) * box->height * bulge;
            const double outer = inner + between(&rng, 0.16, 0.22);
            cairo_move_to(cr, box->x + box->width / 2 + dx * inner,
                          box->y + box->height / 2 + dy * inner);
            cairo_line_to(cr, box->x + box->width / 2 + dx * outer,
                          box->y + box->height / 2 + dy * outer);
        }
        bv_ink(cr, ink, 0.62 - 0.17 * ring);
        cairo_stroke(cr);
    }
    cairo_restore(cr);
}

void bv_mark_wood(cairo_t *cr, int ink, const BvBox *box, double crown, int seed)
{
    BvRng rng = {(guint64)seed};
    const int rows = (int)(box->height / (crown * 1.25)) + 1;
    const int columns = (int)(box->width / (crown * 1.6)) + 1;
    cairo_save(cr);
    cairo_set_line_width(cr, crown / 8);
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            const double u = (column + 0.5 * (row % 2) + between(&rng, 0, 0.5)) / columns;
            const double v = (row + between(&rng, 0.25, 0.75)) / rows;
            if (hypot(u - 0.5, v - 0.5) > between(&rng, 0.42, 0.54))
                continue;
            cairo_arc(cr, box->x + u * box->width, box->y + v * box->height,
                      crown * between(&rng, 0.8, 1.1), 0, 2 * G_PI);
            bv_ink(cr, bv_mix(LEAF, 0x4f6a3a, between(&rng, 0, 0.6)), 1);
            cairo_fill_preserve(cr);
            bv_ink(cr, ink, 0.55);
            cairo_stroke(cr);
        }
    }
    cairo_restore(cr);
}

void bv_mark_village(cairo_t *cr, double x, double y, double roof, int seed)
{
    BvRng rng = {(guint64)seed};
    for (int house = 0; house < 7; house++) {
        const double angle = house * 2 * G_PI / 6 + between(&rng, -0.15, 0.15);
        const double distance = house == 6 ? 0 : roof * between(&rng, 1.3, 1.75);
        cairo_save(cr);
        cairo_translate(cr, x + cos(angle) * distance, y + sin(angle) * distance * 0.85);
        cairo_rotate(cr, between(&rng, -0.3, 0.3) + (house % 2) * G_PI_2);
        for (int half = 0; half < 2; half++) {
            cairo_rectangle(cr, -roof / 2, (half - 1) * roof * 0.32, roof, roof * 0.32);
            bv_ink(cr, bv_mix(TILE, BV_INK, 0.3 * half), 1);
            cairo_fill(cr);
        }
        cairo_restore(cr);
    }
}
