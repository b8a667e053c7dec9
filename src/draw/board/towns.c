/* Towns: houses seen from a height, and a church in each. */
#include "draw/board/courses.h"
#include "draw/board/relief.h"

#define VERGE 13.5

/* Outlines about the middle of the building; a part may be empty. */
typedef struct {
    const char *shadow;
    const char *walls[2]; /* lit and shaded */
    const char *roofs[2];
    const char *openings;
} Building;

static const Building houses[] = {
    /* The long side to the front. */
    {"M-9 7 L-6 10 L14 10 L14 2 L10 -2 Z",
     {"M-10 0 L4 0 L4 7 L-10 7 Z", "M4 0 L7 -7 L10 -1 L10 5 L4 7 Z"},
     {"M-11 0.6 L-7.5 -7.5 L7 -7.5 L4 0.6 Z", "M-4 -6 L-4 -10 L-1.8 -10 L-1.8 -6 Z"},
     "M-7.5 2.8 L-7.5 4.2 M-3 3 L-3 6.4 M1.3 2.8 L1.3 4.2"},
    /* The gable to the front. */
    {"M-8 8 L-5 11 L13 9 L13 1 L9 -2 Z",
     {"M-9 0 L-4 -7 L1 0 L1 8 L-9 8 Z", "M1 0 L9 -2 L9 5.5 L1 8 Z"},
     {"M-4.4 -7.4 L4.5 -9.5 L10 -1.6 L1.2 0.8 Z", ""},
     "M-4 4 L-4 7.4 M-4 -1.6 L-4 -0.2 M5 2 L5 3.4"},
    /* A hipped roof. */
    {"M-9 8 L-6 11 L13 10 L13 2 L9 -2 Z",
     {"M-9 -1 L4 -1 L4 8 L-9 8 Z", "M4 -1 L9 -3 L9 6 L4 8 Z"},
     {"M-10 -0.5 L-5 -9 L3 -9 L4.3 -0.5 Z", "M3 -9 L10 -2.8 L4.3 -0.5 Z"},
     "M-6 2 L-6 3.4 M-2.5 4.2 L-2.5 7.4 M1 2 L1 3.4"},
};

static const Building church = {
    "M-12 9 L-9 12 L18 12 L18 3 L13 -2 Z",
    {"M-4 0 L9 0 L9 9 L-4 9 Z M-12 -10 L-5 -10 L-5 9 L-12 9 Z",
     "M9 0 L11.5 -8 L14 -1 L14 7 L9 9 Z M-5 -10 L-2.5 -11 L-2.5 8.4 L-5 9 Z"},
    {"M-2.5 0.6 L-2.5 -8.4 L11.5 -8.4 L9 0.6 Z M-13 -9.6 L-7.5 -25 L-4.8 -9.6 Z",
     "M-7.5 -25 L-1.6 -11 L-4.8 -9.6 Z"},
    "M-8.5 4.5 L-8.5 8.4 M-8.5 -6.5 L-8.5 -4 M1 3 L1 6 M5.5 3 L5.5 6 "
    "M-7.5 -25 L-7.5 -31 M-9.6 -28.8 L-5.4 -28.8",
};

void bv_draw_yards(const BvSurvey *survey)
{
    cairo_t *cr = survey->cr;
    if (survey->map->of[BV_TERRAIN_TOWN] == 0)
        return;
    bv_patch_path(survey, survey->map->of[BV_TERRAIN_TOWN]);
    bv_ink(cr, survey->palette->yard, 1);
    cairo_fill_preserve(cr);
    bv_ink(cr, survey->palette->roof[1], 0.75);
    cairo_set_line_width(cr, 1.3);
    cairo_set_dash(cr, (const double[]){9, 3}, 2, 0);
    cairo_stroke(cr);
    cairo_set_dash(cr, NULL, 0, 0);
}

static void draw_building(const BvSurvey *survey, const Building *building, BvPoint at, double size,
                          int roof)
{
    cairo_t *cr = survey->cr;
    const BvMapPalette *palette = survey->palette;
    cairo_save(cr);
    cairo_translate(cr, at.x, at.y);
    cairo_scale(cr, size, size);
    if (survey->washes) {
        bv_outline(cr, building->shadow);
        bv_ink(cr, palette->shadow, 0.25);
        cairo_fill(cr);
    }
    for (int side = 0; side < 2; side++) {
        bv_outline(cr, building->walls[side]);
        bv_survey_paint(survey, palette->wall[side], 0.7);
    }
    for (int side = 0; side < 2; side++) {
        bv_outline(cr, building->roofs[side]);
        bv_survey_paint(survey, bv_mix(roof, palette->line, 0.3 * side), 0.7);
    }
    bv_outline(cr, building->openings);
    cairo_set_line_width(cr, 1.3);
    cairo_stroke(cr);
    cairo_restore(cr);
}

void bv_draw_church(const BvSurvey *survey, BvPoint at)
{
    draw_building(survey, &church, at, 1.1, survey->palette->slate);
}

void bv_draw_house(const BvSurvey *survey, BvSpot *spot)
{
    const BvMapPalette *palette = survey->palette;
    const Building *house = &houses[bv_rng_below(&spot->rng, G_N_ELEMENTS(houses))];
    const double size = bv_between(&spot->rng, 0.92, 1.08);
    draw_building(survey, house, spot->at, size,
                  bv_mix(palette->roof[0], palette->roof[1], bv_between(&spot->rng, 0, 1)));
}

/* On the rim, where a block hides least of it, and off the road. */
static BvPoint church_site(const BvSurvey *survey, int hex)
{
    static const BvPoint sites[] = {{-22, -21}, {27, -18}, {-29, 4}, {31, 6}, {2, 38}};
    const BvPoint centre = bv_hex_centre(hex, survey->near);
    for (guint i = 0; i < G_N_ELEMENTS(sites); i++) {
        const BvPoint site = bv_point_step(centre, sites[i], 1);
        if (bv_courses_distance(survey->roads, hex, site) > VERGE + 3)
            return site;
    }
    return bv_point_step(centre, sites[0], 1);
}

void bv_draw_houses(const BvSurvey *survey)
{
    const BvHexes towns = survey->map->of[BV_TERRAIN_TOWN];
    g_autoptr(GArray) spots = g_array_new(FALSE, FALSE, sizeof(BvSpot));
    for (BvHexes left = towns; left != 0; left &= ~bv_hexes_flood(left & -left, towns)) {
        const BvSpot spot = {church_site(survey, bv_hexes_first(left)), BV_NONE};
        g_array_append_val(spots, spot);
    }
    bv_survey_scatter(survey, towns, &(BvScatter){.spacing = 20, .inset = 10, .verge = VERGE},
                      spots);
    for (guint i = 0; i < spots->len; i++) {
        BvSpot *spot = &g_array_index(spots, BvSpot, i);
        if (spot->hex == BV_NONE)
            bv_draw_church(survey, spot->at);
        else
            bv_draw_house(survey, spot);
    }
}
