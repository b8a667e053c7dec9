/* What C6.2 promises of every generated map, checked without the generator's own shortcuts. */
#pragma once

#include "kit/map.h"

typedef struct {
    const char *name;
    int least;
    int most;
    BvRiver river;
} BattleKind;

/* The table of C6.2, with and without a bought river. It ends with an empty name. */
extern const BattleKind battle_kinds[];

/* With the standard mix. */
BvBriefing briefing_for(const BattleKind *kind);

/* The hexes that count as terrain. */
BvHexes counted_hexes(const BvMap *map);
BvHexes water_hexes(const BvMap *map);

/* The first promise that the map breaks, or NULL. The count of terrain hexes is left out, since a
 * briefing can ask for more than the board holds. */
const char *map_fault(const BvMap *map, const BvBriefing *briefing);

/* Totals over many maps. */
typedef struct {
    int maps;
    int rivers;
    int counted;
    int of[BV_N_HEX_TERRAINS];
    int by_count[BV_N_HEXES + 1];
    int halves[2]; /* terrain hexes, by baseline */
    int flanks[2]; /* west and east */
} Census;

/* Generates the maps of the first seeds, and aborts if one has a fault or the wrong count. */
Census take_census(const BvBriefing *briefing, int maps);
