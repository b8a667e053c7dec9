#include "ai/coach/exercise.h"

#include "ai/battle/plans.h"
#include "ai/battle/recruit.h"
#include "games/battle/movement.h"
#include "games/battle/odds.h"
#include "games/battle/targets.h"

#define SURE 100.0 /* more than any fight is worth */

/* The search of one turn for a way to practise one lesson. */
typedef struct {
    const BvPosition *view;
    int pupil;
    BvLesson lesson;
    const BvTurn *turn;
    double worth; /* of the best so far; 0 while there is none */
    BvAction action;
} Search;

static void consider(Search *search, double worth, BvAction action)
{
    if (worth <= search->worth)
        return;
    search->worth = worth;
    search->action = action;
}

/* The order's best attack of this kind, which is worth 0 if it has none. */
static double best_attack(const Search *search, const BvOrder *order, BvCombatKind kind, int *best)
{
    const BvAllowance allowed = bv_order_allowance(search->view, search->turn, order);
    /* Infantry shows the plainest combat, since cavalry may be met by a square. */
    const gboolean plain =
        bv_piece_arm(search->view, &bv_battle(search->view)->pieces[order->piece]) ==
        BV_ARM_INFANTRY;
    double most = 0;
    BV_EACH_HEX (target, bv_targets(search->view, search->turn, order, &allowed, kind)) {
        BvCombatForecast forecast;
        bv_forecast_attack(search->view, order, kind, target, 0, &forecast);
        const double worth = (plain ? 3 : 1) * SURE + forecast.risks[BV_DEFENDER].mean_loss -
                             forecast.risks[BV_ATTACKER].mean_loss;
        if (worth > most) {
            most = worth;
            *best = target;
        }
    }
    return most;
}

static double move_worth(const Search *search, const BvOrder *moved, gboolean fights)
{
    const BvHexes objectives = bv_battle(search->view)->sides[bv_enemy(search->pupil)].objectives;
    int target = BV_NONE;
    if (search->lesson == BV_LESSON_OBJECTIVES)
        return bv_hexes_has(objectives, moved->hex) ? SURE : 0;
    const double attack =
        fights ? best_attack(search, moved, search->lesson == BV_LESSON_MELEE ? BV_MELEE : BV_FIRE,
                             &target)
               : 0;
    /* Any move teaches orders, but one that brings a shot leads on to the next lesson. */
    if (search->lesson == BV_LESSON_ORDERS)
        return attack +
               bv_hex_rank(moved->hex, bv_battle_baseline(bv_battle(search->view), search->pupil));
    return attack;
}

static void search_order(Search *search, const BvOrder *order)
{
    const BvAllowance allowed = bv_order_allowance(search->view, search->turn, order);
    const gboolean fire = search->lesson == BV_LESSON_FIRE;
    BvReach reach;
    if (fire || search->lesson == BV_LESSON_MELEE) {
        int target = BV_NONE;
        const double worth = best_attack(search, order, fire ? BV_FIRE : BV_MELEE, &target);
        /* Doubled, since an attack from where it stands saves a click. */
        consider(search, 2 * worth,
                 BV_ACTION(search->pupil, fire ? BV_ACT_FIRE : BV_ACT_MELEE, order->piece, target));
    }
    /* No lesson is worth leaving an objective for. */
    if (bv_hexes_has(bv_battle(search->view)->sides[bv_enemy(search->pupil)].objectives,
                     order->hex))
        return;
    bv_movement_reach(search->view, order, &allowed, &reach);
    BV_EACH_HEX (hex, reach.ends) {
        const BvOrder moved = bv_movement_follow(search->view, order, &reach, hex);
        consider(search, move_worth(search, &moved, bv_hexes_has(reach.fighting, hex)),
                 BV_ACTION(search->pupil, BV_ACT_MOVE, order->piece, hex));
    }
}

/* `only` is the one unit to look at, or BV_NONE. */
static void search_turn(Search *search, int only)
{
    const BvBattle *battle = bv_battle(search->view);
    if (bv_battle_step(search->view) == BV_AT_ORDER) {
        if (bv_unit_at(battle, battle->order.hex) == battle->order.piece)
            search_order(search, &battle->order);
        return;
    }
    BV_EACH_HEX (hex, battle->board.units[search->pupil]) {
        const int unit = bv_unit_at(battle, hex);
        if ((only != BV_NONE && unit != only) ||
            !bv_command_reaches(search->view, search->turn, unit))
            continue;
        const BvOrder order = bv_order_begin(search->view, unit);
        search_order(search, &order);
    }
}

/* Of two cards that serve alike, the earlier in the table is the simpler to learn on. */
static void search_hand(Search *search)
{
    const BvPile *hand = &bv_battle(search->view)->sides[search->pupil].hand;
    for (BvBattleCard card = 0; card < BV_N_BATTLE_CARDS; card++) {
        if (hand->of[card] == 0)
            continue;
        g_autoptr(BvPosition) trial = bv_position_copy(search->view);
        const BvAction play = BV_ACTION(search->pupil, BV_ACT_PLAY, card);
        const BvTurn turn = bv_command_turn(trial, search->pupil, card);
        ((BvBattle *)trial->state)->turn = turn;
        Search inner = {trial, search->pupil, search->lesson, &turn};
        search_turn(&inner, BV_NONE);
        consider(search, inner.worth, play);
    }
}

static BvExercise practise(const BvPosition *view, int pupil, const gboolean *learned, int only)
{
    for (BvLesson lesson = BV_LESSON_ORDERS; lesson < BV_N_LESSONS; lesson++) {
        Search search = {view, pupil, lesson, &bv_battle(view)->turn};
        if (learned[lesson])
            continue;
        if (bv_battle_step(view) == BV_AT_PLAY)
            search_hand(&search);
        else
            search_turn(&search, only);
        if (search.worth > 0)
            return (BvExercise){(int)lesson, search.action};
    }
    return (BvExercise){BV_NONE};
}

static gboolean is_plain(const BvPosition *view, const BvPlan *plan, int pupil)
{
    if (plan->verb != BV_ACT_MOVE && plan->verb != BV_ACT_FIRE && plan->verb != BV_ACT_MELEE)
        return FALSE;
    const BvPiece *piece = &bv_battle(view)->pieces[plan->piece];
    const BvAction action = bv_plan_action(plan, pupil);
    return bv_is_hex(piece->where) && bv_piece_arm(view, piece) != BV_ARM_LEADER &&
           bv_position_judge(view, &action, NULL) == BV_ALLOWED;
}

/* As `recruit` would order, but without leaders and special orders, which are no part of the
 * lessons. */
static BvAction plain_order(const BvPosition *view, int pupil, int preferred)
{
    g_autofree BvOutlook *outlook = g_new(BvOutlook, 1);
    bv_outlook_init(outlook, view, pupil);
    if (bv_battle_step(view) == BV_AT_ORDER) {
        const BvPlan plan = bv_plan_order(outlook, &bv_battle(view)->order, BV_PLAN_ANYTHING);
        return is_plain(view, &plan, pupil) ? bv_plan_action(&plan, pupil)
                                            : BV_ACTION(pupil, BV_ACT_HOLD);
    }
    BvPlans plans;
    const BvPlan *best = NULL;
    bv_plans_list(outlook, BV_PLAN_ANYTHING, &plans);
    for (const BvPlan *plan = plans.of; plan < plans.of + plans.count; plan++)
        if (is_plain(view, plan, pupil) &&
            (best == NULL || (plan->piece == preferred && best->piece != preferred)))
            best = plan;
    return best != NULL ? bv_plan_action(best, pupil) : BV_ACTION(pupil, BV_ACT_DONE);
}

static BvExercise next_order(const BvPosition *view, int pupil, const gboolean *learned,
                             BvInHand in_hand)
{
    const BvAction melee = BV_ACTION(pupil, BV_ACT_MELEE, in_hand.piece, in_hand.target);
    if (in_hand.piece != BV_NONE && in_hand.target != BV_NONE &&
        bv_position_judge(view, &melee, NULL) != BV_REFUSED)
        return (BvExercise){learned[BV_LESSON_MELEE] ? BV_NONE : BV_LESSON_MELEE, melee};
    const BvExercise best = practise(view, pupil, learned, BV_NONE);
    if (best.lesson == BV_NONE)
        return (BvExercise){BV_NONE, plain_order(view, pupil, in_hand.piece)};
    if (in_hand.piece == BV_NONE || in_hand.piece == best.action.args[0])
        return best;
    const BvExercise own = practise(view, pupil, learned, in_hand.piece);
    return own.lesson != BV_NONE ? own : best;
}

BvExercise bv_coach_exercise(const BvPosition *view, int pupil,
                             const gboolean learned[BV_N_LESSONS], BvInHand in_hand)
{
    const BvBattleStep step = bv_battle_step(view);
    if (step == BV_AT_ORDERS || step == BV_AT_ORDER)
        return next_order(view, pupil, learned, in_hand);
    if (step == BV_AT_ADVANCE && !learned[BV_LESSON_OBJECTIVES] &&
        bv_hexes_has(bv_battle(view)->sides[bv_enemy(pupil)].objectives, bv_step(view)->count))
        return (BvExercise){BV_LESSON_OBJECTIVES, BV_ACTION(pupil, BV_ACT_ADVANCE)};
    const BvExercise exercise =
        step == BV_AT_PLAY ? practise(view, pupil, learned, BV_NONE) : (BvExercise){BV_NONE};
    if (exercise.lesson != BV_NONE)
        return exercise;
    g_autofree BvOffers *scratch = g_new(BvOffers, 1);
    BvRng rng = {0};
    return (BvExercise){BV_NONE, bv_battle_recruit(view, pupil, scratch, &rng)};
}
