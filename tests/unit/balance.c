/* The balance test, and the limits on a game's length. */
#include "ai/odds-text.h"
#include "catalog/trials.h"
#include "support.h"

#define ARMY_F "5*french-line french-leader"
#define ARMY_B "5*british-line british-leader"

static BvBalance balance_of(const BvRules *rules, int games, int jobs)
{
    BvBalancing balancing = bv_catalog_balancing(rules);
    BvBalance balance;
    balancing.games = games;
    balancing.jobs = jobs;
    g_assert_true(bv_balance_test(&balancing, NULL, &balance, NULL));
    const BvSplit split = bv_balance_split(&balance, balance.contest);
    g_assert_cmpint(balance.finished + balance.cut_off, ==, games);
    g_assert_cmpint(balance.unplayed, ==, 0);
    g_assert_cmpint(bv_split_total(&split), ==, balance.finished);
    return balance;
}

static void test_it_counts_what_the_log_of_the_match_tells(void)
{
    g_autoptr(BvRules) rules = bv_catalog_load_setup(&bv_catalog[0], NULL, NULL);
    g_autoptr(BvMatch) match = start_match(rules, BV_BALANCE_SEED, BV_DICE_PROGRAM);
    gint64 fights[2] = {0};
    for (BvQuestion asked; (asked = bv_match_ask(match)).kind != BV_ASK_NOTHING;) {
        const int side = g_bit_nth_lsf(asked.sides, -1);
        const BvAction action = asked.kind == BV_ASK_FIGHT
                                    ? BV_ACTION(side, BV_DO_FIGHT, BV_WAY_COMPUTER)
                                    : bv_catalog_choose(match, side, BV_SEAT_RECRUIT);
        if (asked.kind == BV_ASK_FIGHT)
            fights[briefing_of(match)->kind == BV_FIGHT_SKIRMISH]++;
        g_assert_true(bv_match_act(match, &action, BV_BY_COMPUTER, NULL));
    }
    g_auto(GStrv) between_routs = g_strsplit(log_of(match, BV_ONLOOKER), " routed, and ", -1);

    const BvBalance balance = balance_of(rules, 1, 1);
    const BvSplit battles = bv_balance_split(&balance, BV_BATTLES);
    const BvSplit skirmishes = bv_balance_split(&balance, BV_SKIRMISHES);
    g_assert_cmpint(bv_balance_split(&balance, BV_CAMPAIGNS).wins[winner_of(match)], ==, 1);
    g_assert_cmpint(balance.lengths[state_of(match)->turn], ==, 1);
    g_assert_cmpint(bv_split_total(&battles), ==, fights[0]);
    g_assert_cmpint(bv_split_total(&skirmishes), ==, fights[1]);
    g_assert_cmpint(bv_split_total(&balance.ends[BV_BATTLES][BV_END_ROUT]), ==,
                    g_strv_length(between_routs) - 1);
    for (int side = 0; side < 2; side++)
        g_assert_cmpint(battles.wins[side], ==, state_of(match)->sides[side].victories);
}

/* Every turn is a skirmish table on which nothing happens. */
static BvRules *phoney_war(const char *areas)
{
    BvRules *rules = custom_rules(ARMY_F, ARMY_B, areas, NULL);
    BvCampaignRules *campaign = (BvCampaignRules *)rules;
    for (int a = 0; a < BV_N_CARDS; a++)
        for (int b = 0; b < BV_N_CARDS; b++)
            campaign->matrix[a].cells[b] = (BvCell){BV_RESULT_SKIRMISH_1, BV_NONE, BV_NONE};
    campaign->skirmish_tables[0] = (BvSkirmishTable){1, {{.up_to = 6}}};
    return rules;
}

#define LONG_AREA "<area name='Plain' turn-limit='500'/>"

static void test_a_campaign_past_the_cap_is_cut_off(void)
{
    g_autoptr(BvRules) within = phoney_war(LONG_AREA LONG_AREA);
    const BvBalance finished = balance_of(within, 2, 2);
    g_assert_cmpint(finished.lengths[BV_BALANCE_TURNS], ==, 2);
    g_assert_cmpint(finished.ends[BV_CAMPAIGNS][BV_END_DRAW].draws, ==, 2);

    g_autoptr(BvRules) beyond = phoney_war(LONG_AREA LONG_AREA LONG_AREA);
    const BvBalance cut = balance_of(beyond, 2, 2);
    g_autofree char *account = bv_balance_account_text(&cut, FALSE);
    g_assert_cmpstr(account, ==, "2 trials: 0 finished, 2 cut off as too long");
    g_assert_cmpint(cut.turns, ==, 0);
}

static BvAction choose(const BvPosition *view, int side, BvOffers *offers, int verb, int otherwise)
{
    bv_position_offer(view, side, offers);
    BvAction choice = offers->actions[0];
    for (int i = 0; i < offers->count; i++) {
        if (offers->actions[i].verb == verb)
            return offers->actions[i];
        if (offers->actions[i].verb == otherwise)
            choice = offers->actions[i];
    }
    return choice;
}

static BvAction dither(const BvPosition *view, int side, BvOffers *offers, BvRng *rng)
{
    return choose(view, side, offers, BV_DO_SPLIT, BV_DO_MERGE);
}

static const BvMind *ditherer(const BvGame *game)
{
    static const BvMind mind = {dither};
    return &mind;
}

static void test_a_player_who_never_gets_on_is_cut_off(void)
{
    g_autoptr(BvRules) rules = custom_rules("8*french-line", "8*british-line", "", NULL);
    BvSimulation simulation = {.players = {{BV_SEAT_RECRUIT}, {BV_SEAT_RECRUIT}}, .games = 1};
    BvResults results;
    bv_catalog_stage(&simulation, rules);
    simulation.mind_for = ditherer;
    g_assert_true(bv_simulate(&simulation, NULL, &results, NULL));
    g_assert_cmpint(results.games, ==, 1);
    g_assert_cmpint(results.cut_off, ==, 1);
    g_assert_cmpint(results.draws + bv_results_record(&results, BV_NONE, BV_NONE).games, ==, 0);
}

static BvAction shirk(const BvPosition *view, int side, BvOffers *offers, BvRng *rng)
{
    if (bv_campaign_step(view) == BV_STEP_DECLINE)
        return BV_ACTION(side, side == BRITISH ? BV_DO_DECLINE : BV_DO_ACCEPT);
    return bv_catalog[0].mind.recruit(view, side, offers, rng);
}

static const BvMind *shirker(const BvGame *game)
{
    static const BvMind mind = {shirk};
    return game == &bv_campaign_game ? &mind : &bv_catalog_entry(game)->mind;
}

static void test_a_declined_battle_is_the_enemys(void)
{
    g_autoptr(BvRules) rules = custom_rules(ARMY_F, ARMY_B, "", NULL);
    g_assert_true(bv_rules_set_option(rules, "decline=concede", NULL));
    BvBalancing balancing = bv_catalog_balancing(rules);
    BvBalance balance;
    balancing.games = 8;
    balancing.mind_for = shirker;
    g_assert_true(bv_balance_test(&balancing, NULL, &balance, NULL));
    const BvSplit battles = bv_balance_split(&balance, BV_BATTLES);
    g_assert_cmpint(bv_split_total(&battles), ==, 24);
    g_assert_cmpint(balance.ends[BV_BATTLES][BV_END_DECLINED].wins[FRENCH], ==, 24);
    g_assert_cmpint(balance.ends[BV_CAMPAIGNS][BV_END_VICTORIES].wins[FRENCH], ==, 8);
    g_assert_cmpint(bv_balance_favourite(&balance), ==, FRENCH);
}

static void cancel_at_five(const BvBalance *so_far, void *cancellable)
{
    g_assert_cmpint(so_far->finished + so_far->unplayed, ==, so_far->asked);
    if (so_far->finished == 5)
        g_cancellable_cancel(cancellable);
}

static void test_cancelled_trials_are_accounted_for(void)
{
    g_autoptr(BvRules) rules = custom_rules(ARMY_F, ARMY_B, "", NULL);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GError) error = NULL;
    BvBalancing balancing = bv_catalog_balancing(rules);
    BvBalance balance;
    balancing.jobs = 3;
    balancing.progress = cancel_at_five;
    balancing.data = cancellable;
    g_assert_false(bv_balance_test(&balancing, cancellable, &balance, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_autofree char *account = bv_balance_account_text(&balance, FALSE);
    g_assert_cmpstr(account, ==, "500 trials: 5 finished, 495 cancelled");
}

static void test_lengths_fall_into_bands(void)
{
    const BvBalance balance = {.finished = 20, .lengths = {[3] = 1, [5] = 17, [9] = 1, [12] = 1}};
    g_assert_cmpint(bv_balance_length(&balance, 0.05), ==, 3);
    g_assert_cmpint(bv_balance_length(&balance, 0.95), ==, 9);
    g_assert_cmpint(bv_balance_bands(&balance, 10).width, ==, 1);
    const BvBands bands = bv_balance_bands(&balance, 4);
    g_assert_cmpint(bands.first, ==, 3);
    g_assert_cmpint(bands.width, ==, 3);
    g_assert_cmpmem(bands.trials, (gsize)bands.count * sizeof(gint64), ((gint64[]){18, 0, 1, 1}),
                    4 * sizeof(gint64));
}

static void test_a_small_lead_makes_no_favourite(void)
{
    BvBalance balance = {BV_BATTLES};
    balance.ends[BV_BATTLES][BV_END_ROUT] = (BvSplit){{40, 60}};
    g_assert_cmpint(bv_balance_favourite(&balance), ==, BV_NONE);
    balance.ends[BV_BATTLES][BV_END_ROUT] = (BvSplit){{39, 61}};
    g_assert_cmpint(bv_balance_favourite(&balance), ==, BRITISH);
}

static void test_only_none_and_all_are_certain(void)
{
    static const struct {
        int count;
        const char *text;
    } cases[] = {{0, "0%"}, {1, "<1%"}, {437, "44%"}, {999, ">99%"}, {1000, "100%"}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = bv_share_text(cases[i].count, 1000);
        g_assert_cmpstr(text, ==, cases[i].text);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/balance/it-counts-what-the-log-of-the-match-tells",
                    test_it_counts_what_the_log_of_the_match_tells);
    g_test_add_func("/balance/a-campaign-past-the-cap-is-cut-off",
                    test_a_campaign_past_the_cap_is_cut_off);
    g_test_add_func("/balance/a-player-who-never-gets-on-is-cut-off",
                    test_a_player_who_never_gets_on_is_cut_off);
    g_test_add_func("/balance/a-declined-battle-is-the-enemys",
                    test_a_declined_battle_is_the_enemys);
    g_test_add_func("/balance/cancelled-trials-are-accounted-for",
                    test_cancelled_trials_are_accounted_for);
    g_test_add_func("/balance/lengths-fall-into-bands", test_lengths_fall_into_bands);
    g_test_add_func("/balance/a-small-lead-makes-no-favourite",
                    test_a_small_lead_makes_no_favourite);
    g_test_add_func("/balance/only-none-and-all-are-certain", test_only_none_and_all_are_certain);
    return g_test_run();
}
