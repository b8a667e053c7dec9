#include "draw/chart.h"

#include "base/text.h"

#define LEAST_TURNS 5

static const BvFont small = {BV_SANS, 12, BV_ROMAN};

typedef struct {
    BvBox box;
    int turns;
    int top;
    BvFont font;
} Plot;

int bv_tick_step(int range, int parts)
{
    int step = 1;
    for (int i = 0; range / step > parts; i++)
        step = i % 3 == 1 ? step * 5 / 2 : step * 2;
    return step;
}

static double x_of(const Plot *plot, int turn)
{
    return plot->box.x + plot->box.width * (CLAMP(turn, 1, plot->turns) - 1) / (plot->turns - 1);
}

static double y_of(const Plot *plot, int value)
{
    return plot->box.y + plot->box.height * (1 - (double)CLAMP(value, 0, plot->top) / plot->top);
}

static void draw_number(cairo_t *cr, const BvFont *font, int number, const BvBox *box, double align)
{
    g_autofree char *text = g_strdup_printf("%d", number);
    bv_letter(cr, font, text, box, align);
}

static void draw_scale(cairo_t *cr, const BvFont *font, const BvBox *plot, int top, int step,
                       int ink)
{
    cairo_set_line_width(cr, 1);
    for (int value = 0; value <= top; value += step) {
        const double y = (int)(plot->y + plot->height * (1 - (double)value / top)) + 0.5;
        cairo_move_to(cr, plot->x, y);
        cairo_rel_line_to(cr, plot->width, 0);
        bv_ink(cr, ink, value == 0 ? 0.6 : 0.14);
        cairo_stroke(cr);
        bv_ink(cr, ink, 0.8);
        draw_number(cr, font, value, &(BvBox){0, y - 8, plot->x - 9, 16}, 1);
    }
}

void bv_draw_scale(cairo_t *cr, const BvBox *plot, int top, int step, int ink)
{
    draw_scale(cr, &small, plot, top, step, ink);
}

static void draw_axes(cairo_t *cr, const Plot *plot, int ink, int step)
{
    draw_scale(cr, &plot->font, &plot->box, plot->top, step, ink);
    const double base = plot->box.y + plot->box.height + 7;
    const int turn_step = bv_tick_step(plot->turns, MAX((int)plot->box.width / 34, 1));
    for (int turn = turn_step; turn <= plot->turns; turn += turn_step)
        draw_number(cr, &plot->font, turn, &(BvBox){x_of(plot, turn) - 16, base, 32, 16}, 0.5);
    bv_letter(cr, &plot->font, _("Start of turn"),
              &(BvBox){plot->box.x, base + 16, plot->box.width, 16}, 0.5);
}

void bv_draw_side_marker(cairo_t *cr, int side, double x, double y)
{
    cairo_set_dash(cr, NULL, 0, 0);
    cairo_set_line_width(cr, 1.6);
    if (side == 0) {
        cairo_arc(cr, x, y, 3.2, 0, 2 * G_PI);
        cairo_fill(cr);
    } else {
        cairo_rectangle(cr, x - 4.5, y - 4.5, 9, 9);
        cairo_stroke(cr);
    }
}

static void stroke_line(cairo_t *cr, int side)
{
    cairo_set_dash(cr, (const double[]){6, 4}, side == 0 ? 0 : 2, 0);
    cairo_set_line_width(cr, 2.2);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke(cr);
}

static void draw_side(cairo_t *cr, const BvChart *chart, const Plot *plot, int side)
{
    const BvChartPoint *points = (const void *)chart->points->data;
    bv_ink(cr, chart->colours[side], 1);
    for (guint i = 0; i < chart->points->len; i++)
        cairo_line_to(cr, x_of(plot, points[i].turn), y_of(plot, points[i].values[side]));
    stroke_line(cr, side);
    for (guint i = 0; i < chart->points->len && plot->box.width / plot->turns > 11; i++)
        bv_draw_side_marker(cr, side, x_of(plot, points[i].turn),
                            y_of(plot, points[i].values[side]));

    const double room = MIN(plot->box.width / 2, 150);
    const double key = plot->box.x + side * room;
    cairo_move_to(cr, key, 9);
    cairo_rel_line_to(cr, 30, 0);
    stroke_line(cr, side);
    bv_draw_side_marker(cr, side, key + 15, 9);
    bv_ink(cr, chart->ink, 1);
    bv_letter(cr, &plot->font, chart->names[side], &(BvBox){key + 36, 1, room - 42, 16}, 0);
}

void bv_draw_chart(cairo_t *cr, const BvChart *chart, double width, double height)
{
    Plot plot = {{38, 30, MAX(width - 52, 100), MAX(height - 72, 20)}, LEAST_TURNS, 4, small};
    if (chart->family != NULL)
        plot.font.family = chart->family;
    for (guint i = 0; i < chart->points->len; i++) {
        const BvChartPoint *point = &g_array_index(chart->points, BvChartPoint, i);
        plot.turns = MAX(plot.turns, point->turn);
        for (int side = 0; side < 2; side++)
            plot.top = MAX(plot.top, point->values[side]);
    }
    const int step = bv_tick_step(plot.top, 5);
    plot.top = (plot.top + step - 1) / step * step;
    cairo_save(cr);
    draw_axes(cr, &plot, chart->ink, step);
    draw_side(cr, chart, &plot, 0);
    draw_side(cr, chart, &plot, 1);
    cairo_restore(cr);
}
