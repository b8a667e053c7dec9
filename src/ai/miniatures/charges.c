/* Charging, meeting a charge, the order of the combats, and whether to move first. */
#include "ai/miniatures/decisions.h"
#include "ai/miniatures/odds.h"
#include "ai/miniatures/standing.h"
#include "games/miniatures/targets.h"

/* The worth of driving that enemy off its hill, shared with the others who stand on it. */
static double hill_at_stake(const BvMiniOutlook *outlook, const BvMiniAims *aims, int target)
{
    const BvPosition *view = outlook->view;
    double worth = 0;
    for (int hill = 0; hill < bv_mini(view)->n_hills; hill++) {
        const BvOval *oval = &bv_mini_ground(view)->hills[hill].oval;
        if (!bv_oval_touches(oval, &outlook->rects[target]))
            continue;
        int others = 0;
        BV_MINI_EACH_IN (enemy, &outlook->enemy)
            others += enemy != target && bv_mini_is_formed(view, enemy) &&
                      bv_oval_touches(oval, &outlook->rects[enemy]);
        worth += aims->to_hold[hill] / (1 + others);
    }
    return worth;
}

static double charge_worth(BvMiniSurroundings *around, const BvMiniStanding *here, int target,
                           const BvMiniCharge *charge)
{
    BvMiniOutlook *outlook = around->outlook;
    const BvMiniWeights *weights = outlook->weights;
    const BvMiniOdds odds =
        bv_mini_charge_odds(&outlook->trial, around->unit, target, charge->facts, FALSE);
    const BvMiniStanding there = bv_mini_standing(around, &charge->contact, target);
    const double ground = there.ground - here->ground;
    return odds.gain + weights->ground * (2 * odds.wins - 1) +
           odds.wins * hill_at_stake(outlook, around->aims, target) +
           (ground > 0 ? odds.wins * ground : ground) +
           weights->exposure * (here->danger - here->fire) -
           (outlook->moves_last ? weights->exposure : weights->pinned) * there.danger;
}

gboolean bv_mini_decide_charge(BvMiniOutlook *outlook, BvAction *action)
{
    const BvPosition *view = outlook->view;
    BvMiniAims aims;
    bv_mini_choose_aims(outlook, &aims);
    double best = outlook->weights->daring;
    if (outlook->options != NULL)
        bv_candidates_add(outlook->options, (float)best, BV_ACTION(outlook->side, BV_MINI_DO_DONE));
    gboolean found = FALSE;
    BV_MINI_EACH_IN (unit, &outlook->own) {
        if (bv_mini_judge_charger(view, unit, NULL) != BV_ALLOWED)
            continue;
        BvMiniSurroundings around;
        BvMiniStanding here = {0};
        gboolean looked = FALSE;
        BV_MINI_EACH_IN (target, &outlook->enemy) {
            BvMiniCharge charge;
            if (bv_mini_plan_charge(view, unit, target, &charge, NULL) != BV_ALLOWED)
                continue;
            if (!looked) {
                bv_mini_look_round(outlook, &aims, unit, &around);
                here = bv_mini_standing(&around, &bv_mini_unit(view, unit)->stance, BV_NONE);
                looked = TRUE;
            }
            const double worth = charge_worth(&around, &here, target, &charge);
            const BvAction declared = BV_ACTION(outlook->side, BV_MINI_DO_CHARGE, unit, target);
            if (outlook->options != NULL && worth > outlook->weights->daring - BV_MINI_LEEWAY)
                bv_candidates_add(outlook->options, (float)worth, declared);
            if (worth > best) {
                best = worth;
                *action = declared;
                found = TRUE;
            }
        }
    }
    return found;
}

/* What its chargers gain, if that answer comes off. */
static double cost_of(BvMiniOutlook *outlook, int target, BvMiniAnswer answer)
{
    const int first = bv_mini_opponent(outlook->view, target);
    double cost = 0;
    for (BvSet chargers = bv_mini_against(outlook->view, target, BV_MINI_DECLARED); chargers != 0;
         chargers &= chargers - 1) {
        const int charger = bv_mini_first(chargers);
        const BvMiniOdds odds = bv_mini_answered_odds(
            &outlook->trial, charger, target, bv_mini_unit(outlook->view, charger)->facts,
            answer == BV_MINI_FACES && charger != first ? BV_MINI_STANDS : answer, FALSE);
        cost += odds.gain + outlook->weights->ground * (2 * odds.wins - 1);
    }
    return cost;
}

static gboolean may(const BvMiniOutlook *outlook, BvMiniVerb verb, int unit, BvAction *action)
{
    *action = BV_ACTION(outlook->side, verb, unit);
    return bv_mini_allows(outlook, action);
}

gboolean bv_mini_decide_evasion(BvMiniOutlook *outlook, BvAction *action)
{
    const BvPosition *view = outlook->view;
    BV_MINI_EACH_IN (unit, &outlook->own) {
        if (!may(outlook, BV_MINI_DO_EVADE, unit, action))
            continue;
        double cost = cost_of(outlook, unit, BV_MINI_STANDS);
        if (bv_mini_arm(view, unit) == BV_ARM_CAVALRY && !bv_mini_is_held_back(view, unit))
            cost += bv_mini_chance_of(bv_mini_house(view)->counter_charge) *
                    (cost_of(outlook, unit, BV_MINI_COUNTERS) - cost);
        /* At sunset a hill is worth a beating. */
        const gboolean holds = outlook->turns_left == 1 &&
                               bv_mini_height(bv_mini_ground(view), bv_mini_centre(view, unit)) > 0;
        if (cost > outlook->weights->ground && !holds)
            return TRUE;
    }
    return FALSE;
}

gboolean bv_mini_decide_counter(BvMiniOutlook *outlook, BvAction *action)
{
    BV_MINI_EACH_IN (unit, &outlook->own)
        if (may(outlook, BV_MINI_DO_COUNTER, unit, action) &&
            cost_of(outlook, unit, BV_MINI_COUNTERS) < cost_of(outlook, unit, BV_MINI_STANDS))
            return TRUE;
    return FALSE;
}

gboolean bv_mini_decide_emergency(BvMiniOutlook *outlook, BvAction *action)
{
    BV_MINI_EACH_IN (unit, &outlook->own) {
        BvAction square;
        const gboolean squares = may(outlook, BV_MINI_DO_SQUARE, unit, &square);
        const gboolean faces = may(outlook, BV_MINI_DO_FACE, unit, action);
        if (!squares && !faces)
            continue;
        const double standing = cost_of(outlook, unit, BV_MINI_STANDS);
        const double facing = faces ? cost_of(outlook, unit, BV_MINI_FACES) : standing;
        /* A square must spend half a move to be of use again. */
        if (squares && cost_of(outlook, unit, BV_MINI_SQUARES) + outlook->weights->formation / 2 <
                           MIN(standing, facing)) {
            *action = square;
            return TRUE;
        }
        if (facing < standing)
            return TRUE;
    }
    return FALSE;
}

/* The best odds first, for a rout shakes the enemies who have yet to fight. */
gboolean bv_mini_decide_combat(BvMiniOutlook *outlook, BvAction *action)
{
    const BvPosition *view = outlook->view;
    double best = -G_MAXDOUBLE;
    BV_MINI_EACH_IN (unit, &outlook->own) {
        BvAction fight;
        if (!may(outlook, BV_MINI_DO_FIGHT, unit, &fight))
            continue;
        double worth = 0;
        for (BvSet units = bv_mini_combat_of(view, unit); units != 0; units &= units - 1) {
            const int member = bv_mini_first(units);
            const BvMiniThrow count = bv_mini_count_combat(view, member);
            worth += bv_mini_throw_worth(view, &count, bv_mini_opponent(view, member)) *
                     (bv_mini_side(view, member) == outlook->side ? 1 : -1);
        }
        if (worth > best) {
            best = worth;
            *action = fight;
        }
    }
    return best > -G_MAXDOUBLE;
}

/* The gain of the charges that are open to them now. */
static double first_blows(BvMiniOutlook *outlook, const BvMiniRoll *units,
                          const BvMiniRoll *targets)
{
    double sum = 0;
    BV_MINI_EACH_IN (target, targets) {
        double best = 0;
        BV_MINI_EACH_IN (unit, units) {
            BvMiniCharge charge;
            if (bv_mini_plan_charge(outlook->view, unit, target, &charge, NULL) != BV_ALLOWED ||
                bv_mini_judge_charger(outlook->view, unit, NULL) != BV_ALLOWED)
                continue;
            const double gain =
                bv_mini_charge_odds(&outlook->trial, unit, target, charge.facts, TRUE).gain;
            best = MAX(best, gain);
        }
        sum += best;
    }
    return sum;
}

/* The second side sees the first's moves, and has the last word on the hills. But the first can
 * charge, or get away, before the other. */
gboolean bv_mini_decide_sides(BvMiniOutlook *outlook, BvAction *action)
{
    const double blows = first_blows(outlook, &outlook->own, &outlook->enemy) +
                         first_blows(outlook, &outlook->enemy, &outlook->own);
    for (int second = 0;
         outlook->options != NULL && outlook->turns_left > 1 && blows > 0 && second <= 1; second++)
        bv_candidates_add(outlook->options,
                          (float)(second ? outlook->weights->patience : blows) / 2,
                          BV_ACTION(outlook->side, BV_MINI_DO_GO, second));
    *action = BV_ACTION(outlook->side, BV_MINI_DO_GO,
                        outlook->turns_left == 1 || blows < outlook->weights->patience);
    return TRUE;
}
