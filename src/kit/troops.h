/* Nations and troop types, with their values in both editions (B4, F1-F3, C10). */
#pragma once

#include "base/fields.h"
#include "engine/briefing.h"

#define BV_MAX_NATIONS 32
#define BV_MAX_TROOPS 120
#define BV_MAX_RANGE 5

typedef enum {
    BV_ARM_INFANTRY,
    BV_ARM_CAVALRY,
    BV_ARM_ARTILLERY,
    BV_ARM_LEADER,
    BV_N_ARMS,
} BvArm;

/* What sort of troops they are, in either edition. */
typedef enum {
    BV_CLASS_LIGHT,
    BV_CLASS_HEAVY,
    BV_CLASS_GUARD,
    BV_CLASS_HORSE,
    BV_CLASS_GRENADIER,
} BvClass;

/* Special rules, national ones included. */
typedef enum {
    BV_TRAIT_HALVES_UP,       /* B4 */
    BV_TRAIT_UNSTEADY,        /* B4 */
    BV_TRAIT_SABRES_MISS,     /* B4 */
    BV_TRAIT_LANCES,          /* B4 */
    BV_TRAIT_ARMOURED,        /* B4 */
    BV_TRAIT_STANDING_SABRE,  /* B6.3 */
    BV_TRAIT_FLAG_HITS,       /* B7.3 */
    BV_TRAIT_VOLLEY,          /* F2 */
    BV_TRAIT_MARKSMEN,        /* F2 */
    BV_TRAIT_COLUMN,          /* F3 */
    BV_TRAIT_SABRES_HIT,      /* F3 */
    BV_TRAIT_SABRES_HIT_LINE, /* F3 */
    BV_N_TRAITS,
} BvTrait;

/* A battery's dice while it has at least this strength. */
typedef struct {
    gint8 strength;
    gint8 melee;
    gint8 fire[BV_MAX_RANGE + 1]; /* by range */
    gint8 moved_range;            /* how far it fires after moving */
} BvGunnery;

typedef struct {
    gint8 strength;
    gint8 range;
    gint8 fire;       /* blocks: the fire bonus; figures: the most dice */
    gint8 moved_dice; /* figures: lost for having moved */
    gint8 melee;      /* added to one die for each block or figure */
    gint8 charge;     /* figures: added against infantry or guns */
    gint32 traits;
    int n_gunnery;
    BvGunnery gunnery[4];
} BvTroopValues;

typedef struct {
    const char *id;
    const char *name;
    const char *short_name; /* for a counter */
    gint8 nation;
    gint8 arm; /* BvArm */
    gint8 cost;
    gint8 move;  /* and still battle */
    gint8 march; /* without battling */
    gint8 flags_ignored;
    gint8 retreat; /* hexes a flag */
    gint32 classes;
    BvTroopValues values[BV_N_EDITIONS];
} BvTroop;

typedef struct {
    const char *id;
    const char *name;
    int colour;
} BvNation;

extern const BvField bv_nation_fields[];
extern const BvField bv_troop_fields[];
extern const BvWords bv_arm_words;
extern const BvWords bv_edition_words;
extern const BvWords bv_trait_words;

static inline gboolean bv_troop_is(const BvTroop *troop, BvClass class)
{
    return (troop->classes & 1 << class) != 0;
}

static inline gboolean bv_troop_has(const BvTroop *troop, BvEdition edition, BvTrait trait)
{
    return (troop->values[edition].traits & 1 << trait) != 0;
}

/* Dice in open ground with no card. The range is 0 for a unit that cannot fire. */
int bv_troop_range(const BvTroop *troop, BvEdition edition, int strength);
int bv_troop_fire_dice(const BvTroop *troop, BvEdition edition, int strength, int range,
                       gboolean moved);
int bv_troop_melee_dice(const BvTroop *troop, BvEdition edition, int strength);
/* How far it can battle after moving. Guns that could not fire then cannot melee either (B4). */
int bv_troop_moved_range(const BvTroop *troop, BvEdition edition, int strength);

/* Its special rules in words; empty if it has none. */
char *bv_troop_notes(const BvTroop *troop, BvEdition edition);

/* "4 blocks", "1 figure". */
char *bv_strength_text(BvEdition edition, int count);
