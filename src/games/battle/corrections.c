/* The umpire's corrections to a battle. They are made between orders. */
#include "games/battle/movement.h"
#include "games/battle/steps.h"

#define MOST_CARDS 999

static BvVerdict judge_strength(const BvPosition *position, const BvPiece *piece, int strength,
                                GString *why)
{
    const BvBattle *battle = battle_of(position);
    const int full = bv_piece_full(position, piece);
    if (strength < 0 || strength > full)
        return BV_REFUSE(why, NULL, _("Its strength can be 0 to %d."), full);
    if (strength == 0 && piece->strength > 0 && bv_piece_arm(position, piece) != BV_ARM_LEADER &&
        battle->board.n_units[piece->unit.side] == 1)
        return BV_WARN(why, "C7.2", _("That is the side’s last unit, so the battle will end."));
    return BV_ALLOWED;
}

static BvVerdict judge_correction(const BvPosition *position, const BvAction *action, GString *why)
{
    const BvBattle *battle = battle_of(position);
    if (bv_battle_step(position) != BV_AT_PLAY && bv_battle_step(position) != BV_AT_ORDERS)
        return BV_REFUSE(why, NULL, _("A battle is corrected when a card or an order is awaited."));
    if (action->verb == BV_MEND_CARDS)
        return action->args[0] >= 0 && action->args[0] <= MOST_CARDS
                   ? BV_ALLOWED
                   : BV_REFUSE(why, NULL, _("The live pile holds 0 to %d cards."), MOST_CARDS);
    if (action->args[0] >= battle->n_pieces)
        return BV_REFUSE(why, NULL, _("There is no unit %d."), action->args[0] + 1);
    const BvPiece *piece = &battle->pieces[action->args[0]];
    const int value = action->args[1];
    if (action->verb == BV_MEND_STRENGTH)
        return judge_strength(position, piece, value, why);
    if (action->verb == BV_MEND_SQUARE)
        return bv_is_hex(piece->where) && bv_piece_arm(position, piece) == BV_ARM_INFANTRY
                   ? BV_ALLOWED
                   : BV_REFUSE(why, "B8.2", _("Only infantry on the board can be in square."));
    if (piece->strength == 0)
        return BV_REFUSE(why, NULL, _("Give it some strength first."));
    if (bv_is_reserve(value))
        return BV_ALLOWED;
    return bv_is_hex(value) ? bv_movement_judge_room(position, action->args[0], value, why)
                            : BV_REFUSE(why, NULL, _("Name a hex, or a section to wait behind."));
}

static void show(BvPosition *position, BvPiece *piece)
{
    if (bv_is_hex(piece->where))
        bv_board_turn_up(position, bv_hex_bit(piece->where));
    piece->marks &= ~BV_MARK_FACE_DOWN;
}

/* A piece that comes back to life waits behind the centre. */
static void set_strength(BvPosition *position, int index, int strength)
{
    BvPiece *piece = &battle_of(position)->pieces[index];
    if (strength < piece->strength) {
        bv_board_wound(position, index, piece->strength - strength);
        return;
    }
    if (piece->strength == 0 && strength > 0)
        bv_board_put(position, index, BV_RESERVE + BV_CENTRE);
    piece->lost = (gint8)MAX(piece->lost - (strength - piece->strength), 0);
    piece->strength = (gint8)strength;
}

static void apply_correction(BvPosition *position, const BvAction *action)
{
    BvBattle *battle = battle_of(position);
    if (action->verb == BV_MEND_CARDS) {
        battle->live = (gint16)action->args[0];
        BV_EMIT(position, BV_NEWS_MENDED_CARDS, battle->live);
        return;
    }
    const int index = action->args[0];
    const int value = action->args[1];
    BvPiece *piece = &battle->pieces[index];
    show(position, piece);
    BV_EMIT(position, BV_NEWS_MENDED_STRENGTH + action->verb - BV_MEND_STRENGTH,
            bv_piece_tag(position, index), value);
    if (action->verb == BV_MEND_STRENGTH) {
        set_strength(position, index, value);
    } else if (action->verb == BV_MEND_SQUARE) {
        piece->marks = (gint8)((piece->marks & ~BV_MARK_SQUARE) | (value ? BV_MARK_SQUARE : 0));
    } else {
        if (!bv_is_hex(value))
            piece->marks &= ~BV_MARK_SQUARE;
        bv_board_carry(position, index, value);
    }
    bv_board_look(position);
    bv_battle_check_armies(position);
}

const BvStepKind bv_battle_corrections = {.judge = judge_correction, .apply = apply_correction};
