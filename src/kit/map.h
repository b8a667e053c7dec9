/* A battlefield, and what each kind of terrain does (B5.3). */
#pragma once

#include "engine/briefing.h"
#include "kit/hex.h"

/* A hex has one of the kinds below BV_N_HEX_TERRAINS. The last two are only rows of the table. */
typedef enum {
    BV_TERRAIN_OPEN,
    BV_TERRAIN_HILL,
    BV_TERRAIN_FOREST,
    BV_TERRAIN_TOWN,
    BV_TERRAIN_RUGGED,
    BV_TERRAIN_MARSH,
    BV_TERRAIN_RIVER,
    BV_TERRAIN_FORD,
    BV_TERRAIN_BRIDGE,
    BV_N_HEX_TERRAINS,
    BV_TERRAIN_HILL_TO_HILL = BV_N_HEX_TERRAINS,
    BV_TERRAIN_WORKS,
    BV_N_TERRAINS,
} BvTerrain;

typedef struct {
    BvHexes hexes;
} BvWorks;

typedef struct {
    BvHexes of[BV_N_HEX_TERRAINS];  /* the set for open ground stays empty */
    BvHexes road;                   /* it may cross any passable hex; in a battle, only a picture */
    BvWorks works[BV_N_DIRECTIONS]; /* by the side that they protect */
    /* The rest is for a skirmish, where a river is a stream and works are a redoubt. */
    BvHexes camp;                    /* on open ground */
    BvWorks fences[BV_N_DIRECTIONS]; /* by the side; either hex of the two may list a fence */
    gint64 skirmish;                 /* whether it is one's; not saved */
} BvMap;

typedef enum { BV_ENTERING_FREE, BV_ENTERING_STOP, BV_ENTERING_NEVER } BvEntering;
typedef enum { BV_BATTLE_ALL, BV_BATTLE_LIGHT_INFANTRY, BV_BATTLE_NOBODY } BvWhoBattles;
typedef enum { BV_COVER_NONE, BV_COVER_SOFT, BV_COVER_HARD } BvCover;
typedef enum { BV_FIRE, BV_MELEE } BvCombatKind;

/* Changes to the dice of one arm, by BvCombatKind. */
typedef struct {
    gint8 into[2];
    gint8 from[2];
} BvTerrainDice;

typedef struct {
    gint8 entering; /* BvEntering */
    gint8 battle;   /* BvWhoBattles, in the turn of entering */
    gint8 blocks_sight;
    gint8 square;
    gint8 guns;  /* may enter */
    gint8 cover; /* BvCover (F2) */
    BvTerrainDice dice[3];
} BvTerrainRules;

extern const BvField bv_map_fields[];
extern const BvField bv_skirmish_map_fields[];
extern const BvField bv_terrain_rules_fields[];
extern const BvWords bv_terrain_words;
extern const BvWords bv_skirmish_terrain_words;

/* The names of the terrain: a battle's, or a skirmish's. */
static inline const BvWords *bv_map_words(const BvMap *map)
{
    return map->skirmish ? &bv_skirmish_terrain_words : &bv_terrain_words;
}

BvTerrain bv_map_terrain(const BvMap *map, int hex);
/* Every hex that is not open ground. */
BvHexes bv_map_covered(const BvMap *map);
/* The river with its crossings. */
BvHexes bv_map_water(const BvMap *map);
/* C6.2: the river is not counted. */
int bv_map_terrain_count(const BvMap *map);
/* Every hex with works on any side. */
BvHexes bv_map_fortified(const BvMap *map);
/* A bit for each protected side of the hex. */
guint bv_map_works(const BvMap *map, int hex);
/* The same for its fences, whichever hex lists them. */
guint bv_map_fences(const BvMap *map, int hex);
/* All but rugged hills and the river between its crossings. */
BvHexes bv_map_passable(const BvMap *map);
gboolean bv_map_is_blank(const BvMap *map);

gboolean bv_map_check(const BvMap *map, GError **error);

/* "Hill, road, field works to the north-east". */
char *bv_map_describe(const BvMap *map, int hex);

#define BV_MAP_SEEDS 1000000

/* C6.2: the briefing gives the count of terrain hexes, the mix and the river. */
void bv_map_generate(BvMap *map, const BvBriefing *briefing, int seed);
