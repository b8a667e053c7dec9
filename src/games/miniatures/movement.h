/* Where a unit may go on screen, and what that costs (M1.4-M1.6, V3, V4, V6). */
#pragma once

#include "games/miniatures/units.h"

typedef enum {
    BV_MINI_CLEAR,
    BV_MINI_OFF_TABLE,
    BV_MINI_RIVER,
    BV_MINI_FRIEND,
    BV_MINI_ENEMY,
    BV_MINI_NO_ROOM, /* for an attack column to deploy: this one, or a friend */
} BvMiniBar;

typedef struct {
    BvMiniBar bar;
    int unit; /* that is in the way, or BV_NONE */
} BvMiniHindrance;

/* What keeps the unit from standing so, the units in `ignored` aside. */
BvMiniHindrance bv_mini_test_place(const BvPosition *position, int unit, const BvMiniStance *stance,
                                   BvSet ignored);
/* What it would meet on the straight way from that stance. It may brush past a unit. */
BvMiniHindrance bv_mini_test_path(const BvPosition *position, int unit, const BvMiniStance *from,
                                  BvPose to, BvSet ignored);
/* The units that it may pass through (M1.6), and any that it already stands in. */
BvSet bv_mini_passable(const BvPosition *position, int unit);
/* Whether the straight way between two points crosses a river anywhere but at a bridge. */
gboolean bv_mini_fords(const BvPosition *position, BvXY from, BvXY to);
/* Allowed if it is clear. */
BvVerdict bv_mini_judge_hindrance(const BvPosition *position, BvMiniHindrance hindrance,
                                  GString *why);
/* M1.4: the ground on which an attack column would deploy. */
BvRect bv_mini_room(const BvPosition *position, int unit, const BvMiniStance *stance);
/* Moves the stance to the nearest clear place within `reach`, if there is one. */
gboolean bv_mini_find_place(const BvPosition *position, int unit, BvMiniStance *stance, int reach,
                            BvSet ignored);

/* V4: the stance in which it sets off. */
BvMiniStance bv_mini_on_the_move(const BvPosition *position, int unit);
/* How far it may still go this turn, at the rate of that stance. */
int bv_mini_move_left(const BvPosition *position, int unit);
gboolean bv_mini_turns_freely(const BvPosition *position, int unit);
/* Whether the straight way between two points crosses ground that is difficult for it. */
gboolean bv_mini_is_difficult(const BvPosition *position, int unit, BvXY from, BvXY to);
/* The length that going there counts as. */
int bv_mini_move_cost(const BvPosition *position, int unit, BvPose to);
/* Wheeled clockwise about its inner front corner; about its centre if it turns freely. */
BvPose bv_mini_wheeled(const BvPosition *position, int unit, int degrees);
/* Weakened or out of command: it may not move nearer the enemy. */
gboolean bv_mini_is_held_back(const BvPosition *position, int unit);

/* Whether that would bring it nearer the enemy when it may not, or all but into contact. */
BvVerdict bv_mini_judge_approach(const BvPosition *position, int unit, const BvMiniStance *stance,
                                 GString *why);
/* The second of those alone, for a unit that changes its shape where it stands. */
BvVerdict bv_mini_judge_keep_off(const BvPosition *position, int unit, const BvMiniStance *stance,
                                 GString *why);
/* Whether the unit can move at all now, and whether to there. */
BvVerdict bv_mini_judge_mover(const BvPosition *position, int unit, GString *why);
BvVerdict bv_mini_judge_move(const BvPosition *position, int unit, BvPose to, GString *why);
/* The farthest legal pose on the straight way to the wanted one; its own if there is none. */
BvPose bv_mini_move_towards(const BvPosition *position, int unit, BvPose wanted);

BvVerdict bv_mini_judge_general_move(const BvPosition *position, int general, BvXY to,
                                     GString *why);
BvXY bv_mini_general_towards(const BvPosition *position, int general, BvXY wanted);

/* Where a side may set up, if the scenario lets it choose. */
BvRect bv_mini_deployment_zone(const BvPosition *position, int side);
BvVerdict bv_mini_judge_deployment(const BvPosition *position, int unit, const BvMiniStance *stance,
                                   GString *why);
