/* Which pieces are picked, and what a click on another does with them. */
#include "app/miniatures/screen.h"
#include "games/miniatures/movement.h"
#include "games/miniatures/targets.h"

static gboolean allows(const BvMiniScreen *self, const BvAction *action)
{
    return bv_position_judge(bv_mini_view(self), action, NULL) != BV_REFUSED;
}

gboolean bv_mini_aim_action(const BvMiniScreen *self, int piece, int target, BvAction *action)
{
    static const gint8 verbs[BV_MINI_N_STEPS] = {
        [BV_MINI_AT_DECLARE] = BV_MINI_DO_CHARGE,
        [BV_MINI_AT_SUPPORT] = BV_MINI_DO_SUPPORT,
        [BV_MINI_AT_OPPORTUNITY] = BV_MINI_DO_FIRE,
        [BV_MINI_AT_FIRING] = BV_MINI_DO_FIRE,
    };
    if (piece == BV_NONE || !bv_piece_is_unit(target))
        return FALSE;
    const gboolean own = bv_mini_side(bv_mini_view(self), target) == self->actor;
    if (!bv_piece_is_unit(piece)) {
        *action = BV_ACTION(self->actor, BV_MINI_DO_ATTACH, piece - BV_FIRST_GENERAL, target);
        return self->step == BV_MINI_AT_ATTACH && own;
    }
    *action = BV_ACTION(self->actor, verbs[self->step], piece, target);
    return verbs[self->step] != 0 && !own;
}

BvSet bv_mini_targets(const BvMiniScreen *self, int piece)
{
    BvSet targets = 0;
    BvAction action;
    BV_MINI_EACH (target, bv_mini_view(self))
        if (bv_mini_aim_action(self, piece, target, &action) && allows(self, &action))
            targets |= bv_mini_bit(target);
    return targets;
}

BvVerdict bv_mini_judge_aimer(const BvMiniScreen *self, int unit, GString *why)
{
    return (self->step == BV_MINI_AT_DECLARE ? bv_mini_judge_charger
                                             : bv_mini_judge_firer)(bv_mini_view(self), unit, why);
}

static int side_of(const BvPosition *view, int piece)
{
    return bv_piece_is_unit(piece) ? bv_mini_side(view, piece)
                                   : bv_mini_commander(view, piece - BV_FIRST_GENERAL)->side;
}

/* While units move, those that already have are left out, so that N finds the rest. */
static gboolean is_ready(const BvMiniScreen *self, int unit)
{
    const BvPosition *view = bv_mini_view(self);
    const int side = self->actor;
    if (self->step == BV_MINI_AT_COMBATS)
        return allows(self, &BV_ACTION(side, BV_MINI_DO_FIGHT, unit));
    if (bv_mini_side(view, unit) != side)
        return FALSE;
    switch (self->step) {
    case BV_MINI_AT_DEPLOY:
        return TRUE;
    case BV_MINI_AT_MOVE:
        return bv_mini_unit(view, unit)->spent == 0 &&
               bv_mini_judge_mover(view, unit, NULL) != BV_REFUSED;
    case BV_MINI_AT_SUPPORT:
        return bv_mini_judge_mover(view, unit, NULL) != BV_REFUSED ||
               bv_mini_targets(self, unit) != 0;
    case BV_MINI_AT_GRAND:
        return bv_mini_entry(view, unit)->general ==
               bv_mini_entry(view, bv_mini(view)->grand.dressing)->general;
    case BV_MINI_AT_EVADE:
        return allows(self, &BV_ACTION(side, BV_MINI_DO_EVADE, unit));
    case BV_MINI_AT_COUNTER:
        return allows(self, &BV_ACTION(side, BV_MINI_DO_COUNTER, unit));
    case BV_MINI_AT_EMERGENCY:
        return allows(self, &BV_ACTION(side, BV_MINI_DO_SQUARE, unit)) ||
               allows(self, &BV_ACTION(side, BV_MINI_DO_FACE, unit));
    default:
        return bv_mini_targets(self, unit) != 0;
    }
}

static gboolean general_is_ready(const BvMiniScreen *self, int general)
{
    const BvPosition *view = bv_mini_view(self);
    const int piece = BV_FIRST_GENERAL + general;
    if (!bv_piece_is_present(view, piece) || side_of(view, piece) != self->actor)
        return FALSE;
    const BvMiniGeneral *state = &bv_mini(view)->generals[general];
    if (self->step == BV_MINI_AT_ATTACH)
        return state->left > 0 || bv_mini_targets(self, piece) != 0 ||
               allows(self, &BV_ACTION(self->actor, BV_MINI_DO_DETACH, general));
    return self->step == BV_MINI_AT_GENERALS && state->left > 0 && state->attached == BV_NONE;
}

void bv_mini_renew_pick(BvMiniScreen *self, gboolean same_step)
{
    const BvPosition *view = bv_mini_view(self);
    const int lead = self->pick.lead;
    bv_mini_drop_plan(self);
    bv_mini_plan_clear(&self->usual);
    self->ready = 0;
    self->ready_generals = 0;
    if (self->actor != BV_NONE) {
        BV_MINI_EACH (unit, view)
            self->ready |= is_ready(self, unit) ? bv_mini_bit(unit) : 0;
        for (int general = 0; general < bv_mini(view)->n_generals; general++)
            self->ready_generals |= (guint32)general_is_ready(self, general) << general;
    }
    if (self->actor != BV_NONE && self->step == BV_MINI_AT_GRAND)
        bv_mini_plan_advance(&self->usual, view, &self->pick);
    if (bv_mini_lists_choices(self) && self->ready != 0)
        bv_table_view_reveal(self->field->table, bv_mini_centre(view, bv_mini_first(self->ready)));
    const gboolean stays = same_step && self->actor != BV_NONE && bv_piece_is_present(view, lead) &&
                           bv_mini_step_moves(self->step) &&
                           (self->step != BV_MINI_AT_ATTACH ||
                            (self->ready_generals >> (lead - BV_FIRST_GENERAL) & 1));
    if (!stays)
        self->pick = (BvMiniPick){BV_NONE};
}

static gboolean takes_groups(const BvMiniScreen *self)
{
    return self->step == BV_MINI_AT_MOVE || self->step == BV_MINI_AT_DEPLOY;
}

/* A piece of one's own is picked even if it cannot act, so that its card can say why not. */
static gboolean can_pick(const BvMiniScreen *self, int piece)
{
    const gboolean for_generals =
        self->step == BV_MINI_AT_GENERALS || self->step == BV_MINI_AT_ATTACH;
    if (piece == BV_NONE || side_of(bv_mini_view(self), piece) != self->actor)
        return FALSE;
    if (!bv_piece_is_unit(piece))
        return for_generals || takes_groups(self);
    return self->step == BV_MINI_AT_GRAND ? bv_mini_among(self->ready, piece)
                                          : !for_generals && self->step != BV_MINI_AT_SIDES;
}

void bv_mini_pick(BvMiniScreen *self, int piece)
{
    bv_mini_drop_plan(self);
    self->pick = (BvMiniPick){can_pick(self, piece) ? piece : BV_NONE};
    if (bv_piece_is_unit(self->pick.lead))
        self->pick.units = bv_mini_bit(piece);
    else if (self->pick.lead != BV_NONE && takes_groups(self))
        self->pick.units = bv_mini_units_under(bv_mini_view(self), piece - BV_FIRST_GENERAL);
    bv_session_announce(self->session);
}

void bv_mini_pick_formation(BvMiniScreen *self)
{
    const BvPosition *view = bv_mini_view(self);
    if (!takes_groups(self) || !bv_piece_is_unit(self->pick.lead))
        return;
    bv_mini_drop_plan(self);
    self->pick.units = bv_mini_units_under(view, bv_mini_entry(view, self->pick.lead)->general);
    bv_session_announce(self->session);
}

void bv_mini_point_at_next_target(BvMiniScreen *self)
{
    const BvSet targets = bv_mini_targets(self, self->pick.lead);
    const int from = bv_piece_is_unit(self->field->pointed) ? self->field->pointed : -1;
    for (int i = 1; i <= BV_MINI_MAX_UNITS; i++) {
        if (bv_mini_among(targets, (from + i) % BV_MINI_MAX_UNITS)) {
            bv_mini_field_point(self->field, (from + i) % BV_MINI_MAX_UNITS);
            return;
        }
    }
}

static void point_at_nearest_target(BvMiniScreen *self)
{
    const BvPosition *view = bv_mini_view(self);
    const BvSet targets = bv_mini_targets(self, self->pick.lead);
    const BvXY from = bv_pose_xy(bv_piece_pose(view, self->pick.lead));
    int best = BV_NONE;
    BV_MINI_EACH (unit, view)
        if (bv_mini_among(targets, unit) &&
            (best == BV_NONE || bv_xy_distance(from, bv_mini_centre(view, unit)) <
                                    bv_xy_distance(from, bv_mini_centre(view, best))))
            best = unit;
    if (best != BV_NONE)
        bv_mini_field_point(self->field, best);
}

void bv_mini_pick_next(BvMiniScreen *self, int way)
{
    const int last = self->step == BV_MINI_AT_COMBATS ? self->field->pointed
                     : self->pick.units != 0          ? bv_mini_guide(&self->pick)
                                                      : self->pick.lead;
    int piece = last != BV_NONE ? last : way > 0 ? -1 : 0;
    for (int i = 0; i < BV_MINI_MAX_PIECES; i++) {
        piece = (piece + way + BV_MINI_MAX_PIECES) % BV_MINI_MAX_PIECES;
        if (bv_piece_is_unit(piece) ? !bv_mini_among(self->ready, piece)
                                    : (self->ready_generals >> (piece - BV_FIRST_GENERAL) & 1) == 0)
            continue;
        if (self->step != BV_MINI_AT_COMBATS)
            bv_mini_pick(self, piece);
        bv_mini_field_point(self->field, piece);
        if (self->pick.lead != BV_NONE)
            point_at_nearest_target(self);
        return;
    }
}

void bv_mini_carry_out(BvMiniScreen *self, const BvMiniPlan *plan)
{
    g_autoptr(GError) error = NULL;
    if (plan->count == 0 && plan->why != NULL)
        bv_prompt_refuse(self->prompt, plan->why);
    else if (!bv_session_act_all(self->session, plan->actions, plan->count, &error))
        bv_prompt_refuse(self->prompt, error->message);
}

static void act(BvMiniScreen *self, const BvAction *action)
{
    g_autoptr(GError) error = NULL;
    if (!bv_session_act(self->session, action, &error))
        bv_prompt_refuse(self->prompt, error->message);
}

static void toggle(BvMiniScreen *self, int piece)
{
    const BvPosition *view = bv_mini_view(self);
    const BvSet units = bv_piece_is_unit(piece)
                            ? bv_mini_bit(piece)
                            : bv_mini_units_under(view, piece - BV_FIRST_GENERAL);
    bv_mini_drop_plan(self);
    self->pick.units =
        (self->pick.units & units) == units ? self->pick.units & ~units : self->pick.units | units;
    self->pick.lead = bv_mini_guide(&(BvMiniPick){BV_NONE, self->pick.units});
    bv_session_announce(self->session);
}

void bv_mini_choose(int piece, const BvTouch *touch, void *screen)
{
    BvMiniScreen *self = screen;
    BvAction action;
    if (bv_mini_skip(self))
        return;
    if (self->dice_entry != NULL) /* typing still goes to the dice */
        gtk_widget_child_focus(self->dice_entry, GTK_DIR_TAB_FORWARD);
    if (!bv_mini_is_asking(self))
        return;
    const gboolean adds = touch != NULL && (touch->held & (GDK_SHIFT_MASK | GDK_CONTROL_MASK)) != 0;
    if (self->step == BV_MINI_AT_COMBATS && bv_piece_is_unit(piece))
        act(self, &BV_ACTION(self->actor, BV_MINI_DO_FIGHT, piece));
    else if (bv_mini_aim_action(self, self->pick.lead, piece, &action))
        act(self, &action);
    else if (adds && takes_groups(self) && can_pick(self, piece))
        toggle(self, piece);
    else if (touch != NULL && touch->twice && takes_groups(self) && piece == self->pick.lead)
        bv_mini_pick_formation(self);
    else if (!adds && (self->pick.lead != BV_NONE || can_pick(self, piece)))
        bv_mini_pick(self, piece);
}

void bv_mini_cancel(void *screen)
{
    BvMiniScreen *self = screen;
    if (bv_mini_skip(self) || !bv_mini_is_asking(self))
        return;
    if (self->grip == BV_GRIP_NONE && self->plan.count == 0 && self->plan.why == NULL)
        self->pick = (BvMiniPick){BV_NONE};
    bv_mini_drop_plan(self);
    bv_session_announce(self->session);
}
