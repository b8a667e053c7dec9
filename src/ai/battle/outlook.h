/* One side's reading of a battle: the clock, the objectives and the enemy's reach. It is made anew
 * for each decision, and all scoring starts from it. */
#pragma once

#include "ai/battle/weights.h"
#include "engine/position.h"
#include "games/battle/battle.h"
#include "games/battle/command.h"

#define BV_FAR 24 /* steps; no way is counted as longer */

typedef enum { BV_ON_FOOT, BV_ON_HORSE, BV_N_GAITS } BvGait;

/* An objective that can still change hands in time. */
typedef struct {
    int hex;
    gboolean own;
    float stake;                            /* its share of BV_W_CAPTURE */
    float alarm;                            /* for one's own: from 0 to 1, as the enemy nears */
    int foes;                               /* enemy units around it */
    int mapped[BV_N_GAITS];                 /* the steps filled in so far, or BV_NONE */
    BvHexes within[BV_N_GAITS][BV_FAR + 1]; /* by the steps that it takes to get there */
} BvGoal;

/* What one enemy unit could attack in its next turn. */
typedef struct {
    BvHexes posts; /* where it could melee from */
    BvHexes melee;
    BvHexes fire; /* sight aside */
} BvMenace;

#define BV_MEMO_BITS 7

/* Threats already weighed, since like units threaten each other alike from like ground. */
typedef struct {
    guint64 keys[1 << BV_MEMO_BITS]; /* 0 for none */
    float threats[1 << BV_MEMO_BITS];
} BvMemo;

/* It points into itself, and so cannot be copied. */
typedef struct {
    BvPosition trial; /* a copy of the view; whoever tries something on it puts it back */
    BvBattle battle;
    int side;
    int enemy;
    int turns[2]; /* in which each side can still enter an objective in time (C7.1) */
    gboolean last_turn;
    int n_goals;
    BvGoal goals[2 * BV_OBJECTIVES];
    guint8 goal_at[BV_N_HEXES];       /* its index, plus 1 */
    float block_worth[BV_MAX_TROOPS]; /* 0 until it is asked for */
    gboolean surveyed;                /* the rest is filled in */
    BvHexes menaced;
    BvMemo memo;
    BvMenace menaces[BV_N_HEXES]; /* by the enemy unit's hex */
} BvOutlook;

void bv_outlook_init(BvOutlook *outlook, const BvPosition *view, int side);

/* Fills in the menaces, if that is still to do. */
void bv_outlook_survey(BvOutlook *outlook);

/* Fills in the goal's hexes up to so many steps. */
void bv_goal_map(const BvOutlook *outlook, BvGoal *goal, BvGait gait, int steps);

/* The steps from a hex to the goal; what slows the gait counts as one more. */
static inline int bv_goal_steps(const BvOutlook *outlook, BvGoal *goal, BvGait gait, int hex)
{
    for (int steps = bv_hex_distance(goal->hex, hex);; steps++) {
        if (steps > goal->mapped[gait])
            bv_goal_map(outlook, goal, gait, steps);
        if (bv_hexes_has(goal->within[gait][steps], hex))
            return steps;
    }
}

/* The goal in this hex, or NULL. */
static inline const BvGoal *bv_outlook_goal_at(const BvOutlook *outlook, int hex)
{
    return outlook->goal_at[hex] != 0 ? &outlook->goals[outlook->goal_at[hex] - 1] : NULL;
}

/* What a trial move changes. */
typedef struct {
    BvBoard board;
    int moved[3]; /* the piece, its leader and a leader that it meets; BV_NONE for none */
    BvPiece pieces[3];
} BvFootprint;

void bv_outlook_try_move(BvOutlook *outlook, int piece, int hex, BvFootprint *footprint);
void bv_outlook_put_back(BvOutlook *outlook, const BvFootprint *footprint);

/* One block or figure of the piece. */
float bv_outlook_block(BvOutlook *outlook, const BvPiece *piece);

/* A section card with an order for every piece of the side. */
BvTurn bv_outlook_open_turn(const BvOutlook *outlook, int side);

/* The dice that the hex takes from an arm that attacks it in melee from open ground. */
static inline int bv_outlook_cover(const BvOutlook *outlook, int hex, BvArm arm)
{
    const BvBoard *board = &outlook->battle.board;
    const BvTerrainRules *ground = bv_theatre(outlook->trial.rules)->ground;
    const int terrain =
        bv_hexes_has(board->fortified, hex) ? BV_TERRAIN_WORKS : board->terrain[hex];
    return -ground[terrain].dice[arm].into[BV_MELEE];
}

/* How many of the set there are, up to two. */
static inline int bv_up_to_two(BvHexes set)
{
    return (set != 0) + ((set & (set - 1)) != 0);
}
