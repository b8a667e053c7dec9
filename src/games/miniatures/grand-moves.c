/* The roll for a grand tactical move, and what each of its moves buys (V5.3, V5.4). */
#include "games/miniatures/grand.h"
#include "games/miniatures/steps.h"
#include "games/miniatures/text.h"

static int dressing_of(const BvPosition *position)
{
    return bv_mini(position)->grand.dressing;
}

static BvVerdict judge_grand(const BvPosition *position, const BvAction *action, GString *why)
{
    return bv_mini_judge_grand(position, action->args[0], why);
}

static void apply_grand(BvPosition *position, const BvAction *action)
{
    const int general = bv_mini_entry(position, action->args[0])->general;
    BV_MINI_EACH_UNDER (unit, position, general) {
        BvMiniUnit *state = bv_mini_edit_unit(position, unit);
        state->spent = BV_MINI_ALL_SPENT;
        if (state->command == BV_MINI_DOUBLE)
            state->command = BV_MINI_IN_COMMAND;
    }
    bv_mini_edit(position)->generals[general].led = TRUE;
    bv_mini_edit(position)->grand.dressing = (gint16)action->args[0];
    bv_step_push(position, BV_MINI_AT_GRAND_ROLL, action->side, general);
}

const BvMiniOrder bv_mini_order_grand = {.judge = judge_grand, .apply = apply_grand};

static char *prompt_roll(const BvPosition *position)
{
    const int general = bv_mini_in_hand(position);
    g_autofree char *name = bv_mini_general_label(position->rules, general);
    return g_strdup_printf(_("Roll a die for %s: up to %d gives as many moves, and more gives one"),
                           name, bv_mini(position)->generals[general].rating);
}

void bv_mini_end_grand(BvPosition *position)
{
    BV_MINI_EACH (unit, position)
        bv_mini_mark(position, unit, BV_MINI_LIFTED, FALSE);
    bv_mini_edit(position)->grand.dressing = BV_NONE;
    bv_mini_edit(position)->grand.moves = 0;
    bv_step_pop(position);
}

static void apply_roll(BvPosition *position, const BvAction *action)
{
    const int general = bv_mini_in_hand(position);
    const int rating = bv_mini(position)->generals[general].rating;
    const int moves = action->args[0] <= rating ? action->args[0] : 1;
    BV_EMIT(position, BV_MINI_EV_GRAND, general, action->args[0], rating, moves,
            bv_mini_grand_pace(position, general));
    bv_mini_edit(position)->grand.moves = (gint8)moves;
    bv_step(position)->kind = BV_MINI_AT_GRAND;
    if (!bv_mini_on_table(position))
        return;
    /* The players spend the moves with the figures, and report any change of formation. */
    BV_MINI_EACH_UNDER (unit, position, general)
        bv_mini_edit_unit(position, unit)->spent = 0;
    bv_mini_end_grand(position);
}

const BvStepKind bv_mini_at_grand_roll = {
    .id = "grand-move-roll",
    .ask = bv_mini_ask_one_die,
    .prompt = prompt_roll,
    .apply = apply_roll,
};

/* A move that it has, and may spend. `unit` is BV_NONE for the whole formation. */
static BvVerdict judge_spending(const BvPosition *position, int unit, GString *why)
{
    if (unit != BV_NONE && bv_mini_entry(position, unit)->general != bv_mini_in_hand(position))
        return BV_REFUSE(why, "V5.1", _("Unit %d is not in this formation."),
                         bv_mini_number(position, unit));
    if (bv_mini(position)->grand.moves == 0)
        return BV_REFUSE(why, "V5.3", _("The formation has no moves left."));
    return bv_mini_judge_halt(position, bv_mini_in_hand(position), why);
}

static void spend(BvPosition *position)
{
    bv_mini_edit(position)->grand.moves--;
    bv_mini_note_hills(position);
    if (bv_mini_grand_is_halted(position, bv_mini_in_hand(position)))
        BV_EMIT(position, BV_MINI_EV_HALTED, bv_mini_in_hand(position));
}

static void set_down(BvPosition *position, int unit, BvPose pose)
{
    BvMiniStance stance = bv_mini_on_the_move(position, unit);
    stance.pose = pose;
    bv_mini_end_move(position, unit, &stance);
    bv_mini_mark(position, unit, BV_MINI_LIFTED, FALSE);
}

/* An attached general goes with his unit. */
static void carry_general(BvPosition *position, BvPose to)
{
    BvMiniGeneral *general = &bv_mini_edit(position)->generals[bv_mini_in_hand(position)];
    to = bv_mini_within_table(position, to);
    if (general->attached == BV_NONE &&
        !bv_mini_fords(position, bv_pose_xy(general->pose), bv_pose_xy(to)))
        general->pose = to;
}

static BvVerdict judge_advance(const BvPosition *position, const BvAction *action, GString *why)
{
    return judge_spending(position, BV_NONE, why)
               ? BV_REFUSED
               : bv_mini_judge_advance(position, action->args[0], why);
}

static void apply_advance(BvPosition *position, const BvAction *action)
{
    const int general = bv_mini_in_hand(position);
    const int facing = bv_mini_pose(position, dressing_of(position)).facing;
    BV_MINI_EACH_UNDER (unit, position, general)
        set_down(position, unit, bv_mini_grand_advanced(position, unit, action->args[0]).pose);
    carry_general(position,
                  bv_pose_step(bv_mini(position)->generals[general].pose, facing, action->args[0]));
    BV_EMIT(position, BV_MINI_EV_ADVANCED, general, action->args[0]);
    spend(position);
}

const BvMiniOrder bv_mini_order_advance = {.judge = judge_advance, .apply = apply_advance};

static BvVerdict judge_reforming(const BvPosition *position, int unit, BvMiniFormation formation,
                                 GString *why)
{
    if (formation == BV_MINI_SQUARE)
        return BV_REFUSE(why, "V5.2", _("No unit may be in square in a grand tactical move."));
    if (bv_mini_judge_formation(position, unit, formation, why))
        return BV_REFUSED;
    const BvMiniStance stance = bv_mini_reformed(position, unit, formation);
    return bv_mini_judge_stance(position, unit, &stance, 0, why)
               ? BV_REFUSED
               : bv_mini_judge_keep_off(position, unit, &stance, why);
}

static void reform(BvPosition *position, int unit, BvMiniFormation formation)
{
    const BvMiniStance stance = bv_mini_reformed(position, unit, formation);
    bv_mini_end_move(position, unit, &stance);
    BV_EMIT(position, BV_MINI_EV_FORMED, unit, formation);
}

static BvVerdict judge_form_one(const BvPosition *position, const BvAction *action, GString *why)
{
    return judge_spending(position, action->args[0], why)
               ? BV_REFUSED
               : judge_reforming(position, action->args[0], action->args[1], why);
}

static void apply_form_one(BvPosition *position, const BvAction *action)
{
    reform(position, action->args[0], action->args[1]);
    spend(position);
}

const BvMiniOrder bv_mini_order_form_one = {.judge = judge_form_one, .apply = apply_form_one};

static BvVerdict judge_form_all(const BvPosition *position, const BvAction *action, GString *why)
{
    if (judge_spending(position, BV_NONE, why))
        return BV_REFUSED;
    BV_MINI_EACH_UNDER (unit, position, bv_mini_in_hand(position))
        if (judge_reforming(position, unit, action->args[0], NULL) == BV_ALLOWED)
            return BV_ALLOWED;
    return BV_REFUSE(why, "V5.4", _("No unit of the formation can change to %s."),
                     bv_words_label(&bv_mini_formation_words, NULL, action->args[0]));
}

/* Each does so if it can, and has room. */
static void apply_form_all(BvPosition *position, const BvAction *action)
{
    BV_MINI_EACH_UNDER (unit, position, bv_mini_in_hand(position))
        if (judge_reforming(position, unit, action->args[0], NULL) == BV_ALLOWED)
            reform(position, unit, action->args[0]);
    spend(position);
}

const BvMiniOrder bv_mini_order_form_all = {.judge = judge_form_all, .apply = apply_form_all};

static BvVerdict judge_dress(const BvPosition *position, const BvAction *action, GString *why)
{
    if (action->args[0] == dressing_of(position))
        return BV_REFUSE(why, NULL, _("It is the dressing unit already."));
    return judge_spending(position, action->args[0], why)
               ? BV_REFUSED
               : bv_mini_judge_dressing(position, action->args[0], why);
}

static void apply_dress(BvPosition *position, const BvAction *action)
{
    bv_mini_edit(position)->grand.dressing = (gint16)action->args[0];
    bv_mini_mark(position, action->args[0], BV_MINI_LIFTED, FALSE);
    BV_EMIT(position, BV_MINI_EV_DRESSING, action->args[0]);
    spend(position);
}

const BvMiniOrder bv_mini_order_dress = {.judge = judge_dress, .apply = apply_dress};

static BvPose pivot_given(const BvAction *action)
{
    return bv_pose_at((BvXY){action->args[0], action->args[1]}, action->args[2]);
}

static BvVerdict judge_pivot(const BvPosition *position, const BvAction *action, GString *why)
{
    const int unit = dressing_of(position);
    const BvPose pose = pivot_given(action);
    const BvRect before = bv_mini_footprint(position, unit);
    const BvRect after = bv_rect_at(pose, 2 * before.half_width, 2 * before.half_depth);
    if (judge_spending(position, BV_NONE, why))
        return BV_REFUSED;
    if (pose.facing == bv_mini_pose(position, unit).facing)
        return BV_REFUSE(why, NULL, _("It faces that way already."));
    if (bv_rects_gap(&before, &after) > 2)
        return BV_REFUSE(why, "V5.4", _("The dressing unit turns on or touching its old ground."));
    return bv_mini_judge_set_down(position, unit, pose, 0, why);
}

static void apply_pivot(BvPosition *position, const BvAction *action)
{
    const int dressing = dressing_of(position);
    const BvPose from = bv_mini_pose(position, dressing);
    const BvPose to = pivot_given(action);
    const BvPose swung = bv_pose_swing(bv_mini(position)->generals[bv_mini_in_hand(position)].pose,
                                       bv_pose_xy(from), bv_facing_change(from.facing, to.facing));
    BV_MINI_EACH_UNDER (unit, position, bv_mini_in_hand(position))
        bv_mini_mark(position, unit, BV_MINI_LIFTED, TRUE);
    set_down(position, dressing, to);
    carry_general(position, bv_pose_at((BvXY){swung.x + to.x - from.x, swung.y + to.y - from.y},
                                       swung.facing));
    BV_EMIT(position, BV_MINI_EV_ALIGNED, dressing, to.facing);
    spend(position);
}

const BvMiniOrder bv_mini_order_pivot = {.judge = judge_pivot, .apply = apply_pivot};

static BvPose place_given(const BvPosition *position, const BvAction *action)
{
    const int model = action->verb == BV_MINI_DO_ALIGN ? dressing_of(position) : action->args[0];
    return bv_pose_at((BvXY){action->args[1], action->args[2]},
                      bv_mini_pose(position, model).facing);
}

static BvVerdict judge_align(const BvPosition *position, const BvAction *action, GString *why)
{
    const int unit = action->args[0];
    if (judge_spending(position, unit, why))
        return BV_REFUSED;
    if (bv_mini_grand_is_dressed(position, unit))
        return BV_REFUSE(why, "V5.4", _("Unit %d already faces as the dressing unit does."),
                         bv_mini_number(position, unit));
    return bv_mini_judge_set_down(position, unit, place_given(position, action), 0, why);
}

static void align(BvPosition *position, int unit, BvPose pose)
{
    set_down(position, unit, pose);
    BV_EMIT(position, BV_MINI_EV_ALIGNED, unit, pose.facing);
}

static void apply_align(BvPosition *position, const BvAction *action)
{
    align(position, action->args[0], place_given(position, action));
    spend(position);
}

const BvMiniOrder bv_mini_order_align = {.judge = judge_align, .apply = apply_align};

static gboolean can_align(const BvPosition *position, int unit, BvPose *pose)
{
    return !bv_mini_grand_is_line(position, unit) && !bv_mini_grand_is_dressed(position, unit) &&
           bv_mini_grand_place(position, unit, 0, pose);
}

static BvVerdict judge_align_all(const BvPosition *position, const BvAction *action, GString *why)
{
    BvPose pose;
    if (judge_spending(position, BV_NONE, why))
        return BV_REFUSED;
    BV_MINI_EACH_UNDER (unit, position, bv_mini_in_hand(position))
        if (can_align(position, unit, &pose))
            return BV_ALLOWED;
    return BV_REFUSE(why, "V5.4", _("No column is left to turn."));
}

static void apply_align_all(BvPosition *position, const BvAction *action)
{
    BvPose pose;
    BV_MINI_EACH_UNDER (unit, position, bv_mini_in_hand(position))
        if (can_align(position, unit, &pose))
            align(position, unit, pose);
    spend(position);
}

const BvMiniOrder bv_mini_order_align_all = {.judge = judge_align_all, .apply = apply_align_all};

static BvVerdict judge_set_down(const BvPosition *position, const BvAction *action, GString *why)
{
    if (!bv_mini_is_marked(position, action->args[0], BV_MINI_LIFTED))
        return BV_REFUSE(why, "V5.4",
                         _("A unit that has not turned is set down once, after the dressing unit "
                           "turns."));
    return bv_mini_judge_set_down(position, action->args[0], place_given(position, action), 0, why);
}

static void apply_set_down(BvPosition *position, const BvAction *action)
{
    set_down(position, action->args[0], place_given(position, action));
    BV_EMIT(position, BV_MINI_EV_SET_DOWN, action->args[0]);
    bv_mini_note_hills(position);
}

const BvMiniOrder bv_mini_order_set_down = {.judge = judge_set_down, .apply = apply_set_down};

static BvVerdict judge_tactical(const BvPosition *position, const BvAction *action, GString *why)
{
    if (bv_mini(position)->grand.moves == 0)
        return BV_REFUSE(why, "V5.3", _("The formation has no moves left."));
    return BV_ALLOWED;
}

static void apply_tactical(BvPosition *position, const BvAction *action)
{
    BV_MINI_EACH_UNDER (unit, position, bv_mini_in_hand(position))
        bv_mini_edit_unit(position, unit)->spent = 0;
    BV_EMIT(position, BV_MINI_EV_TACTICAL, bv_mini_in_hand(position));
    bv_mini_end_grand(position);
}

const BvMiniOrder bv_mini_order_tactical = {.judge = judge_tactical, .apply = apply_tactical};

static gboolean run_grand(BvPosition *position)
{
    int lifted[BV_MAX_ARGS];
    if (bv_mini(position)->grand.moves > 0 ||
        bv_mini_list_marked(position, BV_MINI_LIFTED, lifted) > 0)
        return FALSE;
    bv_mini_end_grand(position);
    return TRUE;
}

static char *prompt_grand(const BvPosition *position)
{
    const int moves = bv_mini(position)->grand.moves;
    g_autofree char *name = bv_mini_general_label(position->rules, bv_mini_in_hand(position));
    if (moves == 0)
        return g_strdup_printf(_("%s may set down the units that did not turn"), name);
    if (bv_mini_grand_is_halted(position, bv_mini_in_hand(position)))
        return g_strdup_printf(_("%s has halted, and may spend a last move on ordinary moves"),
                               name);
    return g_strdup_printf(ngettext("%s has %d grand tactical move left",
                                    "%s has %d grand tactical moves left", (gulong)moves),
                           name, moves);
}

static void offer_grand(const BvPosition *position, int side, BvOffers *offers)
{
    const BvPose at = bv_mini_pose(position, dressing_of(position));
    const int reach = bv_mini(position)->grand.moves > 0 ? bv_mini_grand_reach(position, NULL) : 0;
    if (reach > 0)
        bv_offers_add(offers, &BV_ACTION(side, BV_MINI_DO_ADVANCE, reach));
    bv_mini_offer(position, offers, &BV_ACTION(side, BV_MINI_DO_TACTICAL));
    bv_mini_offer_done(position, side, offers);
    bv_mini_offer(position, offers, &BV_ACTION(side, BV_MINI_DO_ALIGN_ALL));
    for (int degrees = -30; degrees <= 30; degrees += 60)
        bv_mini_offer(
            position, offers,
            &BV_ACTION(side, BV_MINI_DO_PIVOT, at.x, at.y, bv_facing(at.facing + degrees)));
    for (BvMiniFormation formation = 0; formation < BV_MINI_N_FORMATIONS; formation++)
        bv_mini_offer(position, offers, &BV_ACTION(side, BV_MINI_DO_FORM_ALL, formation));
    BV_MINI_EACH_UNDER (unit, position, bv_mini_in_hand(position)) {
        BvPose pose;
        bv_mini_offer(position, offers, &BV_ACTION(side, BV_MINI_DO_DRESS, unit));
        bv_mini_offer(position, offers, &BV_ACTION(side, BV_MINI_DO_FORM, unit, BV_MINI_DIVISIONS));
        if (bv_mini_grand_is_dressed(position, unit) ||
            !bv_mini_grand_place(position, unit, 0, &pose))
            continue;
        bv_mini_offer(position, offers, &BV_ACTION(side, BV_MINI_DO_ALIGN, unit, pose.x, pose.y));
        bv_mini_offer(position, offers,
                      &BV_ACTION(side, BV_MINI_DO_SET_DOWN, unit, pose.x, pose.y));
    }
}

const BvStepKind bv_mini_at_grand = {
    .id = "grand-move",
    BV_MINI_ORDERS(BV_MINI_VERB(DONE) | BV_MINI_VERB(ADVANCE) | BV_MINI_VERB(FORM) |
                   BV_MINI_VERB(FORM_ALL) | BV_MINI_VERB(DRESS) | BV_MINI_VERB(PIVOT) |
                   BV_MINI_VERB(ALIGN) | BV_MINI_VERB(ALIGN_ALL) | BV_MINI_VERB(SET_DOWN) |
                   BV_MINI_VERB(TACTICAL)),
    .run = run_grand,
    .prompt = prompt_grand,
    .offer = offer_grand,
};
