/* One side's reading of a position, made anew for each decision. It is the same wherever the stack
 * in hand has got to, so that a plan holds from one action to the next. */
#pragma once

#include "ai/skirmish/prospects.h"
#include "ai/skirmish/routes.h"
#include "ai/skirmish/weights.h"
#include "games/skirmish/skirmish.h"

#define BV_SK_MOST_AIMS 20
#define BV_SK_MOST_BANDS (BV_N_HEXES + 1)

/* The blocks of one hex. */
typedef struct {
    BvBlocks stack;
    const BvSkProspects *prospects; /* of those that are awake; NULL if none is */
    int hex;
    int troops; /* awake, and no gun's crew */
    int prizes;
    gboolean horse;
    gboolean gun;
    int aim; /* that it is taken to be making for, or BV_NONE */
} BvSkBand;

typedef enum {
    BV_SK_TO_HOLD,  /* it counts for standing there */
    BV_SK_TO_FETCH, /* a prize */
    BV_SK_TO_MAN,   /* a gun */
    BV_SK_TO_MEET,  /* being near is enough */
} BvSkPurpose;

typedef struct {
    int hex;
    BvSkPurpose purpose;
    float worth;
    float need;  /* in blocks */
    float turns; /* after which its quarry will have passed; 0 for a place that keeps */
    BvSkRoute route;
} BvSkAim;

/* What the enemy could do to a hex on its next turn. */
typedef struct {
    float chance;     /* of its likeliest melee */
    float melee_dice; /* weighed by their chances, as are the next two */
    float horse_dice; /* more, against infantry */
    float fire_dice;
} BvSkThreat;

typedef struct {
    const BvPosition *view;
    const BvSkirmish *skirmish;
    const BvSkirmishWeights *weights;
    int side;
    BvPart part;
    int turns[2];   /* that each side has after this one */
    float material; /* what a block of infantry is worth by now */
    int n_bands[2];
    BvSkBand bands[2][BV_SK_MOST_BANDS];
    int n_aims;
    BvSkAim aims[BV_SK_MOST_AIMS];
    BvHexes wagons;   /* S12: the escort's */
    BvHexes highway;  /* the road that they have yet to pass, or the gates for its own prizes */
    BvSkRoute home;   /* S10, S12: to where prizes or wagons leave */
    BvHexes assessed; /* the hexes whose threats are known */
    BvSkThreat threats[BV_N_HEXES];
} BvSkOutlook;

void bv_sk_outlook_init(BvSkOutlook *self, const BvPosition *view, int side,
                        const BvSkirmishWeights *weights);

BvSkBand bv_sk_band(const BvSkOutlook *outlook, int side, BvBlocks stack, int hex);
float bv_sk_blocks_worth(const BvSkOutlook *outlook, BvBlocks blocks);

/* From 1 down to 0: whether a stack of that side and pace can cover so many MP before the end. */
static inline float bv_sk_in_time(const BvSkOutlook *outlook, int side, float pace, int mp)
{
    const float usual = pace * (float)outlook->turns[side];
    const float spare = outlook->weights->grace * usual - (float)mp;
    return mp == 0 || (spare >= usual && usual > 0) ? 1 : spare <= 0 ? 0 : spare / usual;
}

/* From 1 down to 0: how much of an aim's worth reaches a stack so many MP from it. */
static inline float bv_sk_nearness(const BvSkOutlook *outlook, int side, float pace, int mp)
{
    const float fade = 1 + outlook->weights->fading * (float)mp / (2 * pace);
    return mp < BV_SK_FAR ? bv_sk_in_time(outlook, side, pace, mp) / (fade * fade) : 0;
}
