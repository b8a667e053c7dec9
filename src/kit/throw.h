/* A throw of battle dice: which faces count, what it scores, and its exact odds. */
#pragma once

#include "kit/dice.h"

#define BV_MAX_DICE 60
#define BV_MAX_SCORE BV_MAX_STRENGTH /* more hits or flags than this change nothing */
#define BV_ALL_SABRES BV_MAX_DICE

typedef struct {
    gint8 dice;
    gint8 symbol;    /* the face that hits, or BV_NONE */
    gint8 sabres;    /* how many of them hit */
    gint8 flags;     /* whether they count */
    gint8 flag_hits; /* B7.3: one flag becomes a hit */
    gint8 lances;    /* B4: how many flags are rolled again, at most */
    gint8 armour;    /* B4: one hit is ignored */
} BvThrow;

/* The faces rolled so far. */
typedef struct {
    gint8 symbols;
    gint8 sabres;
    gint8 flags;
} BvFaces;

typedef struct {
    int hits;
    int flags;
} BvScore;

/* The chance of each score, by hits and flags. */
typedef struct {
    double of[BV_MAX_SCORE + 1][BV_MAX_SCORE + 1];
} BvSpread;

/* What a combat may cost one party. */
typedef struct {
    double losses[BV_MAX_STRENGTH + 1]; /* the chance of each loss, retreats included */
    double mean_loss;
    double destroyed;
    double driven; /* it lives, and leaves its hex */
} BvRisk;

extern const BvField bv_throw_fields[];
extern const BvField bv_faces_fields[];

void bv_throw_tally(const BvThrow *throw, const BvAction *roll, BvFaces *faces);
BvScore bv_throw_score(const BvThrow *throw, BvFaces faces);

void bv_throw_spread(const BvThrow *throw, BvSpread *spread);
double bv_throw_mean_hits(const BvThrow *throw);

/* The chance that a face with this many sides of the die shows at least once. */
double bv_dice_chance_of_any(int dice, int sides);
