#include "draw/board/survey.h"

#include "draw/board/courses.h"

#define RIM_TRIES 72
#define INNER_TRIES 160
#define HIGHWAY_VERGE 5.0 /* more, beside the broad road of a skirmish */

static double lattice(int column, int row)
{
    guint32 hash = (guint32)column * 0x9e3779b1U ^ (guint32)row * 0x85ebca77U;
    hash = (hash ^ hash >> 15) * 0x2c1b3c6dU;
    return (double)((hash ^ hash >> 13) & 0xffff) / 0x8000 - 1;
}

static double ease(double share)
{
    return share * share * (3 - 2 * share);
}

double bv_survey_noise(const BvSurvey *survey, BvPoint point, double size)
{
    if (survey->near == BV_NORTH)
        point = (BvPoint){BV_BOARD_WIDTH - point.x, BV_BOARD_HEIGHT - point.y};
    /* The lattice is askew, so that it does not show against the frame, and starts far enough off
     * the paper for a cast to round down. */
    const double x = (0.8 * point.x + 0.6 * point.y) / size + 1000;
    const double y = (0.8 * point.y - 0.6 * point.x) / size + 1000;
    const int column = (int)x;
    const int row = (int)y;
    const double across = ease(x - column);
    const double down = ease(y - row);
    return (lattice(column, row) * (1 - across) + lattice(column + 1, row) * across) * (1 - down) +
           (lattice(column, row + 1) * (1 - across) + lattice(column + 1, row + 1) * across) * down;
}

double bv_survey_depth(const BvSurvey *survey, BvHexes set, int hex, BvPoint point)
{
    const BvPoint centre = bv_hex_centre(hex, survey->near);
    double depth = BV_HEX_WIDTH / 2;
    for (BvDirection side = 0; side < BV_N_DIRECTIONS; side++) {
        const BvPoint way = bv_side_way(side, survey->near);
        const double inside =
            BV_HEX_WIDTH / 2 - (point.x - centre.x) * way.x - (point.y - centre.y) * way.y;
        const int next = bv_grid.neighbour[hex][side];
        if (inside < 0 || next == BV_NONE || !bv_hexes_has(set, next))
            depth = MIN(depth, inside);
    }
    return depth;
}

static gboolean is_crowded(const GArray *spots, BvPoint point, double spacing)
{
    for (guint i = spots->len; i-- > 0;) {
        const BvPoint other = g_array_index(spots, BvSpot, i).at;
        if (fabs(other.y - point.y) < spacing && bv_point_distance(other, point) < spacing)
            return TRUE;
    }
    return FALSE;
}

static int compare_spots(const void *a, const void *b)
{
    const double first = ((const BvSpot *)a)->at.y;
    const double second = ((const BvSpot *)b)->at.y;
    return (first > second) - (first < second);
}

void bv_survey_scatter(const BvSurvey *survey, BvHexes set, const BvScatter *scatter, GArray *spots)
{
    const double verge = scatter->verge + (survey->map->skirmish ? HIGHWAY_VERGE : 0);
    BV_EACH_HEX (hex, set) {
        BvRng rng = bv_survey_rng(hex, BV_TERRAIN_OPEN);
        const BvPoint centre = bv_hex_centre(hex, survey->near);
        const double start = bv_between(&rng, 0, 2 * G_PI);
        for (int try = 0; try < RIM_TRIES + INNER_TRIES; try++) {
            const double angle = try < RIM_TRIES ? start + 2 * G_PI * try / RIM_TRIES
                                                 : bv_between(&rng, 0, 2 * G_PI);
            const double radius = try < RIM_TRIES
                                      ? BV_HEX_WIDTH / 2 - scatter->inset + bv_between(&rng, -2, 4)
                                      : BV_HEX_RADIUS * sqrt(bv_between(&rng, 0, 1));
            const BvSpot spot = {bv_point_step(centre, (BvPoint){cos(angle), sin(angle)}, radius),
                                 hex,
                                 {bv_rng_next(&rng)}};
            if (bv_survey_depth(survey, set, hex, spot.at) >= scatter->inset &&
                !is_crowded(spots, spot.at, scatter->spacing) &&
                bv_courses_distance(survey->roads, hex, spot.at) >= verge)
                g_array_append_val(spots, spot);
        }
    }
    g_array_sort(spots, compare_spots);
}

void bv_survey_paint(const BvSurvey *survey, int colour, double line_width)
{
    bv_ink(survey->cr, colour, 1);
    cairo_fill_preserve(survey->cr);
    bv_ink(survey->cr, survey->palette->line, 1);
    cairo_set_line_width(survey->cr, line_width);
    cairo_stroke(survey->cr);
}
