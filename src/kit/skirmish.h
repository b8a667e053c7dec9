/* The five skirmish scenarios, however they are played: their forces, and what their results do to
 * supply and cards (S9-S13). */
#pragma once

#include "kit/block.h"

#define BV_MAX_FORCES 6

typedef enum {
    BV_SCENARIO_FORAGE,
    BV_SCENARIO_PATROLS,
    BV_SCENARIO_SUPPLY_LINE,
    BV_SCENARIO_CONVOY,
    BV_SCENARIO_BRIDGE,
    BV_N_SCENARIOS,
} BvScenarioId;

typedef enum { BV_ROLE_EACH, BV_ROLE_ATTACKER, BV_ROLE_DEFENDER } BvRole;

/* `base` blocks, plus the dice, halved and rounded up if `halved`. */
typedef struct {
    gint8 role;  /* BvRole */
    gint8 block; /* BvBlockKind */
    gint8 base;
    gint8 dice;
    gint8 halved;
} BvForce;

typedef struct {
    gint16 cards;
    gint8 goal;   /* objectives, prizes, wagons, or charges to blow the bridge */
    gint8 supply; /* for each of them, or for the whole */
    int n_forces;
    BvForce forces[BV_MAX_FORCES];
} BvScenario;

extern const BvField bv_scenario_fields[];
extern const BvWords bv_scenario_words;
extern const BvWords bv_scenario_or_none_words;

gboolean bv_scenario_has_defender(BvScenarioId scenario);
const char *bv_scenario_rule(BvScenarioId scenario);
gboolean bv_force_serves(const BvForce *force, const BvBriefing *briefing, int side);
int bv_force_size(const BvForce *force, int dice_total);

/* What the end of a skirmish leaves to count. */
typedef struct {
    /* By side: objectives held or prizes carried home; the escort's wagons delivered and the
     * raider's destroyed; the attacker's charges laid. */
    gint8 counts[2];
    gint8 dice[2]; /* the closing roll, if it needs one */
} BvTally;

/* How many d6 must still be rolled to settle it. */
int bv_skirmish_closing_dice(const BvScenario *scenarios, const BvBriefing *briefing,
                             const BvTally *tally);
void bv_skirmish_decide(const BvScenario *scenarios, const BvBriefing *briefing,
                        const BvTally *tally, BvOutcome *outcome);
