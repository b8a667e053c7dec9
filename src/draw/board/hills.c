/* Hills, hachured in tiers between contours, and the crags on them. */
#include "draw/board/relief.h"

#define HACHURE_GAP 3.9
#define LONGEST_HACHURE 17
#define SMALLEST_KNOLL 22 /* points round it: the hachures of a smaller one would make a star */
#define N_TIERS 4

/* The foot lies on the hexes' border, and the first two tiers show round a block. */
static const double contours[N_TIERS + 1] = {BV_RELIEF_EDGE + 0.02, 0.71, 0.85, 0.95, 1.03};

/* A wedge up the slope, broad at the top. Dark ones are broader away from the light, and pale
 * ones towards it. */
static void add_hachure(const BvSurvey *survey, const BvRelief *relief, BvPoint foot, int tier)
{
    static const double weights[N_TIERS] = {0.85, 0.8, 0.5, 0.36};
    BvPoint top = foot;
    for (int length = 0; length < LONGEST_HACHURE; length++) {
        const BvPoint next = bv_point_step(top, bv_relief_uphill(relief, top), 1);
        const double height = bv_relief_height(relief, next);
        if (height > contours[tier + 1] || height <= bv_relief_height(relief, top))
            break;
        top = next;
    }
    const BvPoint up = bv_point_towards(foot, top);
    const double light = bv_legible_on(survey->palette->paper) == BV_INK ? 1 : -1;
    const double shade = 0.5 - light * (up.x + up.y) / (2 * G_SQRT2);
    const double width = weights[tier] * (0.42 + shade) * (survey->washes ? 1 : 0.7);
    foot = bv_point_step(foot, up, 0.6 + 0.9 * bv_survey_noise(survey, foot, 2));
    cairo_move_to(survey->cr, foot.x - up.y * width * 0.25, foot.y + up.x * width * 0.25);
    cairo_line_to(survey->cr, top.x - up.y * width, top.y + up.x * width);
    cairo_line_to(survey->cr, top.x + up.y * width, top.y - up.x * width);
    cairo_line_to(survey->cr, foot.x + up.y * width * 0.25, foot.y - up.x * width * 0.25);
    cairo_close_path(survey->cr);
}

static void draw_tier(const BvSurvey *survey, const BvRelief *relief, int tier)
{
    g_autoptr(GPtrArray) loops = bv_relief_contours(relief, contours[tier]);
    bv_ink(survey->cr, survey->palette->hachure, tier < 2 ? 0.85 : 0.62);
    for (guint i = 0; i < loops->len; i++) {
        const GArray *loop = loops->pdata[i];
        if (loop->len < SMALLEST_KNOLL)
            continue;
        double ahead = HACHURE_GAP / 2;
        for (guint j = 0; j < loop->len; j++) {
            const BvPoint from = g_array_index(loop, BvPoint, j);
            const BvPoint to = g_array_index(loop, BvPoint, (j + 1) % loop->len);
            const double length = bv_point_distance(from, to);
            while (ahead < length) {
                add_hachure(survey, relief, bv_point_between(from, to, ahead / length), tier);
                ahead += HACHURE_GAP + 0.3 * tier;
            }
            ahead -= length;
        }
        cairo_fill(survey->cr);
    }
}

void bv_draw_hills(const BvSurvey *survey)
{
    cairo_t *cr = survey->cr;
    const BvMapPalette *palette = survey->palette;
    const BvHexes high = survey->map->of[BV_TERRAIN_HILL] | survey->map->of[BV_TERRAIN_RUGGED];
    if (high == 0)
        return;
    g_autoptr(BvRelief) relief = bv_relief_of(survey, high);
    bv_relief_blur(relief, 2, 1);
    bv_relief_blur(relief, 5, 0.72);
    bv_relief_roughen(relief, survey, 47, 0.095);
    bv_relief_roughen(relief, survey, 17, 0.04);

    for (int tier = 0; tier <= (survey->washes ? N_TIERS : 0); tier++) {
        bv_relief_path(cr, relief, contours[tier]);
        bv_ink(cr, bv_mix(palette->hill[0], palette->hill[1], (double)tier / N_TIERS), 1);
        cairo_fill(cr);
    }
    for (int tier = 0; tier < N_TIERS; tier++) {
        draw_tier(survey, relief, tier);
        bv_relief_path(cr, relief, contours[tier]);
        bv_ink(cr, palette->hachure, tier == 0 ? 0.55 : 0.22);
        cairo_set_line_width(cr, 0.7);
        cairo_stroke(cr);
    }
}

static void draw_crag(const BvSurvey *survey, BvSpot *spot)
{
    static const struct {
        const char *whole;
        const char *shaded;
        const char *cracks;
    } shapes[] = {
        {"M-17 10 L-12 -2 L-8 -4 L-2 -20 L4 -13 L6 -6 L11 -4 L17 10 L3 12 Z",
         "M-2 -20 L4 -13 L6 -6 L11 -4 L17 10 L3 12 L4 4 L-1 -2 L0 -10 Z",
         "M-8 -4 L-7 3 L-10 8 M6 -6 L8 2 L7 8 M11 0 L13 8"},
        {"M-18 10 L-14 -1 L-9 -12 L-4 -6 L3 -17 L8 -15 L12 -2 L18 10 L0 12 Z",
         "M3 -17 L8 -15 L12 -2 L18 10 L5 11.4 L6 1 L2 -6 Z M-9 -12 L-4 -6 L-2 5 L-8 -2 Z",
         "M8 -9 L9 0 L12 8 M-13 3 L-11 8 M-2 5 L-3 10"},
        {"M-16 10 L-13 -5 L-7 -14 L1 -15 L5 -7 L9 -9 L14 0 L17 10 L-1 12 Z",
         "M1 -15 L5 -7 L9 -9 L14 0 L17 10 L-1 12 L1 2 L-2 -6 Z",
         "M-7 -14 L-8 -4 L-6 4 M5 -7 L6 2 L4 9 M10 -2 L12 7"},
    };
    cairo_t *cr = survey->cr;
    const int shape = bv_rng_below(&spot->rng, G_N_ELEMENTS(shapes));
    const double size = bv_between(&spot->rng, 0.8, 1.08);
    cairo_save(cr);
    cairo_translate(cr, spot->at.x, spot->at.y + 1);
    cairo_scale(cr, size, size * bv_between(&spot->rng, 0.9, 1.2));
    if (survey->washes) {
        bv_outline(cr, "M-15 11 L3 15 L22 12 L14 2 Z");
        bv_ink(cr, survey->palette->shadow, 0.3);
        cairo_fill(cr);
    }
    bv_outline(cr, shapes[shape].whole);
    bv_ink(cr, survey->palette->rock[0], 1);
    cairo_fill(cr);
    bv_outline(cr, shapes[shape].shaded);
    bv_ink(cr, survey->palette->rock[1], 1);
    cairo_fill(cr);
    bv_ink(cr, survey->palette->line, 1);
    bv_outline(cr, shapes[shape].cracks);
    cairo_set_line_width(cr, 0.6);
    cairo_stroke(cr);
    bv_outline(cr, shapes[shape].whole);
    cairo_set_line_width(cr, 1.1);
    cairo_stroke(cr);
    cairo_restore(cr);
}

void bv_draw_crags(const BvSurvey *survey)
{
    g_autoptr(GArray) spots = g_array_new(FALSE, FALSE, sizeof(BvSpot));
    bv_survey_scatter(survey, survey->map->of[BV_TERRAIN_RUGGED],
                      &(BvScatter){.spacing = 20, .inset = 17}, spots);
    for (guint i = 0; i < spots->len; i++)
        draw_crag(survey, &g_array_index(spots, BvSpot, i));
}
