#include "games/skirmish/sight.h"

#include "games/skirmish/board.h"
#include "games/skirmish/stack.h"

gboolean bv_skirmish_sees(const BvSkirmish *skirmish, BvBlocks stack, gboolean gun, int from,
                          int to)
{
    const BvMap *map = &skirmish->map;
    const BvHexes hills = map->of[BV_TERRAIN_HILL];
    BvHexes blocks = skirmish->board.occupied[0] | skirmish->board.occupied[1];
    if (stack != 0) {
        const BvSkirmishBlock *first = &skirmish->blocks[bv_hexes_first(stack)];
        if (bv_block_is_on_board(first) && (bv_stack_in(skirmish, first->where) & ~stack) == 0)
            blocks &= ~bv_hex_bit(first->where);
        if (gun && bv_hexes_has(hills, from))
            blocks &= ~(bv_grid.around[from] & skirmish->board.occupied[first->side] & ~hills);
    }
    const gboolean aloft = bv_hexes_has(hills, from) && bv_hexes_has(hills, to);
    return !bv_line_is_cut(&bv_grid.lines[from][to],
                           blocks | map->of[BV_TERRAIN_FOREST] | map->of[BV_TERRAIN_TOWN] |
                               map->of[BV_TERRAIN_RUGGED] | (aloft ? 0 : hills));
}
