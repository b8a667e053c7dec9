/* What a line would do, and what the step wants, in words. It makes no GTK calls. */
#pragma once

#include "app/umpire/shorthand.h"
#include "games/miniatures/dice.h"

/* "3 Line fires at 27 Fusiliers: long range, cover". Of a line that is not whole, its units. */
char *bv_meaning_text(const BvPosition *view, const BvReading *reading);
/* A word or two for the button that does it. */
const char *bv_meaning_button(const BvPosition *view, const BvReading *reading);

typedef struct {
    int unit;
    int target;
    BvMiniThrow count;
} BvForeseen;

/* The throws that the line would bring, or the one that is awaited. Gives their number. */
int bv_meaning_throws(const BvPosition *view, const BvReading *reading, BvForeseen throws[2]);

/* The unit that the question is about, or BV_NONE. */
int bv_meaning_unit_in_hand(const BvPosition *view);

/* The chance of at least so many hits. */
double bv_meaning_chance(const BvMiniThrow *count, int hits);
/* The two chances that matter most: "a hit 80%, weakens 11%", or "weakens 52%, routs 1%". */
char *bv_meaning_odds(const BvPosition *view, const BvForeseen *foreseen);
