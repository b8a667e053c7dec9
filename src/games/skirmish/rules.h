/* A skirmish's rule data. Inside a campaign it is only the theatre and the briefing; a scenario
 * file adds a map, objectives and blocks (docs/scenarios.md). */
#pragma once

#include "kit/skirmish-map.h"
#include "kit/theatre.h"

#define BV_MAX_BLOCKS 128
#define BV_MAX_SIDE_BLOCKS 48 /* at the start; the rest is room for raiders */
#define BV_MAX_OBJECTIVES 15

/* A scenario's <block>. */
typedef struct {
    gint8 kind; /* BvBlockKind */
    gint8 count;
    gint8 hex; /* BV_NONE leaves it to the set-up */
    gint8 elite;
    gint8 specialist;
    gint8 manned; /* a gun takes its crew from the infantry in the same place */
} BvBlockEntry;

typedef struct {
    gint8 nation;
    int n_entries; /* with none, the scenario's forces are rolled */
    BvBlockEntry entries[BV_MAX_SIDE_BLOCKS];
} BvDetachment;

typedef struct {
    BvFightRules fight;
    gint8 west;       /* the side whose baseline that is, or BV_NONE to roll for it */
    gint8 first;      /* the side that moves first, or BV_NONE for the usual one */
    gint8 difficulty; /* S8 */
    gint8 drawn;      /* whether the map is generated */
    BvHexes objectives;
    BvMap map;
    BvDetachment detachments[2];
} BvSkirmishRules;

extern const BvField bv_skirmish_rules_fields[];

static inline const BvSkirmishRules *bv_skirmish_rules(const BvRules *rules)
{
    return (const BvSkirmishRules *)rules;
}

static inline BvBlockType bv_entry_type(const BvBlockEntry *entry)
{
    return entry->kind | (entry->elite ? BV_ELITE : 0) | (entry->specialist ? BV_SPECIALIST : 0);
}

/* Infantry in a hex, or off the board, less the crews that the guns there need. */
int bv_spare_infantry(const BvDetachment *own, int hex);

gboolean bv_skirmish_prepare(BvRules *rules, GError **error);
/* The part of that which concerns the room in one hex. The rules need not be prepared. */
gboolean bv_skirmish_check_start(const BvRules *rules, int hex, GError **error);
void bv_skirmish_adopt(BvRules *rules, const BvRules *parent, const BvBriefing *briefing);
