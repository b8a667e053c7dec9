/* What a click at the cursor would do. The rules say whether it may. */
#include "app/floor/screen.h"

#define GRASP 130 /* how near to a piece counts as on it */

BvRect bv_floor_rect_of(const BvPosition *view, int thing)
{
    return thing >= BV_HELD_FURNITURE
               ? bv_floor_furniture_rect(&bv_floor(view)->furniture[thing - BV_HELD_FURNITURE])
               : bv_floor_footprint(view, thing);
}

int bv_floor_pointed(const BvFloorScreen *self)
{
    const BvPosition *view = bv_floor_view(self);
    int nearest = BV_NONE;
    double least = GRASP;
    for (int thing = 0; thing < BV_HELD_FURNITURE + bv_floor(view)->n_furniture; thing++) {
        if (thing < BV_HELD_FURNITURE && !bv_floor_is_present(view, thing))
            continue;
        const BvRect rect = bv_floor_rect_of(view, thing);
        /* Figures stand up, so their heads are further up the screen than their feet. */
        const double distance =
            thing >= BV_HELD_FURNITURE
                ? bv_rect_distance(&rect, self->cursor) + GRASP - 1
                : bv_rect_distance(&rect, (BvXY){self->cursor.x, self->cursor.y - GRASP / 2.0});
        if (distance < least) {
            least = distance;
            nearest = thing;
        }
    }
    return nearest;
}

gboolean bv_floor_can_hold(const BvFloorScreen *self, int thing)
{
    const BvPosition *view = bv_floor_view(self);
    const int active = bv_floor(view)->active;
    if (thing == BV_NONE || self->actor == BV_NONE)
        return FALSE;
    if (bv_floor_step(view) == BV_FLOOR_AT_SET_UP)
        return thing >= BV_HELD_FURNITURE ? thing - BV_HELD_FURNITURE < bv_floor(view)->n_furniture
                                          : bv_floor_side(view, thing) == self->actor;
    return bv_floor_step(view) == BV_FLOOR_AT_TURN && thing < bv_floor(view)->n_units &&
           bv_floor_side(view, thing) == self->actor && bv_floor_is_fresh(view, thing) &&
           (active == BV_NONE || active == thing);
}

static BvFloorPlan posed(const BvFloorScreen *self, BvFloorVerb verb, int what, BvPose pose)
{
    return (BvFloorPlan){TRUE, BV_ACTION(self->actor, verb, what, pose.x, pose.y, pose.facing),
                         TRUE, pose};
}

static gboolean is_legal(const BvFloorScreen *self, const BvFloorPlan *plan)
{
    return bv_position_judge(bv_floor_view(self), &plan->action, NULL) != BV_REFUSED;
}

/* With its middle at that point. */
static BvFloorPlan put_down(const BvFloorScreen *self, BvXY at, int turn)
{
    const BvPosition *view = bv_floor_view(self);
    const int index = self->held - BV_HELD_FURNITURE;
    if (index >= 0)
        return posed(self, BV_FLOOR_DO_SHIFT, index + 1,
                     bv_pose_at(at, bv_floor(view)->furniture[index].pose.facing + turn));
    const int facing = bv_facing(bv_floor_pose(view, self->held).facing + turn);
    const double ahead =
        bv_floor_is_general(self->held) ? 0 : bv_floor_footprint(view, self->held).half_depth;
    return posed(self, BV_FLOOR_DO_PLACE, self->held,
                 bv_pose_step(bv_pose_at(at, facing), facing, ahead));
}

/* A unit that is put down a little over its line slides back to it. */
static BvFloorPlan plan_set_up(const BvFloorScreen *self, BvXY at, int turn)
{
    for (int back = 0; back <= 500 && self->held < BV_HELD_FURNITURE; back += 10) {
        const BvFloorPlan plan =
            put_down(self, (BvXY){at.x, at.y + (self->actor == 0 ? -back : back)}, turn);
        if (is_legal(self, &plan))
            return plan;
    }
    return put_down(self, at, turn);
}

/* As far towards the cursor as it may go. */
static BvFloorPlan plan_move(const BvFloorScreen *self)
{
    const BvPosition *view = bv_floor_view(self);
    const BvXY from = bv_pose_xy(bv_floor_pose(view, self->held));
    const double wanted = MAX(bv_xy_distance(from, self->cursor), 1);
    const int most = (int)MIN(wanted, bv_floor_reach(view->rules, self->held));
    const int facing = bv_facing_towards(from, self->cursor) + self->turn;
    BvFloorPlan first = {0};
    for (int length = most; length >= most / 3; length -= 40) {
        const BvXY to = bv_xy_step(from, bv_xy_sub(self->cursor, from), length / wanted);
        const BvFloorPlan plan = posed(self, BV_FLOOR_DO_MOVE, self->held, bv_pose_at(to, facing));
        if (is_legal(self, &plan))
            return plan;
        first = first.acts ? first : plan;
    }
    return first;
}

static BvFloorPlan plan_turn(const BvFloorScreen *self)
{
    const BvPosition *view = bv_floor_view(self);
    const int unit = self->held;
    const int other = bv_floor_pointed(self);
    const gboolean is_piece = other != BV_NONE && other < BV_HELD_FURNITURE;
    if (bv_floor_can_hold(self, other))
        return (BvFloorPlan){0};
    if (is_piece && !bv_floor_is_general(other)) {
        const BvFloorPlan crew = {TRUE, BV_ACTION(self->actor, BV_FLOOR_DO_CREW, unit, other,
                                                  bv_floor_spare_crew(view, unit, other))};
        const BvFloorPlan fight = {TRUE, BV_ACTION(self->actor, BV_FLOOR_DO_FIGHT, unit, other)};
        if (is_legal(self, &crew) || is_legal(self, &fight))
            return is_legal(self, &crew) ? crew : fight;
    }
    if (!is_piece || bv_floor_side(view, other) == self->actor ||
        bv_floor_figures(view, other) == 0)
        return bv_floor(view)->moved ? (BvFloorPlan){0} : plan_move(self);
    BvFloorPlan charge = {TRUE, BV_ACTION(self->actor, BV_FLOOR_DO_CHARGE, unit, other), TRUE};
    if (!is_legal(self, &charge))
        return (BvFloorPlan){TRUE, BV_ACTION(self->actor, BV_FLOOR_DO_SHOOT, unit)};
    bv_floor_judge_charge(view, unit, other, &charge.pose, NULL);
    return charge;
}

BvFloorPlan bv_floor_plan(const BvFloorScreen *self)
{
    const BvPosition *view = bv_floor_view(self);
    if (self->actor != BV_NONE && bv_floor_step(view) == BV_FLOOR_AT_THROW) {
        const BvXY aim = bv_ball_aim(view, bv_floor(view)->active, self->cursor);
        return (BvFloorPlan){TRUE,
                             BV_ACTION(self->actor, BV_FLOOR_DO_THROW, (int)aim.x, (int)aim.y)};
    }
    if (self->held == BV_NONE || !self->pointing)
        return (BvFloorPlan){0};
    return bv_floor_step(view) == BV_FLOOR_AT_SET_UP ? plan_set_up(self, self->cursor, 0)
                                                     : plan_turn(self);
}

static gboolean carry_out(BvFloorScreen *self, const BvFloorPlan *plan)
{
    g_autoptr(GString) why = g_string_new(NULL);
    if (bv_position_judge(bv_floor_view(self), &plan->action, why) == BV_REFUSED) {
        bv_prompt_refuse(self->prompt, why->str);
        return FALSE;
    }
    bv_request(self->field->board, self->session, &plan->action);
    return TRUE;
}

void bv_floor_go(BvFloorScreen *self)
{
    if (!bv_floor_is_asking(self))
        return;
    const BvFloorPlan plan = bv_floor_plan(self);
    const int pointed = bv_floor_pointed(self);
    if (plan.acts) {
        if (carry_out(self, &plan) && bv_floor_step(bv_floor_view(self)) == BV_FLOOR_AT_SET_UP) {
            self->held = BV_NONE;
            self->field->focus = self->cursor;
        }
    } else if (pointed != BV_NONE && pointed < bv_floor(bv_floor_view(self))->n_units &&
               bv_floor_step(bv_floor_view(self)) == BV_FLOOR_AT_TURN &&
               !bv_floor_can_hold(self, pointed)) {
        /* The rules say why that unit cannot be used. */
        carry_out(self, &(BvFloorPlan){TRUE, BV_ACTION(self->actor, BV_FLOOR_DO_DONE, pointed)});
    }
}

void bv_floor_turn(BvFloorScreen *self, int degrees)
{
    if (!bv_floor_is_asking(self) || self->held == BV_NONE)
        return;
    if (bv_floor_step(bv_floor_view(self)) == BV_FLOOR_AT_SET_UP) {
        const BvFloorPlan plan =
            plan_set_up(self, bv_floor_rect_of(bv_floor_view(self), self->held).centre, degrees);
        carry_out(self, &plan);
    } else {
        self->turn = bv_facing(self->turn + degrees);
        bv_floor_field_redraw(self->field);
    }
}

void bv_floor_aim_at_nearest(BvFloorScreen *self)
{
    const BvPosition *view = bv_floor_view(self);
    const BvXY from = bv_ball_origin(view, bv_floor(view)->active);
    double least = G_MAXDOUBLE;
    for (int piece = 0; piece < BV_FLOOR_N_PIECES; piece++) {
        if (!bv_floor_is_present(view, piece) || bv_floor_side(view, piece) == self->actor ||
            bv_floor_figures(view, piece) == bv_floor_fallen(view, piece))
            continue;
        const BvXY at = bv_floor_footprint(view, piece).centre;
        const double range = MAX(bv_xy_distance(from, at), 1);
        const double cost = range + (bv_floor_is_walled(view, from, at) ? BV_FLOOR_LONGEST : 0);
        if (cost < least) {
            least = cost;
            self->cursor = bv_xy_step(at, bv_xy_sub(from, at), MIN(300 / range, 0.5));
        }
    }
    self->field->focus = self->cursor;
}
