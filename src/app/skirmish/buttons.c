/* The buttons beside the Skirmish screen's prompt, step by step. */
#include "app/skirmish/screen.h"

static void give_plain_order(BvFightScreen *base, int verb)
{
    bv_sk_give_order((BvSkirmishScreen *)base, &BV_ACTION(base->actor, verb));
}

static void attack(BvFightScreen *base, int kind)
{
    BvSkirmishScreen *self = (BvSkirmishScreen *)base;
    bv_sk_attack(self, self->picked.target, kind);
}

static void add_attacks(BvSkirmishScreen *self, BvStage *stage)
{
    BvActivation post;
    const gboolean fires = bv_sk_approach(self, self->picked.target, BV_FIRE, &post);
    const gboolean charges = bv_sk_approach(self, self->picked.target, BV_MELEE, &post);
    bv_fight_add_cancel(&self->base, stage);
    if (fires)
        bv_fight_command((charges ? bv_stage_add : bv_stage_add_main)(
                             stage, bv_with_key(bv_button(NULL, _("Fire")), 'f')),
                         &self->base, attack, BV_FIRE);
    if (charges)
        bv_fight_command(bv_stage_add_main(stage, bv_button(NULL, _("Melee"))), &self->base, attack,
                         BV_MELEE);
}

/* Only if the rules allow it. */
static void add_order(BvSkirmishScreen *self, BvStage *stage, BvSkirmishVerb verb,
                      const char *label, gunichar key)
{
    if (bv_sk_judge_order(self, &BV_ACTION(self->base.actor, verb), NULL) != BV_REFUSED)
        bv_fight_command(bv_stage_add_special(stage, label, key), &self->base, give_plain_order,
                         (int)verb);
}

static void add_orders(BvSkirmishScreen *self, BvStage *stage)
{
    BvFightScreen *base = &self->base;
    if (self->picked.target != BV_NONE) {
        add_attacks(self, stage);
        return;
    }
    add_order(self, stage, BV_SK_UNMAN, _("Abandon the Gun"), 'a');
    /* Greyed, it says why not. */
    if (bv_hexes_has(bv_sk_state(self)->board.lone_guns, self->picked.hex))
        bv_bind_action(bv_stage_add_special(stage, _("Man the Gun"), 'g'), base->session,
                       &BV_ACTION(base->actor, BV_SK_MAN));
    add_order(self, stage, BV_SK_SPIKE, _("Spike the Gun"), 'q');
    bv_stage_add_action(stage, &BV_ACTION(base->actor, BV_SK_HOLD), _("Hold"), 'e');
    const gboolean laden =
        (bv_stack_marked(bv_sk_state(self), self->picked.stack, BV_PRIZE) |
         bv_stack_of_kind(bv_sk_state(self), self->picked.stack, BV_BLOCK_WAGON)) != 0;
    if (!laden || base->hinted)
        add_order(self, stage, BV_SK_EXIT, _("Leave the Board"), 'o');
    else if (bv_sk_judge_order(self, &BV_ACTION(base->actor, BV_SK_EXIT), NULL) != BV_REFUSED)
        bv_fight_command(
            bv_stage_add_main(stage, bv_with_key(bv_button(NULL, _("Leave the Board")), 'o')), base,
            give_plain_order, BV_SK_EXIT);
}

/* While a hint is shown, taking it is the main button. */
static void add_likely(const BvSkirmishScreen *self, BvStage *stage, const BvAction *action,
                       const char *label)
{
    if (self->base.hinted)
        bv_stage_add_action(stage, action, label, 0);
    else
        bv_stage_add_main_action(stage, action, label);
}

static void add_picked(BvSkirmishScreen *self, BvStage *stage)
{
    const int side = self->base.actor;
    const BvAction charges = BV_ACTION(side, BV_SK_LAY_CHARGES);
    const BvAction activate = bv_sk_stack_action(self);
    int figures[BV_N_SECTIONS];
    if (self->base.hinted)
        return;
    bv_fight_add_cancel(&self->base, stage);
    for (int i = bv_sk_wake_figures(self, figures) - 1; i >= 0; i--) {
        const BvAction wake = BV_ACTION(side, BV_SK_WAKE, self->picked.hex, figures[i]);
        g_autofree char *label = g_strdup_printf(_("Wake, Using the %d"), figures[i]);
        if (i == 0 && self->picked.stack == 0)
            bv_stage_add_main_action(stage, &wake, label);
        else
            bv_stage_add_action(stage, &wake, label, i == 0 ? 'w' : 0);
    }
    if (bv_hexes_has(bv_sk_state(self)->objectives, self->picked.hex) &&
        bv_fight_allows(&self->base, &charges))
        bv_stage_add_action(stage, &charges, _("Lay Charges"), 'c');
    if (self->picked.stack != 0)
        bv_stage_add_main_action(stage, &activate, _("Roll Order Dice"));
}

static void add_activations(BvSkirmishScreen *self, BvStage *stage)
{
    const BvPosition *view = bv_sk_view(self);
    const BvSkirmishTurn *turn = &bv_skirmish(view)->turn;
    const int side = self->base.actor;
    const BvAction charges = BV_ACTION(side, BV_SK_LAY_CHARGES);
    const BvAction call = BV_ACTION(side, BV_SK_REINFORCE);
    if (bv_activations_of(turn, BV_SK_ANY) < bv_activations_left(turn)) {
        g_autofree char *prompt = stage->prompt;
        g_autofree char *left = bv_activations_text(view);
        stage->prompt = g_strdup_printf(_("%s (%s)"), prompt, left);
    }
    if (self->picked.hex != BV_NONE) {
        add_picked(self, stage);
        return;
    }
    if (bv_fight_allows(&self->base, &call))
        bv_stage_add_action(stage, &call, _("Call for More"), 'c');
    if (turn->card != BV_NONE)
        bv_stage_add_action(stage, &BV_ACTION(side, BV_SK_DONE), _("End the Turn"), 'e');
    if (bv_fight_allows(&self->base, &charges))
        add_likely(self, stage, &charges, _("Lay Charges"));
}

void bv_sk_add_buttons(BvFightScreen *base, BvStage *stage)
{
    BvSkirmishScreen *self = (BvSkirmishScreen *)base;
    const int side = base->actor;
    const BvAction done = BV_ACTION(side, BV_SK_DONE);
    const BvAction take = bv_sk_stack_action(self);
    bv_fight_add_help(base, stage, BV_HINT_OFFERED);
    switch (side != BV_NONE ? bv_skirmish_step(bv_sk_view(self)) : BV_SK_AT_OVER) {
    case BV_SK_AT_EDGE:
        bv_stage_add_action(stage, &BV_ACTION(side, BV_SK_EDGE, BV_WEST_EDGE), _("Take the West"),
                            0);
        bv_stage_add_action(stage, &BV_ACTION(side, BV_SK_EDGE, BV_EAST_EDGE), _("Take the East"),
                            0);
        break;
    case BV_SK_AT_PLACE:
        if (bv_fight_allows(base, &done))
            bv_stage_add_action(stage, &done, _("Keep the Rest Back"), 'e');
        break;
    case BV_SK_AT_ACTIVATE:
        add_activations(self, stage);
        break;
    case BV_SK_AT_ORDERS:
        add_orders(self, stage);
        break;
    case BV_SK_AT_TAKE:
        bv_stage_add_action(stage, &BV_ACTION(side, BV_SK_HOLD), _("Hold"), 'e');
        add_likely(self, stage, &take, _("Take the Hex"));
        break;
    case BV_SK_AT_REACT:
        bv_stage_add_action(stage, &BV_ACTION(side, BV_SK_FALL_BACK), _("Try to Fall Back"), 'b');
        add_likely(self, stage, &BV_ACTION(side, BV_SK_STAND), _("Stand and Fight"));
        break;
    case BV_SK_AT_IGNORE:
        bv_stage_add_action(stage, &BV_ACTION(side, BV_SK_IGNORE, 0), _("Fall Back"), 'b');
        add_likely(self, stage, &BV_ACTION(side, BV_SK_IGNORE, 1), _("Ignore a Flag"));
        break;
    default:
        break;
    }
}
