/* Turns and areas: how they begin, and who wins (C1.4, C1.5). */
#include <string.h>

#include "games/campaign/steps.h"

void bv_campaign_set_supply(BvPosition *position, int side, int supply)
{
    side_of(position, side)->supply = (gint16)CLAMP(supply, 0, BV_MAX_SUPPLY);
}

void bv_campaign_gain_victory(BvPosition *position, int side)
{
    BvCampaignSide *own = side_of(position, side);
    own->victories = (gint8)MIN(own->victories + 1, BV_MAX_VICTORIES);
    BV_EMIT(position, BV_EV_VICTORY, side, own->victories, bv_campaign_area(position)->victories);
}

BvPoolTotals bv_campaign_awaited(const BvPosition *position, int side)
{
    const BvCampaignRules *rules = rules_of(position);
    BvPoolTotals totals = {0};
    for (int area = bv_campaign(position)->area; area < rules->n_areas; area++) {
        for (int i = 0; i < rules->areas[area].n_reinforcements; i++) {
            const BvChitEntry *entry = &rules->areas[area].reinforcements[i];
            const int count = entry->side == side ? entry->count : 0;
            totals.chits += count;
            totals.sp += count * bv_chit_sp(entry->chit);
            totals.leaders += bv_chit_is_leader(entry->chit) ? count : 0;
        }
    }
    return totals;
}

static void add_chits(BvPosition *position, int side, const BvChitEntry *entry)
{
    for (int i = 0; i < entry->count; i++)
        bv_pool_move(pool_of(position, side), entry->chit, BV_IN_BOX, BV_IN_POOL);
}

static void begin_turn(BvPosition *position)
{
    const BvCampaignSide *a = side_of(position, 0);
    const BvCampaignSide *b = side_of(position, 1);
    bv_step_go(position, BV_STEP_ORDERS, BV_NONE, 0);
    BV_EMIT(position, BV_EV_TURN, bv_campaign(position)->turn,
            totals_of(position, 0, BV_IN_POOL).sp, a->supply, totals_of(position, 1, BV_IN_POOL).sp,
            b->supply);
}

static void forget_choices(BvPosition *position)
{
    for (int side = 0; side < 2; side++) {
        side_of(position, side)->ready = FALSE;
        side_of(position, side)->chosen = BV_NONE;
    }
}

static void begin_area(BvPosition *position)
{
    BvCampaign *campaign = position->state;
    const BvArea *area = bv_campaign_area(position);
    campaign->area_turn = 1;
    forget_choices(position);
    for (int side = 0; side < 2; side++) {
        campaign->sides[side].victories = 0;
        campaign->sides[side].hand = *bv_campaign_full_hand(rules_of(position), side);
        campaign->sides[side].spent = (BvCards){0};
    }
    if (rules_of(position)->n_areas > 1)
        BV_EMIT(position, BV_EV_AREA, campaign->area);
    for (int i = 0; i < area->n_reinforcements; i++) {
        const BvChitEntry *entry = &area->reinforcements[i];
        add_chits(position, entry->side, entry);
        BV_EMIT(position, BV_EV_REINFORCED, entry->side, entry->count, entry->chit);
    }
    begin_turn(position);
}

void bv_campaign_start(BvPosition *position)
{
    bv_step_push(position, BV_STEP_ORDERS, BV_NONE, 0);
    for (int side = 0; side < 2; side++) {
        const BvArmy *army = &rules_of(position)->armies[side];
        bv_campaign_set_supply(position, side, army->supply);
        for (int i = 0; i < army->n_chits; i++)
            add_chits(position, side, &army->chits[i]);
    }
    begin_area(position);
}

static int ahead(int lead)
{
    return lead == 0 ? BV_NONE : lead < 0;
}

static void end_campaign(BvPosition *position, int winner)
{
    ((BvCampaign *)position->state)->winner = (gint8)winner;
    forget_choices(position);
    bv_step_go(position, BV_STEP_OVER, BV_NONE, 0);
    if (winner == BV_NONE)
        BV_EMIT(position, BV_EV_CAMPAIGN_DRAWN);
    else
        BV_EMIT(position, BV_EV_CAMPAIGN_WON, winner);
}

static void end_area(BvPosition *position)
{
    BvCampaign *campaign = position->state;
    const int n_areas = rules_of(position)->n_areas;
    const int winner = ahead(campaign->sides[0].victories - campaign->sides[1].victories);
    if (winner != BV_NONE)
        campaign->sides[winner].areas_won++;
    if (n_areas > 1)
        BV_EMIT(position, BV_EV_AREA_ENDED, campaign->area, winner);

    const int lead = campaign->sides[0].areas_won - campaign->sides[1].areas_won;
    if (campaign->area == n_areas || ABS(lead) > n_areas - campaign->area) {
        end_campaign(position, ahead(lead));
    } else {
        campaign->area++;
        campaign->turn++;
        begin_area(position);
    }
}

static gboolean area_is_won(const BvPosition *position)
{
    return MAX(side_of(position, 0)->victories, side_of(position, 1)->victories) >=
           bv_campaign_area(position)->victories;
}

void bv_campaign_end_turn(BvPosition *position)
{
    BvCampaign *campaign = position->state;
    bv_pool_return_picks(pool_of(position, 0));
    bv_pool_return_picks(pool_of(position, 1));
    memset(&campaign->encounter, 0, sizeof campaign->encounter);
    bv_fields_init(bv_encounter_fields, &campaign->encounter);

    if (area_is_won(position)) {
        end_area(position);
    } else if (campaign->area_turn >= bv_campaign_area(position)->turn_limit) {
        BV_EMIT(position, BV_EV_TURN_LIMIT, campaign->area_turn);
        end_area(position);
    } else {
        campaign->turn++;
        campaign->area_turn++;
        begin_turn(position);
    }
}

/* Runs while the sides choose their cards, since the umpire may decide things then. */
gboolean bv_campaign_settle(BvPosition *position)
{
    if (area_is_won(position)) {
        end_area(position);
        return TRUE;
    }
    const gboolean exhausted[2] = {bv_campaign_is_exhausted(position, 0),
                                   bv_campaign_is_exhausted(position, 1)};
    if (!exhausted[0] && !exhausted[1])
        return FALSE;
    for (int side = 0; side < 2; side++)
        if (exhausted[side])
            BV_EMIT(position, BV_EV_EXHAUSTED, side);
    end_campaign(position, ahead(exhausted[1] - exhausted[0]));
    return TRUE;
}

static void ask_over(const BvPosition *position, BvQuestion *question)
{
    question->kind = BV_ASK_NOTHING;
    question->winner = bv_campaign(position)->winner;
}

static char *prompt_over(const BvPosition *position)
{
    const int winner = bv_campaign(position)->winner;
    if (winner == BV_NONE)
        return g_strdup(_("The campaign ended in a draw"));
    return g_strdup_printf(_("%s won the campaign"), bv_side_name(position->rules, winner));
}

const BvStepKind bv_step_over = {.id = "over", .ask = ask_over, .prompt = prompt_over};
