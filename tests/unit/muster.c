/* Raising the armies, and the terms of their battle (C5, C6, B2.1). */
#include "kit/battle-text.h"
#include "support.h"

#define FOOT "2*french-line", "2*british-line"

/* Each stops at the roll for AP. Armies of up to ten chits are picked whole. */
#define FRENCH_ADVANTAGE "french play attack; british play probe; 2*roll 6 6; "
#define BRITISH_ADVANTAGE "french play attack; british play defend; 2*roll 6 6; "
#define DOUBLE_ADVANTAGE "french play attack; british play rest; 2*roll 6 6; "

static const BvEncounter *encounter_of(const BvMatch *match)
{
    return &state_of(match)->encounter;
}

static int hand_limit(const BvMatch *match, int side)
{
    return bv_battle_hand_limit(theatre_of(match), briefing_of(match), side);
}

static void test_picks(void)
{
    static const int by_sum[] = {0, 0, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10};
    for (int sum = 2; sum <= 12; sum++) {
        g_autoptr(BvMatch) match = custom("20*french-line", "20*british-line", "");
        play(match, "french play observe; british play attack");
        play(match, "roll %d %d; %d*draw british-line", sum / 2, sum - sum / 2, by_sum[sum] + 2);
        assert_step(match, "picks-roll french");
        play(match, "roll %d %d; %d*draw french-line", sum / 2, sum - sum / 2, by_sum[sum]);
        assert_step(match, "event-check");
        g_assert_cmpint(totals_in(match, FRENCH, BV_IN_POOL).chits, ==, 20 - by_sum[sum]);
    }
}

static void test_picks_example(void)
{
    g_autoptr(BvMatch) match = peninsular();
    play(match, "french play attack; british play defend; roll 3 4; 5*draw french-line:2");
    assert_refused(match, "draw french-line:2", "There is no");
    assert_refused(match, "draw british-line", "There is no");
    play(match, "5*draw french-line");
    assert_step(match, "picks-roll british");
    assert_logged(match, "4 + 4 for half the dice + 2 for attacking = 10 picks");
}

static void test_picks_in_meeting(void)
{
    g_autoptr(BvMatch) match = peninsular();
    play(match, "french play probe; british play probe; roll 1 1; 5*draw french-line;"
                "roll 1 1; 5*draw british-line");
    assert_step(match, "event-check");
}

static void test_small_pool(void)
{
    g_autoptr(BvMatch) match = custom("7*french-line", "british-line:2 british-leader", "");
    play(match, "french play attack; british play observe; 2*roll 1 1");
    assert_picks(match, FRENCH, "7*french-line:1");
    assert_picks(match, BRITISH, "british-line:2 british-leader");
    assert_step(match, "event-check");
}

static void test_only_leaders(void)
{
    g_autoptr(BvMatch) match = custom("2*french-line 7*french-leader", "british-line", "");
    play(match, "french play defend; british play attack; 2*roll 1 1; 6*draw french-leader");
    assert_step(match, "picks-draw-on french");
    play(match, "draw french-line; roll 1 1");
    assert_picks(match, FRENCH, "french-line:1 6*french-leader");
    assert_refused(match, "french swap french-line french-leader", "last troops");
    play(match, "french swap french-leader french-line");
    assert_picks(match, FRENCH, "2*french-line:1 5*french-leader");
}

static void check_points(const char *script, int first, int second, int points, int swaps)
{
    g_autoptr(BvMatch) match = custom(FOOT, "");
    play(match, "%s roll %d %d", script, first, second);
    assert_step(match, "advantage french");
    g_assert_cmpint(encounter_of(match)->points, ==, points);
    g_assert_cmpint(encounter_of(match)->swaps, ==, swaps);
}

static void test_points(void)
{
    check_points(FRENCH_ADVANTAGE, 3, 3, 1, 1);
    check_points(FRENCH_ADVANTAGE, 3, 4, 1, 1);
    check_points(FRENCH_ADVANTAGE, 1, 6, 5, 1);
    check_points(DOUBLE_ADVANTAGE, 6, 1, 10, 2);
}

static void test_points_example(void)
{
    check_points(DOUBLE_ADVANTAGE, 5, 5, 2, 2);
    check_points(DOUBLE_ADVANTAGE, 6, 2, 8, 2);
}

static void test_swaps(void)
{
    g_autoptr(BvMatch) match = custom("8*french-line 4*french-line:2", "british-line", "");
    play(match, "french play attack; british play rest; roll 1 1; 7*draw french-line; roll 1 1;"
                "roll 1 1");
    assert_refused(match, "french swap french-line:2 french-line", "in the picks");
    assert_refused(match, "french swap french-line french-lancers", "in the force pool");
    assert_refused(match, "british done", "cannot be done now");
    play(match, "2*french swap french-line french-line:2");
    g_assert_cmpint(encounter_of(match)->points, ==, 2);
    play(match, "french swap french-line french-line:2");
    assert_step(match, "event-check");
    assert_picks(match, FRENCH, "3*french-line:2 4*french-line:1");
    assert_pool(match, FRENCH, "french-line:2 4*french-line:1");
}

static void test_single_purchases(void)
{
    g_autoptr(BvMatch) match = custom(FOOT, "");
    play(match, DOUBLE_ADVANTAGE "roll 6 1; french purchase set-up");
    g_assert_cmpint(encounter_of(match)->points, ==, 9);
    assert_refused(match, "french purchase set-up", "only once");
    play(match, "french purchase baseline");
    g_assert_cmpint(encounter_of(match)->points, ==, 6);
    assert_refused(match, "french purchase baseline", "only once");
    play(match, "french purchase river");
    g_assert_cmpint(encounter_of(match)->points, ==, 2);
    assert_refused(match, "french purchase river", "only once");
    play(match, "french done; roll 1 2");
    assert_logged(match, "French left 2 AP unspent.");
    g_assert_cmpint(briefing_of(match)->sets_up_first, ==, BRITISH);
    g_assert_cmpint(briefing_of(match)->chooses_baseline, ==, FRENCH);
    g_assert_cmpint(briefing_of(match)->river, ==, BV_RIVER_YES);
}

static void test_defender_purchases(void)
{
    g_autoptr(BvMatch) match = custom(FOOT, "");
    play(match, BRITISH_ADVANTAGE "roll 1 5; british purchase set-up");
    assert_refused(match, "british purchase river", "costs 4 AP, and there is only 3");
    play(match, "british purchase baseline; roll 1 2");
    g_assert_cmpint(briefing_of(match)->sets_up_first, ==, FRENCH);
    g_assert_cmpint(briefing_of(match)->chooses_baseline, ==, BRITISH);
    g_assert_cmpint(briefing_of(match)->river, ==, BV_RIVER_NO);
}

static void test_longer_battle(void)
{
    static const int cards[] = {0, 2, 2, 2, 4, 4, 6};
    for (int die = 1; die <= 6; die++) {
        g_autoptr(BvMatch) match = custom(FOOT, "");
        play(match, FRENCH_ADVANTAGE "roll 1 5; french purchase length; roll %d", die);
        g_assert_cmpint(briefing_of(match)->length, ==, 20 + cards[die]);
        play(match, "french purchase length; roll 1");
        g_assert_cmpint(briefing_of(match)->length, ==, 22 + cards[die]);
        assert_step(match, "event-check");
    }
}

static void test_bought_events(void)
{
    g_autoptr(BvMatch) match = custom(FOOT, "");
    play(match, FRENCH_ADVANTAGE "roll 1 5; french purchase event; roll 3; french purchase event;"
                                 "roll 6; roll 2 2; roll 3");
    assert_step(match, "fight");
    assert_units(match, FRENCH, "2*french-line 2*french-line/event french-old-guard/event");
}

static void test_trades(void)
{
    g_autoptr(BvMatch) match =
        custom("4*french-line french-leader:Ney french-leader:Soult french-leader:Junot",
               "6*british-line 3*british-leader", "");
    play(match, "french play observe; british play attack; roll 1 1; 5*draw british-line;"
                "2*draw british-leader; roll 1 1; 3*draw french-line; draw french-leader:ney;"
                "draw french-leader:soult");
    assert_step(match, "leaders british");
    play(match, "british done");
    assert_refused(match, "french trade french-line", "Only a leader");
    assert_refused(match, "french trade french-leader:junot", "in the picks");
    play(match, "french trade french-leader:ney");
    assert_refused(match, "draw french-leader:ney", "force pool");
    play(match, "draw french-leader:junot; french trade french-leader:soult; draw french-line");
    assert_step(match, "event-check"); /* the last leader stays */
    assert_picks(match, FRENCH, "4*french-line:1 french-leader:junot");
    assert_pool(match, FRENCH, "french-leader:ney french-leader:soult");

    /* C5.6 counts the two of the first draw. */
    play(match, "roll 1 2; british artillery 0 0");
    assert_allowed(match, "french artillery 2 0");
}

static void test_who_gets_the_event(void)
{
    static const struct {
        const char *script, *even, *odd;
    } cases[] = {
        {"french play attack; british play observe; 2*roll 6 6;", "french", "british"},
        {"french play observe; british play attack; 2*roll 6 6;", "british", "french"},
        {"french play probe; british play probe; 2*roll 6 6;", "french", "british"},
        {BRITISH_ADVANTAGE "roll 1 1; british done;", "british", "british"},
        {FRENCH_ADVANTAGE "roll 1 1; french done;", "french", "french"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        for (int die = 1; die <= 6; die++) {
            g_autoptr(BvMatch) match = custom(FOOT, "");
            play(match, "%s roll %d %d", cases[i].script, die, die);
            g_autofree char *step =
                g_strconcat("event-roll ", die % 2 ? cases[i].odd : cases[i].even, NULL);
            assert_step(match, step);
        }
    }
}

typedef struct {
    const char *name;
    int side;
    const char *script, *units;
    int enemy_hand, shifts;
} Event;

static const Event events[] = {
    {"french-1", FRENCH, "roll 1", "2*french-line", 1, 0},
    {"french-2", FRENCH, "roll 2", "2*french-line", 1, 0},
    {"french-3", FRENCH, "roll 3", "2*french-line french-line/event", 2, 0},
    {"french-4", FRENCH, "roll 4", "2*french-line", 2, 1},
    {"french-5-one", FRENCH, "roll 5; french add-one", "2*french-line french-light/event", 2, 0},
    {"french-5-two", FRENCH, "roll 5; french leave-out french-line",
     "french-line 2*french-light/event", 2, 0},
    {"french-6", FRENCH, "roll 6", "2*french-line french-old-guard/event", 2, 0},
    {"british-1", BRITISH, "roll 1", "2*british-line", 1, 0},
    {"british-2", BRITISH, "roll 2", "2*british-line", 1, 0},
    {"british-3", BRITISH, "roll 3", "2*british-line 2*spanish-line/ally", 2, 0},
    {"british-4", BRITISH, "roll 4", "2*british-line", 2, 1},
    {"british-5-one", BRITISH, "roll 5; british add-one", "2*british-line british-light/event", 2,
     0},
    {"british-5-two", BRITISH, "roll 5; british leave-out british-line",
     "british-line 2*british-light/event", 2, 0},
    {"british-6", BRITISH, "roll 6", "2*british-line british-rifles/event", 2, 0},
};

static void test_event(const void *data)
{
    const Event *event = data;
    const int enemy = bv_enemy(event->side);
    g_autoptr(BvMatch) match = custom(FOOT, "");
    play(match, "french play flank; british play flank; 2*roll 6 6; roll %s; %s",
         event->side == FRENCH ? "2 2" : "1 1", event->script);
    assert_step(match, "fight");
    assert_units(match, event->side, event->units);
    assert_units(match, enemy, enemy == FRENCH ? "2*french-line" : "2*british-line");
    g_assert_cmpint(hand_limit(match, event->side), ==, 2);
    g_assert_cmpint(hand_limit(match, enemy), ==, event->enemy_hand);
    g_assert_cmpint(briefing_of(match)->sides[event->side].shifts, ==, event->shifts);
    g_assert_cmpint(briefing_of(match)->sides[enemy].shifts, ==, 0);

    /* For this battle only. */
    play(match, "french fight table; french confirm");
    assert_pool(match, FRENCH, "2*french-line:1");
    assert_pool(match, BRITISH, "2*british-line:1");
}

#define FRENCH_SPECIALISTS "french play flank; british play flank; 2*roll 6 6; roll 2 2; roll 5;"

static void test_left_out_is_safe(void)
{
    g_autoptr(BvMatch) match = custom("french-line:2 french-lancers", "british-line", "");
    play(match, FRENCH_SPECIALISTS);
    assert_refused(match, "french leave-out french-lancers", "must be infantry");
    assert_refused(match, "french leave-out french-militia", "of this army");
    play(match, "french leave-out french-line; french fight table; french casualties 1 4;"
                "french casualties 2 4; french casualties 3 4; french confirm");
    assert_dead(match, FRENCH, "french-line:1");
    assert_pool(match, FRENCH, "french-line:1 french-lancers:1");
}

static void test_no_infantry_to_leave_out(void)
{
    g_autoptr(BvMatch) match = custom("french-lancers", "british-line", "");
    play(match, FRENCH_SPECIALISTS);
    assert_step(match, "fight");
    assert_units(match, FRENCH, "french-light/event french-lancers");
}

static void test_hand_limit(void)
{
    g_autoptr(BvMatch) match =
        custom("french-line 3*french-leader", "british-line british-leader", "");
    play(match, DOUBLE_ADVANTAGE "roll 6 1");
    g_assert_cmpint(hand_limit(match, FRENCH), ==, 5);
    g_assert_cmpint(hand_limit(match, BRITISH), ==, 3);
    for (int couriers = 1; couriers <= 3; couriers++) {
        play(match, "french purchase event; roll 1");
        g_assert_cmpint(hand_limit(match, BRITISH), ==, couriers == 1 ? 2 : 1);
    }
}

static void test_decline_transfer(void)
{
    g_autoptr(BvMatch) match = custom(FOOT, "");
    play(match, "umpire victories french 1; umpire victories british 1;" BRITISH_ATTACK);
    assert_step(match, "decline french");
    play(match, "french accept; british decline");
    assert_step(match, "orders");
    assert_both(match, victories, 2, 0);
    assert_spent(match, "Observe", "Attack");
    assert_pool(match, FRENCH, "2*french-line:1");
    assert_pool(match, BRITISH, "2*british-line:1");

    play(match, FRENCH_ATTACK);
    assert_step(match, "decline french"); /* the British have none to hand over */
    assert_refused(match, "british decline", "cannot be done now");
}

static void test_decline_concede(void)
{
    g_autoptr(BvMatch) match = custom(FOOT, "<options decline='concede'/>");
    play(match, MEETING);
    assert_step(match, "decline british");
    play(match, "british decline");
    assert_both(match, victories, 1, 0);
    play(match, MEETING "british accept; french decline");
    assert_both(match, victories, 1, 1);
    play(match, FRENCH_ATTACK "british decline;" FRENCH_ATTACK);
    assert_warned(match, "british decline", "last victory");
    play(match, "british decline");
    g_assert_cmpint(winner_of(match), ==, FRENCH);
}

static void test_artillery(void)
{
    static const struct {
        const char *army, *offers;
    } cases[] = {
        {"french-line french-leader", "french artillery 1 0; french artillery 0 0"},
        {"french-lancers:2 3*french-leader",
         "french artillery 2 0; french artillery 1 0; french artillery 0 0"},
        {"french-lancers:2 french-cuirassiers", "french artillery 0 1; french artillery 0 0"},
        {"french-line 2*french-lancers",
         "french fight table; french fight screen; french fight computer; "
         "french fight miniatures; french fight miniatures-table; "
         "british fight table; british fight screen; british fight computer; "
         "british fight miniatures; british fight miniatures-table"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(BvMatch) match = custom(cases[i].army, "british-line", "");
        play(match, FRENCH_ATTACK);
        assert_offers(match, cases[i].offers);
    }
}

static void test_batteries_join(void)
{
    g_autoptr(BvMatch) match =
        custom("french-line french-leader", "3*british-lancers 3*british-leader", "");
    play(match, BRITISH_ATTACK);
    assert_refused(match, "british artillery 3 1", "C5.6");
    assert_refused(match, "british artillery 2 2", "C5.6");
    assert_refused(match, "british artillery -1 0", "C5.6");
    play(match, "british artillery 2 1; french artillery 0 0");
    assert_units(match, FRENCH, "french-line french-leader");
    assert_units(match, BRITISH,
                 "3*british-lancers 2*british-foot-artillery british-horse-artillery "
                 "3*british-leader");
}

static void test_swapped_leader_brings_no_gun(void)
{
    g_autoptr(BvMatch) match = custom("7*french-line french-leader", "british-line", "");
    play(match, "french play attack; british play probe; roll 1 1; 7*draw french-line; 2*roll 1 1;"
                "french swap french-line french-leader; french done; roll 1 2");
    assert_step(match, "fight");
    assert_units(match, FRENCH, "6*french-line french-leader");
}

static void test_length(void)
{
    g_autoptr(BvMatch) match = custom("5*french-line:2 french-leader", "5*british-line:2", "");
    play(match, "french play attack; british play observe; 2*roll 6 6");
    g_assert_cmpint(briefing_of(match)->length, ==, 20);
    play(match, "roll 1 1; roll 3; french artillery 1 0");
    g_assert_cmpint(briefing_of(match)->length, ==, 23); /* two allies and a battery */
}

static void test_terrain(void)
{
    static const struct {
        const char *script;
        int least, most, river;
    } cases[] = {
        {FRENCH_ADVANTAGE, 15, 25, BV_RIVER_NO},
        {DOUBLE_ADVANTAGE, 15, 25, BV_RIVER_NO},
        {BRITISH_ADVANTAGE, 20, 30, BV_RIVER_NO},
        {"french play probe; british play attack", 15, 25, BV_RIVER_NO},
        {"french play defend; british play attack", 20, 30, BV_RIVER_NO},
        {FRENCH_ATTACK, 18, 32, BV_RIVER_NO},
        {MEETING, 24, 30, BV_RIVER_ONE_IN_SIX},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(BvMatch) match = custom(FOOT, "");
        play(match, "%s", cases[i].script);
        const BvBriefing *briefing = briefing_of(match);
        g_assert_cmpint(briefing->terrain_least, ==, cases[i].least);
        g_assert_cmpint(briefing->terrain_most, ==, cases[i].most);
        g_assert_cmpint(briefing->river, ==, cases[i].river);
        g_assert_cmpint(briefing->sets_up_first, ==, BV_NONE);
        g_assert_cmpint(briefing->chooses_baseline, ==, BV_NONE);
    }
}

static void test_scouting(void)
{
    static const char *const cases[][4] = {
        {"french-line french-leader", "british-rifles", "0", "½ (+1)"},
        {"french-cuirassiers", "british-light portuguese-light", "1", "1"},
        {"french-lancers:2 french-young-guard", "british-light:4", "2½ (+1)", "2"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(BvMatch) match = custom(cases[i][0], cases[i][1], "");
        play(match, MEETING);
        for (int side = 0; side < 2; side++) {
            g_autofree char *value =
                bv_battle_scouting_text(theatre_of(match), briefing_of(match), side);
            g_assert_cmpstr(value, ==, cases[i][2 + side]);
        }
    }
}

static void test_unit_limit(void)
{
    g_autoptr(BvMatch) match = custom("15*french-line:4 5*french-line french-leader",
                                      "16*british-line:4", "<numbers picks='30'/>");
    play(match, FRENCH_ATTACK "french artillery 1 0");
    assert_units(match, FRENCH, "63*french-line french-foot-artillery french-leader");
    assert_pool(match, FRENCH, "2*french-line:1");
    assert_logged(match, "in the pool: a battle holds 64 units");
    assert_units(match, BRITISH, "64*british-line");
    g_assert_cmpint(briefing_of(match)->length, ==, 128);
}

static void test_unit_limit_keeps_the_most(void)
{
    static const char *const cases[][2] = {
        {"16*french-line:4 3*french-lancers", "french-line:4"},
        {"3*french-lancers 16*french-line:4", "french-line:4"},
        {"15*french-line:4 french-lancers:4 french-line:2", "french-line:4"},
        {"15*french-line:4 2*french-line 3*french-lancers", "2*french-line:1"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(BvMatch) match = custom(cases[i][0], "british-line", "<numbers picks='30'/>");
        play(match, FRENCH_ATTACK "french artillery 0 1");
        assert_pool(match, FRENCH, cases[i][1]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/C5.1/picks", test_picks);
    g_test_add_func("/C5.1/meeting", test_picks_in_meeting);
    g_test_add_func("/C5.1/small-pool", test_small_pool);
    g_test_add_func("/C5.1/only-leaders", test_only_leaders);
    g_test_add_func("/C5.2/points", test_points);
    g_test_add_func("/C5.2/swaps", test_swaps);
    g_test_add_func("/C5.2/single-purchases", test_single_purchases);
    g_test_add_func("/C5.2/defender-purchases", test_defender_purchases);
    g_test_add_func("/C5.2/longer-battle", test_longer_battle);
    g_test_add_func("/C5.2/bought-events", test_bought_events);
    g_test_add_func("/C5.3/trades", test_trades);
    g_test_add_func("/C5.4/who-gets-the-event", test_who_gets_the_event);
    for (gsize i = 0; i < G_N_ELEMENTS(events); i++) {
        g_autofree char *path = g_strconcat("/C5.4/", events[i].name, NULL);
        g_test_add_data_func(path, &events[i], test_event);
    }
    g_test_add_func("/C5.4/left-out-is-safe", test_left_out_is_safe);
    g_test_add_func("/C5.4/no-infantry-to-leave-out", test_no_infantry_to_leave_out);
    g_test_add_func("/C5.4/hand-limit", test_hand_limit);
    g_test_add_func("/C5.5/transfer", test_decline_transfer);
    g_test_add_func("/C5.5/concede", test_decline_concede);
    g_test_add_func("/C5.6/batteries-allowed", test_artillery);
    g_test_add_func("/C5.6/batteries-join", test_batteries_join);
    g_test_add_func("/C5.6/swapped-leader-brings-no-gun", test_swapped_leader_brings_no_gun);
    g_test_add_func("/C6.1/length", test_length);
    g_test_add_func("/C6.2/terrain", test_terrain);
    g_test_add_func("/C6.3/scouting", test_scouting);
    g_test_add_func("/limits/units", test_unit_limit);
    g_test_add_func("/limits/as-many-units-as-fit", test_unit_limit_keeps_the_most);
    g_test_add_func("/example/picks", test_picks_example);
    g_test_add_func("/example/double-advantage", test_points_example);
    return g_test_run();
}
