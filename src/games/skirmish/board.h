/* What stands where, and the changes that keep it straight. */
#pragma once

#include "games/skirmish/state.h"

/* Serves as BvGame.derive. */
void bv_skirmish_derive(BvPosition *position);
/* Brings the board up to date after a change to a block's place or type. */
void bv_skirmish_survey(BvSkirmish *skirmish);

/* Everything in the hex, unmanned guns of either side too. */
BvBlocks bv_blocks_in(const BvSkirmish *skirmish, int hex);
/* The same without those guns, and so of one side. */
BvBlocks bv_stack_in(const BvSkirmish *skirmish, int hex);
/* A side's blocks in any place, on the board or not. */
BvBlocks bv_blocks_at(const BvSkirmish *skirmish, int side, int where);

/* The side that occupies the hex, or BV_NONE. */
static inline int bv_skirmish_owner(const BvSkirmish *skirmish, int hex)
{
    if (bv_hexes_has(skirmish->board.occupied[0], hex))
        return 0;
    return bv_hexes_has(skirmish->board.occupied[1], hex) ? 1 : BV_NONE;
}

/* Hexes that a side's stack of this load could stop in, however it got there. */
BvHexes bv_skirmish_room(const BvSkirmish *skirmish, int side, int load);

int bv_skirmish_prizes_in(const BvSkirmish *skirmish, int hex);
/* The village and the camp (S13). */
BvHexes bv_skirmish_quarters(const BvSkirmish *skirmish);
/* Its lost blocks of a kind. */
int bv_skirmish_losses(const BvSkirmish *skirmish, int side, BvBlockKind kind);

/* Gives the block, or BV_NONE if the list is full. */
int bv_skirmish_add(BvSkirmish *skirmish, int side, BvBlockType type, int where);
void bv_skirmish_put(BvSkirmish *skirmish, BvBlocks blocks, int where);
void bv_skirmish_mark(BvSkirmish *skirmish, BvBlocks blocks, int marks, gboolean on);
/* Parts the manned gun in this place, if there is one, from its crew. Gives the gun. */
BvBlocks bv_skirmish_unman(BvSkirmish *skirmish, int side, int where);
/* Takes a block out of play. A crew's gun is left unmanned. */
void bv_skirmish_remove(BvSkirmish *skirmish, int block);
