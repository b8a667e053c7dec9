/* The skirmish: a small action between single blocks (docs/skirmish-rules.md). */
#pragma once

#include "games/skirmish/command.h"
#include "games/skirmish/stack.h"

/* "blocks" are the types of a stack (stack.h). */
typedef enum {
    BV_SK_ROLL,
    BV_SK_DRAW,
    BV_SK_MAP,
    BV_SK_OBJECTIVE, /* hex */
    BV_SK_EDGE,
    BV_SK_PLACE,    /* hex, blocks */
    BV_SK_ENTER,    /* hex, blocks */
    BV_SK_ACTIVATE, /* hex, and blocks unless it is all that can be */
    BV_SK_WAKE,     /* hex, figure */
    BV_SK_STEP_OUT, /* hex */
    BV_SK_LAY_CHARGES,
    BV_SK_REINFORCE,
    BV_SK_MOVE,  /* hex */
    BV_SK_FIRE,  /* hex */
    BV_SK_MELEE, /* hex */
    BV_SK_LEAVE, /* blocks */
    BV_SK_MAN,
    BV_SK_UNMAN,
    BV_SK_SPIKE,
    BV_SK_EXIT,
    BV_SK_TRADE, /* MP, FP */
    BV_SK_HOLD,
    BV_SK_STAND,
    BV_SK_FALL_BACK,
    BV_SK_HIT,     /* a block's type */
    BV_SK_IGNORE,  /* 0 or 1 */
    BV_SK_RETREAT, /* hex */
    BV_SK_TAKE,    /* blocks, unless it is all */
    BV_SK_DONE,
    BV_SK_MEND_ADD,     /* side, type, where */
    BV_SK_MEND_REMOVE,  /* the same */
    BV_SK_MEND_CONTROL, /* hex, side or none */
    BV_SK_MEND_COUNT,   /* side, number */
    BV_SK_MEND_CARDS,
    BV_SK_N_VERBS,
} BvSkirmishVerb;

/* Those from BV_SK_AT_REACT on lie above a combat; their count is the BvSkirmishRole at stake. */
typedef enum {
    BV_SK_AT_MAP,
    BV_SK_AT_FORCES,
    BV_SK_AT_OBJECTIVE_ROLL,
    BV_SK_AT_OBJECTIVE,
    BV_SK_AT_EDGE_ROLL,
    BV_SK_AT_EDGE,
    BV_SK_AT_PLACE,
    BV_SK_AT_CARD,
    BV_SK_AT_ASSAULT,
    BV_SK_AT_ACTIVATE,
    BV_SK_AT_WAKE_ROLL,
    BV_SK_AT_STEP_OUT,
    BV_SK_AT_CHARGE_ROLL,
    BV_SK_AT_REINFORCE_ROLL,
    BV_SK_AT_CLOSING_ROLL,
    BV_SK_AT_OVER,
    BV_SK_AT_ORDER_DICE,
    BV_SK_AT_ORDERS,
    BV_SK_AT_TAKE,
    BV_SK_AT_COMBAT,
    BV_SK_AT_REACT,
    BV_SK_AT_TASK_CHECK,
    BV_SK_AT_STRIKE,
    BV_SK_AT_CASUALTY,
    BV_SK_AT_TOLL, /* a block that a retreat costs */
    BV_SK_AT_CREW_ROLL,
    BV_SK_AT_LEADER_ROLL,
    BV_SK_AT_IGNORE,
    BV_SK_AT_RETREAT,
    BV_SK_N_STEPS,
} BvSkirmishStep;

extern const BvGame bv_skirmish_game;

static inline BvSkirmishStep bv_skirmish_step(const BvPosition *position)
{
    return bv_step(position)->kind;
}

static inline gboolean bv_skirmish_has_begun(const BvPosition *position)
{
    return bv_skirmish_step(position) > BV_SK_AT_PLACE;
}

/* The legal hexes for the next objective or prize. */
BvHexes bv_skirmish_objective_sites(const BvPosition *position);
/* The blocks that a side can still set up, and where that stack can be. */
BvBlocks bv_skirmish_unplaced(const BvPosition *position, int side);
BvHexes bv_skirmish_places(const BvPosition *position, int side, BvBlocks stack);
/* S13: where the next woken block can step out to. */
BvHexes bv_skirmish_doorsteps(const BvPosition *position);
/* The blocks among which the waiting loss is to be picked. */
BvBlocks bv_skirmish_victims(const BvPosition *position);

/* What counts for a side now: objectives held, prizes home, wagons delivered or destroyed, charges.
 */
int bv_skirmish_count(const BvPosition *position, int side);
/* Whether the prizes are home, the wagons accounted for, or the bridge blown. */
gboolean bv_skirmish_is_decided(const BvPosition *position);
/* Whether it is over before its cards are: decided, or with nobody left who could change a count.
 */
gboolean bv_skirmish_is_settled(const BvPosition *position);
/* Once it is over. In a convoy, where no card is won, it is the side with more wagons to its name.
 */
int bv_skirmish_winner(const BvPosition *position);
