/* A battle's likely result in a microsecond: logistic regressions, fitted to battles between
 * recruits by tests/tuner/fit-estimate.c. */
#pragma once

#include "kit/theatre.h"

/* What the regressions know of a unit. Its traits follow these. */
typedef enum {
    BV_QUALITY_CAVALRY,
    BV_QUALITY_FOOT_GUNS,
    BV_QUALITY_HORSE_GUNS,
    BV_QUALITY_STRENGTH,
    BV_QUALITY_MELEE,
    BV_QUALITY_FIRE,
    BV_QUALITY_MARCH,
    BV_QUALITY_STEADINESS,
    BV_QUALITY_FLIGHT,
    BV_QUALITY_TRAITS,
    BV_N_QUALITIES = BV_QUALITY_TRAITS + BV_N_TRAITS,
} BvQuality;

/* An army in sum. It may hold parts of units, and so stand for a mean army. */
typedef struct {
    float units;
    float qualities[BV_N_QUALITIES];
    int leaders;
    int hand; /* its limit */
    int shifts;
    gboolean chooses_baseline;
    gboolean sets_up_first;
} BvHost;

typedef struct {
    BvEdition edition;
    int attacker; /* BV_NONE in a meeting */
    float length;
    float terrain;
    gboolean river;
    BvHost hosts[2];
} BvMatchup;

typedef struct {
    float wins[2];
    float lost[2]; /* SP */
} BvEstimate;

/* A negative count takes them away. */
void bv_host_add(BvHost *host, const BvTheatre *theatre, int troop, float count);
void bv_host_join(BvHost *host, const BvHost *troops, float times);
/* Its infantry and cavalry. */
float bv_host_sp(const BvHost *host);

BvMatchup bv_matchup(const BvTheatre *theatre, const BvBriefing *briefing);
BvEstimate bv_estimate(const BvMatchup *matchup);
void bv_estimate_add(BvEstimate *sum, const BvEstimate *estimate, float weight);

/* The rest is shared with the fitting program. The first side is the attacker, or else side A. */

#define BV_N_FEATURES (2 * (BV_N_QUALITIES + 10) + 8)

typedef enum {
    BV_FIRST_WINS,
    BV_SECOND_WINS, /* of the battles that the first does not */
    BV_FIRST_LOSES, /* as a share of its SP */
    BV_SECOND_LOSES,
    BV_N_REGRESSIONS,
} BvRegression;

/* By edition, and then for a standard battle and a meeting. */
extern const float bv_estimate_weights[BV_N_EDITIONS][2][BV_N_REGRESSIONS][BV_N_FEATURES];

static inline int bv_matchup_first(const BvMatchup *matchup)
{
    return matchup->attacker != BV_NONE ? matchup->attacker : 0;
}

void bv_matchup_features(const BvMatchup *matchup, float features[BV_N_FEATURES]);
