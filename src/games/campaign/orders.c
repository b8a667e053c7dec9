/* Choosing maneuver cards in secret, and revealing them (C2, C3). */
#include "games/campaign/steps.h"

static void ask(const BvPosition *position, BvQuestion *question)
{
    question->secret = TRUE;
    for (int side = 0; side < 2; side++)
        if (!side_of(position, side)->ready)
            question->sides |= BV_SIDE_BIT(side);
}

static char *prompt(const BvPosition *position)
{
    const BvRules *rules = position->rules;
    if (!side_of(position, 0)->ready && !side_of(position, 1)->ready)
        return g_strdup_printf(_("%s and %s to choose their maneuver cards"),
                               bv_side_name(rules, 0), bv_side_name(rules, 1));
    return g_strdup_printf(_("%s to choose a maneuver card"),
                           bv_side_name(rules, side_of(position, 0)->ready ? 1 : 0));
}

static BvVerdict judge(const BvPosition *position, const BvAction *action, GString *why)
{
    if (action->verb != BV_DO_PLAY)
        return bv_campaign_judge_administration(position, action, why);
    const BvCampaignSide *own = side_of(position, action->side);
    const BvCard card = action->args[0];
    if (own->hand.of[card] == 0 && own->spent.of[card] > 0)
        return BV_REFUSE(why, "C2.3", _("%s is spent. Playing Rest brings it back."),
                         bv_words_label(&bv_card_words, NULL, card));
    if (own->hand.of[card] == 0)
        return BV_REFUSE(why, "C2.2", _("This side’s hand has no %s card."),
                         bv_words_label(&bv_card_words, NULL, card));
    if (totals_of(position, action->side, BV_IN_POOL).sp == 0)
        return BV_REFUSE(why, "C1.5", _("A side with no SP in its force pool must buy one first."));
    return BV_ALLOWED;
}

static void offer(const BvPosition *position, int side, BvOffers *offers)
{
    for (BvCard card = 0; card < BV_N_CARDS; card++)
        bv_offer(position, offers, &BV_ACTION(side, BV_DO_PLAY, card));
    bv_campaign_offer_replacements(position, side, offers);
    bv_campaign_offer_reshaping(position, side, offers);
}

static void spend_card(BvPosition *position, int side)
{
    BvCampaignSide *own = side_of(position, side);
    const BvCard card = own->chosen;
    encounter_of(position)->sides[side].card = own->chosen;
    own->chosen = BV_NONE;
    own->ready = FALSE;
    if (card != BV_CARD_REST) {
        own->hand.of[card]--;
        own->spent.of[card]++;
        return;
    }
    own->hand = *bv_campaign_full_hand(rules_of(position), side);
    own->spent = (BvCards){0};
    const int gain = rules_of(position)->numbers.rest_supply;
    bv_campaign_set_supply(position, side, own->supply + gain);
    BV_EMIT(position, BV_EV_RESTED, side, gain);
}

static void reveal(BvPosition *position)
{
    const BvCard a = side_of(position, 0)->chosen;
    const BvCard b = side_of(position, 1)->chosen;
    BV_EMIT(position, BV_EV_REVEALED, 0, a, 1, b);
    spend_card(position, 0);
    spend_card(position, 1);

    BvEncounter *encounter = encounter_of(position);
    const BvCell *cell = bv_campaign_cell(rules_of(position), 0, a, b);
    encounter->cell = *cell;
    BV_EMIT(position, BV_EV_ENCOUNTER, cell->result, cell->attacker, cell->advantage, cell->level);
    if (bv_encounter_is_battle(encounter))
        bv_step_go(position, BV_STEP_PICKS_ROLL, bv_encounter_first(encounter), 0);
    else
        bv_step_go(position, BV_STEP_SKIRMISH_FIRST_DIE, BV_NONE, 0);
}

static void apply(BvPosition *position, const BvAction *action)
{
    if (action->verb != BV_DO_PLAY) {
        bv_campaign_administer(position, action);
        return;
    }
    BvCampaignSide *own = side_of(position, action->side);
    own->ready = TRUE;
    own->chosen = (gint8)action->args[0];
    BV_EMIT_TO(position, action->side, BV_EV_CHOSE, action->side, own->chosen);
    if (side_of(position, bv_enemy(action->side))->ready)
        reveal(position);
}

const BvStepKind bv_step_orders = {
    .id = "orders",
    .verbs = BV_VERB_BIT(BV_DO_PLAY) | BV_VERB_BIT(BV_DO_BUY) | BV_VERB_BIT(BV_DO_MERGE) |
             BV_VERB_BIT(BV_DO_SPLIT),
    .run = bv_campaign_settle,
    .ask = ask,
    .prompt = prompt,
    .judge = judge,
    .offer = offer,
    .apply = apply,
};
