/* Generals: their moves (M2.2.7), their falls, and attaching and replacing them (M2.5). */
#include "games/miniatures/movement.h"
#include "games/miniatures/steps.h"
#include "games/miniatures/text.h"

static const BvMiniGeneral *general_at(const BvPosition *position, int general)
{
    return &bv_mini(position)->generals[general];
}

static BvVerdict judge_ride(const BvPosition *position, const BvAction *action, GString *why)
{
    const BvPose from = general_at(position, action->args[0])->pose;
    if (from.x == action->args[1] && from.y == action->args[2])
        return BV_REFUSE(why, NULL, _("He is there already."));
    return bv_mini_judge_general_move(position, action->args[0],
                                      (BvXY){action->args[1], action->args[2]}, why);
}

static void apply_ride(BvPosition *position, const BvAction *action)
{
    BvMiniGeneral *general = &bv_mini_edit(position)->generals[action->args[0]];
    const BvXY to = {action->args[1], action->args[2]};
    const int length = (int)(bv_xy_distance(bv_pose_xy(general->pose), to) + 0.25);
    general->pose = bv_pose_at(to, general->pose.facing);
    if (bv_mini_step(position) == BV_MINI_AT_DEPLOY)
        return;
    general->left = (gint16)(general->left - length);
    BV_EMIT(position, BV_MINI_EV_RODE, action->args[0], length);
}

const BvMiniOrder bv_mini_order_general = {BV_MINI_SCREEN_ONLY, .judge = judge_ride,
                                           .apply = apply_ride};

/* A sample, for those who have not set off: towards a place behind each of their units. */
static void offer_rides(const BvPosition *position, int side, int whole, BvOffers *offers)
{
    for (int general = 0; general < bv_mini(position)->n_generals; general++) {
        if (general_at(position, general)->left != whole)
            continue;
        BV_MINI_EACH_UNDER (unit, position, general) {
            const BvRect rect = bv_mini_footprint(position, unit);
            const BvXY to = bv_mini_general_towards(
                position, general, bv_rect_point(&rect, 0, -rect.half_depth - BV_INCH));
            bv_mini_offer(position, offers,
                          &BV_ACTION(side, BV_MINI_DO_GENERAL, general, (int)to.x, (int)to.y));
        }
    }
}

static gboolean run_generals(BvPosition *position)
{
    for (int general = 0; general < bv_mini(position)->n_generals; general++)
        if (general_at(position, general)->left > 0 &&
            general_at(position, general)->attached == BV_NONE)
            return bv_mini_next_if(position, bv_mini(position)->skipping);
    return bv_mini_next_if(position, TRUE);
}

static char *prompt_generals(const BvPosition *position)
{
    return g_strdup_printf(_("%s to move the generals"), bv_mini_acting_name(position));
}

static void offer_generals(const BvPosition *position, int side, BvOffers *offers)
{
    bv_mini_offer_done(position, side, offers);
    if (!bv_mini_on_table(position))
        offer_rides(position, side, bv_mini_house(position)->general_move, offers);
}

const BvStepKind bv_mini_at_generals = {
    .id = "generals",
    BV_MINI_ORDERS(BV_MINI_VERB(DONE) | BV_MINI_VERB(SKIP) | BV_MINI_VERB(GENERAL)),
    .run = run_generals,
    .prompt = prompt_generals,
    .offer = offer_generals,
};

static gboolean run_check(BvPosition *position)
{
    for (int general = 0; general < bv_mini(position)->n_generals; general++) {
        if (general_at(position, general)->at_risk) {
            bv_step_go(position, BV_MINI_AT_GENERAL_CHECK,
                       bv_mini_commander(position, general)->side, general);
            return FALSE;
        }
    }
    bv_step_pop(position);
    return TRUE;
}

static void ask_check(const BvPosition *position, BvQuestion *question)
{
    bv_ask_roll(question, BV_MINI_DO_ROLL, &bv_d6, 2);
}

static char *prompt_check(const BvPosition *position)
{
    g_autofree char *name = bv_mini_general_label(position->rules, bv_mini_in_hand(position));
    return g_strdup_printf(_("Roll two dice for %s, whose unit took hits: he falls on %d+"), name,
                           bv_mini_house(position)->general_falls);
}

static void apply_check(BvPosition *position, const BvAction *action)
{
    BvMiniGeneral *general = &bv_mini_edit(position)->generals[bv_mini_in_hand(position)];
    const int need = bv_mini_house(position)->general_falls;
    BV_EMIT(position, BV_MINI_EV_GENERAL_CHECK, bv_mini_in_hand(position), action->args[0],
            action->args[1], need);
    general->at_risk = FALSE;
    if (bv_dice_sum(action) < need)
        return;
    general->where = BV_MINI_GONE;
    general->attached = BV_NONE;
    general->fallen = (gint8)MIN(general->fallen + 1, BV_MINI_MAX_TURNS);
}

const BvStepKind bv_mini_at_general_check = {
    .id = "general-check",
    .run = run_check,
    .ask = ask_check,
    .prompt = prompt_check,
    .apply = apply_check,
};

void bv_mini_replace_generals(BvPosition *position)
{
    for (int index = 0; index < bv_mini(position)->n_generals; index++) {
        BvMiniGeneral *general = &bv_mini_edit(position)->generals[index];
        if (general->where != BV_MINI_GONE || general->rating == 0)
            continue;
        general->where = BV_MINI_PRESENT;
        if (bv_mini_ability(general->rating) != BV_MINI_INEPT)
            general->rating = (gint8)(MIN(general->rating, 4) - 1);
        BV_EMIT(position, BV_MINI_EV_REPLACED, index, bv_mini_ability(general->rating),
                general->rating);
    }
}

static BvVerdict judge_once(const BvPosition *position, int general, GString *why)
{
    if (!general_at(position, general)->acted)
        return BV_ALLOWED;
    return BV_MINI_FORBID(position, why, "M2.5",
                          _("He has already joined or left a unit this turn."));
}

static BvVerdict judge_attach(const BvPosition *position, const BvAction *action, GString *why)
{
    const int general = action->args[0];
    const int unit = action->args[1];
    const int number = bv_mini_number(position, unit);
    if (bv_mini_side(position, unit) != action->side)
        return BV_REFUSE(why, NULL, _("Unit %d is the enemy’s."), number);
    if (bv_mini_general_with(position, unit) != BV_NONE)
        return BV_REFUSE(why, "M2.5", _("Unit %d already has a general with it."), number);
    if (general >= 2 && bv_mini_entry(position, unit)->general != general)
        return BV_MINI_FORBID(position, why, "M2.5", _("Unit %d is not under his command."),
                              number);
    if (!bv_mini_on_table(position)) {
        const BvRect rect = bv_mini_footprint(position, unit);
        const BvXY from = bv_pose_xy(general_at(position, general)->pose);
        if (bv_rect_distance(&rect, from) > BV_MINI_ATTACHING_REACH)
            return BV_REFUSE(why, "M2.5", _("He joins a unit within 9″, and %d is farther."),
                             number);
        if (bv_mini_fords(position, from, rect.centre))
            return BV_REFUSE(why, "V6", _("Rivers cannot be forded. Ride over a bridge."));
    }
    return judge_once(position, general, why);
}

static void apply_attach(BvPosition *position, const BvAction *action)
{
    BvMiniGeneral *general = &bv_mini_edit(position)->generals[action->args[0]];
    general->attached = (gint16)action->args[1];
    general->acted = TRUE;
    if (!bv_mini_on_table(position))
        general->pose = bv_mini_pose(position, action->args[1]);
    BV_EMIT(position, BV_MINI_EV_ATTACHED, action->args[0], action->args[1]);
}

const BvMiniOrder bv_mini_order_attach = {.judge = judge_attach, .apply = apply_attach};

static BvVerdict judge_detach(const BvPosition *position, const BvAction *action, GString *why)
{
    if (general_at(position, action->args[0])->attached == BV_NONE)
        return BV_REFUSE(why, NULL, _("He is not attached to a unit."));
    return judge_once(position, action->args[0], why);
}

static void apply_detach(BvPosition *position, const BvAction *action)
{
    BvMiniGeneral *general = &bv_mini_edit(position)->generals[action->args[0]];
    BV_EMIT(position, BV_MINI_EV_DETACHED, action->args[0], general->attached);
    general->attached = BV_NONE;
    general->acted = TRUE;
    general->left = BV_MINI_DETACHED_MOVE;
}

const BvMiniOrder bv_mini_order_detach = {.judge = judge_detach, .apply = apply_detach};

/* With no offers to add to, it stops at the first. */
static gboolean list_attachments(const BvPosition *position, int side, BvOffers *offers)
{
    gboolean any = FALSE;
    for (int general = 0; general < bv_mini(position)->n_generals && (offers != NULL || !any);
         general++) {
        if (bv_mini_commander(position, general)->side != side)
            continue;
        any |= general_at(position, general)->left > 0;
        any |= bv_mini_offer(position, offers, &BV_ACTION(side, BV_MINI_DO_DETACH, general));
        BV_MINI_EACH_OF (unit, position, side)
            any |=
                bv_mini_offer(position, offers, &BV_ACTION(side, BV_MINI_DO_ATTACH, general, unit));
    }
    return any;
}

static gboolean run_attach(BvPosition *position)
{
    return bv_mini_next_if(position,
                           !bv_mini_on_table(position) &&
                               !list_attachments(position, bv_step(position)->side, NULL));
}

static char *prompt_attach(const BvPosition *position)
{
    if (bv_mini_on_table(position))
        return g_strdup(_("Both sides to attach or detach generals"));
    return g_strdup_printf(_("%s to attach or detach generals"), bv_mini_acting_name(position));
}

static void offer_attach(const BvPosition *position, int side, BvOffers *offers)
{
    bv_mini_offer_done(position, side, offers);
    list_attachments(position, side, offers);
    if (!bv_mini_on_table(position))
        offer_rides(position, side, BV_MINI_DETACHED_MOVE, offers);
}

const BvStepKind bv_mini_at_attach = {
    .id = "attach",
    BV_MINI_ORDERS(BV_MINI_VERB(DONE) | BV_MINI_VERB(SKIP) | BV_MINI_VERB(ATTACH) |
                   BV_MINI_VERB(DETACH) | BV_MINI_VERB(GENERAL)),
    .run = run_attach,
    .prompt = prompt_attach,
    .offer = offer_attach,
};
