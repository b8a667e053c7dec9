/* A campaign's rule data: what a campaign file, laid over the standard data, says. */
#pragma once

#include "games/campaign/pool.h"

#define BV_MAX_AREAS 50
#define BV_MAX_SUPPLY 9999
#define BV_MAX_VICTORIES 99
#define BV_MAX_EVENT_UNITS 4

typedef enum {
    BV_CARD_OBSERVE,
    BV_CARD_ATTACK,
    BV_CARD_DEFEND,
    BV_CARD_FLANK,
    BV_CARD_PROBE,
    BV_CARD_REST,
    BV_N_CARDS,
} BvCard;

typedef enum {
    BV_RESULT_STANDARD,
    BV_RESULT_MEETING,
    BV_RESULT_SKIRMISH_1,
    BV_RESULT_SKIRMISH_2,
} BvResult;

typedef enum {
    BV_PURCHASE_SWAP,
    BV_PURCHASE_SET_UP,
    BV_PURCHASE_LENGTH,
    BV_PURCHASE_BASELINE,
    BV_PURCHASE_EVENT,
    BV_PURCHASE_RIVER,
    BV_N_PURCHASES,
} BvPurchase;

typedef enum {
    BV_EFFECT_NOTHING,
    BV_EFFECT_COURIER,
    BV_EFFECT_UNITS,
    BV_EFFECT_ALLIES,
    BV_EFFECT_RECONNAISSANCE,
    BV_EFFECT_SPECIALISTS,
} BvEffect;

typedef enum {
    BV_GROUND_ATTACKER_ADVANTAGE,
    BV_GROUND_DEFENDER_ADVANTAGE,
    BV_GROUND_NO_ADVANTAGE,
    BV_GROUND_MEETING,
    BV_N_GROUNDS,
} BvGround;

typedef enum { BV_DECLINE_TRANSFER, BV_DECLINE_CONCEDE } BvDecline;
typedef enum { BV_FRACTION_PROPORTIONAL, BV_FRACTION_LITERAL } BvFraction;

typedef struct {
    gint8 of[BV_N_CARDS];
} BvCards;

/* C3 */
typedef struct {
    gint8 result; /* BvResult */
    gint8 attacker;
    gint8 advantage;
    gint8 level;
} BvCell;

typedef struct {
    BvCell cells[BV_N_CARDS]; /* by side B's card */
} BvMatrixRow;

/* C4. A band holds the rolls above the band before it, up to its own number. */
typedef struct {
    gint8 up_to;
    gint8 scenario;
} BvSecondBand;

typedef struct {
    gint8 up_to;
    int n_seconds; /* 0 where nothing happens */
    BvSecondBand seconds[6];
} BvFirstBand;

typedef struct {
    int n_firsts;
    BvFirstBand firsts[6];
} BvSkirmishTable;

/* C5.4 */
typedef struct {
    const char *name;
    gint8 effect; /* BvEffect */
    gint8 troop;
    gint8 count;
} BvTableEvent;

typedef struct {
    const char *id;
    BvTableEvent events[6];
} BvEventTable;

typedef struct {
    gint8 cost;
} BvPrice;

/* C6.2 */
typedef struct {
    gint8 hexes;
    gint8 spread;
} BvTerrainCount;

typedef struct {
    gint8 side; /* of a reinforcement */
    gint8 troop;
    gint8 sp;
    gint16 count;
    const char *name;
    const char *id;
    BvChit chit; /* derived */
} BvChitEntry;

typedef struct {
    gint8 nation;
    gint8 event_table;
    gint16 supply;
    BvCards hand; /* empty for the standard hand */
    int n_chits;
    BvChitEntry chits[BV_MAX_CHITS];
} BvArmy;

typedef struct {
    const char *name;
    gint8 victories;
    gint16 turn_limit;
    BvTerrainMix mix;
    int n_reinforcements;
    BvChitEntry reinforcements[BV_MAX_CHITS];
} BvArea;

typedef struct {
    gint8 rest_supply;      /* C2.4 */
    gint8 picks;            /* C5.1 */
    gint8 attacker_picks;   /* C5.1 */
    gint8 foot_batteries;   /* C5.6: at most */
    gint8 horse_escort;     /* C5.6: cavalry units needed */
    gint8 least_length;     /* C6.1 */
    gint8 replacement_cost; /* C9.1 */
} BvNumbers;

typedef struct {
    BvTheatre theatre;
    gint8 decline;  /* BvDecline */
    gint8 fraction; /* BvFraction */
    BvNumbers numbers;
    BvCards hand;
    BvMatrixRow matrix[BV_N_CARDS]; /* by side A's card */
    BvSkirmishTable skirmish_tables[2];
    BvPrice prices[BV_N_PURCHASES];
    BvTerrainCount terrain[BV_N_GROUNDS];
    int n_event_tables;
    BvEventTable event_tables[BV_MAX_NATIONS];
    BvArmy armies[2];
    int n_areas;
    BvArea areas[BV_MAX_AREAS];
} BvCampaignRules;

extern const BvField bv_campaign_rules_fields[];
extern const BvField bv_campaign_option_fields[];
extern const BvField bv_cards_fields[];
extern const BvWords bv_card_words;
extern const BvWords bv_card_or_none_words;
extern const BvWords bv_result_words;
extern const BvWords bv_result_or_none_words;
extern const BvWords bv_purchase_words;

static inline const BvCampaignRules *bv_campaign_rules(const BvRules *rules)
{
    return (const BvCampaignRules *)rules;
}

static inline gboolean bv_event_brings_troops(const BvTableEvent *event)
{
    return event->effect == BV_EFFECT_UNITS || event->effect == BV_EFFECT_ALLIES ||
           event->effect == BV_EFFECT_SPECIALISTS;
}

gboolean bv_campaign_prepare(BvRules *rules, GError **error);

const BvCards *bv_campaign_full_hand(const BvCampaignRules *rules, int side);
const BvCell *bv_campaign_cell(const BvCampaignRules *rules, int side, BvCard own, BvCard enemy);
const BvTableEvent *bv_campaign_table_event(const BvCampaignRules *rules, int side, int roll);
