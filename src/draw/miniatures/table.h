/* The miniatures table as a staff map, with north at the top, and the pieces that stand on it.
 * Everything is drawn in the context's own units, taken for pixels or points: lines and lettering
 * keep their size at any zoom, and more detail appears as the table grows. */
#pragma once

#include "draw/board/terrain.h"
#include "draw/silhouette.h"
#include "games/miniatures/miniatures.h"

/* How the table lies on a drawing. */
typedef struct {
    BvPoint origin; /* of the table: its south-west corner */
    double inch;    /* in the drawing's units */
    BvMapStyle style;
} BvMiniLens;

static inline double bv_lens_length(const BvMiniLens *lens, double length)
{
    return length * lens->inch / BV_INCH;
}

static inline BvPoint bv_lens_point(const BvMiniLens *lens, BvXY place)
{
    return (BvPoint){lens->origin.x + bv_lens_length(lens, place.x),
                     lens->origin.y - bv_lens_length(lens, place.y)};
}

static inline BvXY bv_lens_place(const BvMiniLens *lens, BvPoint point)
{
    return (BvXY){(point.x - lens->origin.x) * BV_INCH / lens->inch,
                  (lens->origin.y - point.y) * BV_INCH / lens->inch};
}

/* The border round the table, which holds the numbered inches. */
#define BV_MINI_BORDER 18.0

/* The whole table and its border, as large as fits, in the middle of the box. */
BvMiniLens bv_lens_fitting(const BvMiniGround *ground, const BvBox *box, BvMapStyle style);
/* What bv_draw_mini_ground() covers: the table and its border. */
BvBox bv_lens_sheet(const BvMiniLens *lens, const BvMiniGround *ground);

/* All but the pieces, which the names keep clear of. It skips what lies outside the clip, and may
 * run on a thread. */
void bv_draw_mini_ground(cairo_t *cr, const BvMiniLens *lens, const BvPosition *view);

typedef enum {
    BV_MINI_SHOW_FIRED = 1 << 0,
    BV_MINI_SHOW_OUT_OF_COMMAND = 1 << 1,
    BV_MINI_SHOW_DOUBLE = 1 << 2,
    BV_MINI_SHOW_CHARGING = 1 << 3,
} BvMiniShow;

/* A unit as it is drawn, apart from where it stands. It is weakened if its hits say so. */
typedef struct {
    const char *name; /* the rules own it */
    int width;        /* of its footprint */
    int depth;
    BvMiniFormation formation;
    BvArm arm;
    BvFigure figure;
    BvGrade grade;
    int colour;
    int side; /* gives the number's plate its shape */
    int number;
    int hits;
    int weakened_at;
    int routed_at;
    int marks; /* BvMiniShow */
} BvMiniPiece;

/* As it stands, or as it would in another stance. */
BvMiniPiece bv_mini_piece(const BvPosition *view, int unit);
BvMiniPiece bv_mini_piece_in(const BvPosition *view, int unit, const BvMiniStance *stance);
/* For a cache. */
guint bv_mini_piece_hash(const BvMiniPiece *piece);
gboolean bv_mini_piece_equal(const BvMiniPiece *first, const BvMiniPiece *second);

/* Each piece below is drawn about the context's origin, so the lens's own origin is not read. A
 * facing is in degrees. */

/* A unit has two layers. Its bases turn with it, so an image of them may be rotated; its number and
 * marks stay upright. Draw the bases of every unit first, so that none hides a number. */
void bv_draw_mini_bases(cairo_t *cr, const BvMiniLens *lens, const BvMiniPiece *piece,
                        double facing);
void bv_draw_mini_tag(cairo_t *cr, const BvMiniLens *lens, const BvMiniPiece *piece, double facing);
/* Both. */
void bv_draw_mini_unit(cairo_t *cr, const BvMiniLens *lens, const BvMiniPiece *piece,
                       double facing);
/* Neither layer reaches further than this from the origin, at any facing. */
double bv_mini_piece_reach(const BvMiniLens *lens, const BvMiniPiece *piece);

/* A skirmish screen, in the ground that bv_mini_screen_place() gives it. */
void bv_draw_mini_screen(cairo_t *cr, const BvMiniLens *lens, const BvRect *place, int colour);

/* A general's medal bears his formation's letter; with a letter of 0, an army general's star. */
void bv_draw_mini_general(cairo_t *cr, const BvMiniLens *lens, int colour, int side, char letter);
double bv_mini_general_radius(const BvMiniLens *lens);
/* Where his medal is on the drawing: beside his unit, if he is attached to one, and a little aside
 * if it would hide a number. */
BvPoint bv_mini_general_point(const BvMiniLens *lens, const BvPosition *view, int general);

/* A hill's number (its index plus one) under the flag of its holder, who may be BV_NONE. It reaches
 * three times a general's radius from the origin. */
void bv_draw_mini_hill_flag(cairo_t *cr, const BvMiniLens *lens, const BvRules *rules, int hill,
                            int holder);
/* Where that stands: on the rim of the hill, clear of the set-up. */
BvXY bv_mini_flag_place(const BvPosition *view, int hill);

/* Every flag, screen, unit and general, each in its place. */
void bv_draw_mini_forces(cairo_t *cr, const BvMiniLens *lens, const BvPosition *view);
