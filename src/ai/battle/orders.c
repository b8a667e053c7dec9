/* Giving a turn's orders, and seeing each one through. */
#include "ai/battle/decisions.h"
#include "ai/battle/fights.h"
#include "ai/battle/plans.h"
#include "ai/battle/standing.h"
#include "games/battle/targets.h"

/* Adds each battery that does more in the melee than its order would do elsewhere. `turn` has paid
 * for the melee. */
static BvAction combine_arms(BvOutlook *outlook, const BvOrder *order, BvTurn turn, int target)
{
    const BvPosition *trial = &outlook->trial;
    BvAction action = BV_ACTION(outlook->side, BV_ACT_MELEE, order->piece, target);
    const BvHexes batteries = bv_targets_batteries(trial, &turn, order, target);
    if (batteries == 0)
        return action;
    BvPlans others;
    bv_plans_suppose(outlook, &turn);
    outlook->battle.pieces[order->piece].marks |= BV_MARK_ORDERED;
    bv_plans_list(outlook, BV_PLAN_ANYTHING, &others);
    BvHexes guns = 0;
    float worth = bv_fight_attack_worth(outlook, order, BV_MELEE, target, 0, -G_MAXFLOAT) +
                  bv_plans_worth(outlook, &others, turn, BV_NONE);
    BV_EACH_HEX (hex, batteries) {
        const int battery = bv_unit_at(&outlook->battle, hex);
        if (action.n_args == BV_MAX_ARGS || !bv_command_reaches(trial, &turn, battery))
            continue;
        BvTurn after = turn;
        bv_command_spend(trial, &after, battery);
        const float joined = bv_fight_attack_worth(outlook, order, BV_MELEE, target,
                                                   guns | bv_hex_bit(hex), -G_MAXFLOAT) +
                             bv_plans_worth(outlook, &others, after, battery);
        if (joined <= worth)
            continue;
        worth = joined;
        turn = after;
        guns |= bv_hex_bit(hex);
        outlook->battle.pieces[battery].marks |= BV_MARK_ORDERED;
        action.verb = BV_ACT_COMBINE;
        action.args[action.n_args++] = battery;
    }
    return action;
}

/* Under a Grande Manoeuvre a battle gives up the other moves (B2.6). This lists those. */
static float manoeuvre_worth(BvOutlook *outlook, BvPlans *marches)
{
    bv_plans_list(outlook, BV_PLAN_NO_BATTLE, marches);
    return bv_plans_worth(outlook, marches, outlook->battle.turn, BV_NONE);
}

/* A unit that a leader joins cannot move afterwards (B4), so he waits for it. */
static const BvPlan *first_to_give(const BvOutlook *outlook, const BvPlans *plans)
{
    const BvBattle *battle = &outlook->battle;
    const BvPlan *best = &plans->of[0];
    if (bv_piece_arm(&outlook->trial, &battle->pieces[best->piece]) != BV_ARM_LEADER)
        return best;
    BvTurn after = battle->turn;
    bv_command_spend(&outlook->trial, &after, best->piece);
    for (const BvPlan *plan = best + 1; plan < plans->of + plans->count; plan++)
        if (plan->piece == bv_unit_at(battle, best->to) &&
            bv_command_reaches(&outlook->trial, &after, plan->piece))
            return plan;
    return best;
}

BvAction bv_recruit_orders(BvOutlook *outlook, BvRng *rng)
{
    BvTurn turn = outlook->battle.turn;
    BvPlans plans;
    bv_plans_list(outlook, BV_PLAN_ANYTHING, &plans);
    if (plans.count == 0)
        return BV_ACTION(outlook->side, BV_ACT_DONE);
    BvPlan plan = *first_to_give(outlook, &plans);
    if (turn.card == BV_GRANDE_MANOEUVRE && turn.given == 0 &&
        manoeuvre_worth(outlook, &plans) > plan.gain)
        plan = plans.of[0];
    if (plan.verb != BV_ACT_MELEE)
        return bv_plan_action(&plan, outlook->side);
    const BvOrder order = bv_order_begin(&outlook->trial, plan.piece);
    bv_command_spend(&outlook->trial, &turn, plan.piece);
    return combine_arms(outlook, &order, turn, plan.target);
}

BvAction bv_recruit_order(BvOutlook *outlook, BvRng *rng)
{
    const BvOrder order = outlook->battle.order;
    const BvPlan plan = bv_plan_order(outlook, &order, BV_PLAN_ANYTHING);
    BvPlans marches;
    if (outlook->battle.turn.card == BV_GRANDE_MANOEUVRE && plan.target != BV_NONE &&
        manoeuvre_worth(outlook, &marches) > plan.gain)
        return BV_ACTION(outlook->side, BV_ACT_HOLD);
    return plan.verb == BV_ACT_MELEE
               ? combine_arms(outlook, &order, outlook->battle.turn, plan.target)
               : bv_plan_action(&plan, outlook->side);
}

static BvPlan march_from(BvOutlook *outlook, int hex)
{
    const BvOrder order = bv_order_begin(&outlook->trial, bv_unit_at(&outlook->battle, hex));
    return bv_plan_order(outlook, &order, BV_PLAN_NO_BATTLE);
}

/* The unit goes first whose move leaves the best moves to the others. */
BvAction bv_recruit_mass_move(BvOutlook *outlook, BvRng *rng)
{
    const BvBattle *battle = &outlook->battle;
    BvHexes mass = 0;
    BV_EACH_HEX (hex, battle->board.units[outlook->side])
        if (bv_piece_is(&battle->pieces[bv_unit_at(battle, hex)], BV_MARK_CHOSEN))
            mass |= bv_hex_bit(hex);
    BvPlan best = {.verb = BV_ACT_HOLD};
    BV_EACH_HEX (hex, mass) {
        BvPlan plan = march_from(outlook, hex);
        if (plan.verb == BV_ACT_HOLD)
            continue;
        BvFootprint footprint;
        bv_outlook_try_move(outlook, plan.piece, plan.to, &footprint);
        BV_EACH_HEX (other, mass & ~bv_hex_bit(hex))
            plan.gain += march_from(outlook, other).gain;
        bv_outlook_put_back(outlook, &footprint);
        if (plan.gain > best.gain)
            best = plan;
    }
    return bv_plan_action(&best, outlook->side);
}

/* The order is already paid for, so it calls in any unit that is not a garrison. */
BvAction bv_recruit_regroup(BvOutlook *outlook, BvRng *rng)
{
    const BvBattle *battle = &outlook->battle;
    const int side = outlook->side;
    BV_EACH_HEX (hex, bv_grid.around[battle->order.hex] & battle->board.units[side]) {
        const BvAction call =
            BV_ACTION(side, BV_ACT_REGROUP, battle->order.piece, bv_unit_at(battle, hex));
        if (bv_outlook_goal_at(outlook, hex) == NULL &&
            bv_position_judge(&outlook->trial, &call, NULL) == BV_ALLOWED)
            return call;
    }
    return BV_ACTION(side, BV_ACT_HOLD);
}

/* What cavalry could go on to do once it had advanced (B7.4). */
static float breakthrough_worth(const BvOutlook *outlook)
{
    BvBattle battle = outlook->battle;
    BvPosition after = {outlook->trial.rules, &battle};
    bv_position_apply(&after, &BV_ACTION(outlook->side, BV_ACT_ADVANCE));
    if (bv_battle_step(&after) != BV_AT_ORDER)
        return 0;
    BvOutlook onward;
    bv_outlook_init(&onward, &after, outlook->side);
    return bv_plan_order(&onward, &battle.order, BV_PLAN_ANYTHING).gain;
}

BvAction bv_recruit_advance(BvOutlook *outlook, BvRng *rng)
{
    const BvOrder *order = &outlook->battle.order;
    BvStance stance;
    bv_stance_init(&stance, outlook, order->piece);
    float gain =
        bv_standing(&stance, bv_step(&outlook->trial)->count) - bv_standing(&stance, order->hex);
    if (gain <= 0 && stance.arm == BV_ARM_CAVALRY)
        gain += breakthrough_worth(outlook);
    return BV_ACTION(outlook->side, gain > 0 ? BV_ACT_ADVANCE : BV_ACT_HOLD);
}
