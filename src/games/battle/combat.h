/* What a combat's resolution shares with its forecast. */
#pragma once

#include "games/battle/dice.h"
#include "games/battle/retreat.h"

/* Whether the party's piece is still in the hex where the combat found it. */
static inline gboolean bv_combat_holds(const BvBattle *battle, int party)
{
    const BvParty *own = &battle->combat.parties[party];
    return battle->pieces[own->piece].where == own->hex;
}

static inline BvFugitive bv_combat_fugitive(const BvBattle *battle, int party)
{
    const BvParty *own = &battle->combat.parties[party];
    return (BvFugitive){&battle->pieces[own->piece], own->hex,
                        bv_leader_at(battle, own->hex) != BV_NONE};
}

/* The dice rolled against a party of the combat in hand, as things stand. */
void bv_combat_count(const BvPosition *position, int victim, BvCount *count);
/* Whether the party is rolled against at all, if both are still there. */
gboolean bv_combat_is_struck(const BvPosition *position, int victim);
/* B8.2: its flags come from a square that it attacked. */
static inline gboolean bv_combat_bounces(const BvBattle *battle, int party)
{
    return party == BV_ATTACKER && battle->combat.reaction == BV_FORM_SQUARE;
}

/* B8.1, F4: the defender's check for a reaction. */
BvTaskDice bv_combat_task(const BvPosition *position, BvReaction reaction);
/* Fills in BvBattle.combat for the order in hand. */
void bv_combat_declare(BvPosition *position, BvCombatKind kind, int target, BvHexes guns);
