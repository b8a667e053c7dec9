#include "games/battle/movement.h"

#include "games/battle/board.h"

static gboolean brings_leader(const BvPosition *position, const BvPiece *piece)
{
    return bv_piece_arm(position, piece) == BV_ARM_LEADER ||
           (bv_is_hex(piece->where) && bv_leader_at(bv_battle(position), piece->where) != BV_NONE);
}

/* The hexes that a piece may pass through, and those of them that it cannot stop in. */
static inline BvHexes open_to(const BvBattle *battle, int side, BvArm arm)
{
    return ~(bv_board_barred(battle, arm) | bv_side_hexes(battle, bv_enemy(side)));
}

static inline BvHexes taken_for(const BvBoard *board, int side, BvArm arm, gboolean with_leader)
{
    return (arm != BV_ARM_LEADER ? board->units[side] : 0) |
           (with_leader ? board->leaders[side] : 0);
}

BvHexes bv_movement_room(const BvPosition *position, int piece)
{
    const BvBattle *battle = bv_battle(position);
    const BvPiece *own = &battle->pieces[piece];
    const BvArm arm = bv_piece_arm(position, own);
    return BV_ALL_HEXES & open_to(battle, own->unit.side, arm) &
           ~taken_for(&battle->board, own->unit.side, arm, brings_leader(position, own));
}

static gboolean works_stop(const BvPosition *position)
{
    return bv_battle(position)->board.fortified != 0 &&
           bv_theatre(position->rules)->ground[BV_TERRAIN_WORKS].entering != BV_ENTERING_FREE;
}

/* The neighbours of these hexes that can be entered without crossing works. */
static BvHexes around_works(const BvBattle *battle, BvHexes from)
{
    BvHexes free = bv_hexes_around(from) & ~battle->board.fortified;
    BV_EACH_HEX (hex, bv_hexes_around(from) & battle->board.fortified)
        BV_EACH_HEX (next, bv_grid.around[hex] & from)
            if (!bv_board_is_protected(battle, hex, next))
                free |= bv_hex_bit(hex);
    return free;
}

void bv_movement_reach(const BvPosition *position, const BvOrder *order, const BvAllowance *allowed,
                       BvReach *reach)
{
    const BvBattle *battle = bv_battle(position);
    const BvBoard *board = &battle->board;
    const BvPiece *piece = &battle->pieces[order->piece];
    const BvTroop *troop = bv_piece_troop(position, piece);
    const int side = piece->unit.side;
    const BvHexes start = bv_hex_bit(order->hex);
    const BvHexes zoc = board->zoc[bv_enemy(side)];
    const BvHexes open = open_to(battle, side, troop->arm);
    const gboolean with_leader = brings_leader(position, piece);
    /* B5.2 */
    const BvHexes jammed = troop->arm != BV_ARM_LEADER && (start & zoc) ? board->units[side] : 0;

    BvHexes next = allowed->march > 0 ? bv_grid.around[order->hex] & open & ~jammed : 0;
    BvHexes seen = start | next;
    BvHexes near = allowed->move > 0 ? next : 0;
    int steps = MIN(allowed->march, 1);
    reach->reached[0] = reach->onward[0] = start;
    reach->reached[1] = next;
    if (allowed->march > 1) {
        /* B5.1, B5.3, and B4: a leaderless unit stops for a lone leader. */
        BvHexes spent = start | zoc | board->stops |
                        (with_leader ? 0 : board->leaders[side] & ~board->units[side]);
        const gboolean works = works_stop(position);
        for (; steps < allowed->march; steps++) {
            if (G_UNLIKELY(works))
                next &= around_works(battle, reach->onward[steps - 1]);
            const BvHexes from = next & ~spent;
            if (from == 0)
                break;
            spent |= from;
            next = bv_hexes_around(from) & open;
            reach->onward[steps] = from;
            reach->reached[steps + 1] = next & ~seen;
            seen |= next;
            if (steps < allowed->move)
                near = seen;
        }
    }
    reach->steps = steps;
    const gboolean light = troop->arm == BV_ARM_INFANTRY && bv_troop_is(troop, BV_CLASS_LIGHT);
    reach->ends = seen & ~start & ~taken_for(board, side, troop->arm, with_leader);
    reach->fighting =
        allowed->fire || allowed->melee ? reach->ends & near & ~board->no_battle[light] : 0;
}

gboolean bv_movement_stops(const BvPosition *position, int from, int to)
{
    const BvBattle *battle = bv_battle(position);
    return bv_hexes_has(battle->board.stops, to) ||
           (works_stop(position) && bv_board_is_protected(battle, to, from));
}

/* Of equal ways, it takes one that crosses no works, then one that is clear of friends, which a
 * bounce would find in its way (B8.2), and then the straightest. */
static int step_before(const BvPosition *position, const BvReach *reach, int step, int hex)
{
    const BvBattle *battle = bv_battle(position);
    const BvHexes taken = bv_side_hexes(battle, 0) | bv_side_hexes(battle, 1);
    const int start = bv_hexes_first(reach->reached[0]);
    int best = BV_NONE;
    int best_cost = G_MAXINT;
    BV_EACH_HEX (from, reach->onward[step - 1] & bv_grid.around[hex]) {
        const int cost = 4 * bv_movement_stops(position, from, hex) +
                         2 * bv_hexes_has(taken, from) +
                         !bv_hexes_has(bv_grid.lines[start][hex].through, from);
        if (cost < best_cost) {
            best = from;
            best_cost = cost;
        }
    }
    return best;
}

static int steps_to(const BvReach *reach, int to)
{
    int steps = 1;
    while (!bv_hexes_has(reach->reached[steps], to))
        steps++;
    return steps;
}

int bv_movement_route(const BvPosition *position, const BvReach *reach, int to,
                      int route[BV_MAX_MOVE + 1])
{
    const int steps = steps_to(reach, to);
    route[steps] = to;
    for (int step = steps; step > 0; step--)
        route[step - 1] = step_before(position, reach, step, route[step]);
    return steps + 1;
}

BvOrder bv_movement_follow(const BvPosition *position, const BvOrder *order, const BvReach *reach,
                           int to)
{
    const int steps = steps_to(reach, to);
    BvOrder moved = *order;
    moved.hex = (gint8)to;
    moved.left = (gint8)(steps == 1 ? order->hex : step_before(position, reach, steps, to));
    moved.mobile = FALSE;
    moved.halted = (gint8)(order->halted || bv_movement_stops(position, moved.left, to));
    return moved;
}

BvHexes bv_movement_entries(const BvPosition *position, int piece)
{
    const BvBattle *battle = bv_battle(position);
    const BvPiece *own = &battle->pieces[piece];
    const BvBaseline baseline = bv_battle_baseline(battle, own->unit.side);
    return bv_rows(baseline, 1, 1) & bv_grid.sections[baseline][own->where - BV_RESERVE] &
           bv_movement_room(position, piece) & ~battle->board.zoc[bv_enemy(own->unit.side)];
}

BvVerdict bv_movement_judge_room(const BvPosition *position, int piece, int hex, GString *why)
{
    const BvBattle *battle = bv_battle(position);
    const BvPiece *own = &battle->pieces[piece];
    const char *terrain = bv_words_label(&bv_terrain_words, NULL, battle->board.terrain[hex]);
    if (bv_hexes_has(bv_movement_room(position, piece), hex))
        return BV_ALLOWED;
    if (bv_hexes_has(battle->board.impassable, hex))
        return BV_REFUSE(why, "B5.3", _("%s: nothing can enter it."), terrain);
    if (bv_hexes_has(bv_board_barred(battle, bv_piece_arm(position, own)), hex))
        return BV_REFUSE(why, "B5.3", _("%s: artillery cannot enter it."), terrain);
    if (bv_hexes_has(bv_side_hexes(battle, bv_enemy(own->unit.side)), hex))
        return BV_REFUSE(why, "B5.2", _("The enemy holds that hex."));
    if (bv_piece_arm(position, own) != BV_ARM_LEADER && bv_unit_at(battle, hex) != BV_NONE)
        return BV_REFUSE(why, "B5.2", _("Two units cannot share a hex."));
    return BV_REFUSE(why, "B4", _("Two leaders cannot share a hex."));
}

BvVerdict bv_movement_refuse(const BvPosition *position, const BvOrder *order,
                             const BvAllowance *allowed, int to, GString *why)
{
    const BvPiece *piece = &bv_battle(position)->pieces[order->piece];
    if (to == order->hex)
        return BV_REFUSE(why, NULL, _("It is already there."));
    if (bv_piece_is(piece, BV_MARK_SQUARE))
        return BV_REFUSE(why, "B8.2", _("A square cannot move."));
    if (!order->mobile && order->advanced)
        return BV_REFUSE(why, "B7.4", _("Its advance has ended."));
    if (!order->mobile && bv_order_has_moved(order))
        return BV_REFUSE(why, "B2.3", _("It has made its move."));
    if (!order->mobile)
        return BV_REFUSE(why, "B4", _("A unit that a leader has joined cannot move that turn."));
    if (allowed->march == 0)
        return BV_REFUSE(why, "B2.6", _("This card allows it no move."));
    if (bv_movement_judge_room(position, order->piece, to, why) == BV_REFUSED)
        return BV_REFUSED;
    if (bv_hex_distance(order->hex, to) > allowed->march)
        return BV_REFUSE(why, "B4",
                         ngettext("That is too far: it moves %d hex.",
                                  "That is too far: it moves %d hexes.", (gulong)allowed->march),
                         allowed->march);
    return BV_REFUSE(why, "B5",
                     _("No way leads there. A piece stops on entering woods, a town, a ford, a "
                       "marsh or an enemy’s zone of control, and passes through friends only "
                       "when clear of the enemy."));
}
