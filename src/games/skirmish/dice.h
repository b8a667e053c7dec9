/* A combat's dice, item by item, and what they score (S4.3-S4.5, S5.1, S5.2). */
#pragma once

#include "games/skirmish/state.h"

typedef enum {
    BV_SK_FOR_FP,
    BV_SK_FOR_BLOCKS,
    BV_SK_FOR_MANNED_GUN,
    BV_SK_FOR_CROWD,
    BV_SK_FOR_SOFT_COVER,
    BV_SK_FOR_HARD_COVER,
    BV_SK_FOR_COVER,
    BV_SK_FOR_UPHILL,
    BV_SK_FOR_MOVING,
    BV_SK_FOR_ELITE,
    BV_SK_FOR_GUN,
    BV_SK_FOR_CHARGE,
    BV_SK_FOR_CROSSING,
    BV_SK_FOR_CLOSE_GROUND,
} BvSkirmishReason;

/* A reason and its dice, as one integer. In words it is such as uphill:-1. */
extern const BvWords bv_skirmish_item_words;

typedef struct {
    int n_items;
    int items[8];
    int total; /* below 0, a shot has no effect */
    BvBlow blow;
} BvSkirmishCount;

static inline int bv_skirmish_item_dice(int item)
{
    return (item & 0xff) - 64;
}

static inline BvSkirmishReason bv_skirmish_item_reason(int item)
{
    return item >> 8;
}

/* A bit for each BvCover that a hex has against that other. */
guint bv_skirmish_cover(const BvSkirmish *skirmish, int hex, int from);

/* The FP that the stack could bring to bear on that hex, by its best trade. */
int bv_skirmish_firepower(const BvPosition *position, const BvActivation *activation, int target);
void bv_skirmish_count_fire(const BvPosition *position, const BvActivation *activation, int target,
                            BvSkirmishCount *count);
/* The same, for firepower that is known. */
void bv_skirmish_count_shot(const BvPosition *position, const BvActivation *activation, int target,
                            int fp, BvSkirmishCount *count);
/* For an attack, or for striking back. Only `stack` and `hex` of each are read. */
void bv_skirmish_count_melee(const BvPosition *position, const BvCombatant *striker,
                             const BvCombatant *target, BvSkirmishCount *count);

/* How many sides of a die hit that stack. */
int bv_blow_sides(const BvSkirmish *skirmish, const BvBlow *blow, BvBlocks target);
/* Sets the blow's symbols, hits and flags. `faces` counts each face, from BV_FACE_INFANTRY. */
void bv_blow_score(const BvSkirmish *skirmish, BvBlow *blow, BvBlocks target,
                   const int faces[BV_N_SYMBOLS]);
/* The blocks of the stack that one of the blow's hits could take next. */
BvBlocks bv_blow_victims(const BvSkirmish *skirmish, const BvBlow *blow, BvBlocks target);
/* Uses up the hit that takes this block. */
void bv_blow_spend(const BvSkirmish *skirmish, BvBlow *blow, int block);
/* The block that the enemy would miss most: a crew, then by marks, then the heavier kind. */
int bv_skirmish_dearest(const BvSkirmish *skirmish, BvBlocks blocks);
/* All that the blow takes, if the dearest go first. */
BvBlocks bv_blow_casualties(const BvSkirmish *skirmish, BvBlow blow, BvBlocks target);
