/* Beside the board: what the pointer is on, the odds of an attack, or advice for the step. */
#include "app/field/figures.h"
#include "app/skirmish/screen.h"
#include "games/skirmish/movement.h"
#include "games/skirmish/odds.h"
#include "games/skirmish/rule-text.h"

static void add_count(GtkWidget *column, const BvPosition *view, const BvSkirmishCount *count,
                      int target)
{
    const int dice = count->blow.dice;
    g_autofree char *items = bv_skirmish_items_text(count);
    g_autofree char *faces =
        bv_blow_text(view, &count->blow, bv_stack_in(bv_skirmish(view), target));
    bv_add(column,
           bv_label("bv-heading",
                    count->blow.melee ? ngettext("Melee: %d die", "Melee: %d dice", (gulong)dice)
                                      : ngettext("Fire: %d die", "Fire: %d dice", (gulong)dice),
                    dice));
    bv_add(column, bv_label("bv-prose", _("%s. %s"), items, faces));
}

/* A chart makes way if both kinds of attack are shown. */
static void add_attack(const BvSkirmishScreen *self, GtkWidget *column, int target,
                       BvCombatKind kind, gboolean chart)
{
    const BvPosition *view = bv_sk_view(self);
    BvActivation activation;
    bv_sk_approach(self, target, kind, &activation);
    const BvSkirmishAnswer answer =
        kind == BV_MELEE ? bv_skirmish_best_answer(view, &activation, target) : BV_SK_IN_TURN;
    BvSkirmishForecast forecast;
    bv_skirmish_forecast(view, &activation, target, kind, answer, &forecast);
    g_autofree char *risk = bv_risk_text(&forecast.risks[BV_SK_DEFENDER]);
    add_count(column, view, &forecast.counts[BV_SK_DEFENDER], target);
    if (activation.hex != self->picked.hex)
        bv_add(column, bv_label("bv-prose", _("After moving to %s."), bv_hex_name(activation.hex)));
    if (answer != BV_SK_IN_TURN)
        bv_add(column,
               bv_label("bv-note", "%s",
                        answer == BV_SK_TOGETHER ? _("If the cavalry stands and fights:")
                                                 : _("If the cavalry tries to fall back:")));
    if (chart && forecast.risks[BV_SK_DEFENDER].mean_loss > 0)
        bv_add(column, bv_loss_chart(&forecast.risks[BV_SK_DEFENDER]));
    bv_add(column, bv_label("bv-prose bv-major", _("The target %s."), risk));
    if (!forecast.strikes_back)
        return;
    const BvSkirmishCount *back = &forecast.counts[BV_SK_ATTACKER];
    g_autofree char *items = bv_skirmish_items_text(back);
    g_autofree char *cost = bv_risk_text(&forecast.risks[BV_SK_ATTACKER]);
    if (chart)
        bv_add(column,
               bv_label("bv-prose bv-section",
                        ngettext("It answers with up to %d die (%s).",
                                 "It answers with up to %d dice (%s).", (gulong)back->blow.dice),
                        back->blow.dice, items));
    bv_add(column, bv_label("bv-prose bv-major", _("Your stack %s."), cost));
}

static gboolean add_attacks(const BvSkirmishScreen *self, GtkWidget *column, int target)
{
    BvActivation post;
    const gboolean fires = bv_sk_approach(self, target, BV_FIRE, &post);
    const gboolean charges = bv_sk_approach(self, target, BV_MELEE, &post);
    g_autofree char *enemy =
        bv_stack_text(bv_sk_state(self), bv_stack_in(bv_sk_state(self), target));
    if (fires || charges)
        bv_add(column, bv_label("bv-note", _("Against %s in %s"), enemy, bv_hex_name(target)));
    if (fires)
        add_attack(self, column, target, BV_FIRE, !charges);
    if (charges)
        add_attack(self, column, target, BV_MELEE, !fires);
    return fires || charges;
}

/* The trade that the program would find for the move. */
static gboolean add_move(const BvSkirmishScreen *self, GtkWidget *column, int hex)
{
    const BvPosition *view = bv_sk_view(self);
    const BvActivation activation = bv_sk_activation(self);
    BvSkirmishReach reach;
    bv_skirmish_reach(view, &activation, &reach);
    if (!bv_hexes_has(reach.hexes, hex))
        return FALSE;
    const BvActivation after = bv_skirmish_walk(view, &activation, &reach, hex);
    const gboolean on_road = bv_activation_is_on_road(&after);
    const BvTrade *trade = bv_trades_best(&reach.trades, after.spent, on_road);
    g_autofree char *text = bv_trade_text(trade);
    bv_add(column, bv_label("bv-heading", _("Move here: %d MP"), after.spent - activation.spent));
    if (reach.trades.count > 1 || activation.trade_mp != BV_NONE)
        bv_add(column, bv_label("bv-prose", _("The trade: %s."), text));
    if (trade->mp < after.spent)
        bv_add(column, bv_label("bv-prose", _("The road pays for %d MP of that."),
                                after.spent - trade->mp));
    if (after.stopped && !after.no_fire)
        bv_add(column, bv_label("bv-prose", _("The enemy’s zone of control stops it here.")));
    return TRUE;
}

static gboolean add_pointed(const BvSkirmishScreen *self, GtkWidget *column, int hex)
{
    g_autoptr(GString) why = g_string_new(NULL);
    const BvSkirmish *skirmish = bv_sk_state(self);
    if (hex == BV_NONE || hex == self->picked.hex)
        return FALSE;
    /* Plain ground has less to say than the step has. */
    if (!bv_sk_is_at(self, BV_SK_AT_ORDERS) && self->base.actor != BV_NONE &&
        bv_blocks_in(skirmish, hex) == 0 &&
        !bv_hexes_has(bv_map_covered(&skirmish->map) | bv_map_fortified(&skirmish->map) |
                          skirmish->objectives | skirmish->board.fenced,
                      hex) &&
        bv_skirmish_prizes_in(skirmish, hex) == 0)
        return FALSE;
    if (bv_sk_is_at(self, BV_SK_AT_ORDERS)) {
        const BvAction order = bv_sk_order_at(self, hex);
        if (add_attacks(self, column, hex))
            return TRUE;
        if (!add_move(self, column, hex) && hex != self->base.acted_on &&
            !bv_hexes_has(bv_sk_pickable(self), hex) &&
            bv_sk_judge_order(self, &order, why) == BV_REFUSED)
            bv_add(column, bv_label("bv-prose bv-bad", "%s", why->str));
    }
    bv_sk_add_hex_card(column, bv_sk_view(self), BV_ONLOOKER, hex);
    return TRUE;
}

static void add_answers(const BvSkirmishScreen *self, GtkWidget *column)
{
    const BvPosition *view = bv_sk_view(self);
    const BvSkirmish *skirmish = bv_skirmish(view);
    for (BvSkirmishAnswer answer = BV_SK_TOGETHER; answer <= BV_SK_FALLING_BACK; answer++) {
        BvSkirmishForecast forecast;
        bv_skirmish_forecast(view, &skirmish->activation, skirmish->combat.target, BV_MELEE, answer,
                             &forecast);
        g_autofree char *own = bv_risk_text(&forecast.risks[BV_SK_DEFENDER]);
        g_autofree char *enemy = bv_risk_text(&forecast.risks[BV_SK_ATTACKER]);
        bv_add(column,
               answer == BV_SK_TOGETHER
                   ? bv_label("bv-prose bv-major", _("Stand: both sides roll at once"))
                   : bv_label("bv-prose bv-major bv-section", _("Fall back: on a d6 of %d or more"),
                              bv_skirmish_task_number(view)));
        bv_add(column, bv_label("bv-prose", _("Your stack %s."), own));
        bv_add(column, bv_label("bv-prose", _("The attacker %s."), enemy));
    }
}

static const char *activation_advice(const BvSkirmishScreen *self)
{
    const BvPart part = bv_skirmish_part(bv_sk_view(self), self->base.actor);
    if (bv_sk_state(self)->turn.card == BV_NONE)
        return _("Click each waiting stack in turn. It rolls its order dice, and comes on.");
    if (self->picked.pool != 0 && part == BV_SK_EQUAL)
        return _(
            "Click a dotted hex to bring on the stack below. Do that first: none can enter once a "
            "stack on the board has been activated.");
    if (self->picked.pool != 0)
        return _("Click a dotted hex to bring on the stack below, or a lit stack to activate it.");
    return part == BV_SK_GARRISON ? _("Click a lit stack to activate it, or to wake it. A figure "
                                      "on the card wakes one "
                                      "hex, or activates that many stacks.")
                                  : _("Click a lit stack, and again to roll its order dice.");
}

static const char *advice_for(const BvSkirmishScreen *self)
{
    switch (self->base.actor != BV_NONE ? bv_skirmish_step(bv_sk_view(self)) : BV_SK_AT_OVER) {
    case BV_SK_AT_OBJECTIVE:
        return bv_sk_state(self)->west == BV_NONE ? _("Click a dotted hex. The edges are rolled "
                                                      "for afterwards, so either may be yours.")
                                                  : _("Click a dotted hex.");
    case BV_SK_AT_EDGE:
        return _("You set up first, and the enemy moves first.");
    case BV_SK_AT_PLACE:
        return _("Click a dotted hex to set up what is picked below.");
    case BV_SK_AT_ACTIVATE:
        return activation_advice(self);
    case BV_SK_AT_STEP_OUT:
        return _("Click a dotted hex. That step is the block’s whole move.");
    case BV_SK_AT_TAKE:
        return _("Any part of the stack may take the hex. Pick which below.");
    case BV_SK_AT_CASUALTY:
    case BV_SK_AT_TOLL:
        return _("The side that rolled picks the loss. Click it below.");
    case BV_SK_AT_RETREAT:
        return _("Click a dotted hex. A red number shows the blocks that you would lose that way.");
    default:
        return NULL;
    }
}

static void add_picked(const BvSkirmishScreen *self, GtkWidget *column)
{
    const BvPosition *view = bv_sk_view(self);
    const BvSkirmishPick *picked = &self->picked;
    g_autofree char *blocks = bv_stack_text(bv_skirmish(view), picked->stack);
    bv_add(column, bv_label("bv-heading", "%s", blocks));
    if (bv_sk_is_at(self, BV_SK_AT_ORDERS)) {
        BvTrades trades;
        bv_trades_list(view, &bv_skirmish(view)->activation, TRUE, &trades);
        bv_add(column,
               bv_label("bv-prose", "%s",
                        trades.count > 1 ? _("Click a hex or a target. The trade that pays for it, "
                                             "and keeps the most firepower, is found for you.")
                                         : _("Click a lit hex.")));
    } else if (bv_skirmish_part(view, self->base.actor) == BV_SK_EQUAL &&
               bv_skirmish_entries(
                   view, bv_blocks_first(bv_skirmish_entrants(view, self->base.actor))) != 0) {
        bv_add(column, bv_label("bv-prose bv-bad",
                                _("Once this stack rolls, no other can enter this turn.")));
    }
    bv_sk_add_yields(column, view, picked->stack);
}

static void add_resting(const BvSkirmishScreen *self, GtkWidget *column)
{
    const BvPosition *view = bv_sk_view(self);
    const BvSkirmish *skirmish = bv_skirmish(view);
    const int side =
        self->base.actor != BV_NONE ? self->base.actor : bv_session_viewer(self->base.session);
    if (bv_skirmish_step(view) == BV_SK_AT_OVER) {
        bv_sk_add_losses(column, view);
    } else if (bv_skirmish_step(view) == BV_SK_AT_ORDER_DICE) {
        bv_sk_add_yields(column, view, skirmish->activation.stack);
    } else if (bv_skirmish_step(view) == BV_SK_AT_STRIKE) {
        const BvCombatant *party = &skirmish->combat.parties[bv_step(view)->count];
        g_autofree char *faces = bv_blow_text(view, &party->blow, party->stack);
        bv_add(column, bv_label("bv-prose", "%s", faces));
    } else if (self->picked.hex != BV_NONE && self->picked.stack != 0 &&
               !bv_sk_is_at(self, BV_SK_AT_TAKE)) {
        add_picked(self, column);
    } else if (self->picked.hex != BV_NONE && self->picked.stack == 0) {
        bv_add(column, bv_label("bv-prose",
                                _("As many sleepers as the figure roll a die each. On an infantry "
                                  "symbol, one steps out.")));
    } else {
        g_autofree char *aim = side >= 0 ? bv_skirmish_aim_text(view, side) : NULL;
        if (advice_for(self) != NULL)
            bv_add(column, bv_label("bv-prose", "%s", advice_for(self)));
        if (aim != NULL)
            bv_add(column, bv_label("bv-note", _("%s: %s"), bv_side_name(view->rules, side), aim));
        if (side >= 0 && self->picked.pool != 0 && skirmish->board.off[bv_enemy(side)] != 0) {
            g_autofree char *waiting = bv_stack_text(skirmish, skirmish->board.off[bv_enemy(side)]);
            bv_add(column, bv_label("bv-note", _("%s, still to come: %s."),
                                    bv_side_name(view->rules, bv_enemy(side)), waiting));
        }
    }
}

void bv_sk_fill_detail(BvFightScreen *base)
{
    const BvSkirmishScreen *self = (const BvSkirmishScreen *)base;
    GtkWidget *column = base->field->detail;
    bv_clear(column);
    if (bv_battlefield_is_playing(base->field)) {
        bv_sk_add_losses(column, base->field->shown);
        return;
    }
    const gboolean hinted = bv_fight_add_hint(base, column);
    GtkWidget *hint_end = gtk_widget_get_last_child(column);
    if (bv_sk_is_at(self, BV_SK_AT_REACT))
        add_answers(self, column);
    else if (bv_sk_is_at(self, BV_SK_AT_ORDERS) && self->picked.target != BV_NONE)
        add_attacks(self, column, self->picked.target);
    else if (!add_pointed(self, column, bv_board_view_pointed(base->field->board)) && !hinted)
        add_resting(self, column);
    if (hinted && gtk_widget_get_next_sibling(hint_end) != NULL)
        bv_style(gtk_widget_get_next_sibling(hint_end), "bv-section");
}
