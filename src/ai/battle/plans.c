#include "ai/battle/plans.h"

#include "ai/battle/fights.h"
#include "ai/battle/standing.h"
#include "games/battle/board.h"
#include "games/battle/movement.h"
#include "games/battle/targets.h"

#define BUSY (-1.0F) /* in place of a march, for a unit with better to do */
#define AS_GOOD 0.3F /* a gain that a unit will give up to go with a mass move */

static BvPlan plan_of(float gain, BvBattleVerb verb, int piece, int to)
{
    return (BvPlan){gain, verb, piece, to, BV_NONE, {BV_NONE, BV_NONE}};
}

void bv_plans_suppose(BvOutlook *outlook, const BvTurn *turn)
{
    outlook->battle.turn = *turn;
    bv_step_go(&outlook->trial, BV_AT_ORDERS, turn->side, 0);
}

/* Keeps an assault on an objective from masking the guns that could join it (B7.5). */
static float guns_joining(const BvOutlook *outlook, const BvOrder *order, int target)
{
    if (bv_outlook_goal_at(outlook, target) == NULL)
        return 0;
    BvTurn turn = outlook->battle.turn;
    if (!bv_piece_is(&outlook->battle.pieces[order->piece], BV_MARK_ORDERED))
        bv_command_spend(&outlook->trial, &turn, order->piece);
    return BV_W_GUNS_JOINING *
           (float)bv_up_to_two(bv_targets_batteries(&outlook->trial, &turn, order, target));
}

/* Improves the plan with an attack from where the order stands. `moving` is the gain so far. */
static void try_attacks(BvOutlook *outlook, const BvOrder *order, const BvAllowance *allowed,
                        float moving, BvPlan *best)
{
    const gboolean moves = outlook->battle.pieces[order->piece].where != order->hex;
    for (BvCombatKind kind = BV_FIRE; kind <= BV_MELEE; kind++) {
        BV_EACH_HEX (target,
                     bv_targets(&outlook->trial, &outlook->battle.turn, order, allowed, kind)) {
            const float sure =
                moving + (kind == BV_MELEE ? guns_joining(outlook, order, target) : 0);
            const float gain =
                sure + bv_fight_attack_worth(outlook, order, kind, target, 0, best->gain - sure);
            if (gain <= best->gain)
                continue;
            const BvBattleVerb attack = kind == BV_FIRE ? BV_ACT_FIRE : BV_ACT_MELEE;
            *best = plan_of(gain, moves ? BV_ACT_MOVE : attack, order->piece,
                            moves ? order->hex : BV_NONE);
            best->target = target;
        }
    }
}

/* The hexes from which the piece might have something to attack. */
static BvHexes in_touch(const BvOutlook *outlook, const BvStance *stance)
{
    const BvPosition *trial = &outlook->trial;
    BvHexes near = bv_side_hexes(&outlook->battle, outlook->enemy);
    const int range = bv_troop_range(bv_piece_troop(trial, stance->piece), bv_battle_edition(trial),
                                     stance->piece->strength);
    for (int step = 0; step < MAX(range, 1); step++)
        near |= bv_hexes_around(near);
    return near;
}

/* `marching` gets the gain of the best move with no battle. */
static BvPlan plan_order(BvOutlook *outlook, const BvOrder *order, BvPlanScope scope,
                         float *marching)
{
    const BvPosition *trial = &outlook->trial;
    const BvAllowance allowed = bv_order_allowance(trial, &outlook->battle.turn, order);
    BvPlan best = plan_of(0, BV_ACT_HOLD, order->piece, BV_NONE);
    *marching = 0;
    if (scope == BV_PLAN_ANYTHING)
        try_attacks(outlook, order, &allowed, 0, &best);
    if (allowed.march == 0)
        return best;

    BvStance stance;
    BvReach reach;
    bv_stance_init(&stance, outlook, order->piece);
    bv_movement_reach(trial, order, &allowed, &reach);
    const BvHexes posts = scope == BV_PLAN_ANYTHING && reach.fighting != 0
                              ? reach.fighting & in_touch(outlook, &stance)
                              : 0;
    const float here = bv_standing(&stance, order->hex);
    /* A leader who has a unit only ever leaves it for another. */
    const BvHexes units = outlook->battle.board.units[outlook->side];
    if (stance.arm == BV_ARM_LEADER && bv_hexes_has(units, order->hex))
        reach.ends &= units;
    BV_EACH_HEX (hex, reach.ends) {
        const gboolean post = bv_hexes_has(posts, hex);
        const float gain =
            bv_standing_over(&stance, hex, post ? -G_MAXFLOAT : here + *marching) - here;
        *marching = MAX(*marching, gain);
        if (gain > best.gain)
            best = plan_of(gain, BV_ACT_MOVE, order->piece, hex);
        if (post) {
            const BvOrder moved = bv_movement_follow(trial, order, &reach, hex);
            try_attacks(outlook, &moved, &allowed, gain, &best);
        }
    }
    return best;
}

BvPlan bv_plan_order(BvOutlook *outlook, const BvOrder *order, BvPlanScope scope)
{
    float marching = 0;
    return plan_order(outlook, order, scope, &marching);
}

static gboolean is_legal(const BvOutlook *outlook, const BvPlan *plan)
{
    const BvAction action = bv_plan_action(plan, outlook->side);
    return bv_position_judge(&outlook->trial, &action, NULL) == BV_ALLOWED;
}

static float standing_now(BvOutlook *outlook, int piece)
{
    BvStance stance;
    bv_stance_init(&stance, outlook, piece);
    return bv_standing(&stance, stance.piece->where);
}

static BvPlan plan_leaving_square(BvOutlook *outlook, int piece)
{
    BvPiece *own = &outlook->battle.pieces[piece];
    BvPlan plan = plan_of(0, BV_ACT_LEAVE_SQUARE, piece, BV_NONE);
    if (!is_legal(outlook, &plan))
        return plan;
    plan.gain = -standing_now(outlook, piece);
    own->marks &= ~BV_MARK_SQUARE;
    const BvOrder order = bv_order_begin(&outlook->trial, piece);
    plan.gain += standing_now(outlook, piece);
    plan.gain += bv_plan_order(outlook, &order, BV_PLAN_ANYTHING).gain;
    own->marks |= BV_MARK_SQUARE;
    return plan;
}

static BvPlan plan_entry(BvOutlook *outlook, int piece)
{
    BvStance stance;
    BvPlan best = plan_of(0, BV_ACT_HOLD, piece, BV_NONE);
    bv_stance_init(&stance, outlook, piece);
    BV_EACH_HEX (hex, bv_movement_entries(&outlook->trial, piece)) {
        const float standing = bv_standing(&stance, hex);
        const float gain = stance.arm == BV_ARM_LEADER ? standing : BV_W_ENTERING + standing / 10;
        if (gain > best.gain)
            best = plan_of(gain, BV_ACT_MOVE, piece, hex);
    }
    return best;
}

static void add(BvPlans *plans, const BvPlan *plan)
{
    if (plan->gain < BV_W_WORTHWHILE || plans->count == BV_MAX_PLANS)
        return;
    int at = plans->count++;
    for (; at > 0 && plans->of[at - 1].gain < plan->gain; at--)
        plans->of[at] = plans->of[at - 1];
    plans->of[at] = *plan;
}

/* What each unit would add to a mass move, by its hex. */
typedef struct {
    BvHexes known;
    float gains[BV_N_HEXES];
} Marches;

static float march_from(BvOutlook *outlook, Marches *marches, int hex)
{
    if (!bv_hexes_has(marches->known, hex)) {
        const int piece = bv_unit_at(&outlook->battle, hex);
        const BvOrder order = bv_order_begin(&outlook->trial, piece);
        marches->known |= bv_hex_bit(hex);
        marches->gains[hex] = bv_piece_is(&outlook->battle.pieces[piece], BV_MARK_ORDERED)
                                  ? 0
                                  : bv_plan_order(outlook, &order, BV_PLAN_NO_BATTLE).gain;
    }
    return marches->gains[hex];
}

/* The chain grows by the neighbour that gains most. */
static void add_mass_move(BvOutlook *outlook, Marches *marches, int piece, BvPlans *plans)
{
    const BvBattle *battle = &outlook->battle;
    const int first = battle->pieces[piece].where;
    BvPlan plan = plan_of(march_from(outlook, marches, first), BV_ACT_MASS_MOVE, piece, BV_NONE);
    BvHexes chain = bv_hex_bit(first);
    for (int i = 0; i < 2 && plan.gain >= 0; i++) {
        float best = BV_W_WORTHWHILE;
        BV_EACH_HEX (hex, bv_hexes_around(chain) & ~chain & battle->board.units[outlook->side]) {
            if (march_from(outlook, marches, hex) > best) {
                best = marches->gains[hex];
                plan.with[i] = bv_unit_at(battle, hex);
            }
        }
        if (plan.with[i] == BV_NONE)
            break;
        plan.gain += best;
        chain |= bv_hex_bit(battle->pieces[plan.with[i]].where);
    }
    const gboolean several = plan.with[1] != BV_NONE || marches->gains[first] > BV_W_WORTHWHILE;
    if (plan.with[0] != BV_NONE && several && is_legal(outlook, &plan))
        add(plans, &plan);
}

/* A fresh unit relieves a worn garrison. */
static float relief_gain(BvOutlook *outlook, const BvPiece *worn, const BvPiece *fresh)
{
    const BvGoal *goal = bv_outlook_goal_at(outlook, worn->where);
    if (goal == NULL || !goal->own || bv_piece_arm(&outlook->trial, fresh) != BV_ARM_INFANTRY)
        return 0;
    const float fitness = bv_piece_arm(&outlook->trial, worn) == BV_ARM_INFANTRY ? 1 : 0.6F;
    const float stronger = bv_outlook_block(outlook, fresh) * (float)fresh->strength -
                           bv_outlook_block(outlook, worn) * (float)worn->strength * fitness;
    return goal->alarm * (stronger - 1) * BV_W_GARRISON / 4;
}

/* Remnants are safer, and hit harder, as one unit. */
static float regroup_gain(BvOutlook *outlook, const BvPiece *host, const BvPiece *guest)
{
    const float chance = (float)(7 - bv_theatre(outlook->trial.rules)->battle.regroup) / 6;
    const float blocks = bv_outlook_block(outlook, guest) * (float)guest->strength;
    return chance * (bv_outlook_goal_at(outlook, host->where) != NULL ? blocks : 0.5F) -
           (bv_outlook_goal_at(outlook, guest->where) != NULL ? BV_W_GARRISON : 0);
}

static void add_pairs(BvOutlook *outlook, int piece, gboolean led, BvPlans *plans)
{
    const BvBattle *battle = &outlook->battle;
    const BvPiece *own = &battle->pieces[piece];
    BvPlan best = plan_of(0, BV_ACT_HOLD, piece, BV_NONE);
    BV_EACH_HEX (hex, bv_grid.around[own->where] & battle->board.units[outlook->side]) {
        const BvPiece *other = &battle->pieces[bv_unit_at(battle, hex)];
        const gboolean remnants =
            led && own->strength + other->strength <= bv_piece_full(&outlook->trial, own);
        const BvPlan pairs[] = {
            {relief_gain(outlook, own, other), BV_ACT_SWAP},
            {remnants ? regroup_gain(outlook, own, other) : 0, BV_ACT_REGROUP},
        };
        for (gsize i = 0; i < G_N_ELEMENTS(pairs); i++) {
            BvPlan plan = plan_of(pairs[i].gain, pairs[i].verb, piece, BV_NONE);
            plan.with[0] = bv_unit_at(battle, hex);
            if (plan.gain > best.gain && is_legal(outlook, &plan))
                best = plan;
        }
    }
    add(plans, &best);
}

static BvPlan plan_piece(BvOutlook *outlook, int piece, BvPlanScope scope, Marches *marches)
{
    const BvPiece *own = &outlook->battle.pieces[piece];
    if (bv_is_reserve(own->where))
        return plan_entry(outlook, piece);
    const BvOrder order = bv_order_begin(&outlook->trial, piece);
    float marching = 0;
    const BvPlan plan = plan_order(outlook, &order, scope, &marching);
    if (bv_unit_at(&outlook->battle, own->where) == piece) {
        marches->known |= bv_hex_bit(own->where);
        marches->gains[own->where] = plan.gain > marching + AS_GOOD ? BUSY : marching;
    }
    if (!bv_piece_is(own, BV_MARK_SQUARE) || scope != BV_PLAN_ANYTHING)
        return plan;
    const BvPlan leaving = plan_leaving_square(outlook, piece);
    return leaving.gain > plan.gain ? leaving : plan;
}

void bv_plans_list(BvOutlook *outlook, BvPlanScope scope, BvPlans *plans)
{
    const BvBattle *battle = &outlook->battle;
    const BvTurn *turn = &battle->turn;
    Marches marches;
    BvHexes reached = 0;
    marches.known = 0;
    plans->count = 0;
    for (int i = 0; i < battle->n_pieces; i++) {
        const BvPiece *piece = &battle->pieces[i];
        if (piece->unit.side != outlook->side || !bv_command_reaches(&outlook->trial, turn, i))
            continue;
        const BvPlan plan = plan_piece(outlook, i, scope, &marches);
        add(plans, &plan);
        if (bv_is_hex(piece->where) && bv_unit_at(battle, piece->where) == i)
            reached |= bv_hex_bit(piece->where);
    }
    BV_EACH_HEX (hex, bv_turn_is_by_section(turn) ? reached : 0) {
        const gboolean led = bv_leader_at(battle, hex) != BV_NONE;
        if (led)
            add_mass_move(outlook, &marches, bv_unit_at(battle, hex), plans);
        if (led || bv_hexes_has(battle->sides[outlook->side].objectives, hex))
            add_pairs(outlook, bv_unit_at(battle, hex), led, plans);
    }
}

float bv_plans_worth(const BvOutlook *outlook, const BvPlans *plans, BvTurn turn, int spared)
{
    gboolean used[BV_MAX_UNITS + 1] = {FALSE}; /* by piece, after one for BV_NONE */
    BvHexes entered = 0;
    BvHexes attacked = 0;
    float worth = 0;
    used[spared + 1] = TRUE;
    for (const BvPlan *plan = plans->of; plan < plans->of + plans->count; plan++) {
        used[0] = FALSE;
        if (used[plan->piece + 1] || used[plan->with[0] + 1] || used[plan->with[1] + 1] ||
            !bv_command_reaches(&outlook->trial, &turn, plan->piece))
            continue;
        const BvHexes to = plan->to != BV_NONE ? bv_hex_bit(plan->to) : 0;
        const BvHexes target = plan->target != BV_NONE ? bv_hex_bit(plan->target) : 0;
        /* An earlier order may have taken the hex, or have done the work. */
        const float gain = (to & entered) != 0 ? MIN(plan->gain, 1) * 0.7F : plan->gain;
        worth += (target & attacked) != 0 ? 0.75F * gain : gain;
        entered |= to;
        attacked |= target;
        used[plan->piece + 1] = used[plan->with[0] + 1] = used[plan->with[1] + 1] = TRUE;
        bv_command_spend(&outlook->trial, &turn, plan->piece);
    }
    return worth;
}

BvAction bv_plan_action(const BvPlan *plan, int side)
{
    BvAction action = BV_ACTION(side, plan->verb);
    if (plan->verb == BV_ACT_HOLD)
        return action;
    const int hex = plan->to != BV_NONE ? plan->to : plan->target;
    const int args[] = {plan->piece, hex, plan->with[0], plan->with[1]};
    for (gsize i = 0; i < G_N_ELEMENTS(args); i++)
        if (args[i] != BV_NONE)
            action.args[action.n_args++] = args[i];
    return action;
}
