#include "games/floor/ball.h"

#define SKIM 100   /* of its flight, in which it is low enough to hit */
#define HIT 92     /* from a figure's middle to the ball's */
#define COST 330   /* of its roll, for each figure that it topples */
#define DOMINO 0.4 /* the chance that a falling figure takes a neighbour with it */
#define ARMS_LENGTH 205
#define VEER 0.08 /* on landing, as a standard deviation of sideways over forwards */

typedef struct {
    const BvPosition *position;
    BvRng rng;
    BvBall ball;
} Throw;

typedef struct {
    int piece;
    int figure;
    BvXY point;
    double along;
} Mark;

static double even(BvRng *rng)
{
    return (double)(bv_rng_next(rng) >> 40) / (1 << 24);
}

/* Nearly normal, and never beyond three deviations. */
static double bell(BvRng *rng)
{
    double sum = 0;
    for (int i = 0; i < 3; i++)
        sum += even(rng);
    return 2 * sum - 3;
}

BvXY bv_ball_scatter(double range)
{
    const double lob = range * range / BV_FLOOR_LONGEST_THROW;
    return (BvXY){20 + 0.06 * range + 0.05 * lob, 30 + 0.08 * range + 0.05 * lob};
}

double bv_ball_roll(double range)
{
    return 600 + 0.12 * range;
}

BvXY bv_ball_origin(const BvPosition *position, int unit)
{
    return bv_floor_footprint(position, unit).centre;
}

static BvXY onto_floor(const BvRules *rules, BvXY point)
{
    const BvXY size = bv_floor_size(rules);
    return (BvXY){CLAMP(point.x, 0, size.x), CLAMP(point.y, 0, size.y)};
}

BvXY bv_ball_aim(const BvPosition *position, int unit, BvXY wanted)
{
    const BvXY from = bv_ball_origin(position, unit);
    const double most = BV_FLOOR_LONGEST_THROW - 1;
    const double range = bv_xy_distance(from, wanted);
    if (range > most)
        wanted = bv_xy_step(from, bv_xy_sub(wanted, from), most / range);
    return bv_pose_xy(bv_pose_at(onto_floor(position->rules, wanted), 0));
}

static BvXY unit_way(BvXY way)
{
    const double length = sqrt(bv_xy_dot(way, way));
    return (BvXY){way.x / length, way.y / length};
}

static BvXY way_to(BvXY from, BvXY to, BvXY otherwise)
{
    return bv_xy_within(from, to, 1) ? otherwise : unit_way(bv_xy_sub(to, from));
}

static void stop_at(BvRect rect, BvBallStop cause, BvXY from, BvXY *to, BvBallStop *stop)
{
    BvXY beyond = *to;
    if (!bv_rect_clip(&rect, &from, &beyond))
        return;
    *to = from;
    *stop = cause;
}

/* Shortens a path to the first thing that stops a ball. It flies over cannons. */
static BvBallStop obstruct(const BvPosition *position, BvXY from, BvXY *to, gboolean rolling)
{
    const BvFloor *floor = bv_floor(position);
    const BvXY size = bv_floor_size(position->rules);
    const BvRect room = {{size.x / 2, size.y / 2}, {0, 1}, size.x / 2, size.y / 2};
    BvBallStop stop = BV_BALL_RESTED;
    if (!bv_floor_holds(position->rules, *to)) {
        BvXY start = from;
        if (!bv_rect_clip(&room, &start, to))
            *to = from;
        stop = BV_BALL_AT_EDGE;
    }
    for (int i = 0; i < floor->n_furniture; i++)
        stop_at(bv_floor_furniture_rect(&floor->furniture[i]), BV_BALL_AT_FURNITURE, from, to,
                &stop);
    for (int unit = 0; rolling && unit < floor->n_units; unit++)
        if (!bv_floor_is_regiment(position->rules, unit))
            stop_at(bv_floor_cannon_rect(position, unit), BV_BALL_AT_CANNON, from, to, &stop);
    return stop;
}

/* The standing figures that are near enough to a path to matter. */
static int find_marks(const BvPosition *position, BvXY from, BvXY way, double length, Mark *marks)
{
    const BvXY to = bv_xy_step(from, way, length);
    int count = 0;
    for (int piece = 0; piece < BV_FLOOR_N_PIECES; piece++) {
        if (!bv_floor_is_present(position, piece))
            continue;
        const BvRect rect = bv_floor_footprint(position, piece);
        if (!bv_xy_within(rect.centre, bv_segment_nearest(from, to, rect.centre),
                          bv_rect_radius(&rect) + ARMS_LENGTH))
            continue;
        int standing = bv_floor_figures(position, piece) & ~bv_floor_fallen(position, piece);
        for (; standing != 0; standing &= standing - 1) {
            const int figure = __builtin_ctz((guint)standing);
            const BvXY point = bv_floor_figure_point(position, piece, figure);
            marks[count++] = (Mark){piece, figure, point, bv_xy_dot(bv_xy_sub(point, from), way)};
        }
    }
    return count;
}

static gboolean stands(const Throw *self, const Mark *mark)
{
    return (self->ball.toppled[mark->piece] & BV_FIGURE_BIT(mark->figure)) == 0;
}

/* It falls away from the ball, and may take the figure there with it, and so on. */
static void topple(Throw *self, const Mark *marks, int count, const Mark *mark, BvXY way)
{
    while (mark != NULL) {
        self->ball.toppled[mark->piece] |= BV_FIGURE_BIT(mark->figure);
        self->ball.n_toppled++;
        const BvXY lean = bv_xy_step(way, bv_xy_right(way), 0.7 * bell(&self->rng));
        const BvXY head = bv_xy_step(mark->point, unit_way(lean), BV_FLOOR_PITCH);
        const BvXY foot = mark->point;
        double least = BV_FLOOR_PITCH * 0.75;
        mark = NULL;
        if (even(&self->rng) >= DOMINO)
            return;
        for (const Mark *next = marks; next < marks + count; next++) {
            const double distance = bv_xy_distance(next->point, head);
            if (stands(self, next) && distance < least &&
                bv_xy_within(next->point, foot, ARMS_LENGTH)) {
                least = distance;
                mark = next;
            }
        }
    }
}

static const Mark *first_hit(const Throw *self, const Mark *marks, int count, BvXY from, BvXY way,
                             double length)
{
    const Mark *first = NULL;
    for (const Mark *mark = marks; mark < marks + count; mark++) {
        const double aside = bv_xy_dot(bv_xy_sub(mark->point, from), bv_xy_right(way));
        if (stands(self, mark) && fabs(aside) < HIT && mark->along >= 0 && mark->along <= length &&
            (first == NULL || mark->along < first->along))
            first = mark;
    }
    return first;
}

static void roll_on(Throw *self, BvXY way, double roll)
{
    BvBall *ball = &self->ball;
    Mark marks[BV_FLOOR_N_PIECES * BV_FLOOR_MOST_TROOPS];
    BvXY end = bv_xy_step(ball->lands, way, roll);
    const BvBallStop stop = obstruct(self->position, ball->lands, &end, TRUE);
    const double clear = bv_xy_distance(ball->lands, end);
    const BvXY from = bv_xy_step(ball->lands, way, -SKIM);
    const int count = find_marks(self->position, from, way, SKIM + clear, marks);
    const Mark *mark = NULL;
    while ((mark = first_hit(self, marks, count, from, way, SKIM + MIN(roll, clear))) != NULL) {
        topple(self, marks, count, mark, way);
        roll -= COST;
        if (roll <= mark->along - SKIM) {
            roll = MAX(mark->along - SKIM, 0);
            break;
        }
    }
    ball->rests = bv_xy_step(ball->lands, way, MIN(roll, clear));
    ball->stop = roll > clear ? stop : BV_BALL_RESTED;
}

BvBall bv_ball_throw(const BvPosition *position, int unit, BvXY aim, int bounce)
{
    Throw self = {position, {(guint64)bounce}, {.from = bv_ball_origin(position, unit)}};
    BvBall *ball = &self.ball;
    const double range = bv_xy_distance(ball->from, aim);
    const BvXY aimed = way_to(ball->from, aim, bv_floor_footprint(position, unit).ahead);
    const BvXY scatter = bv_ball_scatter(range);
    ball->lands = bv_xy_step(aim, aimed, scatter.y * bell(&self.rng));
    ball->lands = bv_xy_step(ball->lands, bv_xy_right(aimed), scatter.x * bell(&self.rng));
    ball->stop = obstruct(position, ball->from, &ball->lands, FALSE);
    ball->rests = ball->lands;
    if (ball->stop == BV_BALL_RESTED) {
        const BvXY flown = way_to(ball->from, ball->lands, aimed);
        const BvXY veered = bv_xy_step(flown, bv_xy_right(flown), VEER * bell(&self.rng));
        roll_on(&self, unit_way(veered), bv_ball_roll(range) * (0.6 + 0.8 * even(&self.rng)));
    }
    ball->from = onto_floor(position->rules, ball->from);
    ball->lands = onto_floor(position->rules, ball->lands);
    ball->rests = onto_floor(position->rules, ball->rests);
    return self.ball;
}
