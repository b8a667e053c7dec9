#include "games/floor/ground.h"

#define HORSE_LENGTH 190
#define CANNON (2 * BV_FLOOR_PITCH)
#define GENERAL_BASE 200
#define ELBOW_ROOM 100 /* that a move leaves to the enemy, so that only a charge touches */
#define TILE 250       /* half a rank */
#define MOST_TILES 56
#define SLACK 2 /* for rounding */

BvPose bv_floor_pose(const BvPosition *position, int piece)
{
    return bv_floor_is_general(piece) ? bv_floor(position)->teams[piece - BV_FLOOR_GENERAL].pose
                                      : bv_floor_unit(position, piece)->pose;
}

static int row_depth(const BvRules *rules, int unit)
{
    return bv_floor_arm(rules, unit) == BV_FLOOR_CAVALRY ? HORSE_LENGTH : BV_FLOOR_PITCH;
}

static BvRect behind(BvPose front, double width, double depth)
{
    BvRect rect = bv_rect_at(front, width, depth);
    rect.centre = bv_xy_step(rect.centre, rect.ahead, -rect.half_depth);
    return rect;
}

BvRect bv_floor_footprint_at(const BvPosition *position, int piece, BvPose pose)
{
    if (bv_floor_is_general(piece))
        return bv_rect_at(pose, GENERAL_BASE, GENERAL_BASE);
    if (!bv_floor_is_regiment(position->rules, piece))
        return behind(pose, CANNON + BV_FLOOR_CREW * BV_FLOOR_PITCH, CANNON);
    const int troops = MAX(bv_floor_unit(position, piece)->troops, 1);
    return behind(pose, MIN(troops, BV_FLOOR_RANK) * BV_FLOOR_PITCH,
                  bv_floor_rows(troops) * row_depth(position->rules, piece));
}

BvRect bv_floor_footprint(const BvPosition *position, int piece)
{
    return bv_floor_footprint_at(position, piece, bv_floor_pose(position, piece));
}

BvXY bv_floor_figure_point(const BvPosition *position, int piece, int figure)
{
    /* Each row fills from its middle, which puts the flag and the officer there. */
    static const double files[BV_FLOOR_RANK][BV_FLOOR_RANK] = {
        {0}, {-0.5, 0.5}, {0, 1, -1}, {-0.5, 0.5, -1.5, 1.5}};
    static const double crew[BV_FLOOR_CREW] = {-1.5, 1.5, -2.5, 2.5};
    const BvRect rect = bv_floor_footprint(position, piece);
    if (bv_floor_is_general(piece))
        return rect.centre;
    const int place =
        __builtin_popcount(bv_floor_figures(position, piece) & (BV_FIGURE_BIT(figure) - 1));
    if (!bv_floor_is_regiment(position->rules, piece))
        return bv_rect_point(&rect, crew[place] * BV_FLOOR_PITCH, 0);
    const int row = place / BV_FLOOR_RANK;
    const int abreast = bv_floor_unit(position, piece)->troops - row * BV_FLOOR_RANK;
    const double file = files[MIN(abreast, BV_FLOOR_RANK) - 1][place % BV_FLOOR_RANK];
    return bv_rect_point(&rect, file * BV_FLOOR_PITCH,
                         rect.half_depth - (row + 0.5) * row_depth(position->rules, piece));
}

BvRect bv_floor_cannon_rect(const BvPosition *position, int unit)
{
    return behind(bv_floor_pose(position, unit), CANNON * 0.8, CANNON);
}

BvRect bv_floor_furniture_rect(const BvFloorFurniture *furniture)
{
    static const BvXY sizes[BV_FLOOR_N_FURNISHINGS] = {
        {1800, 700}, {900, 800}, {1300, 800}, {800, 550}, {550, 420}};
    return bv_rect_at(furniture->pose, sizes[furniture->kind].x, sizes[furniture->kind].y);
}

double bv_floor_gap(const BvPosition *position, int first, int second)
{
    const BvRect one = bv_floor_footprint(position, first);
    const BvRect two = bv_floor_footprint(position, second);
    return bv_rects_gap(&one, &two);
}

static gboolean holds(const BvRules *rules, BvXY point, double slack)
{
    const BvXY size = bv_floor_size(rules);
    return point.x >= -slack && point.y >= -slack && point.x <= size.x + slack &&
           point.y <= size.y + slack;
}

gboolean bv_floor_holds(const BvRules *rules, BvXY point)
{
    return holds(rules, point, 0);
}

static gboolean crosses(BvRect rect, BvXY from, BvXY to)
{
    rect = bv_rect_grown(rect, -2 * SLACK);
    return bv_rect_clip(&rect, &from, &to);
}

gboolean bv_floor_is_walled(const BvPosition *position, BvXY from, BvXY to)
{
    for (int i = 0; i < bv_floor(position)->n_furniture; i++)
        if (crosses(bv_floor_furniture_rect(&bv_floor(position)->furniture[i]), from, to))
            return TRUE;
    return FALSE;
}

static gboolean has_headroom(const BvPosition *position, BvXY point)
{
    for (int i = 0; i < bv_floor(position)->n_furniture; i++) {
        const BvRect rect = bv_floor_furniture_rect(&bv_floor(position)->furniture[i]);
        if (bv_rect_distance(&rect, point) < TILE * 0.8)
            return FALSE;
    }
    return TRUE;
}

/* A flood over tiles, which tries the way to the enemy first. */
gboolean bv_floor_general_is_shut_in(const BvPosition *position, int side)
{
    const int columns = MIN((int)bv_floor_size(position->rules).x / TILE, MOST_TILES);
    const int rows = MIN((int)bv_floor_size(position->rules).y / TILE, MOST_TILES);
    const BvPose general = bv_floor(position)->teams[side].pose;
    const int onward = side == 0 ? 1 : -1;
    const int ways[4][2] = {{0, -onward}, {1, 0}, {-1, 0}, {0, onward}};
    guint8 seen[MOST_TILES][MOST_TILES] = {0};
    gint8 open[MOST_TILES * MOST_TILES + 1][2] = {
        {(gint8)(general.x / TILE), (gint8)(general.y / TILE)}};
    for (int count = 1; count > 0;) {
        const int column = open[--count][0];
        const int row = open[count][1];
        if (row == (side == 0 ? rows - 1 : 0))
            return FALSE;
        for (int i = 0; i < 4; i++) {
            const int x = column + ways[i][0];
            const int y = row + ways[i][1];
            if (x < 0 || y < 0 || x >= columns || y >= rows || seen[x][y])
                continue;
            seen[x][y] = TRUE;
            if (!has_headroom(position, (BvXY){(x + 0.5) * TILE, (y + 0.5) * TILE}))
                continue;
            open[count][0] = (gint8)x;
            open[count++][1] = (gint8)y;
        }
    }
    return TRUE;
}

BvVerdict bv_floor_judge_room(const BvPosition *position, const BvRect *rect, int piece,
                              int furniture, GString *why)
{
    BvXY corners[4];
    bv_rect_corners(rect, corners);
    for (int i = 0; i < 4; i++)
        if (!holds(position->rules, corners[i], SLACK))
            return BV_REFUSE(why, "P2", _("That is off the floor."));
    for (int i = 0; i < bv_floor(position)->n_furniture; i++) {
        const BvRect other = bv_floor_furniture_rect(&bv_floor(position)->furniture[i]);
        if (i != furniture && bv_rects_overlap(rect, &other))
            return BV_REFUSE(why, "P2", _("The furniture is in the way."));
    }
    for (int i = 0; i < BV_FLOOR_N_PIECES; i++) {
        if (i == piece || !bv_floor_is_present(position, i))
            continue;
        const BvRect other = bv_floor_footprint(position, i);
        if (bv_rects_overlap(rect, &other))
            return BV_REFUSE(why, NULL, _("Someone is standing there."));
    }
    return BV_ALLOWED;
}

static BvVerdict judge_stand(const BvPosition *position, int piece, BvPose pose, GString *why)
{
    const BvRect rect = bv_floor_footprint_at(position, piece, pose);
    if (!bv_floor_holds(position->rules, bv_pose_xy(pose)))
        return BV_REFUSE(why, "P2", _("That is off the floor."));
    return bv_floor_judge_room(position, &rect, piece, BV_NONE, why);
}

BvVerdict bv_floor_judge_place(const BvPosition *position, int piece, BvPose pose, GString *why)
{
    const BvRect rect = bv_floor_footprint_at(position, piece, pose);
    const double depth = bv_floor_size(position->rules).y;
    BvXY corners[4];
    bv_rect_corners(&rect, corners);
    for (int i = 0; i < 4; i++) {
        const double in = bv_floor_side(position, piece) == 0 ? corners[i].y : depth - corners[i].y;
        if (bv_floor_is_general(piece) && in > depth / 2 + SLACK)
            return BV_REFUSE(why, "P2", _("A general stands on his own half of the floor."));
        if (!bv_floor_is_general(piece) && in > BV_FLOOR_HOME_DEPTH + SLACK)
            return BV_REFUSE(why, "P2", _("Troops start within 2 batons of their own edge."));
    }
    return judge_stand(position, piece, pose, why);
}

/* An empty cannon is nobody's enemy. */
static gboolean is_enemy(const BvPosition *position, int unit, int piece)
{
    return bv_floor_is_present(position, piece) && bv_floor_figures(position, piece) != 0 &&
           bv_floor_side(position, piece) != bv_floor_side(position, unit);
}

static BvVerdict judge_path(const BvPosition *position, int unit, BvXY from, BvXY to, GString *why)
{
    if (bv_floor_is_walled(position, from, to))
        return BV_REFUSE(why, "P2", _("Nobody can climb over furniture."));
    for (int piece = 0; piece < BV_FLOOR_N_PIECES; piece++)
        if (is_enemy(position, unit, piece) &&
            crosses(bv_floor_footprint(position, piece), from, to))
            return BV_REFUSE(why, "P4", _("The enemy is in the way."));
    return BV_ALLOWED;
}

BvVerdict bv_floor_judge_move(const BvPosition *position, int unit, BvPose pose, GString *why)
{
    const BvXY from = bv_pose_xy(bv_floor_pose(position, unit));
    const int reach = bv_floor_reach(position->rules, unit) + SLACK;
    /* The middle counts too, or arriving backwards would gain the unit's depth. */
    if (!bv_xy_within(from, bv_pose_xy(pose), reach) ||
        !bv_xy_within(bv_floor_footprint(position, unit).centre,
                      bv_floor_footprint_at(position, unit, pose).centre, reach))
        return BV_REFUSE(why, "P4", _("That is too far. A move is one baton, or two for cavalry."));
    if (judge_stand(position, unit, pose, why) == BV_REFUSED ||
        judge_path(position, unit, from, bv_pose_xy(pose), why) == BV_REFUSED)
        return BV_REFUSED;
    const BvRect near = bv_rect_grown(bv_floor_footprint_at(position, unit, pose), ELBOW_ROOM);
    for (int piece = 0; piece < BV_FLOOR_N_PIECES; piece++) {
        if (!is_enemy(position, unit, piece))
            continue;
        const BvRect other = bv_floor_footprint(position, piece);
        if (bv_rects_overlap(&near, &other))
            return BV_REFUSE(why, "P6", _("Only a charge can go that close to the enemy."));
    }
    return BV_ALLOWED;
}

BvVerdict bv_floor_judge_charge(const BvPosition *position, int unit, int target, BvPose *pose,
                                GString *why)
{
    if (bv_floor_gap(position, unit, target) > bv_floor_reach(position->rules, unit) + SLACK)
        return BV_REFUSE(why, "P6",
                         _("That is too far. A charge is one baton, or two for cavalry."));
    const BvXY from = bv_floor_footprint(position, unit).centre;
    const BvRect rect = bv_floor_footprint(position, target);
    for (BvAspect face = 0; face < BV_N_ASPECTS; face++) {
        const BvRect turned = bv_rect_turned(rect, face);
        const BvXY touch = bv_rect_point(&turned, 0, turned.half_depth + 1);
        *pose = bv_pose_at(touch, bv_floor_pose(position, target).facing + 90 * (int)face + 180);
        if (judge_stand(position, unit, *pose, NULL) != BV_REFUSED &&
            judge_path(position, unit, from, touch, NULL) != BV_REFUSED)
            return BV_ALLOWED;
    }
    return BV_REFUSE(why, "P6", _("There is no clear way for that charge."));
}
