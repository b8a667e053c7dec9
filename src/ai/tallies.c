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

/* A campaign counts figures (C8.5); a game of its own has none to count, so it counts routs. */
static void miniatures_losses(const BvPosition *end, int side, gint64 lost[BV_N_ARMS])
{
    const BvMiniatures *mini = bv_mini(end);
    if (bv_mini_rules(end->rules)->in_campaign) {
        const BvBriefing *briefing = bv_fight_briefing(end->rules);
        BvOutcome outcome;
        bv_miniatures_game.outcome(end, &outcome);
        for (int i = 0; i < briefing->n_units; i++)
            if (briefing->units[i].side == side)
                lost[bv_unit_arm(bv_theatre(end->rules), &briefing->units[i])] +=
                    outcome.fates[i].lost;
        return;
    }
    for (int unit = 0; unit < mini->n_units; unit++)
        lost[bv_mini_arm(end, unit)] +=
            bv_mini_side(end, unit) == side && mini->units[unit].where == BV_MINI_GONE;
    for (int general = 0; general < mini->n_generals; general++)
        if (bv_mini_commander(end, general)->side == side)
            lost[BV_ARM_LEADER] += mini->generals[general].fallen;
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
    if (end->rules->game == &bv_miniatures_game) {
        miniatures_losses(end, side, lost);
        return;
    }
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
