/* A skirmish in progress. It has no secrets. */
#pragma once

#include "games/skirmish/rules.h"

/* A set of blocks, by their places in the list. */
typedef BvSet BvBlocks;

#define BV_EACH_BLOCK BV_EACH_HEX

static inline BvBlocks bv_block_bit(int block)
{
    return (BvBlocks)1 << block;
}

/* A block is in a hex, or in one of these. */
enum {
    BV_SK_OFF = BV_N_HEXES, /* it can enter */
    BV_SK_LOST,
    BV_SK_DELIVERED, /* S12 */
    BV_SK_BEHIND,    /* S13: plus the row whose first hex it will enter */
};

typedef struct {
    gint8 side; /* of an unmanned gun, the last to man it */
    gint8 where;
    gint16 type; /* BvBlockType */
} BvSkirmishBlock;

typedef struct {
    gint8 count;
} BvTick;

typedef struct {
    gint8 hex;
} BvLyingPrize;

typedef struct {
    BvHexes held;    /* objectives */
    gint32 dice;     /* rolled in combat */
    gint32 hits;     /* that they scored */
    gint32 expected; /* on average, in sixths */
} BvSkirmishSide;

/* Activations are of one arm (a BvArm), or of any. */
#define BV_SK_ANY BV_ARM_LEADER
#define BV_SK_ARM_SETS 8

typedef struct {
    BvBlocks activated;
    BvHexes fired; /* from (S4.2) */
    BvHexes woken; /* S13 */
    gint16 number;
    gint8 side;
    gint8 card;
    BvTick given[BV_SK_ANY + 1];   /* activations */
    BvTick used[BV_SK_ARM_SETS];   /* by the arms that the stack had */
    BvTick figures[BV_N_SECTIONS]; /* S13: the card's, until they wake a hex */
    gint8 on_board;                /* a stack on the board has been activated */
    gint8 zones;                   /* S12: a bit for each that has been used */
    gint8 reinforced;              /* S12 */
    gint8 charges;                 /* S13 */
} BvSkirmishTurn;

typedef enum {
    BV_SK_FRESH,
    BV_SK_WON,       /* it has taken a hex, and can only man or spike a gun there */
    BV_SK_ADVANCING, /* S5.4 */
} BvActivationPhase;

/* The stack in hand. The rules answer questions about what might be: its blocks count as standing
 * in `hex`. */
typedef struct {
    BvBlocks stack;
    gint8 hex;
    gint8 began;
    gint8 trailer; /* S12: the wagon that follows, or BV_NONE */
    gint8 phase;   /* BvActivationPhase */
    BvTick dice[BV_N_SYMBOLS];
    gint8 kept;                    /* of those dice */
    BvTick paid[BV_N_BLOCK_KINDS]; /* MP, by the blocks that it has left behind */
    gint8 spent;
    gint8 moved;
    gint8 off_road;
    gint8 stopped;
    gint8 no_fire;  /* it entered woods, a ford or a building */
    gint8 advances; /* once it has done with the hex that it took */
    gint8 trade_mp; /* the trade that the player has fixed, or BV_NONE */
    gint8 trade_fp;
} BvActivation;

#define BV_SK_MOST_DICE 12

/* One roll in a combat: what it is, and then what it has still to do. */
typedef struct {
    gint8 dice;
    gint8 melee;
    gint8 flags_only;
    gint8 hard_cover; /* S4.4 */
    gint8 by_gun;     /* S4.5 */
    gint8 infantry;   /* symbols that hit */
    gint8 cavalry;
    gint8 sabres;
    gint8 hits; /* of those, how many count */
    gint8 flags;
    gint8 may_ignore; /* one flag */
} BvBlow;

typedef enum { BV_SK_DEFENDER, BV_SK_ATTACKER } BvSkirmishRole;

typedef struct {
    BvBlocks stack; /* without its guns */
    BvBlocks leaders_at_risk;
    gint8 hex;
    gint8 driven;
    BvBlow blow; /* that it suffers */
} BvCombatant;

typedef struct {
    BvCombatant parties[2]; /* by BvSkirmishRole */
    gint8 target;           /* the hex attacked */
    gint8 melee;
    gint8 together; /* S5.3 */
} BvSkirmishCombat;

/* What follows from the map and the blocks. It is not saved. */
typedef struct {
    BvHexes passable;
    BvHexes rough; /* woods, fords and buildings */
    BvHexes fenced;
    BvHexes occupied[2]; /* unmanned guns aside */
    BvHexes zoc[2];
    BvHexes lone_guns;
    BvHexes awaited; /* S13: a stack waits behind each */
    BvBlocks off[2];
    gint8 load[BV_N_HEXES];
    gint8 first[BV_N_HEXES]; /* the blocks of each hex, as a linked list */
    gint8 next[BV_MAX_BLOCKS];
} BvSkirmishBoard;

typedef struct {
    BvSteps steps;
    BvMap map;
    BvHexes objectives; /* or the bridge to blow; prizes only until all are placed */
    BvSkirmishSide sides[2];
    BvTally tally;
    gint8 west;
    gint8 first;
    gint16 cards; /* left to turn up */
    BvTick deck[BV_BAYONET_CHARGE];
    gint32 activations; /* so far, by both sides */
    gint32 combats;
    BvSkirmishTurn turn;
    BvActivation activation;
    BvSkirmishCombat combat;
    int n_prizes;
    BvLyingPrize prizes[BV_MAX_OBJECTIVES];
    int n_blocks;
    BvSkirmishBlock blocks[BV_MAX_BLOCKS];
    BvSkirmishBoard board;
} BvSkirmish;

extern const BvField bv_skirmish_fields[];
extern const BvWords bv_skirmish_where_words;

#define BV_NO_ACTIVATION \
    ((BvActivation){.hex = BV_NONE, .began = BV_NONE, .trailer = BV_NONE, .trade_mp = BV_NONE})
#define BV_NO_SKIRMISH_COMBAT \
    ((BvSkirmishCombat){{{.hex = BV_NONE}, {.hex = BV_NONE}}, .target = BV_NONE})

static inline const BvSkirmish *bv_skirmish(const BvPosition *position)
{
    return position->state;
}

static inline BvScenarioId bv_skirmish_scenario(const BvPosition *position)
{
    return bv_fight_briefing(position->rules)->scenario;
}

static inline const BvScenario *bv_skirmish_terms(const BvPosition *position)
{
    return &bv_theatre(position->rules)->scenarios[bv_skirmish_scenario(position)];
}

static inline const BvSkirmishNumbers *bv_skirmish_numbers(const BvPosition *position)
{
    return &bv_theatre(position->rules)->skirmishing;
}

static inline const BvBlockRules *bv_block_rules(const BvPosition *position, BvBlockType type)
{
    return &bv_theatre(position->rules)->blocks[bv_block_kind(type)];
}

typedef enum {
    BV_SK_EQUAL,
    BV_SK_ESCORT,
    BV_SK_RAIDER,
    BV_SK_GARRISON,
    BV_SK_STORMER, /* the bridge's attacker */
} BvPart;

static inline BvPart bv_skirmish_part(const BvPosition *position, int side)
{
    const gboolean attacks = side == bv_fight_briefing(position->rules)->attacker;
    if (bv_skirmish_scenario(position) == BV_SCENARIO_CONVOY)
        return attacks ? BV_SK_RAIDER : BV_SK_ESCORT;
    if (bv_skirmish_scenario(position) == BV_SCENARIO_BRIDGE)
        return attacks ? BV_SK_STORMER : BV_SK_GARRISON;
    return BV_SK_EQUAL;
}

static inline BvEdge bv_skirmish_edge(const BvSkirmish *skirmish, int side)
{
    return side == skirmish->west ? BV_WEST_EDGE : BV_EAST_EDGE;
}

static inline gboolean bv_block_is_on_board(const BvSkirmishBlock *block)
{
    return block->where >= 0 && block->where < BV_N_HEXES;
}

/* The hex that a block at BV_SK_BEHIND or beyond will enter. */
static inline int bv_hex_awaited(int where)
{
    return bv_hex_at(where - BV_SK_BEHIND, (where - BV_SK_BEHIND) % 2);
}
