/* Measured geometry for an open table. Lengths are in hundredths of an inch, x east and y north
 * from the south-west corner. A facing is in whole degrees, clockwise from north. What is saved is
 * an integer, and the sines come from a rounded table, so no maths library can change a game. */
#pragma once

#include <math.h>

#include "base/words.h"

#define BV_INCH 100
#define BV_LONGEST (144 * BV_INCH)

typedef struct {
    double x;
    double y;
} BvXY;

/* The middle of a piece, and where it looks. */
typedef struct {
    gint16 x;
    gint16 y;
    gint16 facing;
} BvPose;

typedef struct {
    BvXY centre;
    BvXY ahead; /* of length 1 */
    double half_width;
    double half_depth;
} BvRect;

/* Clockwise, so that a face's number is its quarter turns from the front. */
typedef enum {
    BV_ASPECT_FRONT,
    BV_ASPECT_RIGHT,
    BV_ASPECT_REAR,
    BV_ASPECT_LEFT,
    BV_N_ASPECTS
} BvAspect;

/* Written in inches, as 12 or 12.25. A length is at least a quarter of one. */
extern const BvWords bv_inch_words;
extern const BvWords bv_length_words;
/* Degrees; north, south-east and the like are read too. */
extern const BvWords bv_facing_words;
extern const BvWords bv_aspect_words;

/* As shown: to a tenth, with the inch mark. */
char *bv_inches_text(double length);

static inline BvXY bv_xy_add(BvXY a, BvXY b)
{
    return (BvXY){a.x + b.x, a.y + b.y};
}

static inline BvXY bv_xy_sub(BvXY a, BvXY b)
{
    return (BvXY){a.x - b.x, a.y - b.y};
}

static inline BvXY bv_xy_step(BvXY from, BvXY way, double times)
{
    return (BvXY){from.x + way.x * times, from.y + way.y * times};
}

static inline double bv_xy_dot(BvXY a, BvXY b)
{
    return a.x * b.x + a.y * b.y;
}

/* A quarter turn clockwise. */
static inline BvXY bv_xy_right(BvXY way)
{
    return (BvXY){way.y, -way.x};
}

static inline double bv_xy_distance(BvXY a, BvXY b)
{
    const BvXY between = bv_xy_sub(a, b);
    return sqrt(bv_xy_dot(between, between));
}

static inline gboolean bv_xy_within(BvXY a, BvXY b, double reach)
{
    const BvXY between = bv_xy_sub(a, b);
    return bv_xy_dot(between, between) <= reach * reach;
}

static inline BvXY bv_pose_xy(BvPose pose)
{
    return (BvXY){pose.x, pose.y};
}

/* Any number of degrees as a facing, from 0 to 359. */
static inline int bv_facing(int degrees)
{
    return (degrees % 360 + 360) % 360;
}

/* The shorter way round, from -179 to 180; clockwise is positive. */
static inline int bv_facing_change(int from, int to)
{
    return 180 - bv_facing(180 - to + from);
}

BvXY bv_facing_way(int facing);
int bv_facing_towards(BvXY from, BvXY to);

/* Rounds, and keeps within what a pose can hold. */
BvPose bv_pose_at(BvXY point, int facing);
BvPose bv_pose_step(BvPose pose, int facing, double length);
/* Swung clockwise about a point. */
BvPose bv_pose_swing(BvPose pose, BvXY pivot, int degrees);
/* That share of the way, from 0 to 1. */
BvPose bv_pose_between(BvPose from, BvPose to, double share);

BvXY bv_segment_nearest(BvXY from, BvXY to, BvXY point);
gboolean bv_segments_cross(BvXY a, BvXY b, BvXY c, BvXY d);

BvRect bv_rect_at(BvPose pose, double width, double depth);
/* Grown on every side, or shrunk. */
BvRect bv_rect_grown(BvRect rect, double margin);
/* The same ground, with that face as its front. */
BvRect bv_rect_turned(BvRect rect, BvAspect face);
/* So far right of its centre, and so far ahead. */
BvXY bv_rect_point(const BvRect *rect, double right, double ahead);
/* Clockwise from the front left. */
void bv_rect_corners(const BvRect *rect, BvXY corners[4]);

static inline double bv_rect_radius(const BvRect *rect)
{
    return sqrt(rect->half_width * rect->half_width + rect->half_depth * rect->half_depth);
}

BvXY bv_rect_nearest(const BvRect *rect, BvXY point);
double bv_rect_distance(const BvRect *rect, BvXY point);
/* Touching is not overlapping. */
gboolean bv_rects_overlap(const BvRect *a, const BvRect *b);
double bv_rects_gap(const BvRect *a, const BvRect *b);
/* Cuts a segment down to its part inside; FALSE if there is none. */
gboolean bv_rect_clip(const BvRect *rect, BvXY *from, BvXY *to);
/* Whether a point is ahead of the front, and within so many degrees of straight ahead of it. */
gboolean bv_rect_faces(const BvRect *rect, BvXY point, int arc);
/* The face that a point lies off, by lines at 45° from the corners. */
BvAspect bv_rect_aspect(const BvRect *rect, BvXY point);
