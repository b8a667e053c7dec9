/* Woods: tree crowns on a green floor. */
#include "draw/board/relief.h"

#define LOBES 8

void bv_draw_glades(const BvSurvey *survey)
{
    if (survey->map->of[BV_TERRAIN_FOREST] == 0 || !survey->washes)
        return;
    bv_patch_path(survey, survey->map->of[BV_TERRAIN_FOREST]);
    bv_ink(survey->cr, survey->palette->glade, 1);
    cairo_fill(survey->cr);
}

static void crown_path(cairo_t *cr, BvPoint centre, double radius, BvRng rng)
{
    const double start = bv_between(&rng, 0, 2 * G_PI);
    BvPoint from = {cos(start), sin(start)};
    cairo_move_to(cr, centre.x + from.x * radius * 0.86, centre.y + from.y * radius * 0.86);
    for (int lobe = 1; lobe <= LOBES; lobe++) {
        const double slip = lobe == LOBES ? 0 : bv_between(&rng, -0.22, 0.22);
        const double angle = start + 2 * G_PI * (lobe + slip) / LOBES;
        const BvPoint to = {cos(angle), sin(angle)};
        const double bulge = radius * bv_between(&rng, 1.08, 1.24);
        const BvPoint first = bv_point_step(centre, bv_point_between(from, to, 0.12), bulge);
        const BvPoint second = bv_point_step(centre, bv_point_between(from, to, 0.88), bulge);
        const BvPoint end = bv_point_step(centre, to, radius * 0.86);
        cairo_curve_to(cr, first.x, first.y, second.x, second.y, end.x, end.y);
        from = to;
    }
    cairo_close_path(cr);
}

void bv_draw_tree(const BvSurvey *survey, BvSpot *spot)
{
    cairo_t *cr = survey->cr;
    const BvMapPalette *palette = survey->palette;
    const double radius = bv_between(&spot->rng, 8.6, 11.4);
    const double tone = bv_between(&spot->rng, 0, 0.45);
    const BvPoint crown = {spot->at.x, spot->at.y - 2};

    cairo_move_to(cr, crown.x, crown.y);
    cairo_rel_line_to(cr, 0, radius + 3.5);
    bv_ink(cr, palette->line, 1);
    cairo_set_line_width(cr, 1.7);
    cairo_stroke(cr);
    crown_path(cr, crown, radius, spot->rng);
    bv_survey_paint(survey, bv_mix(palette->leaf[1], palette->leaf[0], 0.45 - tone), 0.8);
    crown_path(cr, bv_point_step(crown, (BvPoint){-0.14, -0.18}, radius), radius * 0.7, spot->rng);
    bv_ink(cr, bv_mix(palette->leaf[0], palette->leaf[1], survey->washes ? tone : 0), 1);
    cairo_fill(cr);
}

void bv_draw_trees(const BvSurvey *survey)
{
    cairo_t *cr = survey->cr;
    g_autoptr(GArray) spots = g_array_new(FALSE, FALSE, sizeof(BvSpot));
    bv_survey_scatter(survey, survey->map->of[BV_TERRAIN_FOREST],
                      &(BvScatter){.spacing = 15.5, .inset = 10, .verge = 14}, spots);
    bv_ink(cr, survey->palette->shadow, 0.24);
    for (guint i = 0; i < spots->len && survey->washes; i++) {
        const BvPoint at = g_array_index(spots, BvSpot, i).at;
        cairo_arc(cr, at.x + 3, at.y + 4, 9, 0, 2 * G_PI);
        cairo_fill(cr);
    }
    for (guint i = 0; i < spots->len; i++)
        bv_draw_tree(survey, &g_array_index(spots, BvSpot, i));
}
