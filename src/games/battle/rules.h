/* A battle's rule data. Inside a campaign it is only the theatre and the briefing; a scenario file
 * adds a map, armies and hands (docs/scenarios.md). */
#pragma once

#include "kit/chit.h"

#define BV_MAX_ENTRIES (BV_MAX_SIDE_UNITS + BV_MAX_SIDE_LEADERS)

/* A piece is in a hex, or in one of these. */
enum {
    BV_RESERVE = BV_N_HEXES, /* plus the section that it waits behind (C6.6) */
    BV_UNPLACED = BV_RESERVE + BV_N_SECTIONS,
    BV_WITHDRAWN, /* a leader who left over his baseline (B10) */
    BV_MERGED,    /* B3.3 */
    BV_FALLEN,
};

/* A scenario's <unit>, or a <chit> of its pool. */
typedef struct {
    gint8 troop;
    gint8 where;    /* BV_NONE leaves it to the set-up */
    gint8 strength; /* 0 for full */
    gint8 sp;
    gint8 count;
    const char *name;
    const char *id;
    BvChit chit; /* derived */
} BvArmyEntry;

typedef struct {
    gint8 card;
} BvDealtCard;

typedef struct {
    gint8 nation;
    gint8 hand; /* the limit before leaders; 0 for the standard one */
    BvHexes objectives;
    int n_units;
    BvArmyEntry units[BV_MAX_ENTRIES];
    int n_chits;
    BvArmyEntry chits[BV_MAX_ENTRIES];
    int n_cards;
    BvDealtCard cards[BV_MAX_COPIES];
} BvScenarioArmy;

/* C5.1, C5.6 and C6.1, for an army that is drawn from a pool. */
typedef struct {
    gint8 picks;
    gint8 attacker_picks;
    gint8 foot_batteries;
    gint8 horse_escort;
    gint8 least_length;
} BvMusterNumbers;

typedef struct {
    BvFightRules fight;
    gint8 south; /* the side whose baseline that is, or BV_NONE to scout for it */
    gint8 first; /* the side that moves first, or BV_NONE for C6.9 */
    BvMusterNumbers muster;
    BvMap map; /* blank to have one drawn */
    BvScenarioArmy armies[2];
} BvBattleRules;

extern const BvField bv_battle_rules_fields[];
extern const BvField bv_battle_option_fields[];
extern const BvWords bv_where_words;

static inline const BvBattleRules *bv_battle_rules(const BvRules *rules)
{
    return (const BvBattleRules *)rules;
}

static inline gboolean bv_is_hex(int where)
{
    return where >= 0 && where < BV_N_HEXES;
}

static inline gboolean bv_is_reserve(int where)
{
    return where >= BV_RESERVE && where < BV_UNPLACED;
}

/* In a standard battle only the defender has objectives (C6.4). */
static inline gboolean bv_battle_has_objectives(const BvRules *rules, int side)
{
    return bv_fight_briefing(rules)->attacker != side;
}

gboolean bv_battle_prepare(BvRules *rules, GError **error);
/* The part of that which concerns the units of one hex. The rules need not be prepared. */
gboolean bv_battle_check_start(const BvRules *rules, int hex, GError **error);
void bv_battle_adopt(BvRules *rules, const BvRules *parent, const BvBriefing *briefing);
