/* The coach's choice of what to do next: an order that practises a lesson if the position has one,
 * or else a plain good move. */
#pragma once

#include "ai/coach/coach.h"
#include "games/battle/battle.h"

typedef struct {
    int lesson; /* that it practises, or BV_NONE */
    BvAction action;
} BvExercise;

/* The pupil must be asked for a decision. A unit in hand is preferred, if it has anything to do. */
BvExercise bv_coach_exercise(const BvPosition *view, int pupil,
                             const gboolean learned[BV_N_LESSONS], BvInHand in_hand);
