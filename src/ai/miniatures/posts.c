#include "ai/miniatures/posts.h"

#include "ai/miniatures/routes.h"

#define RESERVE (8.0 * BV_INCH)    /* between one brigade and the next behind it */
#define STAND_OFF (13.0 * BV_INCH) /* from the foot of a hill, while an attack gathers */
#define SAFE (15.0 * BV_INCH)      /* from the enemy, for a column of march */
#define LONGEST_WING (12.0 * BV_INCH)
#define STORMING 3 /* turns that an attack keeps in hand */
#define STEADY 18  /* degrees for which a brigade does not wheel */
#define ASKANCE 25 /* degrees by which a brigade faces away from an enemy that is near */

/* The brigades that share a hill, the nearest first. Horse leaves the middle to the foot. */
static void list_partners(const BvMiniOutlook *outlook, const BvMiniAims *aims, int hill,
                          BvMiniRoll *generals)
{
    double keys[BV_MINI_MAX_UNITS];
    generals->count = 0;
    for (int general = 0; general < bv_mini(outlook->view)->n_generals; general++) {
        const BvMiniTask *task = &aims->tasks[general];
        if (task->might == 0 || task->hill != hill)
            continue;
        keys[general] = bv_xy_distance(task->at, bv_mini_hill_xy(outlook->view, hill)) +
                        task->pace - task->might * BV_INCH;
        generals->units[generals->count++] = general;
    }
    bv_mini_sort_roll(generals, keys);
}

/* The first takes the middle. Each of the others prolongs the line on its own side, or stands in
 * reserve if that wing is already long. */
static BvXY place_among(const BvMiniAims *aims, const BvMiniRoll *partners, int general,
                        const BvRect *frame)
{
    double ends[2] = {0};
    int reserves = 0;
    BV_MINI_EACH_IN (partner, partners) {
        const BvMiniTask *task = &aims->tasks[partner];
        const double right =
            bv_xy_dot(bv_xy_sub(task->at, frame->centre), bv_xy_right(frame->ahead));
        const int wing = right > 0;
        BvXY place = frame->centre;
        if (ends[wing] == 0) {
            ends[0] = ends[1] = task->width / 2;
        } else if (ends[wing] < LONGEST_WING && fabs(right) > ends[wing] / 3) {
            place = bv_rect_point(frame, (2 * wing - 1) * (ends[wing] + task->width / 2), 0);
            ends[wing] += task->width;
        } else {
            reserves++;
            place =
                bv_rect_point(frame, CLAMP(right, -ends[0], ends[1]), -RESERVE * MIN(reserves, 2));
        }
        if (partner == general)
            return place;
    }
    return frame->centre;
}

/* An attack waits for the brigades that are still coming up, as long as the sun allows. */
static gboolean must_gather(const BvMiniOutlook *outlook, const BvMiniAims *aims,
                            const BvMiniRoll *partners, const BvMiniTask *task)
{
    double ready = 0;
    gboolean awaited = FALSE;
    BV_MINI_EACH_IN (partner, partners) {
        const BvMiniTask *other = &aims->tasks[partner];
        if (other->turns <= STAND_OFF / other->pace + 0.5)
            ready += other->might;
        else
            awaited |= other->turns + STORMING < outlook->turns_left;
    }
    return awaited && ready < outlook->weights->odds * aims->opposition[task->hill];
}

static gboolean is_defended(const BvMiniOutlook *outlook, int hill)
{
    const BvOval *oval = &bv_mini_ground(outlook->view)->hills[hill].oval;
    return bv_mini_enemy_distance(outlook, (BvXY){oval->x, oval->y}) <
           MAX(oval->width, oval->depth) / 2.0 + BV_INCH;
}

/* Where the brigade means to stand in the end. */
static BvPose destination(const BvMiniOutlook *outlook, const BvMiniAims *aims, int general,
                          BvMiniArray *array)
{
    const BvPosition *view = outlook->view;
    const BvMiniTask *task = &aims->tasks[general];
    if (task->hill == BV_NONE) {
        const BvXY enemy = bv_mini_enemy_mass(outlook, task->at);
        array->attacks = TRUE;
        return bv_pose_at(enemy, bv_facing_towards(task->at, enemy));
    }
    BvMiniRoll partners;
    list_partners(outlook, aims, task->hill, &partners);
    const BvXY top = bv_mini_hill_xy(view, task->hill);
    const gboolean held = bv_mini(view)->hills[task->hill].holder == outlook->side;
    BvXY from = {0};
    double total = 0;
    BV_MINI_EACH_IN (partner, &partners) {
        const double share = aims->tasks[partner].might / (1 + aims->tasks[partner].turns);
        total += share;
        from = bv_xy_step(from, bv_xy_sub(aims->tasks[partner].at, from), share / total);
    }
    array->attacks = !held && is_defended(outlook, task->hill);
    const BvXY enemy = bv_mini_enemy_mass(outlook, top);
    BvPose pose = bv_pose_at(top, array->attacks ? bv_facing_towards(from, top)
                                                 : bv_facing_towards(top, enemy));
    if (!held) {
        const double haste = (task->turns + outlook->weights->assault) / outlook->turns_left;
        const gboolean winning =
            bv_mini_strength(view, outlook->side).hills >= bv_mini_hills_to_win(view);
        array->pull += outlook->weights->seizing +
                       (winning ? 0 : outlook->weights->urge * MIN(haste * haste, 3));
    }
    if (!array->attacks)
        pose = bv_pose_step(pose, pose.facing, bv_mini_hill_radius(view, task->hill, enemy) / 2);
    else if (must_gather(outlook, aims, &partners, task))
        pose = bv_pose_step(pose, pose.facing,
                            -STAND_OFF - bv_mini_hill_radius(view, task->hill, from));
    const BvRect frame = bv_rect_at(pose, 0, 0);
    const BvXY place = place_among(aims, &partners, general, &frame);
    const gboolean sound =
        !bv_mini_is_across(view, top, place) &&
        bv_mini_on_ground(bv_mini_ground(view), &(BvRect){place, {0, 1}, BV_INCH, BV_INCH});
    return bv_pose_at(sound ? place : top, pose.facing);
}

/* The body is its foot and guns, or else its horse. Gives the mean move that they have left, so
 * that the middle and that move together stay the same as each sets off. */
static double find_centre(const BvMiniOutlook *outlook, BvMiniArray *array, gboolean *in_column)
{
    const BvPosition *view = outlook->view;
    double total = 0;
    double left = 0;
    array->centre = (BvXY){0};
    *in_column = FALSE;
    BV_MINI_EACH_IN (unit, &array->units) {
        const double share = (bv_mini_arm(view, unit) == BV_ARM_CAVALRY ? 0.01 : 1) *
                             (bv_mini_is_weakened(view, unit) ? 0.0001 : 1);
        total += share;
        left += (bv_mini_move_left(view, unit) - left) * share / total;
        array->centre = bv_xy_step(
            array->centre, bv_xy_sub(outlook->rects[unit].centre, array->centre), share / total);
        *in_column |= bv_mini_is_column(view, unit);
    }
    return left;
}

/* Its side's might near that point over the enemy's. Friends who can still come up count. */
static double odds_at(const BvMiniOutlook *outlook, const BvMiniArray *array, BvXY point)
{
    const BvPosition *view = outlook->view;
    const int general = bv_mini_entry(view, array->units.units[0])->general;
    double mights[2] = {0.01, 0.01};
    BV_MINI_EACH (unit, view) {
        const gboolean enemy = bv_mini_side(view, unit) != outlook->side;
        double distance = bv_xy_distance(outlook->rects[unit].centre, point);
        if (distance > 2 * SAFE)
            continue;
        if (!enemy)
            distance -= bv_mini_entry(view, unit)->general == general
                            ? SAFE
                            : bv_mini_move_left(view, unit) / 2.0;
        mights[enemy] += bv_mini_might(view, unit) * CLAMP(2 - distance / (0.6 * SAFE), 0, 1);
    }
    return mights[0] / mights[1];
}

/* Until sunset is near, it goes no farther than its friends can back it up. */
static void heed_odds(const BvMiniOutlook *outlook, const BvMiniTask *task, BvMiniArray *array)
{
    const BvMiniWeights *weights = outlook->weights;
    const BvXY way = bv_xy_sub(bv_pose_xy(array->front), array->centre);
    double odds = odds_at(outlook, array, bv_pose_xy(array->front));
    if (outlook->turns_left <= task->turns + 2 ||
        bv_xy_within(array->centre, array->goal, 4 * BV_INCH))
        return;
    for (int thirds = 2; thirds >= 0 && odds < weights->prudence; thirds--) {
        const BvXY point = bv_xy_step(array->centre, way, thirds / 3.0);
        const double there = odds_at(outlook, array, point);
        if (there > odds) {
            odds = there;
            array->front = bv_pose_at(point, array->front.facing);
            array->goal = point;
        }
    }
    array->pull *= 1 + weights->caution * (CLAMP(odds, 1, 2.5) - 1);
}

/* Near the enemy it keeps its front to him. */
static void watch_enemy(const BvMiniOutlook *outlook, BvMiniArray *array)
{

    const int way = bv_facing_towards(array->centre, bv_mini_enemy_mass(outlook, array->centre));
    const int off = bv_facing_change(way, array->front.facing);
    array->front.facing = (gint16)bv_facing(way + CLAMP(off, -ASKANCE, ASKANCE));
}

/* It dresses on the facing that most of its units share, if that is near enough. */
static void keep_facing(const BvMiniOutlook *outlook, BvMiniArray *array)
{
    const int wanted = array->front.facing;
    int most = 0;
    BV_MINI_EACH_IN (unit, &array->units) {
        const int facing = bv_mini_pose(outlook->view, unit).facing;
        int votes = 0;
        BV_MINI_EACH_IN (other, &array->units)
            if (bv_mini_pose(outlook->view, other).facing == facing)
                votes += 1 + 2 * bv_mini_is_marked(outlook->view, other, BV_MINI_MOVED);
        if (votes > most && ABS(bv_facing_change(facing, wanted)) <= STEADY) {
            most = votes;
            array->front.facing = (gint16)facing;
        }
    }
}

/* Those already on the hill that they guard stay where they are. */
static void keep_garrison(const BvMiniOutlook *outlook, int hill, BvMiniArray *array)
{
    const BvPosition *view = outlook->view;
    BV_MINI_EACH_IN (unit, &array->units) {
        BvMiniPost *own = &array->posts[unit];
        const BvXY at = outlook->rects[unit].centre;
        if (!bv_mini_is_marked(view, unit, BV_MINI_MOVED) && !bv_mini_is_weakened(view, unit) &&
            bv_xy_within(at, bv_pose_xy(own->pose), 6 * BV_INCH) &&
            bv_oval_holds(&bv_mini_ground(view)->hills[hill].oval, at))
            own->pose = bv_pose_at(at, own->pose.facing);
    }
}

void bv_mini_array(const BvMiniOutlook *outlook, const BvMiniAims *aims, int general,
                   BvMiniArray *array)
{
    const BvPosition *view = outlook->view;
    array->units.count = 0;
    BV_MINI_EACH_IN (unit, &outlook->own)
        if (bv_mini_entry(view, unit)->general == general)
            array->units.units[array->units.count++] = unit;
    array->pull = outlook->weights->pull;
    gboolean in_column = FALSE;
    const double stride = find_centre(outlook, array, &in_column) + 2.5 * BV_INCH;
    const BvPose end = destination(outlook, aims, general, array);
    const BvMiniRoute route = bv_mini_route(view, array->centre, bv_pose_xy(end));
    const double clear = bv_mini_enemy_distance(outlook, array->centre) - SAFE;
    array->goal = route.next;
    array->in_column = MIN(route.length, clear) > (in_column ? 3 : 14) * BV_INCH;
    array->front = end;
    if (route.length > 8 * BV_INCH)
        array->pull += outlook->weights->marching;
    /* A river is crossed in file, and the brigade forms up again beyond it. */
    if (route.direct && route.length > stride) {
        const int way = bv_facing_towards(array->centre, route.next);
        const gboolean oblique = !array->in_column && route.length < 3 * stride &&
                                 ABS(bv_facing_change(way, end.facing)) <= 45;
        array->front =
            bv_pose_step(bv_pose_at(array->centre, oblique ? end.facing : way), way, stride);
    }
    if (route.direct)
        heed_odds(outlook, &aims->tasks[general], array);
    if (route.direct && clear < 0)
        watch_enemy(outlook, array);
    keep_facing(outlook, array);
    bv_mini_draw_up(outlook, array);
    const int hill = aims->tasks[general].hill;
    if (hill != BV_NONE && !array->attacks)
        keep_garrison(outlook, hill, array);
}
