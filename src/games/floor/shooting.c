/* P5: balls are thrown on screen, or the players say who fell. Units close up afterwards. */
#include "games/floor/ball.h"
#include "games/floor/steps.h"

static void tell_toppled(BvPosition *position, int piece, int figures)
{
    if (__builtin_popcount((guint)figures) >= BV_MAX_ARGS) {
        BV_EMIT(position, BV_FLOOR_EV_MOWN, piece,
                __builtin_popcount((guint)figures >> BV_FLOOR_TROOPER),
                (figures & BV_FIGURE_BIT(BV_FLOOR_OFFICER)) != 0,
                (figures & BV_FIGURE_BIT(BV_FLOOR_BEARER)) != 0);
    } else if (figures != 0) {
        BvEvent event = BV_EVENT(BV_FLOOR_EV_TOPPLED, BV_NONE, piece);
        for (; figures != 0; figures &= figures - 1)
            event.args[event.n_args++] = __builtin_ctz((guint)figures);
        bv_emit(position, &event);
    }
}

/* P9. */
static void stand_up_own_general(BvPosition *position)
{
    const int general = BV_FLOOR_GENERAL + bv_step(position)->side;
    if (bv_floor_fallen(position, general) == 0)
        return;
    bv_floor_set_fallen(position, general, 0);
    BV_EMIT(position, BV_FLOOR_EV_STOOD_UP, general);
}

static void tidy_up(BvPosition *position)
{
    const int side = bv_step(position)->side;
    const int general = BV_FLOOR_GENERAL + bv_enemy(side);
    for (int unit = 0; unit < bv_floor(position)->n_units; unit++)
        if (bv_floor_fallen(position, unit) != 0)
            bv_floor_lose(position, unit, bv_floor_fallen(position, unit));
    if (bv_floor_fallen(position, general) == 0) {
        bv_floor_end_turn(position);
        return;
    }
    bv_floor_score(position, side, BV_FLOOR_GENERAL_SHOT, general);
    bv_floor_end_game(position, BV_FLOOR_BY_SHOT);
}

static BvVerdict judge_done(const BvPosition *position, const BvAction *action, GString *why)
{
    if (action->n_args > 0 && action->args[0] != bv_floor(position)->active)
        return BV_REFUSE(why, "P3", _("Another unit has begun its turn."));
    return BV_ALLOWED;
}

static char *prompt_throw(const BvPosition *position)
{
    g_autofree char *unit = bv_floor_unit_title(position, bv_floor(position)->active);
    const int balls = bv_step(position)->count;
    return g_strdup_printf(ngettext("%s: throw %d ball", "%s: throw %d balls", (gulong)balls), unit,
                           balls);
}

static BvVerdict judge_throw(const BvPosition *position, const BvAction *action, GString *why)
{
    const BvXY aim = {action->args[0], action->args[1]};
    if (action->verb == BV_FLOOR_DO_DONE)
        return judge_done(position, action, why);
    if (!bv_floor_holds(position->rules, aim))
        return BV_REFUSE(why, "P5", _("That is off the floor."));
    if (!bv_xy_within(bv_ball_origin(position, bv_floor(position)->active), aim,
                      BV_FLOOR_LONGEST_THROW))
        return BV_REFUSE(why, "P5", _("A ball can be thrown at most %d batons."),
                         BV_FLOOR_LONGEST_THROW / BV_BATON);
    return BV_ALLOWED;
}

/* The sample is a throw towards each enemy. */
static void offer_throw(const BvPosition *position, int side, BvOffers *offers)
{
    for (int piece = 0; piece < BV_FLOOR_N_PIECES; piece++) {
        if (!bv_floor_is_present(position, piece) || bv_floor_side(position, piece) == side)
            continue;
        const BvXY aim = bv_ball_aim(position, bv_floor(position)->active,
                                     bv_floor_footprint(position, piece).centre);
        bv_offer(position, offers, &BV_ACTION(side, BV_FLOOR_DO_THROW, (int)aim.x, (int)aim.y));
    }
    bv_offers_add(offers, &BV_ACTION(side, BV_FLOOR_DO_DONE));
}

static void apply_throw(BvPosition *position, const BvAction *action)
{
    if (action->verb == BV_FLOOR_DO_DONE) {
        tidy_up(position);
        return;
    }
    bv_floor(position)->aim_x = (gint16)action->args[0];
    bv_floor(position)->aim_y = (gint16)action->args[1];
    bv_step(position)->kind = BV_FLOOR_AT_FLIGHT;
}

const BvStepKind bv_floor_at_throw = {
    .id = "throw",
    .verbs = BV_VERB_BIT(BV_FLOOR_DO_THROW) | BV_VERB_BIT(BV_FLOOR_DO_DONE),
    .can_be_passed = TRUE,
    .prompt = prompt_throw,
    .judge = judge_throw,
    .offer = offer_throw,
    .apply = apply_throw,
};

static void ask_flight(const BvPosition *position, BvQuestion *question)
{
    question->kind = BV_ASK_DRAW;
    question->verb = BV_FLOOR_DO_BOUNCE;
    question->count = BV_FLOOR_BOUNCES;
}

static char *prompt_flight(const BvPosition *position)
{
    return g_strdup(_("The ball is in the air"));
}

static int bounce_at(const BvPosition *position, int index)
{
    return index;
}

static void offer_flight(const BvPosition *position, int side, BvOffers *offers)
{
    bv_offers_add(offers, &BV_ACTION(BV_CHANCE, BV_FLOOR_DO_BOUNCE, 0));
}

static void apply_flight(BvPosition *position, const BvAction *action)
{
    BvFloor *floor = bv_floor(position);
    BvStep *step = bv_step(position);
    const BvBall ball =
        bv_ball_throw(position, floor->active, (BvXY){floor->aim_x, floor->aim_y}, action->args[0]);
    BV_EMIT(position, BV_FLOOR_EV_BALL, ball.stop, ball.n_toppled, (int)ball.from.x,
            (int)ball.from.y, (int)ball.lands.x, (int)ball.lands.y, (int)ball.rests.x,
            (int)ball.rests.y);
    for (int piece = 0; piece < BV_FLOOR_N_PIECES; piece++) {
        if (ball.toppled[piece] == 0)
            continue;
        bv_floor_set_fallen(position, piece,
                            bv_floor_fallen(position, piece) | ball.toppled[piece]);
        tell_toppled(position, piece, ball.toppled[piece]);
    }
    stand_up_own_general(position);
    floor->aim_x = floor->aim_y = 0;
    step->kind = BV_FLOOR_AT_THROW;
    if (--step->count == 0 || floor->teams[bv_enemy(step->side)].general_down)
        tidy_up(position);
}

const BvStepKind bv_floor_at_flight = {
    .id = "flight",
    .ask = ask_flight,
    .prompt = prompt_flight,
    .offer = offer_flight,
    .pile_item = bounce_at,
    .apply = apply_flight,
};

static char *prompt_fallen(const BvPosition *position)
{
    g_autofree char *unit = bv_floor_unit_title(position, bv_floor(position)->active);
    const int balls = bv_step(position)->count;
    return g_strdup_printf(ngettext("%s: throw %d ball, then say who fell",
                                    "%s: throw %d balls, then say who fell", (gulong)balls),
                           unit, balls);
}

/* With no figure named, it is the whole piece. */
static int figures_of(const BvPosition *position, const BvAction *action)
{
    int figures = 0;
    for (int i = 1; i < action->n_args; i++)
        figures |= BV_FIGURE_BIT(action->args[i]);
    return figures != 0 ? figures : bv_floor_figures(position, action->args[0]);
}

static BvVerdict judge_fallen(const BvPosition *position, const BvAction *action, GString *why)
{
    if (action->verb == BV_FLOOR_DO_DONE)
        return judge_done(position, action, why);
    const int figures = figures_of(position, action);
    if (figures == 0 || (figures & ~bv_floor_figures(position, action->args[0])) != 0)
        return BV_REFUSE(why, "P5", _("That unit has no such figure left."));
    return BV_ALLOWED;
}

static void offer_fallen(const BvPosition *position, int side, BvOffers *offers)
{
    bv_offers_add(offers, &BV_ACTION(side, BV_FLOOR_DO_DONE));
    for (int piece = 0; piece < BV_FLOOR_N_PIECES; piece++) {
        int figures = bv_floor_is_present(position, piece) ? bv_floor_figures(position, piece) : 0;
        for (; figures != 0; figures &= figures - 1) {
            const int figure = __builtin_ctz((guint)figures);
            const gboolean down = (bv_floor_fallen(position, piece) & BV_FIGURE_BIT(figure)) != 0;
            BvAction action =
                BV_ACTION(side, down ? BV_FLOOR_DO_STAND : BV_FLOOR_DO_TOPPLE, piece, figure);
            action.n_args = bv_floor_is_general(piece) ? 1 : 2;
            bv_offers_add(offers, &action);
        }
    }
}

static void apply_fallen(BvPosition *position, const BvAction *action)
{
    if (action->verb != BV_FLOOR_DO_DONE) {
        const int figures = figures_of(position, action);
        const int fallen = bv_floor_fallen(position, action->args[0]);
        bv_floor_set_fallen(position, action->args[0],
                            action->verb == BV_FLOOR_DO_TOPPLE ? fallen | figures
                                                               : fallen & ~figures);
        return;
    }
    int any = 0;
    for (int piece = 0; piece < BV_FLOOR_N_PIECES; piece++) {
        any |= bv_floor_fallen(position, piece);
        tell_toppled(position, piece, bv_floor_fallen(position, piece));
    }
    if (any == 0)
        BV_EMIT(position, BV_FLOOR_EV_MISSED);
    stand_up_own_general(position);
    tidy_up(position);
}

const BvStepKind bv_floor_at_fallen = {
    .id = "who-fell",
    .verbs = BV_VERB_BIT(BV_FLOOR_DO_TOPPLE) | BV_VERB_BIT(BV_FLOOR_DO_STAND) |
             BV_VERB_BIT(BV_FLOOR_DO_DONE),
    .ask = bv_floor_ask,
    .prompt = prompt_fallen,
    .judge = judge_fallen,
    .offer = offer_fallen,
    .apply = apply_fallen,
};
