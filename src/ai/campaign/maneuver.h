/* Choosing a maneuver card, by solving the game between the two hands. */
#pragma once

#include "ai/campaign/stakes.h"
#include "ai/campaign/zero-sum.h"
#include "ai/player.h"

/* To be harder to read, and to do better against a careless enemy, a mix gives up at most this
 * much against a perfect one, in victories. */
#define BV_MANEUVER_RISK 0.03

typedef struct {
    /* The side's cards are the rows. A card that is held twice has one row. */
    BvZeroSum game;
    BvCard cards[BV_MAX_CHOICES];
    double mix[BV_MAX_CHOICES]; /* the chance that it plays each */
} BvManeuver;

BvManeuver bv_maneuver_plan(const BvPosition *view, const BvStakes *stakes,
                            const BvThinking *thinking);
BvCard bv_maneuver_draw(const BvManeuver *maneuver, BvRng *rng);
