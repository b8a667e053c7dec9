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
    /* Optional. TRUE while the pieces are being drawn, so that the census grows. */
    gboolean (*is_raising)(const BvPosition *position);
    /* Optional. Random play goes through with this action only one time in so many. */
    int (*rarity)(const BvAction *action);
    /* For a game of many steps: the costly checks look at one in so many. */
    int stride;
} Subject;

extern const Subject battle_subject;
extern const Subject floor_subject;
extern const Subject skirmish_subject;
extern const Subject fort_subject;
extern const Subject miniatures_subject;
extern const Subject table_miniatures_subject;

BvRules *load_variant(const Variant *variant);

/* NULL for a game that lives only inside another. */
const Subject *find_subject(const BvGame *game);
/* A game with no subject is an error. */
const Subject *subject_for(const BvGame *game);
