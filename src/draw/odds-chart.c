#include "draw/odds-chart.h"

#include <math.h>

#include "draw/chart.h"

#define WEAVE 6.0 /* between the lines of hatching, and between dots */

static const BvFont small = {BV_SANS, 12, BV_ROMAN};

static void hatch(cairo_t *cr, double from, double to, double height)
{
    /* The pattern is fixed to the bar, so that it keeps still as the shares move. */
    for (int i = (int)((from - height) / WEAVE) - 1; i * WEAVE < to; i++) {
        cairo_move_to(cr, i * WEAVE, height);
        cairo_rel_line_to(cr, height, -height);
    }
    cairo_set_line_width(cr, 1);
    cairo_stroke(cr);
}

static void stipple(cairo_t *cr, double from, double to, double height)
{
    const int rows = MAX((int)(height / 4) - 1, 1);
    for (int row = 0; row < rows; row++) {
        for (int i = (int)(from / WEAVE); i * WEAVE < to; i++) {
            cairo_new_sub_path(cr);
            cairo_arc(cr, (i + 0.5 * (row % 2)) * WEAVE, height * (row + 1) / (rows + 1), 0.95, 0,
                      2 * G_PI);
        }
    }
    cairo_fill(cr);
}

static void draw_part(cairo_t *cr, const BvOddsBar *bar, int part, const BvBox *box)
{
    const int colour = part == 1 ? bar->ink : bar->colours[part / 2];
    cairo_save(cr);
    cairo_rectangle(cr, box->x, 0, box->width, box->height);
    cairo_clip(cr);
    bv_ink(cr, colour, part == 1 ? 0.08 : 1);
    cairo_paint(cr);
    bv_ink(cr, part == 1 ? colour : bv_legible_on(colour), 0.42);
    if (part == 1)
        hatch(cr, box->x, box->x + box->width, box->height);
    else if (part == 2)
        stipple(cr, box->x, box->x + box->width, box->height);
    cairo_restore(cr);
}

static void draw_whisker(cairo_t *cr, double at, double margin, double width, double y)
{
    const double ends[2] = {MAX(at - margin, 0) * (width - 6) + 3,
                            MIN(at + margin, 1) * (width - 6) + 3};
    for (int i = 0; i < 2; i++) {
        cairo_move_to(cr, round(ends[i]), y - 2);
        cairo_rel_line_to(cr, 0, 4);
    }
    cairo_move_to(cr, round(ends[0]), y);
    cairo_line_to(cr, round(ends[1]), y);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_width(cr, 4);
    bv_ink(cr, BV_PAPER, 1);
    cairo_stroke_preserve(cr);
    cairo_set_line_width(cr, 1.6);
    bv_ink(cr, BV_INK, 1);
    cairo_stroke(cr);
}

void bv_draw_odds_bar(cairo_t *cr, const BvOddsBar *bar, double width, double height)
{
    const double radius = MIN(height / 3, 5);
    cairo_save(cr);
    bv_rounded_box(cr, &(BvBox){0, 0, width, height}, radius);
    cairo_clip(cr);
    bv_ink(cr, bar->ink, 0.04);
    cairo_paint(cr);
    double sum = 0;
    for (int part = 0; part < 3; part++) {
        const double from = round(sum * width);
        sum += bar->shares[part];
        draw_part(cr, bar, part, &(BvBox){from, 0, round(sum * width) - from, height});
    }
    bv_rounded_box(cr, &(BvBox){0.5, 0.5, width - 1, height - 1}, radius);
    bv_ink(cr, bar->ink, sum > 0.999 ? 0.4 : 0.16);
    cairo_set_line_width(cr, 1);
    cairo_stroke(cr);
    /* Whiskers that would overlap go one above the other. */
    const double apart = bar->shares[1] < bar->margins[0] + bar->margins[1] + 4 / width ? 4 : 0;
    if (bar->margins[0] > 0)
        draw_whisker(cr, bar->shares[0], bar->margins[0], width, floor(height / 2) - apart);
    if (bar->margins[1] > 0)
        draw_whisker(cr, 1 - bar->shares[2], bar->margins[1], width, floor(height / 2) + apart);
    cairo_restore(cr);
}

static void draw_bands(cairo_t *cr, const BvHistogram *histogram, const BvBox *plot, int top)
{
    const double pitch = MIN(plot->width / MAX(histogram->count, 1), 64);
    const double left = plot->x + (plot->width - pitch * histogram->count) / 2;
    const double base = floor(plot->y + plot->height);
    const int every = bv_tick_step(histogram->count, MAX((int)(pitch * histogram->count / 26), 1));
    for (int i = 0; i < histogram->count; i++) {
        const double x = round(left + i * pitch);
        const double rise = ceil(plot->height * (double)histogram->heights[i] / top);
        bv_ink(cr, histogram->colour, 1);
        cairo_rectangle(cr, x + 1, base - rise, round(left + (i + 1) * pitch) - x - 2, rise);
        cairo_fill(cr);

        /* A band of several values is numbered at its edge, where it begins. */
        const int value = histogram->first + i * histogram->width;
        const double at = histogram->width > 1 ? x : x + pitch / 2;
        g_autofree char *number = g_strdup_printf("%d", value);
        bv_ink(cr, histogram->ink, 0.8);
        if (value / histogram->width % every == 0)
            bv_letter(cr, &small, number, &(BvBox){at - 16, base + 3, 32, 16}, 0.5);
    }
}

void bv_draw_histogram(cairo_t *cr, const BvHistogram *histogram, double width, double height)
{
    const BvBox plot = {42, 9, MAX(width - 46, 100), MAX(height - 45, 20)};
    int top = 4;
    for (int i = 0; i < histogram->count; i++)
        top = MAX(top, (int)histogram->heights[i]);
    const int step = bv_tick_step(top, MAX((int)plot.height / 28, 2));
    top = (top + step - 1) / step * step;
    cairo_save(cr);
    bv_draw_scale(cr, &plot, top, step, histogram->ink);
    draw_bands(cr, histogram, &plot, top);
    bv_ink(cr, histogram->ink, 0.8);
    bv_letter(cr, &small, histogram->axis, &(BvBox){plot.x, height - 17, plot.width, 16}, 0.5);
    cairo_restore(cr);
}
