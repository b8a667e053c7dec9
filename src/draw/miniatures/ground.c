/* The sheet itself: its paper, grid and border, and the order of its layers. */
#include "draw/miniatures/plan.h"
#include "draw/miniatures/set-up.h"
#include "games/miniatures/movement.h"

#define USUAL_INCH 8.0 /* the whole of a large table in a small window */
#define BOLD_LINES 6   /* inches apart */
#define BAND 3.0       /* the chequered rule round the table */
#define LEAST_NUMBER_GAP 22.0

BvMiniLens bv_lens_fitting(const BvMiniGround *ground, const BvBox *box, BvMapStyle style)
{
    const double width = MAX(ground->width, BV_INCH) / (double)BV_INCH;
    const double depth = MAX(ground->depth, BV_INCH) / (double)BV_INCH;
    const double inch = fmax(0.1, fmin((box->width - 2 * BV_MINI_BORDER) / width,
                                       (box->height - 2 * BV_MINI_BORDER) / depth));
    return (BvMiniLens){
        {box->x + (box->width - width * inch) / 2, box->y + (box->height + depth * inch) / 2},
        inch,
        style};
}

static BvBox table_box(const BvMiniLens *lens, const BvMiniGround *ground, double margin)
{
    const double depth = bv_lens_length(lens, ground->depth);
    return (BvBox){lens->origin.x - margin, lens->origin.y - depth - margin,
                   bv_lens_length(lens, ground->width) + 2 * margin, depth + 2 * margin};
}

BvBox bv_lens_sheet(const BvMiniLens *lens, const BvMiniGround *ground)
{
    return table_box(lens, ground, BV_MINI_BORDER);
}

BvMiniPlan bv_mini_plan(cairo_t *cr, const BvMiniLens *lens, const BvPosition *view)
{
    BvMiniPlan plan = {
        {.cr = cr, .washes = lens->style != BV_MAP_PRINT, .palette = bv_map_palette(lens->style)},
        lens,
        view,
        bv_mini_ground(view),
        bv_mini_house(view),
        CLAMP(sqrt(lens->inch / USUAL_INCH), 0.7, 3),
        bv_lens_sheet(lens, bv_mini_ground(view)),
    };
    double right = 0;
    double bottom = 0;
    /* A recorded page has no bounds. */
    if (cairo_surface_get_type(cairo_get_target(cr)) == CAIRO_SURFACE_TYPE_IMAGE) {
        cairo_clip_extents(cr, &plan.clip.x, &plan.clip.y, &right, &bottom);
        plan.clip.width = right - plan.clip.x;
        plan.clip.height = bottom - plan.clip.y;
    }
    return plan;
}

gboolean bv_mini_plan_shows(const BvMiniPlan *plan, BvXY place, double reach)
{
    const BvPoint at = bv_lens_point(plan->lens, place);
    const double margin = bv_lens_length(plan->lens, reach);
    return at.x > plan->clip.x - margin && at.x < plan->clip.x + plan->clip.width + margin &&
           at.y > plan->clip.y - margin && at.y < plan->clip.y + plan->clip.height + margin;
}

void bv_mini_plan_enter(const BvMiniPlan *plan, BvXY place, double units)
{
    const BvPoint at = bv_lens_point(plan->lens, place);
    cairo_save(plan->survey.cr);
    cairo_translate(plan->survey.cr, at.x, at.y);
    cairo_scale(plan->survey.cr, plan->lens->inch / units, plan->lens->inch / units);
}

void bv_mini_plan_oval(const BvMiniPlan *plan, const BvOval *oval)
{
    cairo_t *cr = plan->survey.cr;
    bv_mini_plan_enter(plan, (BvXY){oval->x, oval->y}, BV_INCH);
    cairo_scale(cr, MAX(oval->width, 1), MAX(oval->depth, 1));
    cairo_new_sub_path(cr);
    cairo_arc(cr, 0, 0, 0.5, 0, 2 * G_PI);
    cairo_close_path(cr);
    cairo_restore(cr);
}

static void add_box(cairo_t *cr, BvBox box)
{
    cairo_rectangle(cr, box.x, box.y, box.width, box.height);
}

static void draw_grid(const BvMiniPlan *plan, int step, double alpha, double weight)
{
    cairo_t *cr = plan->survey.cr;
    const BvBox table = table_box(plan->lens, plan->ground, 0);
    bv_ink(cr, plan->survey.palette->ink, alpha);
    /* One at a time, since lines that cross are slow to fill together. */
    for (int inch = step; inch * BV_INCH < plan->ground->width; inch += step) {
        cairo_rectangle(cr, table.x + inch * plan->lens->inch - weight / 2, table.y, weight,
                        table.height);
        cairo_fill(cr);
    }
    for (int inch = step; inch * BV_INCH < plan->ground->depth; inch += step) {
        cairo_rectangle(cr, table.x, plan->lens->origin.y - inch * plan->lens->inch - weight / 2,
                        table.width, weight);
        cairo_fill(cr);
    }
}

static void number_edges(const BvMiniPlan *plan)
{
    cairo_t *cr = plan->survey.cr;
    const BvBox sheet = bv_lens_sheet(plan->lens, plan->ground);
    const BvFont font = {BV_SERIF, plan->survey.washes ? 10 : 8, BV_ROMAN};
    const double room = BV_MINI_BORDER - BAND - 1;
    int step = plan->lens->inch > 2 * LEAST_NUMBER_GAP ? 1 : BOLD_LINES;
    while (step * plan->lens->inch < LEAST_NUMBER_GAP)
        step *= 2;
    for (int inch = 0; inch * BV_INCH <= MAX(plan->ground->width, plan->ground->depth);
         inch += step) {
        g_autofree char *text = g_strdup_printf("%d", inch);
        const BvPoint at = bv_lens_point(plan->lens, (BvXY){inch * BV_INCH, inch * BV_INCH});
        for (int far = 0; far < 2; far++) {
            if (inch * BV_INCH <= plan->ground->width)
                bv_letter(cr, &font, text,
                          &(BvBox){at.x - 10, sheet.y + far * (sheet.height - room), 20, room},
                          0.5);
            if (inch * BV_INCH <= plan->ground->depth)
                bv_letter(cr, &font, text,
                          &(BvBox){sheet.x + far * (sheet.width - room), at.y - 6, room, 12}, 0.5);
        }
    }
}

/* Every other inch of the rule is inked, to count by. */
static void draw_border(const BvMiniPlan *plan)
{
    cairo_t *cr = plan->survey.cr;
    const BvBox table = table_box(plan->lens, plan->ground, 0);
    const double inch = plan->lens->inch;
    for (int far = 0; far < 2; far++) {
        for (int i = 0; i * BV_INCH < plan->ground->width; i += 2)
            cairo_rectangle(cr, table.x + i * inch, table.y - BAND + far * (table.height + BAND),
                            fmin(inch, table.width - i * inch), BAND);
        for (int i = 0; i * BV_INCH < plan->ground->depth; i += 2)
            cairo_rectangle(cr, table.x - BAND + far * (table.width + BAND),
                            plan->lens->origin.y - i * inch, BAND,
                            -fmin(inch, table.height - i * inch));
    }
    bv_ink(cr, plan->survey.palette->ink, 0.5);
    cairo_fill(cr);
    bv_ink(cr, plan->survey.palette->ink, 0.9);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_MITER);
    cairo_set_line_width(cr, 0.7);
    add_box(cr, table);
    add_box(cr, table_box(plan->lens, plan->ground, BAND));
    cairo_stroke(cr);
    number_edges(plan);
}

static void draw_set_up(const BvMiniPlan *plan)
{
    cairo_t *cr = plan->survey.cr;
    for (int side = 0; side < 2 && bv_mini_step(plan->view) == BV_MINI_AT_DEPLOY; side++) {
        const BvRect zone = bv_mini_deployment_zone(plan->view, side);
        const BvPoint west =
            bv_lens_point(plan->lens, (BvXY){0, bv_rect_point(&zone, 0, zone.half_depth).y});
        cairo_move_to(cr, west.x, west.y);
        cairo_rel_line_to(cr, bv_lens_length(plan->lens, plan->ground->width), 0);
    }
    cairo_set_line_width(cr, 1);
    cairo_set_dash(cr, (const double[]){6, 3}, 2, 0);
    cairo_stroke(cr);
    cairo_set_dash(cr, NULL, 0, 0);
    bv_draw_mini_forces(cr, plan->lens, plan->view);
}

void bv_draw_mini_plan(const BvMiniPlan *plan, const GArray *troops)
{
    cairo_t *cr = plan->survey.cr;
    const gboolean washes = plan->survey.washes;
    const BvBox sheet = bv_lens_sheet(plan->lens, plan->ground);
    cairo_save(cr);
    cairo_new_path(cr);
    cairo_translate(cr, sheet.x, sheet.y);
    bv_draw_paper(&plan->survey, sheet.width, sheet.height);
    cairo_restore(cr);

    cairo_save(cr);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    add_box(cr, table_box(plan->lens, plan->ground, 0));
    cairo_clip(cr);
    bv_draw_mini_fields(plan);
    bv_draw_mini_hills(plan);
    bv_draw_mini_floors(plan);
    if (plan->lens->inch >= 3)
        draw_grid(plan, 1, washes ? fmin(0.06 * plan->pen, 0.11) : 0.12, washes ? 0.8 : 0.25);
    draw_grid(plan, BOLD_LINES, washes ? 0.14 : 0.32, washes ? 1 : 0.4);
    bv_draw_mini_courses(plan);
    bv_draw_mini_crests(plan);
    bv_draw_mini_cover(plan);
    cairo_restore(cr);

    cairo_save(cr);
    draw_border(plan);
    if (plan->lettered)
        draw_set_up(plan);
    bv_draw_mini_names(plan, troops);
    cairo_restore(cr);
}

void bv_draw_mini_ground(cairo_t *cr, const BvMiniLens *lens, const BvPosition *view)
{
    const BvMiniPlan plan = bv_mini_plan(cr, lens, view);
    g_autoptr(BvPosition) start = bv_mini_on_table(view) ? bv_mini_set_up(view) : NULL;
    g_autoptr(GArray) troops = bv_mini_ground_taken(lens, start != NULL ? start : view);
    bv_draw_mini_plan(&plan, troops);
}
