/* The way between two points: straight, or round the rivers and over their bridges. */
#pragma once

#include "games/miniatures/miniatures.h"

#define BV_MINI_NO_WAY 1e6

typedef struct {
    double length; /* BV_MINI_NO_WAY if there is none */
    BvXY next;     /* the end of the first straight leg */
    BvXY after;    /* and of the second */
    gboolean direct;
    double to_bridge; /* how far off the first bridge is, or BV_MINI_NO_WAY */
} BvMiniRoute;

BvMiniRoute bv_mini_route(const BvPosition *position, BvXY from, BvXY to);
/* Whether any river lies between them, bridged or not. */
gboolean bv_mini_is_across(const BvPosition *position, BvXY from, BvXY to);
