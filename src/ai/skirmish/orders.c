/* The stack in hand: its orders, and the hex that it has won. */
#include "ai/skirmish/decisions.h"
#include "ai/skirmish/parts.h"
#include "ai/skirmish/plans.h"

void bv_sk_weigh_orders(BvSkOutlook *outlook, BvCandidates *candidates)
{
    const BvActivation *activation = &outlook->skirmish->activation;
    BvSkMover mover;
    bv_sk_mover_init(&mover, outlook, activation->stack, activation->began);
    bv_sk_list_plans(&mover, activation, candidates);
}

void bv_sk_weigh_taking(BvSkOutlook *outlook, BvCandidates *candidates)
{
    const BvSkirmish *skirmish = outlook->skirmish;
    const BvActivation *activation = &skirmish->activation;
    const BvAction all = BV_ACTION(outlook->side, BV_SK_TAKE);
    const int target = skirmish->combat.target;
    BvBlocks parts[BV_MAX_CHOICES];
    const int count = bv_sk_parts(outlook, activation->stack, activation->hex, parts);
    for (int i = 0; i < count; i++) {
        BvSkMover mover;
        bv_sk_mover_init(&mover, outlook, parts[i], activation->hex);
        const float gun = bv_hexes_has(skirmish->board.lone_guns, target)
                              ? outlook->weights->spiking * outlook->material
                              : 0;
        bv_candidates_add(candidates,
                          bv_sk_standing(&mover, target, bv_sk_fetched_in(&mover, target)) + gun -
                              bv_sk_standing(&mover, activation->hex, 0) -
                              bv_sk_split_cost(outlook, activation->stack, parts[i]),
                          i == 0 ? all : bv_stack_action(skirmish, all, parts[i]));
    }
    bv_candidates_add(candidates, 0, BV_ACTION(outlook->side, BV_SK_HOLD));
}
