/* Giving orders, one piece at a time (B2.3, B3.4, B7.4, B7.5, B8.2). */
#include "games/battle/movement.h"
#include "games/battle/steps.h"
#include "games/battle/targets.h"

#define ORDER_VERBS (VERB(MOVE) | VERB(FIRE) | VERB(MELEE) | VERB(COMBINE))

static gboolean is_in_hand(const BvPosition *position)
{
    return bv_battle_step(position) == BV_AT_ORDER;
}

BvOrder bv_battle_order_for(const BvPosition *position, int piece)
{
    const BvOrder *order = &battle_of(position)->order;
    return is_in_hand(position) && order->piece == piece ? *order : bv_order_begin(position, piece);
}

void bv_battle_ask_orders(const BvPosition *position, BvQuestion *question)
{
    const BvBattle *battle = battle_of(position);
    const int side = acting(position);
    question->secret = bv_theatre(position->rules)->reveal == BV_REVEAL_WHEN_SEEN &&
                       (battle->board.waiting[side] > 0 ||
                        (battle->board.face_down & bv_side_hexes(battle, side)) != 0);
}

void bv_battle_mark_ordered(BvPosition *position, int piece)
{
    BvBattle *battle = battle_of(position);
    const int where = battle->pieces[piece].where;
    battle->pieces[piece].marks |= BV_MARK_ORDERED;
    if (bv_is_hex(where) && bv_leader_at(battle, where) != BV_NONE)
        battle->pieces[bv_leader_at(battle, where)].marks |= BV_MARK_ORDERED;
}

void bv_battle_give_order(BvPosition *position, int piece)
{
    BvBattle *battle = battle_of(position);
    bv_command_spend(position, &battle->turn, piece);
    bv_battle_mark_ordered(position, piece);
    bv_tally(&battle->orders, 1);
}

void bv_battle_end_order(BvPosition *position)
{
    BvBattle *battle = battle_of(position);
    battle->order = (BvOrder){0, BV_NONE, BV_NONE, BV_NONE};
    bv_step_go(position, BV_AT_ORDERS, battle->turn.side, 0);
}

gboolean bv_battle_march(BvPosition *position, BvOrder *order, int to)
{
    const BvAllowance allowed = bv_order_allowance(position, &battle_of(position)->turn, order);
    BvReach reach;
    bv_movement_reach(position, order, &allowed, &reach);
    if (position->events != NULL) {
        BvEvent event = BV_EVENT(BV_NEWS_MOVED, BV_NONE, bv_piece_tag(position, order->piece));
        event.n_args = (gint8)(1 + bv_movement_route(position, &reach, to, event.args + 1));
        bv_emit(position, &event);
    }
    *order = bv_movement_follow(position, order, &reach, to);
    bv_board_carry(position, order->piece, to);
    bv_battle_mark_ordered(position, order->piece);
    bv_board_look(position);
    return bv_hexes_has(reach.fighting, to);
}

BvVerdict bv_battle_judge_move(const BvPosition *position, const BvOrder *order, int to,
                               GString *why)
{
    const BvAllowance allowed = bv_order_allowance(position, &battle_of(position)->turn, order);
    BvReach reach;
    bv_movement_reach(position, order, &allowed, &reach);
    return bv_hexes_has(reach.ends, to) ? BV_ALLOWED
                                        : bv_movement_refuse(position, order, &allowed, to, why);
}

static BvVerdict judge_entry(const BvPosition *position, const BvAction *action, GString *why)
{
    const BvBattle *battle = battle_of(position);
    const int piece = action->args[0];
    if (action->verb != BV_ACT_MOVE)
        return BV_REFUSE(why, "B3.4", _("A piece off the board can only come onto it."));
    const int hex = action->args[1];
    if (bv_hexes_has(bv_movement_entries(position, piece), hex))
        return BV_ALLOWED;
    if (bv_movement_judge_room(position, piece, hex, why) == BV_REFUSED)
        return BV_REFUSED;
    return bv_hexes_has(battle->board.zoc[bv_enemy(action->side)], hex)
               ? BV_REFUSE(why, "B3.4", _("It cannot enter in an enemy’s zone of control."))
               : BV_REFUSE(why, "B3.4", _("It enters on a baseline hex of its own section."));
}

static gboolean faces_cavalry(const BvPosition *position, const BvPiece *piece)
{
    const BvBattle *battle = battle_of(position);
    BV_EACH_HEX (hex,
                 bv_grid.around[piece->where] & battle->board.units[bv_enemy(piece->unit.side)])
        if (bv_piece_arm(position, &battle->pieces[bv_unit_at(battle, hex)]) == BV_ARM_CAVALRY)
            return TRUE;
    return FALSE;
}

static BvVerdict judge_leaving_square(const BvPosition *position, int piece, GString *why)
{
    const BvPiece *own = &battle_of(position)->pieces[piece];
    if (!bv_piece_is(own, BV_MARK_SQUARE))
        return BV_REFUSE(why, "B8.2", _("It is not in square."));
    return faces_cavalry(position, own)
               ? BV_REFUSE(why, "B8.2",
                           _("It must stay in square while enemy cavalry is adjacent."))
               : BV_ALLOWED;
}

/* The turn once it has paid for this piece's order. */
static BvTurn turn_after(const BvPosition *position, int piece)
{
    BvTurn turn = battle_of(position)->turn;
    if (!is_in_hand(position))
        bv_command_spend(position, &turn, piece);
    return turn;
}

static BvVerdict judge_batteries(const BvPosition *position, const BvOrder *order,
                                 const BvAction *action, GString *why)
{
    BvTurn turn = turn_after(position, order->piece);
    for (int i = 2; i < action->n_args; i++) {
        for (int k = 2; k < i; k++)
            if (action->args[k] == action->args[i])
                return BV_REFUSE(why, "B2.3", _("A battery can join in only once."));
        if (bv_targets_judge_battery(position, &turn, order, action->args[1], action->args[i], why))
            return BV_REFUSED;
        bv_command_spend(position, &turn, action->args[i]);
    }
    return BV_ALLOWED;
}

static BvVerdict judge_deed(const BvPosition *position, const BvAction *action, GString *why)
{
    const BvOrder order = bv_battle_order_for(position, action->args[0]);
    if (action->verb == BV_ACT_MOVE)
        return bv_battle_judge_move(position, &order, action->args[1], why);
    if (bv_targets_judge(position, &battle_of(position)->turn, &order,
                         action->verb == BV_ACT_FIRE ? BV_FIRE : BV_MELEE, action->args[1], why))
        return BV_REFUSED;
    return judge_batteries(position, &order, action, why);
}

static BvVerdict judge_orders(const BvPosition *position, const BvAction *action, GString *why)
{
    const BvBattle *battle = battle_of(position);
    if (action->verb == BV_ACT_DONE)
        return BV_ALLOWED;
    if (action->verb == BV_ACT_CONCEDE)
        return BV_WARN(why, "C7.2", _("Giving up the field counts as a rout."));
    if (bv_command_judge(position, &battle->turn, action->args[0], why) == BV_REFUSED)
        return BV_REFUSED;
    if (bv_is_reserve(battle->pieces[action->args[0]].where))
        return judge_entry(position, action, why);
    if (action->verb == BV_ACT_LEAVE_SQUARE)
        return judge_leaving_square(position, action->args[0], why);
    return (ORDER_VERBS & BV_VERB_BIT(action->verb)) != 0
               ? judge_deed(position, action, why)
               : bv_battle_judge_special(position, action, why);
}

/* Each battery alone, and then as many as the card can pay for. */
static void offer_batteries(const BvPosition *position, const BvOrder *order, int target,
                            BvOffers *offers)
{
    const BvBattle *battle = battle_of(position);
    BvTurn turn = turn_after(position, order->piece);
    BvAction all = BV_ACTION(turn.side, BV_ACT_COMBINE, order->piece, target);
    BV_EACH_HEX (hex, bv_targets_batteries(position, &turn, order, target)) {
        const int battery = bv_unit_at(battle, hex);
        bv_offers_add(offers, &BV_ACTION(turn.side, BV_ACT_COMBINE, order->piece, target, battery));
        if (all.n_args < BV_MAX_ARGS && bv_command_reaches(position, &turn, battery)) {
            bv_command_spend(position, &turn, battery);
            all.args[all.n_args++] = battery;
        }
    }
    if (all.n_args > 3)
        bv_offers_add(offers, &all);
}

static void offer_hexes(BvOffers *offers, int side, int verb, int piece, BvHexes hexes)
{
    BV_EACH_HEX (hex, hexes)
        bv_offers_add(offers, &BV_ACTION(side, verb, piece, hex));
}

/* With no list to add to, these only say whether there is anything to offer. Given `moves`, they
 * put the hexes that the piece can move to there, and not in the list. */
static gboolean offer_deeds(const BvPosition *position, const BvOrder *order, BvOffers *offers,
                            BvHexes *moves)
{
    const BvTurn *turn = &battle_of(position)->turn;
    const BvAllowance allowed = bv_order_allowance(position, turn, order);
    BvReach reach;
    reach.ends = 0;
    if (allowed.march > 0)
        bv_movement_reach(position, order, &allowed, &reach);
    if (offers == NULL && reach.ends != 0)
        return TRUE;
    const BvHexes enemies = bv_side_hexes(battle_of(position), bv_enemy(turn->side));
    const BvHexes melees = (bv_grid.around[order->hex] & enemies) != 0
                               ? bv_targets(position, turn, order, &allowed, BV_MELEE)
                               : 0;
    const BvHexes shots = allowed.fire ? bv_targets(position, turn, order, &allowed, BV_FIRE) : 0;
    if (offers != NULL) {
        offer_hexes(offers, turn->side, BV_ACT_FIRE, order->piece, shots);
        offer_hexes(offers, turn->side, BV_ACT_MELEE, order->piece, melees);
        BV_EACH_HEX (target, melees)
            offer_batteries(position, order, target, offers);
        if (moves != NULL)
            *moves = reach.ends;
        else
            offer_hexes(offers, turn->side, BV_ACT_MOVE, order->piece, reach.ends);
    }
    return (reach.ends | melees | shots) != 0;
}

static gboolean offer_piece(const BvPosition *position, int piece, BvOffers *offers, BvHexes *moves)
{
    const BvPiece *own = &battle_of(position)->pieces[piece];
    if (bv_is_reserve(own->where)) {
        const BvHexes entries = bv_movement_entries(position, piece);
        if (offers != NULL)
            offer_hexes(offers, own->unit.side, BV_ACT_MOVE, piece, entries);
        return entries != 0;
    }
    const BvOrder order = bv_order_begin(position, piece);
    gboolean any = offer_deeds(position, &order, offers, moves);
    if (any && offers == NULL)
        return TRUE;
    if (bv_piece_is(own, BV_MARK_SQUARE) && !faces_cavalry(position, own)) {
        if (offers != NULL)
            bv_offers_add(offers, &BV_ACTION(own->unit.side, BV_ACT_LEAVE_SQUARE, piece));
        any = TRUE;
    }
    return bv_battle_offer_special(position, piece, offers) || any;
}

/* Most of the orders are moves, and an even choice among them needs no list. */
typedef struct {
    int n_pieces;
    int total;
    struct {
        BvHexes hexes;
        int piece;
        int before; /* the moves of the pieces before it */
    } of[BV_MAX_UNITS];
} Moves;

static void note_moves(Moves *moves, int piece, BvHexes hexes)
{
    moves->of[moves->n_pieces].hexes = hexes;
    moves->of[moves->n_pieces].piece = piece;
    moves->of[moves->n_pieces++].before = moves->total;
    moves->total += bv_hexes_count(hexes);
}

static gboolean offer_pieces(const BvPosition *position, BvOffers *offers, Moves *moves)
{
    const BvBattle *battle = battle_of(position);
    if (bv_command_orders_left(&battle->turn) == 0)
        return FALSE;
    const BvHexes near = bv_command_hexes(position, &battle->turn);
    for (int i = 0; i < battle->n_pieces; i++) {
        const BvPiece *piece = &battle->pieces[i];
        if (piece->unit.side != battle->turn.side || bv_piece_is(piece, BV_MARK_ORDERED) ||
            (bv_is_hex(piece->where) && !bv_hexes_has(near, piece->where)) ||
            !bv_command_reaches(position, &battle->turn, i))
            continue;
        BvHexes hexes = 0;
        if (offer_piece(position, i, offers, moves != NULL ? &hexes : NULL) && offers == NULL)
            return TRUE;
        if (hexes != 0)
            note_moves(moves, i, hexes);
    }
    return FALSE;
}

/* To end the turn unasked would tell the enemy what the face-down pieces are not. */
static gboolean might_order(const BvBattle *battle)
{
    const BvTurn *turn = &battle->turn;
    if (bv_turn_is_by_section(turn) || turn->card == BV_COLD_STEEL || turn->card == BV_RALLY ||
        bv_command_orders_left(turn) == 0)
        return FALSE;
    BV_EACH_HEX (hex, battle->board.face_down & bv_side_hexes(battle, turn->side))
        if (!bv_piece_is(&battle->pieces[bv_piece_at(battle, hex)], BV_MARK_ORDERED))
            return TRUE;
    return FALSE;
}

static gboolean run_orders(BvPosition *position)
{
    if (offer_pieces(position, NULL, NULL) || might_order(battle_of(position)))
        return FALSE;
    bv_battle_end_turn(position);
    return TRUE;
}

static char *prompt_orders(const BvPosition *position)
{
    const int left = bv_command_orders_left(&battle_of(position)->turn);
    if (left == BV_MAX_UNITS)
        return g_strdup_printf(_("%s may give orders"), acting_name(position));
    return g_strdup_printf(ngettext("%s may give %d order", "%s may give %d orders", (gulong)left),
                           acting_name(position), left);
}

static void offer_orders(const BvPosition *position, int side, BvOffers *offers)
{
    offer_pieces(position, offers, NULL);
    offers->count = MIN(offers->count, BV_MAX_OFFERS - 2);
    bv_offers_add(offers, &BV_ACTION(side, BV_ACT_DONE));
    bv_offers_add(offers, &BV_ACTION(side, BV_ACT_CONCEDE));
}

static BvAction sample_orders(const BvPosition *position, int side, BvRng *rng)
{
    BvOffers others;
    Moves moves;
    others.count = moves.n_pieces = moves.total = 0;
    offer_pieces(position, &others, &moves);
    if (others.count + moves.total == 0)
        return BV_ACTION(side, BV_ACT_DONE);
    const int index = bv_rng_below(rng, moves.total + others.count);
    int at = moves.n_pieces - 1;
    if (at < 0 || index >= moves.total)
        return others.actions[index - moves.total];
    while (at > 0 && moves.of[at].before > index)
        at--;
    return BV_ACTION(side, BV_ACT_MOVE, moves.of[at].piece,
                     bv_hexes_nth(moves.of[at].hexes, index - moves.of[at].before));
}

static void enter(BvPosition *position, int piece, int hex)
{
    bv_battle_give_order(position, piece);
    BV_EMIT(position, BV_NEWS_ENTERED, bv_piece_tag(position, piece), hex);
    bv_board_put(position, piece, hex);
    bv_battle_mark_ordered(position, piece);
    bv_board_look(position);
}

static void attack(BvPosition *position, const BvAction *action)
{
    BvBattle *battle = battle_of(position);
    BvHexes guns = 0;
    for (int i = 2; i < action->n_args; i++) {
        guns |= bv_hex_bit(battle->pieces[action->args[i]].where);
        bv_battle_give_order(position, action->args[i]);
    }
    if (bv_command_attack_is_last(&battle->turn))
        battle->turn.orders[0] = 0;
    bv_battle_begin_combat(position, action->verb == BV_ACT_FIRE ? BV_FIRE : BV_MELEE,
                           action->args[1], guns);
}

static void apply_deed(BvPosition *position, const BvAction *action)
{
    if (action->verb != BV_ACT_HOLD && action->verb != BV_ACT_MOVE)
        attack(position, action);
    else if (action->verb == BV_ACT_HOLD ||
             !bv_battle_march(position, &battle_of(position)->order, action->args[1]))
        bv_battle_end_order(position);
}

static void apply_orders(BvPosition *position, const BvAction *action)
{
    BvBattle *battle = battle_of(position);
    const int piece = action->args[0];
    if (action->verb == BV_ACT_DONE) {
        bv_battle_end_turn(position);
    } else if (action->verb == BV_ACT_CONCEDE) {
        bv_battle_concede(position, action->side);
    } else if (bv_is_reserve(battle->pieces[piece].where)) {
        enter(position, piece, action->args[1]);
    } else if (((ORDER_VERBS | VERB(LEAVE_SQUARE)) & BV_VERB_BIT(action->verb)) == 0) {
        bv_battle_apply_special(position, action);
    } else {
        if (action->verb == BV_ACT_LEAVE_SQUARE) {
            battle->pieces[piece].marks &= ~BV_MARK_SQUARE;
            BV_EMIT(position, BV_NEWS_LEFT_SQUARE, bv_piece_tag(position, piece),
                    battle->pieces[piece].where);
        }
        battle->order = bv_order_begin(position, piece);
        bv_battle_give_order(position, piece);
        bv_step_go(position, BV_AT_ORDER, action->side, 0);
        if (action->verb != BV_ACT_LEAVE_SQUARE)
            apply_deed(position, action);
        else if (battle->turn.card == BV_GRANDE_MANOEUVRE)
            battle->turn = (BvTurn){battle->turn.number, battle->turn.side, BV_NONE, .given = 1};
    }
}

const BvStepKind bv_at_orders = {
    .id = "orders",
    .verbs = ORDER_VERBS | VERB(LEAVE_SQUARE) | VERB(SWAP) | VERB(MASS_MOVE) | VERB(REGROUP) |
             VERB(DONE) | VERB(CONCEDE),
    .run = run_orders,
    .ask = bv_battle_ask_orders,
    .prompt = prompt_orders,
    .judge = judge_orders,
    .offer = offer_orders,
    .sample = sample_orders,
    .apply = apply_orders,
};

static gboolean run_order(BvPosition *position)
{
    if (offer_deeds(position, &battle_of(position)->order, NULL, NULL))
        return FALSE;
    bv_battle_end_order(position);
    return TRUE;
}

static char *prompt_order(const BvPosition *position)
{
    const BvOrder *order = &battle_of(position)->order;
    const char *side = acting_name(position);
    const char *hex = bv_hex_name(order->hex);
    if (order->advanced)
        return g_strdup_printf(
            order->mobile ? _("%s: the cavalry in %s may ride one hex on, and fight a bonus melee")
                          : _("%s: the cavalry in %s may fight a bonus melee"),
            side, hex);
    return g_strdup_printf(order->mobile ? _("%s: the unit in %s may move or battle")
                                         : _("%s: the unit in %s may battle"),
                           side, hex);
}

static BvVerdict judge_order(const BvPosition *position, const BvAction *action, GString *why)
{
    const int piece = battle_of(position)->order.piece;
    if (action->verb == BV_ACT_HOLD)
        return BV_ALLOWED;
    if (action->args[0] != piece)
        return BV_REFUSE(why, "B2.3", _("Unit %d must first battle, or hold."), piece + 1);
    return judge_deed(position, action, why);
}

static void offer_order(const BvPosition *position, int side, BvOffers *offers)
{
    offer_deeds(position, &battle_of(position)->order, offers, NULL);
    bv_offers_add(offers, &BV_ACTION(side, BV_ACT_HOLD));
}

const BvStepKind bv_at_order = {
    .id = "order",
    .verbs = ORDER_VERBS | VERB(HOLD),
    .run = run_order,
    .ask = bv_battle_ask_orders,
    .prompt = prompt_order,
    .judge = judge_order,
    .offer = offer_order,
    .apply = apply_deed,
};
