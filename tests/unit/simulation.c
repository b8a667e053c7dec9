/* Computer against computer, beyond what the command line can show. */
#include "checked-play.h"
#include "games/battle/battle.h"
#include "support.h"

static void cancel_at_five(int games_done, void *data)
{
    if (games_done == 5)
        g_cancellable_cancel(data);
}

static void test_a_simulation_reports_and_can_be_cancelled(void)
{
    g_autoptr(BvRules) rules = battle_rules_with("standard", "rules=blocks");
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GError) error = NULL;
    BvSimulation simulation = {
        .players = {{BV_SEAT_RANDOM}, {BV_SEAT_RANDOM}},
        .games = G_MAXINT,
        .jobs = 3,
        .progress = cancel_at_five,
        .data = cancellable,
    };
    BvResults results;
    bv_catalog_stage(&simulation, rules);
    g_assert_false(bv_simulate(&simulation, cancellable, &results, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_assert_cmpint(results.games, >=, 5);
    g_assert_cmpint(results.games, <, 5 + simulation.jobs);
}

static const BvGame *always_a_battle(const BvBriefing *briefing, BvWay way)
{
    return &bv_battle_game;
}

static BvRules *campaign_of_battles(void)
{
    BvRules *rules = bv_catalog_load_setup(bv_catalog_entry(&bv_campaign_game), NULL, NULL);
    BvCampaignRules *campaign = (BvCampaignRules *)rules;
    for (int a = 0; a < BV_N_CARDS; a++)
        for (int b = 0; b < BV_N_CARDS; b++)
            campaign->matrix[a].cells[b] = campaign->matrix[BV_CARD_FLANK].cells[BV_CARD_FLANK];
    return rules;
}

static void test_a_campaign_goes_as_its_match_would(void)
{
    g_autoptr(BvRules) rules = campaign_of_battles();
    g_autoptr(BvMatch) match = start_match(rules, 7, BV_DICE_PROGRAM);
    match->stand_in = BV_SEAT_RANDOM;
    for (BvQuestion asked; (asked = bv_match_ask(match)).kind != BV_ASK_NOTHING;) {
        const int side = g_bit_nth_lsf(asked.sides, -1);
        const BvAction action = asked.kind == BV_ASK_FIGHT
                                    ? BV_ACTION(side, BV_DO_FIGHT, BV_WAY_COMPUTER)
                                    : bv_catalog_choose(match, side, BV_SEAT_RECRUIT);
        g_assert_true(bv_match_act(match, &action, BV_BY_COMPUTER, NULL));
    }
    int actions = 0;
    for (guint i = 0; i < match->history.entries->len; i++)
        actions += bv_history_entry(&match->history, i)->kind == BV_ENTRY_ACTION;

    const BvContestant player = {BV_SEAT_RECRUIT, BV_SEAT_RANDOM};
    BvSimulation simulation = {.players = {player, player}, .games = 1, .seed = 7};
    BvResults results;
    bv_catalog_stage(&simulation, rules);
    simulation.lookup = &(BvLookup){.for_fight = always_a_battle};
    g_assert_true(bv_simulate(&simulation, NULL, &results, NULL));
    g_assert_cmpint(results.actions, ==, actions);
    g_assert_cmpint(results.turns, ==, state_of(match)->turn);
    g_assert_cmpint(results.draws, ==, winner_of(match) == BV_NONE);
    g_assert_false(results.on_hexes);
}

static void test_fights_are_played_at_their_own_level(void)
{
    g_autoptr(BvRules) rules = campaign_of_battles();
    BvSimulation simulation = {
        .players = {{BV_SEAT_RECRUIT, BV_SEAT_RECRUIT}, {BV_SEAT_RECRUIT, BV_SEAT_RANDOM}},
        .games = 6,
        .swap = TRUE,
    };
    BvResults results;
    bv_catalog_stage(&simulation, rules);
    simulation.lookup = &(BvLookup){.for_fight = always_a_battle};
    g_assert_true(bv_simulate(&simulation, NULL, &results, NULL));
    g_assert_cmpint(bv_results_record(&results, 0, BV_NONE).wins, ==, simulation.games);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/simulation/reports-and-can-be-cancelled",
                    test_a_simulation_reports_and_can_be_cancelled);
    g_test_add_func("/simulation/a-campaign-goes-as-its-match-would",
                    test_a_campaign_goes_as_its_match_would);
    g_test_add_func("/simulation/fights-are-played-at-their-own-level",
                    test_fights_are_played_at_their_own_level);
    return g_test_run();
}
