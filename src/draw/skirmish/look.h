/* How a skirmish's blocks are to be drawn. */
#pragma once

#include "draw/board/stacks.h"
#include "games/skirmish/state.h"

/* The blocks must be of one side, and at least one. Those that have had their turn are marked. */
BvStackLook bv_skirmish_look(const BvPosition *view, BvBlocks blocks, gboolean facing_left);

/* Each side faces the enemy's edge. `near` is the long edge at the foot of the picture. */
static inline gboolean bv_skirmish_faces_left(const BvSkirmish *skirmish, int side, BvBaseline near)
{
    return (side == MAX(skirmish->west, 0)) != (near == BV_SOUTH);
}
