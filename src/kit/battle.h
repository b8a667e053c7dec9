/* The terms of a battle, however it is played: hands, scouting, set-up and winning (C6, C7). */
#pragma once

#include "kit/battle-cards.h"
#include "kit/map.h"
#include "kit/troops.h"

#define BV_OBJECTIVES 3

typedef struct BvTheatre BvTheatre;

typedef enum { BV_REVEAL_START, BV_REVEAL_WHEN_SEEN } BvReveal;
typedef enum { BV_TASK_CHECK_SYMBOLS, BV_TASK_CHECK_NUMBER } BvTaskCheck;

typedef struct {
    gint8 hand;          /* B2.1: cards, before leaders */
    gint8 rout_on[2][2]; /* C7.2: by BvFightKind, at the first and second capture */
    gint8 regroup;       /* B3.3: the least roll that merges */
    gint8 soft_cover;    /* F2, and so are the rest: changes to the fire dice */
    gint8 hard_cover;
    gint8 hard_cover_adjacent;
    gint8 fire_at_square;
    gint8 guns_at_cavalry;
} BvBattleTerms;

extern const BvField bv_battle_terms_fields[];
extern const BvField bv_briefing_fields[];
extern const BvField bv_unit_fields[];
extern const BvField bv_terrain_mix_fields[];
extern const BvWords bv_fight_words;
extern const BvWords bv_origin_words;
extern const BvWords bv_reveal_words;
extern const BvWords bv_river_words;
extern const BvWords bv_task_check_words;
extern const BvWords bv_pursuit_words;

gboolean bv_briefing_check(const BvTheatre *theatre, const BvBriefing *briefing, GError **error);

BvArm bv_unit_arm(const BvTheatre *theatre, const BvUnit *unit);

/* C8.5: what a unit counts as having lost in figures, if it lost none, one or both of its halves.
 */
BvFate bv_unit_fate_by_halves(const BvTheatre *theatre, const BvUnit *unit, int halves);

/* A side's units of one arm. */
int bv_battle_count(const BvTheatre *theatre, const BvBriefing *briefing, int side, BvArm arm);
/* A side's units, leaders aside. */
int bv_battle_units(const BvTheatre *theatre, const BvBriefing *briefing, int side);
int bv_battle_hand_limit(const BvTheatre *theatre, const BvBriefing *briefing, int side);
/* C6.3, in halves. */
int bv_battle_scouting(const BvTheatre *theatre, const BvBriefing *briefing, int side);
/* The side that adds 1 to its scouting rolls, or BV_NONE. */
int bv_battle_better_scout(const BvTheatre *theatre, const BvBriefing *briefing);

/* C7.3: sets the winner, ending and pursuit from the outcome's captures and from who routed. */
void bv_battle_decide(const BvBriefing *briefing, const gboolean routed[2], BvOutcome *outcome);
