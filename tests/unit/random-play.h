/* Plays any game at random, through its fights and their forms. */
#pragma once

#include "subjects.h"

typedef struct {
    BvMatch *match;
    const Subject *subject;
    BvRng rng;
    gboolean umpired;    /* corrections are mixed in */
    gboolean new_census; /* the last action chosen may bring or remove pieces */
    int actions;
} RandomPlay;

/* The seed also decides whether the dice are typed in, and whether there is an umpire. */
RandomPlay random_play_start(const BvRules *rules, guint64 seed);

/* Chooses a legal action, without doing it. FALSE once the game is over. */
gboolean random_play_next(RandomPlay *play, BvAction *action);

/* Whether a costly check should look at this step. */
gboolean random_play_samples(RandomPlay *play);

void must_act(BvMatch *match, const BvAction *action);

/* The position that judges this action. */
const BvPosition *position_for(const BvMatch *match, const BvAction *action);
