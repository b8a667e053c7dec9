/* What a combat is worth. It has the exact odds of each throw, as games/battle/odds.h does, but
 * passes over the remotest retreats, so that hundreds of attacks can be weighed in a turn. */
#pragma once

#include "ai/battle/outlook.h"

/* To the attacker, if the defender makes its best reaction short of a First Strike. The order's
 * piece counts as standing where the order says, and the card is that of the outlook's turn. For
 * an attack that is worth no more than `floor`, it may give any worth that is no more than that. */
float bv_fight_attack_worth(BvOutlook *outlook, const BvOrder *order, BvCombatKind kind, int target,
                            BvHexes guns, float floor);

/* To the defender of the melee in hand. */
float bv_fight_reaction_worth(BvOutlook *outlook, BvReaction reaction);
