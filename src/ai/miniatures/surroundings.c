/* Who is near enough to a unit to matter. */
#include "ai/miniatures/standing.h"
#include "games/miniatures/targets.h"

/* An enemy with other targets at hand may well choose one of them. */
static double attention_of(const BvMiniSurroundings *around, const BvMiniFoe *foe)
{
    const BvMiniOutlook *outlook = around->outlook;
    const BvRect *rect = &outlook->rects[foe->unit];
    const double reach =
        MAX(bv_mini_range_of(foe->ranges), foe->charges ? foe->move : 0) + 2 * BV_INCH;
    int others = 0;
    BV_MINI_EACH_IN (friend, &outlook->own) {
        const BvXY at = outlook->rects[friend].centre;
        others += friend != around->unit && bv_xy_within(at, rect->centre, reach) &&
                  bv_xy_dot(bv_xy_sub(at, rect->centre), rect->ahead) > 0;
    }
    return 1 / (1 + outlook->weights->crowd * others);
}

static void add_foe(BvMiniSurroundings *around, int enemy)
{
    const BvPosition *view = around->outlook->view;
    const BvXY at = around->outlook->rects[enemy].centre;
    BvMiniFoe *foe = &around->foes[around->n_foes++];
    foe->unit = enemy;
    foe->engaged = bv_mini_is_engaged(view, enemy);
    foe->move = bv_mini_is_weakened(view, enemy)
                    ? 0
                    : bv_mini_rate(view, enemy, bv_mini_on_the_move(view, enemy).formation);
    foe->ranges = bv_mini_ranges(view, enemy);
    foe->charges = foe->move > 0 && bv_mini_arm(view, enemy) != BV_ARM_ARTILLERY &&
                   bv_mini_formation(view, enemy) != BV_MINI_SQUARE;
    foe->ground = bv_mini_target_facts(view, at, enemy, BV_ASPECT_FRONT);
    foe->height = bv_mini_height(bv_mini_ground(view), at);
    foe->share = attention_of(around, foe) * (foe->engaged ? 0.3 : 1);
    foe->known = 0;
}

/* The nearest, if there are too many. */
static void list_foes(BvMiniSurroundings *around, double stride)
{
    const BvMiniOutlook *outlook = around->outlook;
    const BvPosition *view = outlook->view;
    const BvRect *own = &outlook->rects[around->unit];
    const double reach = MAX(bv_mini_range_of(bv_mini_ranges(view, around->unit)),
                             bv_mini_rate(view, around->unit, BV_MINI_LINE));
    double distances[BV_MINI_MAX_UNITS];
    int units[BV_MINI_MAX_UNITS];
    int count = 0;
    BV_MINI_EACH_IN (enemy, &outlook->enemy) {
        const double distance = bv_rect_distance(&outlook->rects[enemy], own->centre);
        const double threat = MAX(bv_mini_range_of(bv_mini_ranges(view, enemy)),
                                  bv_mini_rate(view, enemy, BV_MINI_LINE) + 2 * BV_INCH);
        if (distance > MAX(reach, threat) + stride + own->half_width)
            continue;
        int at = count++;
        for (; at > 0 && distances[at - 1] > distance; at--) {
            distances[at] = distances[at - 1];
            units[at] = units[at - 1];
        }
        distances[at] = distance;
        units[at] = enemy;
    }
    for (int i = 0; i < MIN(count, BV_MINI_MOST_NEAR); i++)
        add_foe(around, units[i]);
}

/* A battery is taken to fire at the nearest enemy before it. One on a hill fires over friends. */
static void add_lane(BvMiniSurroundings *around, int battery)
{
    const BvMiniOutlook *outlook = around->outlook;
    const BvRect *rect = &outlook->rects[battery];
    double least = bv_mini_range_of(bv_mini_ranges(outlook->view, battery));
    gboolean found = FALSE;
    if (around->n_lanes == BV_MINI_MOST_NEAR ||
        bv_mini_height(bv_mini_ground(outlook->view), rect->centre) > 0)
        return;
    BV_MINI_EACH_IN (enemy, &outlook->enemy) {
        const BvXY at = outlook->rects[enemy].centre;
        if (!bv_xy_within(at, rect->centre, least) ||
            !bv_rect_faces(rect, at, bv_mini_house(outlook->view)->arc))
            continue;
        least = bv_xy_distance(at, rect->centre);
        around->lanes[around->n_lanes][0] = rect->centre;
        around->lanes[around->n_lanes][1] = at;
        found = TRUE;
    }
    around->n_lanes += found;
}

guint bv_mini_hills_under(const BvPosition *view, const BvRect *rect)
{
    guint hills = 0;
    for (int hill = 0; hill < bv_mini(view)->n_hills; hill++)
        hills |= (guint)bv_oval_touches(&bv_mini_ground(view)->hills[hill].oval, rect) << hill;
    return hills;
}

void bv_mini_look_round(BvMiniOutlook *outlook, const BvMiniAims *aims, int unit,
                        BvMiniSurroundings *around)
{
    const BvPosition *view = outlook->view;
    const BvXY at = outlook->rects[unit].centre;
    const double stride = bv_mini_move_left(view, unit);
    around->outlook = outlook;
    around->aims = aims;
    around->unit = unit;
    around->formation = BV_NONE;
    around->n_foes = around->n_lanes = around->n_claims = around->bystanders.count = 0;
    around->garrisons = 0;
    list_foes(around, stride);
    const double farthest =
        around->n_foes > 0
            ? bv_xy_distance(at, outlook->rects[around->foes[around->n_foes - 1].unit].centre)
            : 0;
    BV_MINI_EACH (other, view) {
        const BvRect *rect = &outlook->rects[other];
        if (other == unit)
            continue;
        if (bv_mini_formation(view, other) != BV_MINI_SKIRMISH &&
            bv_xy_within(at, rect->centre, MAX(farthest, stride)))
            around->bystanders.units[around->bystanders.count++] = other;
        if (bv_mini_side(view, other) != outlook->side ||
            !bv_xy_within(at, rect->centre, stride + 18 * BV_INCH))
            continue;
        if (bv_mini_arm(view, other) == BV_ARM_ARTILLERY)
            add_lane(around, other);
        if (bv_mini_is_formed(view, other) && !bv_mini_is_weakened(view, other))
            around->garrisons |= bv_mini_hills_under(view, rect);
    }
}
