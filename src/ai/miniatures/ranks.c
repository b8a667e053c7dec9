/* Each unit's post in its brigade. */
#include "ai/miniatures/posts.h"
#include "ai/miniatures/routes.h"

#define SECOND_RANK (4.0 * BV_INCH)
#define WING_BACK (2.5 * BV_INCH)
#define LONGEST_RANK 4

static BvMiniFormation formation_for(const BvMiniOutlook *outlook, const BvMiniArray *array,
                                     int unit)
{
    const BvPosition *view = outlook->view;
    const BvMiniType *type = bv_mini_type_of(view->rules, unit);
    if (bv_mini_arm(view, unit) != BV_ARM_INFANTRY)
        return BV_MINI_LINE;
    if (bv_mini_can_form(view->rules, type, BV_MINI_SKIRMISH) &&
        (bv_mini_has(view, unit, BV_MINI_RIFLED) || bv_mini_has(view, unit, BV_MINI_JAEGER)))
        return BV_MINI_SKIRMISH;
    const gboolean marches = !bv_xy_within(array->centre, array->goal, 5 * BV_INCH);
    if (bv_mini_has(view, unit, BV_MINI_CITIZENS))
        return marches ? BV_MINI_GRANDE_BANDE : BV_MINI_LINE;
    if (bv_mini_can_form(view->rules, type, BV_MINI_ATTACK_COLUMN) &&
        (array->attacks || array->in_column))
        return BV_MINI_ATTACK_COLUMN;
    return array->in_column ? BV_MINI_DIVISIONS : BV_MINI_LINE;
}

static void post(const BvMiniOutlook *outlook, BvMiniArray *array, int unit, double right,
                 double ahead)
{
    const BvMiniGround *ground = bv_mini_ground(outlook->view);
    const BvRect frame = bv_rect_at(array->front, 0, 0);
    const double margin = MIN(2.2 * BV_INCH, MIN(ground->width, ground->depth) / 2.0);
    BvXY at = bv_rect_point(&frame, right, ahead);
    at = (BvXY){CLAMP(at.x, margin, ground->width - margin),
                CLAMP(at.y, margin, ground->depth - margin)};
    for (int i = 0; i < 4 && bv_mini_is_across(outlook->view, frame.centre, at); i++)
        at = bv_xy_step(at, bv_xy_sub(frame.centre, at), 0.5);
    array->posts[unit].pose = bv_pose_at(at, array->front.facing);
}

/* They keep their order from left to right, so that none crosses another. Gives the width. */
static double post_rank(const BvMiniOutlook *outlook, BvMiniArray *array, BvMiniRoll *rank,
                        const double rights[BV_MINI_MAX_UNITS], double ahead)
{
    double width = 0;
    bv_mini_sort_roll(rank, rights);
    BV_MINI_EACH_IN (unit, rank)
        width += bv_mini_room_for(outlook->view, unit);
    double left = -width / 2;
    BV_MINI_EACH_IN (unit, rank) {
        post(outlook, array, unit, left + bv_mini_room_for(outlook->view, unit) / 2, ahead);
        left += bv_mini_room_for(outlook->view, unit);
    }
    return width;
}

static void post_wings(const BvMiniOutlook *outlook, BvMiniArray *array, const BvMiniRoll *horse,
                       const double rights[BV_MINI_MAX_UNITS], double width)
{
    int counts[2] = {0};
    BV_MINI_EACH_IN (unit, horse) {
        const int wing = rights[unit] > 0;
        const double out = MIN(width / 2 + bv_mini_room_for(outlook->view, unit) / 2,
                               bv_mini_house(outlook->view)->command);
        post(outlook, array, unit, wing ? out : -out, -WING_BACK - counts[wing]++ * SECOND_RANK);
    }
}

void bv_mini_draw_up(const BvMiniOutlook *outlook, BvMiniArray *array)
{
    const BvPosition *view = outlook->view;
    const BvXY way = bv_facing_way(array->front.facing);
    double rights[BV_MINI_MAX_UNITS];
    double lags[BV_MINI_MAX_UNITS];
    gboolean mounted = TRUE;
    BV_MINI_EACH_IN (unit, &array->units) {
        const BvXY offset = bv_xy_sub(outlook->rects[unit].centre, array->centre);
        rights[unit] = bv_xy_dot(offset, bv_xy_right(way));
        lags[unit] = -bv_xy_dot(offset, way);
        array->posts[unit].formation = formation_for(outlook, array, unit);
        mounted &= bv_mini_arm(view, unit) != BV_ARM_INFANTRY || bv_mini_is_weakened(view, unit);
    }
    bv_mini_sort_roll(&array->units, lags);

    BvMiniRoll rank = {0};
    BvMiniRoll rest = {0};
    BvMiniRoll horse = {0};
    int abreast = 0;
    BV_MINI_EACH_IN (unit, &array->units) {
        const BvArm arm = bv_mini_arm(view, unit);
        BvMiniRoll *roll = &rank;
        if (bv_mini_is_weakened(view, unit) && arm != BV_ARM_ARTILLERY) {
            post(outlook, array, unit, rights[unit], -2 * SECOND_RANK);
            continue;
        }
        if (array->posts[unit].formation == BV_MINI_SKIRMISH && array->units.count > 1) {
            post(outlook, array, unit, CLAMP(rights[unit], -SECOND_RANK, SECOND_RANK), WING_BACK);
            continue;
        }
        if (arm == BV_ARM_CAVALRY && !mounted)
            roll = &horse;
        else if (arm != BV_ARM_ARTILLERY && ++abreast > LONGEST_RANK)
            roll = &rest;
        roll->units[roll->count++] = unit;
    }
    post_wings(outlook, array, &horse, rights, post_rank(outlook, array, &rank, rights, 0));
    for (int first = 0; first < rest.count; first += LONGEST_RANK) {
        const int behind = 1 + first / LONGEST_RANK;
        rank.count = MIN(rest.count - first, LONGEST_RANK);
        for (int i = 0; i < rank.count; i++)
            rank.units[i] = rest.units[first + i];
        post_rank(outlook, array, &rank, rights, -SECOND_RANK * behind);
    }
}
