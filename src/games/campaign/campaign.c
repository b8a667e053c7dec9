#include "games/campaign/steps.h"

static const BvWords pile_words = {
    .noun = N_("pile"),
    .list = (const BvWord[]){{"hand"}, {"spent"}, {0}},
};

#define NUMBER (&bv_number_words)
#define CHIT (&bv_chit_words)
#define SIDE (&bv_side_words)

static const BvVerb verbs[BV_N_CAMPAIGN_VERBS + 1] = {
    [BV_DO_ROLL] = {"roll", BV_VERB_CHANCE, {{&bv_face_words}, TRUE}},
    [BV_DO_DRAW] = {"draw", BV_VERB_CHANCE, {{CHIT}}},
    [BV_DO_PLAY] = {"play", BV_VERB_MOVE, {{&bv_card_words}}},
    [BV_DO_BUY] = {"buy", BV_VERB_MOVE, {{CHIT}}},
    [BV_DO_MERGE] = {"merge", BV_VERB_MOVE, {{CHIT, CHIT}, TRUE}},
    [BV_DO_SPLIT] = {"split", BV_VERB_MOVE, {{CHIT, NUMBER, NUMBER}, TRUE}},
    [BV_DO_SWAP] = {"swap", BV_VERB_MOVE, {{CHIT, CHIT}}},
    [BV_DO_PURCHASE] = {"purchase", BV_VERB_MOVE, {{&bv_purchase_words}}},
    [BV_DO_TRADE] = {"trade", BV_VERB_MOVE, {{CHIT}}},
    [BV_DO_DONE] = {"done", BV_VERB_MOVE},
    [BV_DO_ADD_ONE] = {"add-one", BV_VERB_MOVE},
    [BV_DO_LEAVE_OUT] = {"leave-out", BV_VERB_MOVE, {{&bv_troop_words}}},
    [BV_DO_ACCEPT] = {"accept", BV_VERB_MOVE},
    [BV_DO_DECLINE] = {"decline", BV_VERB_CONCESSION},
    [BV_DO_ARTILLERY] = {"artillery", BV_VERB_MOVE, {{NUMBER, NUMBER}}},
    [BV_DO_FIGHT] = {"fight", BV_VERB_MOVE, {{&bv_way_words}}},
    [BV_DO_REMOVE] = {"remove", BV_VERB_MOVE, {{NUMBER}}},
    [BV_DO_LOSE] = {"lose", BV_VERB_MOVE, {{CHIT}}},
    [BV_FIX_SUPPLY] = {"supply", BV_VERB_CORRECTION, {{SIDE, NUMBER}}},
    [BV_FIX_VICTORIES] = {"victories", BV_VERB_CORRECTION, {{SIDE, NUMBER}}},
    [BV_FIX_CHIT] = {"chit", BV_VERB_CORRECTION, {{SIDE, CHIT, &bv_place_words, &bv_place_words}}},
    [BV_FIX_CARD] = {"card", BV_VERB_CORRECTION, {{SIDE, &bv_card_words, &pile_words}}},
    [BV_FIX_POINTS] = {"points", BV_VERB_CORRECTION, {{NUMBER}}},
    [BV_FIX_STRENGTH] = {"strength", BV_VERB_CORRECTION, {{NUMBER, NUMBER}}},
    [BV_FIX_SAVED_MAP] = {"saved-map", BV_VERB_CORRECTION},
    [BV_FIX_DRAWN_MAP] = {"drawn-map", BV_VERB_CORRECTION},
};

static const BvStepKind *const steps[BV_N_CAMPAIGN_STEPS + 1] = {
    [BV_STEP_ORDERS] = &bv_step_orders,
    [BV_STEP_SKIRMISH_FIRST_DIE] = &bv_step_skirmish_first_die,
    [BV_STEP_SKIRMISH_SECOND_DIE] = &bv_step_skirmish_second_die,
    [BV_STEP_SKIRMISH_DEFENDER] = &bv_step_skirmish_defender,
    [BV_STEP_PICKS_ROLL] = &bv_step_picks_roll,
    [BV_STEP_PICKS_DRAW] = &bv_step_picks_draw,
    [BV_STEP_PICKS_DRAW_ON] = &bv_step_picks_draw_on,
    [BV_STEP_ADVANTAGE_ROLL] = &bv_step_advantage_roll,
    [BV_STEP_ADVANTAGE] = &bv_step_advantage,
    [BV_STEP_LENGTH_ROLL] = &bv_step_length_roll,
    [BV_STEP_LEADERS] = &bv_step_leaders,
    [BV_STEP_LEADER_DRAW] = &bv_step_leader_draw,
    [BV_STEP_EVENT_CHECK] = &bv_step_event_check,
    [BV_STEP_EVENT_ROLL] = &bv_step_event_roll,
    [BV_STEP_SPECIALISTS] = &bv_step_specialists,
    [BV_STEP_DECLINE] = &bv_step_decline,
    [BV_STEP_ARTILLERY] = &bv_step_artillery,
    [BV_STEP_FIGHT] = &bv_step_fight,
    [BV_STEP_OUTCOME] = &bv_step_outcome,
    [BV_STEP_PURSUIT_ROLL] = &bv_step_pursuit_roll,
    [BV_STEP_PURSUIT_HITS] = &bv_step_pursuit_hits,
    [BV_STEP_PURSUIT_SABRES] = &bv_step_pursuit_sabres,
    [BV_STEP_LOSS_ROLL] = &bv_step_loss_roll,
    [BV_STEP_LOSS_CHITS] = &bv_step_loss_chits,
    [BV_STEP_OVER] = &bv_step_over,
};

static void conceal(BvPosition *position, int viewer)
{
    for (int side = 0; side < 2; side++)
        if (side != viewer)
            side_of(position, side)->chosen = BV_NONE;
}

static void imagine(BvPosition *position, int viewer, BvRng *rng)
{
    for (int side = 0; side < 2; side++) {
        BvCampaignSide *other = side_of(position, side);
        if (side == viewer || !other->ready)
            continue;
        int held = 0;
        for (BvCard card = 0; card < BV_N_CARDS; card++)
            held += other->hand.of[card];
        int index = bv_rng_below(rng, held);
        for (other->chosen = 0; index >= other->hand.of[other->chosen]; other->chosen++)
            index -= other->hand.of[other->chosen];
    }
}

static void debrief(BvPosition *position, const BvOutcome *outcome)
{
    if (bv_encounter_is_battle(encounter_of(position)))
        bv_campaign_debrief_battle(position, outcome);
    else
        bv_campaign_debrief_skirmish(position, outcome);
}

const BvGame bv_campaign_game = {
    .id = "campaign",
    .name = N_("Campaign"),
    .rules_size = sizeof(BvCampaignRules),
    .rules_fields = bv_campaign_rules_fields,
    .options = bv_campaign_option_fields,
    .prepare = bv_campaign_prepare,
    .state_size = sizeof(BvCampaign),
    .state_fields = bv_campaign_fields,
    .verbs = verbs,
    .events = bv_campaign_events,
    .steps = steps,
    .corrections = &bv_campaign_corrections,
    .map_taker = &bv_campaign_map_taker,
    .start = bv_campaign_start,
    .check = bv_campaign_check,
    .conceal = conceal,
    .imagine = imagine,
    .brief = bv_campaign_brief,
    .debrief = debrief,
};
