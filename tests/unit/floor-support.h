/* Floor games for tests. */
#pragma once

#include "games/floor/ball.h"
#include "support.h"

/* `options` is a list such as "play=floor infantry=1", and `xml` goes inside the set-up. */
BvRules *floor_rules(const char *options, const char *xml, GError **error);
/* With typed dice, at the set-up; and past it, with the polar bears to begin. */
BvMatch *floor_unready(const char *options, const char *xml);
BvMatch *floor_game(const char *options, const char *xml);
/* Puts a unit, by its number, or a general anywhere. Lengths are in batons. */
void floor_put(BvMatch *match, int number, double x, double y, int facing);

#define GENERAL_OF(side) (BV_FLOOR_GENERAL + (side) + 1)
#define BARE "<furniture kind='books' east='3' north='50'/>"

static inline BvFloorUnit *floor_unit(const BvMatch *match, int number)
{
    return bv_floor_unit(bv_match_position(match), number - 1);
}
