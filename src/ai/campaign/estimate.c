#include "ai/campaign/estimate.h"

#include <math.h>

/* Features are measured from an ordinary battle, and held near the range that was fitted. */
#define USUAL_UNITS 11.0F
#define USUAL_LENGTH 24.0F
#define USUAL_TERRAIN 25.0F
#define MOST_UNITS 30.0F

static void add_units(BvHost *host, const BvTroop *troop, BvEdition edition, int strength,
                      float count)
{
    if (troop->arm == BV_ARM_LEADER) {
        host->leaders += (int)count;
        host->hand = MAX(host->hand + (int)count, 1);
        return;
    }
    const gboolean guns = troop->arm == BV_ARM_ARTILLERY;
    const int qualities[BV_QUALITY_TRAITS] = {
        [BV_QUALITY_CAVALRY] = troop->arm == BV_ARM_CAVALRY,
        [BV_QUALITY_FOOT_GUNS] = guns && !bv_troop_is(troop, BV_CLASS_HORSE),
        [BV_QUALITY_HORSE_GUNS] = guns && bv_troop_is(troop, BV_CLASS_HORSE),
        [BV_QUALITY_STRENGTH] = strength - 4,
        [BV_QUALITY_MELEE] = bv_troop_melee_dice(troop, edition, strength) - 4,
        [BV_QUALITY_FIRE] = bv_troop_fire_dice(troop, edition, strength, 2, FALSE) - 3,
        [BV_QUALITY_MARCH] = MAX(troop->move, troop->march) - 1,
        [BV_QUALITY_STEADINESS] = troop->flags_ignored,
        [BV_QUALITY_FLIGHT] = troop->retreat - 1,
    };
    host->units += count;
    for (int i = 0; i < BV_QUALITY_TRAITS; i++)
        host->qualities[i] += count * (float)qualities[i];
    for (BvTrait trait = 0; trait < BV_N_TRAITS; trait++)
        if (bv_troop_has(troop, edition, trait))
            host->qualities[BV_QUALITY_TRAITS + trait] += count;
}

void bv_host_add(BvHost *host, const BvTheatre *theatre, int troop, float count)
{
    const BvTroop *type = &theatre->troops[troop];
    add_units(host, type, theatre->edition, type->values[theatre->edition].strength, count);
}

void bv_host_join(BvHost *host, const BvHost *troops, float times)
{
    host->units += times * troops->units;
    for (int i = 0; i < BV_N_QUALITIES; i++)
        host->qualities[i] += times * troops->qualities[i];
}

float bv_host_sp(const BvHost *host)
{
    return host->units - host->qualities[BV_QUALITY_FOOT_GUNS] -
           host->qualities[BV_QUALITY_HORSE_GUNS];
}

BvMatchup bv_matchup(const BvTheatre *theatre, const BvBriefing *briefing)
{
    BvMatchup matchup = {
        .edition = theatre->edition,
        .attacker = briefing->attacker,
        .length = briefing->length,
        .terrain = (float)(briefing->terrain_least + briefing->terrain_most) / 2,
        .river = briefing->river == BV_RIVER_YES,
    };
    for (const BvUnit *unit = briefing->units; unit < briefing->units + briefing->n_units; unit++)
        add_units(&matchup.hosts[unit->side], &theatre->troops[unit->troop], theatre->edition,
                  unit->strength, 1);
    for (int side = 0; side < 2; side++) {
        BvHost *host = &matchup.hosts[side];
        host->hand = bv_battle_hand_limit(theatre, briefing, side);
        host->shifts = briefing->sides[side].shifts;
        host->chooses_baseline = briefing->chooses_baseline == side;
        host->sets_up_first = briefing->sets_up_first == side;
    }
    return matchup;
}

static float size_of(float units)
{
    return logf(MAX(units, 1) / USUAL_UNITS);
}

/* Returns the place after the last that it filled. */
static float *describe_host(const BvHost *host, float size, float *next)
{
    const float each = 1 / MAX(host->units, 1);
    for (int i = 0; i < BV_N_QUALITIES; i++)
        *next++ = host->qualities[i] * each;
    const float hand = logf((float)MIN(host->hand, 8) / 3);
    *next++ = size;
    *next++ = size * size;
    *next++ = hand;
    *next++ = hand * hand;
    *next++ = hand * size;
    *next++ = (float)MIN(host->leaders, 1);
    *next++ = (float)MIN(host->leaders, 5);
    *next++ = (float)MIN(host->shifts, 2);
    *next++ = (float)host->chooses_baseline;
    *next++ = (float)host->sets_up_first;
    return next;
}

void bv_matchup_features(const BvMatchup *matchup, float features[BV_N_FEATURES])
{
    const BvHost *first = &matchup->hosts[bv_matchup_first(matchup)];
    const BvHost *second = &matchup->hosts[bv_enemy(bv_matchup_first(matchup))];
    /* Armies too large for the fit shrink together, which keeps the odds between them. */
    const float shrink = MIN(MOST_UNITS / MAX(MAX(first->units, second->units), 1), 1);
    const float sizes[2] = {size_of(first->units * shrink), size_of(second->units * shrink)};
    const float length = logf(CLAMP(matchup->length, 10, 64) / USUAL_LENGTH);
    float *next = describe_host(second, sizes[1], describe_host(first, sizes[0], features));
    *next++ = 1;
    *next++ = sizes[0] * sizes[1];
    *next++ = length;
    *next++ = length * length;
    *next++ = length * sizes[0];
    *next++ = length * sizes[1];
    *next++ = MIN(matchup->terrain / USUAL_TERRAIN, 2) - 1;
    *next = (float)matchup->river;
}

static float regress(const float weights[BV_N_FEATURES], const float features[BV_N_FEATURES])
{
    float sum = 0;
    for (int i = 0; i < BV_N_FEATURES; i++)
        sum += weights[i] * features[i];
    return 1 / (1 + expf(-CLAMP(sum, -30, 30)));
}

BvEstimate bv_estimate(const BvMatchup *matchup)
{
    const float(*weights)[BV_N_FEATURES] =
        bv_estimate_weights[matchup->edition][matchup->attacker == BV_NONE];
    const int first = bv_matchup_first(matchup);
    const int second = bv_enemy(first);
    float features[BV_N_FEATURES];
    bv_matchup_features(matchup, features);

    BvEstimate estimate;
    estimate.wins[first] = regress(weights[BV_FIRST_WINS], features);
    estimate.wins[second] = (1 - estimate.wins[first]) * regress(weights[BV_SECOND_WINS], features);
    estimate.lost[first] =
        bv_host_sp(&matchup->hosts[first]) * regress(weights[BV_FIRST_LOSES], features);
    estimate.lost[second] =
        bv_host_sp(&matchup->hosts[second]) * regress(weights[BV_SECOND_LOSES], features);
    return estimate;
}

void bv_estimate_add(BvEstimate *sum, const BvEstimate *estimate, float weight)
{
    for (int side = 0; side < 2; side++) {
        sum->wins[side] += weight * estimate->wins[side];
        sum->lost[side] += weight * estimate->lost[side];
    }
}
