/* The skirmish, as the conformance suite sees it. */
#include "skirmish-support.h"
#include "subjects.h"

/* Guns change sides, and the raider calls for more infantry. */
static void census(const BvPosition *position, GString *out)
{
    const BvSkirmish *skirmish = bv_skirmish(position);
    int prizes = skirmish->n_prizes + bv_hexes_count(skirmish->objectives);
    for (int i = 0; i < skirmish->n_blocks; i++) {
        const BvSkirmishBlock *block = &skirmish->blocks[i];
        const BvBlockType type = block->type & (BV_KIND_BITS | BV_ELITE | BV_SPECIALIST);
        prizes += (block->type & BV_PRIZE) != 0;
        if (type != BV_BLOCK_INFANTRY || bv_skirmish_part(position, block->side) != BV_SK_RAIDER)
            g_string_append_printf(out, "%d:%d ", type == BV_BLOCK_GUN ? 0 : block->side, type);
    }
    if (bv_skirmish_scenario(position) == BV_SCENARIO_PATROLS)
        prizes += skirmish->tally.counts[0] + skirmish->tally.counts[1];
    g_string_append_printf(out, "%d prizes or objectives", prizes);
}

static gboolean is_raising(const BvPosition *position)
{
    return bv_skirmish_step(position) <= BV_SK_AT_OBJECTIVE;
}

static gboolean correct(const BvPosition *position, BvRng *rng, BvAction *action)
{
    const BvSkirmish *skirmish = bv_skirmish(position);
    const BvSkirmishBlock *block = &skirmish->blocks[bv_rng_below(rng, MAX(skirmish->n_blocks, 1))];
    const int side = bv_rng_below(rng, 2);
    const int where = bv_rng_below(rng, BV_SK_LOST + 1);
    const int value = bv_rng_below(rng, 6) - 1;
    const int objective = skirmish->objectives != 0 ? bv_hexes_first(skirmish->objectives) : 0;
    const BvAction choices[] = {
        BV_ACTION(BV_UMPIRE, BV_SK_MEND_ADD, side, block->type, where),
        BV_ACTION(BV_UMPIRE, BV_SK_MEND_ADD, side, block->type, block->where),
        BV_ACTION(BV_UMPIRE, BV_SK_MEND_REMOVE, block->side, block->type, block->where),
        BV_ACTION(BV_UMPIRE, BV_SK_MEND_CONTROL, objective, where % 3 - 1),
        BV_ACTION(BV_UMPIRE, BV_SK_MEND_COUNT, side, value),
        BV_ACTION(BV_UMPIRE, BV_SK_MEND_CARDS, skirmish->cards + value % 3 - 1),
    };
    *action = choices[bv_rng_below(rng, G_N_ELEMENTS(choices))];
    return action->verb != BV_SK_MEND_CONTROL && action->verb != BV_SK_MEND_CARDS;
}

/* A side that gives up its activations, or only marches, never reaches the rules of combat. */
static int rarity(const BvAction *action)
{
    if (action->verb == BV_SK_DONE || action->verb >= BV_SK_MEND_ADD)
        return 4;
    return action->verb == BV_SK_MOVE || action->verb == BV_SK_HOLD ? 3 : 1;
}

/* Every kind and mark of block, at close quarters. */
static BvRules *every_block(GError **error)
{
    return skirmish_rules(
        "2*infantry@g5 infantry:elite@g5 leader@g5 2*infantry@f4 gun@f4 heavy-cavalry@g6 "
        "light-cavalry:elite@g6 infantry:specialist@g6 3*heavy-cavalry@g3 leader@g3 wagon@f5 "
        "leader@f5 leader@h7 2*light-cavalry@h2 infantry@e6 gun@e6 gun:unmanned@h5 3*infantry@f7 "
        "3*infantry 2*gun leader",
        "2*infantry@h5 light-cavalry@h5 2*light-cavalry@g4 leader@g4 infantry:elite@h6 gun@h6 "
        "infantry@h6 3*infantry@h3 heavy-cavalry:elite:specialist@g7 wagon@i5 2*leader@f8 "
        "infantry@f2 gun@f2 2*infantry@e5 gun:unmanned@g6 2*infantry@i7 2*light-cavalry",
        "scenario=forage cards=14 deck=forward:4,assault-left:2,probe-centre:1 "
        "objectives=g5,h5,f7,h3 hill=f4,h6,i6 forest=h3,e4,f8 town=h5,f7 rugged=j5,d6 camp=g7 "
        "river=j1,i2,j3 ford=i4 bridge=g3 road=d5,e5,f5,g5,h5,i5,i4,h4,g4,g3 "
        "works-west=h6,i7 fence-east=g5,g6,f5 fence-north-east=g3,f4",
        error);
}

static BvRules *prizes_at_the_gates(GError **error)
{
    return skirmish_rules(
        "3*light-cavalry@a5 leader@a5 2*infantry@b4 gun@b4 2*heavy-cavalry@l4 2*light-cavalry",
        "2*light-cavalry@b5 2*infantry@a6 3*light-cavalry@m5 infantry:elite@l6 leader 2*infantry",
        PATROLS "cards=12 objectives=a4,a5,b5,b6,l5,m5,l4 forest=b6", error);
}

static BvRules *convoy_at_the_end(GError **error)
{
    return skirmish_rules("wagon@m5 wagon@l5 leader@l5 wagon@i5 wagon@h5 2*infantry@j6 "
                          "light-cavalry@k4 wagon infantry",
                          "2*infantry@h6 2*infantry@i4 infantry@k7 gun@k7 2*heavy-cavalry@k3",
                          CONVOY "cards=16 forest=j5,i6 hill=k7 fence-east=k5", error);
}

static BvRules *on_the_bridge(GError **error)
{
    return skirmish_rules(
        "3*infantry@e5 leader@e5 2*infantry@g5 2*light-cavalry@f7 infantry@d5 gun@d5 5*infantry",
        "3*infantry@h5 3*infantry@h6 2*infantry@g6 leader@g6 infantry:elite@h4 gun:unmanned@f6 "
        "2*infantry@f4 2*infantry",
        BRIDGE "cards=20 town=h5,h6,g6 camp=h4,g4,i5 works-west=f4,f6", error);
}

const Subject skirmish_subject = {
    "skirmish",
    census,
    correct,
    (const Variant[]){{"every-block", every_block},
                      {"prizes-at-the-gates", prizes_at_the_gates},
                      {"convoy-at-the-end", convoy_at_the_end},
                      {"on-the-bridge", on_the_bridge},
                      {0}},
    .is_raising = is_raising,
    .rarity = rarity,
    .stride = 8,
};
