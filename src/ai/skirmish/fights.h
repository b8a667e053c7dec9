/* What a shot or a melee is worth. The rules count the dice; the sum is quicker and rougher than
 * that of odds.h, since it is made for every hex that a stack could attack from. */
#pragma once

#include "ai/skirmish/standing.h"

float bv_sk_shot_worth(const BvSkMover *mover, const BvActivation *activation, int target, int fp);
/* `charge` is from bv_skirmish_charge(), and `standing` is the mover's in the hex that it is in. */
float bv_sk_melee_worth(const BvSkMover *mover, const BvActivation *charge, int target,
                        float standing);
