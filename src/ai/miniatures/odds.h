/* What a throw or a close combat is likely to cost. The rules count the dice. */
#pragma once

#include "games/miniatures/dice.h"

/* The chance of at least that face on a d6. */
static inline double bv_mini_chance_of(int need)
{
    return (7 - CLAMP(need, 1, 7)) / 6.0;
}

/* What the unit's side has lost when it has so many hits. */
double bv_mini_loss(const BvPosition *position, int unit, int hits);
/* The mean loss that the throw would add, on top of any hits that are held. */
double bv_mini_throw_worth(const BvPosition *position, const BvMiniThrow *count, int target);

/* For the attacker. */
typedef struct {
    double gain; /* the target's mean loss, less its own */
    double wins; /* the chance that the target gives way */
} BvMiniOdds;

typedef enum {
    BV_MINI_STANDS,
    BV_MINI_COUNTERS,
    BV_MINI_SQUARES,
    BV_MINI_FACES,
    BV_MINI_N_ANSWERS,
} BvMiniAnswer;

/* These change the trial position, and put it back. With `fresh`, both units have yet to fire, as
 * they will next turn. */

/* A charge with those facts, if that answer comes off. */
BvMiniOdds bv_mini_answered_odds(BvPosition *trial, int unit, int target, int facts,
                                 BvMiniAnswer answer, gboolean fresh);
/* The same, against the target's best try. It may be to evade. */
BvMiniOdds bv_mini_charge_odds(BvPosition *trial, int unit, int target, int facts, gboolean fresh);
