/* The blocks of a skirmish, and the numbers that they play by (S2, S3). */
#pragma once

#include "kit/dice.h"

typedef enum {
    BV_BLOCK_INFANTRY,
    BV_BLOCK_LIGHT_CAVALRY,
    BV_BLOCK_HEAVY_CAVALRY,
    BV_BLOCK_GUN,
    BV_BLOCK_WAGON,
    BV_BLOCK_LEADER,
    BV_N_BLOCK_KINDS,
} BvBlockKind;

/* A kind with its marks, as one integer. Blocks of one type are interchangeable. In words it is the
 * kind and then each mark after a colon, as in infantry:elite. */
typedef int BvBlockType;

enum {
    BV_KIND_BITS = 7,
    BV_ELITE = 1 << 3,
    BV_SPECIALIST = 1 << 4,
    BV_CREW = 1 << 5,   /* on a manned gun, and on the infantry that mans it */
    BV_PRIZE = 1 << 6,  /* it carries one (S10) */
    BV_ASLEEP = 1 << 7, /* in quarters (S13) */
};

static inline BvBlockKind bv_block_kind(BvBlockType type)
{
    return type & BV_KIND_BITS;
}

static inline gboolean bv_block_is_cavalry(BvBlockType type)
{
    return bv_block_kind(type) == BV_BLOCK_LIGHT_CAVALRY ||
           bv_block_kind(type) == BV_BLOCK_HEAVY_CAVALRY;
}

/* Infantry and cavalry: the blocks that fight. */
static inline gboolean bv_block_is_troop(BvBlockType type)
{
    return bv_block_kind(type) <= BV_BLOCK_HEAVY_CAVALRY;
}

static inline gboolean bv_block_is_lone_gun(BvBlockType type)
{
    return (type & (BV_KIND_BITS | BV_CREW)) == BV_BLOCK_GUN;
}

/* S3.1. A manned gun and its crew count one each. */
#define BV_HEX_ROOM 3

static inline int bv_block_load(BvBlockType type)
{
    if (bv_block_kind(type) == BV_BLOCK_WAGON)
        return BV_HEX_ROOM;
    return bv_block_kind(type) != BV_BLOCK_LEADER && !bv_block_is_lone_gun(type);
}

#define BV_N_SYMBOLS (BV_FACE_SABRE - BV_FACE_INFANTRY + 1)

/* What one order die gives. With both, the player chooses. */
typedef struct {
    gint8 mp;
    gint8 fp;
} BvYield;

typedef struct {
    BvYield faces[BV_N_SYMBOLS]; /* from BV_FACE_INFANTRY */
    gint8 most;                  /* MP */
    gint8 road;                  /* MP more, for a move wholly along a road */
    gint8 range;
    gint8 charge; /* S5.1: dice more against infantry */
} BvBlockRules;

typedef struct {
    gint8 assault_dice;
    gint8 order_dice;
    gint8 garrison_dice;
    gint8 uphill; /* this and the next five are MP */
    gint8 rough;  /* woods, fords and buildings */
    gint8 fence;
    gint8 leave_zoc;
    gint8 melee;
    gint8 gun; /* manning or spiking one */
    gint8 gun_defence;
    gint8 fall_back;
    gint8 task_check;
    gint8 raiders;        /* in a group (S12) */
    gint8 charges_a_turn; /* S13 */
    gint8 terrain_least;
    gint8 terrain_most;
} BvSkirmishNumbers;

#define BV_MAX_ORDER_DICE 5 /* with the one more for a leader or a specialist */

extern const BvWords bv_block_words;
extern const BvWords bv_block_type_words;
extern const BvField bv_block_rules_fields[];
extern const BvField bv_skirmish_number_fields[];

/* Whether a block of this kind can have these marks. */
gboolean bv_block_type_is_sound(BvBlockType type);

/* "14 infantry", "1 gun", "2 elite light cavalry". */
char *bv_blocks_text(BvBlockType type, int count);
