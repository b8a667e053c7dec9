/* All of one side's chits: the force pool, the picks for a battle, and the dead pool (C1). */
#pragma once

#include "kit/chit.h"

#define BV_MAX_CHITS 500
/* Room for every nameless kind of chit, and for the named ones of the campaign and the umpire. */
#define BV_MAX_NAMED (2 * BV_MAX_CHITS)
#define BV_MAX_STACKS (3 * BV_MAX_TROOPS + BV_MAX_NAMED)
/* SP and leaders, living and dead, that the campaign can give a side; the umpire, as many again. */
#define BV_MAX_WEIGHT (4 * BV_MAX_CHITS)

typedef enum {
    BV_IN_POOL,
    BV_IN_PICKS,
    BV_IN_DEAD,
    BV_N_PLACES,
    BV_IN_BOX = BV_N_PLACES, /* out of the game */
} BvPlace;

typedef struct {
    BvChit chit;
    gint16 count[BV_N_PLACES];
} BvStack;

/* Stacks keep their places, even when empty, so that a change touches little of a save. */
typedef struct {
    int n_stacks;
    BvStack stacks[BV_MAX_STACKS];
} BvPool;

typedef struct {
    int chits;
    int sp;
    int leaders;
    int points;
    int arm_sp[BV_N_ARMS];
} BvPoolTotals;

typedef struct {
    BvChit chit;
    int count;
} BvChitCount;

extern const BvField bv_stack_fields[];
extern const BvWords bv_place_words;

int bv_pool_count(const BvPool *pool, BvPlace place, BvChit chit);
void bv_pool_move(BvPool *pool, BvChit chit, BvPlace from, BvPlace to);
void bv_pool_return_picks(BvPool *pool);

void bv_pool_totals_add(const BvRules *rules, BvChit chit, int count, BvPoolTotals *totals);
BvPoolTotals bv_pool_totals(const BvRules *rules, const BvPool *pool, BvPlace place);
/* The force pool and the picks together. */
BvPoolTotals bv_pool_living(const BvRules *rules, const BvPool *pool);
int bv_pool_weight(const BvPool *pool);
int bv_pool_named(const BvPool *pool);

/* The chits in a place, as BvChitCount, in the order in which they are shown. */
GArray *bv_pool_list(const BvRules *rules, const BvPool *pool, BvPlace place);

/* The force pool's chit at this index, counting each copy. */
BvChit bv_pool_nth(const BvPool *pool, int index);

/* The smallest chit of a type in a place, nameless if there is a choice; or BV_NONE. */
BvChit bv_pool_smallest(const BvPool *pool, BvPlace place, int troop);

/* Moves 1 SP of a chit, or a leader, and leaves the rest behind as smaller chits. Returns the chit
 * that arrived. */
BvChit bv_pool_break_off(BvPool *pool, BvChit chit, BvPlace from, BvPlace to);

/* How many chits of one type the force pool has, by SP (1, 2 and 4). */
typedef struct {
    int of[5];
} BvShape;

BvShape bv_pool_shape(const BvPool *pool, int troop);
gboolean bv_shape_is_sound(const BvShape *shape); /* C1.3 */
/* Whether some of the chits make exactly this many SP. */
gboolean bv_shape_makes(const BvShape *shape, int total);
/* The smallest total, from `least` up, that some of the chits make; failing that, all they have. */
int bv_shape_cover(const BvShape *shape, int least);
