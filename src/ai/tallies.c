#include "ai/tallies.h"

#include "games/battle/battle.h"
#include "games/campaign/campaign.h"
#include "games/skirmish/skirmish.h"

void bv_campaign_tally(const BvPosition *end, BvGameTally *tally)
{
    tally->turns = bv_campaign(end)->turn;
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
