/* Rivers, lakes, fords and marsh. */
#include "draw/board/courses.h"
#include "draw/board/relief.h"

/* The height of the water's edge: the relief rises by 1 for each unit inwards. */
#define SHORE 12.0
#define HALF_WIDTH 19.0
#define STREAM_HALF_WIDTH 12.0
#define FORD_SWELL 7.0
#define LAKE_RADIUS 46.0
#define SAMPLES 28

/* Where three hexes of water meet, it fills the space between them. A river that ends inland
 * ends in a pond. */
static void raise_lakes(const BvSurvey *survey, BvRelief *relief)
{
    const BvHexes water = bv_map_water(survey->map);
    const BvHexes deep = survey->map->of[BV_TERRAIN_RIVER];
    BV_EACH_HEX (hex, deep) {
        const BvPoint centre = bv_hex_centre(hex, survey->near);
        const int outlets = bv_hexes_count(bv_grid.around[hex] & water);
        if (outlets == 0 ||
            (outlets == 1 && bv_hexes_count(bv_grid.around[hex]) == BV_N_DIRECTIONS))
            bv_relief_raise(relief, centre, SHORE + LAKE_RADIUS - 6);
        for (BvDirection side = 0; side < BV_N_DIRECTIONS; side++) {
            const int first = bv_grid.neighbour[hex][side];
            const int second = bv_grid.neighbour[hex][(side + 1) % BV_N_DIRECTIONS];
            if (first == BV_NONE || second == BV_NONE || !bv_hexes_has(deep, first) ||
                !bv_hexes_has(deep, second))
                continue;
            const BvPoint corner = bv_hex_corner(hex, survey->near, (int)side + 1);
            for (int step = 0; step <= 4; step++)
                bv_relief_raise(relief, bv_point_between(centre, corner, step / 4.0),
                                SHORE + LAKE_RADIUS + 3 * step);
        }
    }
}

static void raise_rivers(const BvSurvey *survey, BvRelief *relief)
{
    const double half_width = survey->map->skirmish ? STREAM_HALF_WIDTH : HALF_WIDTH;
    for (guint i = 0; i < survey->rivers->len; i++) {
        const BvStretch *stretch = &g_array_index(survey->rivers, BvStretch, i);
        const double swell = bv_hexes_has(survey->map->of[BV_TERRAIN_FORD], stretch->hex)
                                 ? FORD_SWELL
                             : bv_hexes_has(survey->map->of[BV_TERRAIN_BRIDGE], stretch->hex) ? -2
                                                                                              : 0;
        for (int sample = 0; sample <= SAMPLES; sample++) {
            const double share = (double)sample / SAMPLES;
            const BvPoint point = bv_stretch_point(stretch, share);
            bv_relief_raise(relief, point,
                            SHORE + half_width + swell * sin(share * G_PI) +
                                3 * bv_survey_noise(survey, point, 60));
        }
    }
}

/* Pale, gravelly water from rim to rim, so that a ford still shows under a block. */
static void draw_shallows(const BvSurvey *survey, const BvRelief *relief, int hex)
{
    cairo_t *cr = survey->cr;
    const BvPoint centre = bv_hex_centre(hex, survey->near);
    for (int ring = 0; ring < 5; ring++) {
        cairo_arc(cr, centre.x, centre.y, 56 - 3.5 * ring, 0, 2 * G_PI);
        bv_ink(cr, survey->palette->shallows, 0.36);
        cairo_fill(cr);
    }
    BvRng rng = bv_survey_rng(hex, BV_TERRAIN_FORD);
    for (int i = 0; i < 420; i++) {
        const double across = bv_between(&rng, -52, 52);
        const BvPoint point = {centre.x + across, centre.y + bv_between(&rng, -52, 52)};
        if (bv_point_distance(point, centre) > 52 || bv_relief_height(relief, point) < SHORE + 1)
            continue;
        cairo_new_sub_path(cr);
        cairo_arc(cr, point.x, point.y, bv_between(&rng, 0.45, 1.05), 0, 2 * G_PI);
    }
    bv_ink(cr, survey->palette->shore, 0.75);
    cairo_fill(cr);
}

/* A stream is narrow, so steep banks show that it cannot be crossed. They break off at a ford. */
static void draw_banks(const BvSurvey *survey, const BvRelief *relief)
{
    cairo_t *cr = survey->cr;
    cairo_save(cr);
    cairo_rectangle(cr, 0, 0, BV_BOARD_WIDTH, BV_BOARD_HEIGHT);
    BV_EACH_HEX (hex, survey->map->of[BV_TERRAIN_FORD])
        bv_hex_path(cr, bv_hex_centre(hex, survey->near), 0);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    cairo_clip(cr);
    bv_relief_path(cr, relief, SHORE - 2.5);
    bv_ink(cr, survey->palette->earth, 0.55);
    cairo_set_line_width(cr, 6);
    cairo_stroke_preserve(cr);
    bv_ink(cr, survey->palette->hachure, 0.9);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
    cairo_set_dash(cr, (const double[]){1, 2.8}, 2, 0);
    cairo_stroke(cr);
    cairo_restore(cr);
}

void bv_draw_rivers(const BvSurvey *survey)
{
    cairo_t *cr = survey->cr;
    const BvMapPalette *palette = survey->palette;
    if (survey->rivers->len == 0)
        return;
    g_autoptr(BvRelief) relief = bv_relief_new();
    raise_rivers(survey, relief);
    raise_lakes(survey, relief);
    bv_relief_blur(relief, 1, 1);
    bv_relief_roughen(relief, survey, 23, 0.15);

    if (survey->washes) {
        bv_relief_path(cr, relief, SHORE - 7);
        bv_ink(cr, palette->glade, 0.4);
        cairo_fill(cr);
    }
    if (survey->map->skirmish)
        draw_banks(survey, relief);
    bv_relief_path(cr, relief, SHORE);
    bv_ink(cr,
           survey->map->skirmish && survey->washes ? bv_mix(palette->water, palette->shore, 0.2)
                                                   : palette->water,
           1);
    cairo_fill(cr);
    /* An engraver's water: lines that follow the shore, and fade away from it. */
    static const double lines[] = {3, 6.8, 11.5, 20, 31};
    for (guint line = 0; line < G_N_ELEMENTS(lines); line++) {
        bv_relief_path(cr, relief, SHORE + lines[line]);
        bv_ink(cr, palette->shore, 0.5 - 0.08 * line);
        cairo_set_line_width(cr, 0.65);
        cairo_stroke(cr);
    }
    cairo_save(cr);
    bv_relief_path(cr, relief, SHORE);
    cairo_clip(cr);
    BV_EACH_HEX (hex, survey->map->of[BV_TERRAIN_FORD])
        draw_shallows(survey, relief, hex);
    cairo_restore(cr);
    bv_relief_path(cr, relief, SHORE);
    bv_ink(cr, palette->shore, 1);
    cairo_set_line_width(cr, 1.3);
    cairo_stroke(cr);
}

/* Broken level lines of standing water. */
static void add_pools(const BvSurvey *survey, int hex)
{
    BvRng rng = bv_survey_rng(hex, BV_TERRAIN_MARSH);
    const BvHexes marsh = survey->map->of[BV_TERRAIN_MARSH];
    const BvPoint centre = bv_hex_centre(hex, survey->near);
    for (int line = -11; line <= 11; line++) {
        const double y = centre.y + line * BV_HEX_RADIUS / 12;
        double x = centre.x - bv_between(&rng, 44, 56);
        while (x < centre.x + BV_HEX_WIDTH / 2) {
            const double length = bv_between(&rng, 5, 15);
            if (bv_survey_depth(survey, marsh, hex, (BvPoint){x + length / 2, y}) >
                length / 2 + 2) {
                cairo_move_to(survey->cr, x, y);
                cairo_rel_line_to(survey->cr, length, 0);
            }
            x += length + bv_between(&rng, 3, 11);
        }
    }
}

void bv_draw_tuft(const BvSurvey *survey, BvSpot *spot)
{
    cairo_t *cr = survey->cr;
    const double size = bv_between(&spot->rng, 0.85, 1.15);
    cairo_save(cr);
    cairo_translate(cr, spot->at.x, spot->at.y + 4);
    cairo_scale(cr, bv_rng_below(&spot->rng, 2) == 0 ? size : -size, size);
    bv_outline(cr, "M-6.5 0 L6.5 0 M0 0 L0.4 -11 M-1.6 0 C-1.8 -4 -2.6 -6.5 -4 -8.5 "
                   "M1.6 0 C1.8 -3 2.8 -6 4.4 -7.6 M-3.2 0 C-4 -2 -5 -3.6 -7 -4.6 "
                   "M3.2 0 C4 -2 5 -3.2 7 -4");
    bv_ink(cr, survey->palette->reed, 1);
    cairo_set_line_width(cr, 1);
    cairo_stroke(cr);
    if (bv_rng_below(&spot->rng, 2) == 0) {
        bv_outline(cr, "M0.35 -9.5 L0.5 -13");
        bv_ink(cr, survey->palette->hachure, 1);
        cairo_set_line_width(cr, 2.3);
        cairo_stroke(cr);
    }
    cairo_restore(cr);
}

void bv_draw_marsh(const BvSurvey *survey)
{
    cairo_t *cr = survey->cr;
    const BvHexes marsh = survey->map->of[BV_TERRAIN_MARSH];
    if (marsh == 0)
        return;
    if (survey->washes) {
        bv_patch_path(survey, marsh);
        bv_ink(cr, survey->palette->marsh, 1);
        cairo_fill(cr);
    }
    BV_EACH_HEX (hex, marsh)
        add_pools(survey, hex);
    bv_ink(cr, survey->palette->shore, 0.6);
    cairo_set_line_width(cr, 0.8);
    cairo_stroke(cr);
    g_autoptr(GArray) spots = g_array_new(FALSE, FALSE, sizeof(BvSpot));
    bv_survey_scatter(survey, marsh, &(BvScatter){.spacing = 22, .inset = 10, .verge = 12}, spots);
    for (guint i = 0; i < spots->len; i++)
        bv_draw_tuft(survey, &g_array_index(spots, BvSpot, i));
}
