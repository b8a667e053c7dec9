#include "ai/skirmish/evaluation.h"

#include "ai/skirmish/aims.h"
#include "ai/skirmish/standing.h"

static BvBlocks blocks_in_play(const BvSkirmish *skirmish, int side)
{
    BvBlocks blocks = 0;
    for (int i = 0; i < skirmish->n_blocks; i++) {
        const BvSkirmishBlock *block = &skirmish->blocks[i];
        if (block->side == side && block->where != BV_SK_LOST && block->where != BV_SK_DELIVERED)
            blocks |= bv_block_bit(i);
    }
    return blocks & ~bv_stack_of_kind(skirmish, blocks, BV_BLOCK_WAGON);
}

/* The nearer that troops are to the hex, the more they count. */
static float strength_at(const BvSkOutlook *outlook, int side, int hex)
{
    float strength = 0;
    for (int i = 0; i < outlook->n_bands[side]; i++) {
        const BvSkBand *band = &outlook->bands[side][i];
        const int distance = bv_hex_distance(band->hex, hex);
        strength += (float)band->troops / (float)(1 + distance * distance);
    }
    return strength;
}

/* From 1 for a wagon that will be delivered to -1 for one that will be destroyed. */
static float wagon_outlook(const BvSkMover *mover, int hex)
{
    const BvSkOutlook *outlook = mover->outlook;
    const float pace = mover->band.prospects->pace + 1;
    const int mp = outlook->home.mp[hex] + 1;
    const float odds = (1 + 4 * strength_at(outlook, bv_enemy(outlook->side), hex)) /
                       (1 + strength_at(outlook, outlook->side, hex));
    const float safe = 1 / (1 + outlook->weights->exposure * odds * (float)mp / pace);
    return safe * bv_sk_in_time(outlook, outlook->side, pace, mp) - (1 - safe);
}

/* An aim counts once, for the stack that it draws most. In a convoy, nearness is counted
 * with the wagons instead. */
static float assets(const BvPosition *position, int side, const BvSkirmishWeights *weights)
{
    BvSkOutlook outlook;
    float draws[BV_SK_MOST_AIMS] = {0};
    bv_sk_outlook_init(&outlook, position, side, weights);
    float worth = bv_sk_count_worth(&outlook) * (float)bv_skirmish_count(position, side) +
                  bv_sk_blocks_worth(&outlook, blocks_in_play(outlook.skirmish, side));
    for (int i = 0; i < outlook.n_bands[side]; i++) {
        const BvSkBand *band = &outlook.bands[side][i];
        const int hex = outlook.skirmish->blocks[bv_hexes_first(band->stack)].where;
        if (band->prospects == NULL || hex >= BV_N_HEXES)
            continue;
        BvSkMover mover;
        bv_sk_mover_init(&mover, &outlook, band->stack, hex);
        if (mover.wagon) {
            worth += weights->wagon * wagon_outlook(&mover, hex);
            continue;
        }
        const float draw = bv_sk_draw(&mover, hex);
        worth += bv_sk_standing(&mover, hex, 0) - draw;
        if (band->aim != BV_NONE)
            draws[band->aim] = MAX(draws[band->aim], draw);
    }
    for (int at = 0; at < outlook.n_aims; at++)
        worth += outlook.wagons == 0 ? weights->approach * draws[at] : 0;
    return worth;
}

float bv_skirmish_evaluate(const BvPosition *position, int side, const BvSkirmishWeights *weights)
{
    if (bv_skirmish_step(position) != BV_SK_AT_OVER)
        return assets(position, side, weights) - assets(position, bv_enemy(side), weights);
    const int winner = bv_skirmish_winner(position);
    return winner == BV_NONE ? 0 : winner == side ? weights->victory : -weights->victory;
}
