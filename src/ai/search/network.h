/* A small network that says what a position is worth to the side that moves next. Each item's facts
 * add up to a vector, whose positive part is summed over the items of its kind; one hidden layer
 * reads those sums. It uses only sums and products, so every machine gets the same answer. */
#pragma once

#include "ai/search/features.h"

#define BV_WIDTH 32
#define BV_N_FACTS (BV_N_ITEM_KINDS * BV_KIND_FACTS)
#define BV_N_SUMS (BV_N_ITEM_KINDS * BV_WIDTH)

typedef float BvLanes __attribute__((vector_size(16), aligned(4)));

typedef union {
    float of[BV_WIDTH];
    BvLanes lanes[BV_WIDTH / 4];
} BvVector;

/* All of it is rows of weights, which is how its file lists it. */
typedef union {
    struct {
        BvVector facts[BV_N_FACTS];
        BvVector hidden[BV_N_SUMS];
        BvVector direct[BV_N_ITEM_KINDS]; /* from the sums to the answer */
        BvVector bias;
        BvVector output;
    };
    BvVector rows[BV_N_FACTS + BV_N_SUMS + BV_N_ITEM_KINDS + 2];
} BvNetwork;

/* What the tuner needs of a pass through it. */
typedef struct {
    BvVector items[BV_MAX_ITEMS];
    BvVector sums[BV_N_ITEM_KINDS];
    BvVector hidden;
} BvActivity;

float bv_network_run(const BvNetwork *network, const BvFeatures *features, BvActivity *activity);

/* A line is a row's number and its weights in 4096ths. A row that is not listed is zeros, and a
 * line that begins with # is a comment. */
gboolean bv_network_parse(BvNetwork *network, const char *text);
char *bv_network_write(const BvNetwork *network);

/* The one in data/evaluation/NAME.txt. `place` keeps it, so that it is read only once. */
const BvNetwork *bv_network_builtin(const char *name, const BvNetwork **place);

static inline void bv_vector_add(BvVector *sum, const BvVector *more)
{
    for (int i = 0; i < BV_WIDTH / 4; i++)
        sum->lanes[i] += more->lanes[i];
}

static inline void bv_vector_add_times(BvVector *sum, const BvVector *more, float times)
{
    for (int i = 0; i < BV_WIDTH / 4; i++)
        sum->lanes[i] += more->lanes[i] * times;
}

static inline float bv_vector_dot(const BvVector *a, const BvVector *b)
{
    BvLanes sum = {0};
    for (int i = 0; i < BV_WIDTH / 4; i++)
        sum += a->lanes[i] * b->lanes[i];
    return (sum[0] + sum[1]) + (sum[2] + sum[3]);
}

/* Zeroes each lane whose like in `signs` is not positive. */
static inline void bv_vector_keep_positive(BvVector *vector, const BvVector *signs)
{
    typedef gint32 Bits __attribute__((vector_size(16)));
    for (int i = 0; i < BV_WIDTH / 4; i++)
        vector->lanes[i] = (BvLanes)((Bits)vector->lanes[i] & (Bits)(signs->lanes[i] > 0));
}
