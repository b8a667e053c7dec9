/* Chits, replacements and the Peninsular armies (C1.1-C1.3, C9, C11). */
#include "games/campaign/text.h"
#include "support.h"

static BvMatch *french_army(const char *chits)
{
    return custom(chits, "british-line", "");
}

static void test_start(void)
{
    g_autoptr(BvMatch) match = french_army("french-line");
    assert_both(match, supply, 0, 0);
    assert_both(match, victories, 0, 0);
    assert_spent(match, "", "");
    assert_dead(match, FRENCH, "");
}

static void test_own_supply_and_hand(void)
{
    g_autoptr(BvRules) rules = rules_from_xml(
        "<campaign title='Test'><side id='a' name='A'/><side id='b' name='B'/>"
        "<army side='a' nation='france' events='french'><chit troop='french-line'/></army>"
        "<army side='b' nation='spain' events='british' supply='4'><hand defend='3' rest='1'/>"
        "<chit troop='spanish-line'/></army><area name='Spain'/></campaign>",
        NULL);
    g_autoptr(BvMatch) match = start_match(rules, 1, BV_DICE_TABLE);
    assert_both(match, supply, 0, 4);
    assert_both(match, hand.of[BV_CARD_DEFEND], 2, 3);
    assert_both(match, hand.of[BV_CARD_ATTACK], 2, 0);
}

static void test_what_a_chit_is(void)
{
    static const char *const wrong[] = {"french-line:3", "french-leader:2",
                                        "french-foot-artillery"};
    g_autoptr(BvMatch) match = french_army("french-line");
    for (gsize i = 0; i < G_N_ELEMENTS(wrong); i++) {
        g_autoptr(GError) in_file = NULL;
        g_assert_null(custom_rules(wrong[i], "british-line", "", &in_file));
        assert_contains(in_file->message, "C1.2");

        g_autoptr(GError) in_action = NULL;
        g_autofree char *text = g_strdup_printf("umpire chit french %s box pool", wrong[i]);
        BvAction action;
        g_assert_false(bv_match_parse(match, text, &action, &in_action));
        assert_contains(in_action->message, "C1.2");
    }
}

static void test_a_unit_for_each_sp(void)
{
    g_autoptr(BvMatch) match =
        french_army("french-lancers:2:Vistula french-line:4 french-line:2 french-line");
    play(match, FRENCH_ATTACK);
    assert_units(match, FRENCH, "7*french-line 2*french-lancers:vistula");
}

static void test_composition(void)
{
    static const struct {
        int ones, twos, fours;
        gboolean sound;
    } cases[] = {
        {0, 0, 0, TRUE}, {1, 0, 0, TRUE},  {2, 1, 0, TRUE},  {1, 1, 0, FALSE}, {3, 2, 0, FALSE},
        {4, 2, 1, TRUE}, {3, 2, 1, FALSE}, {9, 1, 1, FALSE}, {9, 0, 1, FALSE}, {8, 4, 2, TRUE},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        const BvShape shape = {{0, cases[i].ones, cases[i].twos, 0, cases[i].fours}};
        g_assert_cmpint(bv_shape_is_sound(&shape), ==, cases[i].sound);
    }
}

static void test_replacement(void)
{
    g_autoptr(BvMatch) match = french_army("3*french-line french-lancers");
    play(match, "2*umpire chit french french-line pool dead; umpire supply french 5");
    assert_refused(match, "french buy french-lancers", "dead pool");
    assert_refused(match, "british buy french-line", "dead pool of British");
    play(match, "french buy french-line");
    assert_both(match, supply, 2, 0);
    assert_pool(match, FRENCH, "2*french-line:1 french-lancers:1");
    assert_dead(match, FRENCH, "french-line:1");
    assert_refused(match, "french buy french-line", "costs 3 supply, and there is only 2");
}

static void test_replacement_from_larger_chit(void)
{
    g_autoptr(BvMatch) match = french_army("french-line:4 french-lancers");
    play(match, "umpire chit french french-line:4 pool dead; umpire supply french 15");
    assert_refused(match, "french buy french-line:4", "1 SP at a time");
    for (int bought = 1; bought <= 4; bought++) {
        play(match, "french buy french-line");
        g_assert_cmpint(totals_in(match, FRENCH, BV_IN_DEAD).sp, ==, 4 - bought);
    }
    assert_pool(match, FRENCH, "4*french-line:1 french-lancers:1");
    assert_both(match, supply, 3, 0);
    assert_refused(match, "french buy french-line", "dead pool");
}

static void test_replacement_leader(void)
{
    g_autoptr(BvMatch) match = french_army("french-line french-leader:Ney french-leader:Soult");
    play(match, "umpire chit french french-leader:ney pool dead; umpire supply french 3");
    assert_refused(match, "french buy french-leader:soult", "no Soult in the dead pool");
    play(match, "french buy french-leader:ney");
    assert_pool(match, FRENCH, "french-line:1 french-leader:ney french-leader:soult");
    assert_both(match, supply, 0, 0);
}

static void test_merge(void)
{
    g_autoptr(BvMatch) match = french_army("7*french-line 9*french-light 2*french-leader");
    assert_refused(match, "french merge french-line french-light", "one type");
    assert_refused(match, "french merge french-leader french-leader", "one type");
    assert_refused(match, "french merge french-line french-line french-line", "these make 3");
    assert_refused(match, "french merge french-line:2 french-line:2", "There is no");
    play(match, "french merge french-line french-line");
    assert_pool(match, FRENCH, "french-line:2 5*french-line:1 9*french-light:1 2*french-leader");
    /* Three 1s to two 2s. The other type's 1s are no help. */
    assert_refused(match, "french merge french-line french-line", "C1.3");
}

static void test_merge_into_four(void)
{
    g_autoptr(BvMatch) match = french_army("8*french-line 3*french-line:2");
    assert_refused(match, "french merge french-line:2 french-line:2", "C1.3");
    assert_allowed(match, "french merge french-line:2 french-line french-line");
    assert_refused(match, "french merge french-line french-line french-line french-line", "C1.3");
    play(match, "umpire chit french french-line:2 box pool");
    play(match, "french merge french-line:2 french-line:2");
    assert_pool(match, FRENCH, "french-line:4 2*french-line:2 8*french-line:1");
}

static void test_split(void)
{
    g_autoptr(BvMatch) match = french_army("6*french-line 2*french-line:2 french-line:4");
    assert_refused(match, "french split french-line:2 1 1", "C1.3");
    assert_refused(match, "french split french-line:4 2 2", "C1.3");
    assert_refused(match, "french split french-line:4 3 1", "not 3");
    assert_refused(match, "french split french-line:4 2 1", "The parts make 3");
    assert_refused(match, "french split french-line 1 1", "The parts make 2");
    assert_allowed(match, "french split french-line:4 1 1 1 1");
    play(match, "french split french-line:4 2 1 1");
    assert_pool(match, FRENCH, "3*french-line:2 8*french-line:1");
}

static void test_out_of_shape(void)
{
    g_autoptr(BvMatch) match = french_army("4*french-line 2*french-line:2 french-line:4");
    play(match, "2*umpire chit french french-line pool dead");
    assert_allowed(match, "french play attack");
    assert_refused(match, "french merge french-line french-line", "C1.3");
    assert_refused(match, "french merge french-line french-line french-line french-line", "only 2");
    play(match, "french split french-line:4 2 2");
    assert_pool(match, FRENCH, "4*french-line:2 2*french-line:1");
}

static void test_names_survive(void)
{
    g_autoptr(BvMatch) match = french_army("2*french-line french-line:2:Foy");
    play(match, "french split french-line:2:foy 1 1");
    assert_pool(match, FRENCH, "3*french-line:1 french-line:1:foy");
    play(match, "french merge french-line french-line:1:foy");
    assert_pool(match, FRENCH, "french-line:2:foy 2*french-line:1");
}

static void test_chit_limit(void)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(custom_rules("500*french-line french-leader", "british-line", "", &error));
    assert_contains(error->message, "500 chits");

    g_autoptr(BvMatch) match = french_army("497*french-line 2*french-line:2");
    play(match, "french split french-line:2 1 1");
    assert_refused(match, "french split french-line:2 1 1", "500 chits");
    assert_refused(match, "umpire chit french french-line box pool", "500 chits");
}

static void test_peninsular(void)
{
    g_autoptr(BvMatch) match = peninsular();
    assert_pool(match, FRENCH,
                "5*french-line:2 10*french-line:1 french-light-cavalry:2 4*french-light-cavalry:1 "
                "french-leader:massena french-leader:soult french-leader:ney french-leader:junot");
    assert_pool(match, BRITISH,
                "3*british-line:2 10*british-line:1 4*portuguese-line:1 british-light-cavalry:2 "
                "4*british-light-cavalry:1 british-leader:wellington british-leader:hill "
                "british-leader:picton british-leader:craufurd");
    for (int side = 0; side < 2; side++) {
        const BvPoolTotals totals = totals_in(match, side, BV_IN_POOL);
        g_assert_cmpint(totals.sp, ==, 26);
        g_assert_cmpint(totals.points, ==, side == FRENCH ? 110 : 112);
        g_autofree char *hand = bv_cards_text(&state_of(match)->sides[side].hand);
        g_assert_cmpstr(hand, ==, "Observe, Attack, Defend, Flank, Probe, Rest");
    }
    const BvCampaignRules *rules = bv_campaign_rules(bv_match_game(match)->rules);
    g_assert_cmpint(rules->n_areas, ==, 1);
    g_assert_cmpint(rules->areas[0].victories, ==, 3);
    g_assert_cmpint(rules->areas[0].turn_limit, ==, 40);
    assert_both(match, supply, 0, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/C1.1/start", test_start);
    g_test_add_func("/C1.1/own-supply-and-hand", test_own_supply_and_hand);
    g_test_add_func("/C1.2/what-a-chit-is", test_what_a_chit_is);
    g_test_add_func("/C1.2/a-unit-for-each-sp", test_a_unit_for_each_sp);
    g_test_add_func("/C1.3/composition", test_composition);
    g_test_add_func("/C9.1/replacement", test_replacement);
    g_test_add_func("/C9.1/from-a-larger-chit", test_replacement_from_larger_chit);
    g_test_add_func("/C9.1/leader", test_replacement_leader);
    g_test_add_func("/C9.2/merge", test_merge);
    g_test_add_func("/C9.2/merge-into-four", test_merge_into_four);
    g_test_add_func("/C9.2/split", test_split);
    g_test_add_func("/C9.2/out-of-shape", test_out_of_shape);
    g_test_add_func("/C9.2/names-survive", test_names_survive);
    g_test_add_func("/C11/peninsular", test_peninsular);
    g_test_add_func("/limits/chits", test_chit_limit);
    return g_test_run();
}
