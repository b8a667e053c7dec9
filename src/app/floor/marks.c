/* What is drawn for the person who is deciding: reach, batons, the aim and what a click does. */
#include "app/floor/screen.h"

#define GOOD 0x2f8a4c
#define BAD 0xb3261e
#define LIGHT 0xfff6d8

static void clip_to_floor(cairo_t *cr, const BvFloorLens *lens, const BvRules *rules)
{
    const BvXY size = bv_floor_size(rules);
    cairo_rectangle(cr, lens->origin.x, lens->origin.y, size.x * lens->scale,
                    -size.y * lens->scale);
    cairo_clip(cr);
}

static void glow(cairo_t *cr, const BvFloorLens *lens, int colour)
{
    bv_ink(cr, 0xffffff, lens->dark ? 0.16 : 0.34);
    cairo_fill_preserve(cr);
    bv_ink(cr, lens->dark ? LIGHT : colour, 0.8);
    cairo_set_line_width(cr, 2);
    cairo_set_dash(cr, (const double[]){7, 5}, 2, 0);
    cairo_stroke(cr);
    cairo_set_dash(cr, NULL, 0, 0);
}

static void draw_reach(cairo_t *cr, const BvFloorLens *lens, const BvFloorScreen *self)
{
    const BvPosition *view = bv_floor_view(self);
    const BvXY size = bv_floor_size(view->rules);
    if (bv_floor_step(view) == BV_FLOOR_AT_SET_UP && self->held < BV_HELD_FURNITURE) {
        const double depth = self->held >= BV_FLOOR_GENERAL ? size.y / 2 : BV_FLOOR_HOME_DEPTH;
        const BvXY top = bv_floor_lens_point(lens, (BvXY){0, self->actor == 0 ? depth : size.y});
        cairo_rectangle(cr, top.x, top.y, size.x * lens->scale, depth * lens->scale);
    } else if (bv_floor_step(view) == BV_FLOOR_AT_TURN && self->held != BV_NONE &&
               !bv_floor(view)->moved && bv_floor_foes(view, self->held) == 0) {
        const BvXY at = bv_floor_lens_point(lens, bv_pose_xy(bv_floor_pose(view, self->held)));
        cairo_new_path(cr);
        cairo_arc(cr, at.x, at.y, bv_floor_reach(view->rules, self->held) * lens->scale, 0,
                  2 * G_PI);
    }
    glow(cr, lens, view->rules->sides[self->actor].colour);
}

/* Whole batons end to end, and the last cut short. */
static void lay_batons(cairo_t *cr, const BvFloorLens *lens, BvXY from, BvXY to)
{
    const BvXY start = bv_floor_lens_point(lens, from);
    const double length = bv_xy_distance(from, to) * lens->scale;
    const double baton = BV_BATON * lens->scale;
    cairo_save(cr);
    cairo_translate(cr, start.x, start.y);
    cairo_rotate(cr, atan2(from.y - to.y, to.x - from.x));
    cairo_rectangle(cr, -1, -20, length + 1, 40);
    cairo_clip(cr);
    for (int i = 0; i * baton < length; i++) {
        bv_draw_baton(cr, baton - 2, MAX(baton / 14, 6));
        cairo_translate(cr, baton, 0);
    }
    cairo_restore(cr);
}

void bv_floor_draw_underlay(cairo_t *cr, const BvFloorLens *lens, void *screen)
{
    const BvFloorScreen *self = screen;
    const BvPosition *view = bv_floor_view(self);
    if (!bv_floor_is_asking(self))
        return;
    cairo_save(cr);
    clip_to_floor(cr, lens, view->rules);
    draw_reach(cr, lens, self);
    cairo_restore(cr);
    const int chosen =
        bv_floor_step(view) == BV_FLOOR_AT_THROW ? bv_floor(view)->active : self->held;
    for (int unit = 0; chosen == BV_NONE && unit < bv_floor(view)->n_units; unit++) {
        const BvRect rect = bv_floor_footprint(view, unit);
        if (bv_floor_step(view) == BV_FLOOR_AT_TURN && bv_floor_can_hold(self, unit))
            bv_floor_draw_ring(cr, lens, &rect, 0xf0a500, 3);
    }
    if (chosen != BV_NONE) {
        const BvRect rect = bv_floor_rect_of(view, chosen);
        bv_floor_draw_ring(cr, lens, &rect, view->rules->sides[self->actor].colour, 3);
    }
}

/* The oval holds about two landings in three. */
static void draw_aim(cairo_t *cr, const BvFloorLens *lens, const BvPosition *view, BvXY aim)
{
    const BvXY from = bv_ball_origin(view, bv_floor(view)->active);
    const BvXY at = bv_floor_lens_point(lens, aim);
    const double range = bv_xy_distance(from, aim);
    const BvXY scatter = bv_ball_scatter(range);
    const double roll = bv_ball_roll(range) * lens->scale;
    const gboolean walled = bv_floor_is_walled(view, from, aim);
    cairo_save(cr);
    cairo_translate(cr, at.x, at.y);
    cairo_rotate(cr, atan2(from.y - aim.y, aim.x - from.x));
    cairo_save(cr);
    cairo_scale(cr, 1.5 * scatter.y * lens->scale, 1.5 * scatter.x * lens->scale);
    cairo_new_path(cr);
    cairo_arc(cr, 0, 0, 1, 0, 2 * G_PI);
    cairo_restore(cr);
    bv_ink(cr, 0xff8a1e, 0.16);
    cairo_fill_preserve(cr);
    cairo_move_to(cr, -range * lens->scale, 0);
    cairo_line_to(cr, roll, 0);
    cairo_move_to(cr, roll - 9, -6);
    cairo_line_to(cr, roll, 0);
    cairo_line_to(cr, roll - 9, 6);
    bv_ink(cr, lens->dark ? 0xffb266 : 0xc25700, 0.9);
    cairo_set_line_width(cr, 2);
    cairo_stroke(cr);
    cairo_restore(cr);
    bv_draw_ball(cr, at.x, at.y, 7, 0.4);
    if (walled && !lens->close)
        bv_floor_draw_tag(cr, at, _("The furniture is in the way."), BAD);
}

static void draw_ghost(cairo_t *cr, const BvFloorLens *lens, const BvFloorScreen *self,
                       const BvFloorPlan *plan, gboolean legal)
{
    const BvPosition *view = bv_floor_view(self);
    const int index = self->held - BV_HELD_FURNITURE;
    const BvRect rect = index >= 0 ? bv_floor_furniture_rect(&(BvFloorFurniture){
                                         bv_floor(view)->furniture[index].kind, plan->pose})
                                   : bv_floor_footprint_at(view, self->held, plan->pose);
    bv_floor_trace_rect(cr, lens, &rect);
    cairo_new_sub_path(cr);
    for (int i = -1; i <= 1; i++) {
        const BvXY at = bv_floor_lens_point(
            lens, bv_rect_point(&rect, i * 110, rect.half_depth + (i == 0 ? 150 : 40)));
        cairo_line_to(cr, at.x, at.y);
    }
    bv_ink(cr, legal ? GOOD : BAD, 0.35);
    cairo_fill_preserve(cr);
    bv_ink(cr, legal ? GOOD : BAD, 1);
    cairo_set_line_width(cr, 2.5);
    cairo_stroke(cr);
    if (plan->action.verb == BV_FLOOR_DO_MOVE)
        lay_batons(cr, lens, bv_pose_xy(bv_floor_pose(view, self->held)), bv_pose_xy(plan->pose));
}

static char *plan_text(const BvFloorScreen *self, const BvAction *action)
{
    g_autofree char *odds = NULL;
    switch (action->verb) {
    case BV_FLOOR_DO_MOVE:
        return g_strdup(C_("verb", "Move"));
    case BV_FLOOR_DO_SHOOT:
        return g_strdup(_("Shoot"));
    case BV_FLOOR_DO_CREW:
        return g_strdup_printf(_("Send %d to the cannon"), action->args[2]);
    case BV_FLOOR_DO_CHARGE:
    case BV_FLOOR_DO_FIGHT:
        odds = bv_floor_odds_text(bv_floor_view(self), action->args[0], action->args[1]);
        return g_strdup_printf(action->verb == BV_FLOOR_DO_FIGHT ? _("Fight! %s") : _("Charge! %s"),
                               odds);
    default:
        return NULL;
    }
}

static char *pointed_text(const BvFloorScreen *self)
{
    const BvPosition *view = bv_floor_view(self);
    const int piece = self->pointing ? bv_floor_pointed(self) : BV_NONE;
    if (piece == BV_NONE || piece >= BV_HELD_FURNITURE)
        return NULL;
    if (bv_floor_is_general(piece))
        return bv_floor_piece_name(view->rules, piece);
    g_autofree char *title = bv_floor_unit_title(view, piece);
    g_autofree char *state = bv_floor_unit_text(view, piece);
    return g_strdup_printf("%s\n%s", title, state);
}

void bv_floor_draw_marks(cairo_t *cr, const BvFloorLens *lens, void *screen)
{
    const BvFloorScreen *self = screen;
    const BvPosition *view = bv_floor_view(self);
    const BvXY at = bv_floor_lens_point(lens, self->cursor);
    const BvFloorPlan plan =
        bv_floor_is_asking(self) && !self->measuring ? bv_floor_plan(self) : (BvFloorPlan){0};
    g_autoptr(GString) why = g_string_new(NULL);
    const gboolean legal = !plan.acts || bv_position_judge(view, &plan.action, why) != BV_REFUSED;
    if (plan.acts && plan.action.verb == BV_FLOOR_DO_THROW) {
        draw_aim(cr, lens, view, (BvXY){plan.action.args[0], plan.action.args[1]});
        return;
    }
    if (lens->close)
        return;
    if (plan.has_pose)
        draw_ghost(cr, lens, self, &plan, legal);
    g_autofree char *text = plan.acts ? plan_text(self, &plan.action) : pointed_text(self);
    if (self->measuring) {
        lay_batons(cr, lens, self->ruler, self->cursor);
        g_free(text);
        text =
            g_strdup_printf(_("%.1f batons"), bv_xy_distance(self->ruler, self->cursor) / BV_BATON);
    }
    if (self->pointing) {
        cairo_new_path(cr);
        cairo_arc(cr, at.x, at.y, 5, 0, 2 * G_PI);
        bv_ink(cr, lens->dark ? LIGHT : BV_INK, 0.8);
        cairo_set_line_width(cr, 2);
        cairo_stroke(cr);
    }
    if (!legal)
        bv_floor_draw_tag(cr, at, why->str, BAD);
    else if (text != NULL)
        bv_floor_draw_tag(cr, at, text, plan.acts ? GOOD : LIGHT);
}
