/* What the card in play allows: which pieces it can order, and what each may then do (B2, F6). */
#pragma once

#include "games/battle/state.h"

/* What one order lets a piece do. */
typedef struct {
    int move;  /* hexes, and still battle */
    int march; /* hexes, without */
    gboolean fire;
    gboolean melee;
    gboolean charge; /* F6: it may melee a hex that it did not begin next to */
} BvAllowance;

/* The card that this one would take effect as, or BV_NONE for one unit with no benefit. */
int bv_command_effect(const BvPosition *position, int side, BvBattleCard card);
/* The turn that the card would give. Élan and Rally have no orders until their dice are rolled. */
BvTurn bv_command_turn(const BvPosition *position, int side, BvBattleCard card);
/* The dice that Élan or Rally rolls. `held` does not count the card played. */
int bv_command_dice(const BvPosition *position, BvBattleCard card, int held);

/* The part of the board in which the turn may have orders left. */
BvHexes bv_command_hexes(const BvPosition *position, const BvTurn *turn);
/* Whether the turn has an order for this piece. It may be in a hex, or in reserve. */
gboolean bv_command_reaches(const BvPosition *position, const BvTurn *turn, int piece);
BvVerdict bv_command_judge(const BvPosition *position, const BvTurn *turn, int piece, GString *why);
/* Takes the piece's order from the turn. */
void bv_command_spend(const BvPosition *position, BvTurn *turn, int piece);
/* B2.6: under a Grande Manoeuvre, an attack makes its order the card's only one. */
static inline gboolean bv_command_attack_is_last(const BvTurn *turn)
{
    return turn->card == BV_GRANDE_MANOEUVRE;
}

/* At most this many are left; BV_MAX_UNITS where the card counts none. */
int bv_command_orders_left(const BvTurn *turn);

/* Whether a piece is on the board, and of the troops that a tactic card names. */
gboolean bv_command_names(const BvPosition *position, BvBattleCard card, const BvPiece *piece);
/* The pieces that the card would light up if it were played now. */
void bv_command_preview(const BvPosition *position, int side, BvBattleCard card,
                        gboolean lit[BV_MAX_UNITS]);

/* The order that a piece in a hex would begin with. */
BvOrder bv_order_begin(const BvPosition *position, int piece);
BvAllowance bv_order_allowance(const BvPosition *position, const BvTurn *turn,
                               const BvOrder *order);
/* The card's dice, for an attack on this hex. */
int bv_order_card_dice(const BvPosition *position, const BvTurn *turn, const BvOrder *order,
                       int target);

static inline gboolean bv_order_has_moved(const BvOrder *order)
{
    return order->left != BV_NONE;
}

static inline gboolean bv_turn_is_by_section(const BvTurn *turn)
{
    return turn->card != BV_NONE && bv_card_is_section(turn->card);
}

/* The most that a section card may still order in one section. */
static inline int bv_turn_section_orders(const BvTurn *turn, BvSection section)
{
    const gint8 *left = turn->orders;
    const int owed[2] = {MAX(turn->shared[0] - left[BV_LEFT], 0),
                         MAX(turn->shared[1] - left[BV_RIGHT], 0)};
    if (section == BV_CENTRE)
        return left[BV_CENTRE] - owed[0] - owed[1];
    const int line = section == BV_RIGHT;
    return left[section] - MAX(turn->shared[line] - (left[BV_CENTRE] - owed[!line]), 0);
}
