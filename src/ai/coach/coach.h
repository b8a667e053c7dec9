/* The coach of the first battle. It keeps nothing: what has been learned is read from the history,
 * and what to try next from the pupil's view. So no undo, reload or stray move can lose it. */
#pragma once

#include "match/match.h"

#define BV_COACHED_SETUP "first-battle"

typedef enum {
    BV_LESSON_CARDS,
    BV_LESSON_ORDERS,
    BV_LESSON_FIRE,
    BV_LESSON_MELEE,
    BV_LESSON_OBJECTIVES,
    BV_N_LESSONS,
} BvLesson;

extern const BvWords bv_lesson_words;

/* What the pupil has picked on screen towards the next action. Each may be BV_NONE. */
typedef struct {
    int card;
    int piece;
    int target;
} BvInHand;

#define BV_EMPTY_HANDED ((BvInHand){BV_NONE, BV_NONE, BV_NONE})

typedef struct {
    gboolean learned[BV_N_LESSONS];
    int lesson;        /* that the text is about, or BV_NONE */
    gboolean finished; /* every lesson is learned, or the battle is over */
    char *text;
    gboolean suggests; /* the pupil is to decide, and `action` is legal */
    BvAction action;

    /* The next click towards the action. With neither a card nor a hex, it is the action's button,
     * and there is no task. */
    int card;
    int hex;
    char *task;
} BvCoaching;

/* The side that is coached, or BV_NONE in any other game. */
int bv_coach_pupil(const BvMatch *match);

/* The match must have a pupil. It tells only what that side may know. */
BvCoaching *bv_coach(const BvMatch *match, BvInHand in_hand);
void bv_coaching_free(BvCoaching *coaching);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BvCoaching, bv_coaching_free)

/* What it says while the enemy has the turn. */
const char *bv_coach_waiting_text(void);
