#include "draw/board/courses.h"

#define WANDER 13.0     /* of a course from the centres of its hexes */
#define HALF_SPAN 27.0  /* a road runs straight for this far either side of a river */
#define OFF_BOARD 120.0 /* far enough to pass the frame from any hex on the border */
#define LONE_REACH 30.0 /* of a course that has only one hex */
#define SAMPLES 12

/* For each hex, a bit for each side by which the course leaves it. */
typedef struct {
    guint8 of[BV_N_HEXES];
} Links;

BvPoint bv_side_way(BvDirection side, BvBaseline near)
{
    static const double sine = 0.8660254037844386;
    const BvPoint ways[BV_N_DIRECTIONS] = {{1, 0},  {0.5, -sine}, {-0.5, -sine},
                                           {-1, 0}, {-0.5, sine}, {0.5, sine}};
    return ways[(side + (near == BV_SOUTH ? 0 : 3)) % BV_N_DIRECTIONS];
}

static BvDirection turned(BvDirection side, int sides)
{
    return (side + sides) % BV_N_DIRECTIONS;
}

static gboolean leaves_by(const Links *links, int hex, BvDirection side)
{
    return (links->of[hex] & 1U << side) != 0;
}

/* How much a link is worth keeping: most if it is part of a straight run. */
static int worth(const Links *links, int hex, BvDirection side)
{
    return leaves_by(links, hex, turned(side, 3)) +
           leaves_by(links, bv_grid.neighbour[hex][side], side);
}

/* Three hexes that all touch are a fork, not a ring, so one of their links goes. */
static void open_triangle(Links *links, int hex, BvDirection side)
{
    int weakest = hex;
    BvDirection weakest_side = side;
    for (int corner = 0; corner < 3; corner++) {
        if (!leaves_by(links, hex, side))
            return;
        if (worth(links, hex, side) < worth(links, weakest, weakest_side)) {
            weakest = hex;
            weakest_side = side;
        }
        hex = bv_grid.neighbour[hex][side];
        side = turned(side, 2);
    }
    links->of[weakest] &= ~(1U << weakest_side);
    links->of[bv_grid.neighbour[weakest][weakest_side]] &= ~(1U << turned(weakest_side, 3));
}

/* A course that ends on the border runs off the board, as straight on as it can. */
static void add_exit(Links *links, int hex)
{
    static const int turns[] = {3, 2, 4};
    const BvDirection from = g_bit_nth_lsf(links->of[hex], -1);
    for (guint i = 0; i < G_N_ELEMENTS(turns); i++) {
        if (bv_grid.neighbour[hex][turned(from, turns[i])] == BV_NONE) {
            links->of[hex] |= 1U << turned(from, turns[i]);
            return;
        }
    }
}

static Links link_up(BvHexes set, BvHexes may_exit)
{
    Links links = {0};
    BV_EACH_HEX (hex, set)
        for (BvDirection side = 0; side < BV_N_DIRECTIONS; side++)
            if (bv_grid.neighbour[hex][side] != BV_NONE &&
                bv_hexes_has(set, bv_grid.neighbour[hex][side]))
                links.of[hex] |= 1U << side;
    BV_EACH_HEX (hex, set) {
        open_triangle(&links, hex, BV_EAST);
        open_triangle(&links, hex, BV_NORTH_EAST);
    }
    BV_EACH_HEX (hex, may_exit)
        if (__builtin_popcount(links.of[hex]) == 1)
            add_exit(&links, hex);
    return links;
}

/* The point of a hex for which a course makes. */
static BvPoint node(const BvSurvey *survey, int hex)
{
    BvRng rng = bv_survey_rng(hex, BV_TERRAIN_RIVER);
    const double along = bv_between(&rng, -WANDER, WANDER);
    const double up = bv_between(&rng, -WANDER, WANDER);
    return bv_point_step(bv_hex_centre(hex, survey->near), (BvPoint){along, up},
                         survey->near == BV_SOUTH ? 1 : -1);
}

/* The end of a stretch, and the Bézier handle that goes with it. */
typedef struct {
    BvPoint at;
    BvPoint handle;
} Gate;

static Gate gate_facing(BvPoint at, BvPoint middle)
{
    return (Gate){at, bv_point_between(at, middle, 0.62)};
}

/* A road comes square to the water, and stops at the edge that is nearer to `from`. */
static Gate landing(const BvSurvey *survey, int hex, BvPoint from)
{
    const BvCrossing crossing = bv_crossing(survey, hex);
    const BvPoint way = bv_point_towards(crossing.centre, from);
    const double bank = way.x * crossing.across.x + way.y * crossing.across.y < 0 ? -1 : 1;
    return (Gate){bv_point_step(crossing.centre, crossing.across, bank * HALF_SPAN),
                  bv_point_step(crossing.centre, crossing.across, bank * 2.3 * HALF_SPAN)};
}

/* Where a course passes to the next hex. Each heads for the other's node, so they join smoothly. */
static Gate gate(const BvSurvey *survey, int hex, BvDirection side, BvHexes crossings)
{
    const int next = bv_grid.neighbour[hex][side];
    const BvPoint middle = node(survey, hex);
    if (next == BV_NONE)
        return gate_facing(bv_point_step(middle, bv_side_way(side, survey->near), OFF_BOARD),
                           middle);
    if (bv_hexes_has(crossings, next))
        return landing(survey, next, middle);
    return gate_facing(bv_point_between(middle, node(survey, next), 0.5), middle);
}

static BvStretch add_stretch(GArray *courses, int hex, Gate from, Gate to)
{
    const BvStretch stretch = {hex, {from.at, from.handle, to.handle, to.at}};
    g_array_append_val(courses, stretch);
    return stretch;
}

/* The straightest pair of links runs through, and any others join it. */
static void add_hex(const BvSurvey *survey, GArray *courses, int hex, guint sides,
                    BvHexes crossings)
{
    const BvPoint middle = node(survey, hex);
    if (sides == 0) {
        const BvPoint centre = bv_hex_centre(hex, survey->near);
        add_stretch(courses, hex, gate_facing((BvPoint){centre.x - LONE_REACH, centre.y}, middle),
                    gate_facing((BvPoint){centre.x + LONE_REACH, centre.y}, middle));
        return;
    }
    BvPoint join = middle;
    for (int i = 0; i < 3 * BV_N_DIRECTIONS; i++) {
        const BvDirection from = i % BV_N_DIRECTIONS;
        const BvDirection to = turned(from, 3 - i / BV_N_DIRECTIONS);
        if ((sides & 1U << from) != 0 && (sides & 1U << to) != 0) {
            const BvStretch through = add_stretch(courses, hex, gate(survey, hex, from, crossings),
                                                  gate(survey, hex, to, crossings));
            join = bv_stretch_point(&through, 0.5);
            sides &= ~(1U << from | 1U << to);
            break;
        }
    }
    for (BvDirection side = 0; side < BV_N_DIRECTIONS; side++) {
        if ((sides & 1U << side) != 0) {
            const Gate from = gate(survey, hex, side, crossings);
            add_stretch(courses, hex, from, gate_facing(join, from.handle));
        }
    }
}

BvHexes bv_map_lakes(const BvMap *map)
{
    const BvHexes deep = map->of[BV_TERRAIN_RIVER];
    BvHexes lakes = 0;
    BV_EACH_HEX (hex, deep) {
        const BvHexes next = bv_grid.around[hex] & deep;
        if ((bv_hexes_around(next) & next) != 0)
            lakes |= bv_hex_bit(hex);
    }
    return lakes;
}

GArray *bv_courses_of_rivers(const BvSurvey *survey)
{
    GArray *courses = g_array_new(FALSE, FALSE, sizeof(BvStretch));
    const BvHexes water = bv_map_water(survey->map);
    const Links links = link_up(water, water & ~bv_map_lakes(survey->map));
    BV_EACH_HEX (hex, water)
        add_hex(survey, courses, hex, links.of[hex], 0);
    return courses;
}

BvCrossing bv_crossing(const BvSurvey *survey, int hex)
{
    const BvStretch *stretch = &g_array_index(survey->rivers, BvStretch, 0);
    while (stretch->hex != hex)
        stretch++;
    /* A stretch that leaves the board is lopsided, so its middle may lie outside the hex. */
    const BvPoint centre = bv_hex_centre(hex, survey->near);
    double best = 0.5;
    for (int i = 2; i <= SAMPLES - 2; i++)
        if (bv_point_distance(bv_stretch_point(stretch, (double)i / SAMPLES), centre) <
            bv_point_distance(bv_stretch_point(stretch, best), centre) - 2)
            best = (double)i / SAMPLES;
    const BvPoint flow = bv_point_towards(bv_stretch_point(stretch, best - 0.05),
                                          bv_stretch_point(stretch, best + 0.05));
    return (BvCrossing){bv_stretch_point(stretch, best), {-flow.y, flow.x}};
}

/* The land on either side brings its own road to a crossing. This adds those that leave the board
 * or go on to another crossing. */
static void add_causeways(const BvSurvey *survey, GArray *courses, int hex, guint sides)
{
    const BvHexes water = bv_map_water(survey->map);
    for (BvDirection side = 0; side < BV_N_DIRECTIONS; side++) {
        const int next = bv_grid.neighbour[hex][side];
        if ((sides & 1U << side) == 0 || next > hex ||
            (next != BV_NONE && !bv_hexes_has(water, next)))
            continue;
        const Gate far = gate(survey, hex, side, water);
        add_stretch(courses, hex, landing(survey, hex, far.at), far);
    }
}

GArray *bv_courses_of_roads(const BvSurvey *survey)
{
    GArray *courses = g_array_new(FALSE, FALSE, sizeof(BvStretch));
    const BvHexes water = bv_map_water(survey->map);
    const BvHexes road = survey->map->road | survey->map->of[BV_TERRAIN_BRIDGE];
    const Links links = link_up(road, road);
    BV_EACH_HEX (hex, road) {
        if (bv_hexes_has(water, hex))
            add_causeways(survey, courses, hex, links.of[hex]);
        else
            add_hex(survey, courses, hex, links.of[hex], water);
    }
    return courses;
}

BvPoint bv_stretch_point(const BvStretch *stretch, double share)
{
    const BvPoint *points = stretch->points;
    const BvPoint middle = bv_point_between(points[1], points[2], share);
    return bv_point_between(
        bv_point_between(bv_point_between(points[0], points[1], share), middle, share),
        bv_point_between(middle, bv_point_between(points[2], points[3], share), share), share);
}

void bv_courses_path(cairo_t *cr, const GArray *courses)
{
    for (guint i = 0; i < courses->len; i++) {
        const BvPoint *points = g_array_index(courses, BvStretch, i).points;
        cairo_move_to(cr, points[0].x, points[0].y);
        cairo_curve_to(cr, points[1].x, points[1].y, points[2].x, points[2].y, points[3].x,
                       points[3].y);
    }
}

double bv_courses_distance(const GArray *courses, int hex, BvPoint point)
{
    double least = G_MAXDOUBLE;
    for (guint i = 0; i < courses->len; i++) {
        const BvStretch *stretch = &g_array_index(courses, BvStretch, i);
        for (int sample = 0; sample <= SAMPLES && stretch->hex == hex; sample++)
            least =
                fmin(least,
                     bv_point_distance(point, bv_stretch_point(stretch, (double)sample / SAMPLES)));
    }
    return least;
}
