/* A miniatures scenario: its terms, its table and its orders of battle. */
#pragma once

#include "games/miniatures/ground.h"
#include "kit/theatre.h"

#define BV_MINI_MAX_UNITS (2 * BV_MAX_SIDE_UNITS)
#define BV_MINI_MAX_BRIGADES 26
#define BV_MINI_MAX_GENERALS (2 + BV_MINI_MAX_BRIGADES)
#define BV_MINI_BRIGADE_UNITS 12
#define BV_MINI_MAX_TURNS 60

/* M2.5. */
#define BV_MINI_ATTACHING_REACH (9 * BV_INCH)
#define BV_MINI_DETACHED_MOVE (3 * BV_INCH)

typedef enum {
    BV_MINI_INFANTRY,
    BV_MINI_HEAVY_CAVALRY,
    BV_MINI_LIGHT_CAVALRY,
    BV_MINI_FOOT_BATTERY,
    BV_MINI_HORSE_BATTERY,
} BvMiniKind;

typedef enum { BV_MINI_SMALL, BV_MINI_MEDIUM, BV_MINI_LARGE } BvMiniSize;

typedef enum {
    BV_MINI_LIGHT,    /* M1.6: it may form a skirmish battalion */
    BV_MINI_JAEGER,   /* it always does */
    BV_MINI_RIFLED,   /* it has rifles */
    BV_MINI_SCREENED, /* M1.2: it has a skirmish screen */
    BV_MINI_CITIZENS, /* V4: it falls into grande bande as soon as it moves */
} BvMiniTrait;

/* A battery is always in line. */
typedef enum {
    BV_MINI_LINE,
    BV_MINI_ATTACK_COLUMN,
    BV_MINI_DIVISIONS, /* column of divisions */
    BV_MINI_SQUARE,
    BV_MINI_GRANDE_BANDE,
    BV_MINI_SKIRMISH,
    BV_MINI_DEEP, /* V3: cavalry two or more bases wide and deep */
    BV_MINI_N_FORMATIONS,
} BvMiniFormation;

typedef enum { BV_MINI_INEPT, BV_MINI_CAPABLE, BV_MINI_INSPIRING } BvMiniAbility;

typedef struct {
    const char *id;
    const char *name;
    const char *short_name; /* for a counter; may be NULL */
    const char *figures;    /* V2, as "18–20 figures"; may be NULL */
    gint8 nation;
    gint8 kind; /* BvMiniKind */
    gint8 size; /* BvMiniSize */
    gint32 traits;
} BvMiniType;

/* A unit as the order of battle lists it. */
typedef struct {
    const char *name; /* NULL for its type's */
    gint8 type;
    gint8 grade;     /* BvGrade */
    gint8 formation; /* at the start; BV_NONE for the usual one */
    BvPose pose;     /* at 0, 0 it is drawn up by its general */

    /* Derived. */
    gint8 side;
    gint8 general;
    gint8 size;
    gint16 number; /* on paper, on screen and in actions */
} BvMiniEntry;

/* V1's formation of the order of battle. The code calls it a brigade, to tell it from the formation
 * that a unit stands in. */
typedef struct {
    const char *letter;
    const char *name;  /* its general's, or its own */
    const char *place; /* where it sets up, in words; may be NULL */
    gint8 rating;      /* 0 if it has no general, so that its units are independent */
    gint8 arrives;     /* on this turn; 0 if it is there from the start */
    BvPose pose;       /* of its general */
    int n_units;
    BvMiniEntry units[BV_MINI_BRIGADE_UNITS];
} BvMiniBrigade;

typedef struct {
    const char *general;
    gint8 rating;
    gint8 initiative;     /* the army's own modifier (M2.1) */
    gint8 grand_tactical; /* V5 */
    BvPose pose;
    int n_brigades;
    BvMiniBrigade brigades[BV_MINI_MAX_BRIGADES];
} BvMiniArmy;

/* An army's general, or a brigade's. The first two are the armies', in the order of the sides. */
typedef struct {
    const char *id;   /* the word in actions: a brigade's letter in lower case, or SIDE-hq */
    const char *name; /* may be NULL in a campaign; see bv_mini_general_name() */
    const char *place;
    char letter; /* a capital; 0 for an army's general */
    gint8 side;
    gint8 rating; /* at the start */
    gint8 arrives;
    BvPose pose;
    gint16 leader; /* in a campaign, his number in the briefing; else 0 */
} BvMiniCommander;

typedef struct {
    BvFightRules fight; /* the briefing is blank in a game of its own */
    gint8 on_table;     /* Bivouac umpires, and knows no positions */
    gint8 turns;
    gint8 first_hour;
    gint8 turn_minutes;
    gint8 hills_to_win; /* 0 for more than half */
    gint8 linear_drill; /* V3 */
    gint16 deployment;  /* how far from its edge a side may set up; 0 if the set-up is fixed */
    BvMiniGround ground;
    int n_types;
    BvMiniType types[BV_MAX_TROOPS];
    BvMiniArmy armies[2];

    /* Derived. Everything else reads these, not the armies' lists. */
    gboolean in_campaign;
    int n_units;
    BvMiniEntry units[BV_MINI_MAX_UNITS];
    int n_generals;
    BvMiniCommander generals[BV_MINI_MAX_GENERALS];
    char army_ids[2][72];
} BvMiniRules;

extern const BvField bv_mini_rules_fields[];
extern const BvField bv_mini_option_fields[];
extern const BvWords bv_mini_kind_words;
extern const BvWords bv_mini_size_words;
extern const BvWords bv_mini_trait_words;
extern const BvWords bv_mini_formation_words;
extern const BvWords bv_mini_ability_words;
/* The value is an index; the word is a unit's number, or a general's id. */
extern const BvWords bv_mini_unit_words;
extern const BvWords bv_mini_unit_or_none_words;
extern const BvWords bv_mini_general_words;

gboolean bv_mini_prepare(BvRules *base, GError **error);
/* Lists the two army generals, which begins the derived lists. */
void bv_mini_list_armies(BvMiniRules *rules);
/* Adds a brigade's general to them, and gives his index. */
int bv_mini_list_general(BvMiniRules *rules, BvMiniCommander general);

static inline const BvMiniRules *bv_mini_rules(const BvRules *rules)
{
    return (const BvMiniRules *)rules;
}

static inline const BvMiniType *bv_mini_type_of(const BvRules *rules, int unit)
{
    return &bv_mini_rules(rules)->types[bv_mini_rules(rules)->units[unit].type];
}

static inline gboolean bv_mini_type_has(const BvMiniType *type, BvMiniTrait trait)
{
    return (type->traits & 1 << trait) != 0;
}

static inline BvArm bv_mini_type_arm(const BvMiniType *type)
{
    if (type->kind == BV_MINI_INFANTRY)
        return BV_ARM_INFANTRY;
    return type->kind <= BV_MINI_LIGHT_CAVALRY ? BV_ARM_CAVALRY : BV_ARM_ARTILLERY;
}

/* A rating of 4 or more is inspiring, and of 2 or less inept. */
static inline BvMiniAbility bv_mini_ability(int rating)
{
    return (BvMiniAbility)(CLAMP(rating, 2, 4) - 2);
}

/* M2.2.1: the least roll that passes a command test. */
static inline int bv_mini_grade_test(BvGrade grade)
{
    return 5 - (int)grade;
}

/* M1.1: the hits at which a unit is weakened, and routed. */
int bv_mini_weakened_at(const BvRules *rules, int unit);
int bv_mini_routed_at(const BvRules *rules, int unit);

/* Whether troops of that type can stand so in this scenario (M1.6, V3, V4). */
gboolean bv_mini_can_form(const BvRules *rules, const BvMiniType *type, BvMiniFormation formation);
BvMiniFormation bv_mini_first_formation(const BvRules *rules, int unit);

/* The index of the unit with that number, or BV_NONE. */
int bv_mini_unit_numbered(const BvRules *rules, int number);
