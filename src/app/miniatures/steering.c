/* Dragging the picked pieces, and steering them with the arrow keys. */
#include "app/miniatures/screen.h"
#include "games/miniatures/movement.h"

#define KEY_TURN 15
#define FINE_TURN 5

void bv_mini_drop_plan(BvMiniScreen *self)
{
    bv_table_view_let_go(self->field->table);
    self->field->lights.trial = NULL;
    self->grip = BV_GRIP_NONE;
    self->nudge = (BvMiniNudge){0};
    bv_mini_plan_clear(&self->plan);
}

/* The unit that the handle turns, or BV_NONE. */
static int turner(const BvMiniScreen *self)
{
    const BvPosition *view = bv_mini_view(self);
    const int unit = bv_mini_guide(&self->pick);
    if (self->step == BV_MINI_AT_GRAND)
        return bv_mini(view)->grand.dressing;
    if (unit == BV_NONE || self->step == BV_MINI_AT_DEPLOY)
        return unit;
    return bv_mini_step_spends(self->step) && bv_mini_judge_mover(view, unit, NULL) != BV_REFUSED
               ? unit
               : BV_NONE;
}

gboolean bv_mini_knob(const BvMiniScreen *self, BvXY ends[2])
{
    if (self->actor == BV_NONE || turner(self) == BV_NONE || self->grip == BV_GRIP_PIECES ||
        self->grip == BV_GRIP_BOX)
        return FALSE;
    const BvRect place = bv_mini_footprint(
        self->plan.trial != NULL ? self->plan.trial : bv_mini_view(self), turner(self));
    ends[0] = bv_rect_point(&place, 0, place.half_depth);
    ends[1] = bv_xy_step(ends[0], place.ahead, bv_mini_field_span(self->field, BV_KNOB_STALK));
    return TRUE;
}

static void plan(BvMiniScreen *self)
{
    bv_mini_plan_nudge(&self->plan, bv_mini_view(self), &self->pick, &self->nudge);
    bv_mini_light(self);
}

static gboolean grab_piece(BvMiniScreen *self, int piece)
{
    const gboolean held =
        bv_piece_is_unit(piece) ? bv_mini_among(self->pick.units, piece) : piece == self->pick.lead;
    bv_mini_drop_plan(self);
    if (!held)
        bv_mini_pick(self, piece);
    else if (bv_piece_is_unit(self->pick.lead))
        self->pick.lead = piece;
    return self->pick.lead != BV_NONE;
}

gboolean bv_mini_grab(const BvTouch *touch, void *screen)
{
    BvMiniScreen *self = screen;
    BvXY knob[2];
    if (!bv_mini_is_asking(self) || !bv_mini_step_moves(self->step))
        return FALSE;
    const int piece = bv_mini_field_piece_at(self->field, touch->from);
    const gboolean pans =
        bv_table_view_camera(self->field->table)->zoom > 1 && (touch->held & GDK_SHIFT_MASK) == 0;
    if (bv_mini_knob(self, knob) &&
        bv_xy_within(knob[1], touch->from, bv_mini_field_span(self->field, BV_KNOB_RADIUS + 3)))
        self->grip = BV_GRIP_KNOB;
    else if (piece != BV_NONE && grab_piece(self, piece))
        self->grip = BV_GRIP_PIECES;
    else if (!pans && (self->step == BV_MINI_AT_MOVE || self->step == BV_MINI_AT_DEPLOY))
        self->grip = BV_GRIP_BOX;
    return self->grip != BV_GRIP_NONE;
}

static void drag_box(BvMiniScreen *self, const BvTouch *touch, gboolean dropped)
{
    const BvPosition *view = bv_mini_view(self);
    const BvXY size = bv_xy_sub(touch->to, touch->from);
    const BvRect box = {
        bv_xy_step(touch->from, size, 0.5), {0, 1}, fabs(size.x) / 2, fabs(size.y) / 2};
    self->box[0] = touch->from;
    self->box[1] = touch->to;
    self->pick = (BvMiniPick){BV_NONE};
    BV_MINI_EACH_OF (unit, view, self->actor) {
        const BvRect footprint = bv_mini_footprint(view, unit);
        self->pick.units |= bv_rects_overlap(&box, &footprint) ? bv_mini_bit(unit) : 0;
    }
    self->pick.lead = bv_mini_guide(&self->pick);
    bv_mini_light(self);
    if (dropped) {
        bv_mini_drop_plan(self);
        bv_session_announce(self->session);
    }
}

/* The turn that points the unit that way, to the nearest few degrees. */
static int turn_towards(const BvMiniScreen *self, BvXY from, BvXY to)
{
    const int facing = (bv_facing_towards(from, to) + FINE_TURN / 2) / FINE_TURN * FINE_TURN;
    return bv_facing_change(bv_mini_pose(bv_mini_view(self), turner(self)).facing,
                            bv_facing(facing));
}

static void finish(BvMiniScreen *self)
{
    BvMiniPlan done = self->plan;
    self->plan = (BvMiniPlan){0};
    bv_mini_drop_plan(self);
    bv_mini_light(self);
    bv_mini_carry_out(self, &done);
    bv_mini_plan_clear(&done);
}

void bv_mini_drag(const BvTouch *touch, gboolean dropped, void *screen)
{
    BvMiniScreen *self = screen;
    if (!bv_mini_is_asking(self) || self->grip == BV_GRIP_NONE)
        return;
    if (self->grip == BV_GRIP_BOX) {
        drag_box(self, touch, dropped);
        return;
    }
    if (self->grip == BV_GRIP_KNOB) {
        self->nudge.turn =
            turn_towards(self, bv_mini_centre(bv_mini_view(self), turner(self)), touch->to);
    } else {
        self->nudge.shift = bv_xy_sub(touch->to, touch->from);
        if ((touch->held & GDK_CONTROL_MASK) != 0 && turner(self) != BV_NONE)
            self->nudge.turn = turn_towards(self, touch->from, touch->to);
    }
    plan(self);
    if (dropped)
        finish(self);
}

void bv_mini_twist(int notches, void *screen)
{
    BvMiniScreen *self = screen;
    if (!bv_mini_is_asking(self) || self->grip != BV_GRIP_PIECES || turner(self) == BV_NONE)
        return;
    self->nudge.turn = bv_facing_change(0, bv_facing(self->nudge.turn + notches * FINE_TURN));
    plan(self);
}

/* A unit is steered from its own point of view, and a general by the compass. */
static BvMiniNudge steered(const BvMiniScreen *self, int right, int up, GdkModifierType held)
{
    const gboolean fine = (held & GDK_SHIFT_MASK) != 0;
    const int length = fine ? BV_INCH / 4 : BV_INCH;
    BvMiniNudge nudge = self->nudge;
    if (self->pick.units == 0)
        nudge.shift = bv_xy_step(nudge.shift, (BvXY){right, up}, length);
    else if (up != 0)
        nudge.ahead += up * length;
    else if ((held & GDK_CONTROL_MASK) != 0)
        nudge.aside += right * length;
    else
        nudge.turn =
            bv_facing_change(0, bv_facing(nudge.turn + right * (fine ? FINE_TURN : KEY_TURN)));
    return nudge;
}

static double extent_of(const BvMiniNudge *nudge)
{
    return abs(nudge->turn) + abs(nudge->ahead) + abs(nudge->aside) +
           hypot(nudge->shift.x, nudge->shift.y);
}

gboolean bv_mini_steer(guint key, GdkModifierType held, void *screen)
{
    BvMiniScreen *self = screen;
    const int right = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
    const int up = (key == GDK_KEY_Up) - (key == GDK_KEY_Down);
    const gboolean enters = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;
    if (!bv_mini_is_asking(self) || !bv_mini_step_moves(self->step) || self->pick.lead == BV_NONE)
        return FALSE;
    if (enters && (self->plan.count > 0 || self->plan.why != NULL)) {
        finish(self);
        return TRUE;
    }
    if (right == 0 && up == 0)
        return FALSE;
    const BvMiniNudge before = self->nudge;
    const BvMiniPlan last = self->plan;
    self->nudge = steered(self, right, up, held);
    plan(self);
    /* Pushing on against a stop is forgotten, so that the opposite key answers at once. */
    if (last.why != NULL && self->step != BV_MINI_AT_DEPLOY && self->step != BV_MINI_AT_GRAND &&
        last.count == self->plan.count && extent_of(&self->nudge) > extent_of(&before) &&
        (last.count == 0 ||
         bv_action_equal(&last.actions[last.count - 1], &self->plan.actions[last.count - 1]))) {
        self->nudge = before;
        plan(self);
    }
    if (self->plan.trial != NULL)
        bv_table_view_reveal(self->field->table,
                             bv_pose_xy(bv_piece_pose(self->plan.trial, self->pick.lead)));
    bv_session_announce(self->session);
    return TRUE;
}
