#include "draw/miniatures/lettering.h"

#include "draw/miniatures/piece.h"

/* What it costs to cover each. A step further from what is named costs 1. */
#define FORBIDDEN 1e6
#define ON_TROOPS 6.0
#define ON_VILLAGE 12.0
#define ON_CREST 5.0
#define ON_RIVER 2.5
#define ON_ROUGH 1.2
#define ON_ROAD 0.8
#define WAYS 16
#define STEPS 4

typedef struct {
    BvRect rect;
    double cost;
} Claim;

static void claim(BvLettering *lettering, BvRect rect, double cost)
{
    g_array_append_vals(lettering->claims, &(Claim){rect, cost}, 1);
}

static void claim_line(BvLettering *lettering, BvXY from, BvXY to, double width, double cost)
{
    const BvXY middle = bv_xy_step(from, bv_xy_sub(to, from), 0.5);
    claim(lettering,
          bv_rect_at(bv_pose_at(middle, bv_facing_towards(from, to)), width,
                     bv_xy_distance(from, to)),
          cost);
}

static void claim_courses(BvLettering *lettering, const BvMiniCourse *courses, int count,
                          double width, double cost)
{
    for (const BvMiniCourse *course = courses; course < courses + count; course++)
        for (int i = 1; i < course->n_bends; i++)
            claim_line(lettering, bv_mini_bend(course, i - 1), bv_mini_bend(course, i), width,
                       cost);
}

static void claim_oval(BvLettering *lettering, BvOval oval, double cost)
{
    claim(lettering, bv_rect_at((BvPose){oval.x, oval.y, 0}, 0.85 * oval.width, 0.85 * oval.depth),
          cost);
}

static void claim_numbers(BvLettering *lettering)
{
    const BvMiniPlan *plan = lettering->plan;
    const double length = BV_INCH / plan->lens->inch;
    BV_MINI_EACH (unit, plan->view) {
        const BvMiniPiece piece = bv_mini_piece(plan->view, unit);
        const BvBox box =
            bv_mini_number_box(plan->lens, &piece, bv_mini_pose(plan->view, unit).facing);
        const BvXY centre =
            bv_xy_step(bv_mini_centre(plan->view, unit),
                       (BvXY){box.x + box.width / 2, -box.y - box.height / 2}, length);
        claim(lettering, (BvRect){centre, {0, 1}, length * box.width / 2, length * box.height / 2},
              FORBIDDEN);
    }
}

BvLettering bv_lettering_new(const BvMiniPlan *plan, const GArray *troops)
{
    const BvMiniGround *ground = plan->ground;
    const gint16 village = plan->house->village;
    const double flag = bv_mini_general_radius(plan->lens) * BV_INCH / plan->lens->inch;
    BvLettering lettering = {plan, g_array_new(FALSE, FALSE, sizeof(Claim)), .cost = G_MAXDOUBLE};
    for (guint i = 0; i < troops->len; i++)
        claim(&lettering, g_array_index(troops, BvRect, i), ON_TROOPS);
    if (plan->lettered)
        claim_numbers(&lettering);
    for (int i = 0; i < ground->n_hills; i++) {
        BvXY ends[2];
        bv_mini_crest(&ground->hills[i], ends);
        claim_line(&lettering, ends[0], ends[1], 0.4 * BV_INCH, ON_CREST);
        claim_oval(&lettering, ground->hills[i].oval, ON_ROUGH);
        const BvXY mast = bv_xy_add(bv_mini_flag_place(plan->view, i), (BvXY){0.3 * flag, flag});
        claim(&lettering, bv_rect_at(bv_pose_at(mast, 0), 3 * flag, 3.8 * flag), FORBIDDEN);
    }
    for (int i = 0; i < ground->n_patches; i++)
        claim_oval(&lettering, ground->patches[i].oval, 2 * ON_ROUGH);
    for (int i = 0; i < ground->n_villages; i++)
        claim_oval(&lettering,
                   (BvOval){ground->villages[i].x, ground->villages[i].y, village, village},
                   ON_VILLAGE);
    claim_courses(&lettering, ground->rivers, ground->n_rivers, 0.8 * BV_INCH, ON_RIVER);
    claim_courses(&lettering, ground->roads, ground->n_roads, 0.4 * BV_INCH, ON_ROAD);
    return lettering;
}

void bv_lettering_clear(BvLettering *lettering)
{
    g_array_unref(lettering->claims);
}

void bv_lettering_try(BvLettering *lettering, BvRect place, double cost)
{
    if (!bv_mini_on_ground(lettering->plan->ground, &place))
        return;
    for (guint i = 0; i < lettering->claims->len && cost < lettering->cost; i++) {
        const Claim *other = &g_array_index(lettering->claims, Claim, i);
        if (bv_rects_overlap(&place, &other->rect))
            cost += other->cost;
    }
    if (cost < fmin(lettering->cost, FORBIDDEN)) {
        lettering->best = place;
        lettering->cost = cost;
    }
}

void bv_lettering_try_round(BvLettering *lettering, const BvOval *oval, double width, double height)
{
    for (int step = 0; step < STEPS; step++) {
        for (int i = 0; i < WAYS; i++) {
            const BvXY way = bv_facing_way(180 - 360 * i / WAYS);
            const double gap = (0.1 + 0.7 * step) * BV_INCH;
            /* The side or corner that is nearest the oval touches it. */
            const BvXY centre = {oval->x + way.x * (oval->width / 2.0 + gap) +
                                     CLAMP(1.5 * way.x, -1, 1) * width / 2,
                                 oval->y + way.y * (oval->depth / 2.0 + gap) +
                                     CLAMP(1.5 * way.y, -1, 1) * height / 2};
            bv_lettering_try(lettering, (BvRect){centre, {0, 1}, width / 2, height / 2},
                             step + (i % 4 != 0 ? 0.3 : 0) + 0.01 * i);
        }
    }
}

gboolean bv_lettering_take(BvLettering *lettering)
{
    if (lettering->cost == G_MAXDOUBLE)
        return FALSE;
    const BvMiniPlan *plan = lettering->plan;
    lettering->cost = G_MAXDOUBLE;
    claim(lettering, lettering->best, FORBIDDEN);
    bv_mini_plan_enter(plan, lettering->best.centre, plan->lens->inch);
    cairo_rotate(plan->survey.cr, atan2(lettering->best.ahead.x, lettering->best.ahead.y));
    return TRUE;
}
