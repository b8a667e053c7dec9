/* Hills, hachured in tiers. The foot is the rules' ellipse, and the contours close in on the crest,
 * so the slope is steep on its near side. */
#include "draw/miniatures/plan.h"

#define SAMPLES 120
#define HACHURE_GAP 2.5
#define CREST_INK 0x7a2a1c
#define NIGHT_CREST_INK 0xf0b98a

typedef struct {
    const BvMiniPlan *plan;
    const BvMiniHill *hill;
    /* The crest, where the hill is a circle of radius 1. */
    BvXY middle;
    BvXY half;
    int n_tiers;
    double tier; /* the share of the way to the crest that each takes */
} Landform;

static BvXY in_circle(const BvOval *oval, BvXY place)
{
    return (BvXY){2 * (place.x - oval->x) / MAX(oval->width, 1),
                  2 * (place.y - oval->y) / MAX(oval->depth, 1)};
}

static Landform landform(const BvMiniPlan *plan, const BvMiniHill *hill)
{
    BvXY ends[2];
    bv_mini_crest(hill, ends);
    const BvXY from = in_circle(&hill->oval, ends[0]);
    const BvXY whole = bv_xy_sub(in_circle(&hill->oval, ends[1]), from);
    return (Landform){plan,
                      hill,
                      bv_xy_step(from, whole, 0.5),
                      {whole.x / 2, whole.y / 2},
                      hill->high ? 5 : 3,
                      hill->high ? 0.165 : 0.21};
}

/* It runs anticlockwise on the table. */
static BvPoint contour_point(const Landform *form, int tier, double angle)
{
    const BvOval *oval = &form->hill->oval;
    const double rise = tier * form->tier;
    const double seed = oval->x * 0.013 + oval->y * 0.007;
    const double ripple = sin(5 * angle + seed) + 0.7 * sin(9 * angle + 2 * seed + rise) +
                          0.4 * sin(14 * angle + 3 * seed);
    const double reach = 1 + ripple * (tier == 0 ? 0.012 : 0.03);
    const BvXY foot = {reach * cos(angle), reach * sin(angle)};
    const double along =
        bv_xy_dot(foot, form->half) / fmax(hypot(form->half.x, form->half.y), 0.01);
    const BvXY top = bv_xy_step(form->middle, form->half, 0.72 * along);
    const BvXY at = bv_xy_step(foot, bv_xy_sub(top, foot), rise);
    return bv_lens_point(form->plan->lens, (BvXY){oval->x + at.x * oval->width / 2,
                                                  oval->y + at.y * oval->depth / 2});
}

static void add_contour(const Landform *form, int tier)
{
    cairo_t *cr = form->plan->survey.cr;
    cairo_new_sub_path(cr);
    for (int i = 0; i < SAMPLES; i++) {
        const BvPoint point = contour_point(form, tier, 2 * G_PI * i / SAMPLES);
        cairo_line_to(cr, point.x, point.y);
    }
    cairo_close_path(cr);
}

/* A wedge up to the next contour, broader where the slope is steep or shaded. */
static void add_hachure(const Landform *form, int tier, double angle, BvRng *rng)
{
    const BvMiniPlan *plan = form->plan;
    cairo_t *cr = plan->survey.cr;
    BvPoint foot = contour_point(form, tier, angle);
    const BvPoint along = bv_point_towards(foot, contour_point(form, tier, angle + 0.01));
    const BvPoint up = {along.y, -along.x};
    const BvPoint above = contour_point(form, tier + 1, angle);
    const double length = fmax((above.x - foot.x) * up.x + (above.y - foot.y) * up.y, 0);
    const BvPoint top = bv_point_step(foot, up, length);
    const double light = plan->lens->style == BV_MAP_NIGHT ? -1 : 1;
    const double shade = 0.5 - light * (up.x + up.y) / (2 * G_SQRT2);
    const double steep = CLAMP(0.55 * plan->lens->inch / fmax(length, 0.1), 0.6, 1.2);
    const double width = plan->pen * (0.3 + 0.3 * shade) * steep * (form->hill->high ? 1.2 : 0.9) *
                         (plan->survey.washes ? 1 : 0.66);
    foot = bv_point_step(foot, up, length * bv_between(rng, 0.02, 0.22));
    cairo_move_to(cr, foot.x + along.x * width * 0.25, foot.y + along.y * width * 0.25);
    cairo_line_to(cr, top.x + along.x * width, top.y + along.y * width);
    cairo_line_to(cr, top.x - along.x * width, top.y - along.y * width);
    cairo_line_to(cr, foot.x - along.x * width * 0.25, foot.y - along.y * width * 0.25);
    cairo_close_path(cr);
}

static void draw_tier(const Landform *form, int tier)
{
    const BvMiniPlan *plan = form->plan;
    const double gap = HACHURE_GAP * plan->pen * (1 + (form->hill->high ? 0.04 : 0.3) * tier);
    const double step = 2 * G_PI / SAMPLES;
    BvRng rng = bv_survey_rng(tier, BV_TERRAIN_HILL);
    double ahead = gap / 2;
    for (int i = 0; i < SAMPLES; i++) {
        const double length = bv_point_distance(contour_point(form, tier, i * step),
                                                contour_point(form, tier, (i + 1) * step));
        while (ahead < length) {
            add_hachure(form, tier, (i + ahead / length) * step, &rng);
            ahead += gap;
        }
        ahead -= length;
    }
    bv_ink(plan->survey.cr, plan->survey.palette->hachure,
           form->hill->high ? 0.85 : 0.75 - 0.2 * tier);
    cairo_fill(plan->survey.cr);
}

static void draw_hill(const BvMiniPlan *plan, const BvMiniHill *hill)
{
    cairo_t *cr = plan->survey.cr;
    const BvMapPalette *palette = plan->survey.palette;
    const Landform form = landform(plan, hill);
    const int foot = hill->high ? bv_mix(palette->hill[0], palette->earth, 0.3) : palette->hill[0];
    for (int tier = 0; tier <= form.n_tiers && plan->survey.washes; tier++) {
        add_contour(&form, tier);
        bv_ink(cr, bv_mix(foot, palette->hill[1], (double)tier / form.n_tiers), 1);
        cairo_fill(cr);
    }
    for (int tier = 0; tier <= form.n_tiers; tier++) {
        if (tier < form.n_tiers)
            draw_tier(&form, tier);
        add_contour(&form, tier);
        bv_ink(cr, palette->hachure, tier == 0 ? 0.7 : 0.25);
        cairo_set_line_width(cr, 0.55 * plan->pen);
        cairo_stroke(cr);
    }
}

void bv_draw_mini_hills(const BvMiniPlan *plan)
{
    /* Where two overlap, the rules take the higher. */
    for (int high = 0; high < 2; high++) {
        for (int i = 0; i < plan->ground->n_hills; i++) {
            const BvMiniHill *hill = &plan->ground->hills[i];
            if ((hill->high != 0) == high &&
                bv_mini_plan_shows(plan, (BvXY){hill->oval.x, hill->oval.y},
                                   0.55 * MAX(hill->oval.width, hill->oval.depth)))
                draw_hill(plan, hill);
        }
    }
}

void bv_draw_mini_crest(cairo_t *cr, BvMapStyle style, BvPoint from, BvPoint to, double pen)
{
    const BvPoint way = bv_point_towards(from, to);
    const BvPoint down = {-way.y, way.x};
    const double length = bv_point_distance(from, to);
    const int teeth = MAX((int)(length / (7 * pen)), 1);
    cairo_move_to(cr, from.x, from.y);
    for (int i = 0; i < teeth; i++) {
        const BvPoint root = bv_point_between(from, to, (i + 0.5) / teeth);
        const BvPoint tooth[3] = {bv_point_step(root, way, -1.1 * pen),
                                  bv_point_step(root, down, 2.2 * pen),
                                  bv_point_step(root, way, 1.1 * pen)};
        for (int j = 0; j < 3; j++)
            cairo_line_to(cr, tooth[j].x, tooth[j].y);
    }
    cairo_line_to(cr, to.x, to.y);
    cairo_close_path(cr);
    bv_ink(cr, bv_map_palette(style)->paper, 0.75);
    cairo_set_line_width(cr, 3 * pen);
    cairo_stroke_preserve(cr);
    bv_ink(cr, style == BV_MAP_NIGHT ? NIGHT_CREST_INK : CREST_INK, 1);
    cairo_fill_preserve(cr);
    cairo_set_line_width(cr, 1.2 * pen);
    cairo_stroke(cr);
}

void bv_draw_mini_crests(const BvMiniPlan *plan)
{
    for (int i = 0; i < plan->ground->n_hills; i++) {
        const BvMiniHill *hill = &plan->ground->hills[i];
        BvXY ends[2];
        bv_mini_crest(hill, ends);
        /* The teeth point down the steep side, away from the middle. */
        const BvXY out = bv_xy_sub(ends[0], (BvXY){hill->oval.x, hill->oval.y});
        const int first = bv_xy_dot(bv_xy_right(bv_xy_sub(ends[1], ends[0])), out) > 0 ? 0 : 1;
        bv_draw_mini_crest(plan->survey.cr, plan->lens->style,
                           bv_lens_point(plan->lens, ends[first]),
                           bv_lens_point(plan->lens, ends[1 - first]), plan->pen);
    }
}
