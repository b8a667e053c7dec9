/* Where things stand on the floor on screen, and where they may go. */
#pragma once

#include "games/floor/units.h"

#define BV_FLOOR_PITCH 125 /* P2: a rank of four is half a baton wide */
#define BV_FLOOR_HOME_DEPTH (2 * BV_BATON)

BvPose bv_floor_pose(const BvPosition *position, int piece);
/* The ground that a piece takes, or would take in that pose. */
BvRect bv_floor_footprint(const BvPosition *position, int piece);
BvRect bv_floor_footprint_at(const BvPosition *position, int piece, BvPose pose);
BvXY bv_floor_figure_point(const BvPosition *position, int piece, int figure);
/* The gun of a battery, without its crew. */
BvRect bv_floor_cannon_rect(const BvPosition *position, int unit);
BvRect bv_floor_furniture_rect(const BvFloorFurniture *furniture);
double bv_floor_gap(const BvPosition *position, int first, int second);

gboolean bv_floor_holds(const BvRules *rules, BvXY point);
/* Whether furniture lies on a straight line. */
gboolean bv_floor_is_walled(const BvPosition *position, BvXY from, BvXY to);

/* Whether furniture leaves a regiment no way to him from the other edge. */
gboolean bv_floor_general_is_shut_in(const BvPosition *position, int side);

/* Whether that ground is free. A piece, or a piece of furniture, may be left out, or be BV_NONE. */
BvVerdict bv_floor_judge_room(const BvPosition *position, const BvRect *rect, int piece,
                              int furniture, GString *why);
BvVerdict bv_floor_judge_place(const BvPosition *position, int piece, BvPose pose, GString *why);
BvVerdict bv_floor_judge_move(const BvPosition *position, int unit, BvPose pose, GString *why);
/* Gives the pose in which the charge would end. */
BvVerdict bv_floor_judge_charge(const BvPosition *position, int unit, int target, BvPose *pose,
                                GString *why);
