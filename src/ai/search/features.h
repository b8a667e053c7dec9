/* A position as a network reads it: a list of items, such as units and objectives, each of which is
 * a few facts. A fact is one value out of a small range, and is known by its place in the order in
 * which an item's facts are given. So changing a game's facts means tuning its network anew. */
#pragma once

#include <glib.h>

typedef enum {
    BV_ITEM_WHOLE, /* one for the position as a whole */
    BV_ITEM_MOVER, /* a piece of the side that moves next */
    BV_ITEM_OTHER,
    BV_ITEM_MOVERS_PLACE,
    BV_ITEM_OTHERS_PLACE,
    BV_N_ITEM_KINDS,
} BvItemKind;

#define BV_KIND_FACTS 512 /* the ranges of one kind of item, added up */
#define BV_MAX_ITEMS 192
#define BV_MAX_FACTS 6144

typedef struct {
    int n_items;
    int n_facts;
    int base; /* of the next fact's range */
    guint16 starts[BV_MAX_ITEMS + 1];
    guint16 facts[BV_MAX_FACTS]; /* each includes its item's kind */
} BvFeatures;

static inline void bv_features_clear(BvFeatures *features)
{
    features->n_items = features->n_facts = 0;
}

/* FALSE if there is no room for it. An item has at least one fact, and at most 64. */
static inline gboolean bv_features_begin(BvFeatures *features, BvItemKind kind)
{
    if (features->n_items == BV_MAX_ITEMS || features->n_facts + 64 > BV_MAX_FACTS)
        return FALSE;
    features->starts[features->n_items++] = (guint16)features->n_facts;
    features->base = (int)kind * BV_KIND_FACTS;
    return TRUE;
}

/* A value outside the range counts as its nearest end. */
static inline int bv_within(int value, int range)
{
    return CLAMP(value, 0, range - 1);
}

static inline void bv_fact(BvFeatures *features, int value, int range)
{
    features->facts[features->n_facts++] = (guint16)(features->base + bv_within(value, range));
    features->base += range;
}

/* One fact for each pair of values. */
static inline void bv_fact_pair(BvFeatures *features, int first, int first_range, int second,
                                int second_range)
{
    bv_fact(features,
            bv_within(first, first_range) * second_range + bv_within(second, second_range),
            first_range * second_range);
}

/* A fact that is either there or not. */
static inline void bv_fact_if(BvFeatures *features, gboolean holds)
{
    features->facts[features->n_facts] = (guint16)features->base++;
    features->n_facts += holds != FALSE;
}
