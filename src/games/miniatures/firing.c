/* Shots: opportunity fire (M2.2.6) and the firing phase (M2.3). */
#include "games/miniatures/dice.h"
#include "games/miniatures/steps.h"
#include "games/miniatures/targets.h"
#include "games/miniatures/text.h"

void bv_mini_begin_shot(BvPosition *position, int unit, int target, int facts, BvAspect face)
{
    BvMiniatures *mini = bv_mini_edit(position);
    mini->shot.target = (gint16)target;
    mini->shot.facts = (gint16)facts;
    mini->shot.face = (gint8)face;
    bv_step_push(position, BV_MINI_AT_SHOT, bv_mini_side(position, unit), unit);
}

void bv_mini_ask_throw(const BvPosition *position, BvQuestion *question)
{
    bv_ask_roll(question, BV_MINI_DO_ROLL, &bv_d6, bv_mini_throw_in_hand(position).dice);
}

static char *prompt_shot(const BvPosition *position)
{
    const BvMiniThrow count = bv_mini_throw_in_hand(position);
    g_autofree char *dice = bv_mini_throw_text(&count);
    g_autofree char *firer = bv_mini_unit_label(position->rules, bv_mini_in_hand(position));
    g_autofree char *target = bv_mini_unit_label(position->rules, bv_mini(position)->shot.target);
    return g_strdup_printf(_("%s fires at %s: %s"), firer, target, dice);
}

static void apply_shot(BvPosition *position, const BvAction *action)
{
    BvMiniatures *mini = bv_mini_edit(position);
    const int unit = bv_mini_in_hand(position);
    bv_mini_land_hits(position, BV_MINI_EV_FIRED, mini->shot.target, action);
    mini->units[unit].fired = (gint8)(bv_mini_formation(position, unit) == BV_MINI_SQUARE
                                          ? mini->units[unit].fired | 1 << mini->shot.face
                                          : BV_MINI_ALL_FACES);
    mini->shot.target = BV_NONE;
    mini->shot.facts = 0;
    mini->shot.face = BV_ASPECT_FRONT;
    bv_step_pop(position);
    /* Opportunity fire tells at once. */
    if (bv_mini_step(position) == BV_MINI_AT_MOVE ||
        bv_mini_step(position) == BV_MINI_AT_OPPORTUNITY) {
        bv_mini_count_held(position);
        bv_step_push(position, BV_MINI_AT_ROUTS, BV_NONE, 0);
    }
}

const BvStepKind bv_mini_at_shot = {
    .id = "shot",
    .ask = bv_mini_ask_throw,
    .prompt = prompt_shot,
    .apply = apply_shot,
};

BvAspect bv_mini_next_face(const BvPosition *position, int unit)
{
    BvAspect face = BV_ASPECT_FRONT;
    while (face < BV_ASPECT_LEFT && (bv_mini_unit(position, unit)->fired & 1 << face) != 0)
        face++;
    return face;
}

BvVerdict bv_mini_judge_further_face(const BvPosition *position, int unit, GString *why)
{
    if (!bv_mini_on_table(position) || bv_mini_unit(position, unit)->fired == 0)
        return BV_ALLOWED;
    return BV_WARN(why, "M1.2",
                   _("A face of square %d has already fired. Go ahead only if this target lies "
                     "off a face that has not."),
                   bv_mini_number(position, unit));
}

static BvVerdict judge_fire(const BvPosition *position, const BvAction *action, GString *why)
{
    const int target = action->args[1];
    if (bv_mini_step(position) == BV_MINI_AT_OPPORTUNITY &&
        !bv_mini_is_marked(position, target, BV_MINI_MOVED))
        return BV_REFUSE(why, "M2.2", _("Opportunity fire is at units that moved; %d did not."),
                         bv_mini_number(position, target));
    const BvVerdict verdict = bv_mini_judge_shot(position, action->args[0], target, why);
    if (verdict != BV_ALLOWED)
        return verdict;
    if (bv_mini_step(position) == BV_MINI_AT_MOVE && action->side == bv_mini(position)->mover)
        return BV_MINI_FORBID(position, why, "M2.3",
                              _("The side that is moving fires in the firing phase."));
    return bv_mini_judge_further_face(position, action->args[0], why);
}

static void apply_fire(BvPosition *position, const BvAction *action)
{
    const int unit = action->args[0];
    BvMiniAim aim = {.facts = bv_mini_facts_given(action, 2)};
    if (!bv_mini_on_table(position))
        bv_mini_aim(position, unit, action->args[1], &aim, NULL);
    else
        aim.face = bv_mini_next_face(position, unit);
    bv_mini_begin_shot(position, unit, action->args[1], aim.facts, aim.face);
}

const BvMiniOrder bv_mini_order_fire = {.judge = judge_fire, .apply = apply_fire};

static BvVerdict judge_screen(const BvPosition *position, const BvAction *action, GString *why)
{
    if (!bv_mini_has(position, action->args[0], BV_MINI_SCREENED))
        return BV_REFUSE(why, "M1.2", _("Unit %d has no skirmish screen."),
                         bv_mini_number(position, action->args[0]));
    return BV_ALLOWED;
}

static void apply_screen(BvPosition *position, const BvAction *action)
{
    bv_mini_mark(position, action->args[0], BV_MINI_SCREEN_IN, !action->args[1]);
    BV_EMIT(position, BV_MINI_EV_SCREEN, action->args[0], action->args[1]);
}

const BvMiniOrder bv_mini_order_screen = {BV_MINI_TABLE_ONLY, TRUE, judge_screen, apply_screen};

static void offer_fire(const BvPosition *position, int side, BvOffers *offers)
{
    bv_mini_offer_done(position, side, offers);
    bv_mini_offer_pairs(position, side, BV_MINI_DO_FIRE, offers);
}

static gboolean run_opportunity(BvPosition *position)
{
    return bv_mini_next_if(position, bv_mini_on_table(position) ||
                                         !bv_mini_any_pair_can(position, BV_MINI_DO_FIRE));
}

static char *prompt_opportunity(const BvPosition *position)
{
    return g_strdup_printf(_("%s to take opportunity fire, or hold it for the firing phase"),
                           bv_mini_acting_name(position));
}

const BvStepKind bv_mini_at_opportunity = {
    .id = "opportunity-fire",
    BV_MINI_ORDERS(BV_MINI_VERB(DONE) | BV_MINI_VERB(FIRE)),
    .run = run_opportunity,
    .prompt = prompt_opportunity,
    .offer = offer_fire,
};

static gboolean run_firing(BvPosition *position)
{
    return bv_mini_next_if(position, !bv_mini_on_table(position) &&
                                         !bv_mini_any_pair_can(position, BV_MINI_DO_FIRE));
}

static char *prompt_firing(const BvPosition *position)
{
    if (bv_mini_on_table(position))
        return g_strdup(_("Both sides to fire, with the units that have not"));
    return g_strdup_printf(_("%s to fire"), bv_mini_acting_name(position));
}

const BvStepKind bv_mini_at_firing = {
    .id = "firing",
    BV_MINI_ORDERS(BV_MINI_VERB(DONE) | BV_MINI_VERB(SKIP) | BV_MINI_VERB(FIRE)),
    .run = run_firing,
    .prompt = prompt_firing,
    .offer = offer_fire,
};

static gboolean run_fired(BvPosition *position)
{
    if (!bv_mini_first_visit(position))
        return bv_mini_next_if(position, TRUE);
    bv_mini_count_held(position);
    bv_step_push(position, BV_MINI_AT_GENERAL_CHECK, BV_NONE, 0);
    bv_step_push(position, BV_MINI_AT_ROUTS, BV_NONE, 0);
    return TRUE;
}

const BvStepKind bv_mini_at_fired = {.id = "fired", .run = run_fired};
