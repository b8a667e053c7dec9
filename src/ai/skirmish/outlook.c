#include "ai/skirmish/outlook.h"

#include "ai/skirmish/aims.h"

static float block_worth(const BvSkirmishWeights *weights, BvBlockType type)
{
    const float of[BV_N_BLOCK_KINDS] = {
        [BV_BLOCK_INFANTRY] = 1 + (type & BV_CREW ? weights->gun : 0),
        [BV_BLOCK_LIGHT_CAVALRY] = weights->light_cavalry,
        [BV_BLOCK_HEAVY_CAVALRY] = weights->heavy_cavalry,
        [BV_BLOCK_WAGON] = 1,
        [BV_BLOCK_LEADER] = weights->leader,
    };
    return (of[bv_block_kind(type)] + (type & (BV_ELITE | BV_SPECIALIST) ? weights->mark : 0)) *
           (type & BV_ASLEEP ? weights->asleep : 1);
}

float bv_sk_blocks_worth(const BvSkOutlook *outlook, BvBlocks blocks)
{
    const gboolean convoy = bv_skirmish_scenario(outlook->view) == BV_SCENARIO_CONVOY;
    float worth = 0;
    BV_EACH_BLOCK (block, blocks) {
        const BvBlockType type = outlook->skirmish->blocks[block].type;
        worth += convoy && bv_block_kind(type) == BV_BLOCK_WAGON
                     ? outlook->weights->wagon
                     : outlook->material * block_worth(outlook->weights, type);
    }
    return worth;
}

BvSkBand bv_sk_band(const BvSkOutlook *outlook, int side, BvBlocks stack, int hex)
{
    BvSkBand band = {stack, .hex = hex, .aim = BV_NONE};
    BvBlocks awake = 0;
    BV_EACH_BLOCK (block, stack) {
        const BvBlockType type = outlook->skirmish->blocks[block].type;
        if (type & BV_ASLEEP)
            continue;
        awake |= bv_block_bit(block);
        band.troops += bv_block_is_troop(type) && !(type & BV_CREW);
        band.prizes += (type & BV_PRIZE) != 0;
        band.horse |= bv_block_is_cavalry(type);
        band.gun |= bv_block_kind(type) == BV_BLOCK_GUN;
    }
    band.prospects = awake != 0 ? bv_sk_prospects(outlook->view, side, awake) : NULL;
    return band;
}

/* Its own stack in hand counts as standing where it began. */
static void list_bands(BvSkOutlook *self, int side)
{
    const BvSkirmish *skirmish = self->skirmish;
    const BvActivation *activation = &skirmish->activation;
    const BvBlocks in_hand =
        side == self->side && side == skirmish->turn.side ? activation->stack : 0;
    int count = 0;
    BV_EACH_HEX (hex, skirmish->board.occupied[side]) {
        const BvBlocks stack = bv_stack_in(skirmish, hex) & ~in_hand;
        if (stack != 0)
            self->bands[side][count++] = bv_sk_band(self, side, stack, hex);
    }
    if (in_hand != 0)
        self->bands[side][count++] = bv_sk_band(self, side, in_hand, activation->began);
    self->n_bands[side] = count;
}

void bv_sk_outlook_init(BvSkOutlook *self, const BvPosition *view, int side,
                        const BvSkirmishWeights *weights)
{
    const BvSkirmish *skirmish = bv_skirmish(view);
    const int next = !bv_skirmish_has_begun(view)              ? skirmish->first == 1
                     : bv_skirmish_step(view) == BV_SK_AT_CARD ? skirmish->turn.side
                                                               : bv_enemy(skirmish->turn.side);
    self->view = view;
    self->skirmish = skirmish;
    self->weights = weights;
    self->side = side;
    self->part = bv_skirmish_part(view, side);
    self->turns[next] = (skirmish->cards + 1) / 2;
    self->turns[bv_enemy(next)] = skirmish->cards / 2;
    self->material = weights->spent +
                     (1 - weights->spent) * MIN((float)skirmish->cards / (2 * weights->endgame), 1);
    self->assessed = 0;
    list_bands(self, 0);
    list_bands(self, 1);
    bv_sk_list_aims(self);
}
