/* What the campaign's steps share. Nothing outside this folder includes it. */
#pragma once

#include "games/campaign/campaign.h"
#include "games/campaign/events.h"
#include "kit/dice.h"

extern const BvStepKind bv_step_orders, bv_step_over;
extern const BvStepKind bv_step_skirmish_first_die, bv_step_skirmish_second_die,
    bv_step_skirmish_defender;
extern const BvStepKind bv_step_picks_roll, bv_step_picks_draw, bv_step_picks_draw_on;
extern const BvStepKind bv_step_leaders, bv_step_leader_draw;
extern const BvStepKind bv_step_advantage_roll, bv_step_advantage, bv_step_length_roll;
extern const BvStepKind bv_step_event_check, bv_step_event_roll, bv_step_specialists;
extern const BvStepKind bv_step_decline, bv_step_artillery, bv_step_fight, bv_step_outcome;
extern const BvStepKind bv_step_pursuit_roll, bv_step_pursuit_hits, bv_step_pursuit_sabres;
extern const BvStepKind bv_step_loss_roll, bv_step_loss_chits;
extern const BvStepKind bv_campaign_corrections;
extern const BvMapTaker bv_campaign_map_taker;

/* Short names for the parts of a position. */

static inline const BvCampaignRules *rules_of(const BvPosition *position)
{
    return bv_campaign_rules(position->rules);
}

static inline BvCampaignSide *side_of(const BvPosition *position, int side)
{
    return &((BvCampaign *)position->state)->sides[side];
}

static inline BvPool *pool_of(const BvPosition *position, int side)
{
    return &side_of(position, side)->pool;
}

static inline BvEncounter *encounter_of(const BvPosition *position)
{
    return &((BvCampaign *)position->state)->encounter;
}

static inline BvPoolTotals totals_of(const BvPosition *position, int side, BvPlace place)
{
    return bv_pool_totals(position->rules, pool_of(position, side), place);
}

/* The side whose step it is. */
static inline int acting(const BvPosition *position)
{
    return bv_step(position)->side;
}

static inline const char *acting_name(const BvPosition *position)
{
    return bv_side_name(position->rules, acting(position));
}

/* Questions that several steps ask. */
void bv_campaign_ask_d6(const BvPosition *position, BvQuestion *question);
void bv_campaign_ask_2d6(const BvPosition *position, BvQuestion *question);
/* Refuses unless the side has this many of the chit in that place. */
BvVerdict bv_campaign_judge_chit(const BvPosition *position, int side, BvPlace place, BvChit chit,
                                 int needed, GString *why);
/* Gives this step to the second side (C5). FALSE if it was the second side that just acted. */
gboolean bv_campaign_second_side(BvPosition *position, BvCampaignStep step);

/* turn.c */
void bv_campaign_start(BvPosition *position);
void bv_campaign_end_turn(BvPosition *position);
gboolean bv_campaign_settle(BvPosition *position);
void bv_campaign_gain_victory(BvPosition *position, int side);
void bv_campaign_set_supply(BvPosition *position, int side, int supply);

/* replacements.c */
gboolean bv_campaign_is_exhausted(const BvPosition *position, int side);
BvVerdict bv_campaign_judge_administration(const BvPosition *position, const BvAction *action,
                                           GString *why);
void bv_campaign_administer(BvPosition *position, const BvAction *action);

/* skirmishes.c, army.c, pursuit.c, aftermath.c */
void bv_campaign_debrief_skirmish(BvPosition *position, const BvOutcome *outcome);
void bv_campaign_form_up(BvPosition *position);
void bv_campaign_begin_pursuit(BvPosition *position);
int bv_campaign_pursuers(const BvPosition *position); /* of the arm in hand */
void bv_campaign_debrief_battle(BvPosition *position, const BvOutcome *outcome);
void bv_campaign_begin_losses(BvPosition *position);
