/* The map's names, its compass and its scale. A name that has no room is left out. */
#include <string.h>

#include "draw/miniatures/lettering.h"

#define LONGEST_NAME 13.0 /* in ems */
#define SHORT_NAME 9      /* letters */
#define SCALE_INCHES 6
#define LETTER_STEPS 24

void bv_show_with_halo(cairo_t *cr, PangoLayout *layout, BvMapStyle style, int colour,
                       gboolean slanted)
{
    const double x = -bv_layout_width(layout) / 2;
    const double y = -bv_layout_height(layout) / 2;
    cairo_move_to(cr, x, y);
    pango_cairo_layout_path(cr, layout);
    bv_ink(cr, bv_map_palette(style)->paper, 0.8);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width(cr, -0.42 * y / pango_layout_get_line_count(layout));
    cairo_stroke_preserve(cr);
    bv_ink(cr, colour, 1);
    /* Old Standard's hairlines need help at these sizes. */
    cairo_set_line_width(cr, style == BV_MAP_PRINT ? 0.08 : 0.22);
    cairo_stroke_preserve(cr);
    /* Outlines spare the glyph cache a font for every angle. */
    if (slanted) {
        cairo_fill(cr);
        return;
    }
    cairo_new_path(cr);
    cairo_move_to(cr, x, y);
    pango_cairo_show_layout(cr, layout);
    cairo_new_path(cr);
}

static double on_table(const BvMiniPlan *plan, double length)
{
    return length * BV_INCH / plan->lens->inch;
}

static double type_size(const BvMiniPlan *plan)
{
    return plan->survey.washes ? CLAMP(11.5 * plan->pen, 10, 22) : 8.5;
}

static PangoLayout *lay_out(const BvMiniPlan *plan, const char *name, BvCut cut)
{
    const BvFont font = {BV_SERIF, type_size(plan), cut};
    PangoLayout *layout = bv_layout(plan->survey.cr, &font, bv_translate(name));
    pango_layout_set_auto_dir(layout, FALSE);
    pango_layout_set_single_paragraph_mode(layout, TRUE);
    pango_layout_set_width(layout, pango_units_from_double(LONGEST_NAME * font.size));
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    return layout;
}

static void show(BvLettering *lettering, PangoLayout *layout, int colour, gboolean slanted)
{
    if (!bv_lettering_take(lettering))
        return;
    bv_show_with_halo(lettering->plan->survey.cr, layout, lettering->plan->lens->style, colour,
                      slanted);
    cairo_restore(lettering->plan->survey.cr);
}

/* The name, broken at the space nearest its middle; or NULL if it is short or has none. */
static PangoLayout *fold(PangoLayout *line)
{
    g_autofree char *text = g_strdup(pango_layout_get_text(line));
    const char *middle = text + strlen(text) / 2;
    char *best = NULL;
    for (char *at = strchr(text, ' '); at != NULL; at = strchr(at + 1, ' '))
        best = best == NULL || ABS(at - middle) < ABS(best - middle) ? at : best;
    if (best == NULL || g_utf8_strlen(text, -1) <= SHORT_NAME)
        return NULL;
    *best = '\n';
    PangoLayout *folded = pango_layout_copy(line);
    pango_layout_set_single_paragraph_mode(folded, FALSE);
    pango_layout_set_text(folded, text, -1);
    pango_layout_set_width(folded, pango_units_from_double(bv_layout_width(folded) + 1));
    pango_layout_set_alignment(folded, PANGO_ALIGN_CENTER);
    pango_layout_set_line_spacing(folded, 0.8F);
    return folded;
}

/* TRUE if it has found a better place than any tried before. */
static gboolean try_round(BvLettering *lettering, PangoLayout *layout, const BvOval *oval)
{
    const double before = lettering->cost;
    bv_lettering_try_round(lettering, oval, on_table(lettering->plan, bv_layout_width(layout) + 4),
                           on_table(lettering->plan, bv_layout_height(layout)));
    return lettering->cost < before;
}

/* On one line, a long name may reach so far that it seems to belong to the next hill. */
static void name_place(BvLettering *lettering, const char *name, const BvOval *oval, BvCut cut)
{
    const BvMiniPlan *plan = lettering->plan;
    if (name == NULL)
        return;
    g_autoptr(PangoLayout) line = lay_out(plan, name, cut);
    g_autoptr(PangoLayout) folded = fold(line);
    try_round(lettering, line, oval);
    show(lettering, folded != NULL && try_round(lettering, folded, oval) ? folded : line,
         plan->survey.palette->ink, FALSE);
}

/* Beside a straight reach, near the middle of the whole course. */
static void name_course(BvLettering *lettering, const BvMiniCourse *course, int colour)
{
    const BvMiniPlan *plan = lettering->plan;
    if (course->name == NULL)
        return;
    g_autoptr(PangoLayout) layout = lay_out(plan, course->name, BV_ITALIC);
    const double width = on_table(plan, bv_layout_width(layout) + 4);
    const double height = on_table(plan, bv_layout_height(layout));
    for (int i = 1; i < course->n_bends; i++) {
        const BvXY from = bv_mini_bend(course, i - 1);
        const BvXY to = bv_mini_bend(course, i);
        const int facing = bv_facing_towards(from, to);
        const BvXY up = bv_facing_way(facing < 180 ? facing - 90 : facing + 90);
        for (int tenth = 1; tenth < 10; tenth++) {
            const BvXY on = bv_xy_step(from, bv_xy_sub(to, from), tenth / 10.0);
            const double cost = 0.2 * fabs(i - 1 + tenth / 10.0 - (course->n_bends - 1) / 2.0) +
                                fabs(up.x) + (bv_xy_within(from, to, width) ? 1 : 0);
            for (int side = 1; side >= -1; side -= 2) {
                const BvXY centre = bv_xy_step(on, up, side * (height / 2 + 0.55 * BV_INCH));
                bv_lettering_try(lettering, (BvRect){centre, up, width / 2, height / 2}, cost);
            }
        }
    }
    show(lettering, layout, colour, TRUE);
}

/* V1: as near its general's place as there is room. */
static void letter_formation(BvLettering *lettering, int general)
{
    const BvMiniPlan *plan = lettering->plan;
    const BvMiniCommander *commander = bv_mini_commander(plan->view, general);
    const BvXY place = bv_pose_xy(bv_mini(plan->view)->generals[general].pose);
    g_autofree char *text =
        commander->arrives > 0
            ? g_strdup_printf(_("[%c] turn %d"), commander->letter, commander->arrives)
            : g_strdup_printf("[%c]", commander->letter);
    g_autoptr(PangoLayout) layout =
        bv_layout(plan->survey.cr, &(BvFont){BV_SERIF, 1.2 * type_size(plan), BV_BOLD}, text);
    const BvXY half = {on_table(plan, bv_layout_width(layout) / 2),
                       on_table(plan, bv_layout_height(layout) / 2)};
    for (int step = 0; step <= LETTER_STEPS; step++) {
        for (int facing = 0; facing < (step > 0 ? 360 : 1); facing += 15) {
            const BvXY centre = bv_xy_step(place, bv_facing_way(facing), step * half.y / 2);
            bv_lettering_try(lettering, (BvRect){centre, {0, 1}, half.x, half.y}, 0.4 * step);
        }
    }
    if (!bv_lettering_take(lettering))
        return;
    cairo_t *cr = plan->survey.cr;
    cairo_rectangle(cr, -bv_layout_width(layout) / 2, -bv_layout_height(layout) / 2,
                    bv_layout_width(layout), bv_layout_height(layout));
    bv_ink(cr, plan->survey.palette->paper, 1);
    cairo_fill(cr);
    bv_show_with_halo(cr, layout, plan->lens->style, 0x000000, FALSE);
    cairo_restore(cr);
}

static void draw_scale(const BvMiniPlan *plan, double y)
{
    cairo_t *cr = plan->survey.cr;
    const double inch = plan->lens->inch;
    const double left = -inch * SCALE_INCHES / 2;
    const double size = 0.85 * type_size(plan);
    bv_ink(cr, plan->survey.palette->ink, 0.85);
    for (int i = 0; i < SCALE_INCHES; i += 2)
        cairo_rectangle(cr, left + i * inch, y, inch, 2.5 * plan->pen);
    cairo_fill(cr);
    cairo_rectangle(cr, left, y, SCALE_INCHES * inch, 2.5 * plan->pen);
    cairo_set_line_width(cr, 0.6 * plan->pen);
    cairo_stroke(cr);
    g_autofree char *text = g_strdup_printf(_("%d inches"), SCALE_INCHES);
    bv_letter(cr, &(BvFont){BV_SERIF, size, BV_ITALIC}, text,
              &(BvBox){left, y + 3.5 * plan->pen, -2 * left, 1.2 * size}, 0.5);
}

/* In the emptiest place by the east or the west edge, and a corner if that will do. */
static void draw_compass(BvLettering *lettering)
{
    const BvMiniPlan *plan = lettering->plan;
    cairo_t *cr = plan->survey.cr;
    const double rose = 0.8 * plan->pen;
    const double half_height = 28 * rose + 3 * plan->pen + 1.1 * type_size(plan);
    const BvXY half = {(SCALE_INCHES / 2.0 + 1) * BV_INCH, on_table(plan, half_height) + BV_INCH};
    for (int tenth = 0; tenth <= 10; tenth++) {
        for (int east = 0; east < 2; east++) {
            const BvXY centre = {east ? plan->ground->width - half.x - 1 : half.x + 1,
                                 half.y + 1 +
                                     (plan->ground->depth - 2 * half.y - 2) * (10 - tenth) / 10};
            bv_lettering_try(lettering, (BvRect){centre, {0, 1}, half.x, half.y},
                             0.1 * MIN(tenth, 10 - tenth));
        }
    }
    if (!bv_lettering_take(lettering))
        return;
    const double size = type_size(plan);
    bv_ink(cr, plan->survey.palette->ink, 0.85);
    /* Translators: north, on a compass. */
    bv_letter(cr, &(BvFont){BV_SERIF, size, BV_BOLD}, _("N"),
              &(BvBox){-size, -half_height, 2 * size, size}, 0.5);
    draw_scale(plan, size + 56 * rose - half_height);
    cairo_translate(cr, 0, size + 31 * rose - half_height);
    cairo_scale(cr, rose, rose);
    bv_draw_compass_rose(&plan->survey);
    cairo_restore(cr);
}

void bv_draw_mini_names(const BvMiniPlan *plan, const GArray *troops)
{
    const BvMiniGround *ground = plan->ground;
    const gint16 width = plan->house->village;
    g_auto(BvLettering) lettering = bv_lettering_new(plan, troops);
    for (int i = 2; plan->lettered && i < bv_mini(plan->view)->n_generals; i++)
        letter_formation(&lettering, i);
    for (int i = 0; i < ground->n_villages; i++) {
        const BvMiniVillage *village = &ground->villages[i];
        name_place(&lettering, village->name, &(BvOval){village->x, village->y, width, width},
                   BV_ROMAN);
    }
    for (int i = 0; i < ground->n_hills; i++)
        name_place(&lettering, ground->hills[i].name, &ground->hills[i].oval, BV_ITALIC);
    for (int i = 0; i < ground->n_rivers; i++)
        name_course(&lettering, &ground->rivers[i], plan->survey.palette->shore);
    for (int i = 0; i < ground->n_roads; i++)
        name_course(&lettering, &ground->roads[i], plan->survey.palette->ink);
    draw_compass(&lettering);
}
