/* Mass moves, swaps and regrouping (B3.1-B3.3). */
#include "games/battle/dice.h"
#include "games/battle/movement.h"
#include "games/battle/steps.h"

#define MOST_IN_A_MASS 3

static const BvPiece *piece_of(const BvPosition *position, int piece)
{
    return &battle_of(position)->pieces[piece];
}

static gboolean is_led(const BvPosition *position, int piece)
{
    return bv_leader_at(battle_of(position), piece_of(position, piece)->where) != BV_NONE;
}

/* An unordered unit of the side to move, on the board and free to move. */
static gboolean is_free(const BvPosition *position, int piece)
{
    const BvBattle *battle = battle_of(position);
    const BvPiece *own = &battle->pieces[piece];
    if (piece >= battle->n_pieces || own->unit.side != battle->turn.side ||
        (own->marks & (BV_MARK_ORDERED | BV_MARK_SQUARE)) != 0 || !bv_is_hex(own->where) ||
        bv_unit_at(battle, own->where) != piece)
        return FALSE;
    const int leader = bv_leader_at(battle, own->where);
    return leader == BV_NONE || !bv_piece_is(&battle->pieces[leader], BV_MARK_ORDERED);
}

static gboolean are_neighbours(const BvPosition *position, int a, int b)
{
    return bv_hex_distance(piece_of(position, a)->where, piece_of(position, b)->where) == 1;
}

/* They are known to be free, and neighbours. */
static inline BvVerdict judge_swap_ground(const BvPosition *position, int a, int b, GString *why)
{
    const BvBattle *battle = battle_of(position);
    const BvPiece *first = piece_of(position, a);
    const BvPiece *second = piece_of(position, b);
    const BvHexes both = bv_hex_bit(first->where) | bv_hex_bit(second->where);
    if ((both & battle->board.zoc[bv_enemy(battle->turn.side)]) != 0)
        return BV_REFUSE(why, "B3.2", _("Neither unit may be in an enemy’s zone of control."));
    if ((both & (battle->board.no_guns | battle->board.impassable)) != 0 &&
        (bv_hexes_has(bv_board_barred(battle, bv_piece_arm(position, first)), second->where) ||
         bv_hexes_has(bv_board_barred(battle, bv_piece_arm(position, second)), first->where)))
        return BV_REFUSE(why, "B5.3", _("Artillery cannot enter that terrain."));
    return BV_ALLOWED;
}

static BvVerdict judge_swap(const BvPosition *position, int a, int b, GString *why)
{
    if (!is_free(position, a) || !is_free(position, b) || !are_neighbours(position, a, b))
        return BV_REFUSE(why, "B3.2",
                         _("A swap is of two adjacent units that have had no order "
                           "and are free to move."));
    return judge_swap_ground(position, a, b, why);
}

static BvVerdict judge_mass_move(const BvPosition *position, const BvAction *action, GString *why)
{
    const gint32 *units = action->args;
    gboolean fits = action->n_args <= MOST_IN_A_MASS;
    for (int i = 0; fits && i < action->n_args; i++)
        fits = is_free(position, units[i]);
    if (!fits || !is_led(position, units[0]))
        return BV_REFUSE(why, "B3.1",
                         _("A mass move is of a unit with a leader and one or two more, all "
                           "unordered and free to move."));
    const gboolean second = are_neighbours(position, units[0], units[1]);
    if (action->n_args == 2)
        fits = second;
    else
        fits = units[1] != units[2] && units[0] != units[1] && units[0] != units[2] &&
               second + are_neighbours(position, units[0], units[2]) +
                       are_neighbours(position, units[1], units[2]) >=
                   2;
    return fits ? BV_ALLOWED : BV_REFUSE(why, "B3.1", _("The units must form an unbroken chain."));
}

static BvVerdict judge_regroup(const BvPosition *position, int a, int b, GString *why)
{
    const BvPiece *host = piece_of(position, a);
    if (!bv_edition_rules(position)->regroups)
        return BV_REFUSE(why, "F1", _("There is no regrouping with figures."));
    if (bv_piece_arm(position, host) == BV_ARM_LEADER || !is_led(position, a))
        return BV_REFUSE(why, "B3.3", _("Only a unit with a leader can regroup."));
    if (!is_free(position, b) || !are_neighbours(position, a, b) ||
        piece_of(position, b)->unit.troop != host->unit.troop)
        return BV_REFUSE(why, "B3.3",
                         _("It calls in an adjacent unit of its own type, which has "
                           "had no order and is free to move."));
    if (host->strength + piece_of(position, b)->strength > bv_piece_full(position, host))
        return BV_REFUSE(why, "B3.3", _("Together they would be over full strength."));
    return BV_ALLOWED;
}

BvVerdict bv_battle_judge_special(const BvPosition *position, const BvAction *action, GString *why)
{
    if (!bv_turn_is_by_section(&battle_of(position)->turn))
        return BV_REFUSE(why, "B3", _("A special order needs a section card."));
    if (action->verb == BV_ACT_MASS_MOVE)
        return judge_mass_move(position, action, why);
    return (action->verb == BV_ACT_SWAP ? judge_swap : judge_regroup)(position, action->args[0],
                                                                      action->args[1], why);
}

static BvHexes free_neighbours(const BvPosition *position, int hex)
{
    const BvBattle *battle = battle_of(position);
    BvHexes free = 0;
    BV_EACH_HEX (next, bv_grid.around[hex] & battle->board.units[battle->turn.side])
        if (is_free(position, bv_unit_at(battle, next)))
            free |= bv_hex_bit(next);
    return free;
}

static void offer_mass_moves(const BvPosition *position, int piece, BvHexes near, BvOffers *offers)
{
    const BvBattle *battle = battle_of(position);
    const int side = battle->turn.side;
    BvHexes listed = bv_hex_bit(piece_of(position, piece)->where);
    BV_EACH_HEX (second, near) {
        listed |= bv_hex_bit(second);
        bv_offers_add(offers,
                      &BV_ACTION(side, BV_ACT_MASS_MOVE, piece, bv_unit_at(battle, second)));
        BV_EACH_HEX (third, (near | free_neighbours(position, second)) & ~listed)
            bv_offers_add(offers,
                          &BV_ACTION(side, BV_ACT_MASS_MOVE, piece, bv_unit_at(battle, second),
                                     bv_unit_at(battle, third)));
    }
}

static gboolean offer_pairs(const BvPosition *position, int verb, int piece, BvHexes near,
                            BvOffers *offers)
{
    const BvBattle *battle = battle_of(position);
    gboolean any = FALSE;
    BV_EACH_HEX (hex, near) {
        const int other = bv_unit_at(battle, hex);
        if ((verb == BV_ACT_SWAP ? judge_swap_ground : judge_regroup)(position, piece, other, NULL))
            continue;
        any = TRUE;
        if (offers != NULL)
            bv_offers_add(offers, &BV_ACTION(battle->turn.side, verb, piece, other));
    }
    return any;
}

gboolean bv_battle_offer_special(const BvPosition *position, int piece, BvOffers *offers)
{
    const BvBattle *battle = battle_of(position);
    const int hex = piece_of(position, piece)->where;
    const BvHexes near = bv_turn_is_by_section(&battle->turn) && bv_unit_at(battle, hex) == piece
                             ? free_neighbours(position, hex)
                             : 0;
    if (near == 0)
        return FALSE;
    const gboolean free = is_free(position, piece);
    const gboolean swaps = free && offer_pairs(position, BV_ACT_SWAP, piece, near, offers);
    if (!is_led(position, piece))
        return swaps;
    if (free && offers != NULL)
        offer_mass_moves(position, piece, near, offers);
    return offer_pairs(position, BV_ACT_REGROUP, piece, near, offers) || free;
}

static void swap(BvPosition *position, int a, int b)
{
    const BvBattle *battle = battle_of(position);
    const int from = piece_of(position, a)->where;
    const int to = piece_of(position, b)->where;
    const int leader = bv_leader_at(battle, from);
    BV_EMIT(position, BV_NEWS_SWAPPED, bv_piece_tag(position, a), from, bv_piece_tag(position, b),
            to);
    bv_battle_give_order(position, a);
    bv_battle_mark_ordered(position, b);
    bv_board_put(position, a, BV_UNPLACED);
    if (leader != BV_NONE)
        bv_board_put(position, leader, BV_UNPLACED);
    bv_board_carry(position, b, from);
    bv_board_put(position, a, to);
    if (leader != BV_NONE)
        bv_board_put(position, leader, to);
    bv_board_look(position);
}

/* Its units count as ordered only as each moves, or when it ends. */
static void begin_mass_move(BvPosition *position, const BvAction *action)
{
    BvBattle *battle = battle_of(position);
    BvEvent event = BV_EVENT(BV_NEWS_MASS_MOVE, BV_NONE);
    bv_command_spend(position, &battle->turn, action->args[0]);
    bv_tally(&battle->orders, 1);
    for (; event.n_args < action->n_args; event.n_args++) {
        battle->pieces[action->args[event.n_args]].marks |= BV_MARK_CHOSEN;
        event.args[event.n_args] = bv_piece_tag(position, action->args[event.n_args]);
    }
    bv_emit(position, &event);
    bv_step_go(position, BV_AT_MASS_MOVE, action->side, 0);
}

static void call_in(BvPosition *position, int piece)
{
    bv_board_turn_up(position, bv_hex_bit(battle_of(position)->order.hex) |
                                   bv_hex_bit(piece_of(position, piece)->where));
    bv_step_go(position, BV_AT_REGROUP_ROLL, acting(position), piece);
}

void bv_battle_apply_special(BvPosition *position, const BvAction *action)
{
    if (action->verb == BV_ACT_SWAP) {
        swap(position, action->args[0], action->args[1]);
    } else if (action->verb == BV_ACT_MASS_MOVE) {
        begin_mass_move(position, action);
    } else {
        battle_of(position)->order = bv_order_begin(position, action->args[0]);
        bv_battle_give_order(position, action->args[0]);
        call_in(position, action->args[1]);
    }
}

static gboolean is_in_the_mass(const BvPosition *position, int piece)
{
    const BvPiece *own = piece_of(position, piece);
    return piece < battle_of(position)->n_pieces && bv_piece_is(own, BV_MARK_CHOSEN) &&
           bv_is_hex(own->where) && own->unit.side == acting(position);
}

static BvHexes mass_reach(const BvPosition *position, int piece)
{
    if (!is_in_the_mass(position, piece))
        return 0;
    const BvOrder order = bv_order_begin(position, piece);
    const BvAllowance allowed = bv_order_allowance(position, &battle_of(position)->turn, &order);
    BvReach reach;
    bv_movement_reach(position, &order, &allowed, &reach);
    return reach.ends;
}

static void end_mass_move(BvPosition *position)
{
    BvBattle *battle = battle_of(position);
    for (int i = 0; i < battle->n_pieces; i++) {
        if (bv_piece_is(&battle->pieces[i], BV_MARK_CHOSEN)) {
            battle->pieces[i].marks &= ~BV_MARK_CHOSEN;
            bv_battle_mark_ordered(position, i);
        }
    }
    bv_battle_end_order(position);
}

static gboolean run_mass_move(BvPosition *position)
{
    for (int i = 0; i < battle_of(position)->n_pieces; i++)
        if (mass_reach(position, i) != 0)
            return FALSE;
    end_mass_move(position);
    return TRUE;
}

static char *prompt_mass_move(const BvPosition *position)
{
    return g_strdup_printf(_("%s to move the units of the mass move"), acting_name(position));
}

static BvVerdict judge_mass_step(const BvPosition *position, const BvAction *action, GString *why)
{
    if (action->verb == BV_ACT_HOLD)
        return BV_ALLOWED;
    if (!is_in_the_mass(position, action->args[0]))
        return BV_REFUSE(why, "B3.1", _("It is not in the mass move, or has already moved."));
    const BvOrder order = bv_order_begin(position, action->args[0]);
    return bv_battle_judge_move(position, &order, action->args[1], why);
}

static void offer_mass_step(const BvPosition *position, int side, BvOffers *offers)
{
    for (int i = 0; i < battle_of(position)->n_pieces; i++)
        BV_EACH_HEX (hex, mass_reach(position, i))
            bv_offers_add(offers, &BV_ACTION(side, BV_ACT_MOVE, i, hex));
    bv_offers_add(offers, &BV_ACTION(side, BV_ACT_HOLD));
}

static void apply_mass_step(BvPosition *position, const BvAction *action)
{
    if (action->verb == BV_ACT_HOLD) {
        end_mass_move(position);
        return;
    }
    BvOrder order = bv_order_begin(position, action->args[0]);
    battle_of(position)->pieces[order.piece].marks &= ~BV_MARK_CHOSEN;
    bv_battle_march(position, &order, action->args[1]);
}

const BvStepKind bv_at_mass_move = {
    .id = "mass-move",
    .verbs = VERB(MOVE) | VERB(HOLD),
    .run = run_mass_move,
    .ask = bv_battle_ask_orders,
    .prompt = prompt_mass_move,
    .judge = judge_mass_step,
    .offer = offer_mass_step,
    .apply = apply_mass_step,
};

static void ask_regroup_roll(const BvPosition *position, BvQuestion *question)
{
    bv_ask_roll(question, BV_ACT_ROLL, &bv_d6, 1);
}

static char *prompt_regroup_roll(const BvPosition *position)
{
    return g_strdup_printf(_("%s to roll for regrouping, which takes %d or more"),
                           acting_name(position), bv_theatre(position->rules)->battle.regroup);
}

static void merge(BvPosition *position, int host_index, int guest_index)
{
    BvPiece *host = &battle_of(position)->pieces[host_index];
    BvPiece *guest = &battle_of(position)->pieces[guest_index];
    host->strength = (gint8)(host->strength + guest->strength);
    /* A unit's record holds only so much, and losses count by arm. */
    const int excess = MAX(host->strength + host->lost - BV_MAX_STRENGTH, 0);
    host->lost = (gint8)(host->lost - excess);
    guest->lost = (gint8)(guest->lost + excess);
    guest->strength = 0;
    bv_board_put(position, guest_index, BV_MERGED);
    guest->marks = 0;
    bv_board_look(position);
}

static void apply_regroup_roll(BvPosition *position, const BvAction *roll)
{
    const BvOrder *order = &battle_of(position)->order;
    const int guest = bv_step(position)->count;
    const gboolean merges = roll->args[0] >= bv_theatre(position->rules)->battle.regroup;
    BV_EMIT(position, merges ? BV_NEWS_MERGED : BV_NEWS_NOT_MERGED, bv_piece_tag(position, guest),
            piece_of(position, guest)->where, bv_piece_tag(position, order->piece), order->hex,
            roll->args[0]);
    bv_battle_mark_ordered(position, guest);
    if (merges)
        merge(position, order->piece, guest);
    bv_step_go(position, BV_AT_REGROUP, acting(position), 0);
}

const BvStepKind bv_at_regroup_roll = {
    .id = "regroup-roll",
    .ask = ask_regroup_roll,
    .prompt = prompt_regroup_roll,
    .apply = apply_regroup_roll,
};

static gboolean offer_calls(const BvPosition *position, BvOffers *offers)
{
    const BvOrder *order = &battle_of(position)->order;
    return offer_pairs(position, BV_ACT_REGROUP, order->piece,
                       free_neighbours(position, order->hex), offers);
}

static gboolean run_regroup(BvPosition *position)
{
    if (offer_calls(position, NULL))
        return FALSE;
    bv_battle_end_order(position);
    return TRUE;
}

static char *prompt_regroup(const BvPosition *position)
{
    return g_strdup_printf(_("%s may call in another unit"), acting_name(position));
}

static BvVerdict judge_call(const BvPosition *position, const BvAction *action, GString *why)
{
    const int host = battle_of(position)->order.piece;
    if (action->verb == BV_ACT_HOLD)
        return BV_ALLOWED;
    return action->args[0] == host
               ? judge_regroup(position, host, action->args[1], why)
               : BV_REFUSE(why, "B2.3", _("Unit %d must first call in another, or hold."),
                           host + 1);
}

static void offer_regroup(const BvPosition *position, int side, BvOffers *offers)
{
    offer_calls(position, offers);
    bv_offers_add(offers, &BV_ACTION(side, BV_ACT_HOLD));
}

static void apply_regroup(BvPosition *position, const BvAction *action)
{
    if (action->verb == BV_ACT_HOLD)
        bv_battle_end_order(position);
    else
        call_in(position, action->args[1]);
}

const BvStepKind bv_at_regroup = {
    .id = "regroup",
    .verbs = VERB(REGROUP) | VERB(HOLD),
    .run = run_regroup,
    .ask = bv_battle_ask_orders,
    .prompt = prompt_regroup,
    .judge = judge_call,
    .offer = offer_regroup,
    .apply = apply_regroup,
};
