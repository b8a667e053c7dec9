/* A campaign's battle fought on screen or by the computer: what goes in, and what comes out. */
#include <string.h>

#include "battle-support.h"
#include "kit/objectives.h"

#define FOOT "2*french-line", "2*british-line"
/* The French have 10 AP. */
#define ADVANTAGE "french play attack; british play rest; 2*roll 6 6; roll 6 1;"
#define SCREEN "french fight screen;"

static void test_nothing_bought(void)
{
    g_autoptr(BvMatch) match = custom(FOOT, "");
    act(match, FRENCH_ATTACK SCREEN "step baseline-roll; live 20; until set-up-roll; until play;"
                                    "step play french; hand french 2/2; hand british 2/2");
    g_assert_true(battle_in(match)->map.of[BV_TERRAIN_RIVER] == 0);
    g_assert_cmpint(bv_hexes_count(bv_map_covered(&battle_in(match)->map)), >=, 25 - 7);
    g_assert_cmpint(bv_hexes_count(bv_map_covered(&battle_in(match)->map)), <=, 25 + 7);
}

static void test_purchases(void)
{
    g_autoptr(BvMatch) match = custom(FOOT, "");
    act(match, ADVANTAGE "french purchase set-up; french purchase baseline; french purchase river;"
                         "french purchase length; roll 4; roll 1 2;" SCREEN
                         "live 24; step baseline french; french baseline north; until place;"
                         "step place british");
    g_assert_true(battle_in(match)->map.of[BV_TERRAIN_RIVER] != 0);
    g_assert_cmpint(battle_in(match)->south, ==, BRITISH);
    g_assert_cmpint(bv_step(bv_match_position(match))->count, ==, 2);
    act(match, "until play; unlogged named; step play french");
}

static void test_couriers(void)
{
    g_autoptr(BvMatch) match = custom("2*french-line", "2*british-line british-leader", "");
    act(match, ADVANTAGE "french purchase event; roll 1; french purchase event; roll 2;"
                         "french purchase event; roll 1; french done; roll 1 2; until fight;" SCREEN
                         "until play; hand french 2/2; hand british 1/1");
}

static void test_one_courier(void)
{
    g_autoptr(BvMatch) match = custom("2*french-line", "2*british-line british-leader", "");
    act(match, "french play attack; british play observe; 2*roll 6 6; roll 2 2; roll 1; until "
               "fight;" SCREEN "until play; hand british 2/2");
}

static void test_the_hands_hold_every_card(void)
{
    g_autoptr(GString) deck = g_string_new(NULL);
    for (int card = 0; card < BV_N_BATTLE_CARDS; card++)
        g_string_append_printf(deck, "<battle-card id='%s' copies='%d'/>",
                               bv_words_id(&bv_battle_card_words, NULL, card),
                               card == BV_FORWARD ? 2 : 0);
    g_autoptr(BvMatch) match = custom(FOOT, deck->str);
    act(match, FRENCH_ATTACK SCREEN "until play; hand british 0/2;" FRENCH_GO
                                    "french done; draw forward; step play british");
}

static void test_shifts(void)
{
    g_autoptr(BvMatch) match = custom(FOOT, "");
    act(match, ADVANTAGE "french purchase event; roll 4; french purchase event; roll 4;"
                         "french done; roll 1 2;" SCREEN "until shift; step shift french");
    const BvBattle *battle = battle_in(match);
    const BvHexes placed = battle->sides[BRITISH].objectives;
    const int from = bv_hexes_first(placed);
    const BvBaseline baseline = bv_battle_baseline(battle, BRITISH);
    int to = BV_NONE;
    g_assert_cmpint(bv_hexes_count(placed), ==, 3);
    for (int hex = 0; hex < BV_N_HEXES; hex++) {
        const gboolean legal = bv_hex_distance(from, hex) == 1 &&
                               bv_hex_sections(hex, baseline) == bv_hex_sections(from, baseline) &&
                               !bv_hexes_has(bv_objective_barred(&battle->map), hex);
        const BvAction shift = BV_ACTION(FRENCH, BV_ACT_SHIFT, from, hex);
        g_assert_cmpint(bv_match_judge(match, &shift, NULL), ==, legal ? BV_ALLOWED : BV_REFUSED);
        to = legal ? hex : to;
    }
    act(match,
        "refuse french shift g5 g6 / no objective; french shift %s %s; step shift french;"
        "french done; step set-up-roll",
        bv_hex_name(from), bv_hex_name(to));
    g_assert_true(battle->sides[BRITISH].objectives ==
                  (placed ^ bv_hex_bit(from) ^ bv_hex_bit(to)));
}

static void test_event_units_and_options(void)
{
    g_autoptr(BvMatch) match = custom(FOOT, "<options rules='figures'/>");
    act(match, "french play attack; british play observe; 2*roll 6 6; roll 2 2; roll 6;" SCREEN
               "board unplaced:6 unplaced:6 unplaced:6 unplaced:6 unplaced:6");
    g_assert_cmpstr(bv_piece_troop(bv_match_position(match), &battle_in(match)->pieces[2])->id, ==,
                    "french-old-guard");
}

static void test_rout_and_pursuit(void)
{
    g_autoptr(BvMatch) match = custom("3*french-line", "3*british-line", "");
    act(match, FRENCH_ATTACK SCREEN "until play; umpire relocate 3 left; umpire strength 2 0;"
                                    "umpire strength 4 0; umpire strength 5 0;"
                                    "umpire strength 6 0; dice 1");
    assert_both(match, victories, 1, 0);
}

static void test_losses(void)
{
    g_autoptr(BvMatch) match = custom("3*french-line french-leader", "3*british-line", "");
    act(match, FRENCH_ATTACK "until fight;" SCREEN "until play");
    int leader = 0;
    while (bv_piece_arm(bv_match_position(match), &battle_in(match)->pieces[leader]) !=
           BV_ARM_LEADER)
        leader++;
    act(match,
        "umpire strength 1 0; umpire strength 2 2; umpire strength %d 0; french concede;"
        "roll fff",
        leader + 1);
    assert_both(match, victories, 0, 1);
    assert_dead(match, FRENCH, "french-line:1 french-leader");
    assert_dead(match, BRITISH, "");
}

static void test_the_campaigns_corrections(void)
{
    g_autoptr(BvMatch) match = custom(FOOT, "");
    act(match, FRENCH_ATTACK SCREEN "until play; umpire supply french 9; umpire strength 1 2;"
                                    "step play french");
    assert_both(match, supply, 9, 0);
    g_assert_cmpint(battle_in(match)->pieces[0].strength, ==, 2);
}

static void test_by_computer(void)
{
    g_autoptr(BvMatch) match = custom("4*french-line", "4*british-line", "");
    act(match, FRENCH_ATTACK "step fight");
    g_autoptr(BvPosition) before = bv_position_copy(bv_match_game(match));
    const guint entries = match->history.entries->len;
    act(match, "french fight computer; logged Battle turn 1; logged The battle ended");
    g_assert_null(match->history.current->parent);
    const char *log = log_of(match, BV_ALL_SEEING);
    g_autoptr(BvPosition) after = bv_position_copy(bv_match_game(match));

    g_assert_cmpint(bv_match_undo(match, BV_UNDO_ANY_DECISION), ==, BV_UNDO_TAKE_BACK);
    g_assert_cmpuint(match->history.entries->len, ==, entries);
    g_assert_cmpmem(bv_match_game(match)->state, sizeof(BvCampaign), before->state,
                    sizeof(BvCampaign));
    act(match, "unlogged Battle turn 1; french fight computer");
    g_assert_cmpmem(bv_match_game(match)->state, sizeof(BvCampaign), after->state,
                    sizeof(BvCampaign));
    g_assert_cmpstr(strstr(log_of(match, BV_ALL_SEEING), "Battle turn 1"), ==,
                    strstr(log, "Battle turn 1"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/B2.2/the-hands-hold-every-card", test_the_hands_hold_every_card);
    g_test_add_func("/C5.2/nothing-bought", test_nothing_bought);
    g_test_add_func("/C5.2/purchases", test_purchases);
    g_test_add_func("/C5.4/a-courier", test_one_courier);
    g_test_add_func("/C5.4/a-hand-of-one-at-least", test_couriers);
    g_test_add_func("/C5.4/added-units", test_event_units_and_options);
    g_test_add_func("/C6.5/shifts", test_shifts);
    g_test_add_func("/C8.1/only-units-on-the-board-pursue", test_rout_and_pursuit);
    g_test_add_func("/C8.2/losses", test_losses);
    g_test_add_func("/umpire/each-game-has-its-own", test_the_campaigns_corrections);
    g_test_add_func("/fight-computer/and-undo", test_by_computer);
    return g_test_run();
}
