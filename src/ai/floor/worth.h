/* What throws, fights and places are worth to a team, in points. */
#pragma once

#include "games/floor/ball.h"

#define BV_FLOOR_VICTORY 8.0

/* Of ending the game with this deed: a victory, or a defeat if the team would still be behind. */
double bv_floor_ending_worth(const BvPosition *view, int side, BvFloorDeed deed);
/* Of a fight to the finish, by its exact odds. `bonus` is the unit's own, to each die. */
double bv_floor_fight_worth(const BvPosition *view, int unit, int foe, int bonus);
/* Of stopping that enemy regiment, if it is closing on the team's general. */
double bv_floor_menace(const BvPosition *view, int enemy);

/* A quick estimate of the unit's balls from that point, at their best target. */
double bv_floor_volley_worth(const BvPosition *view, int unit, BvXY from);
/* The best aim, found by trial throws, and the mean worth of a ball there. */
double bv_floor_best_aim(const BvPosition *view, int unit, BvRng *rng, BvXY *aim);
