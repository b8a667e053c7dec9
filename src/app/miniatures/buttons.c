/* The buttons beside the prompt. The green one is the obvious next step. */
#include "app/miniatures/screen.h"
#include "app/umpire/windows.h"
#include "app/widgets/pop-menu.h"
#include "games/miniatures/grand.h"

static const BvFightWording wording = {N_("Finish the Battle for Me…"), N_("Finish the Battle?"),
                                       N_("Watch the Battle"), N_("Another Battle")};

static gboolean is_at(const BvPosition *position, BvMiniStep step)
{
    return position->rules->game == &bv_miniatures_game && bv_mini_main_step(position) == step;
}

/* A grand tactical move stands on top of the step, and is part of it. */
static gboolean is_moving(const BvPosition *position)
{
    return is_at(position, BV_MINI_AT_MOVE);
}

static gboolean is_firing(const BvPosition *position)
{
    return is_at(position, BV_MINI_AT_FIRING);
}

static gboolean is_taking_opportunities(const BvPosition *position)
{
    return is_at(position, BV_MINI_AT_OPPORTUNITY);
}

static gboolean is_fighting(const BvPosition *position)
{
    return is_at(position, BV_MINI_AT_COMBATS);
}

/* These steps are broken by rolls, which would end a delegation of just the step. */
static void on_for_me(BvMiniScreen *self)
{
    static gboolean (*const stretches[BV_MINI_N_STEPS])(const BvPosition *position) = {
        [BV_MINI_AT_MOVE] = is_moving,
        [BV_MINI_AT_OPPORTUNITY] = is_taking_opportunities,
        [BV_MINI_AT_FIRING] = is_firing,
        [BV_MINI_AT_COMBATS] = is_fighting,
    };
    if (!bv_mini_is_asking(self))
        return;
    if (stretches[self->step] != NULL)
        bv_session_delegate_while(self->session, stretches[self->step]);
    else
        bv_session_delegate(self->session, BV_DELEGATE_STEP);
}

static GtkWidget *calls(GtkWidget *button, void (*use)(BvMiniScreen *self), BvMiniScreen *self)
{
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(use), self);
    return button;
}

static GtkWidget *for_me(BvMiniScreen *self, const char *label)
{
    return calls(bv_with_key(bv_button(NULL, "%s", label), 'f'), on_for_me, self);
}

static void on_plan(BvMiniScreen *self)
{
    if (bv_mini_is_asking(self))
        bv_mini_carry_out(self, self->plan.count > 0 ? &self->plan : &self->usual);
}

static void on_cancel(BvMiniScreen *self)
{
    bv_mini_cancel(self);
}

static void on_house(BvMiniScreen *self)
{
    bv_mini_house_open(self->field->root, bv_mini_view(self)->rules);
}

static void add_grand(BvMiniScreen *self, BvStage *stage, GtkWidget *done)
{
    const BvPosition *view = bv_mini_view(self);
    const BvAction tactical = BV_ACTION(self->actor, BV_MINI_DO_TACTICAL);
    if (self->usual.count > 0) {
        g_autofree char *inches = bv_inches_text(self->usual.actions[0].args[0]);
        bv_stage_add(stage, done);
        bv_stage_add_main(stage, calls(bv_with_key(bv_button(NULL, _("Advance %s"), inches), 'a'),
                                       on_plan, self));
    } else if (bv_mini_grand_is_halted(view, bv_step(view)->count) &&
               bv_position_judge(view, &tactical, NULL) != BV_REFUSED) {
        bv_stage_add(stage, done);
        bv_stage_add_main_action(stage, &tactical, _("Make Ordinary Moves"));
    } else {
        bv_stage_add_main(stage, done);
    }
}

static GtkWidget *done_button(BvMiniScreen *self, const char *label)
{
    return bv_bind_action(bv_with_key(bv_button(NULL, "%s", label), 'e'), self->session,
                          &BV_ACTION(self->actor, BV_MINI_DO_DONE));
}

static void add_step(BvMiniScreen *self, BvStage *stage)
{
    /* Where doing nothing would be a waste, the green button hands the step over. */
    static const struct {
        const char *done;
        const char *for_me;
        gboolean hands_over;
    } labels[BV_MINI_N_STEPS] = {
        [BV_MINI_AT_DEPLOY] = {N_("Ready"), N_("Set Up for Me")},
        [BV_MINI_AT_DECLARE] = {N_("End Charges")},
        [BV_MINI_AT_EVADE] = {N_("Stand")},
        [BV_MINI_AT_COUNTER] = {N_("Stand")},
        [BV_MINI_AT_SUPPORT] = {N_("End Supports")},
        [BV_MINI_AT_EMERGENCY] = {N_("Stand")},
        [BV_MINI_AT_MOVE] = {N_("End Movement"), N_("Move the Rest for Me")},
        [BV_MINI_AT_OPPORTUNITY] = {N_("Hold Fire"), N_("Fire for Me")},
        [BV_MINI_AT_GENERALS] = {N_("They Stay"), N_("Generals Follow"), TRUE},
        [BV_MINI_AT_FIRING] = {N_("Cease Fire"), N_("Fire for Me"), TRUE},
        [BV_MINI_AT_COMBATS] = {NULL, N_("Fight Them All"), TRUE},
    };
    const char *label = labels[self->step].done != NULL ? _(labels[self->step].done) : _("Done");
    if (self->step == BV_MINI_AT_SIDES) {
        bv_stage_add_action(stage, &BV_ACTION(self->actor, BV_MINI_DO_GO, 1), _("Move Second"),
                            '2');
        bv_stage_add_main_action(stage, &BV_ACTION(self->actor, BV_MINI_DO_GO, 0), _("Move First"));
    } else if (self->step == BV_MINI_AT_GRAND) {
        add_grand(self, stage, done_button(self, _("End Its Move")));
    } else if (labels[self->step].hands_over) {
        if (labels[self->step].done != NULL)
            bv_stage_add(stage, done_button(self, label));
        bv_stage_add_main(stage, for_me(self, _(labels[self->step].for_me)));
    } else {
        if (labels[self->step].for_me != NULL)
            bv_stage_add(stage, for_me(self, _(labels[self->step].for_me)));
        bv_stage_add_main(stage, done_button(self, label));
    }
}

void bv_mini_add_buttons(BvMiniScreen *self, BvStage *stage)
{
    if (bv_position_ask(bv_mini_view(self)).kind == BV_ASK_NOTHING) {
        bv_stage_add_closing(stage, &wording);
        return;
    }
    GtkWidget *menu = bv_stage_add_for_me(stage, &wording, self->actor != BV_NONE);
    calls(bv_pop_menu_add(menu, bv_button(NULL, _("Show the House Numbers"))), on_house, self);
    if (self->actor == BV_NONE)
        return;
    if (self->plan.count > 0 && self->grip == BV_GRIP_NONE) {
        calls(bv_stage_add(stage, bv_button(NULL, _("Cancel"))), on_cancel, self);
        calls(bv_stage_add_main(stage, bv_button(NULL, _("Make the Move"))), on_plan, self);
        return;
    }
    add_step(self, stage);
}
