/* The umpire's corrections. */
#include "support.h"

static BvMatch *after(const char *script)
{
    BvMatch *match = custom("2*french-line", "2*british-line", "");
    play(match, "%s", script);
    return match;
}

static void test_supply(void)
{
    g_autoptr(BvMatch) match = after("umpire supply british 12");
    assert_both(match, supply, 0, 12);
    assert_logged(match, "The umpire changed the supply of British from 0 to 12.");
    assert_refused(match, "umpire supply british -1", "out of range");
    assert_refused(match, "umpire supply british 10000", "out of range");
}

static void test_victories(void)
{
    g_autoptr(BvMatch) match = after("british play rest; umpire victories french 2");
    assert_logged(match, "The umpire changed the victories of French from 0 to 2.");
    assert_refused(match, "umpire victories french 4", "Use 0 to 3");
    assert_warned(match, "umpire victories french 3", "last victory");
    play(match, "umpire victories french 3");
    g_assert_cmpint(winner_of(match), ==, FRENCH);
}

static void test_deciding_victory_waits(void)
{
    g_autoptr(BvMatch) match = after("french play probe; british play flank");
    assert_allowed(match, "umpire victories french 2");
    assert_refused(match, "umpire victories french 3", "only between turns");
}

static void test_chits(void)
{
    g_autoptr(BvMatch) match = after("umpire chit french french-lancers:2 box dead;"
                                     "umpire chit french french-line pool box");
    assert_dead(match, FRENCH, "french-lancers:2");
    assert_pool(match, FRENCH, "french-line:1");
    assert_logged(match, "moved French lancers (2 SP) from the box to the dead pool");
    assert_refused(match, "umpire chit french french-line dead pool", "There is no");
    assert_refused(match, "umpire chit french french-line pool pool", "already");
    assert_refused(match, "umpire chit french french-line pool picks", "once both sides");
}

static void test_last_troops(void)
{
    g_autoptr(BvMatch) match = after("umpire chit french french-line pool dead");
    assert_warned(match, "umpire chit french french-line pool dead", "must buy more or lose");
    play(match, "french play attack");
    assert_refused(match, "umpire chit french french-line pool dead", "no troops");
    play(match, "british play observe; 2*roll 6 6");
    assert_refused(match, "umpire chit french french-line picks pool", "no troops");
}

static void test_picks(void)
{
    g_autoptr(BvMatch) match = after(MEETING "umpire chit french french-lancers:2 box picks");
    assert_units(match, FRENCH, "2*french-line 2*french-lancers");
    play(match, "french fight table");
    assert_refused(match, "umpire chit french french-line picks pool", "until the battle begins");
    assert_allowed(match, "french casualties 4 4");
}

static void test_cards(void)
{
    g_autoptr(BvMatch) match =
        after(QUIET_TURN "umpire card french probe hand; 2*umpire card british attack spent");
    assert_spent(match, "", "Attack × 2, Flank");
    assert_logged(match, "The umpire gave Probe back to French.");
    assert_refused(match, "umpire card french probe hand", "No Probe card is spent");
    assert_refused(match, "umpire card british attack spent", "No Attack card is in the hand");
    assert_refused(match, "umpire card british rest spent", "C2.3");

    /* The answer is the same for the chosen card as for any other. */
    play(match, "british play flank");
    assert_refused(match, "umpire card british flank spent", "in secret");
    assert_refused(match, "umpire card british probe spent", "in secret");
}

static void test_points(void)
{
    g_autoptr(BvMatch) match = after("french play attack; british play probe; 2*roll 6 6");
    assert_refused(match, "umpire points 4", "Nobody is spending");
    play(match, "roll 1 1; umpire points 4");
    assert_logged(match, "advantage points from 1 to 4");
    assert_refused(match, "umpire points 11", "out of range");
    assert_allowed(match, "french purchase river");
}

static void test_strength(void)
{
    g_autoptr(BvMatch) match = after("");
    assert_refused(match, "umpire strength 1 2", "when the armies are ready");
    play(match, MEETING);
    assert_refused(match, "umpire strength 5 2", "no unit 5");
    assert_refused(match, "umpire strength 1 0", "Use 1 to 4");
    assert_refused(match, "umpire strength 1 5", "Use 1 to 4");
    play(match, "umpire strength 1 2; french fight table");
    assert_logged(match, "strength of unit 1 from 4 to 2");
    assert_refused(match, "french casualties 1 3", "strength of 2");
}

static void test_strength_outlasts_new_picks(void)
{
    g_autoptr(BvMatch) match = after(MEETING "umpire strength 2 3; umpire strength 4 1;"
                                             "umpire chit french french-lancers box picks");
    static const int strengths[] = {4, 3, 4, 4, 1};
    for (gsize i = 0; i < G_N_ELEMENTS(strengths); i++)
        g_assert_cmpint(briefing_of(match)->units[i].strength, ==, strengths[i]);
}

static void test_strength_in_pursuit(void)
{
    g_autoptr(BvMatch) match = after(MEETING "french fight table; british casualties 3 4;"
                                             "british routed yes; french confirm");
    assert_refused(match, "umpire strength 3 5", "Use 0 to 4");
    play(match, "umpire strength 3 4; roll flag flag");
    assert_step(match, "orders");
    assert_dead(match, BRITISH, "");
}

static void test_pursuers_corrected(void)
{
    g_autoptr(BvMatch) match = custom("2*french-line 2*french-lancers", "2*british-line", "");
    play(match, MEETING "french fight table; french casualties 1 4; british routed yes;"
                        "french confirm");
    g_assert_cmpint(bv_match_ask(match).count, ==, 1);
    play(match, "umpire strength 1 1");
    g_assert_cmpint(bv_match_ask(match).count, ==, 2);
    play(match, "umpire strength 2 3; umpire strength 5 0; umpire strength 3 0");
    g_assert_cmpint(bv_match_ask(match).count, ==, 2);
    play(match, "roll flag flag");
    g_assert_cmpint(bv_match_ask(match).count, ==, 1);
    play(match, "umpire strength 4 0");
    assert_step(match, "loss-roll french");
}

static void test_during_a_fight(void)
{
    g_autoptr(BvMatch) match = after(MEETING "french fight table; french captured 1;"
                                             "umpire victories french 1; umpire supply british 4");
    assert_step(match, "battle-form");
    play(match, "french confirm");
    assert_both(match, victories, 2, 0);
    assert_both(match, supply, 0, 4);
}

static void test_supply_for_the_last_troops(void)
{
    g_autoptr(BvMatch) match =
        after("umpire supply french 3; 2*umpire chit french french-line pool dead");
    assert_warned(match, "umpire supply french 2", "will lose");
    play(match, "umpire supply french 2");
    g_assert_cmpint(winner_of(match), ==, BRITISH);
}

static void test_pool_emptied_in_a_trade(void)
{
    g_autoptr(BvMatch) match = custom("4*french-line 2*french-leader", "british-line", "");
    play(match, "french play flank; british play flank; roll 1 1; 3*draw french-line;"
                "2*draw french-leader; roll 1 1; french trade french-leader;"
                "umpire chit french french-line pool dead");
    assert_step(match, "event-check");
    assert_picks(match, FRENCH, "3*french-line:1 2*french-leader");
}

static void test_room_for_events(void)
{
    g_autoptr(BvMatch) match = after("french play attack; british play probe; 3*roll 6 6");
    for (int i = 1; i < BV_MAX_BATTLE_EVENTS; i++)
        play(match, "umpire points 10; french purchase event; roll 3");
    assert_refused(match, "french purchase event", "no room");
    play(match, "french done; roll 1 1; roll 3");
    assert_units(match, FRENCH, "2*french-line 12*french-line/event");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/umpire/supply", test_supply);
    g_test_add_func("/umpire/victories", test_victories);
    g_test_add_func("/umpire/deciding-victory-waits", test_deciding_victory_waits);
    g_test_add_func("/umpire/chits", test_chits);
    g_test_add_func("/umpire/last-troops", test_last_troops);
    g_test_add_func("/umpire/picks", test_picks);
    g_test_add_func("/umpire/cards", test_cards);
    g_test_add_func("/umpire/points", test_points);
    g_test_add_func("/umpire/strength", test_strength);
    g_test_add_func("/umpire/strength-outlasts-new-picks", test_strength_outlasts_new_picks);
    g_test_add_func("/umpire/strength-in-a-pursuit", test_strength_in_pursuit);
    g_test_add_func("/umpire/pursuers-corrected", test_pursuers_corrected);
    g_test_add_func("/umpire/during-a-fight", test_during_a_fight);
    g_test_add_func("/umpire/supply-for-the-last-troops", test_supply_for_the_last_troops);
    g_test_add_func("/umpire/pool-emptied-in-a-trade", test_pool_emptied_in_a_trade);
    g_test_add_func("/umpire/room-for-events", test_room_for_events);
    return g_test_run();
}
