/* Rule data: what a game reads and never changes. Every game's rule struct begins with BvRules. */
#pragma once

#include "base/fields.h"

#define BV_MAX_SIDES 4

typedef struct BvGame BvGame;

typedef struct {
    const char *id;
    const char *name;
    int colour;
} BvSide;

typedef struct {
    const BvGame *game;
    GStringChunk *strings;
    const char *title;
    const char *description;
    int n_sides;
    BvSide sides[BV_MAX_SIDES];
    const void *at_fault; /* the value that made preparing fail, if one did */
} BvRules;

extern const BvField bv_side_fields[];
extern const BvWords bv_side_words;
extern const BvWords bv_side_or_none_words;

/* Blank rule data for a game. It is counted by reference, so that a worker thread can keep it. */
BvRules *bv_rules_new(const BvGame *game);
BvRules *bv_rules_ref(const BvRules *rules);
void bv_rules_unref(BvRules *rules);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BvRules, bv_rules_unref)

/* Checks what the field tables cannot, and builds derived tables. Call it once all is read. */
gboolean bv_rules_prepare(BvRules *rules, GError **error);

/* Takes KEY=VALUE. */
gboolean bv_rules_set_option(BvRules *rules, const char *setting, GError **error);

/* An action begins with a side's id, or with one of a few words that no side may have. */
gboolean bv_side_id_is_reserved(const char *id);

const char *bv_side_name(const BvRules *rules, int side);

/* In a game of two sides. */
static inline int bv_enemy(int side)
{
    return 1 - side;
}
