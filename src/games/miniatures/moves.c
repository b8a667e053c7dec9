/* Ordinary moves and changes of formation (M2.2.6, M1.6, V3, V4). */
#include "games/miniatures/movement.h"
#include "games/miniatures/steps.h"

#define HALF_MOVE (BV_MINI_WHOLE_MOVE / 2)

static gboolean is_deploying(const BvPosition *position)
{
    return bv_mini_step(position) == BV_MINI_AT_DEPLOY;
}

static int share_of_move(const BvPosition *position, int unit, BvMiniFormation formation,
                         int length)
{
    return length * BV_MINI_WHOLE_MOVE / bv_mini_rate(position, unit, formation);
}

/* Even a turn that is free marks the unit as having begun its move. */
static void take_stance(BvPosition *position, int unit, const BvMiniStance *stance, int share)
{
    BvMiniUnit *state = bv_mini_edit_unit(position, unit);
    bv_mini_place(position, unit, stance);
    bv_mini_mark(position, unit, BV_MINI_MOVED, TRUE);
    /* At a table, falling into grande bande is free, and the players count grand tactical moves. */
    const gboolean uncounted =
        bv_mini_on_table(position) &&
        (stance->formation == BV_MINI_GRANDE_BANDE ||
         bv_mini(position)->generals[bv_mini_entry(position, unit)->general].led);
    if (!is_deploying(position) && !uncounted)
        state->spent = (gint16)MIN(state->spent + MAX(share, 1), BV_MINI_ALL_SPENT);
}

static BvPose pose_given(const BvAction *action)
{
    return bv_pose_at((BvXY){action->args[1], action->args[2]}, action->args[3]);
}

static BvVerdict judge_move(const BvPosition *position, const BvAction *action, GString *why)
{
    const BvPose from = bv_mini_pose(position, action->args[0]);
    const BvPose to = pose_given(action);
    if (to.x == from.x && to.y == from.y && to.facing == from.facing)
        return BV_REFUSE(why, NULL, _("It is there already."));
    return bv_mini_judge_move(position, action->args[0], to, why);
}

static void apply_move(BvPosition *position, const BvAction *action)
{
    const int unit = action->args[0];
    const BvMiniStance before = bv_mini_unit(position, unit)->stance;
    BvMiniStance stance = is_deploying(position) ? before : bv_mini_on_the_move(position, unit);
    stance.pose = pose_given(action);
    const int cost = bv_mini_move_cost(position, unit, stance.pose);
    if (stance.formation != before.formation)
        BV_EMIT(position, BV_MINI_EV_FORMED, unit, stance.formation);
    if (!is_deploying(position))
        BV_EMIT(position, BV_MINI_EV_MOVED, unit, MIN(cost, BV_LONGEST));
    take_stance(position, unit, &stance, share_of_move(position, unit, stance.formation, cost));
    bv_mini_note_hills(position);
}

const BvMiniOrder bv_mini_order_move = {BV_MINI_SCREEN_ONLY, .judge = judge_move,
                                        .apply = apply_move};

BvVerdict bv_mini_judge_formation(const BvPosition *position, int unit, BvMiniFormation formation,
                                  GString *why)
{
    const char *name = bv_words_label(&bv_mini_formation_words, NULL, formation);
    const int number = bv_mini_number(position, unit);
    if (bv_mini_formation(position, unit) == formation)
        return BV_REFUSE(why, NULL, _("Unit %d is already in %s."), number, name);
    if (bv_mini_can_form(position->rules, bv_mini_type_of(position->rules, unit), formation))
        return BV_ALLOWED;
    if (formation == BV_MINI_ATTACK_COLUMN && bv_mini_rules(position->rules)->linear_drill)
        return BV_REFUSE(why, "V3", _("There are no attack columns in this battle."));
    return BV_REFUSE(why, "M1.6", _("Unit %d cannot be in %s."), number, name);
}

BvVerdict bv_mini_judge_stance(const BvPosition *position, int unit, const BvMiniStance *stance,
                               BvSet ignored, GString *why)
{
    if (bv_mini_on_table(position))
        return BV_ALLOWED;
    return bv_mini_judge_hindrance(position, bv_mini_test_place(position, unit, stance, ignored),
                                   why);
}

/* A change of shape where it stands, for that share of a move. */
static BvVerdict judge_drill(const BvPosition *position, int unit, const BvMiniStance *stance,
                             int share, GString *why)
{
    const BvMiniUnit *state = bv_mini_unit(position, unit);
    const int whole = (1 + (state->command == BV_MINI_DOUBLE)) * BV_MINI_WHOLE_MOVE;
    if (is_deploying(position))
        return bv_mini_on_table(position) ? BV_ALLOWED
                                          : bv_mini_judge_deployment(position, unit, stance, why);
    const BvVerdict verdict = bv_mini_judge_mover(position, unit, why);
    if (verdict != BV_ALLOWED)
        return verdict;
    if (bv_mini_side(position, unit) != bv_mini(position)->mover)
        return BV_MINI_FORBID(position, why, "M2.2", _("It is the other side’s movement."));
    if (state->spent + share > whole)
        return BV_MINI_FORBID(position, why, "M1.6",
                              _("Unit %d has too little of its move left for that."),
                              bv_mini_number(position, unit));
    if (bv_mini_judge_stance(position, unit, stance, 0, why))
        return BV_REFUSED;
    return bv_mini_on_table(position) ? BV_ALLOWED
                                      : bv_mini_judge_keep_off(position, unit, stance, why);
}

static BvVerdict judge_form(const BvPosition *position, const BvAction *action, GString *why)
{
    if (bv_mini_judge_formation(position, action->args[0], action->args[1], why))
        return BV_REFUSED;
    const BvMiniStance stance = bv_mini_reformed(position, action->args[0], action->args[1]);
    return judge_drill(position, action->args[0], &stance, HALF_MOVE, why);
}

static void apply_form(BvPosition *position, const BvAction *action)
{
    const BvMiniStance stance = bv_mini_reformed(position, action->args[0], action->args[1]);
    take_stance(position, action->args[0], &stance, HALF_MOVE);
    BV_EMIT(position, BV_MINI_EV_FORMED, action->args[0], action->args[1]);
    bv_mini_note_hills(position);
}

const BvMiniOrder bv_mini_order_form = {.judge = judge_form, .apply = apply_form};

/* Each man turns where he stands, so a line becomes a column of divisions, and the reverse. */
static BvMiniStance turned(const BvPosition *position, int unit, BvAspect way, int *share)
{
    BvMiniStance stance = bv_mini_unit(position, unit)->stance;
    stance.pose.facing = (gint16)bv_facing(stance.pose.facing + 90 * (int)way);
    *share = bv_mini_is_formed(position, unit) ? HALF_MOVE : 0;
    if (way == BV_ASPECT_REAR)
        return stance;
    stance.formation = stance.formation == BV_MINI_LINE ? BV_MINI_DIVISIONS : BV_MINI_LINE;
    if (bv_mini_rules(position->rules)->linear_drill)
        *share = share_of_move(position, unit, stance.formation, BV_INCH);
    return stance;
}

static BvVerdict judge_turn(const BvPosition *position, const BvAction *action, GString *why)
{
    const int unit = action->args[0];
    const BvMiniFormation formation = bv_mini_formation(position, unit);
    if (action->args[1] == BV_ASPECT_FRONT)
        return BV_REFUSE(why, NULL, _("Turn it to the left, the right or the rear."));
    if (action->args[1] != BV_ASPECT_REAR &&
        (bv_mini_arm(position, unit) == BV_ARM_ARTILLERY ||
         (formation != BV_MINI_LINE && formation != BV_MINI_DIVISIONS)))
        return BV_REFUSE(why, "V3",
                         _("Only infantry or cavalry in line or column of divisions turns to a "
                           "flank. Others wheel."));
    int share = 0;
    const BvMiniStance stance = turned(position, unit, action->args[1], &share);
    return judge_drill(position, unit, &stance, share, why);
}

static void apply_turn(BvPosition *position, const BvAction *action)
{
    int share = 0;
    const BvMiniStance stance = turned(position, action->args[0], action->args[1], &share);
    take_stance(position, action->args[0], &stance, share);
    if (action->args[1] == BV_ASPECT_REAR)
        BV_EMIT(position, BV_MINI_EV_TURNED_ABOUT, action->args[0]);
    else
        BV_EMIT(position, BV_MINI_EV_FORMED, action->args[0], stance.formation);
    bv_mini_note_hills(position);
}

const BvMiniOrder bv_mini_order_turn = {.judge = judge_turn, .apply = apply_turn};

/* It costs what each end travels. */
static BvMiniStance spread(const BvPosition *position, int unit, int frontage, int *share)
{
    BvMiniStance stance = bv_mini_unit(position, unit)->stance;
    *share = share_of_move(position, unit, stance.formation, ABS(frontage - stance.frontage) / 2);
    stance.frontage = (gint16)frontage;
    return stance;
}

static BvVerdict judge_spread(const BvPosition *position, const BvAction *action, GString *why)
{
    const int unit = action->args[0];
    if (bv_mini_is_formed(position, unit))
        return BV_REFUSE(why, "M1.2",
                         _("Only a skirmish battalion or a grande bande chooses its frontage."));
    int least = 0;
    int most = 0;
    bv_mini_frontages(position, unit, &least, &most);
    if (action->args[1] < least || action->args[1] > most) {
        g_autofree char *from = bv_inches_text(least);
        g_autofree char *to = bv_inches_text(most);
        return BV_REFUSE(why, "M1.2", _("Its frontage is from %s to %s."), from, to);
    }
    if (action->args[1] == bv_mini_unit(position, unit)->stance.frontage)
        return BV_REFUSE(why, NULL, _("It has that frontage already."));
    int share = 0;
    const BvMiniStance stance = spread(position, unit, action->args[1], &share);
    if (judge_drill(position, unit, &stance, share, why))
        return BV_REFUSED;
    return bv_mini_judge_approach(position, unit, &stance, why);
}

static void apply_spread(BvPosition *position, const BvAction *action)
{
    int share = 0;
    const BvMiniStance stance = spread(position, action->args[0], action->args[1], &share);
    take_stance(position, action->args[0], &stance, share);
    BV_EMIT(position, BV_MINI_EV_SPREAD, action->args[0], action->args[1]);
    bv_mini_note_hills(position);
}

const BvMiniOrder bv_mini_order_spread = {BV_MINI_SCREEN_ONLY, .judge = judge_spread,
                                          .apply = apply_spread};

static void offer_pose(const BvPosition *position, int unit, BvPose pose, BvOffers *offers)
{
    bv_mini_offer(position, offers,
                  &BV_ACTION(bv_mini_side(position, unit), BV_MINI_DO_MOVE, unit, pose.x, pose.y,
                             pose.facing));
}

static void offer_poses(const BvPosition *position, int unit, BvOffers *offers)
{
    const BvPose pose = bv_mini_pose(position, unit);
    const int left = bv_mini_move_left(position, unit);
    offer_pose(position, unit, bv_pose_step(pose, pose.facing, left), offers);
    offer_pose(position, unit, bv_pose_step(pose, pose.facing, left / 2.0), offers);
    offer_pose(position, unit, bv_pose_step(pose, pose.facing + 180, left / 4.0), offers);
    for (int degrees = -20; degrees <= 20; degrees += 40) {
        const BvPose wheeled = bv_mini_wheeled(position, unit, degrees);
        offer_pose(position, unit, bv_pose_step(wheeled, wheeled.facing, left / 2.0), offers);
    }
}

/* A sample, for each unit that has not begun its move. */
void bv_mini_offer_moves(const BvPosition *position, int side, BvOffers *offers)
{
    BV_MINI_EACH_OF (unit, position, side) {
        const BvMiniUnit *state = bv_mini_unit(position, unit);
        if (state->spent > 0 || bv_mini_judge_mover(position, unit, NULL) ||
            ((is_deploying(position) || bv_mini_on_table(position)) &&
             bv_mini_is_marked(position, unit, BV_MINI_MOVED)))
            continue;
        if (!bv_mini_on_table(position))
            offer_poses(position, unit, offers);
        for (BvMiniFormation formation = 0; formation < BV_MINI_N_FORMATIONS; formation++)
            bv_mini_offer(position, offers, &BV_ACTION(side, BV_MINI_DO_FORM, unit, formation));
        for (BvAspect way = BV_ASPECT_RIGHT; way < BV_N_ASPECTS; way++)
            bv_mini_offer(position, offers, &BV_ACTION(side, BV_MINI_DO_TURN, unit, way));
        int ends[2];
        bv_mini_frontages(position, unit, &ends[0], &ends[1]);
        bv_mini_offer(position, offers,
                      &BV_ACTION(side, BV_MINI_DO_SPREAD, unit, (ends[0] + ends[1]) / 2));
    }
}

static gboolean run_move(BvPosition *position)
{
    if (bv_mini_on_table(position))
        return bv_mini_next_if(position, bv_mini(position)->skipping);
    BV_MINI_EACH_OF (unit, position, bv_step(position)->side)
        if (bv_mini_judge_mover(position, unit, NULL) == BV_ALLOWED)
            return FALSE;
    return bv_mini_next_if(position, TRUE);
}

static char *prompt_move(const BvPosition *position)
{
    const int side = bv_step(position)->side;
    if (!bv_mini_on_table(position))
        return g_strdup_printf(_("%s to move"), bv_mini_acting_name(position));
    return g_strdup_printf(_("%s to move the other units; %s may take opportunity fire"),
                           bv_mini_acting_name(position),
                           bv_side_name(position->rules, bv_enemy(side)));
}

static void offer_move(const BvPosition *position, int side, BvOffers *offers)
{
    bv_mini_offer_done(position, side, offers);
    if (side != bv_mini(position)->mover) {
        bv_mini_offer_pairs(position, side, BV_MINI_DO_FIRE, offers);
        return;
    }
    bv_mini_offer_units(position, side, BV_MINI_DO_GRAND, offers);
    bv_mini_offer_moves(position, side, offers);
}

const BvStepKind bv_mini_at_move = {
    .id = "move",
    BV_MINI_ORDERS(BV_MINI_VERB(DONE) | BV_MINI_VERB(SKIP) | BV_MINI_VERB(MOVE) |
                   BV_MINI_VERB(FORM) | BV_MINI_VERB(TURN) | BV_MINI_VERB(SPREAD) |
                   BV_MINI_VERB(GRAND) | BV_MINI_VERB(TEST) | BV_MINI_VERB(FIRE)),
    .run = run_move,
    .prompt = prompt_move,
    .offer = offer_move,
};
