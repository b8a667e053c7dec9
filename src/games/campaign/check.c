/* What must hold in a campaign's position, beyond each field's range, for play to be safe. */
#include "base/error.h"
#include "games/campaign/campaign.h"

static gboolean is_inner_step(BvCampaignStep step)
{
    return step == BV_STEP_LENGTH_ROLL || step == BV_STEP_EVENT_ROLL || step == BV_STEP_SPECIALISTS;
}

static gboolean has_side(BvCampaignStep step)
{
    return step >= BV_STEP_PICKS_ROLL && step != BV_STEP_EVENT_CHECK && step != BV_STEP_FIGHT &&
           step != BV_STEP_OUTCOME && step != BV_STEP_OVER;
}

static gboolean steps_fit(const BvCampaign *campaign)
{
    const BvSteps *steps = &campaign->steps;
    for (int i = 0; i < steps->depth; i++)
        if (has_side(steps->stack[i].kind) != (steps->stack[i].side != BV_NONE))
            return FALSE;
    const BvCampaignStep outer = steps->stack[0].kind;
    if (steps->depth == 1)
        return !is_inner_step(outer);
    return steps->depth == 2 && (outer == BV_STEP_ADVANTAGE || outer == BV_STEP_DECLINE) &&
           is_inner_step(steps->stack[1].kind);
}

static gboolean skirmish_fits(const BvEncounter *encounter, const BvPosition *position)
{
    const BvCampaignStep step = bv_campaign_step(position);
    if (step == BV_STEP_SKIRMISH_SECOND_DIE)
        return bv_campaign_first_band(position, bv_step(position)->count)->n_seconds > 0;
    if (step == BV_STEP_SKIRMISH_DEFENDER)
        return encounter->scenario != BV_NONE && bv_scenario_has_defender(encounter->scenario);
    return step == BV_STEP_SKIRMISH_FIRST_DIE || step == BV_STEP_FIGHT || step == BV_STEP_OUTCOME;
}

static gboolean step_has_its_subject(const BvPosition *position)
{
    const BvEncounter *encounter = &bv_campaign(position)->encounter;
    const BvStep *step = bv_step(position);
    switch (step->kind) {
    case BV_STEP_LEADER_DRAW:
        return encounter->traded != BV_NONE && bv_chit_is_leader(encounter->traded) &&
               bv_pool_count(bv_campaign_pool(position, step->side), BV_IN_PICKS,
                             encounter->traded) > 0;
    case BV_STEP_EVENT_ROLL:
        return encounter->n_events < BV_MAX_BATTLE_EVENTS;
    case BV_STEP_SPECIALISTS:
        return encounter->n_events > 0 &&
               bv_campaign_last_event(position)->effect == BV_EFFECT_SPECIALISTS;
    case BV_STEP_PURSUIT_ROLL:
    case BV_STEP_PURSUIT_HITS:
    case BV_STEP_PURSUIT_SABRES:
        return encounter->winner != BV_NONE;
    default:
        return TRUE;
    }
}

static gboolean added_units_fit(const BvPosition *position)
{
    const BvEncounter *encounter = &bv_campaign(position)->encounter;
    const BvCampaignStep step = bv_campaign_step(position);
    const int settled = encounter->n_events - (step == BV_STEP_SPECIALISTS);
    for (int i = 0; i < encounter->n_added; i++)
        if (bv_unit_arm(bv_theatre(position->rules), &encounter->added[i]) == BV_ARM_LEADER)
            return FALSE;
    /* The roll for an event needs a place in the list. */
    const gboolean more_to_come = bv_campaign(position)->steps.stack[0].kind < BV_STEP_DECLINE;
    return encounter->n_added <= settled * BV_MAX_EVENT_UNITS &&
           (!more_to_come ||
            encounter->n_events + (step == BV_STEP_EVENT_ROLL) < BV_MAX_BATTLE_EVENTS);
}

static gboolean units_fit(const BvPosition *position)
{
    const BvEncounter *encounter = &bv_campaign(position)->encounter;
    int units[2] = {0};
    for (int i = 0; i < encounter->n_units; i++) {
        const BvFielded *fielded = &encounter->units[i];
        if (fielded->fate.lost + fielded->fate.left > BV_MAX_STRENGTH)
            return FALSE;
        units[fielded->unit.side] +=
            bv_unit_arm(bv_theatre(position->rules), &fielded->unit) != BV_ARM_LEADER;
    }
    return MAX(units[0], units[1]) <= BV_MAX_SIDE_UNITS &&
           (encounter->n_units > 0) == (bv_campaign_step(position) >= BV_STEP_FIGHT);
}

static gboolean battle_fits(const BvEncounter *encounter, const BvPosition *position)
{
    const BvCampaignStep step = bv_campaign_step(position);
    for (int side = 0; side < 2 && step < BV_STEP_FIGHT; side++) {
        const BvPool *pool = bv_campaign_pool(position, side);
        const gboolean has_drawn =
            step >= BV_STEP_ADVANTAGE_ROLL ||
            (side == bv_encounter_first(encounter) && side != bv_step(position)->side);
        const gboolean has_troops = has_drawn ? bv_campaign_units(position, side) > 0
                                              : bv_pool_living(position->rules, pool).sp > 0;
        if (!has_troops)
            return FALSE;
    }
    return step >= BV_STEP_PICKS_ROLL && encounter->scenario == BV_NONE &&
           encounter->arm <= BV_ARM_CAVALRY &&
           (encounter->cell.result == BV_RESULT_STANDARD) ==
               (encounter->cell.attacker != BV_NONE) &&
           step_has_its_subject(position) && added_units_fit(position) && units_fit(position);
}

static gboolean encounter_fits(const BvPosition *position)
{
    const BvEncounter *encounter = &bv_campaign(position)->encounter;
    const BvCampaignStep step = bv_campaign_step(position);
    if (encounter->n_maps > 0 && (step < BV_STEP_FIGHT || !bv_encounter_is_battle(encounter)))
        return FALSE;
    if (step == BV_STEP_ORDERS || step == BV_STEP_OVER)
        return encounter->cell.result == BV_NONE;
    if (encounter->cell.result == BV_NONE || encounter->sides[0].card == BV_NONE ||
        encounter->sides[1].card == BV_NONE)
        return FALSE;
    if (!(bv_encounter_is_battle(encounter) ? battle_fits : skirmish_fits)(encounter, position))
        return FALSE;
    if (step < BV_STEP_FIGHT)
        return TRUE;
    BvBriefing briefing;
    bv_campaign_brief(position, &briefing);
    return bv_briefing_check(bv_theatre(position->rules), &briefing, NULL);
}

static gboolean cards_fit(const BvPosition *position, int side)
{
    const BvCampaignSide *own = &bv_campaign(position)->sides[side];
    const BvCards *full = bv_campaign_full_hand(bv_campaign_rules(position->rules), side);
    for (BvCard card = 0; card < BV_N_CARDS; card++)
        if (own->hand.of[card] + own->spent.of[card] != full->of[card])
            return FALSE;
    if (own->ready && bv_campaign_step(position) != BV_STEP_ORDERS)
        return FALSE;
    return own->spent.of[BV_CARD_REST] == 0 && own->ready == (own->chosen != BV_NONE) &&
           (!own->ready || own->hand.of[own->chosen] > 0);
}

static gboolean pool_fits(const BvPosition *position, int side)
{
    const BvPool *pool = bv_campaign_pool(position, side);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (int i = 0; i < pool->n_stacks; i++)
        if (!g_hash_table_add(seen, GINT_TO_POINTER(pool->stacks[i].chit)))
            return FALSE;
    const BvPoolTotals awaited = bv_campaign_awaited(position, side);
    const gboolean in_battle = bv_encounter_is_battle(&bv_campaign(position)->encounter);
    return bv_pool_weight(pool) + awaited.sp + awaited.leaders <= 2 * BV_MAX_WEIGHT &&
           bv_pool_named(pool) + awaited.chits <= BV_MAX_NAMED &&
           (in_battle || bv_pool_totals(position->rules, pool, BV_IN_PICKS).chits == 0) &&
           (!bv_campaign(position)->sides[side].ready ||
            bv_pool_living(position->rules, pool).sp > 0);
}

gboolean bv_campaign_check(const BvPosition *position, GError **error)
{
    const BvCampaign *campaign = bv_campaign(position);
    const int n_areas = bv_campaign_rules(position->rules)->n_areas;
    if (campaign->area > n_areas ||
        campaign->turn > (campaign->area - 1) * 500 + campaign->area_turn ||
        campaign->sides[0].areas_won + campaign->sides[1].areas_won >
            campaign->area - (bv_campaign_step(position) != BV_STEP_OVER))
        return BV_FAIL(error, BV_ERROR_FILE, _("The turn and the area do not fit the campaign."));
    if (!steps_fit(campaign))
        return BV_FAIL(error, BV_ERROR_FILE, _("The steps are in an impossible order."));
    for (int side = 0; side < 2; side++) {
        const char *id = position->rules->sides[side].id;
        if (!cards_fit(position, side))
            return BV_FAIL(error, BV_ERROR_FILE, _("The cards of “%s” do not add up."), id);
        if (!pool_fits(position, side))
            return BV_FAIL(error, BV_ERROR_FILE, _("The chits of “%s” do not add up."), id);
    }
    if (!encounter_fits(position))
        return BV_FAIL(error, BV_ERROR_FILE, _("The encounter does not fit the step “%s”."),
                       position->rules->game->steps[bv_campaign_step(position)]->id);
    return TRUE;
}
