/* Roads, and the bridges and stepping stones that carry them over water. */
#include "draw/board/courses.h"

#define ROAD_WIDTH 7.0
#define HIGHWAY_WIDTH 16.0

/* Puts the origin in the middle of the river, with x across it. */
static void face(cairo_t *cr, const BvCrossing *crossing, double shift)
{
    cairo_translate(cr, crossing->centre.x + shift, crossing->centre.y + shift);
    cairo_rotate(cr, atan2(crossing->across.y, crossing->across.x));
}

/* In a skirmish it is wider, as the road is. */
static void face_bridge(const BvSurvey *survey, const BvCrossing *crossing, double shift)
{
    face(survey->cr, crossing, shift);
    if (survey->map->skirmish)
        cairo_scale(survey->cr, 1, 1.3);
}

void bv_draw_bridge(const BvSurvey *survey)
{
    static const char deck[] = "M-31 -8 L31 -8 L31 8 L-31 8 Z";
    static const char parapets[] = "M-35 -15 L-27 -8.5 C-10 -10 10 -10 27 -8.5 L35 -15 "
                                   "M-35 15 L-27 8.5 C-10 10 10 10 27 8.5 L35 15";
    cairo_t *cr = survey->cr;
    const BvMapPalette *palette = survey->palette;
    bv_outline(cr, "M-11 -11 L-8 -17 L-5 -11 L-5 11 L-8 17 L-11 11 Z "
                   "M11 -11 L8 -17 L5 -11 L5 11 L8 17 L11 11 Z");
    bv_survey_paint(survey, palette->rock[1], 0.8);
    bv_outline(cr, deck);
    bv_ink(cr, palette->road, 1);
    cairo_fill(cr);
    bv_outline(cr, parapets);
    bv_ink(cr, palette->line, 1);
    cairo_set_line_width(cr, 4.6);
    cairo_stroke_preserve(cr);
    bv_ink(cr, palette->rock[0], 1);
    cairo_set_line_width(cr, 2.4);
    cairo_stroke(cr);
}

static void draw_bridge(const BvSurvey *survey, int hex)
{
    cairo_t *cr = survey->cr;
    const BvCrossing crossing = bv_crossing(survey, hex);
    cairo_save(cr);
    face_bridge(survey, &crossing, 2.5);
    bv_outline(cr, "M-24 -12 L24 -12 L24 12 L-24 12 Z");
    bv_ink(cr, survey->palette->shadow, survey->washes ? 0.3 : 0);
    cairo_fill(cr);
    cairo_restore(cr);

    cairo_save(cr);
    face_bridge(survey, &crossing, 0);
    bv_draw_bridge(survey);
    cairo_restore(cr);
}

static void draw_ford(const BvSurvey *survey, int hex)
{
    cairo_t *cr = survey->cr;
    const BvCrossing crossing = bv_crossing(survey, hex);
    BvRng rng = bv_survey_rng(hex, BV_TERRAIN_FORD);
    cairo_save(cr);
    face(cr, &crossing, 0);
    if (!bv_hexes_has(survey->map->road, hex)) {
        bv_outline(cr, "M-28 -4 L-46 -5.5 M-28 4 L-46 5.5 M28 -4 L46 -5.5 M28 4 L46 5.5");
        bv_ink(cr, survey->palette->ink, 0.85);
        cairo_set_line_width(cr, 1.2);
        cairo_set_dash(cr, (const double[]){3.5, 3.2}, 2, 0);
        cairo_stroke(cr);
        cairo_set_dash(cr, NULL, 0, 0);
    }
    for (int stone = -3; stone <= 3; stone++) {
        const double aside = (stone % 2 == 0 ? 2 : -2) + bv_between(&rng, -1, 1);
        cairo_save(cr);
        cairo_translate(cr, stone * 7.2, aside);
        cairo_rotate(cr, bv_between(&rng, -0.5, 0.5));
        bv_outline(cr, "M-2.8 -2 L-0.5 -4.2 L2.4 -3 L2.9 1.8 L0.4 4.2 L-2.5 2.8 Z");
        bv_survey_paint(survey, survey->palette->rock[0], 0.9);
        cairo_restore(cr);
    }
    cairo_restore(cr);
}

static void stroke_again(cairo_t *cr, int colour, double width)
{
    bv_ink(cr, colour, 1);
    cairo_set_line_width(cr, width);
    cairo_stroke_preserve(cr);
}

/* A skirmish's road speeds a move (S3), so it is broad, with ruts. */
static void draw_highway(const BvSurvey *survey)
{
    cairo_t *cr = survey->cr;
    const BvMapPalette *palette = survey->palette;
    const int metal = bv_mix(palette->road, palette->earth, 0.22);
    stroke_again(cr, palette->verge, HIGHWAY_WIDTH + 3.4);
    stroke_again(cr, metal, HIGHWAY_WIDTH);
    stroke_again(cr, bv_mix(metal, palette->verge, 0.4), 7);
    stroke_again(cr, metal, 5.2);
}

void bv_draw_roads(const BvSurvey *survey)
{
    cairo_t *cr = survey->cr;
    bv_courses_path(cr, survey->roads);
    if (survey->map->skirmish) {
        draw_highway(survey);
    } else {
        stroke_again(cr, survey->palette->verge, ROAD_WIDTH + 2);
        stroke_again(cr, survey->palette->road, ROAD_WIDTH);
    }
    cairo_new_path(cr);
    BV_EACH_HEX (hex, survey->map->of[BV_TERRAIN_FORD])
        draw_ford(survey, hex);
    BV_EACH_HEX (hex, survey->map->of[BV_TERRAIN_BRIDGE])
        draw_bridge(survey, hex);
}
