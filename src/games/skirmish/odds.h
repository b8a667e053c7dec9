/* The odds of a shot or a melee. They take each side to retreat by its cheapest way, to ignore a
 * flag where it may, and to pick the dearest blocks as losses; leaders' own rolls are left out. */
#pragma once

#include "games/skirmish/dice.h"
#include "kit/throw.h"

/* S5.3; the first is also for a defender that has no choice. */
typedef enum { BV_SK_IN_TURN, BV_SK_TOGETHER, BV_SK_FALLING_BACK } BvSkirmishAnswer;

typedef struct {
    BvSkirmishCount counts[2]; /* of the blow that each BvSkirmishRole suffers, at full strength */
    BvRisk risks[2];
    gboolean strikes_back; /* whether the defender may */
} BvSkirmishForecast;

/* The attack must be legal for that activation. */
void bv_skirmish_forecast(const BvPosition *position, const BvActivation *activation, int target,
                          BvCombatKind kind, BvSkirmishAnswer answer, BvSkirmishForecast *forecast);
/* The answer of the defenders of that hex that costs them less, against what it costs the enemy. */
BvSkirmishAnswer bv_skirmish_best_answer(const BvPosition *position, const BvActivation *activation,
                                         int target);

/* S8: the least roll that passes. */
int bv_skirmish_task_number(const BvPosition *position);
