/* Field works: a parapet along each protected side, with its scarp and stakes towards the enemy. */
#include "draw/board/courses.h"

#define CREST 0.8 /* of the way from the centre to the side */
#define SCARP 9.0
#define STAKES 8

static BvPoint crest_corner(const BvSurvey *survey, int hex, int corner)
{
    return bv_point_between(bv_hex_centre(hex, survey->near),
                            bv_hex_corner(hex, survey->near, corner), CREST);
}

static void draw_scarp(const BvSurvey *survey, int hex, BvDirection side)
{
    cairo_t *cr = survey->cr;
    const BvPoint from = crest_corner(survey, hex, (int)side);
    const BvPoint to = crest_corner(survey, hex, (int)side + 1);
    const BvPoint out = bv_side_way(side, survey->near);
    for (int stake = 0; stake < STAKES; stake++) {
        const BvPoint left = bv_point_between(from, to, (stake + 0.1) / STAKES);
        const BvPoint right = bv_point_between(from, to, (stake + 0.9) / STAKES);
        const BvPoint tip = bv_point_step(
            bv_point_between(from, to, 0.5 + 1.2 * ((stake + 0.5) / STAKES - 0.5)), out, SCARP + 2);
        cairo_move_to(cr, left.x, left.y);
        cairo_line_to(cr, tip.x, tip.y);
        cairo_line_to(cr, right.x, right.y);
        cairo_close_path(cr);
    }
    bv_ink(cr, survey->washes ? survey->palette->ink : survey->palette->line, 0.9);
    cairo_fill(cr);
}

void bv_draw_works(const BvSurvey *survey)
{
    cairo_t *cr = survey->cr;
    BV_EACH_HEX (hex, bv_map_fortified(survey->map)) {
        const guint sides = bv_map_works(survey->map, hex);

        for (BvDirection side = 0; side < BV_N_DIRECTIONS; side++) {
            if ((sides & 1U << side) == 0)
                continue;
            const BvPoint from = crest_corner(survey, hex, (int)side);
            const BvPoint to = crest_corner(survey, hex, (int)side + 1);
            cairo_move_to(cr, from.x, from.y);
            cairo_line_to(cr, to.x, to.y);
        }
        cairo_path_t *crest = cairo_copy_path(cr);
        /* Bare ground first, or the works would be lost among a hill's hachures. */
        bv_ink(cr, bv_mix(survey->palette->paper, survey->palette->earth, 0.3), 1);
        cairo_set_line_width(cr, 2 * SCARP + 2);
        cairo_stroke(cr);
        for (BvDirection side = 0; side < BV_N_DIRECTIONS; side++)
            if ((sides & 1U << side) != 0)
                draw_scarp(survey, hex, side);
        cairo_append_path(cr, crest);
        cairo_path_destroy(crest);
        bv_ink(cr, survey->palette->line, 1);
        cairo_set_line_width(cr, 6.4);
        cairo_stroke_preserve(cr);
        bv_ink(cr, survey->palette->earth, 1);
        cairo_set_line_width(cr, 4.2);
        cairo_stroke(cr);
    }
}
