/* Fences of posts and rails, along the sides of hexes. */
#include "draw/board/survey.h"

#define BAYS 4

static void add_line(cairo_t *cr, BvPoint from, BvPoint to)
{
    cairo_move_to(cr, from.x, from.y);
    cairo_line_to(cr, to.x, to.y);
}

static void stroke_timber(const BvSurvey *survey, int colour, double width)
{
    bv_ink(survey->cr, survey->palette->line, 1);
    cairo_set_line_width(survey->cr, width + 1.5);
    cairo_stroke_preserve(survey->cr);
    bv_ink(survey->cr, colour, 1);
    cairo_set_line_width(survey->cr, width);
    cairo_stroke(survey->cr);
}

static void draw_fence(const BvSurvey *survey, BvPoint from, BvPoint to)
{
    cairo_t *cr = survey->cr;
    const BvMapPalette *palette = survey->palette;
    /* A fence that runs up the picture leans, or its rails would hide each other. */
    const BvPoint up = fabs(from.x - to.x) < 1 ? (BvPoint){5, -4} : (BvPoint){0, -6.5};
    if (survey->washes) {
        add_line(cr, from, to);
        bv_ink(cr, palette->leaf[1], 0.3);
        cairo_set_line_width(cr, 13);
        cairo_stroke(cr);
    }
    for (int rail = -1; rail <= 1; rail += 2)
        add_line(cr, bv_point_step(from, up, rail * 0.45), bv_point_step(to, up, rail * 0.45));
    stroke_timber(survey, palette->wall[0], 1.5);
    for (int post = 0; post <= BAYS; post++) {
        const BvPoint at = bv_point_between(from, to, (double)post / BAYS);
        add_line(cr, bv_point_step(at, up, -1), bv_point_step(at, up, 1));
    }
    stroke_timber(survey, palette->earth, 1.9);
}

void bv_draw_fences(const BvSurvey *survey)
{
    for (int hex = 0; hex < BV_N_HEXES; hex++) {
        const guint sides = bv_map_fences(survey->map, hex);
        for (int side = 0; side < BV_N_DIRECTIONS; side++)
            if ((sides & 1U << side) != 0 && bv_grid.neighbour[hex][side] < hex)
                draw_fence(survey, bv_hex_corner(hex, survey->near, side),
                           bv_hex_corner(hex, survey->near, side + 1));
    }
}
