/* A hint: a computer player's plan for the rest of a turn, with the reasons. It is made from one
 * side's view, on a copy, with a generator of its own. */
#pragma once

#include "ai/player.h"

#define BV_HINT_LEVEL BV_SEAT_VETERAN

typedef struct {
    BvAction action;
    char *text;   /* "Move French line infantry (3) to c4" */
    char *reason; /* what it does: "enters the objective in c4" */
    int weight;   /* of the reason; 0 keeps it out of the summary */
    int from;     /* hexes, or BV_NONE; with both, it is an arrow */
    int to;
    int goal;     /* a further hex that it makes for, or BV_NONE */
    char *target; /* of an attack, or NULL */
    double hits;  /* that it should score; below 0 if that depends on a secret */
} BvAdviceStep;

typedef struct {
    GArray *steps; /* at least one; the first can be done now */
    char *summary; /* one sentence */
    gboolean whole_turn;
    gboolean supposes_dice; /* some step comes after a roll */
} BvAdvice;

/* One of the side's decisions in the plan. */
typedef struct {
    BvPosition *before;
    BvAction action;
    BvPosition *after; /* before any dice or answer */
} BvMoment;

/* What is known while a plan is put into words. */
typedef struct {
    const BvPosition *view; /* where it begins; the moments have the secrets guessed */
    int side;
    const BvMoment *moments;
    int n_moments;
} BvStory;

/* What advice needs of a game. */
typedef struct {
    /* The number of the side's own turn, or 0 if it is not that side's turn. */
    int (*turn)(const BvPosition *position, int side);
    /* The enemy's answer that a plan supposes, if it is not simply `recruit`'s. */
    gboolean (*suppose)(const BvPosition *position, int enemy, BvAction *answer);
    /* Ranks a roll among those that could be made, given the events that come of it. */
    int (*luck)(const BvPosition *before, const BvAction *roll, const GArray *events);
    /* Fills in the step for a moment, and gives the number of moments that it covers. A step that
     * is not the first may be left without a text, and is then dropped. */
    int (*explain)(const BvStory *story, int index, BvAdviceStep *step);
} BvAdviser;

extern const BvAdviser bv_battle_adviser;
extern const BvAdviser bv_skirmish_adviser;

/* The side must be asked for a decision. The same view always gives the same advice, and the
 * thinking's generator is not used. Once cancelled, it soon gives a part of the plan. */
BvAdvice *bv_advise(const BvAdviser *adviser, const BvThinking *thinking, const BvPosition *view,
                    int side);
void bv_advice_free(BvAdvice *advice);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BvAdvice, bv_advice_free)

static inline const BvAdviceStep *bv_advice_step(const BvAdvice *advice, guint index)
{
    return &g_array_index(advice->steps, BvAdviceStep, index);
}

/* For the games' parts: how much a reason tells. */
enum {
    BV_WHY_IN_PASSING,
    BV_WHY_SLIGHT,
    BV_WHY_POSITION,
    BV_WHY_APPROACH,
    BV_WHY_SAFETY,
    BV_WHY_ATTACK,
    BV_WHY_VICTORY,
};

/* Gives TRUE, so that a list of possible reasons can stop at the first that holds. */
gboolean bv_step_because(BvAdviceStep *step, int weight, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
/* Takes the target's name. */
void bv_step_attacks(BvAdviceStep *step, char *target, double hits);
/* The reason that any move has: what it does to the distance from the nearest of those enemies. */
void bv_step_by_distance(BvAdviceStep *step, BvSet enemies);
/* The hex of the set that is nearest to this one, or BV_NONE. */
int bv_nearest_hex(BvSet hexes, int hex);
