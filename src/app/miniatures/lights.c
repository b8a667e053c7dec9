/* What the pick, the plan and the pointer light up on the table. */
#include "app/miniatures/screen.h"
#include "games/miniatures/movement.h"
#include "games/miniatures/targets.h"
#include "games/miniatures/text.h"

static void set_note(BvMiniLights *lights, BvXY place, char *text)
{
    lights->note_place = place;
    g_utf8_strncpy(lights->note, text, sizeof lights->note / 4 - 1);
    g_free(text);
}

static char *move_text(const BvMiniScreen *self, const BvPosition *trial, int piece)
{
    const BvPosition *view = bv_mini_view(self);
    const BvPose from = bv_piece_pose(view, piece);
    const BvPose to = bv_piece_pose(trial, piece);
    const int turn = abs(bv_facing_change(from.facing, to.facing));
    double used = bv_xy_distance(bv_pose_xy(from), bv_pose_xy(to));
    double whole = -1;
    if (bv_mini_step_spends(self->step)) {
        used = bv_mini_move_cost(view, piece, to);
        whole = bv_mini_move_left(view, piece);
    } else if (!bv_piece_is_unit(piece) && self->step != BV_MINI_AT_DEPLOY) {
        whole = bv_mini(view)->generals[piece - BV_FIRST_GENERAL].left;
    }
    g_autofree char *length = bv_inches_text(used);
    g_autofree char *left = bv_inches_text(MAX(whole - used, 0));
    if (whole < 0)
        return turn != 0 ? g_strdup_printf("%d°", turn) : g_strdup(length);
    return turn != 0 ? g_strdup_printf(_("%d°: %s used, %s left"), turn, length, left)
                     : g_strdup_printf(_("%s used, %s left"), length, left);
}

static double top_of(const BvPosition *view, BvSet units)
{
    double top = 0;
    for (; units != 0; units &= units - 1) {
        const BvRect place = bv_mini_footprint(view, bv_mini_first(units));
        top = MAX(top, bv_rect_nearest(&place, (BvXY){place.centre.x, 2 * BV_LONGEST}).y);
    }
    return top;
}

static void light_plan(const BvMiniScreen *self, const BvMiniPlan *plan, BvMiniLights *lights)
{
    const BvPosition *view = bv_mini_view(self);
    int piece = self->pick.units != 0 ? bv_mini_guide(&self->pick) : self->pick.lead;
    lights->trial = plan->trial;
    lights->refused = plan->refused;
    lights->refused_place = plan->refused_place;
    if (plan->count == 0)
        return;
    const int verb = plan->actions[0].verb;
    if (verb == BV_MINI_DO_ADVANCE || verb == BV_MINI_DO_PIVOT)
        piece = bv_mini(view)->grand.dressing;
    else if (verb != BV_MINI_DO_MOVE && verb != BV_MINI_DO_GENERAL)
        return;
    const BvXY to = bv_pose_xy(bv_piece_pose(plan->trial, piece));
    lights->has_tape = self->step != BV_MINI_AT_DEPLOY && verb != BV_MINI_DO_PIVOT;
    lights->tape[0] = bv_pose_xy(bv_piece_pose(view, piece));
    lights->tape[1] = to;

    if (plan != &self->usual)
        set_note(lights, (BvXY){to.x, MAX(to.y, top_of(plan->trial, self->pick.units))},
                 move_text(self, plan->trial, piece));
}

static void light_aim(const BvMiniScreen *self, BvMiniLights *lights)
{
    const BvPosition *view = bv_mini_view(self);
    const int target = self->field->pointed;
    const int lead = self->pick.lead;
    BvMiniAim aim;
    if (!bv_piece_is_unit(target) || !bv_mini_among(lights->targets, target))
        return;
    lights->has_arrow = TRUE;
    lights->arrow[0] = bv_pose_xy(bv_piece_pose(view, lead));
    if (bv_piece_is_unit(lead)) {
        const BvRect own = bv_mini_footprint(view, lead);
        lights->arrow[0] = bv_rect_point(&own, 0, own.half_depth);
    }
    const BvRect footprint = bv_mini_footprint(view, target);
    lights->arrow[1] = bv_rect_nearest(&footprint, lights->arrow[0]);
    if (self->step == BV_MINI_AT_DECLARE || !bv_piece_is_unit(lead) ||
        bv_mini_aim(view, lead, target, &aim, NULL) == BV_REFUSED)
        return;
    lights->is_shot = TRUE;
    lights->arrow[0] = aim.from;
    lights->arrow[1] = aim.to;
    set_note(lights, bv_xy_step(aim.from, bv_xy_sub(aim.to, aim.from), 0.5),
             bv_inches_text(aim.range));
}

static void light_pick(const BvMiniScreen *self, BvMiniLights *lights)
{
    const BvPosition *view = bv_mini_view(self);
    const int lead = self->pick.lead;
    const gboolean alone = (self->pick.units & (self->pick.units - 1)) == 0;
    lights->picked = self->pick.units;
    lights->targets = bv_mini_targets(self, lead);
    lights->ranges = BV_NONE;
    lights->command = BV_NONE;
    if (!bv_piece_is_unit(lead))
        lights->general = lights->command = lead - BV_FIRST_GENERAL;
    else if (self->step == BV_MINI_AT_DECLARE)
        lights->reach = bv_mini_judge_charger(view, lead, NULL) != BV_REFUSED ? lead : BV_NONE;
    else if (alone && self->step != BV_MINI_AT_GRAND)
        lights->ranges = lead;
    if (bv_piece_is_unit(lead) && bv_mini_step_moves(self->step) &&
        !bv_mini_is_independent(view, lead))
        lights->command = bv_mini_entry(view, lead)->general;
    if (bv_mini_step_moves(self->step) && self->pick.units != 0)
        lights->rooms = self->actor;
    light_aim(self, lights);
}

static void light_step(const BvMiniScreen *self, BvMiniLights *lights)
{
    const BvPosition *view = bv_mini_view(self);
    const gboolean planning = self->plan.count > 0 || self->plan.why != NULL;
    lights->ready = self->step != BV_MINI_AT_DEPLOY ? self->ready : 0;
    lights->ready_generals = self->ready_generals;
    lights->zone = self->step == BV_MINI_AT_DEPLOY ? self->actor : BV_NONE;
    if (self->pick.lead != BV_NONE)
        light_pick(self, lights);
    if (self->step == BV_MINI_AT_GRAND) {
        const int dressing = bv_mini(view)->grand.dressing;
        lights->halt = self->actor;
        lights->command = bv_mini_entry(view, dressing)->general;
    }
    light_plan(self,
               self->preview != NULL                    ? self->preview
               : planning || self->grip != BV_GRIP_NONE ? &self->plan
                                                        : &self->usual,
               lights);
    if (lights->command != BV_NONE && self->step == BV_MINI_AT_GENERALS)
        lights->ready = bv_mini_units_under(view, lights->command);
    lights->has_knob = self->preview == NULL && bv_mini_knob(self, lights->knob);
    lights->has_box = self->grip == BV_GRIP_BOX;
    memcpy(lights->box, self->box, sizeof self->box);
    if (self->plan.why != NULL)
        bv_prompt_refuse(self->prompt, self->plan.why);
    else
        bv_prompt_restore(self->prompt);
}

static void light_throw(const BvPosition *view, BvMiniLights *lights)
{
    const int unit = bv_step(view)->count;
    lights->picked = bv_mini_bit(unit);
    lights->targets =
        bv_mini_bit(bv_mini_step(view) == BV_MINI_AT_SHOT ? bv_mini(view)->shot.target
                                                          : bv_mini_opponent(view, unit));
}

void bv_mini_light(BvMiniScreen *self)
{
    BvMiniLights *lights = &self->field->lights;
    const int pointed = self->field->pointed;
    *lights = BV_MINI_NO_LIGHTS;
    if (bv_piece_is_unit(pointed))
        lights->ranges = pointed;
    else if (pointed != BV_NONE)
        lights->command = pointed - BV_FIRST_GENERAL;
    if (self->actor != BV_NONE)
        light_step(self, lights);
    else if (bv_mini_awaits_throw(self))
        light_throw(bv_mini_view(self), lights);
    const int lead = self->pick.lead;
    const BvXY subject =
        lead != BV_NONE ? bv_pose_xy(bv_piece_pose(bv_mini_view(self), lead)) : (BvXY){0};
    bv_table_view_set_subject(self->field->table, lead != BV_NONE ? &subject : NULL);
    gtk_widget_queue_draw(GTK_WIDGET(self->field->table));
}
