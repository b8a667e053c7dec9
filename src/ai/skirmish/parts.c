#include "ai/skirmish/parts.h"

#define LAST_TURNS 2 /* in which single blocks may run for objectives */

static gboolean is_of_one_arm(const BvSkirmish *skirmish, BvBlocks stack)
{
    const guint kinds = bv_stack_kinds(skirmish, stack);
    const guint arms = bv_stack_arms(skirmish, stack);
    return (arms & (arms - 1)) == 0 || (kinds & ~(1U << BV_BLOCK_LEADER)) == 1U << BV_BLOCK_GUN;
}

int bv_sk_fresh_stacks(const BvSkOutlook *outlook, BvBlocks pool,
                       BvHexes (*where)(const BvPosition *, int side, BvBlocks stack),
                       BvBlocks stacks[BV_MAX_CHOICES])
{
    const int choices = bv_stack_choices(outlook->skirmish, pool, stacks);
    int count = 0;
    for (int i = 0; i < choices; i++) {
        gboolean lesser = FALSE;
        for (int j = 0; j < count; j++)
            lesser |= (stacks[i] & ~stacks[j]) == 0;
        if (!lesser && is_of_one_arm(outlook->skirmish, stacks[i]) &&
            where(outlook->view, outlook->side, stacks[i]) != 0)
            stacks[count++] = stacks[i];
    }
    return count;
}

static BvBlocks first_blocks(BvBlocks blocks, int count)
{
    BvBlocks some = 0;
    for (int i = 0; i < count; i++)
        some |= bv_blocks_first(blocks & ~some);
    return some;
}

static int add_part(BvBlocks parts[BV_MAX_CHOICES], int count, BvBlocks part)
{
    for (int i = 0; i < count; i++)
        if (parts[i] == part)
            return count;
    parts[count] = part;
    return count + (part != 0);
}

int bv_sk_parts(const BvSkOutlook *outlook, BvBlocks blocks, int hex,
                BvBlocks parts[BV_MAX_CHOICES])
{
    const BvSkirmish *skirmish = outlook->skirmish;
    int count = add_part(parts, 0, blocks);
    if (blocks == bv_blocks_first(blocks))
        return count;
    const BvBlocks gun = bv_stack_marked(skirmish, blocks, BV_CREW);
    const BvBlocks horse = bv_stack_cavalry(skirmish, blocks);
    const BvBlocks laden = bv_stack_marked(skirmish, blocks, BV_PRIZE);
    const BvBlocks troops = bv_stack_troops(skirmish, blocks) & ~gun;
    const BvBlocks groups[] = {gun, horse != troops ? horse : 0, laden};
    for (gsize i = 0; i < G_N_ELEMENTS(groups); i++) {
        if (groups[i] != 0) {
            count = add_part(parts, count, groups[i]);
            count = add_part(parts, count, blocks & ~groups[i]);
        }
    }
    if (bv_hexes_count(troops) < 2 || gun != 0)
        return count;
    if (bv_hexes_has(skirmish->objectives | skirmish->board.lone_guns, hex))
        count = add_part(parts, count, blocks & ~bv_blocks_first(troops));
    if (outlook->part == BV_SK_EQUAL && outlook->turns[outlook->side] < LAST_TURNS)
        count = add_part(parts, count, bv_blocks_first(troops));
    /* S13: enough to fill the bridge again. */
    BV_EACH_HEX (bridge, outlook->part == BV_SK_STORMER
                             ? skirmish->objectives & skirmish->board.occupied[outlook->side]
                             : 0)
        count = add_part(parts, count,
                         first_blocks(troops, BV_HEX_ROOM - skirmish->board.load[bridge]));
    return count;
}

float bv_sk_split_cost(const BvSkOutlook *outlook, BvBlocks blocks, BvBlocks part)
{
    const BvSkirmish *skirmish = outlook->skirmish;
    const gboolean mixed = !is_of_one_arm(skirmish, blocks);
    return part == blocks || mixed ? 0 : outlook->weights->splitting * outlook->material;
}
