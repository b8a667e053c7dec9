/* The last steps before a fight: declining (C5.5), artillery (C5.6), and the way to fight. */
#include "games/campaign/steps.h"

static void accept_battle(BvPosition *position)
{
    const int first = bv_encounter_first(encounter_of(position));
    bv_step_go(position, acting(position) == first ? BV_STEP_ARTILLERY : BV_STEP_DECLINE, first, 0);
}

static gboolean can_decline(const BvPosition *position)
{
    return rules_of(position)->decline == BV_DECLINE_CONCEDE ||
           side_of(position, acting(position))->victories > 0;
}

static gboolean run_decline(BvPosition *position)
{
    if (can_decline(position))
        return FALSE;
    accept_battle(position);
    return TRUE;
}

static char *prompt_decline(const BvPosition *position)
{
    return g_strdup_printf(_("%s to accept or decline the battle"), acting_name(position));
}

static BvVerdict judge_decline(const BvPosition *position, const BvAction *action, GString *why)
{
    const int enemy = bv_enemy(action->side);
    if (action->verb == BV_DO_ACCEPT)
        return BV_ALLOWED;
    if (!can_decline(position))
        return BV_REFUSE(why, "C5.5", _("Declining hands over a victory, so it needs one."));
    if (side_of(position, enemy)->victories + 1 >= bv_campaign_area(position)->victories)
        return BV_WARN(why, "C5.5", _("Declining gives %s the last victory they need."),
                       bv_side_name(position->rules, enemy));
    return BV_ALLOWED;
}

static void offer_decline(const BvPosition *position, int side, BvOffers *offers)
{
    bv_offers_add(offers, &BV_ACTION(side, BV_DO_ACCEPT));
    bv_offer(position, offers, &BV_ACTION(side, BV_DO_DECLINE));
}

static void apply_decline(BvPosition *position, const BvAction *action)
{
    if (action->verb == BV_DO_ACCEPT) {
        accept_battle(position);
        return;
    }
    const gboolean transfer = rules_of(position)->decline == BV_DECLINE_TRANSFER;
    if (transfer)
        side_of(position, action->side)->victories--;
    BV_EMIT(position, transfer ? BV_EV_DECLINED_AT_A_PRICE : BV_EV_DECLINED, action->side);
    bv_campaign_gain_victory(position, bv_enemy(action->side));
    bv_campaign_end_turn(position);
}

const BvStepKind bv_step_decline = {
    .id = "decline",
    .verbs = BV_VERB_BIT(BV_DO_ACCEPT) | BV_VERB_BIT(BV_DO_DECLINE),
    .run = run_decline,
    .prompt = prompt_decline,
    .judge = judge_decline,
    .offer = offer_decline,
    .apply = apply_decline,
};

static gboolean nation_has_guns(const BvPosition *position, int side, gboolean horse)
{
    const BvCampaignRules *rules = rules_of(position);
    return bv_theatre_artillery(&rules->theatre, rules->armies[side].nation, horse) != BV_NONE;
}

int bv_campaign_foot_batteries(const BvPosition *position, int side)
{
    if (!nation_has_guns(position, side, FALSE))
        return 0;
    return MIN(encounter_of(position)->sides[side].first_leaders,
               rules_of(position)->numbers.foot_batteries);
}

int bv_campaign_horse_batteries(const BvPosition *position, int side)
{
    const BvEncounter *encounter = encounter_of(position);
    int cavalry = totals_of(position, side, BV_IN_PICKS).arm_sp[BV_ARM_CAVALRY];
    for (const BvUnit *unit = encounter->added; unit < encounter->added + encounter->n_added;
         unit++)
        cavalry +=
            unit->side == side && bv_unit_arm(bv_theatre(position->rules), unit) == BV_ARM_CAVALRY;
    return nation_has_guns(position, side, TRUE) &&
           cavalry >= rules_of(position)->numbers.horse_escort;
}

static void end_artillery(BvPosition *position)
{
    if (bv_campaign_second_side(position, BV_STEP_ARTILLERY))
        return;
    bv_campaign_form_up(position);
    bv_step_go(position, BV_STEP_FIGHT, BV_NONE, 0);
}

static gboolean run_artillery(BvPosition *position)
{
    if (bv_campaign_foot_batteries(position, acting(position)) > 0 ||
        bv_campaign_horse_batteries(position, acting(position)) > 0)
        return FALSE;
    end_artillery(position);
    return TRUE;
}

static char *prompt_artillery(const BvPosition *position)
{
    return g_strdup_printf(_("%s to choose their artillery"), acting_name(position));
}

static BvVerdict judge_artillery(const BvPosition *position, const BvAction *action, GString *why)
{
    const BvNumbers *numbers = &rules_of(position)->numbers;
    const int foot = bv_campaign_foot_batteries(position, action->side);
    const int horse = bv_campaign_horse_batteries(position, action->side);
    if (action->args[0] < 0 || action->args[0] > foot)
        return BV_REFUSE(why, "C5.6",
                         _("A side has one foot battery for each leader in its first draw, at "
                           "most %d. This one may take %d."),
                         numbers->foot_batteries, foot);
    if (action->args[1] < 0 || action->args[1] > horse)
        return BV_REFUSE(why, "C5.6",
                         _("A side has one horse battery if it fields %d cavalry units or more. "
                           "This one may take %d."),
                         numbers->horse_escort, horse);
    return BV_ALLOWED;
}

static void offer_artillery(const BvPosition *position, int side, BvOffers *offers)
{
    const int most_horse = bv_campaign_horse_batteries(position, side);
    for (int foot = bv_campaign_foot_batteries(position, side); foot >= 0; foot--)
        for (int horse = most_horse; horse >= 0; horse--)
            bv_offers_add(offers, &BV_ACTION(side, BV_DO_ARTILLERY, foot, horse));
}

static void apply_artillery(BvPosition *position, const BvAction *action)
{
    BvEncounterSide *own = &encounter_of(position)->sides[action->side];
    own->foot = (gint8)action->args[0];
    own->horse = (gint8)action->args[1];
    BV_EMIT(position, BV_EV_ARTILLERY, action->side, own->foot, own->horse);
    end_artillery(position);
}

const BvStepKind bv_step_artillery = {
    .id = "artillery",
    .verbs = BV_VERB_BIT(BV_DO_ARTILLERY),
    .run = run_artillery,
    .prompt = prompt_artillery,
    .judge = judge_artillery,
    .offer = offer_artillery,
    .apply = apply_artillery,
};

static void ask_fight(const BvPosition *position, BvQuestion *question)
{
    question->kind = bv_campaign_step(position) == BV_STEP_FIGHT ? BV_ASK_FIGHT : BV_ASK_OUTCOME;
    question->sides = BV_BOTH_SIDES;
}

static char *prompt_fight(const BvPosition *position)
{
    const BvEncounter *encounter = encounter_of(position);
    if (bv_encounter_is_battle(encounter))
        return g_strdup(_("The armies are ready, and the battle is to be fought"));
    return g_strdup_printf(_("A skirmish is to be fought: %s"),
                           bv_words_label(&bv_scenario_words, NULL, encounter->scenario));
}

static void offer_fight(const BvPosition *position, int side, BvOffers *offers)
{
    for (BvWay way = 0; way < BV_N_WAYS; way++)
        bv_offers_add(offers, &BV_ACTION(side, BV_DO_FIGHT, way));
}

/* The way is the match's business. The campaign only notes that the fight has begun. */
static void apply_fight(BvPosition *position, const BvAction *action)
{
    bv_step_go(position, BV_STEP_OUTCOME, BV_NONE, 0);
}

const BvStepKind bv_step_fight = {
    .id = "fight",
    .verbs = BV_VERB_BIT(BV_DO_FIGHT),
    .ask = ask_fight,
    .prompt = prompt_fight,
    .offer = offer_fight,
    .apply = apply_fight,
};

const BvStepKind bv_step_outcome = {.id = "outcome", .ask = ask_fight, .prompt = prompt_fight};
