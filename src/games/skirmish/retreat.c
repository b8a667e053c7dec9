#include "games/skirmish/retreat.h"

#define MIDDLE_ROW (BV_N_ROWS / 2)

BvHexes bv_skirmish_ways_back(const BvPosition *position, int side, int hex)
{
    static const BvDirection towards[2][3] = {{BV_WEST, BV_NORTH_WEST, BV_SOUTH_WEST},
                                              {BV_EAST, BV_NORTH_EAST, BV_SOUTH_EAST}};
    const BvSkirmish *skirmish = bv_skirmish(position);
    const BvSkirmishBoard *board = &skirmish->board;
    BvHexes ways = 0;
    if (bv_skirmish_part(position, side) == BV_SK_RAIDER) {
        ways = (bv_grid.row[hex] <= MIDDLE_ROW ? bv_grid.behind[BV_SOUTH][hex] : 0) |
               (bv_grid.row[hex] >= MIDDLE_ROW ? bv_grid.behind[BV_NORTH][hex] : 0);
    } else {
        for (int i = 0; i < 3; i++) {
            const int next = bv_grid.neighbour[hex][towards[bv_skirmish_edge(skirmish, side)][i]];
            ways |= next != BV_NONE ? bv_hex_bit(next) : 0;
        }
    }
    return ways & board->passable & ~board->occupied[bv_enemy(side)] & ~board->awaited;
}

gboolean bv_skirmish_step_costs(const BvSkirmish *skirmish, int side, int blocks, int hex)
{
    return bv_hexes_has(skirmish->board.zoc[bv_enemy(side)], hex) ||
           skirmish->board.load[hex] + blocks > BV_HEX_ROOM;
}

/* `inside` is set if the stack is not yet counted in its hex's load. */
static int least_toll(const BvPosition *position, int side, int start, gboolean inside, int blocks,
                      int flags)
{
    const BvSkirmish *skirmish = bv_skirmish(position);
    /* Where it can be with so many steps to go: with this loss, and with one more. */
    BvHexes now[BV_SK_MOST_DICE + 1] = {0};
    flags = MIN(flags, BV_SK_MOST_DICE);
    now[flags] = bv_hex_bit(start);
    for (int lost = 0; lost < blocks; lost++) {
        BvHexes then[BV_SK_MOST_DICE + 1] = {0};
        for (int steps = flags; steps > 0; steps--) {
            BV_EACH_HEX (hex, now[steps]) {
                const BvHexes ways = bv_skirmish_ways_back(position, side, hex);
                then[steps - 1] |= ways == 0 ? bv_hex_bit(hex) : 0;
                BV_EACH_HEX (next, ways) {
                    if (bv_skirmish_step_costs(skirmish, side, blocks - lost, next))
                        then[steps] |= bv_hex_bit(next);
                    else
                        now[steps - 1] |= bv_hex_bit(next);
                }
            }
        }
        BV_EACH_HEX (hex, now[0])
            if ((hex == start && !inside) ||
                skirmish->board.load[hex] + blocks - lost <= BV_HEX_ROOM)
                return lost;
        then[0] |= now[0];
        for (int steps = 0; steps <= flags; steps++)
            now[steps] = then[steps];
    }
    return blocks;
}

int bv_skirmish_retreat_toll(const BvPosition *position, int side, int hex, int blocks, int flags)
{
    return least_toll(position, side, hex, FALSE, blocks, flags);
}

int bv_skirmish_step_toll(const BvPosition *position, int side, int next, int blocks, int flags)
{
    const gboolean costs = bv_skirmish_step_costs(bv_skirmish(position), side, blocks, next);
    if (costs && blocks <= 1)
        return blocks;
    return costs + least_toll(position, side, next, TRUE, blocks - costs, flags - !costs);
}
