/* Where the generals ride, and whom they join. */
#include "ai/miniatures/decisions.h"
#include "ai/miniatures/routes.h"

#define BEHIND (2.5 * BV_INCH)
#define LEAST_RIDE (1.5 * BV_INCH)

static gboolean commands(const BvPosition *view, int general, int unit)
{
    return general < 2 || bv_mini_entry(view, unit)->general == general;
}

/* How many of his units he would command from there, the weakened counting little. */
static double command_from(const BvMiniOutlook *outlook, int general, BvXY point)
{
    const BvPosition *view = outlook->view;
    double sum = 0;
    BV_MINI_EACH_IN (unit, &outlook->own)
        if (bv_mini_entry(view, unit)->general == general &&
            bv_rect_distance(&outlook->rects[unit], point) <= bv_mini_house(view)->command)
            sum += bv_mini_is_weakened(view, unit) ? 0.3 : 1;
    return sum;
}

/* What his presence could do for its hits. Far from the enemy it rallies without him. */
static double need_of(const BvMiniOutlook *outlook, int unit)
{
    const BvPosition *view = outlook->view;
    if (!bv_mini_can_rally(view, unit) ||
        bv_mini_enemy_gap(view, outlook->side, &outlook->rects[unit]) >
            bv_mini_house(view)->rally_distance)
        return 0;
    const int over = bv_mini_unit(view, unit)->hits - bv_mini_weakened_at(view->rules, unit);
    return over == 0 ? 1 : over < 0 ? 0.7 : 0.5;
}

/* Behind the middle of his units. An army's general leans towards those that need him. */
static gboolean find_station(const BvMiniOutlook *outlook, int general, BvXY *station)
{
    const BvPosition *view = outlook->view;
    double total = 0;
    *station = (BvXY){0};
    BV_MINI_EACH_IN (unit, &outlook->own) {
        if (!commands(view, general, unit))
            continue;
        const double share = general < 2 ? 1 + 5 * bv_mini_unit(view, unit)->hits
                             : bv_mini_is_weakened(view, unit) ? 0.3
                                                               : 1;
        total += share;
        *station =
            bv_xy_step(*station, bv_xy_sub(outlook->rects[unit].centre, *station), share / total);
    }
    const int back = bv_facing_towards(bv_mini_enemy_mass(outlook, *station), *station);
    *station = bv_xy_step(*station, bv_facing_way(back), general < 2 ? 2 * BEHIND : BEHIND);
    return total > 0;
}

static double station_worth(const BvMiniOutlook *outlook, int general, BvXY station, BvXY point)
{
    double worth = command_from(outlook, general, point) -
                   MAX(bv_xy_distance(point, station) - LEAST_RIDE, 0) / (100 * BV_INCH);
    /* Among the figures he would be hard to see, and to pick up. */
    BV_MINI_EACH_IN (unit, &outlook->own)
        if (bv_xy_within(outlook->rects[unit].centre, point, 5 * BV_INCH) &&
            bv_rect_distance(&outlook->rects[unit], point) < 0.6 * BV_INCH)
            worth -= 0.03;
    return worth - (bv_mini_enemy_distance(outlook, point) < 2 * BV_INCH ? 0.05 : 0);
}

static BvXY best_place(const BvMiniOutlook *outlook, int general, BvXY station)
{
    const BvPosition *view = outlook->view;
    const BvMiniGeneral *state = &bv_mini(view)->generals[general];
    const BvXY from = bv_pose_xy(state->pose);
    BvXY best = from;
    double most = station_worth(outlook, general, station, from) + 0.005;
    for (int i = -1; i < 24; i++) {
        const int ring = i / 8 + 1;
        BvXY point = i < 0 ? station : bv_xy_step(station, bv_facing_way(45 * i), ring * ring * 90);
        const double distance = bv_xy_distance(from, point);
        if (distance > state->left - 2)
            point = bv_xy_step(from, bv_xy_sub(point, from), (state->left - 2) / distance);
        point = bv_pose_xy(bv_pose_at(point, 0));
        const double worth = station_worth(outlook, general, station, point);
        if (worth > most && bv_mini_judge_general_move(view, general, point, NULL) == BV_ALLOWED) {
            most = worth;
            best = point;
        }
    }
    return best;
}

static gboolean ride(const BvMiniOutlook *outlook, int general, BvAction *action)
{
    const BvPosition *view = outlook->view;
    const BvMiniGeneral *state = &bv_mini(view)->generals[general];
    BvXY station;
    if (state->where != BV_MINI_PRESENT || state->attached != BV_NONE || state->left < BV_INCH ||
        !find_station(outlook, general, &station))
        return FALSE;
    const BvMiniRoute route = bv_mini_route(view, bv_pose_xy(state->pose), station);
    const BvXY to = route.direct || route.length >= BV_MINI_NO_WAY
                        ? best_place(outlook, general, station)
                        : bv_mini_general_towards(view, general, route.next);
    *action = BV_ACTION(outlook->side, BV_MINI_DO_GENERAL, general, (int)to.x, (int)to.y);
    return !bv_xy_within(to, bv_pose_xy(state->pose), BV_INCH / 4.0) &&
           bv_mini_allows(outlook, action);
}

/* It takes up with the last who has ridden, and goes round them all before it is done. */
gboolean bv_mini_decide_ride(BvMiniOutlook *outlook, BvAction *action)
{
    const BvMiniatures *mini = bv_mini(outlook->view);
    int last = 0;
    for (int general = 0; general < mini->n_generals; general++)
        if (mini->generals[general].left > 0 &&
            mini->generals[general].left < bv_mini_house(outlook->view)->general_move)
            last = general;
    for (int i = 0; i < mini->n_generals; i++) {
        const int general = (last + i) % mini->n_generals;
        if (bv_mini_commander(outlook->view, general)->side == outlook->side &&
            ride(outlook, general, action))
            return TRUE;
    }
    return FALSE;
}

/* He will go where the unit goes, so one that is falling back takes him from the others. */
static double joining_worth(const BvMiniOutlook *outlook, int general, int unit)
{
    const BvPosition *view = outlook->view;
    const double need = need_of(outlook, unit);
    if (general < 2 || outlook->turns_left == 1 || need == 0)
        return need;
    BvXY there = outlook->rects[unit].centre;
    if (bv_mini_is_weakened(view, unit))
        there = bv_xy_step(
            there, bv_facing_way(bv_facing_towards(bv_mini_enemy_mass(outlook, there), there)),
            4 * BV_INCH);
    const BvXY here = bv_pose_xy(bv_mini(view)->generals[general].pose);
    return need -
           0.8 *
               MAX(command_from(outlook, general, here) - command_from(outlook, general, there), 0);
}

static gboolean reattach(const BvMiniOutlook *outlook, int general, BvAction *action)
{
    const BvPosition *view = outlook->view;
    const int with = bv_mini(view)->generals[general].attached;
    double best = with != BV_NONE ? joining_worth(outlook, general, with) : 0;
    gboolean found = FALSE;
    BV_MINI_EACH_IN (unit, &outlook->own) {
        const BvAction attach = BV_ACTION(outlook->side, BV_MINI_DO_ATTACH, general, unit);
        const double worth =
            commands(view, general, unit) ? joining_worth(outlook, general, unit) : 0;
        if (worth > MAX(best, 0) && bv_mini_allows(outlook, &attach)) {
            best = worth;
            *action = attach;
            found = TRUE;
        }
    }
    if (found || with == BV_NONE || best > 0)
        return found;
    *action = BV_ACTION(outlook->side, BV_MINI_DO_DETACH, general);
    return bv_mini_allows(outlook, action);
}

/* The army's general chooses last, for he can join anyone. */
gboolean bv_mini_decide_attachment(BvMiniOutlook *outlook, BvAction *action)
{
    const BvMiniatures *mini = bv_mini(outlook->view);
    for (int general = mini->n_generals - 1; general >= 0; general--) {
        const BvMiniGeneral *state = &mini->generals[general];
        if (bv_mini_commander(outlook->view, general)->side == outlook->side &&
            state->where == BV_MINI_PRESENT &&
            (state->acted ? ride(outlook, general, action) : reattach(outlook, general, action)))
            return TRUE;
    }
    return FALSE;
}
