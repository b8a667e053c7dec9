/* The campaign's `veteran` and `marshal`. */
#include "ai/campaign/maneuver.h"
#include "ai/campaign/muster.h"
#include "ai/forecast.h"
#include "support.h"

#define CONCEDE "<options decline='concede'/>"

static const char *choice(const BvMatch *match, int side, BvSeat level)
{
    const BvAction action = bv_catalog_choose(match, side, level);
    g_autofree char *text = bv_action_to_string(bv_match_position(match)->rules, &action);
    return g_intern_string(text);
}

#define assert_both_choose(match, side, action) \
    for (BvSeat level = BV_SEAT_VETERAN; level <= BV_SEAT_MARSHAL; level++) \
    g_assert_cmpstr(choice(match, side, level), ==, action)

static BvManeuver plan_of(const BvMatch *match, int side, BvSeat level, BvStakes *stakes)
{
    g_autoptr(BvPosition) view = bv_position_view(bv_match_position(match), side);
    g_autofree BvOffers *scratch = g_new(BvOffers, 1);
    BvRng rng = bv_match_player_rng(match);
    BvThinking thinking = bv_catalog_thinking(level, &rng);
    thinking.scratch = scratch;
    *stakes = bv_stakes(view, side);
    return bv_maneuver_plan(view, stakes, &thinking);
}

/* The estimate is a fit, so this fails when the battle's rules or its `recruit` drift from it. */
static void test_estimate_follows_real_battles(void)
{
    static const char *const armies[][2] = {
        {"7*french-line french-light-cavalry:2 2*french-leader", "6*british-line british-leader"},
        {"5*french-line french-leader", "4*british-line:2 2*british-leader"},
    };
    for (int kind = 0; kind < 8; kind++) {
        g_autoptr(BvMatch) match = custom(armies[kind % 2][0], armies[kind % 2][1],
                                          kind / 4 ? "<options rules='figures'/>" : "");
        play(match, kind / 2 % 2 ? MEETING : FRENCH_ATTACK);
        const BvBriefing *briefing = briefing_of(match);
        const BvThinking thinking = bv_catalog_thinking(BV_SEAT_RECRUIT, NULL);
        const BvForecast forecast = bv_forecast_briefing(
            bv_match_game(match)->rules, briefing, thinking.lookup, thinking.mind_for, 120, 1);
        const BvMatchup matchup = bv_matchup(theatre_of(match), briefing);
        const BvEstimate estimate = bv_estimate(&matchup);
        for (int side = 0; side < 2; side++)
            g_assert_cmpfloat_with_epsilon(
                estimate.wins[side], bv_share(forecast.sides[side].wins, forecast.games), 0.15);
    }
}

static void test_race(void)
{
    const BvStakes stakes = {.side = BRITISH, .favour = 0.6};
    const double even = bv_stakes_race(&stakes, (int[]){2, 2}, 40);
    g_assert_cmpfloat_with_epsilon(even, 0.6 * 0.6 + 2 * 0.6 * 0.4 * 0.6, 1e-9);
    g_assert_cmpfloat_with_epsilon(bv_stakes_race(&stakes, (int[]){1, 3}, 40), 0.216, 0.02);
    /* At the turn limit the lead decides. */
    g_assert_cmpfloat_with_epsilon(bv_stakes_race(&stakes, (int[]){3, 2}, 0), 1, 0.02);
    g_assert_cmpfloat_with_epsilon(bv_stakes_race(&stakes, (int[]){2, 3}, 0), 0, 0.02);
    g_assert_cmpfloat_with_epsilon(bv_stakes_race(&stakes, (int[]){2, 2}, 0), 0.5, 1e-9);
}

/* A perfect reply gains little on its mix, and more on any one card played every time. */
static void test_mix_cannot_be_exploited(void)
{
    g_autoptr(BvMatch) match = peninsular();
    for (int kind = 0; kind < 4; kind++) {
        BvStakes stakes;
        const BvManeuver plan = plan_of(match, kind % 2, BV_SEAT_VETERAN + kind / 2, &stakes);
        const double value = bv_zero_sum_solve(&plan.game).value;
        const double given_up = value - bv_zero_sum_floor(&plan.game, plan.mix);
        g_assert_cmpfloat(given_up, <=, BV_MANEUVER_RISK * stakes.victory + 1e-9);
        for (int row = 0; row < plan.game.rows; row++) {
            double pure[BV_MAX_CHOICES] = {0};
            pure[row] = 1;
            g_assert_cmpfloat(value - bv_zero_sum_floor(&plan.game, pure), >, given_up);
            g_assert_cmpfloat(plan.mix[row], <, 0.8);
        }
    }
}

/* `marshal` has other samples and looks further, and still finds little to gain. */
static void test_veterans_mix_stands_up_to_marshal(void)
{
    g_autoptr(BvMatch) match = peninsular();
    play(match, QUIET_TURN);
    for (int side = 0; side < 2; side++) {
        BvStakes stakes;
        const BvManeuver veteran = plan_of(match, side, BV_SEAT_VETERAN, &stakes);
        const BvManeuver marshal = plan_of(match, side, BV_SEAT_MARSHAL, &stakes);
        g_assert_cmpfloat(bv_zero_sum_floor(&marshal.game, veteran.mix), >,
                          bv_zero_sum_solve(&marshal.game).value - 0.1 * stakes.victory);
    }
}

static void test_draws_from_the_mix(void)
{
    const BvManeuver plan = {
        {.rows = 4}, {BV_CARD_ATTACK, BV_CARD_FLANK, BV_CARD_PROBE, BV_CARD_REST}, {0.25, 0, 0.75}};
    int counts[BV_N_CARDS] = {0};
    BvRng rng = {1};
    for (int i = 0; i < 4000; i++)
        counts[bv_maneuver_draw(&plan, &rng)]++;
    g_assert_cmpint(ABS(counts[BV_CARD_ATTACK] - 1000), <, 100);
    g_assert_cmpint(counts[BV_CARD_ATTACK] + counts[BV_CARD_PROBE], ==, 4000);
}

static void test_punishes_a_forced_rest(void)
{
    g_autoptr(BvMatch) match = peninsular();
    play(match, "umpire card british observe spent; umpire card british attack spent;"
                "umpire card british defend spent; umpire card british flank spent;"
                "umpire card british probe spent; umpire victories french 2");
    BvStakes stakes;
    const BvManeuver plan = plan_of(match, FRENCH, BV_SEAT_VETERAN, &stakes);
    g_assert_cmpfloat(plan.mix[BV_CARD_ATTACK] + plan.mix[BV_CARD_FLANK], >, 0.9);
}

static void test_cannot_see_the_enemys_card(void)
{
    static const char *const cards[] = {"attack", "defend", "rest"};
    for (guint64 seed = 0; seed < 3; seed++) {
        const char *first = NULL;
        for (gsize i = 0; i < G_N_ELEMENTS(cards); i++) {
            g_autoptr(BvMatch) match = custom("2*french-line", "2*british-line", "");
            match->seed = seed;
            play(match, "british play %s", cards[i]);
            const char *chosen = choice(match, FRENCH, BV_SEAT_VETERAN);
            first = first != NULL ? first : chosen;
            g_assert_cmpstr(chosen, ==, first);
        }
    }
}

static void test_buys_the_best_replacement(void)
{
    g_autoptr(BvMatch) match = custom("french-line:2 french-militia french-old-guard french-leader",
                                      "2*british-line british-leader", "");
    play(match, "umpire chit french french-militia pool dead; umpire supply french 3;"
                "umpire chit french french-old-guard pool dead");
    assert_both_choose(match, FRENCH, "french buy french-old-guard:1");
}

static void test_buys_when_it_must(void)
{
    g_autoptr(BvMatch) match = custom("french-line french-militia", "9*british-line", "");
    play(match, "umpire supply french 3; umpire chit french french-militia pool dead;"
                "umpire chit french french-line pool dead");
    assert_both_choose(match, FRENCH, "french buy french-line:1");
}

static void test_swaps_for_the_largest_chit(void)
{
    g_autoptr(BvMatch) match = custom("8*french-line 2*french-line:2 french-line:4 2*french-leader",
                                      "8*british-line british-leader", "");
    play(match, "french play attack; british play rest; roll 1 1; 2*draw french-leader;"
                "5*draw french-line:1; roll 6 6; roll 1 1");
    assert_both_choose(match, FRENCH, "french swap french-line:1 french-line:4");
}

static void test_attacker_buys_time_and_no_river(void)
{
    g_autoptr(BvMatch) match = custom("8*french-line 2*french-leader", "8*british-line",
                                      "<purchase id='event' cost='9'/>");
    play(match, "french play attack; british play probe; 2*roll 6 6; roll 1 5");
    assert_allowed(match, "french purchase river");
    assert_both_choose(match, FRENCH, "french purchase length");
}

static void test_trades_a_leader_for_many_troops(void)
{
    g_autoptr(BvMatch) match =
        custom("4*french-line 2*french-line:2 3*french-leader", "8*british-line", "");
    play(match, "french play flank; british play flank; roll 1 1; 3*draw french-leader;"
                "2*draw french-line:1; roll 6 6");
    assert_both_choose(match, FRENCH, "french trade french-leader");
}

static void test_keeps_a_leader_beside_a_large_army(void)
{
    g_autoptr(BvMatch) match = custom("3*french-line:4 3*french-militia 2*french-leader",
                                      "8*british-line british-leader", "");
    play(match, "french play flank; british play flank; roll 1 1; 2*draw french-leader;"
                "3*draw french-line:4; roll 6 6");
    assert_both_choose(match, FRENCH, "french done");
}

static void test_takes_guns(void)
{
    g_autoptr(BvMatch) match =
        custom("3*french-lancers 4*french-line 2*french-leader", "8*british-line", "");
    play(match, MEETING);
    assert_both_choose(match, FRENCH, "french artillery 2 1");
}

static void test_never_gives_away_the_campaign(void)
{
    g_autoptr(BvMatch) match = custom("9*french-line", "british-line", CONCEDE);
    play(match, "umpire victories french 2;" FRENCH_ATTACK);
    assert_both_choose(match, BRITISH, "british accept");
}

static void test_accepts_a_fair_fight(void)
{
    g_autoptr(BvMatch) match = custom("8*french-line", "8*british-line", CONCEDE);
    play(match, FRENCH_ATTACK);
    assert_both_choose(match, BRITISH, "british accept");
}

/* The battle is all but lost, and its troops would be missed in the even ones to come. */
static void test_declines_a_hopeless_fight(void)
{
    g_autoptr(BvMatch) match =
        custom("20*french-militia 3*french-old-guard:4 2*french-leader", "8*british-line", CONCEDE);
    play(match, "french play flank; british play flank; roll 1 1; 3*draw french-old-guard:4;"
                "2*draw french-leader; roll 1 1; 5*draw british-line; french done; roll 1 2");
    assert_both_choose(match, BRITISH, "british decline");
}

static void test_gives_up_its_poorest_troops(void)
{
    g_autoptr(BvMatch) match =
        custom("3*french-old-guard 3*french-militia french-leader", "6*british-line", "");
    play(match, MEETING "french artillery 0 0; french fight table; french casualties 1 4;"
                        "french casualties 2 2; french confirm");
    assert_step(match, "loss-chits french");
    assert_both_choose(match, FRENCH, "french lose french-militia:1");
}

static void test_pursuit_falls_on_allies(void)
{
    g_autoptr(BvMatch) match = custom("french-lancers:2", "british-line", "");
    play(match, "french play flank; british play flank; 2*roll 6 6; roll 1 1; roll 3;"
                "french fight table; british routed yes; french confirm; roll infantry sabre");
    assert_both_choose(match, BRITISH, "british remove 4");
    play(match, "british remove 4");
    assert_both_choose(match, FRENCH, "french remove 3");
}

/* Gives the log. The match refuses any action that is not legal. */
static const char *play_out(const BvRules *rules, guint64 seed, GCancellable *cancellable)
{
    g_autoptr(BvMatch) match = start_match(rules, seed, BV_DICE_PROGRAM);
    match->stand_in = BV_SEAT_RANDOM;
    g_autoptr(GError) error = NULL;
    for (BvQuestion asked; (asked = bv_match_ask(match)).kind != BV_ASK_NOTHING;) {
        const int side = g_bit_nth_lsf(asked.sides, -1);
        BvAction action = BV_ACTION(side, BV_DO_FIGHT, BV_WAY_COMPUTER);
        if (asked.kind == BV_ASK_DECISION) {
            g_autoptr(BvPosition) view = bv_position_view(bv_match_position(match), side);
            BvRng rng = bv_match_player_rng(match);
            BvThinking thinking = bv_catalog_thinking(BV_SEAT_VETERAN, &rng);
            thinking.cancellable = cancellable;
            action = bv_player_decide(&thinking, view, side);
        }
        bv_match_act(match, &action, BV_BY_COMPUTER, &error);
        g_assert_no_error(error);
    }
    return log_of(match, BV_ONLOOKER);
}

static void test_whole_campaigns(void)
{
    static const char *const campaigns[][3] = {
        {"10*french-line 4*french-line:2 3*french-lancers 4*french-leader",
         "8*british-line 4*portuguese-line 2*british-heavy-cavalry 3*british-leader",
         "<area name='Spain' victories='2' turn-limit='9'/>"},
        {"2*french-line 3*french-leader", "british-rifles british-lancers",
         "<options rules='figures' decline='concede' fraction='literal'/>"
         "<area name='Spain' victories='1' turn-limit='3'/>"
         "<area name='France' victories='99' turn-limit='4'/>"},
        {"40*french-line 20*french-line:2 10*french-line:4 20*french-leader", "60*british-line",
         "<numbers picks='30' replacement-cost='1'/><purchase id='event' cost='1'/>"
         "<area name='Spain' victories='2' turn-limit='4'/>"},
    };
    g_autoptr(GCancellable) cancelled = g_cancellable_new();
    g_cancellable_cancel(cancelled);
    for (gsize i = 0; i < G_N_ELEMENTS(campaigns); i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(BvRules) rules =
            custom_rules(campaigns[i][0], campaigns[i][1], campaigns[i][2], &error);
        g_assert_no_error(error);
        for (guint64 seed = 1; seed <= 3; seed++) {
            assert_contains(play_out(rules, seed, NULL), "campaign");
            assert_contains(play_out(rules, seed, cancelled), "campaign");
        }
    }
}

static void test_same_on_any_jobs(void)
{
    g_autoptr(BvRules) rules =
        custom_rules("8*french-line 2*french-leader", "8*british-line 2*british-leader",
                     "<area name='Spain' victories='1' turn-limit='3'/>", NULL);
    BvResults results[2];
    for (int run = 0; run < 2; run++) {
        BvSimulation simulation = {
            .players = {{BV_SEAT_MARSHAL, BV_SEAT_RECRUIT}, {BV_SEAT_VETERAN, BV_SEAT_RECRUIT}},
            .games = 6,
            .swap = TRUE,
            .jobs = 1 + 2 * run,
        };
        bv_catalog_stage(&simulation, rules);
        g_assert_true(bv_simulate(&simulation, NULL, &results[run], NULL));
    }
    g_assert_cmpint(results[0].games, ==, 6);
    g_assert_cmpint(results[0].actions, ==, results[1].actions);
    g_assert_cmpmem(results[0].records, sizeof results[0].records, results[1].records,
                    sizeof results[1].records);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/levels/estimate-follows-real-battles", test_estimate_follows_real_battles);
    g_test_add_func("/levels/race", test_race);
    g_test_add_func("/levels/mix-cannot-be-exploited", test_mix_cannot_be_exploited);
    g_test_add_func("/levels/veterans-mix-stands-up-to-marshal",
                    test_veterans_mix_stands_up_to_marshal);
    g_test_add_func("/levels/draws-from-the-mix", test_draws_from_the_mix);
    g_test_add_func("/levels/punishes-a-forced-rest", test_punishes_a_forced_rest);
    g_test_add_func("/levels/cannot-see-the-enemys-card", test_cannot_see_the_enemys_card);
    g_test_add_func("/levels/buys-the-best-replacement", test_buys_the_best_replacement);
    g_test_add_func("/levels/buys-when-it-must", test_buys_when_it_must);
    g_test_add_func("/levels/swaps-for-the-largest-chit", test_swaps_for_the_largest_chit);
    g_test_add_func("/levels/attacker-buys-time-and-no-river",
                    test_attacker_buys_time_and_no_river);
    g_test_add_func("/levels/trades-a-leader-for-many-troops",
                    test_trades_a_leader_for_many_troops);
    g_test_add_func("/levels/keeps-a-leader-beside-a-large-army",
                    test_keeps_a_leader_beside_a_large_army);
    g_test_add_func("/levels/takes-guns", test_takes_guns);
    g_test_add_func("/levels/never-gives-away-the-campaign", test_never_gives_away_the_campaign);
    g_test_add_func("/levels/accepts-a-fair-fight", test_accepts_a_fair_fight);
    g_test_add_func("/levels/declines-a-hopeless-fight", test_declines_a_hopeless_fight);
    g_test_add_func("/levels/gives-up-its-poorest-troops", test_gives_up_its_poorest_troops);
    g_test_add_func("/levels/pursuit-falls-on-allies", test_pursuit_falls_on_allies);
    g_test_add_func("/levels/whole-campaigns", test_whole_campaigns);
    g_test_add_func("/levels/same-on-any-jobs", test_same_on_any_jobs);
    return g_test_run();
}
