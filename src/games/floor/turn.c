/* P3, P4, P6 and P8: a team uses one unit. */
#include "games/floor/steps.h"

static gboolean run_turn(BvPosition *position)
{
    BvFloor *floor = bv_floor(position);
    const int side = bv_step(position)->side;
    if (bv_floor_has_fresh(position, side))
        return FALSE;
    if (bv_floor_has_fresh(position, bv_enemy(side))) {
        BV_EMIT(position, BV_FLOOR_EV_PASSED, side);
        bv_step_go(position, BV_FLOOR_AT_TURN, bv_enemy(side), 0);
    } else if (floor->round == bv_floor_rules(position->rules)->rounds) {
        bv_floor_end_game(position, BV_FLOOR_BY_ROUNDS);
    } else {
        for (int unit = 0; unit < floor->n_units; unit++)
            floor->units[unit].marked = FALSE;
        floor->round++;
        BV_EMIT(position, BV_FLOOR_EV_ROUND, floor->round);
    }
    return TRUE;
}

static void ask_turn(const BvPosition *position, BvQuestion *question)
{
    bv_floor_ask(position, question);
    question->lull = bv_floor(position)->active == BV_NONE;
}

static char *prompt_turn(const BvPosition *position)
{
    const BvFloor *floor = bv_floor(position);
    if (floor->active == BV_NONE)
        return g_strdup_printf(_("%s: choose a unit"),
                               bv_side_name(position->rules, bv_step(position)->side));
    g_autofree char *unit = bv_floor_unit_title(position, floor->active);
    return g_strdup_printf(floor->moved ? _("%s has moved, and may shoot") : _("%s: what next?"),
                           unit);
}

static int unit_of(const BvPosition *position, const BvAction *action)
{
    return action->n_args > 0 ? action->args[0] : bv_floor(position)->active;
}

static BvVerdict judge_unit(const BvPosition *position, int unit, int side, GString *why)
{
    const int active = bv_floor(position)->active;
    if (unit == BV_NONE)
        return BV_REFUSE(why, "P3", _("Say which unit waits."));
    if (bv_floor_unit(position, unit)->troops == 0)
        return BV_REFUSE(why, "P3", _("That unit has nobody left."));
    if (bv_floor_side(position, unit) != side)
        return BV_REFUSE(why, "P3", _("That belongs to the other team."));
    if (bv_floor_unit(position, unit)->marked)
        return BV_REFUSE(why, "P3", _("That unit has had its turn this round."));
    if (active != BV_NONE && active != unit)
        return BV_REFUSE(why, "P3", _("Another unit has begun its turn."));
    return BV_ALLOWED;
}

static BvVerdict judge_charge(const BvPosition *position, int unit, int target, GString *why)
{
    BvPose pose;
    if (!bv_floor_is_regiment(position->rules, unit))
        return BV_REFUSE(why, "P6", _("A cannon never charges."));
    if (bv_floor(position)->moved)
        return BV_REFUSE(why, "P3", _("A unit that has moved cannot charge."));
    if (bv_floor_figures(position, target) == 0)
        return BV_REFUSE(why, "P6", _("There is nobody there to charge."));
    if (bv_floor_side(position, target) == bv_floor_side(position, unit))
        return BV_REFUSE(why, "P6", _("Those are friends!"));
    return bv_floor_is_real(position) ? BV_ALLOWED
                                      : bv_floor_judge_charge(position, unit, target, &pose, why);
}

static BvVerdict judge_crew(const BvPosition *position, const BvAction *action, GString *why)
{
    const int unit = action->args[0];
    const int cannon = action->args[1];
    const int crew = bv_floor_unit(position, cannon)->troops;
    if (!bv_floor_is_regiment(position->rules, unit) ||
        bv_floor_is_regiment(position->rules, cannon))
        return BV_REFUSE(why, "P8", _("It is a regiment that sends troops, and to a cannon."));
    if (crew > 0 && bv_floor_side(position, cannon) != action->side)
        return BV_REFUSE(why, "P8", _("The enemy still has that cannon."));
    if (crew >= BV_FLOOR_CREW)
        return BV_REFUSE(why, "P8", _("That cannon has its full crew."));
    if (action->args[2] < 1 || action->args[2] > BV_FLOOR_CREW - crew)
        return BV_REFUSE(why, "P8", _("Send at least 1 troop. The cannon has room for %d."),
                         BV_FLOOR_CREW - crew);
    if (action->args[2] > bv_floor_spare_crew(position, unit, cannon))
        return BV_REFUSE(why, "P8",
                         _("A regiment keeps its officer, its flag bearer and its last troop."));
    if (!bv_floor_is_real(position) && bv_floor_gap(position, unit, cannon) > BV_BATON + 2)
        return BV_REFUSE(why, "P8", _("The cannon is more than one baton away."));
    return BV_ALLOWED;
}

static BvVerdict judge_move(const BvPosition *position, const BvAction *action, GString *why)
{
    const gboolean real = action->verb == BV_FLOOR_DO_MOVED;
    if (bv_floor_judge_venue(position, real, why) == BV_REFUSED)
        return BV_REFUSED;
    if (bv_floor(position)->moved)
        return BV_REFUSE(why, "P4", _("A unit moves once in its turn."));
    return real ? BV_ALLOWED
                : bv_floor_judge_move(position, action->args[0], bv_floor_action_pose(action), why);
}

static BvVerdict judge_turn(const BvPosition *position, const BvAction *action, GString *why)
{
    if (action->verb == BV_FLOOR_DO_STOP)
        return bv_floor(position)->active == BV_NONE
                   ? BV_ALLOWED
                   : BV_REFUSE(why, "P9", _("Finish this unit’s turn first."));
    const int unit = unit_of(position, action);
    if (judge_unit(position, unit, action->side, why) == BV_REFUSED)
        return BV_REFUSED;
    const guint foes = bv_floor_foes(position, unit);
    if (action->verb == BV_FLOOR_DO_FIGHT)
        return foes & 1U << action->args[1]
                   ? BV_ALLOWED
                   : BV_REFUSE(why, "P7", _("Those two are not in a fight. Charge first."));
    if (foes != 0)
        return BV_REFUSE(why, "P7", _("A unit in a fight can only fight."));
    switch (action->verb) {
    case BV_FLOOR_DO_MOVE:
    case BV_FLOOR_DO_MOVED:
        return judge_move(position, action, why);
    case BV_FLOOR_DO_CHARGE:
        return judge_charge(position, unit, action->args[1], why);
    case BV_FLOOR_DO_CREW:
        return judge_crew(position, action, why);
    default:
        return BV_ALLOWED;
    }
}

static void offer_moves(const BvPosition *position, int side, int unit, BvOffers *offers)
{
    if (bv_floor_is_real(position)) {
        bv_offer(position, offers, &BV_ACTION(side, BV_FLOOR_DO_MOVED, unit));
        return;
    }
    for (int way = 0; way < 360; way += 45) {
        const BvPose to =
            bv_pose_step(bv_floor_pose(position, unit), way, bv_floor_reach(position->rules, unit));
        bv_offer(position, offers, &BV_ACTION(side, BV_FLOOR_DO_MOVE, unit, to.x, to.y, way));
    }
}

static void offer_unit(const BvPosition *position, int side, int unit, BvOffers *offers)
{
    bv_offer(position, offers, &BV_ACTION(side, BV_FLOOR_DO_SHOOT, unit));
    for (int piece = 0; piece < BV_FLOOR_N_PIECES; piece++) {
        if (!bv_floor_is_present(position, piece))
            continue;
        bv_offer(position, offers, &BV_ACTION(side, BV_FLOOR_DO_CHARGE, unit, piece));
        if (bv_floor_is_general(piece))
            continue;
        bv_offer(position, offers, &BV_ACTION(side, BV_FLOOR_DO_FIGHT, unit, piece));
        for (int troops = bv_floor_spare_crew(position, unit, piece); troops > 0; troops--)
            bv_offer(position, offers, &BV_ACTION(side, BV_FLOOR_DO_CREW, unit, piece, troops));
    }
    offer_moves(position, side, unit, offers);
    bv_offer(position, offers, &BV_ACTION(side, BV_FLOOR_DO_DONE, unit));
}

static void offer_turn(const BvPosition *position, int side, BvOffers *offers)
{
    for (int unit = 0; unit < bv_floor(position)->n_units; unit++)
        if (judge_unit(position, unit, side, NULL) != BV_REFUSED)
            offer_unit(position, side, unit, offers);
    bv_offer(position, offers, &BV_ACTION(side, BV_FLOOR_DO_STOP));
}

/* A unit that is charged from the side or behind turns to meet it, if it is free and has room. */
static void close_in(BvPosition *position, int unit, int target)
{
    BvPose pose;
    bv_floor_judge_charge(position, unit, target, &pose, NULL);
    bv_floor_unit(position, unit)->pose = pose;
    if (bv_floor_is_general(target) || bv_floor_foes(position, target) != 0)
        return;
    const BvPose turned = {pose.x, pose.y, (gint16)bv_facing(pose.facing + 180)};
    const BvRect rect = bv_floor_footprint_at(position, target, turned);
    if (turned.facing != bv_floor_pose(position, target).facing &&
        bv_floor_judge_room(position, &rect, target, BV_NONE, NULL) != BV_REFUSED)
        bv_floor_unit(position, target)->pose = turned;
}

static void charge(BvPosition *position, int unit, int target)
{
    if (!bv_floor_is_real(position))
        close_in(position, unit, target);
    BV_EMIT(position, BV_FLOOR_EV_CHARGED, unit, target);
    if (bv_floor_is_general(target)) {
        bv_floor_score(position, bv_floor_side(position, unit), BV_FLOOR_GENERAL_CAPTURED, target);
        bv_floor_end_game(position, BV_FLOOR_BY_CAPTURE);
        return;
    }
    bv_floor_unit(position, unit)->charged = (gint8)target;
    bv_floor_begin_fight(position, target);
}

/* A cannon that was empty waits for the next round. */
static void send_crew(BvPosition *position, int unit, int cannon, int troops)
{
    BvFloorUnit *from = bv_floor_unit(position, unit);
    BvFloorUnit *to = bv_floor_unit(position, cannon);
    if (to->troops == 0) {
        to->side = from->side;
        to->player = from->player;
        to->marked = TRUE;
    }
    from->troops = (gint8)(from->troops - troops);
    to->troops = (gint8)(to->troops + troops);
    BV_EMIT(position, BV_FLOOR_EV_CREWED, unit, cannon, troops);
}

static void move(BvPosition *position, int unit, const BvAction *action)
{
    if (action->verb == BV_FLOOR_DO_MOVE)
        bv_floor_unit(position, unit)->pose = bv_floor_action_pose(action);
    bv_floor(position)->moved = TRUE;
    BV_EMIT(position, BV_FLOOR_EV_MOVED, unit);
    if (!bv_floor_is_regiment(position->rules, unit))
        bv_floor_end_turn(position);
}

static void apply_turn(BvPosition *position, const BvAction *action)
{
    BvFloor *floor = bv_floor(position);
    if (action->verb == BV_FLOOR_DO_STOP) {
        BV_EMIT(position, BV_FLOOR_EV_ASKED, action->side);
        bv_step_go(position, BV_FLOOR_AT_STOP, bv_enemy(action->side), 0);
        return;
    }
    const int unit = unit_of(position, action);
    const gboolean begins = floor->active == BV_NONE;
    if (begins) {
        floor->active = (gint8)unit;
        floor->turns = (gint16)MIN(floor->turns + 1, G_MAXINT16);
        BV_EMIT(position, BV_FLOOR_EV_USED, action->side, unit);
    }
    switch (action->verb) {
    case BV_FLOOR_DO_SHOOT:
        BV_EMIT(position, BV_FLOOR_EV_SHOOTS, unit, bv_floor_balls(position, unit));
        bv_step_go(position, bv_floor_is_real(position) ? BV_FLOOR_AT_FALLEN : BV_FLOOR_AT_THROW,
                   action->side, bv_floor_balls(position, unit));
        break;
    case BV_FLOOR_DO_CHARGE:
        charge(position, unit, action->args[1]);
        break;
    case BV_FLOOR_DO_FIGHT:
        bv_floor_begin_fight(position, action->args[1]);
        break;
    case BV_FLOOR_DO_CREW:
        send_crew(position, unit, action->args[1], action->args[2]);
        break;
    case BV_FLOOR_DO_DONE:
        if (begins)
            BV_EMIT(position, BV_FLOOR_EV_WAITED, unit);
        bv_floor_end_turn(position);
        break;
    default:
        move(position, unit, action);
    }
}

const BvStepKind bv_floor_at_turn = {
    .id = "turn",
    .verbs = BV_VERB_BIT(BV_FLOOR_DO_MOVE) | BV_VERB_BIT(BV_FLOOR_DO_MOVED) |
             BV_VERB_BIT(BV_FLOOR_DO_SHOOT) | BV_VERB_BIT(BV_FLOOR_DO_CHARGE) |
             BV_VERB_BIT(BV_FLOOR_DO_FIGHT) | BV_VERB_BIT(BV_FLOOR_DO_CREW) |
             BV_VERB_BIT(BV_FLOOR_DO_DONE) | BV_VERB_BIT(BV_FLOOR_DO_STOP),
    .can_be_passed = TRUE,
    .run = run_turn,
    .ask = ask_turn,
    .prompt = prompt_turn,
    .judge = judge_turn,
    .offer = offer_turn,
    .apply = apply_turn,
};
