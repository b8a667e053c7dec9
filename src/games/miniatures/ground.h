/* The table: its hills and their crests, rivers, villages, roads and rough ground (V6). */
#pragma once

#include "engine/rules.h"
#include "kit/house.h"
#include "kit/measure.h"

#define BV_MAX_HILLS 12
#define BV_MAX_VILLAGES 20
#define BV_MAX_PATCHES 16
#define BV_MAX_RIVERS 6
#define BV_MAX_ROADS 6
#define BV_MAX_BENDS 12

/* An ellipse whose axes run east and north. */
typedef struct {
    gint16 x;
    gint16 y;
    gint16 width;
    gint16 depth;
} BvOval;

/* Every name may be NULL, and is so on a table that was drawn for a campaign. */
typedef struct {
    const char *name;
    BvOval oval;
    gint16 front; /* the facing of its forward slope */
    gint8 high;
    gint8 holder; /* at the start */
} BvMiniHill;

typedef struct {
    const char *name;
    gint16 x;
    gint16 y;
} BvMiniVillage;

typedef enum { BV_PATCH_WOOD, BV_PATCH_MARSH } BvPatchKind;

typedef struct {
    BvOval oval;
    gint8 kind; /* BvPatchKind */
} BvMiniPatch;

typedef struct {
    gint16 x;
    gint16 y;
} BvMiniBend;

/* A river or a road. A river has no width; a road is only drawn. */
typedef struct {
    const char *name;
    int n_bends;
    BvMiniBend bends[BV_MAX_BENDS];
} BvMiniCourse;

typedef struct {
    gint16 width;
    gint16 depth;
    int n_hills;
    BvMiniHill hills[BV_MAX_HILLS];
    int n_villages;
    BvMiniVillage villages[BV_MAX_VILLAGES];
    int n_patches;
    BvMiniPatch patches[BV_MAX_PATCHES];
    int n_rivers;
    BvMiniCourse rivers[BV_MAX_RIVERS];
    int n_roads;
    BvMiniCourse roads[BV_MAX_ROADS];

    /* Derived, by bv_mini_ground_derive(). */
    int n_bridges;
    BvPose bridges[BV_MAX_VILLAGES]; /* each faces across its river */
} BvMiniGround;

/* For a scenario file; and without the names, for a position. */
extern const BvField bv_mini_ground_fields[];
extern const BvField bv_mini_drawn_ground_fields[];

/* V6: a village within its own width of a river has one bridge, at the river's nearest point. */
void bv_mini_ground_derive(BvMiniGround *ground, const BvHouse *house);

static inline BvXY bv_mini_bend(const BvMiniCourse *course, int index)
{
    return (BvXY){course->bends[index].x, course->bends[index].y};
}

gboolean bv_oval_holds(const BvOval *oval, BvXY point);
gboolean bv_oval_touches(const BvOval *oval, const BvRect *rect);
gboolean bv_oval_cuts(const BvOval *oval, BvXY from, BvXY to);

/* V6: halfway down the forward slope of a high hill, or the rear slope of a low one. */
void bv_mini_crest(const BvMiniHill *hill, BvXY ends[2]);

/* 0 on the plain, 1 on a low hill, 2 on a high one. */
int bv_mini_height(const BvMiniGround *ground, BvXY point);
gboolean bv_mini_in_village(const BvMiniGround *ground, const BvHouse *house, BvXY point);
/* The kind of patch there, or BV_NONE. */
int bv_mini_patch_at(const BvMiniGround *ground, BvXY point);
gboolean bv_mini_at_bridge(const BvMiniGround *ground, const BvHouse *house, BvXY point);

gboolean bv_mini_on_ground(const BvMiniGround *ground, const BvRect *rect);
/* Whether a river runs through it anywhere but at a bridge. */
gboolean bv_mini_in_river(const BvMiniGround *ground, const BvHouse *house, const BvRect *rect);

/* Whether a crest, a wood or a village hides one point from the other. Each point belongs to a
 * footprint, and a crest that runs through either footprint hides nothing. */
gboolean bv_mini_ground_hides(const BvMiniGround *ground, const BvHouse *house,
                              const BvRect *looker, BvXY from, const BvRect *seen, BvXY to);
