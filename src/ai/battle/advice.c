/* A battle's plan, step by step. */
#include "ai/battle/advice.h"

#include "base/text.h"
#include "games/battle/events.h"
#include "games/battle/odds.h"
#include "games/battle/text.h"

static int turn(const BvPosition *position, int side)
{
    const BvTurn *now = &bv_battle(position)->turn;
    return now->side == side ? now->number : 0;
}

/* As the odds do, a plan supposes a defender that does not react. */
static gboolean suppose(const BvPosition *position, int enemy, BvAction *answer)
{
    *answer = BV_ACTION(enemy, BV_ACT_STAND);
    return bv_battle_step(position) == BV_AT_REACT;
}

static int luck(const BvPosition *before, const BvAction *roll, const GArray *events)
{
    int total = 0;
    for (guint i = 0; i < events->len; i++) {
        const BvEvent *event = &g_array_index(events, BvEvent, i);
        if (event->kind == BV_NEWS_SCORED)
            total += BV_MAX_DICE * event->args[1] + event->args[2];
        else if (event->kind == BV_NEWS_TASK_CHECK)
            total += event->args[3];
    }
    return total;
}

static int hex_of(const BvPosition *position, int piece)
{
    const int where = bv_battle(position)->pieces[piece].where;
    return bv_is_hex(where) ? where : BV_NONE;
}

static void explain_card(const BvStory *story, const BvMoment *moment, BvAdviceStep *step)
{
    const BvBattleCard card = moment->action.args[0];
    gboolean lit[BV_MAX_UNITS] = {FALSE};
    int count = 0;
    bv_command_preview(moment->before, story->side, card, lit);
    for (int i = 0; i < bv_battle(moment->before)->n_pieces; i++)
        count += lit[i];
    bv_step_because(step, BV_WHY_IN_PASSING,
                    ngettext("gives you %d piece to choose from",
                             "gives you %d pieces to choose from", (gulong)count),
                    count);
}

/* A piece that is face down has only been guessed at, so it gets no name and no odds. */
static void explain_attack(const BvStory *story, const BvMoment *moment, BvAdviceStep *step)
{
    const BvAction *action = &moment->action;
    const BvBattle *battle = bv_battle(moment->before);
    const int target = bv_piece_at(battle, action->args[1]);
    const BvOrder order = bv_battle_order_for(moment->before, action->args[0]);
    step->from = order.hex;
    step->to = action->args[1];
    if (!bv_piece_is_known(&bv_battle(story->view)->pieces[target], story->side)) {
        bv_step_attacks(step, g_strdup_printf(_("the hidden piece in %s"), bv_hex_name(step->to)),
                        -1);
        return;
    }
    BvHexes guns = 0;
    BvCombatForecast forecast;
    for (int i = 2; i < action->n_args; i++)
        guns |= bv_hex_bit(battle->pieces[action->args[i]].where);
    bv_forecast_attack(moment->before, &order, action->verb == BV_ACT_FIRE ? BV_FIRE : BV_MELEE,
                       step->to, guns, &forecast);
    bv_step_attacks(step, bv_battle_piece_name(story->view, target),
                    bv_throw_mean_hits(&forecast.counts[BV_DEFENDER].throw));
}

static void explain_reaction(const BvMoment *moment, BvAdviceStep *step)
{
    BvCombatForecast forecast;
    bv_forecast_reaction(moment->before, moment->action.verb - BV_ACT_STAND, &forecast);
    step->to = bv_battle(moment->before)->combat.parties[BV_DEFENDER].hex;
    bv_step_because(step, BV_WHY_SAFETY, _("should cost you %.1f strength, and the enemy %.1f"),
                    forecast.risks[BV_DEFENDER].mean_loss, forecast.risks[BV_ATTACKER].mean_loss);
}

/* The piece that a step of a combat asks about. */
static int piece_at_stake(const BvPosition *position)
{
    const BvBattle *battle = bv_battle(position);
    if (bv_battle_step(position) == BV_AT_FLIGHT)
        return bv_leader_at(battle, battle->combat.leader);
    return battle->combat
        .parties[bv_battle_step(position) == BV_AT_RETIRE ? BV_DEFENDER : bv_step(position)->count]
        .piece;
}

static void explain_retreat(const BvStory *story, int index, BvAdviceStep *step)
{
    const BvMoment *moment = &story->moments[index];
    const int piece = piece_at_stake(moment->before);
    step->from = hex_of(moment->before, piece);
    if (!bv_is_hex(moment->action.args[0])) {
        bv_step_because(step, BV_WHY_SAFETY, _("takes the leader off the field"));
        return;
    }
    step->to = moment->action.args[0];
    bv_battle_explain_move(story, index, piece, step);
}

static void explain_flags(const BvMoment *moment, BvAdviceStep *step)
{
    const BvParty *party =
        &bv_battle(moment->before)->combat.parties[bv_step(moment->before)->count];
    const int obeyed = party->flags - moment->action.args[0];
    step->to = hex_of(moment->before, party->piece);
    if (obeyed <= 0)
        bv_step_because(step, BV_WHY_POSITION, _("holds %s"), bv_hex_name(step->to));
    else
        bv_step_because(
            step, BV_WHY_POSITION,
            ngettext("gives ground for %d flag", "gives ground for %d flags", (gulong)obeyed),
            obeyed);
}

static void explain_order(const BvStory *story, int index, BvAdviceStep *step)
{
    const BvMoment *moment = &story->moments[index];
    const BvAction *action = &moment->action;
    const int piece = action->n_args > 0 ? action->args[0] : bv_battle(moment->before)->order.piece;
    g_autofree char *name = bv_battle_piece_name(story->view, piece);
    step->from = hex_of(moment->before, piece);
    switch (action->verb) {
    case BV_ACT_RALLY:
        bv_step_because(step, BV_WHY_SAFETY, _("gives %s back some strength"), name);
        break;
    case BV_ACT_LEAVE_SQUARE:
        bv_step_because(step, BV_WHY_POSITION, _("frees %s to move"), name);
        break;
    case BV_ACT_MASS_MOVE:
        step->from = index == 0 ? step->from : BV_NONE; /* its moves have their own arrows */
        bv_step_because(step, BV_WHY_IN_PASSING, _("moves %d units for one order"), action->n_args);
        break;
    case BV_ACT_REGROUP:
        step->to = step->from;
        step->from = hex_of(moment->before, action->args[1]);
        bv_step_because(step, BV_WHY_SAFETY, _("tries to merge a weak unit into %s"), name);
        break;
    default:
        step->to = action->verb == BV_ACT_MOVE   ? action->args[1]
                   : action->verb == BV_ACT_SWAP ? hex_of(moment->before, action->args[1])
                                                 : bv_step(moment->before)->count;
        bv_battle_explain_move(story, index, piece, step);
    }
}

static void explain_rest(const BvMoment *moment, BvAdviceStep *step)
{
    step->to = moment->action.verb == BV_ACT_HOLD ? bv_battle(moment->before)->order.hex : BV_NONE;
    if (step->to != BV_NONE)
        bv_step_because(step, BV_WHY_IN_PASSING, _("ends the order in %s"), bv_hex_name(step->to));
    else
        bv_step_because(step, BV_WHY_IN_PASSING, _("leaves your other pieces as they stand"));
}

static int explain(const BvStory *story, int index, BvAdviceStep *step)
{
    const BvMoment *moment = &story->moments[index];
    const BvBattleVerb verb = moment->action.verb;
    /* What only ends an order, or follows from supposed dice, is told when it comes to it. */
    if (index > 0 && verb >= BV_ACT_HOLD && verb != BV_ACT_ADVANCE)
        return 1;
    step->text = bv_battle_action_text(story->view, &moment->action);
    if (!bv_battle_has_begun(moment->before))
        bv_battle_explain_set_up(story, moment, step);
    else if (verb == BV_ACT_KEEP || verb == BV_ACT_PLAY)
        explain_card(story, moment, step);
    else if (verb >= BV_ACT_FIRE && verb <= BV_ACT_COMBINE)
        explain_attack(story, moment, step);
    else if (verb >= BV_ACT_STAND && verb <= BV_ACT_COUNTER_CHARGE)
        explain_reaction(moment, step);
    else if (verb == BV_ACT_IGNORE)
        explain_flags(moment, step);
    else if (verb == BV_ACT_RETREAT)
        explain_retreat(story, index, step);
    else if (verb == BV_ACT_HOLD || verb > BV_ACT_ADVANCE)
        explain_rest(moment, step);
    else
        explain_order(story, index, step);
    return 1;
}

const BvAdviser bv_battle_adviser = {turn, suppose, luck, explain};
