/* The skirmish tables, and what a skirmish does to supply and cards (C4). */
#include "games/campaign/steps.h"

static int table_number(const BvPosition *position)
{
    return encounter_of(position)->cell.result == BV_RESULT_SKIRMISH_1 ? 1 : 2;
}

const BvFirstBand *bv_campaign_first_band(const BvPosition *position, int roll)
{
    const BvFirstBand *band =
        rules_of(position)->skirmish_tables[table_number(position) - 1].firsts;
    while (band->up_to < MIN(roll, 6))
        band++;
    return band;
}

static char *prompt_first_die(const BvPosition *position)
{
    return g_strdup_printf(_("Roll the first die on skirmish table %d"), table_number(position));
}

static void apply_first_die(BvPosition *position, const BvAction *roll)
{
    if (bv_campaign_first_band(position, roll->args[0])->n_seconds > 0) {
        bv_step_go(position, BV_STEP_SKIRMISH_SECOND_DIE, BV_NONE, roll->args[0]);
    } else {
        BV_EMIT(position, BV_EV_QUIET, roll->args[0]);
        bv_campaign_end_turn(position);
    }
}

const BvStepKind bv_step_skirmish_first_die = {
    .id = "skirmish-first-die",
    .ask = bv_campaign_ask_d6,
    .prompt = prompt_first_die,
    .apply = apply_first_die,
};

static void set_defender(BvPosition *position, int defender)
{
    encounter_of(position)->cell.attacker = (gint8)bv_enemy(defender);
    bv_step_go(position, BV_STEP_FIGHT, BV_NONE, 0);
}

static char *prompt_second_die(const BvPosition *position)
{
    return g_strdup_printf(_("Roll the second die on skirmish table %d"), table_number(position));
}

static void apply_second_die(BvPosition *position, const BvAction *roll)
{
    BvEncounter *encounter = encounter_of(position);
    const int first = CLAMP(bv_step(position)->count, 1, 6);
    const BvSecondBand *band = bv_campaign_first_band(position, first)->seconds;
    while (band->up_to < roll->args[0])
        band++;
    encounter->scenario = band->scenario;
    BV_EMIT(position, BV_EV_SKIRMISH, band->scenario, first, roll->args[0]);

    const gboolean rests[2] = {encounter->sides[0].card == BV_CARD_REST,
                               encounter->sides[1].card == BV_CARD_REST};
    if (!bv_scenario_has_defender(band->scenario)) {
        encounter->cell.attacker = BV_NONE;
        bv_step_go(position, BV_STEP_FIGHT, BV_NONE, 0);
    } else if (table_number(position) == 2 && rests[0] != rests[1]) { /* C4.2 */
        BV_EMIT(position, BV_EV_RESTING_DEFENDS, rests[1]);
        set_defender(position, rests[1]);
    } else {
        bv_step_go(position, BV_STEP_SKIRMISH_DEFENDER, BV_NONE, 0);
    }
}

const BvStepKind bv_step_skirmish_second_die = {
    .id = "skirmish-second-die",
    .ask = bv_campaign_ask_d6,
    .prompt = prompt_second_die,
    .apply = apply_second_die,
};

static char *prompt_defender(const BvPosition *position)
{
    return g_strdup_printf(_("Roll a die for the defender: 1 to 3 %s, 4 to 6 %s"),
                           bv_side_name(position->rules, 0), bv_side_name(position->rules, 1));
}

static void apply_defender(BvPosition *position, const BvAction *roll)
{
    const int defender = roll->args[0] > 3;
    BV_EMIT(position, BV_EV_DEFENDS, defender, roll->args[0]);
    set_defender(position, defender);
}

const BvStepKind bv_step_skirmish_defender = {
    .id = "skirmish-defender",
    .ask = bv_campaign_ask_d6,
    .prompt = prompt_defender,
    .apply = apply_defender,
};

void bv_campaign_supply_after(const BvPosition *position, const BvOutcome *outcome, int supply[2])
{
    /* Wagons move as one, so any that is lost is lost before another arrives (S12). */
    int taken[2];
    for (int side = 0; side < 2; side++)
        taken[side] = MIN(outcome->sides[side].plunder, side_of(position, bv_enemy(side))->supply);
    for (int side = 0; side < 2; side++) {
        const int total = side_of(position, side)->supply + taken[side] - taken[bv_enemy(side)] +
                          outcome->sides[side].supply;
        supply[side] = CLAMP(total, 0, BV_MAX_SUPPLY);
    }
}

void bv_campaign_debrief_skirmish(BvPosition *position, const BvOutcome *outcome)
{
    int supply[2];
    bv_campaign_supply_after(position, outcome, supply);
    BV_EMIT(position, BV_EV_SKIRMISH_ENDED, encounter_of(position)->scenario, outcome->winner);
    for (int side = 0; side < 2; side++) {
        BvCampaignSide *own = side_of(position, side);
        const int change = supply[side] - own->supply;
        bv_campaign_set_supply(position, side, supply[side]);
        if (change != 0)
            BV_EMIT(position, change > 0 ? BV_EV_SUPPLY_GAINED : BV_EV_SUPPLY_LOST, side,
                    ABS(change), supply[side]);

        /* C4.4. Rest has returned already. */
        const BvCard card = encounter_of(position)->sides[side].card;
        if (own->spent.of[card] == 0)
            continue;
        if (outcome->sides[side].keeps_card) {
            own->spent.of[card]--;
            own->hand.of[card]++;
        }
        BV_EMIT(position, outcome->sides[side].keeps_card ? BV_EV_CARD_KEPT : BV_EV_CARD_LOST, side,
                card);
    }
    bv_campaign_end_turn(position);
}
