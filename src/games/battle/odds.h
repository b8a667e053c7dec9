/* The exact odds of a combat. They suppose that a unit ignores every flag that it may, and retreats
 * the cheapest way. In a counter-charge they leave out where a leader flees to. */
#pragma once

#include "games/battle/dice.h"

typedef struct {
    BvCount counts[2]; /* the dice against each party, at their present strengths */
    gboolean struck[2];
    BvRisk risks[2]; /* by BV_DEFENDER and BV_ATTACKER */
    double check;    /* the chance that the reaction comes off; the risks allow for failure */
} BvCombatForecast;

/* An attack that is not yet declared, on a defender who does not react. The order's piece counts as
 * standing where the order says. */
void bv_forecast_attack(const BvPosition *position, const BvOrder *order, BvCombatKind kind,
                        int target, BvHexes guns, BvCombatForecast *forecast);
/* The melee that awaits a reaction, if the defender makes this one. */
void bv_forecast_reaction(const BvPosition *position, BvReaction reaction,
                          BvCombatForecast *forecast);
