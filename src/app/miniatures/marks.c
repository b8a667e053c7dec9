#include "app/miniatures/marks.h"

#define WHITE 0xffffff
#define READY 0x0f8f3e

static gboolean is_dark(const BvPen *pen)
{
    return pen->lens->style == BV_MAP_NIGHT;
}

static int shade(const BvPen *pen, int colour)
{
    if (colour == BV_INK)
        return is_dark(pen) ? BV_PAPER : BV_INK;
    return is_dark(pen) ? bv_mix(colour, WHITE, 0.45) : bv_strong(colour);
}

static void line_to(const BvPen *pen, BvXY place)
{
    const BvPoint point = bv_lens_point(pen->lens, place);
    cairo_line_to(pen->cr, point.x, point.y);
}

/* A pale edge lets it show on any ground. */
static void stroke(const BvPen *pen, int colour, double width, double dash)
{
    cairo_set_line_join(pen->cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_dash(pen->cr, &dash, dash > 0 ? 1 : 0, 0);
    cairo_set_line_width(pen->cr, width + 2);
    bv_ink(pen->cr, is_dark(pen) ? 0x000000 : WHITE, 0.55);
    cairo_stroke_preserve(pen->cr);
    cairo_set_line_width(pen->cr, width);
    bv_ink(pen->cr, shade(pen, colour), 1);
    cairo_stroke(pen->cr);
    cairo_set_dash(pen->cr, NULL, 0, 0);
}

static void tint(const BvPen *pen, int colour, double alpha)
{
    bv_ink(pen->cr, shade(pen, colour), alpha);
    cairo_fill_preserve(pen->cr);
}

static double radians(BvXY way)
{
    return atan2(-way.y, way.x);
}

/* The rectangle, with a rounded margin in the drawing's units. */
static void outline(const BvPen *pen, const BvRect *rect, double margin)
{
    BvXY corners[4];
    bv_rect_corners(rect, corners);
    cairo_new_sub_path(pen->cr);
    for (int i = 0; i < 4; i++) {
        const BvPoint at = bv_lens_point(pen->lens, corners[i]);
        const double start = radians(rect->ahead) + (i - 1) * G_PI / 2;
        cairo_arc(pen->cr, at.x, at.y, margin, start, start + G_PI / 2);
    }
    cairo_close_path(pen->cr);
}

static void add_sights(const BvPen *pen, const BvRect *rect)
{
    const double pixel = BV_INCH / pen->lens->inch;
    for (BvAspect face = 0; face < BV_N_ASPECTS; face++) {
        const BvRect side = bv_rect_turned(*rect, face);
        cairo_new_sub_path(pen->cr);
        line_to(pen, bv_rect_point(&side, 0, side.half_depth + 4 * pixel));
        line_to(pen, bv_rect_point(&side, 0, side.half_depth + 11 * pixel));
    }
}

void bv_pen_frame(const BvPen *pen, const BvRect *rect, BvFrameKind kind)
{
    static const struct {
        int colour;
        double margin;
        double fill;
        double width;
        double dash;
    } looks[] = {
        [BV_FRAME_READY] = {READY, 4, 0.35, 2, 4},
        [BV_FRAME_POINTED] = {BV_INK, 4, 0.08, 1.2, 0},
        [BV_FRAME_PICKED] = {BV_MARK_PICKED, 4, 0.25, 2.6, 0},
        [BV_FRAME_TARGET] = {BV_MARK_BAD, 4.5, 0.25, 2.2, 0},
        [BV_FRAME_ROOM] = {BV_INK, 0.1, 0.07, 1, 2},
        [BV_FRAME_REFUSED] = {BV_MARK_BAD, 0.1, 0.1, 1.4, 4},
        [BV_FRAME_ZONE] = {BV_MARK_PICKED, 0.1, 0.08, 1.4, 6},
    };
    outline(pen, rect, looks[kind].margin);
    tint(pen, looks[kind].colour, looks[kind].fill);
    if (kind == BV_FRAME_TARGET)
        add_sights(pen, rect);
    stroke(pen, looks[kind].colour, looks[kind].width, looks[kind].dash);
}

void bv_pen_caption(const BvPen *pen, BvXY place, const char *text, int colour)
{
    const BvPoint at = bv_lens_point(pen->lens, place);
    g_autoptr(PangoLayout) layout = bv_layout(pen->cr, &(BvFont){BV_SANS, 11, BV_BOLD}, text);
    const double width = bv_layout_width(layout);
    bv_rounded_box(pen->cr, &(BvBox){at.x - width / 2 - 3, at.y - 7, width + 6, 14}, 5);
    bv_ink(pen->cr, is_dark(pen) ? BV_INK : BV_PAPER, 0.92);
    cairo_fill(pen->cr);
    bv_ink(pen->cr, shade(pen, colour), 1);
    cairo_move_to(pen->cr, at.x - width / 2, at.y - bv_layout_height(layout) / 2);
    pango_cairo_show_layout(pen->cr, layout);
    cairo_new_path(pen->cr);
}

void bv_pen_arc(const BvPen *pen, const BvRect *rect, int arc, int range, int colour)
{
    const double ahead = radians(rect->ahead);
    const double spread = arc * G_PI / 180;
    const double radius = bv_lens_length(pen->lens, range);
    const BvPoint left =
        bv_lens_point(pen->lens, bv_rect_point(rect, -rect->half_width, rect->half_depth));
    const BvPoint right =
        bv_lens_point(pen->lens, bv_rect_point(rect, rect->half_width, rect->half_depth));
    cairo_move_to(pen->cr, left.x, left.y);
    cairo_arc(pen->cr, left.x, left.y, radius, ahead - spread, ahead);
    cairo_arc(pen->cr, right.x, right.y, radius, ahead, ahead + spread);
    cairo_line_to(pen->cr, right.x, right.y);
    tint(pen, colour, 0.08);
    stroke(pen, colour, 0.9, 0);
}

void bv_pen_circle(const BvPen *pen, BvXY centre, int radius, int colour)
{
    const BvPoint at = bv_lens_point(pen->lens, centre);
    const double length = bv_lens_length(pen->lens, radius);
    cairo_new_sub_path(pen->cr);
    cairo_arc(pen->cr, at.x, at.y, length, 0, 2 * G_PI);
    stroke(pen, colour, 1.2, 5);
}

void bv_pen_reach(const BvPen *pen, const BvRect *rects, int count, int reach)
{
    cairo_push_group(pen->cr);
    for (int i = 0; i < count; i++)
        outline(pen, &rects[i], bv_lens_length(pen->lens, reach));
    cairo_set_line_width(pen->cr, 3);
    bv_ink(pen->cr, shade(pen, BV_MARK_BAD), 0.75);
    cairo_stroke_preserve(pen->cr);
    cairo_set_operator(pen->cr, CAIRO_OPERATOR_SOURCE);
    bv_ink(pen->cr, shade(pen, BV_MARK_BAD), 0.05);
    cairo_fill(pen->cr);
    cairo_pop_group_to_source(pen->cr);
    cairo_paint(pen->cr);
}

void bv_pen_arrow(const BvPen *pen, BvXY from, BvXY to, int colour, gboolean broken)
{
    const BvPoint tail = bv_lens_point(pen->lens, from);
    const BvPoint tip = bv_lens_point(pen->lens, to);
    const double length = hypot(tip.x - tail.x, tip.y - tail.y);
    cairo_save(pen->cr);
    cairo_translate(pen->cr, tip.x, tip.y);
    cairo_rotate(pen->cr, radians(bv_xy_sub(to, from)));
    cairo_move_to(pen->cr, -MAX(length, 9), 0);
    cairo_line_to(pen->cr, -9, 0);
    stroke(pen, colour, broken ? 2 : 3.5, broken ? 5 : 0);
    bv_outline(pen->cr, "M -1 0 L -12 -6 L -12 6 Z");
    tint(pen, colour, 1);
    stroke(pen, colour, 1, 0);
    cairo_restore(pen->cr);
}

void bv_pen_tape(const BvPen *pen, BvXY from, BvXY to)
{
    const BvPoint start = bv_lens_point(pen->lens, from);
    const double length = bv_lens_length(pen->lens, bv_xy_distance(from, to));
    cairo_save(pen->cr);
    cairo_translate(pen->cr, start.x, start.y);
    cairo_rotate(pen->cr, radians(bv_xy_sub(to, from)));
    cairo_rectangle(pen->cr, 0, -3.5, length, 7);
    bv_ink(pen->cr, 0xf4d35e, 0.95);
    cairo_fill_preserve(pen->cr);
    for (int inch = 1; inch * pen->lens->inch < length; inch++) {
        cairo_move_to(pen->cr, inch * pen->lens->inch, -3.5);
        cairo_line_to(pen->cr, inch * pen->lens->inch, inch % 6 == 0 ? 3.5 : 1);
    }
    cairo_set_line_width(pen->cr, 0.9);
    bv_ink(pen->cr, BV_INK, 1);
    cairo_stroke(pen->cr);
    cairo_restore(pen->cr);
}

void bv_pen_knob(const BvPen *pen, BvXY foot, BvXY towards)
{
    /* The table may have been zoomed or resized since that place was worked out. */
    const BvXY knob =
        bv_xy_step(foot, bv_xy_sub(towards, foot),
                   BV_KNOB_STALK / bv_lens_length(pen->lens, bv_xy_distance(foot, towards)));
    const BvPoint at = bv_lens_point(pen->lens, knob);
    line_to(pen, foot);
    line_to(pen, knob);
    stroke(pen, BV_MARK_PICKED, 1.5, 0);
    cairo_save(pen->cr);
    cairo_translate(pen->cr, at.x, at.y);
    cairo_rotate(pen->cr, radians(bv_xy_sub(knob, foot)));
    cairo_arc(pen->cr, 0, 0, BV_KNOB_RADIUS, 0, 2 * G_PI);
    bv_ink(pen->cr, BV_MARK_PICKED, 1);
    cairo_fill_preserve(pen->cr);
    bv_ink(pen->cr, WHITE, 1);
    cairo_set_line_width(pen->cr, 1.4);
    cairo_stroke(pen->cr);
    cairo_arc(pen->cr, -4, 0, 6, -0.7, 0.7);
    cairo_stroke(pen->cr);
    bv_outline(pen->cr, "M -2.4 -6.4 L 3.2 -5 L -1.2 -1.4 Z M -2.4 6.4 L 3.2 5 L -1.2 1.4 Z");
    cairo_fill(pen->cr);
    cairo_restore(pen->cr);
}

void bv_pen_note(const BvPen *pen, BvPoint at, const char *text, int colour)
{
    const BvFont font = {BV_SANS, 12.5, BV_BOLD};
    g_autoptr(PangoLayout) layout = bv_layout(pen->cr, &font, text);
    const double width = MIN(bv_layout_width(layout) + 16, 260);
    BvPoint low;
    BvPoint high;
    cairo_clip_extents(pen->cr, &low.x, &low.y, &high.x, &high.y);
    const BvBox box = {CLAMP(at.x - width / 2, low.x + 2, high.x - width - 2),
                       CLAMP(at.y - 11, low.y + 2, high.y - 24), width, 22};
    bv_rounded_box(pen->cr, &box, 11);
    bv_ink(pen->cr, colour, 0.95);
    cairo_fill_preserve(pen->cr);
    bv_ink(pen->cr, WHITE, 1);
    cairo_set_line_width(pen->cr, 1.2);
    cairo_stroke(pen->cr);
    bv_ink(pen->cr, bv_legible_on(colour), 1);
    bv_letter(pen->cr, &font, text, &(BvBox){box.x + 6, box.y, width - 12, box.height}, 0.5);
}
