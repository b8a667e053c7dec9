#include "draw/skirmish/look.h"

BvStackLook bv_skirmish_look(const BvPosition *view, BvBlocks blocks, gboolean facing_left)
{
    const BvSkirmish *skirmish = bv_skirmish(view);
    const BvBlocks done = skirmish->turn.activated & ~skirmish->activation.stack;
    const int side = skirmish->blocks[bv_hexes_first(blocks)].side;
    BvStackLook look = {view->rules->sides[side].colour, facing_left};
    BV_EACH_BLOCK (block, blocks) {
        if (look.n_blocks == BV_MAX_SHOWN_BLOCKS)
            break;
        if ((done & bv_block_bit(block)) != 0 && block != skirmish->activation.trailer)
            look.activated |= 1U << look.n_blocks;
        look.types[look.n_blocks++] = skirmish->blocks[block].type;
    }
    return look;
}
