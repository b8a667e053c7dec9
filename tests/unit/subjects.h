/* What the conformance suite must be told about each game that can be started alone. */
#pragma once

#include "catalog/catalog.h"

typedef struct {
    const char *name; /* NULL ends a list */
    BvRules *(*load)(GError **error);
} Variant;

typedef struct {
    const char *game;
    /* Lists the pieces and cards, in a way that no play may change. */
    void (*census)(const BvPosition *position, GString *out);
    /* Optional. Makes up a correction, legal or not. TRUE if it may change the census. */
    gboolean (*correct)(const BvPosition *position, BvRng *rng, BvAction *action);
    /* Optional. Set-ups beside the built-in ones, to reach the corners of the rules. */
    const Variant *variants;
} Subject;

/* A game with no subject is an error. */
const Subject *subject_for(const BvGame *game);
