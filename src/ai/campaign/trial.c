#include "ai/campaign/trial.h"

void bv_trial_make_ready(BvPosition *trial, int side, BvOffers *scratch)
{
    BvRng rng = {0};
    while (!bv_campaign(trial)->sides[side].ready) {
        const BvAction action = bv_campaign_recruit(trial, side, scratch, &rng);
        if (action.verb == BV_DO_PLAY)
            return;
        bv_position_apply(trial, &action);
    }
}

void bv_trial_reveal(BvPosition *trial, BvCard a, BvCard b)
{
    BvCampaign *campaign = trial->state;
    const BvCard cards[2] = {a, b};
    for (int side = 0; side < 2; side++) {
        campaign->sides[side].ready = FALSE;
        campaign->sides[side].hand.of[cards[side]] = 1;
    }
    for (int side = 0; side < 2; side++)
        bv_position_apply(trial, &BV_ACTION(side, BV_DO_PLAY, cards[side]));
}

void bv_trial_play_on(BvPosition *trial, guint64 seed, BvOffers *scratch)
{
    guint16 uses[BV_N_CAMPAIGN_STEPS][2] = {0};
    while (bv_campaign_step(trial) != BV_STEP_ORDERS) {
        const BvQuestion question = bv_position_ask(trial);
        if (question.kind != BV_ASK_DECISION && !bv_question_is_chance(&question))
            return;
        const BvCampaignStep step = bv_campaign_step(trial);
        const int side = bv_question_asks(&question, 1);
        BvRng rng = bv_rng_for(seed, 2 * (guint64)step + (guint64)side, uses[step][side]++);
        const BvAction action = question.kind == BV_ASK_DECISION
                                    ? bv_campaign_recruit(trial, side, scratch, &rng)
                                    : bv_position_answer_chance(trial, &question, &rng);
        bv_position_apply(trial, &action);
    }
}
