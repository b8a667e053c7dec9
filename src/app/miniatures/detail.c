/* The panel that follows the pointer: a piece, the odds against it, or what to do now. */
#include "app/miniatures/screen.h"
#include "games/miniatures/text.h"

static const char *advice_for(BvMiniStep step)
{
    static const char *const advice[BV_MINI_N_STEPS] = {
        [BV_MINI_AT_DEPLOY] = N_("Drag units about within the marked ground. Drag a general to "
                                 "take his whole formation."),
        [BV_MINI_AT_DECLARE] = N_("The outlined units can charge. Pick one, then its target."),
        [BV_MINI_AT_SUPPORT] =
            N_("The outlined units can fire in support. Pick one, then the unit being charged, "
               "and drag it into range."),
        [BV_MINI_AT_MOVE] = N_("Drag a unit to move it, or a general to move his whole formation. "
                               "Outlined units have yet to move."),
        [BV_MINI_AT_OPPORTUNITY] = N_("Pick an outlined unit, then its target. A unit that fires "
                                      "now cannot fire again this turn."),
        [BV_MINI_AT_GENERALS] = N_("Drag each general to keep his units within his circle."),
        [BV_MINI_AT_FIRING] = N_("The outlined units can fire. Pick one, then its target."),
        [BV_MINI_AT_ATTACH] = N_("Pick a general, then the unit for him to join. He helps it to "
                                 "rally, but shares its dangers."),
    };
    return advice[step] != NULL ? _(advice[step]) : NULL;
}

static void add_aim(const BvMiniScreen *self, GtkWidget *column, const BvAction *action)
{
    const BvPosition *view = bv_mini_view(self);
    g_autoptr(GString) why = g_string_new(NULL);
    if (bv_position_judge(view, action, why) == BV_REFUSED)
        bv_add(column, bv_label("bv-cause", "%s", why->str));
    else if (action->verb == BV_MINI_DO_CHARGE)
        bv_mini_add_charge_odds(column, view, action->args[0], action->args[1]);
    else if (action->verb != BV_MINI_DO_ATTACH)
        bv_mini_add_shot_odds(column, view, action->args[0], action->args[1]);
}

/* Under a pick's own card there is room only for a line about another piece. */
static void add_pointed(const BvMiniScreen *self, GtkWidget *column, int piece)
{
    const BvPosition *view = bv_mini_view(self);
    BvAction action;
    if (!gtk_widget_get_visible(self->field->card)) {
        bv_mini_add_piece_card(column, view, piece);
    } else if (bv_piece_is_unit(piece)) {
        g_autofree char *label = bv_mini_unit_label(view->rules, piece);
        g_autofree char *state = bv_mini_unit_state(view, piece);
        bv_add(column, bv_label("bv-prose bv-section", _("%s: %s"), label, state));
    }
    if (self->actor != BV_NONE && bv_mini_aim_action(self, self->pick.lead, piece, &action))
        add_aim(self, column, &action);
    else if (bv_piece_is_unit(piece) && self->pick.lead == BV_NONE)
        bv_mini_add_combat_odds(column, view, piece);
}

/* A general who has just been detached may still ride a little (M2.5). */
static void add_general_advice(const BvMiniScreen *self, GtkWidget *column)
{
    const int left = bv_mini(bv_mini_view(self))->generals[self->pick.lead - BV_FIRST_GENERAL].left;
    g_autofree char *inches = bv_inches_text(left);
    bv_add(column, self->step == BV_MINI_AT_ATTACH && left > 0
                       ? bv_label("bv-prose", _("You may drag him up to %s."), inches)
                       : bv_label("bv-prose", "%s", advice_for(self->step)));
}

static void add_outlook(const BvMiniScreen *self, GtkWidget *column)
{
    const BvPosition *view = bv_mini_view(self);
    if (self->step == BV_MINI_AT_GENERALS || self->step == BV_MINI_AT_ATTACH)
        add_general_advice(self, column);
    if (!bv_mini_step_aims(self->step) || bv_mini_unit(view, self->pick.lead)->role != BV_MINI_IDLE)
        return;
    if (bv_mini_targets(self, self->pick.lead) != 0)
        bv_add(column, bv_label("bv-prose", _("Point at a marked target for the odds, and click it "
                                              "to go ahead.")));
    else if (bv_mini_judge_aimer(self, self->pick.lead, NULL) != BV_REFUSED)
        bv_add(column, bv_label("bv-prose", _("It has no target. Point at an enemy to see why.")));
}

void bv_mini_fill_detail(BvMiniScreen *self)
{
    const BvMiniField *field = self->field;
    const BvPosition *view = bv_mini_view(self);
    const int pointed = field->pointed;
    GtkWidget *column = field->detail;
    bv_clear(column);
    if (bv_reel_is_playing(&field->reel)) {
        bv_mini_add_last_throw(column, field);
    } else if (bv_mini_awaits_throw(self)) {
        bv_mini_add_throw_in_hand(column, view);
    } else if (bv_piece_is_present(view, pointed) && pointed != self->pick.lead) {
        add_pointed(self, column, pointed);
    } else if (bv_mini_lists_choices(self) && self->ready != 0) {
        bv_mini_add_combat_odds(column, view,
                                bv_piece_is_unit(self->pick.lead) ? self->pick.lead
                                                                  : bv_mini_first(self->ready));
    } else if (self->pick.lead != BV_NONE) {
        add_outlook(self, column);
    } else {
        if (self->actor != BV_NONE && advice_for(self->step) != NULL)
            bv_add(column, bv_label("bv-prose", "%s", advice_for(self->step)));
        bv_mini_add_last_throw(column, field);
    }
}
