/* What choosing a hex or a block means, given the step and what is already picked. */
#include "app/skirmish/screen.h"
#include "games/skirmish/movement.h"
#include "games/skirmish/targets.h"

#define MOST_FIGURE 9

static BvHexes ways_on(const BvSkirmishScreen *self, BvBlocks stack)
{
    return bv_sk_is_at(self, BV_SK_AT_PLACE)
               ? bv_skirmish_places(bv_sk_view(self), self->base.actor, stack)
               : bv_skirmish_entries(bv_sk_view(self), stack);
}

BvHexes bv_sk_ways_on(const BvSkirmishScreen *self)
{
    return bv_sk_is_bringing_on(self) ? ways_on(self, self->picked.stack) : 0;
}

/* The first stack that can come on is picked beforehand. With none, the pool is empty too. */
static void pick_from_off_board(BvSkirmishScreen *self)
{
    const BvBlocks pool = bv_sk_is_at(self, BV_SK_AT_PLACE)
                              ? bv_skirmish_unplaced(bv_sk_view(self), self->base.actor)
                              : bv_skirmish_entrants(bv_sk_view(self), self->base.actor);
    BvBlocks choices[BV_MAX_CHOICES];
    const int count = bv_stack_choices(bv_sk_state(self), pool, choices);
    for (int i = 0; i < count && self->picked.stack == 0; i++) {
        if (ways_on(self, choices[i]) != 0) {
            self->picked.pool = pool;
            self->picked.stack = choices[i];
        }
    }
}

void bv_sk_reset(BvFightScreen *base)
{
    BvSkirmishScreen *self = (BvSkirmishScreen *)base;
    self->picked = (BvSkirmishPick){BV_NONE, .target = BV_NONE, .trade = BV_NONE};
    if (bv_sk_is_at(self, BV_SK_AT_ORDERS) || bv_sk_is_at(self, BV_SK_AT_TAKE)) {
        self->picked.hex = bv_sk_state(self)->activation.hex;
        self->picked.pool = self->picked.stack = bv_sk_state(self)->activation.stack;
    } else if (bv_sk_is_bringing_on(self)) {
        pick_from_off_board(self);
    }
}

void bv_sk_cancel(BvFightScreen *base)
{
    bv_fight_reset(base);
    bv_session_announce(base->session);
}

static void repick(BvSkirmishScreen *self)
{
    bv_fight_end_hint(&self->base);
    bv_session_announce(self->base.session);
}

static void pick_hex(BvSkirmishScreen *self, const BvPosition *position, int hex)
{
    const BvBlocks ready = bv_skirmish_ready_in(position, hex);
    self->picked = (BvSkirmishPick){hex, ready, ready, .target = BV_NONE, .trade = BV_NONE};
}

static BvHexes pickable_in(const BvPosition *position)
{
    BvHexes hexes = bv_skirmish_ready(position);
    for (int figure = 1; figure <= MOST_FIGURE; figure++)
        hexes |= bv_skirmish_sleepers(position, figure);
    return hexes;
}

/* A stray click must not cost a stack its roll, or a prize its way home. */
BvHexes bv_sk_pickable(const BvSkirmishScreen *self)
{
    const BvActivation *activation = &bv_sk_state(self)->activation;
    const gboolean laden = bv_stack_marked(bv_sk_state(self), activation->stack, BV_PRIZE) != 0;
    const gboolean free =
        bv_sk_is_at(self, BV_SK_AT_ORDERS) && !activation->advances && activation->moved && !laden;
    return free || bv_sk_is_at(self, BV_SK_AT_ACTIVATE) ? pickable_in(bv_sk_view(self)) : 0;
}

/* Turning to another stack ends the activation in hand. */
static void turn_to(BvSkirmishScreen *self, int hex)
{
    BvSession *session = self->base.session;
    if (bv_sk_is_at(self, BV_SK_AT_ORDERS)) {
        bv_session_act(session, &BV_ACTION(self->base.actor, BV_SK_HOLD), NULL);
        const BvPosition *position = bv_match_position(bv_session_match(session));
        if (position->rules->game != &bv_skirmish_game ||
            bv_skirmish_step(position) != BV_SK_AT_ACTIVATE ||
            bv_step(position)->side != self->base.actor)
            return;
        self->base.revision = bv_session_revision(session);
    }
    pick_hex(self, bv_match_position(bv_session_match(session)), hex);
    repick(self);
}

void bv_sk_next_stack(BvFightScreen *base, int step)
{
    BvSkirmishScreen *self = (BvSkirmishScreen *)base;
    const BvHexes hexes = bv_sk_pickable(self);
    const int from = MAX(self->picked.hex, step > 0 ? -1 : 0);
    for (int i = 1; i <= BV_N_HEXES; i++) {
        const int hex = (from + step * i + BV_N_HEXES) % BV_N_HEXES;
        if (bv_hexes_has(hexes, hex)) {
            bv_fight_show_hex(base, hex);
            turn_to(self, hex);
            return;
        }
    }
}

static BvBlocks with_partner(const BvSkirmish *skirmish, BvBlocks among, int block)
{
    const BvBlocks manned = bv_stack_marked(skirmish, among, BV_CREW);
    if ((manned & bv_block_bit(block)) == 0)
        return bv_block_bit(block);
    const BvBlocks alike =
        bv_stack_of_kind(skirmish, manned, bv_block_kind(skirmish->blocks[block].type));
    return bv_block_bit(block) | bv_blocks_first(manned & ~alike);
}

void bv_sk_toggle_block(BvFightScreen *base, int block)
{
    BvSkirmishScreen *self = (BvSkirmishScreen *)base;
    const BvSkirmish *skirmish = bv_sk_state(self);
    BvSkirmishPick *picked = &self->picked;
    if ((picked->stack & bv_block_bit(block)) != 0) {
        const BvBlocks rest = picked->stack & ~with_partner(skirmish, picked->stack, block);
        picked->stack = rest != 0 || bv_sk_is_bringing_on(self) ? rest : picked->stack;
    } else {
        /* A full stack makes room, with blocks of other types first. */
        const BvBlocks added = with_partner(skirmish, picked->pool & ~picked->stack, block);
        while (picked->stack != 0 && bv_stack_load(skirmish, picked->stack | added) > BV_HEX_ROOM) {
            const BvBlocks others =
                picked->stack & ~bv_stack_of_kind(skirmish, picked->stack,
                                                  bv_block_kind(skirmish->blocks[block].type));
            picked->stack &= ~with_partner(skirmish, picked->stack,
                                           bv_hexes_first(others != 0 ? others : picked->stack));
        }
        picked->stack |= added;
    }
    picked->entering = bv_sk_is_bringing_on(self);
    picked->target = picked->trade = BV_NONE;
    repick(self);
}

void bv_sk_pick_trade(BvFightScreen *base, int trade)
{
    BvSkirmishScreen *self = (BvSkirmishScreen *)base;
    self->picked.trade = trade;
    self->picked.target = BV_NONE;
    repick(self);
}

BvActivation bv_sk_activation(const BvSkirmishScreen *self)
{
    BvActivation activation = bv_sk_state(self)->activation;
    BvTrades trades;
    if (self->picked.stack != activation.stack)
        bv_activation_leave(bv_sk_view(self), &activation, activation.stack & ~self->picked.stack);
    if (bv_stack_of_kind(bv_sk_state(self), activation.stack, BV_BLOCK_WAGON) == 0)
        activation.trailer = BV_NONE;
    bv_trades_list(bv_sk_view(self), &activation, TRUE, &trades);
    if (self->picked.trade != BV_NONE && self->picked.trade < trades.count) {
        activation.trade_mp = trades.of[self->picked.trade].mp;
        activation.trade_fp = trades.of[self->picked.trade].fp;
    }
    return activation;
}

BvVerdict bv_sk_judge_order(const BvSkirmishScreen *self, const BvAction *order, GString *why)
{
    g_autoptr(BvPosition) trial = bv_position_copy(bv_sk_view(self));
    ((BvSkirmish *)trial->state)->activation = bv_sk_activation(self);
    return bv_position_judge(trial, order, why);
}

static gboolean allows(const BvSkirmishScreen *self, BvSkirmishVerb verb, int hex)
{
    return bv_sk_judge_order(self, &BV_ACTION(self->base.actor, verb, hex), NULL) != BV_REFUSED;
}

BvAction bv_sk_order_at(const BvSkirmishScreen *self, int hex)
{
    const int side = self->base.actor;
    if (bv_skirmish_owner(bv_sk_state(self), hex) != bv_enemy(side))
        return BV_ACTION(side, BV_SK_MOVE, hex);
    const gboolean adjacent = bv_hex_distance(self->picked.hex, hex) == 1;
    const gboolean mounted = bv_stack_cavalry(bv_sk_state(self), self->picked.stack) ==
                             bv_stack_troops(bv_sk_state(self), self->picked.stack);
    const gboolean charges =
        adjacent && (allows(self, BV_SK_MELEE, hex) || !allows(self, BV_SK_FIRE, hex));
    return BV_ACTION(side, charges || mounted ? BV_SK_MELEE : BV_SK_FIRE, hex);
}

void bv_sk_give_order(BvSkirmishScreen *self, const BvAction *order)
{
    const BvSkirmish *skirmish = bv_sk_state(self);
    const BvActivation activation = bv_sk_activation(self);
    const int side = self->base.actor;
    const BvAction leave = bv_stack_action(skirmish, BV_ACTION(side, BV_SK_LEAVE),
                                           skirmish->activation.stack & ~activation.stack);
    g_autoptr(GString) why = g_string_new(NULL);
    if (bv_sk_judge_order(self, order, why) == BV_REFUSED) {
        bv_fight_refuse(&self->base, why->str);
        return;
    }
    if (leave.n_args > 0)
        bv_fight_act(&self->base, &leave);
    if (self->picked.trade != BV_NONE)
        bv_fight_act(&self->base,
                     &BV_ACTION(side, BV_SK_TRADE, activation.trade_mp, activation.trade_fp));
    bv_fight_act(&self->base, order);
}

BvAction bv_sk_stack_action(const BvSkirmishScreen *self)
{
    const BvSkirmishPick *picked = &self->picked;
    const BvAction all = bv_sk_is_at(self, BV_SK_AT_TAKE)
                             ? BV_ACTION(self->base.actor, BV_SK_TAKE)
                             : BV_ACTION(self->base.actor, BV_SK_ACTIVATE, picked->hex);
    return picked->stack == picked->pool ? all
                                         : bv_stack_action(bv_sk_state(self), all, picked->stack);
}

int bv_sk_wake_figures(const BvSkirmishScreen *self, int figures[BV_N_SECTIONS])
{
    const BvSkirmish *skirmish = bv_sk_state(self);
    const int hex = self->picked.hex;
    const int asleep =
        bv_hexes_count(bv_stack_marked(skirmish, bv_blocks_in(skirmish, hex), BV_ASLEEP));
    int count = 0;
    for (int figure = MOST_FIGURE; figure > 0 && count < BV_N_SECTIONS; figure--) {
        if (!bv_hexes_has(bv_skirmish_sleepers(bv_sk_view(self), figure), hex))
            continue;
        count = figure >= asleep ? 0 : count;
        figures[count++] = figure;
    }
    return count;
}

/* A click attacks at once only if there is one way to, from where the stack stands. */
static void choose_order(BvSkirmishScreen *self, int hex)
{
    const BvAction order = bv_sk_order_at(self, hex);
    const gboolean legal = bv_sk_judge_order(self, &order, NULL) != BV_REFUSED;
    BvActivation post;
    const gboolean fires = bv_sk_approach(self, hex, BV_FIRE, &post);
    const gboolean charges = bv_sk_approach(self, hex, BV_MELEE, &post);
    if (hex == self->picked.hex) {
        bv_sk_cancel(&self->base);
    } else if (hex == self->picked.target) {
        bv_sk_attack(self, hex, charges ? BV_MELEE : BV_FIRE);
    } else if (!legal && bv_hexes_has(bv_sk_pickable(self), hex)) {
        turn_to(self, hex);
    } else if (legal ? fires && charges : fires || charges) {
        self->picked.target = hex;
        repick(self);
    } else {
        bv_sk_give_order(self, &order);
    }
}

static void bring_on(BvSkirmishScreen *self, int hex)
{
    const int verb = bv_sk_is_at(self, BV_SK_AT_PLACE) ? BV_SK_PLACE : BV_SK_ENTER;
    const BvAction action = bv_stack_action(
        bv_sk_state(self), BV_ACTION(self->base.actor, verb, hex), self->picked.stack);
    if (self->picked.stack == 0)
        bv_fight_refuse(&self->base, _("Pick some blocks first, under the board."));
    else
        bv_fight_act(&self->base, &action);
}

/* The first click picks a stack, and the second rolls for it. */
static void choose_stack(BvSkirmishScreen *self, int hex)
{
    const BvSkirmish *skirmish = bv_sk_state(self);
    const int side = self->base.actor;
    const gboolean pickable = bv_hexes_has(bv_sk_pickable(self), hex);
    const gboolean enters = bv_hexes_has(bv_sk_ways_on(self), hex);
    int figures[BV_N_SECTIONS];
    if (hex == self->picked.hex && self->picked.stack == 0 &&
        bv_sk_wake_figures(self, figures) > 0) {
        bv_fight_act(&self->base, &BV_ACTION(side, BV_SK_WAKE, hex, figures[0]));
    } else if (hex == self->picked.hex) {
        const BvAction action = bv_sk_stack_action(self);
        bv_fight_act(&self->base, &action);
    } else if (enters && (!pickable || self->picked.entering)) {
        bring_on(self, hex);
    } else if (pickable && skirmish->turn.card != BV_NONE) {
        turn_to(self, hex);
    } else if (pickable || bv_skirmish_owner(skirmish, hex) == side) {
        bv_fight_act(&self->base, &BV_ACTION(side, BV_SK_ACTIVATE, hex));
    } else if (self->picked.hex != BV_NONE) {
        bv_fight_refuse(&self->base,
                        _("Roll the stack’s order dice first: click it again, or press Enter."));
    } else if (bv_hexes_has(bv_skirmish_gates(bv_sk_view(self), side), hex) &&
               skirmish->board.off[side] != 0) {
        const BvBlocks some = self->picked.stack != 0 ? self->picked.stack
                                                      : bv_blocks_first(skirmish->board.off[side]);
        g_autoptr(GString) why = g_string_new(NULL);
        if (bv_skirmish_judge_entry(bv_sk_view(self), some, hex, why) == BV_REFUSED)
            bv_fight_refuse(&self->base, why->str);
    }
}

void bv_sk_choose(BvFightScreen *base, int hex, BvPoint point)
{
    BvSkirmishScreen *self = (BvSkirmishScreen *)base;
    const BvAction take = bv_sk_stack_action(self);
    const int side = base->actor;
    switch (hex != BV_NONE ? bv_skirmish_step(bv_sk_view(self)) : BV_SK_AT_OVER) {
    case BV_SK_AT_OBJECTIVE:
        bv_fight_act(base, &BV_ACTION(side, BV_SK_OBJECTIVE, hex));
        break;
    case BV_SK_AT_EDGE:
        if (bv_hexes_has(bv_grid.edge, hex))
            bv_fight_act(base,
                         &BV_ACTION(side, BV_SK_EDGE,
                                    bv_hexes_has(bv_edge_hexes(BV_WEST_EDGE), hex) ? BV_WEST_EDGE
                                                                                   : BV_EAST_EDGE));
        break;
    case BV_SK_AT_PLACE:
        bring_on(self, hex);
        break;
    case BV_SK_AT_ACTIVATE:
        choose_stack(self, hex);
        break;
    case BV_SK_AT_ORDERS:
        choose_order(self, hex);
        break;
    case BV_SK_AT_STEP_OUT:
        bv_fight_act(base, &BV_ACTION(side, BV_SK_STEP_OUT, hex));
        break;
    case BV_SK_AT_RETREAT:
        bv_fight_act(base, &BV_ACTION(side, BV_SK_RETREAT, hex));
        break;
    case BV_SK_AT_TAKE:
        if (hex == bv_sk_state(self)->combat.target)
            bv_fight_act(base, &take);
        break;
    default:
        break;
    }
}

void bv_sk_show_hint(BvFightScreen *base)
{
    BvSkirmishScreen *self = (BvSkirmishScreen *)base;
    BvSkirmishPick *picked = &self->picked;
    const BvAction *hint = &base->hint;
    if (hint->verb == BV_SK_ACTIVATE || hint->verb == BV_SK_WAKE)
        pick_hex(self, bv_sk_view(self), hint->args[0]);
    if (hint->verb == BV_SK_ACTIVATE || hint->verb == BV_SK_ENTER || hint->verb == BV_SK_PLACE)
        picked->stack = bv_stack_named(bv_sk_state(self), picked->pool, hint, 1);
    else if (hint->verb == BV_SK_TAKE)
        picked->stack = bv_stack_named(bv_sk_state(self), picked->pool, hint, 0);
    else if (hint->verb == BV_SK_LEAVE)
        picked->stack &= ~bv_stack_named(bv_sk_state(self), picked->pool, hint, 0);
    picked->entering = hint->verb == BV_SK_ENTER;
}
