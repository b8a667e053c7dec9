/* Turns what a player does to the picked pieces into actions. They are tried on a copy of the
 * position, which gives the ghosts, so the rules alone say what is possible. */
#pragma once

#include "app/miniatures/field.h"

typedef struct {
    int lead; /* the piece on the card, or BV_NONE */
    BvSet units;
} BvMiniPick;

/* How the pick is wanted to stand, from where it does. */
typedef struct {
    int turn;   /* degrees, clockwise */
    BvXY shift; /* over the table */
    int ahead;  /* and from each unit's own new facing */
    int aside;
} BvMiniNudge;

typedef struct {
    int count;
    BvAction actions[BV_MAX_SIDE_UNITS + 1];
    BvPosition *trial; /* after them; NULL if there are none */
    char *why;         /* what keeps it short of what was wanted, or NULL */
    gboolean refused;  /* and the place that was wanted */
    BvRect refused_place;
} BvMiniPlan;

void bv_mini_plan_clear(BvMiniPlan *plan);
/* Adds the action if the rules allow it after the others, and else keeps their first reason. */
gboolean bv_mini_plan_add(BvMiniPlan *plan, const BvPosition *view, const BvAction *action);

/* Whether pieces are dragged in this step. */
gboolean bv_mini_step_moves(BvMiniStep step);
/* Whether units do so within their allowance. */
gboolean bv_mini_step_spends(BvMiniStep step);
/* The unit that the ruler and the wheel handle go with, or BV_NONE. */
int bv_mini_guide(const BvMiniPick *pick);

/* These two start the plan anew. Each piece goes as far as it may. */
void bv_mini_plan_nudge(BvMiniPlan *plan, const BvPosition *view, const BvMiniPick *pick,
                        const BvMiniNudge *nudge);
/* Straight ahead, at the pace of the slowest. */
void bv_mini_plan_advance(BvMiniPlan *plan, const BvPosition *view, const BvMiniPick *pick);
