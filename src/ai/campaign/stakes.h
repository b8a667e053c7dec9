/* What victories, troops and supply are worth to one side, in its chance of taking the area. */
#pragma once

#include "ai/campaign/stock.h"

/* The worth of each way for a battle to end. */
typedef struct {
    double wins[2];
    double draw;
} BvEndings;

typedef struct {
    const BvCampaignRules *rules;
    int side;
    int needs[2];   /* victories */
    int turns_left; /* after this one */
    BvStock stocks[2];
    double favour;  /* the side's chance in a battle that is not drawn */
    double battles; /* still to come in the campaign */
    float wear[2];  /* SP that a battle costs for good */

    BvEndings endings; /* of this turn's battle */
    double victory;
    /* These are to the side, so the enemy's are negative. */
    double sp[2];
    double rest[2]; /* the supply that resting brings */
} BvStakes;

BvStakes bv_stakes(const BvPosition *view, int side);

/* With the sides needing this many victories, and this many turns to go. */
double bv_stakes_race(const BvStakes *stakes, const int needs[2], int turns);
/* A stock in place of the side's own, in the battles to come. Only differences mean anything. */
double bv_stakes_stock(const BvStakes *stakes, const BvStock *stock);
double bv_stakes_battle(const BvStakes *stakes, const BvEndings *endings,
                        const BvEstimate *estimate);
