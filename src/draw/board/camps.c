/* A camp: tents on trodden ground, and a fire in each hex. */
#include "draw/board/courses.h"
#include "draw/board/relief.h"

#define VERGE 16.0
#define FIRE_DROP 43.0 /* below the centre of the hex, clear of a stack */

void bv_draw_camp_ground(const BvSurvey *survey)
{
    cairo_t *cr = survey->cr;
    if (survey->map->camp == 0)
        return;
    bv_patch_path(survey, survey->map->camp);
    bv_ink(cr, survey->palette->earth, survey->washes ? 0.36 : 0);
    cairo_fill_preserve(cr);
    bv_ink(cr, survey->palette->ink, 0.7);
    cairo_set_line_width(cr, 1.8);
    cairo_set_dash(cr, (const double[]){0.1, 5}, 2, 0);
    cairo_stroke(cr);
    cairo_set_dash(cr, NULL, 0, 0);
}

static void draw_tent(const BvSurvey *survey, gboolean bell)
{
    cairo_t *cr = survey->cr;
    const BvMapPalette *palette = survey->palette;
    if (survey->washes) {
        bv_outline(cr, "M-10 7 L-4 10.5 L16 8 L10 0 Z");
        bv_ink(cr, palette->shadow, 0.25);
        cairo_fill(cr);
    }
    bv_outline(cr,
               bell ? "M0 -11 C3 -3 7 2 11 5 C9 7.5 6 8 4 8.3 Z" : "M-4 -8 L6 -10 L13 4 L4 8 Z");
    bv_survey_paint(survey, palette->wall[1], 0.8);
    bv_outline(cr, bell ? "M0 -11 C-3 -3 -7 2 -11 5 C-8 8.5 0 9 4 8.3 Z" : "M-4 -8 L4 8 L-12 7 Z");
    bv_survey_paint(survey, palette->wall[0], 0.8);
    bv_outline(cr, bell ? "M-2 -1 L0 8.4 L-5.5 8 Z" : "M-4 -1 L-1.4 7.7 L-6.6 7.4 Z");
    cairo_fill(cr);
    if (bell) {
        bv_outline(cr, "M0 -11 L0 -18 L7 -15.8 L0 -13.6");
        bv_survey_paint(survey, palette->roof[1], 0.7);
    }
}

static void draw_fire(const BvSurvey *survey)
{
    cairo_t *cr = survey->cr;
    for (int ring = 0; survey->washes && ring < 4; ring++) {
        cairo_arc(cr, 0, 0, 14 - 2.5 * ring, 0, 2 * G_PI);
        bv_ink(cr, 0xffc04a, 0.17);
        cairo_fill(cr);
    }
    bv_outline(cr, "M-7 6 L7 2 M-7 2 L7 6");
    bv_ink(cr, survey->palette->line, 1);
    cairo_set_line_width(cr, 2.2);
    cairo_stroke(cr);
    bv_outline(cr, "M0 4 C-7 3 -5 -3 -3.5 -5 L-2 -2.5 C-2 -6 -1 -8 1.5 -11 C1.5 -6 9 2 0 4 Z");
    bv_survey_paint(survey, 0xee7d22, 0.6);
    bv_outline(cr, "M0 3.4 C-3.5 2 -1 -1 0.4 -3.5 C1 -1 4 2 0 3.4 Z");
    bv_ink(cr, 0xffe9a0, 1);
    cairo_fill(cr);
}

void bv_draw_tents(const BvSurvey *survey)
{
    cairo_t *cr = survey->cr;
    g_autoptr(GArray) spots = g_array_new(FALSE, FALSE, sizeof(BvSpot));
    BV_EACH_HEX (hex, survey->map->camp) {
        const BvSpot fire = {
            bv_point_step(bv_hex_centre(hex, survey->near), (BvPoint){0, 1}, FIRE_DROP), BV_NONE};
        if (bv_courses_distance(survey->roads, hex, fire.at) >= VERGE)
            g_array_append_val(spots, fire);
    }
    bv_survey_scatter(survey, survey->map->camp,
                      &(BvScatter){.spacing = 26, .inset = 12, .verge = VERGE}, spots);
    for (guint i = 0; i < spots->len; i++) {
        BvSpot *spot = &g_array_index(spots, BvSpot, i);
        cairo_save(cr);
        cairo_translate(cr, spot->at.x, spot->at.y);
        if (spot->hex == BV_NONE)
            draw_fire(survey);
        else
            draw_tent(survey, bv_rng_below(&spot->rng, 3) == 0);
        cairo_restore(cr);
    }
}
