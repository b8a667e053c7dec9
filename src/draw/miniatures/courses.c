/* Rivers, roads and bridges. A river strays from the rules' line by less than its own width. */
#include "draw/miniatures/plan.h"

#define SAMPLE 35.0 /* table lengths, like the next three */
#define MEANDER 13.0
#define RIVER_WIDTH 72.0
#define ROAD_WIDTH 34.0
#define RIVER_SMOOTHING 5
#define ROAD_SMOOTHING 40
#define BRIDGE_UNITS 33.0 /* to the inch */

double bv_mini_courses_distance(const BvMiniCourse *courses, int count, BvXY place)
{
    double least = G_MAXDOUBLE;
    for (const BvMiniCourse *course = courses; course < courses + count; course++) {
        for (int i = 1; i < course->n_bends; i++) {
            const BvXY nearest =
                bv_segment_nearest(bv_mini_bend(course, i - 1), bv_mini_bend(course, i), place);
            least = fmin(least, bv_xy_distance(place, nearest));
        }
    }
    return least;
}

static GArray *sample(const BvMiniCourse *course, double meander)
{
    GArray *places = g_array_new(FALSE, FALSE, sizeof(BvXY));
    for (int i = 1; i < course->n_bends; i++) {
        const BvXY from = bv_mini_bend(course, i - 1);
        const BvXY whole = bv_xy_sub(bv_mini_bend(course, i), from);
        const double length = fmax(hypot(whole.x, whole.y), 1);
        const int steps = (int)ceil(length / SAMPLE);
        for (int step = i > 1; step <= steps; step++) {
            const double run = places->len + course->bends[0].x;
            const double sway = (sin(run * 0.37) + 0.7 * sin(run * 0.61 + 1)) *
                                fmin(MIN(step, steps - step) / 4.0, 1);
            const BvXY place = bv_xy_step(bv_xy_step(from, whole, (double)step / steps),
                                          bv_xy_right(whole), sway * meander / length);
            g_array_append_val(places, place);
        }
    }
    return places;
}

static void add_course(const BvMiniPlan *plan, const BvMiniCourse *course, double meander,
                       int smoothing)
{
    g_autoptr(GArray) array = sample(course, meander);
    BvXY *places = (BvXY *)(void *)array->data;
    for (int pass = 0; pass < smoothing && array->len > 0; pass++) {
        BvXY before = places[0];
        for (guint i = 1; i + 1 < array->len; i++) {
            const BvXY here = places[i];
            places[i] = (BvXY){(before.x + 2 * here.x + places[i + 1].x) / 4,
                               (before.y + 2 * here.y + places[i + 1].y) / 4};
            before = here;
        }
    }
    cairo_new_sub_path(plan->survey.cr);
    for (guint i = 0; i < array->len; i++) {
        const BvPoint point = bv_lens_point(plan->lens, places[i]);
        cairo_line_to(plan->survey.cr, point.x, point.y);
    }
}

static void stroke_again(cairo_t *cr, int colour, double alpha, double width)
{
    bv_ink(cr, colour, alpha);
    cairo_set_line_width(cr, width);
    cairo_stroke_preserve(cr);
}

static void draw_roads(const BvMiniPlan *plan)
{
    cairo_t *cr = plan->survey.cr;
    const double width = bv_lens_length(plan->lens, ROAD_WIDTH);
    for (int i = 0; i < plan->ground->n_roads; i++)
        add_course(plan, &plan->ground->roads[i], 0, ROAD_SMOOTHING);
    stroke_again(cr, plan->survey.palette->verge, 1, width + 1.2 * plan->pen);
    stroke_again(cr, plan->survey.palette->road, 1, width);
    cairo_new_path(cr);
}

/* They are stroked together, so that they join where they meet. */
static void draw_rivers(const BvMiniPlan *plan)
{
    cairo_t *cr = plan->survey.cr;
    const BvMapPalette *palette = plan->survey.palette;
    const double width = bv_lens_length(plan->lens, RIVER_WIDTH);
    for (int i = 0; i < plan->ground->n_rivers; i++)
        add_course(plan, &plan->ground->rivers[i], MEANDER, RIVER_SMOOTHING);
    if (plan->survey.washes)
        stroke_again(cr, palette->glade, 0.4, 2.4 * width);
    stroke_again(cr, palette->shore, 1, width + 1.6 * plan->pen);
    stroke_again(cr, palette->water, 1, width);
    /* An engraver's water, which also tells a river from a road in mono. */
    stroke_again(cr, palette->shore, 0.4, 0.42 * width + 0.4 * plan->pen);
    stroke_again(cr, palette->water, 1, fmax(0.42 * width - 0.4 * plan->pen, 0));
    cairo_new_path(cr);
}

void bv_draw_mini_courses(const BvMiniPlan *plan)
{
    draw_roads(plan);
    draw_rivers(plan);
    for (int i = 0; i < plan->ground->n_bridges; i++) {
        const BvPose bridge = plan->ground->bridges[i];
        bv_mini_plan_enter(plan, bv_pose_xy(bridge), BRIDGE_UNITS);
        cairo_rotate(plan->survey.cr, (bridge.facing - 90) * G_PI / 180);
        cairo_scale(plan->survey.cr, 0.85, 1.2);
        bv_draw_bridge(&plan->survey);
        cairo_restore(plan->survey.cr);
    }
}
