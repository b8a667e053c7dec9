#include "games/battle/command.h"

#define ALL_SECTIONS ((1 << BV_N_SECTIONS) - 1)

static const BvCardRules *rules_of_card(const BvPosition *position, int card)
{
    return &bv_theatre(position->rules)->cards[card];
}

static gboolean is_led(const BvBattle *battle, const BvPiece *piece)
{
    return bv_leader_at(battle, piece->where) != BV_NONE;
}

static gboolean is_engaged(const BvBattle *battle, const BvPiece *piece)
{
    return (bv_grid.around[piece->where] & battle->board.units[bv_enemy(piece->unit.side)]) != 0;
}

/* Whether a piece on the board is of the troops that a tactic card names. */
static gboolean is_named(const BvPosition *position, int card, const BvPiece *piece)
{
    const BvBattle *battle = bv_battle(position);
    const BvTroop *troop = bv_piece_troop(position, piece);
    switch (card) {
    case BV_BAYONET_CHARGE:
    case BV_FORCE_MARCH:
        return troop->arm == BV_ARM_INFANTRY;
    case BV_BOMBARD:
        return troop->arm == BV_ARM_ARTILLERY;
    case BV_CAVALRY_CHARGE:
        return troop->arm == BV_ARM_CAVALRY ||
               (troop->arm == BV_ARM_ARTILLERY && bv_troop_is(troop, BV_CLASS_HORSE));
    case BV_FIRE_AND_HOLD:
        return (troop->arm == BV_ARM_INFANTRY || troop->arm == BV_ARM_ARTILLERY) &&
               !is_engaged(battle, piece);
    case BV_COLD_STEEL:
        return troop->arm != BV_ARM_LEADER &&
               (bv_grid.around[piece->where] & bv_side_hexes(battle, bv_enemy(piece->unit.side)));
    case BV_LEADERSHIP:
        return is_led(battle, piece);
    case BV_RALLY:
        return piece->strength < bv_piece_full(position, piece);
    case BV_NONE:
        return troop->arm != BV_ARM_LEADER;
    default:
        return card != BV_FIRST_STRIKE;
    }
}

int bv_command_effect(const BvPosition *position, int side, BvBattleCard card)
{
    const BvBattle *battle = bv_battle(position);
    if (card == BV_COUNTER_ATTACK) {
        const int last = battle->sides[bv_enemy(side)].last_card;
        if (last == BV_NONE || last == BV_FIRST_STRIKE || last == BV_COUNTER_ATTACK)
            return BV_NONE;
        card = bv_card_mirrored(last);
    }
    if (bv_card_is_section(card) || card == BV_FIRST_STRIKE || card == BV_ELAN)
        return (int)card;
    BV_EACH_HEX (hex, bv_side_hexes(battle, side))
        if (is_named(position, (int)card, &battle->pieces[bv_piece_at(battle, hex)]))
            return (int)card;
    return BV_NONE;
}

BvTurn bv_command_turn(const BvPosition *position, int side, BvBattleCard card)
{
    const BvBattle *battle = bv_battle(position);
    const int effect = bv_command_effect(position, side, card);
    BvTurn turn = {battle->turn.number, (gint8)side, (gint8)effect};
    if (effect == BV_NONE) {
        turn.orders[0] = 1;
        return turn;
    }
    const BvCardRules *rules = rules_of_card(position, effect);
    if (!bv_card_is_section(effect)) {
        turn.orders[0] = (gint8)(effect == BV_ELAN || effect == BV_RALLY ? 0 : rules->orders);
        turn.sections = effect == BV_FORCE_MARCH ? ALL_SECTIONS : 0;
        return turn;
    }
    for (BvSection section = 0; section < BV_N_SECTIONS; section++)
        if (rules->sections[section] > 0) /* B2.4 */
            turn.orders[section] =
                (gint8)(rules->by_command ? battle->sides[side].held : rules->sections[section]);
    return turn;
}

int bv_command_dice(const BvPosition *position, BvBattleCard card, int held)
{
    const int fixed = rules_of_card(position, (int)card)->figures_roll; /* F6 */
    return bv_battle_edition(position) == BV_EDITION_FIGURES && fixed > 0 ? fixed : held + 1;
}

static guint sections_of(const BvBattle *battle, const BvPiece *piece)
{
    return bv_is_hex(piece->where)
               ? bv_hex_sections(piece->where, bv_battle_baseline(battle, piece->unit.side))
               : 1U << (piece->where - BV_RESERVE);
}

static void charge_sections(BvTurn *turn, guint sections)
{
    if ((sections & (sections - 1)) == 0)
        turn->orders[sections >> 1]--;
    else
        turn->shared[(sections & 1U << BV_RIGHT) != 0]++;
}

/* An order on a section line is charged to whichever section can spare it in the end. */
static gboolean sections_can_pay(const BvTurn *before, guint sections)
{
    if ((before->shared[0] | before->shared[1]) == 0 && (sections & (sections - 1)) == 0)
        return before->orders[sections >> 1] > 0;
    BvTurn turn = *before;
    charge_sections(&turn, sections);
    const gint8 *left = turn.orders;
    const int from_centre =
        MAX(turn.shared[0] - left[BV_LEFT], 0) + MAX(turn.shared[1] - left[BV_RIGHT], 0);
    return left[BV_LEFT] >= 0 && left[BV_RIGHT] >= 0 && from_centre <= left[BV_CENTRE];
}

BvHexes bv_command_hexes(const BvPosition *position, const BvTurn *turn)
{
    if (!bv_turn_is_by_section(turn))
        return BV_ALL_HEXES;
    const BvHexes *sections = bv_grid.sections[bv_battle_baseline(bv_battle(position), turn->side)];
    BvHexes hexes = 0;
    for (BvSection section = 0; section < BV_N_SECTIONS; section++)
        hexes |= turn->orders[section] > 0 ? sections[section] : 0;
    return hexes;
}

gboolean bv_command_reaches(const BvPosition *position, const BvTurn *turn, int piece)
{
    const BvBattle *battle = bv_battle(position);
    const BvPiece *own = &battle->pieces[piece];
    if (own->unit.side != turn->side || bv_piece_is(own, BV_MARK_ORDERED) ||
        own->where >= BV_UNPLACED)
        return FALSE;
    if (bv_turn_is_by_section(turn))
        return sections_can_pay(turn, sections_of(battle, own));
    if (!bv_is_hex(own->where))
        return FALSE;
    switch (turn->card) {
    case BV_ELAN:
        return turn->orders[bv_piece_arm(position, own)] > 0 || turn->orders[BV_ANY_ARM] > 0;
    case BV_COLD_STEEL:
    case BV_RALLY:
        return bv_piece_is(own, BV_MARK_CHOSEN);
    case BV_FORCE_MARCH:
        return is_named(position, turn->card, own) &&
               (sections_of(battle, own) & (guint)turn->sections) != 0;
    case BV_LEADERSHIP:
        return is_led(battle, own) &&
               !bv_piece_is(&battle->pieces[bv_leader_at(battle, own->where)], BV_MARK_ORDERED);
    case BV_GRANDE_MANOEUVRE:
        return turn->orders[0] > 0 && (turn->given == 0 || !bv_piece_is(own, BV_MARK_SQUARE));
    default:
        return turn->orders[0] > 0 && is_named(position, turn->card, own);
    }
}

BvVerdict bv_command_judge(const BvPosition *position, const BvTurn *turn, int piece, GString *why)
{
    const BvBattle *battle = bv_battle(position);
    if (piece >= battle->n_pieces)
        return BV_REFUSE(why, NULL, _("There is no unit %d."), piece + 1);
    const BvPiece *own = &battle->pieces[piece];
    if (bv_command_reaches(position, turn, piece))
        return BV_ALLOWED;
    if (own->unit.side != turn->side)
        return BV_REFUSE(why, NULL, _("Unit %d belongs to %s."), piece + 1,
                         bv_side_name(position->rules, own->unit.side));
    if (own->where >= BV_UNPLACED)
        return BV_REFUSE(why, NULL, _("Unit %d is out of the battle."), piece + 1);
    if (bv_piece_is(own, BV_MARK_ORDERED))
        return BV_REFUSE(why, "B2.3", _("It has had its order this turn."));
    if (bv_turn_is_by_section(turn))
        return BV_REFUSE(why, "B2.5", _("%s has no order left for that section."),
                         bv_card_name(turn->card));
    if (!bv_is_hex(own->where))
        return BV_REFUSE(why, "B3.4", _("Only a section card brings a piece onto the board."));
    if (turn->card == BV_NONE)
        return BV_REFUSE(why, "B2.6", _("This card orders one unit, and no leader."));
    if (turn->card == BV_FORCE_MARCH && is_named(position, turn->card, own))
        return BV_REFUSE(why, "B2.6", _("A Force March keeps to one section."));
    g_autofree char *text = why != NULL ? bv_card_text(bv_theatre(position->rules)->cards,
                                                       turn->card, bv_battle_edition(position))
                                        : NULL;
    return BV_REFUSE(why, "B2.6", _("%s has no order for it. %s"), bv_card_name(turn->card), text);
}

void bv_command_spend(const BvPosition *position, BvTurn *turn, int piece)
{
    const BvBattle *battle = bv_battle(position);
    const BvPiece *own = &battle->pieces[piece];
    const BvArm arm = bv_piece_arm(position, own);
    turn->given = (gint8)MIN(turn->given + 1, BV_MOST_ORDERS);
    if (bv_turn_is_by_section(turn))
        charge_sections(turn, sections_of(battle, own));
    else if (turn->card == BV_ELAN)
        turn->orders[turn->orders[arm] > 0 ? arm : BV_ANY_ARM]--;
    else if (turn->card == BV_FORCE_MARCH)
        turn->sections = (gint8)((guint)turn->sections & sections_of(battle, own));
    else if (turn->orders[0] > 0)
        turn->orders[0]--;
}

int bv_command_orders_left(const BvTurn *turn)
{
    if (turn->card == BV_FORCE_MARCH || turn->card == BV_COLD_STEEL ||
        turn->card == BV_LEADERSHIP || turn->card == BV_RALLY)
        return BV_MAX_UNITS;
    return turn->orders[0] + turn->orders[1] + turn->orders[2] + turn->orders[BV_ANY_ARM] -
           turn->shared[0] - turn->shared[1];
}

gboolean bv_command_names(const BvPosition *position, BvBattleCard card, const BvPiece *piece)
{
    return bv_is_hex(piece->where) && is_named(position, (int)card, piece);
}

void bv_command_preview(const BvPosition *position, int side, BvBattleCard card,
                        gboolean lit[BV_MAX_UNITS])
{
    const BvBattle *battle = bv_battle(position);
    const BvTurn turn = bv_command_turn(position, side, card);
    const gboolean later =
        turn.card == BV_ELAN || turn.card == BV_RALLY || turn.card == BV_COLD_STEEL;
    for (int i = 0; i < battle->n_pieces; i++)
        lit[i] = later ? battle->pieces[i].unit.side == side &&
                             bv_command_names(position, turn.card, &battle->pieces[i])
                       : bv_command_reaches(position, &turn, i);
}

BvOrder bv_order_begin(const BvPosition *position, int piece)
{
    const BvBattle *battle = bv_battle(position);
    const BvPiece *own = &battle->pieces[piece];
    const int leader = bv_leader_at(battle, own->where);
    /* B4: a unit that a leader has joined may not move. */
    const gboolean joined = leader != BV_NONE && leader != piece &&
                            bv_piece_is(&battle->pieces[leader], BV_MARK_ORDERED);
    return (BvOrder){
        .piece = (gint16)piece,
        .hex = own->where,
        .began = own->where,
        .left = BV_NONE,
        .mobile = (gint8)(!joined && !bv_piece_is(own, BV_MARK_SQUARE)),
        .halted = (gint8)joined,
    };
}

static gboolean marches_and_fights(const BvPosition *position, const BvPiece *piece)
{
    const BvTroop *troop = bv_piece_troop(position, piece);
    return bv_troop_is(troop, BV_CLASS_LIGHT) || bv_troop_is(troop, BV_CLASS_GRENADIER) ||
           bv_troop_is(troop, BV_CLASS_GUARD) || is_led(bv_battle(position), piece);
}

static void apply_tactic(const BvPosition *position, const BvTurn *turn, const BvPiece *piece,
                         BvAllowance *allowed)
{
    const BvCardRules *rules = rules_of_card(position, turn->card);
    const int distance = rules->move[bv_battle_edition(position)];
    switch (turn->card) {
    case BV_BAYONET_CHARGE:
        *allowed = (BvAllowance){distance, MAX(allowed->march, rules->move[BV_EDITION_BLOCKS]),
                                 .melee = TRUE, .charge = TRUE};
        break;
    case BV_BOMBARD:
        allowed->move = 0;
        allowed->march = distance;
        break;
    case BV_CAVALRY_CHARGE:
        if (bv_troop_is(bv_piece_troop(position, piece), BV_CLASS_HEAVY))
            allowed->move = MAX(allowed->move, distance);
        break;
    case BV_FIRE_AND_HOLD:
        *allowed = (BvAllowance){.fire = TRUE};
        break;
    case BV_FORCE_MARCH:
        allowed->march = MAX(allowed->march, distance);
        if (marches_and_fights(position, piece))
            allowed->move = MAX(allowed->move, distance);
        break;
    case BV_COLD_STEEL:
        *allowed = (BvAllowance){.melee = TRUE};
        break;
    case BV_GRANDE_MANOEUVRE:
        /* Only the first piece may take the card's other choice, and battle. */
        allowed->march = MAX(allowed->march, distance);
        allowed->fire = allowed->melee = turn->given <= bv_piece_is(piece, BV_MARK_ORDERED);
        break;
    default:
        break;
    }
}

BvAllowance bv_order_allowance(const BvPosition *position, const BvTurn *turn, const BvOrder *order)
{
    if (order->advanced) /* B7.4 */
        return (BvAllowance){
            order->mobile, order->mobile,
            .melee = !bv_hexes_has(bv_battle(position)->board.no_battle[FALSE], order->hex)};
    const BvPiece *piece = &bv_battle(position)->pieces[order->piece];
    const BvTroop *troop = bv_piece_troop(position, piece);
    const gboolean fights = troop->arm != BV_ARM_LEADER;
    BvAllowance allowed = {troop->move, troop->march, fights, fights};
    if (turn->card != BV_NONE && !bv_card_is_section(turn->card))
        apply_tactic(position, turn, piece, &allowed);
    allowed.march = MAX(allowed.march, allowed.move);
    if (troop->arm == BV_ARM_ARTILLERY &&
        bv_troop_moved_range(troop, bv_battle_edition(position), piece->strength) == 0)
        allowed.move = 0;
    if (!order->mobile)
        allowed.move = allowed.march = 0;
    allowed.fire &= fights && troop->arm != BV_ARM_CAVALRY;
    allowed.melee &= fights;
    return allowed;
}

int bv_order_card_dice(const BvPosition *position, const BvTurn *turn, const BvOrder *order,
                       int target)
{
    if (turn->card == BV_NONE || bv_card_is_section(turn->card))
        return 0;
    const BvBattle *battle = bv_battle(position);
    const BvTroop *troop = bv_piece_troop(position, &battle->pieces[order->piece]);
    const BvCardRules *rules = rules_of_card(position, turn->card);
    const BvHexes towns = battle->map.of[BV_TERRAIN_TOWN];
    if (turn->card == BV_CAVALRY_CHARGE &&
        (troop->arm != BV_ARM_CAVALRY || bv_hexes_has(towns, target) ||
         bv_hexes_has(towns, order->hex)))
        return 0;
    if (turn->card == BV_COLD_STEEL && order->advanced)
        return 0;
    return bv_troop_is(troop, BV_CLASS_GUARD) ? rules->guard_dice : rules->dice;
}
