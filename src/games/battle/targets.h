/* Whom an ordered unit can fire on or melee (B6, B7.5, F2, F3). The unit counts as standing where
 * its order says, so that a move can be weighed before it is made. */
#pragma once

#include "games/battle/dice.h"

BvHexes bv_targets(const BvPosition *position, const BvTurn *turn, const BvOrder *order,
                   const BvAllowance *allowed, BvCombatKind kind);
BvVerdict bv_targets_judge(const BvPosition *position, const BvTurn *turn, const BvOrder *order,
                           BvCombatKind kind, int target, GString *why);

/* The hexes of the batteries that could each join the order's melee. The turn must already have
 * paid for the order itself. */
BvHexes bv_targets_batteries(const BvPosition *position, const BvTurn *turn, const BvOrder *order,
                             int target);
BvVerdict bv_targets_judge_battery(const BvPosition *position, const BvTurn *turn,
                                   const BvOrder *order, int target, int battery, GString *why);
