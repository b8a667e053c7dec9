#include "games/skirmish/board.h"

#include <string.h>

#include "games/skirmish/stack.h"

void bv_skirmish_derive(BvPosition *position)
{
    BvSkirmish *skirmish = position->state;
    BvMap *map = &skirmish->map;
    BvSkirmishBoard *board = &skirmish->board;
    map->skirmish = TRUE;
    board->passable = bv_map_passable(map);
    board->rough = map->of[BV_TERRAIN_FOREST] | map->of[BV_TERRAIN_FORD] | map->of[BV_TERRAIN_TOWN];
    board->fenced = 0;
    for (BvDirection side = 0; side < BV_N_DIRECTIONS; side++)
        board->fenced |= map->fences[side].hexes;
    board->fenced |= bv_hexes_around(board->fenced);
    bv_skirmish_survey(skirmish);
}

void bv_skirmish_survey(BvSkirmish *skirmish)
{
    BvSkirmishBoard *board = &skirmish->board;
    BvHexes troops[2] = {0};
    board->occupied[0] = board->occupied[1] = board->lone_guns = board->awaited = 0;
    board->off[0] = board->off[1] = 0;
    memset(board->load, 0, sizeof board->load);
    memset(board->first, BV_NONE, sizeof board->first);
    memset(board->next, BV_NONE, sizeof board->next);
    for (int i = skirmish->n_blocks - 1; i >= 0; i--) {
        const BvSkirmishBlock *block = &skirmish->blocks[i];
        const int hex = block->where;
        if (hex == BV_SK_OFF)
            board->off[block->side] |= bv_block_bit(i);
        else if (hex >= BV_SK_BEHIND)
            board->awaited |= bv_hex_bit(bv_hex_awaited(hex));
        if (hex >= BV_N_HEXES)
            continue;
        board->next[i] = board->first[hex];
        board->first[hex] = (gint8)i;
        board->load[hex] = (gint8)MIN(board->load[hex] + bv_block_load(block->type), G_MAXINT8);
        if (bv_block_is_troop(block->type))
            troops[block->side] |= bv_hex_bit(hex);
        else if (bv_block_is_lone_gun(block->type))
            board->lone_guns |= bv_hex_bit(hex);
        else
            board->occupied[block->side] |= bv_hex_bit(hex);
    }
    for (int side = 0; side < 2; side++) {
        board->occupied[side] |= troops[side];
        board->zoc[side] = bv_hexes_around(troops[side]); /* S3.2 */
    }
}

BvBlocks bv_blocks_in(const BvSkirmish *skirmish, int hex)
{
    BvBlocks blocks = 0;
    for (int i = skirmish->board.first[hex]; i != BV_NONE; i = skirmish->board.next[i])
        blocks |= bv_block_bit(i);
    return blocks;
}

BvBlocks bv_stack_in(const BvSkirmish *skirmish, int hex)
{
    BvBlocks blocks = 0;
    for (int i = skirmish->board.first[hex]; i != BV_NONE; i = skirmish->board.next[i])
        if (!bv_block_is_lone_gun(skirmish->blocks[i].type))
            blocks |= bv_block_bit(i);
    return blocks;
}

BvBlocks bv_blocks_at(const BvSkirmish *skirmish, int side, int where)
{
    BvBlocks blocks = 0;
    for (int i = 0; i < skirmish->n_blocks; i++)
        if (skirmish->blocks[i].side == side && skirmish->blocks[i].where == where)
            blocks |= bv_block_bit(i);
    return blocks;
}

BvHexes bv_skirmish_room(const BvSkirmish *skirmish, int side, int load)
{
    const BvSkirmishBoard *board = &skirmish->board;
    BvHexes room = board->passable & ~board->occupied[bv_enemy(side)] & ~board->awaited;
    BV_EACH_HEX (hex, board->occupied[side])
        if (board->load[hex] + load > BV_HEX_ROOM)
            room &= ~bv_hex_bit(hex);
    return load <= BV_HEX_ROOM ? room : 0;
}

int bv_skirmish_prizes_in(const BvSkirmish *skirmish, int hex)
{
    int count = 0;
    for (int i = 0; i < skirmish->n_prizes; i++)
        count += skirmish->prizes[i].hex == hex;
    return count;
}

BvHexes bv_skirmish_quarters(const BvSkirmish *skirmish)
{
    return skirmish->map.of[BV_TERRAIN_TOWN] | skirmish->map.camp;
}

int bv_skirmish_losses(const BvSkirmish *skirmish, int side, BvBlockKind kind)
{
    return bv_hexes_count(
        bv_stack_of_kind(skirmish, bv_blocks_at(skirmish, side, BV_SK_LOST), kind));
}

int bv_skirmish_add(BvSkirmish *skirmish, int side, BvBlockType type, int where)
{
    if (skirmish->n_blocks == BV_MAX_BLOCKS)
        return BV_NONE;
    skirmish->blocks[skirmish->n_blocks++] =
        (BvSkirmishBlock){(gint8)side, (gint8)where, (gint16)type};
    return skirmish->n_blocks - 1;
}

void bv_skirmish_put(BvSkirmish *skirmish, BvBlocks blocks, int where)
{
    BV_EACH_BLOCK (block, blocks)
        skirmish->blocks[block].where = (gint8)where;
    bv_skirmish_survey(skirmish);
}

void bv_skirmish_mark(BvSkirmish *skirmish, BvBlocks blocks, int marks, gboolean on)
{
    BV_EACH_BLOCK (block, blocks) {
        gint16 *type = &skirmish->blocks[block].type;
        *type = (gint16)(on ? *type | marks : *type & ~marks);
    }
}

BvBlocks bv_skirmish_unman(BvSkirmish *skirmish, int side, int where)
{
    const BvBlocks manned = bv_stack_marked(skirmish, bv_blocks_at(skirmish, side, where), BV_CREW);
    const BvBlocks guns = bv_stack_of_kind(skirmish, manned, BV_BLOCK_GUN);
    const BvBlocks gun = bv_blocks_first(guns);
    bv_skirmish_mark(skirmish, gun | bv_blocks_first(manned & ~guns), BV_CREW, FALSE);
    bv_skirmish_survey(skirmish);
    return gun;
}

/* A crew's gun, or a gun's crew. Off the board there may be several, some of them activated. */
static BvBlocks partner_of(const BvSkirmish *skirmish, int block)
{
    const BvSkirmishBlock *own = &skirmish->blocks[block];
    const BvBlocks activated = skirmish->turn.activated;
    const BvBlocks alike = activated & bv_block_bit(block) ? activated : ~activated;
    const BvBlocks manned =
        bv_stack_marked(skirmish, bv_blocks_at(skirmish, own->side, own->where) & alike, BV_CREW);
    return bv_blocks_first(manned & ~bv_stack_of_kind(skirmish, manned, bv_block_kind(own->type)));
}

void bv_skirmish_remove(BvSkirmish *skirmish, int block)
{
    if (skirmish->blocks[block].type & BV_CREW)
        bv_skirmish_mark(skirmish, partner_of(skirmish, block), BV_CREW, FALSE);
    bv_skirmish_mark(skirmish, bv_block_bit(block), BV_CREW | BV_PRIZE | BV_ASLEEP, FALSE);
    bv_skirmish_put(skirmish, bv_block_bit(block), BV_SK_LOST);
}
