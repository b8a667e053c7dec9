/* Changing saved values at random, each within its field's range. */
#pragma once

#include "engine/position.h"

typedef struct {
    const BvRules *rules;
    BvRng *rng;
    /* The highest value to try of a vocabulary, or BV_NONE for the last in its list. */
    int (*last_word)(const BvWords *words, BvRng *rng);
} Vandal;

const BvField *any_field(const BvField *fields, BvRng *rng);
/* Changes one value in or under the field, and says which. */
void damage(const Vandal *self, const BvField *field, void *data, GString *out);
/* What a game saves, it must be able to read. */
void assert_in_range(const BvField *fields, const void *data, const char *story);
void assert_events_read_back(const BvRules *rules, const GArray *events, const char *story);

/* A random roll, or a random move by a side that is asked. */
BvAction any_answer(const BvPosition *position, BvRng *rng);
