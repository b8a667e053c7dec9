/* What the layers of a drawn map share. Light falls from the top left of the picture. */
#pragma once

#include <math.h>

#include "base/rng.h"
#include "draw/board/terrain.h"
#include "draw/ink.h"

#define BV_NEATLINE 9.0 /* from the edge of the paper to the rule round the map */

typedef struct {
    int paper;
    int ink;     /* grid and lettering */
    int line;    /* round trees, rocks and houses */
    int shadow;  /* cast on the ground */
    int hill[2]; /* foot and summit */
    int hachure;
    int rock[2]; /* these pairs are lit and shaded */
    int leaf[2];
    int roof[2];
    int wall[2];
    int slate;
    int glade;
    int yard;
    int marsh;
    int reed;
    int water;
    int shallows;
    int shore;
    int road;
    int verge;
    int earth;
} BvMapPalette;

/* One hex's piece of a road or river, as a cubic Bézier curve. */
typedef struct {
    int hex;
    BvPoint points[4];
} BvStretch;

typedef struct {
    cairo_t *cr;
    const BvMap *map;
    BvBaseline near;
    gboolean washes; /* whether ground is tinted, or left to the paper */
    const BvMapPalette *palette;
    GArray *rivers; /* of BvStretch */
    GArray *roads;
} BvSurvey;

static inline BvPoint bv_point_step(BvPoint from, BvPoint way, double times)
{
    return (BvPoint){from.x + way.x * times, from.y + way.y * times};
}

static inline BvPoint bv_point_between(BvPoint from, BvPoint to, double share)
{
    return (BvPoint){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

static inline double bv_point_distance(BvPoint a, BvPoint b)
{
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

/* Of length 1, or 0 if the points are the same. */
static inline BvPoint bv_point_towards(BvPoint from, BvPoint to)
{
    const double length = MAX(bv_point_distance(from, to), 1e-9);
    return (BvPoint){(to.x - from.x) / length, (to.y - from.y) / length};
}

static inline double bv_between(BvRng *rng, double low, double high)
{
    return low + (high - low) * bv_rng_below(rng, 4096) / 4096;
}

/* The chance in one hex's picture. It depends on nothing else, so that a change to one hex leaves
 * the others as they were. */
static inline BvRng bv_survey_rng(int hex, BvTerrain terrain)
{
    return bv_rng_for((guint64)hex, terrain, 0);
}

/* Smooth noise from -1 to 1, with bumps about `size` apart. It turns with the board. */
double bv_survey_noise(const BvSurvey *survey, BvPoint point, double size);

/* How far a point of this hex lies inside the set's border, up to half a hex. */
double bv_survey_depth(const BvSurvey *survey, BvHexes set, int hex, BvPoint point);

/* Something that stands on the map. */
typedef struct {
    BvPoint at;
    int hex;
    BvRng rng;
} BvSpot;

typedef struct {
    double spacing; /* between two spots */
    double inset;   /* from the border of the set */
    double verge;   /* from the middle of a road */
} BvScatter;

/* Fills the hexes with spots, rim first since a block hides the middle, round any that the array
 * already holds. It sorts them from the back of the picture to the front. */
void bv_survey_scatter(const BvSurvey *survey, BvHexes set, const BvScatter *scatter,
                       GArray *spots);

/* Fills the path and then outlines it. */
void bv_survey_paint(const BvSurvey *survey, int colour, double line_width);

const BvMapPalette *bv_map_palette(BvMapStyle style);

/* Single things, which read only the survey's context, washes and palette. */
void bv_draw_paper(const BvSurvey *survey, double width, double height);
void bv_draw_tree(const BvSurvey *survey, BvSpot *spot);
void bv_draw_tuft(const BvSurvey *survey, BvSpot *spot);
void bv_draw_house(const BvSurvey *survey, BvSpot *spot);
void bv_draw_church(const BvSurvey *survey, BvPoint at);
/* These two are about the origin. The bridge is 70 long, and x runs across its river. */
void bv_draw_bridge(const BvSurvey *survey);
void bv_draw_compass_rose(const BvSurvey *survey);

/* The layers. */
void bv_draw_farmland(const BvSurvey *survey);
void bv_draw_hills(const BvSurvey *survey);
void bv_draw_crags(const BvSurvey *survey);
void bv_draw_marsh(const BvSurvey *survey);
void bv_draw_rivers(const BvSurvey *survey);
void bv_draw_glades(const BvSurvey *survey);
void bv_draw_trees(const BvSurvey *survey);
void bv_draw_yards(const BvSurvey *survey);
void bv_draw_houses(const BvSurvey *survey);
void bv_draw_roads(const BvSurvey *survey);
void bv_draw_works(const BvSurvey *survey);
void bv_draw_redoubt_floors(const BvSurvey *survey);
void bv_draw_redoubts(const BvSurvey *survey);
void bv_draw_camp_ground(const BvSurvey *survey);
void bv_draw_tents(const BvSurvey *survey);
void bv_draw_fences(const BvSurvey *survey);
