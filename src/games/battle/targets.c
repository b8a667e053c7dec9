#include "games/battle/targets.h"

#include "games/battle/board.h"

static int side_of(const BvPosition *position, const BvOrder *order)
{
    return bv_battle(position)->pieces[order->piece].unit.side;
}

static int dice_of(const BvPosition *position, const BvTurn *turn, const BvOrder *order,
                   BvCombatKind kind, int target)
{
    const BvClash clash = bv_clash_of_order(position, turn, order, kind, target);
    BvCount count;
    bv_count_clash(position, &clash, &count);
    return count.throw.dice;
}

/* The hex that the board still has the piece in, if it is only thought to have left it. */
static BvHexes vacated(const BvPosition *position, const BvOrder *order)
{
    const int where = bv_battle(position)->pieces[order->piece].where;
    return bv_is_hex(where) ? bv_hex_bit(where) : 0;
}

/* B6.2: the zones of enemy units that are nearer than the target. */
static BvHexes nearer_zones(const BvBattle *battle, int side, int from, int target)
{
    const BvBoard *board = &battle->board;
    const BvHexes enemies =
        board->units[bv_enemy(side)] | (board->leaders[bv_enemy(side)] & board->face_down);
    const BvHexes nearer = enemies & bv_grid.within[from][bv_hex_distance(from, target) - 1];
    return nearer != 0 ? bv_hexes_around(nearer) : 0;
}

static gboolean can_shoot(const BvBattle *battle, int side, int from, int target, BvHexes absent,
                          BvHexes present)
{
    return !bv_line_is_cut(&bv_grid.lines[from][target],
                           bv_board_obstacles(battle, from, target, absent) | present |
                               nearer_zones(battle, side, from, target));
}

/* The enemy units that range and neighbours leave it, sight aside. */
static BvHexes in_range(const BvPosition *position, const BvOrder *order)
{
    const BvBattle *battle = bv_battle(position);
    const BvPiece *piece = &battle->pieces[order->piece];
    const BvHexes enemies = battle->board.units[bv_enemy(piece->unit.side)];
    const BvHexes adjacent = enemies & bv_grid.around[order->hex];
    if (adjacent != 0) /* B6.1, F2 */
        return bv_edition_rules(position)->fires_adjacent ? adjacent : 0;
    return enemies &
           bv_grid.within[order->hex][bv_troop_range(bv_piece_troop(position, piece),
                                                     bv_battle_edition(position), piece->strength)];
}

static BvHexes fire_targets(const BvPosition *position, const BvTurn *turn, const BvOrder *order)
{
    const BvBattle *battle = bv_battle(position);
    const BvPiece *piece = &battle->pieces[order->piece];
    const BvHexes candidates = in_range(position, order);
    if (candidates == 0)
        return 0;
    const BvHexes absent =
        vacated(position, order) | bv_board_overlooked(position, piece, order->hex);
    BvHexes targets = 0;
    BV_EACH_HEX (hex, candidates)
        if (can_shoot(battle, piece->unit.side, order->hex, hex, absent, 0) &&
            dice_of(position, turn, order, BV_FIRE, hex) > 0)
            targets |= bv_hex_bit(hex);
    return targets;
}

/* F3: cavalry must attack cavalry first, and failing that a square. */
static BvHexes first_duty(const BvPosition *position, BvHexes targets)
{
    const BvBattle *battle = bv_battle(position);
    BvHexes cavalry = 0;
    BvHexes squares = 0;
    BV_EACH_HEX (hex, targets) {
        const BvPiece *enemy = &battle->pieces[bv_piece_at(battle, hex)];
        cavalry |= bv_piece_arm(position, enemy) == BV_ARM_CAVALRY ? bv_hex_bit(hex) : 0;
        squares |= bv_piece_is(enemy, BV_MARK_SQUARE) ? bv_hex_bit(hex) : 0;
    }
    if (cavalry != 0)
        return cavalry;
    return squares != 0 ? squares : targets;
}

static BvHexes melee_targets(const BvPosition *position, const BvTurn *turn, const BvOrder *order,
                             const BvAllowance *allowed)
{
    const BvBattle *battle = bv_battle(position);
    const BvArm arm = bv_piece_arm(position, &battle->pieces[order->piece]);
    const gboolean limited = bv_edition_rules(position)->limits_melee;
    BvHexes candidates =
        bv_grid.around[order->hex] & bv_side_hexes(battle, bv_enemy(side_of(position, order)));
    if (limited && arm == BV_ARM_ARTILLERY)
        return 0;
    if (limited && arm == BV_ARM_INFANTRY && !allowed->charge)
        candidates &= bv_grid.around[order->began];
    BvHexes targets = 0;
    BV_EACH_HEX (hex, candidates)
        if (dice_of(position, turn, order, BV_MELEE, hex) > 0)
            targets |= bv_hex_bit(hex);
    return limited && arm == BV_ARM_CAVALRY ? first_duty(position, targets) : targets;
}

BvHexes bv_targets(const BvPosition *position, const BvTurn *turn, const BvOrder *order,
                   const BvAllowance *allowed, BvCombatKind kind)
{
    if (kind == BV_FIRE)
        return allowed->fire ? fire_targets(position, turn, order) : 0;
    return allowed->melee ? melee_targets(position, turn, order, allowed) : 0;
}

static BvVerdict refuse_fire(const BvPosition *position, const BvOrder *order, int target,
                             GString *why)
{
    const BvBattle *battle = bv_battle(position);
    const BvPiece *piece = &battle->pieces[order->piece];
    const int range = bv_troop_range(bv_piece_troop(position, piece), bv_battle_edition(position),
                                     piece->strength);
    const int distance = bv_hex_distance(order->hex, target);
    const BvHexes absent =
        vacated(position, order) | bv_board_overlooked(position, piece, order->hex);
    if (distance > range)
        return BV_REFUSE(why, "B4", _("The range is %d, and it reaches only %d."), distance, range);
    if (bv_line_is_cut(&bv_grid.lines[order->hex][target],
                       bv_board_obstacles(battle, order->hex, target, absent)))
        return BV_REFUSE(why, "B6.2", _("It has no line of sight."));
    if (bv_unit_at(battle, target) == BV_NONE)
        return BV_REFUSE(why, "B6.1", _("A lone leader cannot be fired on."));
    if (!bv_hexes_has(in_range(position, order), target))
        return bv_edition_rules(position)->fires_adjacent
                   ? BV_REFUSE(why, "F2", _("A unit next to the enemy fires only at a neighbour."))
                   : BV_REFUSE(why, "B6.1", _("A unit next to an enemy unit cannot fire."));
    if (!can_shoot(battle, piece->unit.side, order->hex, target, absent, 0))
        return BV_REFUSE(why, "B6.2", _("The zone of control of a nearer enemy blocks the shot."));
    return BV_REFUSE(why, "B5.3", _("It would have no dice to roll."));
}

static BvVerdict refuse_melee(const BvPosition *position, const BvTurn *turn, const BvOrder *order,
                              int target, GString *why)
{
    if (bv_hex_distance(order->hex, target) > 1)
        return BV_REFUSE(why, "B7", _("A melee is fought with a neighbour."));
    if (dice_of(position, turn, order, BV_MELEE, target) == 0)
        return BV_REFUSE(why, "B5.3", _("It would have no dice to roll."));
    switch (bv_piece_arm(position, &bv_battle(position)->pieces[order->piece])) {
    case BV_ARM_INFANTRY:
        return BV_REFUSE(why, "F3", _("Infantry may only melee a hex that it began next to."));
    case BV_ARM_CAVALRY:
        return BV_REFUSE(why, "F3", _("Cavalry must attack cavalry first, and then a square."));
    default:
        return BV_REFUSE(why, "F3", _("Artillery never attacks in melee."));
    }
}

BvVerdict bv_targets_judge(const BvPosition *position, const BvTurn *turn, const BvOrder *order,
                           BvCombatKind kind, int target, GString *why)
{
    const BvBattle *battle = bv_battle(position);
    const BvAllowance allowed = bv_order_allowance(position, turn, order);
    const BvArm arm = bv_piece_arm(position, &battle->pieces[order->piece]);
    if (bv_hexes_has(bv_targets(position, turn, order, &allowed, kind), target))
        return BV_ALLOWED;
    if (!bv_hexes_has(bv_side_hexes(battle, bv_enemy(side_of(position, order))), target))
        return BV_REFUSE(why, NULL, _("There is no enemy in %s."), bv_hex_name(target));
    if (arm == BV_ARM_LEADER)
        return BV_REFUSE(why, "B4", _("A leader never fights."));
    if (kind == BV_FIRE && arm == BV_ARM_CAVALRY)
        return BV_REFUSE(why, "B4", _("Cavalry never fires: it must be next to its target."));
    if (kind == BV_FIRE)
        return allowed.fire ? refuse_fire(position, order, target, why)
                            : BV_REFUSE(why, "B2.6", _("This card allows it no fire."));
    return allowed.melee ? refuse_melee(position, turn, order, target, why)
                         : BV_REFUSE(why, "B2.6", _("This card allows it no melee."));
}

BvVerdict bv_targets_judge_battery(const BvPosition *position, const BvTurn *turn,
                                   const BvOrder *order, int target, int battery, GString *why)
{
    const BvBattle *battle = bv_battle(position);
    if (bv_piece_arm(position, &battle->pieces[order->piece]) == BV_ARM_ARTILLERY ||
        bv_unit_at(battle, target) == BV_NONE || turn->card == BV_GRANDE_MANOEUVRE)
        return BV_REFUSE(why, "B7.5",
                         _("Guns join only a melee that infantry or cavalry leads "
                           "against a unit, under a card that lets both battle."));
    if (bv_command_judge(position, turn, battery, why) == BV_REFUSED)
        return BV_REFUSED;
    const BvPiece *guns = &battle->pieces[battery];
    if (bv_piece_arm(position, guns) != BV_ARM_ARTILLERY || !bv_is_hex(guns->where))
        return BV_REFUSE(why, "B7.5", _("Only guns on the board can join a melee."));
    const BvOrder own = bv_order_begin(position, battery);
    const gboolean melees =
        bv_hex_distance(own.hex, target) == 1 && !bv_edition_rules(position)->fires_adjacent;
    const gboolean sighted =
        melees || (bv_order_allowance(position, turn, &own).fire &&
                   bv_hexes_has(in_range(position, &own), target) &&
                   can_shoot(battle, guns->unit.side, own.hex, target, vacated(position, order),
                             bv_hex_bit(order->hex)));
    if (!sighted || bv_count_battery(position, turn, own.hex, target) == 0)
        return BV_REFUSE(why, "B7.5",
                         _("Battery %d has no shot at %s; it cannot fire over friends for this."),
                         battery + 1, bv_hex_name(target));
    return BV_ALLOWED;
}

BvHexes bv_targets_batteries(const BvPosition *position, const BvTurn *turn, const BvOrder *order,
                             int target)
{
    const BvBattle *battle = bv_battle(position);
    BvHexes batteries = 0;
    if (bv_command_orders_left(turn) == 0)
        return 0;
    BV_EACH_HEX (hex, battle->board.units[turn->side] & bv_grid.within[target][BV_MAX_RANGE]) {
        const int piece = bv_unit_at(battle, hex);
        if (bv_piece_arm(position, &battle->pieces[piece]) == BV_ARM_ARTILLERY &&
            bv_targets_judge_battery(position, turn, order, target, piece, NULL) == BV_ALLOWED)
            batteries |= bv_hex_bit(hex);
    }
    return batteries;
}
