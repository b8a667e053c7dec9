#include "games/miniatures/ground.h"

#include <string.h>

#define INCHES(id, type, member) BV_WORD(id, type, member, &bv_inch_words), .required = TRUE
#define LENGTH(id, type, member) BV_WORD(id, type, member, &bv_length_words), .required = TRUE
/* clang-format off */
#define OVAL(type) \
    {INCHES("x", type, oval.x)}, {INCHES("y", type, oval.y)}, \
    {LENGTH("width", type, oval.width)}, {LENGTH("depth", type, oval.depth)}
/* clang-format on */

static const BvWords patch_words = {
    .noun = N_("kind of ground"),
    .list = (const BvWord[]){{"wood", N_("Wood")}, {"marsh", N_("Marsh")}, {0}},
};

/* Each name comes first, so that a position's table can begin after it. */
static const BvField hill_fields[] = {
    {BV_TEXT("name", BvMiniHill, name)},
    OVAL(BvMiniHill),
    {BV_WORD("front", BvMiniHill, front, &bv_facing_words)},
    {BV_YES_NO("high", BvMiniHill, high)},
    {BV_WORD("holder", BvMiniHill, holder, &bv_side_or_none_words)},
    {0},
};

static const BvField village_fields[] = {
    {BV_TEXT("name", BvMiniVillage, name)},
    {INCHES("x", BvMiniVillage, x)},
    {INCHES("y", BvMiniVillage, y)},
    {0},
};

static const BvField patch_fields[] = {
    {BV_WORD("kind", BvMiniPatch, kind, &patch_words)},
    OVAL(BvMiniPatch),
    {0},
};

static const BvField bend_fields[] = {
    {INCHES("x", BvMiniBend, x)},
    {INCHES("y", BvMiniBend, y)},
    {0},
};

static const BvField course_fields[] = {
    {BV_TEXT("name", BvMiniCourse, name)},
    {BV_LIST("point", BvMiniCourse, bends, n_bends, bend_fields)},
    {0},
};

/* clang-format off */
#define GROUND_FIELDS(first) { \
    {BV_WORD("width", BvMiniGround, width, &bv_inch_words)}, \
    {BV_WORD("depth", BvMiniGround, depth, &bv_inch_words)}, \
    {BV_LIST("hill", BvMiniGround, hills, n_hills, hill_fields + (first))}, \
    {BV_LIST("village", BvMiniGround, villages, n_villages, village_fields + (first))}, \
    {BV_LIST("patch", BvMiniGround, patches, n_patches, patch_fields)}, \
    {BV_LIST("river", BvMiniGround, rivers, n_rivers, course_fields + (first))}, \
    {BV_LIST("road", BvMiniGround, roads, n_roads, course_fields + (first))}, \
    {0}}
/* clang-format on */

const BvField bv_mini_ground_fields[] = GROUND_FIELDS(0);
const BvField bv_mini_drawn_ground_fields[] = GROUND_FIELDS(1);

static BvXY village_xy(const BvMiniVillage *village)
{
    return (BvXY){village->x, village->y};
}

static void add_bridge(BvMiniGround *ground, BvXY village, double reach)
{
    gboolean found = FALSE;
    for (const BvMiniCourse *river = ground->rivers; river < ground->rivers + ground->n_rivers;
         river++) {
        for (int i = 1; i < river->n_bends; i++) {
            const BvXY from = bv_mini_bend(river, i - 1);
            const BvXY to = bv_mini_bend(river, i);
            const BvXY point = bv_segment_nearest(from, to, village);
            if (bv_xy_distance(point, village) >= reach)
                continue;
            reach = bv_xy_distance(point, village);
            ground->bridges[ground->n_bridges] =
                bv_pose_at(point, bv_facing_towards(from, to) + 90);
            found = TRUE;
        }
    }
    ground->n_bridges += found;
}

void bv_mini_ground_derive(BvMiniGround *ground, const BvHouse *house)
{
    ground->n_bridges = 0;
    memset(ground->bridges, 0, sizeof ground->bridges);
    for (int i = 0; i < ground->n_villages; i++)
        add_bridge(ground, village_xy(&ground->villages[i]), house->village);
}

/* On the scale at which the oval is a circle of radius 1. */
static BvXY on_circle(const BvOval *oval, BvXY point)
{
    return (BvXY){2 * (point.x - oval->x) / oval->width, 2 * (point.y - oval->y) / oval->depth};
}

gboolean bv_oval_holds(const BvOval *oval, BvXY point)
{
    return bv_xy_within(on_circle(oval, point), (BvXY){0}, 1);
}

gboolean bv_oval_cuts(const BvOval *oval, BvXY from, BvXY to)
{
    if (2 * (MIN(from.x, to.x) - oval->x) > oval->width ||
        2 * (oval->x - MAX(from.x, to.x)) > oval->width ||
        2 * (MIN(from.y, to.y) - oval->y) > oval->depth ||
        2 * (oval->y - MAX(from.y, to.y)) > oval->depth)
        return FALSE;
    const BvXY nearest = bv_segment_nearest(on_circle(oval, from), on_circle(oval, to), (BvXY){0});
    return bv_xy_dot(nearest, nearest) < 1;
}

gboolean bv_oval_touches(const BvOval *oval, const BvRect *rect)
{
    const double reach = rect->half_width + rect->half_depth;
    if (fabs(rect->centre.x - oval->x) > oval->width / 2.0 + reach ||
        fabs(rect->centre.y - oval->y) > oval->depth / 2.0 + reach)
        return FALSE;
    BvXY corners[4];
    bv_rect_corners(rect, corners);
    for (int i = 0; i < 4; i++)
        if (bv_oval_cuts(oval, corners[i], corners[(i + 1) % 4]))
            return TRUE;
    return bv_oval_holds(oval, rect->centre);
}

void bv_mini_crest(const BvMiniHill *hill, BvXY ends[2])
{
    const BvOval *oval = &hill->oval;
    const BvXY way = bv_facing_way(hill->front);
    /* Stretched so that, back on the table, the crest lies square to the front. */
    const BvXY stretched = {way.x * oval->width, way.y * oval->depth};
    const double length = bv_xy_distance(stretched, (BvXY){0});
    const BvRect circle = {.ahead = {stretched.x / length, stretched.y / length}};
    for (int i = 0; i < 2; i++) {
        const BvXY end = bv_rect_point(&circle, (i - 0.5) * sqrt(3), hill->high ? 0.5 : -0.5);
        ends[i] = (BvXY){oval->x + end.x * oval->width / 2, oval->y + end.y * oval->depth / 2};
    }
}

int bv_mini_height(const BvMiniGround *ground, BvXY point)
{
    int height = 0;
    for (const BvMiniHill *hill = ground->hills; hill < ground->hills + ground->n_hills; hill++)
        if (bv_oval_holds(&hill->oval, point))
            height = MAX(height, 1 + hill->high);
    return height;
}

gboolean bv_mini_in_village(const BvMiniGround *ground, const BvHouse *house, BvXY point)
{
    for (int i = 0; i < ground->n_villages; i++)
        if (bv_xy_within(village_xy(&ground->villages[i]), point, house->village / 2.0))
            return TRUE;
    return FALSE;
}

int bv_mini_patch_at(const BvMiniGround *ground, BvXY point)
{
    for (int i = 0; i < ground->n_patches; i++)
        if (bv_oval_holds(&ground->patches[i].oval, point))
            return ground->patches[i].kind;
    return BV_NONE;
}

gboolean bv_mini_at_bridge(const BvMiniGround *ground, const BvHouse *house, BvXY point)
{
    for (int i = 0; i < ground->n_bridges; i++)
        if (bv_xy_within(bv_pose_xy(ground->bridges[i]), point, house->bridge / 2.0))
            return TRUE;
    return FALSE;
}

gboolean bv_mini_on_ground(const BvMiniGround *ground, const BvRect *rect)
{
    const BvXY way = {fabs(rect->ahead.x), fabs(rect->ahead.y)};
    const double across = way.y * rect->half_width + way.x * rect->half_depth - 1;
    const double along = way.x * rect->half_width + way.y * rect->half_depth - 1;
    return rect->centre.x >= across && rect->centre.x <= ground->width - across &&
           rect->centre.y >= along && rect->centre.y <= ground->depth - along;
}

gboolean bv_mini_in_river(const BvMiniGround *ground, const BvHouse *house, const BvRect *rect)
{
    const double reach = rect->half_width + rect->half_depth;
    const BvXY at = rect->centre;
    for (const BvMiniCourse *river = ground->rivers; river < ground->rivers + ground->n_rivers;
         river++) {
        for (int i = 1; i < river->n_bends; i++) {
            BvXY from = bv_mini_bend(river, i - 1);
            BvXY to = bv_mini_bend(river, i);
            if (at.x + reach < MIN(from.x, to.x) || at.x - reach > MAX(from.x, to.x) ||
                at.y + reach < MIN(from.y, to.y) || at.y - reach > MAX(from.y, to.y))
                continue;
            if (bv_rect_clip(rect, &from, &to) &&
                !(bv_mini_at_bridge(ground, house, from) && bv_mini_at_bridge(ground, house, to)))
                return TRUE;
        }
    }
    return FALSE;
}

static gboolean stands_on(const BvRect *rect, const BvXY crest[2])
{
    BvXY from = crest[0];
    BvXY to = crest[1];
    return bv_rect_clip(rect, &from, &to);
}

static gboolean oval_hides(const BvOval *oval, const BvRect *looker, BvXY from, const BvRect *seen,
                           BvXY to)
{
    return bv_oval_cuts(oval, from, to) && !bv_oval_touches(oval, looker) &&
           !bv_oval_touches(oval, seen);
}

gboolean bv_mini_ground_hides(const BvMiniGround *ground, const BvHouse *house,
                              const BvRect *looker, BvXY from, const BvRect *seen, BvXY to)
{
    for (const BvMiniHill *hill = ground->hills; hill < ground->hills + ground->n_hills; hill++) {
        if (!bv_oval_cuts(&hill->oval, from, to))
            continue;
        BvXY crest[2];
        bv_mini_crest(hill, crest);
        if (bv_segments_cross(from, to, crest[0], crest[1]) && !stands_on(looker, crest) &&
            !stands_on(seen, crest))
            return TRUE;
    }
    for (const BvMiniVillage *at = ground->villages; at < ground->villages + ground->n_villages;
         at++)
        if (oval_hides(&(BvOval){at->x, at->y, house->village, house->village}, looker, from, seen,
                       to))
            return TRUE;
    for (const BvMiniPatch *at = ground->patches; at < ground->patches + ground->n_patches; at++)
        if (at->kind == BV_PATCH_WOOD && oval_hides(&at->oval, looker, from, seen, to))
            return TRUE;
    return FALSE;
}
