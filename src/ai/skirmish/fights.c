#include "ai/skirmish/fights.h"

#include "games/skirmish/dice.h"
#include "games/skirmish/retreat.h"

#define FLAG (1 / 6.0F)
#define MENACING 3 /* hexes from a wagon */

/* What one blow may do to a stack. */
typedef struct {
    int blocks;
    float stays[BV_HEX_ROOM]; /* the chance that it keeps its hex, by the blocks lost */
    float loss;               /* the mean, with what retreats cost */
    float cleared;            /* the chance that it is dead or driven off */
} Harm;

static Harm harm_of(const BvSkOutlook *outlook, const BvBlow *blow, const BvCombatant *target)
{
    const BvSkirmish *skirmish = outlook->skirmish;
    const int side = skirmish->blocks[bv_hexes_first(target->stack)].side;
    const gboolean wagon = bv_stack_of_kind(skirmish, target->stack, BV_BLOCK_WAGON) != 0;
    const BvHexes ways = bv_skirmish_ways_back(outlook->view, side, target->hex);
    const float hit = (float)bv_blow_sides(skirmish, blow, target->stack) / 6;
    const float calm = wagon || blow->hard_cover ? 1 - hit : 1 - hit - FLAG;
    Harm harm = {CLAMP(bv_hexes_count(bv_stack_troops(skirmish, target->stack)), 1, BV_HEX_ROOM)};
    gboolean costly = TRUE;
    BV_EACH_HEX (next, ways)
        costly &= bv_skirmish_step_costs(skirmish, side, harm.blocks, next);
    float any = 1;       /* the chance of so many hits */
    float unflagged = 1; /* and of those with no flag */
    for (int die = 0; die < blow->dice; die++) {
        any *= 1 - hit;
        unflagged *= calm;
    }
    harm.cleared = 1;
    for (int hits = 0; hits <= blow->dice; hits++) {
        const gboolean turned = blow->hard_cover && hits > 0;
        const int lost = MIN(hits - turned, harm.blocks);
        const float flagged = turned && !wagon ? any : any - unflagged;
        harm.loss += any * (float)lost;
        if (lost < harm.blocks) {
            const float stays = ways == 0 && lost + 1 < harm.blocks ? any : any - flagged;
            harm.loss += costly ? flagged : 0;
            harm.stays[lost] += stays;
            harm.cleared -= stays;
        }
        const float orders = hit * (float)(blow->dice - hits) / (float)(hits + 1);
        any *= orders / (1 - hit);
        unflagged *= orders / calm;
    }
    return harm;
}

/* What it would be worth to have the enemy off that hex; 0 where there is no aim. */
static float aim_in(const BvSkOutlook *outlook, int hex)
{
    for (const BvSkAim *aim = outlook->aims; aim < outlook->aims + outlook->n_aims; aim++)
        if (aim->hex == hex && aim->purpose != BV_SK_TO_MEET)
            return aim->worth;
    return bv_hexes_has(outlook->highway, hex) ? outlook->weights->escorting : 0;
}

static float prizes_at_stake(const BvSkOutlook *outlook, BvBlocks stack)
{
    const int prizes = bv_hexes_count(bv_stack_marked(outlook->skirmish, stack, BV_PRIZE));
    return outlook->weights->prize * outlook->weights->dropping * (float)prizes;
}

/* More for each enemy block that is about to win the game. */
static float bounty(const BvSkOutlook *outlook, int hex)
{
    if (bv_skirmish_owner(outlook->skirmish, hex) == outlook->side)
        return 0;
    if (outlook->part == BV_SK_GARRISON && bv_hexes_has(outlook->skirmish->objectives, hex))
        return outlook->weights->sapper;
    return outlook->part == BV_SK_ESCORT && (bv_grid.within[hex][MENACING] & outlook->wagons) != 0
               ? outlook->weights->menace
               : 0;
}

static float harm_worth(const BvSkOutlook *outlook, const Harm *harm, const BvCombatant *target)
{
    const BvSkirmishWeights *weights = outlook->weights;
    const float aim = aim_in(outlook, target->hex);
    const gboolean key = aim > 0 || bv_hexes_has(bv_hexes_around(outlook->wagons), target->hex);
    const float each = bv_sk_blocks_worth(outlook, target->stack) / (float)harm->blocks;
    return harm->loss * (each * (key ? weights->key_target : 1) + bounty(outlook, target->hex)) +
           harm->cleared * (weights->ground * outlook->material + weights->clearing * aim) +
           (1 - harm->stays[0]) * prizes_at_stake(outlook, target->stack);
}

static BvCombatant defenders_of(const BvSkirmish *skirmish, int hex)
{
    const BvBlocks there = bv_stack_in(skirmish, hex);
    return (BvCombatant){there & ~bv_stack_of_kind(skirmish, there, BV_BLOCK_GUN),
                         .hex = (gint8)hex};
}

float bv_sk_shot_worth(const BvSkMover *mover, const BvActivation *activation, int target, int fp)
{
    const BvSkOutlook *outlook = mover->outlook;
    const BvCombatant defenders = defenders_of(outlook->skirmish, target);
    BvSkirmishCount count;
    bv_skirmish_count_shot(outlook->view, activation, target, fp, &count);
    if (count.total < 0)
        return 0;
    const Harm harm = harm_of(outlook, &count.blow, &defenders);
    return harm_worth(outlook, &harm, &defenders);
}

/* The defenders strike back with a die less for each block that they have lost. */
static float cost_of_answer(const BvSkMover *mover, const BvCombatant *attackers,
                            const BvCombatant *defenders, const Harm *harm)
{
    const BvSkOutlook *outlook = mover->outlook;
    BvSkirmishCount count;
    if (bv_stack_troops(outlook->skirmish, defenders->stack) == 0)
        return 0;
    bv_skirmish_count_melee(outlook->view, defenders, attackers, &count);
    float dice = 0;
    for (int lost = 0; lost < harm->blocks; lost++)
        dice += harm->stays[lost] * (float)MAX(count.total - lost, 0);
    if (dice == 0)
        return 0;
    const Harm back = harm_of(outlook, &count.blow, attackers);
    const float each = bv_sk_blocks_worth(outlook, attackers->stack) / (float)back.blocks;
    return dice / (float)count.total *
           (outlook->weights->own_losses * back.loss * each +
            back.cleared * outlook->weights->clearing * aim_in(outlook, attackers->hex) +
            (1 - back.stays[0]) * prizes_at_stake(outlook, attackers->stack));
}

float bv_sk_melee_worth(const BvSkMover *mover, const BvActivation *charge, int target,
                        float standing)
{
    const BvSkOutlook *outlook = mover->outlook;
    const BvCombatant attackers = {charge->stack, .hex = charge->hex};
    const BvCombatant defenders = defenders_of(outlook->skirmish, target);
    BvSkirmishCount count;
    bv_skirmish_count_melee(outlook->view, &attackers, &defenders, &count);
    const Harm harm = harm_of(outlook, &count.blow, &defenders);
    const float taken = bv_sk_standing(mover, target, bv_sk_fetched_in(mover, target));
    return harm_worth(outlook, &harm, &defenders) + harm.cleared * MAX(taken - standing, 0) -
           cost_of_answer(mover, &attackers, &defenders, &harm);
}
