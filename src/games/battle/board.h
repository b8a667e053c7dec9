/* Putting pieces on the board and taking them off, and who can see whom. */
#pragma once

#include "games/battle/state.h"

/* Rebuilds BvBattle.board. The functions below keep it up to date. */
void bv_board_derive(BvPosition *position);

/* Moves one piece, without his leader and without an event. */
void bv_board_put(BvPosition *position, int piece, int where);
/* Moves a piece, and the leader who is with it. */
void bv_board_carry(BvPosition *position, int piece, int hex);
/* Takes strength from a unit, which leaves the board with the last of it. Gives what was taken. */
int bv_board_wound(BvPosition *position, int piece, int loss);

/* Turns up the pieces in these hexes. */
void bv_board_turn_up(BvPosition *position, BvHexes hexes);
/* C6.8: turns up whatever an enemy unit can now see. */
void bv_board_look(BvPosition *position);

/* B6.2, without zones of control. `absent` holds hexes whose pieces do not count. */
BvHexes bv_board_obstacles(const BvBattle *battle, int from, int to, BvHexes absent);
/* The friends that a piece in this hex may look over: it must be guns on a hill. */
BvHexes bv_board_overlooked(const BvPosition *position, const BvPiece *piece, int hex);
/* Every hex that the piece would have a line of sight to from this one. */
BvHexes bv_board_view(const BvPosition *position, const BvPiece *piece, int hex);

/* B5.3: the works in a hex lie between it and the other. */
static inline gboolean bv_board_is_protected(const BvBattle *battle, int hex, int from)
{
    return bv_hexes_has(battle->board.fortified, hex) &&
           (bv_map_works(&battle->map, hex) & bv_grid.lines[hex][from].leaves) != 0;
}

/* The hexes that a piece of this arm can never enter. */
static inline BvHexes bv_board_barred(const BvBattle *battle, BvArm arm)
{
    return battle->board.impassable | (arm == BV_ARM_ARTILLERY ? battle->board.no_guns : 0);
}
