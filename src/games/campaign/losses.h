/* The arithmetic of C8.2: from blocks or figures fallen to SP lost. */
#pragma once

#include "games/campaign/rules.h"

typedef enum { BV_STANDING_WON, BV_STANDING_LOST, BV_STANDING_DRAWN } BvStanding;

typedef struct {
    BvEdition scale;
    BvFraction fraction;
    BvStanding standing;
    BvArm arm;
    int fallen;
    int picked; /* SP of that arm */
} BvLossCase;

/* The sum, step by step. */
typedef struct {
    int counted;   /* 1. fallen, doubled for cavalry figures */
    int remainder; /* 2. what the d6 is rolled against; 0 if no die is needed */
    int rolled;    /*    whole SP, and one more if the die says so */
    int halved;    /* 3. */
    int raised;    /* 4. */
    int sp;        /* 5. */
} BvLoss;

#define BV_FALLEN_PER_SP 6

extern const BvWords bv_standing_words;

/* The roll is not looked at unless there is a remainder. */
BvLoss bv_loss_count(const BvLossCase *loss, int roll);

/* The sum in words, as in "3 SP (14 blocks ÷ 6 = 2, and the die makes it 3)". */
void bv_loss_describe(const BvLoss *loss, BvEdition scale, int fallen, GString *out);
