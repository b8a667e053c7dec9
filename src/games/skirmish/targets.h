/* What the stack in hand can fire at or attack, and the guns that it can man or spike. */
#pragma once

#include "games/skirmish/state.h"

BvVerdict bv_skirmish_judge_fire(const BvPosition *position, const BvActivation *activation,
                                 int target, GString *why);
BvVerdict bv_skirmish_judge_melee(const BvPosition *position, const BvActivation *activation,
                                  int target, GString *why);
BvHexes bv_skirmish_fire_targets(const BvPosition *position, const BvActivation *activation);
BvHexes bv_skirmish_melee_targets(const BvPosition *position, const BvActivation *activation);

/* The activation once it has paid for a melee. Guns and wagons stay out of it. */
BvActivation bv_skirmish_charge(const BvPosition *position, const BvActivation *activation,
                                int target);
/* S5.3: whether those defenders choose how to meet those attackers. */
gboolean bv_skirmish_may_react(const BvSkirmish *skirmish, BvBlocks defenders, BvBlocks attackers);

/* The unmanned gun that the stack would man, an enemy's first; or spike, which is only an enemy's.
 * BV_NONE if there is none. */
int bv_skirmish_lone_gun(const BvSkirmish *skirmish, const BvActivation *activation,
                         gboolean spike);
/* The block that would man it, or BV_NONE. */
int bv_skirmish_gunner(const BvSkirmish *skirmish, BvBlocks stack);
BvVerdict bv_skirmish_judge_gun(const BvPosition *position, const BvActivation *activation,
                                gboolean spike, GString *why);
