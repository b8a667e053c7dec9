/* A campaign's battle fought with miniatures: what goes in, and what comes out. */
#include "games/miniatures/movement.h"
#include "games/miniatures/text.h"
#include "miniatures-support.h"

#define ON_TABLE "until fight; french fight miniatures-table; british done; french done;"
#define QUIET GO "french skip; french skip; french skip;"

static char *order_of_battle(const BvMatch *match, int side)
{
    const BvRules *rules = bv_match_position(match)->rules;
    const BvMiniRules *own = bv_mini_rules(rules);
    GString *text = g_string_new(NULL);
    for (int general = 0; general < own->n_generals; general++) {
        if (own->generals[general].side != side)
            continue;
        g_autofree char *heading =
            bv_mini_general_heading(rules, general, own->generals[general].rating);
        bv_text_add(text, "; ", "%s", heading);
        for (int unit = 0; unit < own->n_units; unit++)
            if (own->units[unit].general == general)
                g_string_append_printf(text, " %d%s", own->units[unit].number,
                                       (const char *[]){"-", "", "+"}[own->units[unit].grade]);
    }
    return bv_text_finish(text);
}

/* Saves depend on this: they hold the picks, and the order of battle is made from them anew. */
static void test_picks_become_an_order_of_battle(void)
{
    g_autoptr(BvMatch) match =
        custom("3*french-line french-old-guard french-militia french-lancers french-leader:Ney",
               "british-line british-rifles 2*british-leader", "");
    miniatures_act(match,
                   FRENCH_ATTACK "until fight; french fight miniatures; step deploy british");
    g_autofree char *french = order_of_battle(match, FRENCH);
    g_autofree char *british = order_of_battle(match, BRITISH);
    g_assert_cmpstr(french, ==,
                    "French commander (3); [A] Ney (4) 1 2 3 7; [B] Brigadier (3) 4+ 5-; "
                    "[C] Brigadier (3) 6");
    g_assert_cmpstr(british, ==, "British leader (4); [D] British leader (4) 9 10 11 12");

    const BvPosition *position = bv_match_position(match);
    const BvBriefing *briefing = bv_fight_briefing(position->rules);
    BV_MINI_EACH (unit, position) {
        const BvUnit *pick = &briefing->units[bv_mini_entry(position, unit)->number - 1];
        const char *id = theatre_of(match)->troops[pick->troop].id;
        g_assert_cmpstr(bv_mini_type_of(position->rules, unit)->id, ==, id);
        g_assert_cmpint(bv_mini_has(position, unit, BV_MINI_RIFLED), ==,
                        g_str_equal(id, "british-rifles"));
    }
}

static void test_setting_up(void)
{
    g_autoptr(BvMatch) match = custom("2*french-line", "2*british-line", "");
    miniatures_act(match, FRENCH_ATTACK
                   "until fight; french fight miniatures; holder 1 british; holder 2 british;"
                   "holder 3 british; british done; refuse french move 1 10 11.6 0 / own edge;"
                   "french move 1 10 11.5 0; french form 1 attack-column; french ride a 10 5;"
                   "refuse french ride a 10 13 / own edge; french done; step initiative;" GO
                   "at 1 10 11 0; left 1 9");
}

static void test_a_meeting_has_nobody_on_the_hills(void)
{
    g_autoptr(BvMatch) match = custom("2*french-line", "2*british-line", "");
    miniatures_act(match, MEETING "until fight; french fight miniatures; holder 1 none;"
                                  "holder 2 none; holder 3 none");
}

static void test_a_skirmish_is_not_fought_so(void)
{
    g_autoptr(BvMatch) match = custom("2*french-line", "2*british-line", "");
    miniatures_act(match, "french play observe; british play defend; until fight;"
                          "refuse french fight miniatures / cannot be settled that way");
}

static void assert_fate(const BvMatch *match, int number, int lost, int left)
{
    const BvFate fate = state_of(match)->encounter.units[number - 1].fate;
    g_assert_cmpint(fate.lost, ==, lost);
    g_assert_cmpint(fate.left, ==, left);
}

/* C8.5: weakened is halved, and routed is destroyed. A broken army is pursued. */
static void test_a_broken_army(void)
{
    g_autoptr(BvMatch) match = custom("2*french-line french-lancers", "3*british-line", "");
    miniatures_act(match, FRENCH_ATTACK ON_TABLE
                   "umpire hits 1 3; umpire hits 3 4; umpire hits 4 7; british done;"
                   "umpire hits 5 4;" QUIET "logged British broke; step pursuit-roll french");
    assert_fate(match, 1, 0, 6);
    assert_fate(match, 3, 2, 1);
    assert_fate(match, 4, 6, 0);
    assert_fate(match, 5, 3, 3);
    assert_both(match, victories, 1, 0);
}

static void test_the_hills_win_without_a_pursuit(void)
{
    g_autoptr(BvMatch) match = custom("2*french-line", "2*british-line", "");
    miniatures_act(match, FRENCH_ATTACK ON_TABLE
                   "umpire clock 12;" QUIET "french hill 1 french; british done; unlogged pursu");
    assert_both(match, victories, 0, 1);
}

static void test_a_fallen_leader_is_dead(void)
{
    g_autoptr(BvMatch) match = custom("2*french-line french-leader:Ney", "2*british-line", "");
    miniatures_act(match, FRENCH_ATTACK ON_TABLE GO
                   "until attach; french attach a 1; french done; umpire clock 12;" GO
                   "until firing; british fire 5 1; roll 6 1 1 1 1; french done; roll 6 6;"
                   "french skip; british done");
    assert_dead(match, FRENCH, "french-leader:ney");
}

/* Everyone has room on the table, and two units of one army never share a number. */
static void test_the_largest_armies(void)
{
    g_autoptr(BvRules) rules =
        custom_rules("12*french-line:4 4*french-lancers:4 18*french-leader",
                     "16*british-line:4 british-leader", "<numbers picks='40'/>", NULL);
    for (guint64 seed = 0; seed < 8; seed++) {
        g_autoptr(BvMatch) match = start_match(rules, seed, BV_DICE_PROGRAM);
        miniatures_act(match, "french play flank; british play flank; until fight;"
                              "french fight miniatures");
        const BvPosition *position = bv_match_position(match);
        g_assert_cmpint(bv_mini(position)->n_units, >, 100);
        for (int unit = 0; unit < bv_mini(position)->n_units; unit++) {
            g_assert_true(bv_mini_is_present(position, unit));
            g_assert_cmpint(
                bv_mini_test_place(position, unit, &bv_mini_unit(position, unit)->stance, 0).bar,
                ==, BV_MINI_CLEAR);
            g_assert_cmpint(
                bv_mini_unit_numbered(position->rules, bv_mini_entry(position, unit)->number), ==,
                unit);
        }
    }
}

static void test_its_own_house_numbers(void)
{
    g_autoptr(BvMatch) match = custom("2*french-line", "2*british-line",
                                      "<house><formation id='line' move='7.5'/></house>");
    miniatures_act(match, FRENCH_ATTACK "until fight; french fight miniatures; british done;"
                                        "french done;" GO "left 1 7.5");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/picks-become-an-order-of-battle", test_picks_become_an_order_of_battle);
    g_test_add_func("/setting-up", test_setting_up);
    g_test_add_func("/a-meeting-has-nobody-on-the-hills", test_a_meeting_has_nobody_on_the_hills);
    g_test_add_func("/a-skirmish-is-not-fought-so", test_a_skirmish_is_not_fought_so);
    g_test_add_func("/C8.5/a-broken-army", test_a_broken_army);
    g_test_add_func("/C8.5/the-hills-win-without-a-pursuit", test_the_hills_win_without_a_pursuit);
    g_test_add_func("/C8.4/a-fallen-leader-is-dead", test_a_fallen_leader_is_dead);
    g_test_add_func("/the-largest-armies", test_the_largest_armies);
    g_test_add_func("/its-own-house-numbers", test_its_own_house_numbers);
    return g_test_run();
}
