#include "ai/miniatures/outlook.h"

#include "engine/position.h"

void bv_mini_outlook_init(BvMiniOutlook *outlook, const BvPosition *view, int side,
                          const BvMiniWeights *weights)
{
    const BvMiniatures *mini = bv_mini(view);
    outlook->view = view;
    outlook->weights = weights;
    outlook->side = side;
    outlook->options = NULL;
    outlook->thorough = FALSE;
    outlook->turns_left = MAX(bv_mini_rules(view->rules)->turns - MAX(mini->turn, 1) + 1, 1);
    outlook->moves_last = mini->side_a == bv_enemy(side);
    outlook->own.count = outlook->enemy.count = 0;
    BV_MINI_EACH (unit, view) {
        BvMiniRoll *roll = bv_mini_side(view, unit) == side ? &outlook->own : &outlook->enemy;
        roll->units[roll->count++] = unit;
        outlook->rects[unit] = bv_mini_footprint(view, unit);
    }
    outlook->state = *mini;
    outlook->trial = (BvPosition){view->rules, &outlook->state, NULL};
}

gboolean bv_mini_allows(const BvMiniOutlook *outlook, const BvAction *action)
{
    return bv_position_judge(&outlook->trial, action, NULL) == BV_ALLOWED;
}

double bv_mini_might(const BvPosition *position, int unit)
{
    const int routed = bv_mini_house(position)->grades[BV_GRADE_REGULAR].routed;
    const int left = bv_mini_routed_at(position->rules, unit) - bv_mini_unit(position, unit)->hits;
    return (double)MAX(left, 0) / MAX(routed, 1) * (bv_mini_is_weakened(position, unit) ? 0.4 : 1) *
           (bv_mini_has(position, unit, BV_MINI_JAEGER) ? 0.5 : 1);
}

double bv_mini_enemy_distance(const BvMiniOutlook *outlook, BvXY point)
{
    double least = 2 * BV_LONGEST;
    BV_MINI_EACH_IN (enemy, &outlook->enemy) {
        const BvRect *rect = &outlook->rects[enemy];
        if (bv_xy_within(rect->centre, point, least + rect->half_width + rect->half_depth)) {
            const double distance = bv_rect_distance(rect, point);
            least = MIN(least, distance);
        }
    }
    return least;
}

BvXY bv_mini_enemy_mass(const BvMiniOutlook *outlook, BvXY point)
{
    BvXY sum = {0};
    double total = 0;
    BV_MINI_EACH_IN (enemy, &outlook->enemy) {
        const BvXY between = bv_xy_sub(outlook->rects[enemy].centre, point);
        const double square = bv_xy_dot(between, between) / (BV_INCH * BV_INCH) + 64;
        sum = bv_xy_step(sum, between, 1 / (square * square));
        total += 1 / (square * square);
    }
    return total > 0 ? bv_xy_step(point, sum, 1 / total) : point;
}

double bv_mini_room_for(const BvPosition *position, int unit)
{
    const BvMiniStance line = {.formation = BV_MINI_LINE};
    return 2 * bv_mini_footprint_in(position, unit, &line).half_width + 0.6 * BV_INCH;
}

double bv_mini_hill_radius(const BvPosition *position, int hill, BvXY towards)
{
    const BvOval *oval = &bv_mini_ground(position)->hills[hill].oval;
    const BvXY way = bv_xy_sub(towards, bv_mini_hill_xy(position, hill));
    const double scaled =
        bv_xy_distance((BvXY){2 * way.x / oval->width, 2 * way.y / oval->depth}, (BvXY){0});
    return scaled > 0 ? bv_xy_distance(way, (BvXY){0}) / scaled
                      : MIN(oval->width, oval->depth) / 2.0;
}

void bv_mini_sort_roll(BvMiniRoll *roll, const double keys[BV_MINI_MAX_UNITS])
{
    for (int i = 1; i < roll->count; i++) {
        const int unit = roll->units[i];
        int at = i;
        for (; at > 0 && keys[roll->units[at - 1]] > keys[unit]; at--)
            roll->units[at] = roll->units[at - 1];
        roll->units[at] = unit;
    }
}
