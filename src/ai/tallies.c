#include "ai/tallies.h"

#include "games/battle/battle.h"
#include "games/campaign/campaign.h"
#include "games/miniatures/miniatures.h"
#include "games/skirmish/skirmish.h"

void bv_campaign_tally(const BvPosition *end, BvGameTally *tally)
{
    tally->turns = bv_campaign(end)->turn;
}

void bv_mini_tally(const BvPosition *end, BvGameTally *tally)
{
    tally->turns = 2 * bv_mini(end)->turn;
}

void bv_battle_tally(const BvPosition *end, BvGameTally *tally)
{
    const BvBattle *battle = bv_battle(end);
    tally->turns = battle->turn.number;
    tally->on_hexes = TRUE;
    tally->orders = battle->orders;
    tally->combats = battle->combats;
    for (int side = 0; side < 2; side++) {
        tally->routed |= battle->sides[side].routed;
        tally->captured[side] = battle->sides[side].captured;
    }
    for (const BvPiece *piece = battle->pieces; piece < battle->pieces + battle->n_pieces; piece++)
        tally->lost[piece->unit.side] += piece->lost;
}

void bv_skirmish_tally(const BvPosition *end, BvGameTally *tally)
{
    const BvSkirmish *skirmish = bv_skirmish(end);
    tally->turns = skirmish->turn.number;
    tally->on_hexes = TRUE;
    tally->skirmish = TRUE;
    tally->orders = skirmish->activations;
    tally->combats = skirmish->combats;
    for (int side = 0; side < 2; side++) {
        tally->count[side] = bv_skirmish_count(end, side);
        tally->lost[side] = bv_hexes_count(bv_blocks_at(skirmish, side, BV_SK_LOST));
    }
}

void bv_fight_losses(const BvPosition *end, int side, gint64 lost[BV_N_ARMS])
{
    static const int arms[BV_N_BLOCK_KINDS] = {
        [BV_BLOCK_INFANTRY] = BV_ARM_INFANTRY,
        [BV_BLOCK_LIGHT_CAVALRY] = BV_ARM_CAVALRY,
        [BV_BLOCK_HEAVY_CAVALRY] = BV_ARM_CAVALRY,
        [BV_BLOCK_GUN] = BV_ARM_ARTILLERY,
        [BV_BLOCK_WAGON] = BV_NONE,
        [BV_BLOCK_LEADER] = BV_ARM_LEADER,
    };
    if (end->rules->game == &bv_battle_game) {
        const BvBattle *battle = bv_battle(end);
        for (const BvPiece *at = battle->pieces; at < battle->pieces + battle->n_pieces; at++)
            lost[bv_piece_arm(end, at)] += at->unit.side == side ? at->lost : 0;
        return;
    }
    const BvSkirmish *skirmish = bv_skirmish(end);
    for (int i = 0; i < skirmish->n_blocks; i++) {
        const BvSkirmishBlock *block = &skirmish->blocks[i];
        const int arm = arms[bv_block_kind(block->type)];
        if (block->side == side && block->where == BV_SK_LOST && arm != BV_NONE)
            lost[arm]++;
    }
}
