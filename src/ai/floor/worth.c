#include "ai/floor/worth.h"

#define TROOPER 0.11
#define CREWMAN 0.3
#define FLAG 0.2    /* a shot bearer's flag can no longer be taken */
#define TOPPLED 2.4 /* figures that a ball fells in a deep regiment */
#define LATER 0.85  /* of a fight's next round, since balls may end it first */
#define TRIALS 48

enum { MOST_TOTAL = 7 * BV_FLOOR_MOST_DICE };

double bv_floor_ending_worth(const BvPosition *view, int side, BvFloorDeed deed)
{
    const int lead = bv_floor_points(view, side) + bv_floor_deed_points(deed) -
                     bv_floor_points(view, bv_enemy(side));
    if (lead != 0)
        return lead > 0 ? BV_FLOOR_VICTORY : -BV_FLOOR_VICTORY;
    return bv_floor_troops(view, side) < bv_floor_troops(view, bv_enemy(side)) ? 2 : -2;
}

static double troop_worth(const BvPosition *view, int unit)
{
    return bv_floor_is_regiment(view->rules, unit) ? TROOPER : CREWMAN;
}

double bv_floor_menace(const BvPosition *view, int enemy)
{
    const int side = bv_floor_side(view, enemy);
    if (!bv_floor_is_regiment(view->rules, enemy) || bv_floor_foes(view, enemy) != 0 ||
        bv_floor_ending_worth(view, side, BV_FLOOR_GENERAL_CAPTURED) < 0)
        return 0;
    const double moves = bv_floor_gap(view, enemy, BV_FLOOR_GENERAL + bv_enemy(side)) /
                         bv_floor_reach(view->rules, enemy);
    if (moves <= 1)
        return 1.5 * BV_FLOOR_VICTORY;
    return moves <= 2 ? BV_FLOOR_VICTORY / 8 : 0;
}

typedef struct {
    const BvPosition *view;
    int units[2];
    int bonuses[2];
    double prizes[2]; /* for destroying each */
    BvFloorTotals totals;
    double worths[BV_FLOOR_MOST_TROOPS + 1][BV_FLOOR_MOST_TROOPS + 1]; /* by the troops left */
} Fight;

static double prize(const BvPosition *view, int beaten, int victor)
{
    const BvFloorUnit *own = bv_floor_unit(view, beaten);
    return !own->counted + own->officer + (own->flag && bv_floor_is_regiment(view->rules, victor));
}

static double after_round(const Fight *self, int own, int other, int margin)
{
    const int loser = margin > 0;
    const int lost = MIN(ABS(margin), loser ? other : own);
    const gboolean over = lost == (loser ? other : own);
    const double harm =
        lost * troop_worth(self->view, self->units[loser]) + (over ? self->prizes[loser] : 0);
    const double rest =
        over ? 0 : LATER * self->worths[loser ? own : own - lost][loser ? other - lost : other];
    return (loser ? harm : -harm) + rest;
}

static double round_worth(const Fight *self, int own, int other)
{
    const int dice[2] = {bv_floor_dice(self->view->rules, self->units[0], own),
                         bv_floor_dice(self->view->rules, self->units[1], other)};
    const int edge = dice[0] * self->bonuses[0] - dice[1] * self->bonuses[1];
    double margins[2 * MOST_TOTAL + 1] = {0};
    double sum = 0;
    for (int a = dice[0]; a <= 6 * dice[0]; a++)
        for (int b = dice[1]; b <= 6 * dice[1]; b++)
            margins[MOST_TOTAL + a - b + edge] +=
                self->totals.of[dice[0]][a] * self->totals.of[dice[1]][b];
    for (int margin = -MOST_TOTAL; margin <= MOST_TOTAL; margin++)
        if (margin != 0 && margins[MOST_TOTAL + margin] > 0)
            sum += margins[MOST_TOTAL + margin] * after_round(self, own, other, margin);
    return sum / (1 - LATER * margins[MOST_TOTAL]);
}

double bv_floor_fight_worth(const BvPosition *view, int unit, int foe, int bonus)
{
    Fight self = {view,
                  {unit, foe},
                  {bonus, bv_floor_bonus(view, foe, unit)},
                  {prize(view, unit, foe), prize(view, foe, unit)},
                  bv_floor_totals()};
    const int troops[2] = {bv_floor_unit(view, unit)->troops, bv_floor_unit(view, foe)->troops};
    for (int own = 1; own <= troops[0]; own++)
        for (int other = 1; other <= troops[1]; other++)
            self.worths[own][other] = round_worth(&self, own, other);
    return self.worths[troops[0]][troops[1]];
}

/* The chance of coming within `half` of the mean, near enough. */
static double within(double half, double deviation)
{
    const double z = half / deviation;
    return z / sqrt(z * z + 1.15);
}

static double hit_worth(const BvPosition *view, int side, int piece)
{
    if (bv_floor_is_general(piece))
        return bv_floor_ending_worth(view, side, BV_FLOOR_GENERAL_SHOT);
    const BvFloorUnit *unit = bv_floor_unit(view, piece);
    const double fell = MIN(TOPPLED, 0.6 + 0.55 * bv_floor_dice(view->rules, piece, unit->troops));
    const double share = fell / unit->troops;
    const double worth = fell * troop_worth(view, piece) + unit->officer * MAX(share, 0.25) +
                         !unit->counted * share * share;
    return bv_floor_foes(view, piece) != 0 ? 0.4 * worth : worth;
}

double bv_floor_volley_worth(const BvPosition *view, int unit, BvXY from)
{
    const int side = bv_floor_side(view, unit);
    const int balls = bv_floor_balls(view, unit);
    double best = 0;
    for (int piece = 0; piece < BV_FLOOR_N_PIECES; piece++) {
        if (!bv_floor_is_present(view, piece) || bv_floor_side(view, piece) == side ||
            bv_floor_figures(view, piece) == 0)
            continue;
        const BvRect rect = bv_floor_footprint(view, piece);
        const double range = bv_xy_distance(from, rect.centre);
        if (range > BV_FLOOR_LONGEST_THROW + BV_BATON / 2.0)
            continue;
        const int abreast = __builtin_popcount((guint)bv_floor_figures(view, piece));
        const BvXY scatter = bv_ball_scatter(range);
        const double chance =
            within(MIN(abreast, BV_FLOOR_RANK) * BV_FLOOR_PITCH / 2.0 + 30, scatter.x) *
            within(bv_ball_roll(range) / 3 + rect.half_depth, scatter.y);
        /* A general falls only once. */
        const double hits =
            balls * chance / (bv_floor_is_general(piece) ? 1 + (balls - 1) * chance : 1);
        const double worth = hits * hit_worth(view, side, piece);
        if (worth > best && !bv_floor_is_walled(view, from, rect.centre))
            best = worth;
    }
    return best;
}

static double toppled_worth(const BvPosition *view, int side, int piece, int figures)
{
    const gboolean friends = bv_floor_side(view, piece) == side;
    if (bv_floor_is_general(piece))
        return friends ? 0 : bv_floor_ending_worth(view, side, BV_FLOOR_GENERAL_SHOT);
    const gboolean last = (figures | bv_floor_fallen(view, piece)) == bv_floor_figures(view, piece);
    double worth = __builtin_popcount((guint)figures) * troop_worth(view, piece);
    if (figures & BV_FIGURE_BIT(BV_FLOOR_OFFICER))
        worth += 1;
    if (figures & BV_FIGURE_BIT(BV_FLOOR_BEARER))
        worth -= FLAG / 2;
    if (last && !bv_floor_unit(view, piece)->counted)
        worth += 1;
    return friends ? -1.2 * worth : worth * (1 + bv_floor_menace(view, piece) / 4);
}

/* Every aim is tried on the same draws. */
static double try_aim(const BvPosition *view, int unit, BvXY aim, int first)
{
    double sum = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        const BvBall ball = bv_ball_throw(view, unit, aim, first + trial);
        for (int piece = 0; piece < BV_FLOOR_N_PIECES; piece++)
            if (ball.toppled[piece] != 0)
                sum += toppled_worth(view, bv_floor_side(view, unit), piece, ball.toppled[piece]);
    }
    return sum / TRIALS;
}

double bv_floor_best_aim(const BvPosition *view, int unit, BvRng *rng, BvXY *aim)
{
    /* Short of the target, so that the ball rolls into it; and to either side, to spare friends. */
    static const BvXY leads[] = {{0, 150}, {0, 450}, {-170, 250}, {170, 250}};
    const BvXY from = bv_ball_origin(view, unit);
    const int first = bv_rng_below(rng, BV_FLOOR_BOUNCES - TRIALS);
    double best = 0;
    for (int piece = 0; piece < BV_FLOOR_N_PIECES; piece++) {
        if (!bv_floor_is_present(view, piece) ||
            bv_floor_side(view, piece) == bv_floor_side(view, unit) ||
            bv_floor_figures(view, piece) == bv_floor_fallen(view, piece))
            continue;
        const BvXY target = bv_floor_footprint(view, piece).centre;
        const BvRect frame = {target, bv_facing_way(bv_facing_towards(target, from))};
        if (!bv_xy_within(from, target, BV_FLOOR_LONGEST_THROW + 1.5 * BV_BATON))
            continue;
        for (gsize i = 0; i < G_N_ELEMENTS(leads); i++) {
            const BvXY tried =
                bv_ball_aim(view, unit, bv_rect_point(&frame, leads[i].x, leads[i].y));
            const double worth = try_aim(view, unit, tried, first);
            if (worth > best) {
                best = worth;
                *aim = tried;
            }
        }
    }
    return best;
}
