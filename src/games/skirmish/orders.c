/* The stack in hand: its order dice, and what it does with them (S2, S3). */
#include "games/skirmish/movement.h"
#include "games/skirmish/steps.h"
#include "games/skirmish/targets.h"

static BvActivation *activation_of(const BvPosition *position)
{
    return &skirmish_of(position)->activation;
}

static void ask_dice(const BvPosition *position, BvQuestion *question)
{
    int kept = 0;
    ask_battle_dice(
        question, bv_order_dice(position, acting(position), activation_of(position)->stack, &kept));
}

static char *prompt_dice(const BvPosition *position)
{
    const BvActivation *activation = activation_of(position);
    return g_strdup_printf(activation->phase == BV_SK_ADVANCING
                               ? _("%s to roll order dice for an advance from %s")
                               : _("%s to roll order dice for the stack in %s"),
                           acting_name(position), bv_hex_name(activation->hex));
}

/* S13: it comes on by one hex even if its dice do not pay for that. */
static void come_on(BvPosition *position)
{
    BvSkirmish *skirmish = skirmish_of(position);
    BvActivation *activation = &skirmish->activation;
    const int hex = activation->hex;
    const gboolean road = bv_hexes_has(skirmish->map.road, hex);
    gboolean halts = FALSE;
    BvTrades trades;
    const int cost = bv_skirmish_hex_cost(position, hex, hex, &halts);
    bv_trades_list(position, activation, TRUE, &trades);
    activation->spent = (gint8)CLAMP(bv_trades_most(&trades, road), 0, cost);
    activation->moved = TRUE;
    activation->off_road = (gint8)!road;
    activation->no_fire = (gint8)halts;
    activation->stopped =
        (gint8)(halts || bv_hexes_has(skirmish->board.zoc[bv_enemy(acting(position))], hex));
    BV_EMIT(position, BV_SK_EV_ENTERED, acting(position),
            bv_stack_roster(skirmish, activation->stack), hex);
    bv_skirmish_put(skirmish, activation->stack, hex);
}

static void apply_dice(BvPosition *position, const BvAction *roll)
{
    BvSkirmish *skirmish = skirmish_of(position);
    BvActivation *activation = &skirmish->activation;
    int kept = 0;
    bv_order_dice(position, acting(position), activation->stack, &kept);
    activation->kept = (gint8)kept;
    for (int i = 0; i < BV_N_SYMBOLS; i++)
        activation->dice[i].count = (gint8)bv_roll_count(roll, BV_FACE_INFANTRY + i);
    EMIT_ROLL(position, roll,
              activation->phase == BV_SK_ADVANCING ? BV_SK_EV_ADVANCE_DICE : BV_SK_EV_ORDER_DICE,
              acting(position), bv_stack_roster(skirmish, activation->stack), activation->hex);
    if (!bv_block_is_on_board(&skirmish->blocks[bv_hexes_first(activation->stack)]))
        come_on(position);
    bv_skirmish_pick_up(position, activation->stack, activation->hex);
    bv_step_go(position, BV_SK_AT_ORDERS, acting(position), 0);
}

const BvStepKind bv_sk_order_dice = {
    .id = "order-dice",
    .ask = ask_dice,
    .prompt = prompt_dice,
    .apply = apply_dice,
};

static gboolean can_act(const BvPosition *position, const BvActivation *activation)
{
    BvSkirmishReach reach;
    if (bv_skirmish_fire_targets(position, activation) != 0 ||
        bv_skirmish_melee_targets(position, activation) != 0 ||
        bv_skirmish_judge_gun(position, activation, FALSE, NULL) != BV_REFUSED ||
        bv_skirmish_judge_gun(position, activation, TRUE, NULL) != BV_REFUSED ||
        bv_skirmish_judge_exit(position, activation, NULL) != BV_REFUSED)
        return TRUE;
    bv_skirmish_reach(position, activation, &reach);
    return reach.hexes != 0;
}

static void leave(const BvPosition *position, BvActivation *activation, BvBlocks blocks)
{
    bv_activation_leave(position, activation, blocks);
    if (bv_stack_of_kind(skirmish_of(position), blocks, BV_BLOCK_WAGON) != 0)
        activation->trailer = BV_NONE;
}

/* The gun drops out, and its crew reads the infantry's row from here on. */
static void unman(BvPosition *position)
{
    BvSkirmish *skirmish = skirmish_of(position);
    BvActivation *activation = &skirmish->activation;
    leave(position, activation, bv_stack_of_kind(skirmish, activation->stack, BV_BLOCK_GUN));
    bv_skirmish_unman(skirmish, acting(position), activation->hex);
}

static gboolean can_unman(const BvPosition *position)
{
    if (bv_stack_marked(skirmish_of(position), activation_of(position)->stack, BV_CREW) == 0)
        return FALSE;
    BvSkirmish state = *skirmish_of(position);
    BvPosition trial = {position->rules, &state, NULL};
    BvTrades trades;
    unman(&trial);
    bv_trades_list(&trial, &state.activation, TRUE, &trades);
    /* Manning it again would be no use. */
    state.board.lone_guns = 0;
    return trades.count > 0 && can_act(&trial, &state.activation);
}

/* Whether the stack, or some of it, can do anything by any trade. */
static gboolean has_choice(const BvPosition *position)
{
    BvActivation open = *activation_of(position);
    BvBlocks choices[BV_MAX_CHOICES];
    open.trade_mp = BV_NONE;
    if (open.stack == 0)
        return FALSE;
    if (can_act(position, &open) || can_unman(position))
        return TRUE;
    const int count = bv_stack_choices(skirmish_of(position), open.stack, choices);
    for (int i = 0; i < count; i++) {
        BvActivation some = open;
        leave(position, &some, open.stack & ~choices[i]);
        if (choices[i] != open.stack && can_act(position, &some))
            return TRUE;
    }
    return FALSE;
}

static void hold(BvPosition *position)
{
    BvActivation *activation = activation_of(position);
    const BvActivation done = *activation;
    if (!done.advances || done.stack == 0) {
        bv_skirmish_end_activation(position);
        return;
    }
    *activation = BV_NO_ACTIVATION;
    activation->stack = done.stack;
    activation->hex = activation->began = done.hex;
    activation->phase = BV_SK_ADVANCING;
    bv_step_go(position, BV_SK_AT_ORDER_DICE, acting(position), 0);
}

static gboolean run_orders(BvPosition *position)
{
    const BvActivation *activation = activation_of(position);
    if (has_choice(position))
        return FALSE;
    if (activation->spent == 0 && !activation->moved)
        BV_EMIT(position, BV_SK_EV_IDLE, acting(position), activation->hex);
    hold(position);
    return TRUE;
}

static char *prompt_orders(const BvPosition *position)
{
    const BvActivation *activation = activation_of(position);
    const char *hex = bv_hex_name(activation->hex);
    if (activation->phase == BV_SK_WON)
        return g_strdup_printf(_("%s may deal with the gun in %s"), acting_name(position), hex);
    if (activation->phase == BV_SK_ADVANCING)
        return g_strdup_printf(_("%s may advance from %s"), acting_name(position), hex);
    return g_strdup_printf(_("%s to move or fight with the stack in %s"), acting_name(position),
                           hex);
}

static BvVerdict judge_trade(const BvPosition *position, const BvAction *action, GString *why)
{
    BvTrades trades;
    g_autoptr(GString) list = NULL;
    bv_trades_list(position, activation_of(position), TRUE, &trades);
    for (const BvTrade *trade = trades.of; trade < trades.of + trades.count; trade++)
        if (trade->mp == action->args[0] && trade->fp == action->args[1])
            return BV_ALLOWED;
    list = g_string_new(NULL);
    for (const BvTrade *trade = trades.of; trade < trades.of + trades.count; trade++)
        bv_text_add(list, _("; "), _("%d MP and %d FP"), trade->mp, trade->fp);
    return BV_REFUSE(why, "S2.1", _("The trades that are open are: %s."), list->str);
}

static BvVerdict judge_leave(const BvPosition *position, const BvAction *action, GString *why)
{
    const BvBlocks stack = activation_of(position)->stack;
    const BvBlocks left = bv_stack_named(skirmish_of(position), stack, action, 0);
    if (left == 0)
        return BV_REFUSE(why, "S2.2", _("Those blocks are not in the stack."));
    return left != stack ? BV_ALLOWED
                         : BV_REFUSE(why, NULL, _("That is the whole stack. To stop here, hold."));
}

static BvVerdict judge_unman(const BvPosition *position, GString *why)
{
    if (bv_stack_marked(skirmish_of(position), activation_of(position)->stack, BV_CREW) == 0)
        return BV_REFUSE(why, "S3", _("The stack has no gun."));
    return can_unman(position)
               ? BV_ALLOWED
               : BV_WARN(why, "S3", _("The crew could do nothing more with these dice."));
}

static BvVerdict judge_orders(const BvPosition *position, const BvAction *action, GString *why)
{
    const BvActivation *activation = activation_of(position);
    switch (action->verb) {
    case BV_SK_MOVE:
        return bv_skirmish_judge_move(position, activation, action->args[0], why);
    case BV_SK_FIRE:
        return bv_skirmish_judge_fire(position, activation, action->args[0], why);
    case BV_SK_MELEE:
        return bv_skirmish_judge_melee(position, activation, action->args[0], why);
    case BV_SK_MAN:
    case BV_SK_SPIKE:
        return bv_skirmish_judge_gun(position, activation, action->verb == BV_SK_SPIKE, why);
    case BV_SK_UNMAN:
        return judge_unman(position, why);
    case BV_SK_EXIT:
        return bv_skirmish_judge_exit(position, activation, why);
    case BV_SK_LEAVE:
        return judge_leave(position, action, why);
    case BV_SK_TRADE:
        return judge_trade(position, action, why);
    default:
        return BV_ALLOWED;
    }
}

static void offer_trades(const BvPosition *position, int side, BvOffers *offers)
{
    const BvActivation *activation = activation_of(position);
    BvTrades trades;
    bv_trades_list(position, activation, TRUE, &trades);
    for (const BvTrade *trade = trades.of; trades.count > 1 && trade < trades.of + trades.count;
         trade++) {
        const gboolean repeated =
            trade > trades.of && trade->mp == trade[-1].mp && trade->fp == trade[-1].fp;
        if (!repeated && (trade->mp != activation->trade_mp || trade->fp != activation->trade_fp))
            bv_offers_add(offers, &BV_ACTION(side, BV_SK_TRADE, trade->mp, trade->fp));
    }
}

static void offer_orders(const BvPosition *position, int side, BvOffers *offers)
{
    static const BvSkirmishVerb plain[] = {BV_SK_EXIT, BV_SK_MAN, BV_SK_SPIKE, BV_SK_UNMAN};
    const BvSkirmish *skirmish = skirmish_of(position);
    const BvActivation *activation = &skirmish->activation;
    BvSkirmishReach reach;
    BvBlocks choices[BV_MAX_CHOICES];
    BV_EACH_HEX (hex, bv_skirmish_fire_targets(position, activation))
        bv_offers_add(offers, &BV_ACTION(side, BV_SK_FIRE, hex));
    BV_EACH_HEX (hex, bv_skirmish_melee_targets(position, activation))
        bv_offers_add(offers, &BV_ACTION(side, BV_SK_MELEE, hex));
    bv_skirmish_reach(position, activation, &reach);
    BV_EACH_HEX (hex, reach.hexes)
        bv_offers_add(offers, &BV_ACTION(side, BV_SK_MOVE, hex));
    for (gsize i = 0; i < G_N_ELEMENTS(plain); i++)
        bv_offer(position, offers, &BV_ACTION(side, plain[i]));
    const int count = bv_stack_choices(skirmish, activation->stack, choices);
    for (int i = 0; i < count; i++) {
        const BvAction action = bv_stack_action(skirmish, BV_ACTION(side, BV_SK_LEAVE), choices[i]);
        if (choices[i] != activation->stack)
            bv_offers_add(offers, &action);
    }
    offer_trades(position, side, offers);
    bv_offers_add(offers, &BV_ACTION(side, BV_SK_HOLD));
}

static void emit_move(BvPosition *position, BvBlocks stack, const int *path, int count)
{
    if (position->events == NULL)
        return;
    BvEvent event = BV_EVENT(BV_SK_EV_MOVED, BV_NONE, acting(position),
                             bv_stack_roster(skirmish_of(position), stack));
    for (int i = 0; i < count && event.n_args < BV_MAX_ARGS; i++)
        event.args[event.n_args++] = path[i];
    bv_emit(position, &event);
}

/* S12: whichever wagon is nearer leads, and the other stops in the hex behind it. */
static void bring_trailer(BvPosition *position, int origin, const int *path, int count)
{
    BvSkirmish *skirmish = skirmish_of(position);
    const int trailer = skirmish->activation.trailer;
    int followed[BV_SK_MOST_PATH] = {path[0] == origin ? skirmish->blocks[trailer].where : origin};
    for (int i = 1; i < count; i++)
        followed[i] = path[i - 1];
    emit_move(position, bv_block_bit(trailer), followed, count);
    bv_skirmish_put(skirmish, bv_block_bit(trailer), followed[count - 1]);
}

static void move(BvPosition *position, int hex)
{
    BvSkirmish *skirmish = skirmish_of(position);
    BvActivation *activation = &skirmish->activation;
    const int origin = activation->hex;
    BvSkirmishReach reach;
    int path[BV_SK_MOST_PATH];
    bv_skirmish_reach(position, activation, &reach);
    const int count = bv_skirmish_path(&reach, hex, path);
    *activation = bv_skirmish_walk(position, activation, &reach, hex);
    emit_move(position, activation->stack, path, count);
    bv_skirmish_put(skirmish, activation->stack, hex);
    if (activation->trailer != BV_NONE)
        bring_trailer(position, origin, path, count);
    for (int i = 1; i < count; i++)
        bv_skirmish_pick_up(position, activation->stack, path[i]);
}

/* Manning a gun ends its crew's activation. */
static void use_gun(BvPosition *position, gboolean spike)
{
    BvSkirmish *skirmish = skirmish_of(position);
    BvActivation *activation = &skirmish->activation;
    const int gun = bv_skirmish_lone_gun(skirmish, activation, spike);
    activation->spent = (gint8)(activation->spent + bv_skirmish_numbers(position)->gun);
    BV_EMIT(position, spike ? BV_SK_EV_SPIKED : BV_SK_EV_MANNED, acting(position), activation->hex);
    if (spike) {
        bv_skirmish_remove(skirmish, gun);
        return;
    }
    const BvBlocks crew = bv_block_bit(bv_skirmish_gunner(skirmish, activation->stack));
    leave(position, activation, crew);
    bv_skirmish_drop(position, crew, activation->hex);
    skirmish->blocks[gun].side = (gint8)acting(position);
    skirmish->turn.activated |= bv_block_bit(gun);
    bv_skirmish_mark(skirmish, crew | bv_block_bit(gun), BV_CREW, TRUE);
    bv_skirmish_survey(skirmish);
}

/* Wagons are delivered. Anything else may come back on a later turn. */
static void exit_board(BvPosition *position)
{
    BvSkirmish *skirmish = skirmish_of(position);
    const BvActivation *activation = &skirmish->activation;
    const int side = acting(position);
    const int hex = activation->hex;
    const int trailer = activation->trailer;
    const BvBlocks stack = activation->stack | (trailer != BV_NONE ? bv_block_bit(trailer) : 0);
    const BvBlocks laden = bv_stack_marked(skirmish, stack, BV_PRIZE);
    const BvBlocks wagons = bv_skirmish_part(position, side) == BV_SK_ESCORT
                                ? bv_stack_of_kind(skirmish, stack, BV_BLOCK_WAGON)
                                : 0;
    const int count = bv_hexes_count(laden | wagons);
    BV_EMIT(position, BV_SK_EV_EXITED, side, bv_stack_roster(skirmish, stack), hex);
    if (count > 0)
        BV_EMIT(position, wagons != 0 ? BV_SK_EV_DELIVERED : BV_SK_EV_PRIZES_HOME, side, hex,
                count);
    skirmish->tally.counts[side] = (gint8)MIN(skirmish->tally.counts[side] + count, BV_N_HEXES);
    bv_skirmish_mark(skirmish, laden, BV_PRIZE, FALSE);
    bv_skirmish_put(skirmish, stack, BV_SK_OFF);
    bv_skirmish_put(skirmish, wagons, BV_SK_DELIVERED);
    bv_skirmish_end_activation(position);
}

static void apply_orders(BvPosition *position, const BvAction *action)
{
    BvSkirmish *skirmish = skirmish_of(position);
    BvActivation *activation = &skirmish->activation;
    BvBlocks left = 0;
    switch (action->verb) {
    case BV_SK_MOVE:
        move(position, action->args[0]);
        break;
    case BV_SK_FIRE:
    case BV_SK_MELEE:
        bv_skirmish_begin_combat(position, action->args[0],
                                 action->verb == BV_SK_FIRE ? BV_FIRE : BV_MELEE);
        break;
    case BV_SK_MAN:
    case BV_SK_SPIKE:
        use_gun(position, action->verb == BV_SK_SPIKE);
        break;
    case BV_SK_UNMAN:
        BV_EMIT(position, BV_SK_EV_UNMANNED, action->side, activation->hex);
        unman(position);
        break;
    case BV_SK_EXIT:
        exit_board(position);
        break;
    case BV_SK_LEAVE:
        left = bv_stack_named(skirmish, activation->stack, action, 0);
        BV_EMIT(position, BV_SK_EV_LEFT_BEHIND, action->side, bv_stack_roster(skirmish, left),
                activation->hex);
        leave(position, activation, left);
        break;
    case BV_SK_TRADE:
        activation->trade_mp = (gint8)action->args[0];
        activation->trade_fp = (gint8)action->args[1];
        BV_EMIT(position, BV_SK_EV_TRADED, action->side, action->args[0], action->args[1]);
        break;
    default:
        hold(position);
    }
}

const BvStepKind bv_sk_orders = {
    .id = "orders",
    .verbs = VERB(MOVE) | VERB(FIRE) | VERB(MELEE) | VERB(LEAVE) | VERB(MAN) | VERB(UNMAN) |
             VERB(SPIKE) | VERB(EXIT) | VERB(TRADE) | VERB(HOLD),
    .run = run_orders,
    .prompt = prompt_orders,
    .judge = judge_orders,
    .offer = offer_orders,
    .apply = apply_orders,
};
