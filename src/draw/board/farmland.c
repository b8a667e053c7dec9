/* Meadows and ploughed strips on open ground. They mean nothing in play, so they stay far fainter
 * than any terrain, and off the printed map. */
#include "draw/board/courses.h"
#include "draw/board/relief.h"

#define FURROW 3.4
#define PARCEL 19.0

static void draw_meadows(const BvSurvey *survey)
{
    const BvHexes grass = (BV_ALL_HEXES & ~bv_map_covered(survey->map)) | survey->map->camp;
    g_autoptr(BvRelief) relief = bv_relief_of(survey, grass);
    bv_relief_roughen(relief, survey, 170, 0.5);
    bv_relief_roughen(relief, survey, 47, 0.16);
    bv_relief_blur(relief, 3, 1);
    bv_ink(survey->cr, survey->palette->glade, 0.085);
    for (int wash = 0; wash < 3; wash++) {
        bv_relief_path(survey->cr, relief, 0.95 + 0.12 * wash);
        cairo_fill(survey->cr);
    }
}

/* About the origin. */
static void draw_parcel(const BvSurvey *survey, BvRng *rng)
{
    cairo_t *cr = survey->cr;
    const double half = PARCEL / 2;
    cairo_rectangle(cr, -half, -half, PARCEL, PARCEL);
    const int crop = bv_rng_below(rng, 3) == 0 ? survey->palette->leaf[0] : survey->palette->earth;
    bv_ink(cr, crop, bv_between(rng, 0.05, 0.14));
    cairo_fill(cr);
    cairo_rotate(cr, bv_rng_below(rng, 2) * G_PI_2);
    for (int furrow = -2; furrow <= 2; furrow++) {
        cairo_move_to(cr, 1 - half, furrow * FURROW);
        cairo_line_to(cr, half - 1, furrow * FURROW);
    }
    bv_ink(cr, survey->palette->ink, 0.15);
    cairo_stroke(cr);
}

static void draw_fields(const BvSurvey *survey, int hex, BvRng *rng)
{
    cairo_t *cr = survey->cr;
    const BvPoint centre = bv_hex_centre(hex, survey->near);
    const double angle = bv_between(rng, -0.6, 0.6);
    const BvPoint along = {cos(angle) * (PARCEL + 2) * 1.3, sin(angle) * (PARCEL + 2) * 1.3};
    const BvPoint across = {-sin(angle) * (PARCEL + 2), cos(angle) * (PARCEL + 2)};
    for (int row = -1; row <= 1; row++) {
        const double stagger = bv_between(rng, -0.35, 0.35);
        for (int column = -1; column <= 1; column++) {
            const BvPoint at =
                bv_point_step(bv_point_step(centre, across, row), along, column + stagger);
            if (bv_rng_below(rng, 6) == 0 || bv_point_distance(at, centre) > 38 ||
                bv_courses_distance(survey->roads, hex, at) < PARCEL)
                continue;
            cairo_save(cr);
            cairo_translate(cr, at.x, at.y);
            cairo_rotate(cr, angle);
            cairo_scale(cr, 1.3, 1);
            draw_parcel(survey, rng);
            cairo_restore(cr);
        }
    }
}

void bv_draw_farmland(const BvSurvey *survey)
{
    const BvMap *map = survey->map;
    if (!survey->washes)
        return;
    draw_meadows(survey);
    cairo_set_line_width(survey->cr, 0.6);
    const BvHexes open = ~bv_map_covered(map) & ~bv_map_fortified(map);
    BV_EACH_HEX (hex, bv_hexes_around(map->of[BV_TERRAIN_TOWN]) & open) {
        BvRng rng = bv_survey_rng(hex, BV_TERRAIN_TOWN);
        if (bv_rng_below(&rng, 4) != 0)
            draw_fields(survey, hex, &rng);
    }
}
