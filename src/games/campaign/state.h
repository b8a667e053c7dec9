/* The position of a campaign. */
#pragma once

#include "engine/game.h"
#include "games/campaign/rules.h"

#define BV_MAX_BATTLE_EVENTS 12
#define BV_MAX_ADDED (BV_MAX_BATTLE_EVENTS * BV_MAX_EVENT_UNITS)

/* In the order of play. */
typedef enum {
    BV_STEP_ORDERS,
    BV_STEP_SKIRMISH_FIRST_DIE,
    BV_STEP_SKIRMISH_SECOND_DIE,
    BV_STEP_SKIRMISH_DEFENDER,
    BV_STEP_PICKS_ROLL,
    BV_STEP_PICKS_DRAW,
    BV_STEP_PICKS_DRAW_ON,
    BV_STEP_ADVANTAGE_ROLL,
    BV_STEP_ADVANTAGE,
    BV_STEP_LENGTH_ROLL,
    BV_STEP_LEADERS,
    BV_STEP_LEADER_DRAW,
    BV_STEP_EVENT_CHECK,
    BV_STEP_EVENT_ROLL,
    BV_STEP_SPECIALISTS,
    BV_STEP_DECLINE,
    BV_STEP_ARTILLERY,
    BV_STEP_FIGHT,
    BV_STEP_OUTCOME,
    BV_STEP_PURSUIT_ROLL,
    BV_STEP_PURSUIT_HITS,
    BV_STEP_PURSUIT_SABRES,
    BV_STEP_LOSS_ROLL,
    BV_STEP_LOSS_CHITS,
    BV_STEP_OVER,
    BV_N_CAMPAIGN_STEPS,
} BvCampaignStep;

typedef struct {
    gint16 supply;
    gint8 victories;
    gint8 areas_won;
    gint8 ready;  /* it has chosen its card */
    gint8 chosen; /* secret, and still counted in the hand, until the reveal */
    BvCards hand;
    BvCards spent;
    BvPool pool;
} BvCampaignSide;

typedef struct {
    gint8 card;
    gint16 first_leaders; /* C5.6 */
    gint8 foot;           /* batteries taken */
    gint8 horse;
} BvEncounterSide;

typedef struct {
    gint8 side;
    gint8 roll;
} BvEventRolled;

typedef struct {
    BvUnit unit;
    BvFate fate;
} BvFielded;

/* Everything that lasts from the reveal to the end of the turn. */
typedef struct {
    BvCell cell; /* its result is BV_NONE before the reveal; a skirmish may add an attacker */
    gint8 scenario;
    BvEncounterSide sides[2];

    gint8 swaps;         /* free ones left */
    gint8 points;        /* AP left */
    gint32 bought;       /* a bit for each BvPurchase */
    gint16 extra_length; /* in cards */
    BvChit traded;       /* the leader who waits for his replacement's draw */
    int n_events;
    BvEventRolled events[BV_MAX_BATTLE_EVENTS];
    int n_added;
    BvUnit added[BV_MAX_ADDED];

    int n_units; /* once the armies have formed up */
    BvFielded units[BV_MAX_UNITS];
    int n_maps;
    BvSavedMap maps[1];

    gint8 winner;
    gint8 scale; /* BvEdition */
    gint8 arm;   /* whose pursuit dice or losses are in hand */
    gint8 hits[BV_ARM_LEADER];
    gint8 sabres;
} BvEncounter;

typedef struct {
    BvSteps steps;
    gint16 turn;
    gint8 area; /* from 1 */
    gint16 area_turn;
    gint8 winner;
    BvCampaignSide sides[2];
    BvEncounter encounter;
} BvCampaign;

extern const BvField bv_campaign_fields[];
extern const BvField bv_encounter_fields[];

static inline const BvCampaign *bv_campaign(const BvPosition *position)
{
    return position->state;
}

static inline BvCampaignStep bv_campaign_step(const BvPosition *position)
{
    return (BvCampaignStep)bv_step(position)->kind;
}

static inline const BvPool *bv_campaign_pool(const BvPosition *position, int side)
{
    return &bv_campaign(position)->sides[side].pool;
}

static inline const BvArea *bv_campaign_area(const BvPosition *position)
{
    return &bv_campaign_rules(position->rules)->areas[bv_campaign(position)->area - 1];
}

static inline gboolean bv_encounter_is_battle(const BvEncounter *encounter)
{
    return encounter->cell.result == BV_RESULT_STANDARD ||
           encounter->cell.result == BV_RESULT_MEETING;
}

static inline gboolean bv_campaign_armies_are_drawn(const BvPosition *position)
{
    return bv_encounter_is_battle(&bv_campaign(position)->encounter) &&
           bv_campaign_step(position) >= BV_STEP_ADVANTAGE_ROLL;
}

/* Who acts first where both do (C5): the attacker, or side A. */
static inline int bv_encounter_first(const BvEncounter *encounter)
{
    return encounter->cell.attacker != BV_NONE ? encounter->cell.attacker : 0;
}

gboolean bv_campaign_check(const BvPosition *position, GError **error);
