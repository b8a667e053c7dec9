#include "ai/miniatures/routes.h"

#include <string.h>

#define MOST_STOPS 96
#define BANK (3 * BV_INCH)       /* from the water to a stop */
#define ARRIVED (0.33 * BV_INCH) /* at a stop, or on the line of a bridge */

/* The places where a route can bend. The first are the bridgeheads, in pairs. */
typedef struct {
    BvMiniGround ground;
    int n_heads;
    int count;
    BvXY stops[MOST_STOPS];
    float lengths[MOST_STOPS][MOST_STOPS];
    guint8 next[MOST_STOPS][MOST_STOPS];
} Chart;

static gboolean crosses(const BvMiniGround *ground, BvXY from, BvXY to)
{
    for (const BvMiniCourse *river = ground->rivers; river < ground->rivers + ground->n_rivers;
         river++) {
        for (int i = 1; i < river->n_bends; i++) {
            const BvXY a = bv_mini_bend(river, i - 1);
            const BvXY b = bv_mini_bend(river, i);
            if (MAX(from.y, to.y) >= MIN(a.y, b.y) && MIN(from.y, to.y) <= MAX(a.y, b.y) &&
                bv_segments_cross(from, to, a, b))
                return TRUE;
        }
    }
    return FALSE;
}

gboolean bv_mini_is_across(const BvPosition *position, BvXY from, BvXY to)
{
    return crosses(bv_mini_ground(position), from, to);
}

static void add_stop(Chart *chart, BvXY stop)
{
    if (chart->count < MOST_STOPS &&
        bv_mini_on_ground(&chart->ground, &(BvRect){stop, {0, 1}, BV_INCH, BV_INCH}))
        chart->stops[chart->count++] = stop;
}

/* Beyond each end, and on the outside of each bend. */
static void add_banks(Chart *chart, const BvMiniCourse *river)
{
    for (int i = 0; i < river->n_bends; i++) {
        const BvXY bend = bv_mini_bend(river, i);
        BvXY out = {0};
        for (int other = MAX(i - 1, 0); other <= MIN(i + 1, river->n_bends - 1); other++) {
            const BvXY away = bv_xy_sub(bend, bv_mini_bend(river, other));
            out = bv_xy_step(out, away, 1 / MAX(bv_xy_distance(away, (BvXY){0}), 1));
        }
        const double length = bv_xy_distance(out, (BvXY){0});
        if (length < 0.01)
            continue;
        const BvXY stop = bv_xy_step(bend, out, BANK / length);
        if (i > 0 && i < river->n_bends - 1) {
            add_stop(chart, stop);
            continue;
        }
        add_stop(chart, bv_xy_step(stop, bv_xy_right(out), BANK));
        add_stop(chart, bv_xy_step(stop, bv_xy_right(out), -BANK));
    }
}

static void join_stops(Chart *chart)
{
    for (int a = 0; a < chart->count; a++) {
        for (int b = 0; b < chart->count; b++) {
            const gboolean open = (a < chart->n_heads && b == (a ^ 1)) ||
                                  !crosses(&chart->ground, chart->stops[a], chart->stops[b]);
            chart->lengths[a][b] =
                (float)(open ? bv_xy_distance(chart->stops[a], chart->stops[b]) : BV_MINI_NO_WAY);
            chart->next[a][b] = (guint8)b;
        }
    }
    for (int via = 0; via < chart->count; via++) {
        for (int a = 0; a < chart->count; a++) {
            for (int b = 0; b < chart->count; b++) {
                const float length = chart->lengths[a][via] + chart->lengths[via][b];
                if (length + 1 < chart->lengths[a][b]) {
                    chart->lengths[a][b] = length;
                    chart->next[a][b] = chart->next[a][via];
                }
            }
        }
    }
}

/* Each thread remembers the last table's, which changes no choice. */
static const Chart *chart_of(const BvMiniGround *ground)
{
    static _Thread_local Chart chart;
    if (memcmp((const char *)&chart.ground, (const char *)ground, sizeof *ground) == 0)
        return &chart;
    memcpy(&chart.ground, ground, sizeof *ground);
    chart.count = 0;
    for (const BvPose *bridge = ground->bridges; bridge < ground->bridges + ground->n_bridges;
         bridge++)
        for (int hand = -1; hand <= 1; hand += 2)
            chart.stops[chart.count++] =
                bv_pose_xy(bv_pose_step(*bridge, bridge->facing, hand * BANK));
    chart.n_heads = chart.count;
    for (int i = 0; i < ground->n_rivers; i++)
        add_banks(&chart, &ground->rivers[i]);
    join_stops(&chart);
    return &chart;
}

static gboolean is_on_bridge(const Chart *chart, int stop, BvXY point)
{
    return stop < chart->n_heads &&
           bv_xy_within(bv_segment_nearest(chart->stops[stop], chart->stops[stop ^ 1], point),
                        point, ARRIVED);
}

static double first_bridge(const Chart *chart, BvXY from, int stop, int last)
{
    double length = bv_xy_distance(from, chart->stops[stop]);
    if (is_on_bridge(chart, stop, from))
        return 0;
    for (; stop != last; stop = chart->next[stop][last]) {
        if (stop < chart->n_heads && chart->next[stop][last] == (stop ^ 1))
            return length;
        length += chart->lengths[stop][chart->next[stop][last]];
    }
    return BV_MINI_NO_WAY;
}

BvMiniRoute bv_mini_route(const BvPosition *position, BvXY from, BvXY to)
{
    const BvMiniGround *ground = bv_mini_ground(position);
    BvMiniRoute route = {bv_xy_distance(from, to), to, to, TRUE, BV_MINI_NO_WAY};
    if (!crosses(ground, from, to))
        return route;
    const Chart *chart = chart_of(ground);
    int lasts[MOST_STOPS];
    double tails[MOST_STOPS];
    int n_lasts = 0;
    for (int stop = 0; stop < chart->count; stop++) {
        lasts[n_lasts] = stop;
        tails[n_lasts] = bv_xy_distance(chart->stops[stop], to);
        n_lasts += !crosses(ground, chart->stops[stop], to);
    }
    int ends[2] = {BV_NONE, BV_NONE};
    route = (BvMiniRoute){BV_MINI_NO_WAY, from, from, FALSE, BV_MINI_NO_WAY};
    for (int stop = 0; stop < chart->count; stop++) {
        const double head = bv_xy_distance(from, chart->stops[stop]);
        if (head < ARRIVED ||
            (!is_on_bridge(chart, stop, from) && crosses(ground, from, chart->stops[stop])))
            continue;
        for (int i = 0; i < n_lasts; i++) {
            const double length = head + chart->lengths[stop][lasts[i]] + tails[i];
            /* Of two equal ways, the one with the longer first leg. */
            const double bias = is_on_bridge(chart, stop, from) && stop != lasts[i] ? 1 : 0;
            if (length + bias < route.length) {
                route.length = length + bias;
                ends[0] = stop;
                ends[1] = lasts[i];
            }
        }
    }
    if (ends[0] == BV_NONE)
        return route;
    route.next = chart->stops[ends[0]];
    route.after = ends[0] == ends[1] ? to : chart->stops[chart->next[ends[0]][ends[1]]];
    route.to_bridge = first_bridge(chart, from, ends[0], ends[1]);
    return route;
}
