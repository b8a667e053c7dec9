/* Counting dice, item by item (M1.2, M1.3, M1.5): for play, for the screen and for the computer. */
#pragma once

#include "games/miniatures/units.h"

typedef enum {
    BV_MINI_MOD_IMPETUS, /* the base is that of a charge's first round */
    BV_MINI_MOD_SCREEN,  /* a die more */
    BV_MINI_MOD_COLUMN,  /* half dice, and so are the next three; they halve only once */
    BV_MINI_MOD_FLANKED,
    BV_MINI_MOD_SQUARE,
    BV_MINI_MOD_HORSE,
    BV_MINI_MOD_LONG,
    BV_MINI_MOD_COVER, /* one worse, and so are the next two */
    BV_MINI_MOD_UPHILL,
    BV_MINI_MOD_WEAKENED,
    BV_MINI_MOD_CHARGING, /* one better, and so is the next */
    BV_MINI_MOD_FLANK,
    BV_MINI_N_MODS,
} BvMiniModifier;

typedef struct {
    int base; /* from M1.2 */
    int dice;
    int need; /* from 2 to 6 */
    int modifiers;
} BvMiniThrow;

/* Each modifier's word, and its effect in words; a set of them as one word. */
extern const BvWords bv_mini_modifier_words;
extern const BvWords bv_mini_modifiers_words;

static inline int bv_mini_half_dice(int dice)
{
    return (dice + 1) / 2;
}

static inline double bv_mini_mean_hits(const BvMiniThrow *count)
{
    return count->dice * (7 - count->need) / 6.0;
}

/* Whether its skirmish screen covers its front. */
gboolean bv_mini_screen_is_out(const BvPosition *position, int unit);
/* Where that screen stands. */
BvRect bv_mini_screen_place(const BvPosition *position, int unit);

BvMiniThrow bv_mini_count_fire(const BvPosition *position, int unit, int target, int facts);
/* For a unit in close combat, or with a charge declared by it or against it: the next round. */
BvMiniThrow bv_mini_count_combat(const BvPosition *position, int unit);
/* The first round that a charge would bring: the charger's throw, then the target's. */
void bv_mini_count_charge(const BvPosition *position, int unit, int target, int facts,
                          BvMiniThrow throws[2]);
/* At a shot or a round of close combat: the throw that is awaited, by the step's unit. */
BvMiniThrow bv_mini_throw_in_hand(const BvPosition *position);

/* As "2 dice, hitting on 5+"; then the items, as "4 dice, halved against a column, …". */
char *bv_mini_throw_text(const BvMiniThrow *count);
char *bv_mini_throw_items(const BvMiniThrow *count);
