/* The choices inside a combat. */
#include "ai/skirmish/decisions.h"
#include "ai/skirmish/standing.h"
#include "games/skirmish/odds.h"
#include "games/skirmish/retreat.h"

static const BvCombatant *party_of(const BvSkOutlook *outlook)
{
    return &outlook->skirmish->combat.parties[bv_step(outlook->view)->count];
}

static int troops_of(const BvSkOutlook *outlook, const BvCombatant *party)
{
    return bv_hexes_count(bv_stack_troops(outlook->skirmish, party->stack));
}

static float mean_worth(const BvSkOutlook *outlook, const BvCombatant *party)
{
    return bv_sk_blocks_worth(outlook, party->stack) / (float)MAX(troops_of(outlook, party), 1);
}

void bv_sk_weigh_reactions(BvSkOutlook *outlook, BvCandidates *candidates)
{
    const BvSkirmish *skirmish = outlook->skirmish;
    const BvCombatant *parties = skirmish->combat.parties;
    const int hex = skirmish->combat.target;
    BvSkMover mover;
    bv_sk_mover_init(&mover, outlook, parties[BV_SK_DEFENDER].stack, hex);
    const float ground = outlook->weights->clearing * bv_sk_draw(&mover, hex);
    for (BvSkirmishAnswer answer = BV_SK_TOGETHER; answer <= BV_SK_FALLING_BACK; answer++) {
        BvSkirmishForecast forecast;
        bv_skirmish_forecast(outlook->view, &skirmish->activation, hex, BV_MELEE, answer,
                             &forecast);
        const BvRisk *own = &forecast.risks[BV_SK_DEFENDER];
        const double score = forecast.risks[BV_SK_ATTACKER].mean_loss *
                                 mean_worth(outlook, &parties[BV_SK_ATTACKER]) -
                             own->mean_loss * mean_worth(outlook, &parties[BV_SK_DEFENDER]) -
                             (own->driven + own->destroyed) * ground;
        bv_candidates_add(
            candidates, (float)score,
            BV_ACTION(outlook->side, answer == BV_SK_TOGETHER ? BV_SK_STAND : BV_SK_FALL_BACK));
    }
}

void bv_sk_weigh_losses(BvSkOutlook *outlook, BvCandidates *candidates)
{
    const BvSkirmishBlock *blocks = outlook->skirmish->blocks;
    const BvBlocks victims = bv_skirmish_victims(outlook->view);
    BV_EACH_BLOCK (block, victims) {
        gboolean repeated = FALSE;
        BV_EACH_BLOCK (earlier, victims & (bv_block_bit(block) - 1))
            repeated |= blocks[earlier].type == blocks[block].type;
        const float worth = bv_sk_blocks_worth(outlook, bv_block_bit(block));
        if (!repeated)
            bv_candidates_add(candidates, blocks[block].side == outlook->side ? -worth : worth,
                              BV_ACTION(outlook->side, BV_SK_HIT, blocks[block].type));
    }
}

/* Hard cover is worth keeping, and a step less never costs more. */
void bv_sk_weigh_ignoring(BvSkOutlook *outlook, BvCandidates *candidates)
{
    bv_candidates_add(candidates, outlook->weights->ground,
                      BV_ACTION(outlook->side, BV_SK_IGNORE, 1));
    bv_candidates_add(candidates, 0, BV_ACTION(outlook->side, BV_SK_IGNORE, 0));
}

/* The hex counts for so little that it only parts ways that cost the same. */
void bv_sk_weigh_retreats(BvSkOutlook *outlook, BvCandidates *candidates)
{
    const BvCombatant *party = party_of(outlook);
    const int side = outlook->side;
    BvSkMover mover;
    bv_sk_mover_init(&mover, outlook, party->stack, party->hex);
    BV_EACH_HEX (hex, bv_skirmish_ways_back(outlook->view, side, party->hex)) {
        const int toll = bv_skirmish_step_toll(
            outlook->view, side, hex, MAX(troops_of(outlook, party), 1), party->blow.flags);
        const float standing = bv_sk_standing(&mover, hex, 0);
        bv_candidates_add(candidates, standing / (1 + ABS(standing)) / 2 - (float)toll,
                          BV_ACTION(side, BV_SK_RETREAT, hex));
    }
}
