/* It weighs each thing that each fresh unit could do, in points, and does the best. */
#include "ai/floor/recruit.h"

#include "ai/floor/worth.h"
#include "engine/position.h"

#define NEXT_TURN 0.5 /* of what a unit could do from a place in its next turn */
#define EXPOSURE 0.2  /* of what the enemy's balls could do to it there */
#define ADVANCE 0.06  /* for each baton nearer to its quarry */
#define CREWING 0.5   /* for each troop */
#define NEAR_ENOUGH 900

typedef struct {
    const BvPosition *view;
    int side;
    BvAction action;
    double worth;
    /* For the unit being weighed: its charge at each enemy, and that enemy's at it. */
    double charges[BV_FLOOR_N_PIECES];
    double threats[BV_FLOOR_N_PIECES];
} Choice;

static void consider(Choice *self, const BvAction *action, double worth)
{
    if (worth > self->worth && bv_position_judge(self->view, action, NULL) != BV_REFUSED) {
        self->action = *action;
        self->worth = worth;
    }
}

static gboolean is_enemy(const Choice *self, int piece)
{
    return bv_floor_is_present(self->view, piece) && bv_floor_figures(self->view, piece) != 0 &&
           bv_floor_side(self->view, piece) != self->side;
}

static double charge_worth(const BvPosition *view, int charger, int target)
{
    if (!bv_floor_is_regiment(view->rules, charger))
        return 0;
    if (bv_floor_is_general(target))
        return 2 *
               bv_floor_ending_worth(view, bv_floor_side(view, charger), BV_FLOOR_GENERAL_CAPTURED);
    return bv_floor_fight_worth(view, charger, target,
                                bv_floor_arm(view->rules, charger) == BV_FLOOR_CAVALRY);
}

static void weigh_charges(Choice *self, int unit)
{
    const BvPosition *view = self->view;
    for (int piece = 0; piece < BV_FLOOR_N_PIECES; piece++) {
        self->charges[piece] = self->threats[piece] = 0;
        if (!is_enemy(self, piece))
            continue;
        const double gap = bv_floor_gap(view, unit, piece) - bv_floor_reach(view->rules, unit);
        if (gap <= bv_floor_reach(view->rules, unit))
            self->charges[piece] = charge_worth(view, unit, piece);
        if (bv_floor_is_general(piece))
            continue;
        self->charges[piece] += bv_floor_menace(view, piece);
        if (gap <= bv_floor_reach(view->rules, piece) && bv_floor_foes(view, piece) == 0)
            self->threats[piece] = MAX(charge_worth(view, piece, unit), 0);
    }
}

/* What a place promises and risks, apart from this turn's balls. */
static double place_worth(const Choice *self, int unit, const BvRect *rect)
{
    const BvPosition *view = self->view;
    double chance = 0;
    double risk = 0;
    double nearest = G_MAXDOUBLE;
    for (int piece = 0; piece < BV_FLOOR_N_PIECES; piece++) {
        if (!is_enemy(self, piece))
            continue;
        const BvRect other = bv_floor_footprint(view, piece);
        const double gap = bv_rects_gap(rect, &other);
        const gboolean walled = bv_floor_is_walled(view, rect->centre, other.centre);
        nearest = MIN(nearest, MAX(gap, NEAR_ENOUGH) + (walled ? BV_BATON : 0));
        if (walled)
            continue;
        if (gap <= bv_floor_reach(view->rules, unit))
            chance = MAX(chance, MIN(self->charges[piece], BV_FLOOR_VICTORY));
        if (!bv_floor_is_general(piece) && gap <= bv_floor_reach(view->rules, piece))
            risk = MAX(risk, self->threats[piece]);
    }
    return NEXT_TURN * (chance - risk) - ADVANCE * nearest / BV_BATON;
}

static int facing_the_enemy(const Choice *self, BvXY from)
{
    BvXY nearest = bv_floor_footprint(self->view, BV_FLOOR_GENERAL + bv_enemy(self->side)).centre;
    for (int unit = 0; unit < bv_floor(self->view)->n_units; unit++) {
        const BvXY at = bv_floor_footprint(self->view, unit).centre;
        if (is_enemy(self, unit) && bv_xy_within(from, at, bv_xy_distance(from, nearest)))
            nearest = at;
    }
    return bv_facing_towards(from, nearest);
}

static void weigh_moves(Choice *self, int unit, double here)
{
    const BvPosition *view = self->view;
    const BvPose pose = bv_floor_pose(view, unit);
    const double share = bv_floor_is_regiment(view->rules, unit) ? 1 + NEXT_TURN : NEXT_TURN;
    for (int i = 0; i < 32; i++) {
        const int way = (i % 16 * 45 + 1) / 2;
        BvPose to = bv_pose_step(pose, way, bv_floor_reach(view->rules, unit) * (i < 16 ? 1 : 0.5));
        to.facing = (gint16)facing_the_enemy(self, bv_pose_xy(to));
        if (bv_floor_judge_move(view, unit, to, NULL) == BV_REFUSED)
            to.facing = (gint16)way;
        if (bv_floor_judge_move(view, unit, to, NULL) == BV_REFUSED)
            continue;
        const BvRect rect = bv_floor_footprint_at(view, unit, to);
        const double worth = (share - EXPOSURE) * bv_floor_volley_worth(view, unit, rect.centre) +
                             place_worth(self, unit, &rect) - here;
        consider(self, &BV_ACTION(self->side, BV_FLOOR_DO_MOVE, unit, to.x, to.y, to.facing),
                 worth);
    }
}

static void weigh_fights(Choice *self, int unit, guint foes)
{
    for (; foes != 0; foes &= foes - 1) {
        const int foe = __builtin_ctz(foes);
        const double worth =
            bv_floor_fight_worth(self->view, unit, foe, bv_floor_bonus(self->view, unit, foe));
        consider(self, &BV_ACTION(self->side, BV_FLOOR_DO_FIGHT, unit, foe), worth / 4);
    }
}

static void weigh_unit(Choice *self, int unit, BvRng *rng)
{
    const BvPosition *view = self->view;
    const int side = self->side;
    BvXY aim;
    for (int cannon = 0; cannon < bv_floor(view)->n_units; cannon++) {
        const int troops = bv_floor_spare_crew(view, unit, cannon);
        if (troops > 0)
            consider(self, &BV_ACTION(side, BV_FLOOR_DO_CREW, unit, cannon, troops),
                     1 + CREWING * troops);
    }
    consider(self, &BV_ACTION(side, BV_FLOOR_DO_DONE, unit), 0);
    if (bv_floor(view)->moved) {
        consider(self, &BV_ACTION(side, BV_FLOOR_DO_SHOOT, unit),
                 bv_floor_best_aim(view, unit, rng, &aim));
        return;
    }
    const BvRect rect = bv_floor_footprint(view, unit);
    const double volley = bv_floor_volley_worth(view, unit, rect.centre);
    weigh_charges(self, unit);
    const double here = (NEXT_TURN - EXPOSURE) * volley + place_worth(self, unit, &rect);
    consider(self, &BV_ACTION(side, BV_FLOOR_DO_SHOOT, unit), volley);
    for (int piece = 0; piece < BV_FLOOR_N_PIECES; piece++)
        if (self->charges[piece] > 0)
            consider(self, &BV_ACTION(side, BV_FLOOR_DO_CHARGE, unit, piece),
                     self->charges[piece] - MIN(here, 0));
    weigh_moves(self, unit, here);
}

static BvAction take_turn(const BvPosition *view, int side, BvRng *rng)
{
    const BvFloor *floor = bv_floor(view);
    Choice self = {view, side, .worth = -G_MAXDOUBLE};
    for (int unit = 0; unit < floor->n_units; unit++) {
        if (floor->units[unit].side != side || !bv_floor_is_fresh(view, unit) ||
            (floor->active != BV_NONE && floor->active != unit))
            continue;
        if (bv_floor_foes(view, unit) != 0)
            weigh_fights(&self, unit, bv_floor_foes(view, unit));
        else
            weigh_unit(&self, unit, rng);
    }
    return self.action;
}

/* Lower is safer: how much of the floor ahead can see that point, and how near it is. */
static double exposure(const BvPosition *view, int side, BvXY point)
{
    const BvXY size = bv_floor_size(view->rules);
    double sum = 0;
    for (int i = 0; i < 18; i++) {
        const BvXY from = {size.x * (i % 9 + 1) / 10, size.y * (i < 9 ? 0.5 : 0.3 + 0.4 * side)};
        const double seen = bv_floor_is_walled(view, from, point) ? 0.1 : 1;
        sum += seen * BV_BATON / (BV_BATON + bv_xy_distance(from, point));
    }
    return sum;
}

static BvAction set_up(const BvPosition *view, int side)
{
    const BvXY size = bv_floor_size(view->rules);
    const int general = BV_FLOOR_GENERAL + side;
    Choice self = {view, side, BV_ACTION(side, BV_FLOOR_DO_READY),
                   -0.9 * exposure(view, side, bv_pose_xy(bv_floor_pose(view, general)))};
    for (int x = BV_BATON / 2; x < size.x; x += BV_BATON / 4) {
        for (int in = BV_BATON / 5; in < 2 * BV_BATON; in += BV_BATON / 3) {
            const int y = side == 0 ? in : (int)size.y - in;
            consider(&self, &BV_ACTION(side, BV_FLOOR_DO_PLACE, general, x, y, 180 * side),
                     -exposure(view, side, (BvXY){x, y}));
        }
    }
    return self.action;
}

BvAction bv_floor_recruit(const BvPosition *view, int side, BvOffers *scratch, BvRng *rng)
{
    BvXY aim = {0};
    switch (bv_floor_step(view)) {
    case BV_FLOOR_AT_SET_UP:
        return set_up(view, side);
    case BV_FLOOR_AT_THROW:
        return bv_floor_best_aim(view, bv_floor(view)->active, rng, &aim) > 0
                   ? BV_ACTION(side, BV_FLOOR_DO_THROW, (int)aim.x, (int)aim.y)
                   : BV_ACTION(side, BV_FLOOR_DO_DONE);
    case BV_FLOOR_AT_STOP:
        return BV_ACTION(side, bv_floor_leader(view) == bv_enemy(side) ? BV_FLOOR_DO_PLAY_ON
                                                                       : BV_FLOOR_DO_STOP);
    default:
        return take_turn(view, side, rng);
    }
}

void bv_floor_tally(const BvPosition *end, BvGameTally *tally)
{
    tally->turns = bv_floor(end)->turns;
}
