/* The map and the panel of a battle on a real table (B2.1, B2.2, C6.2-C6.7, C7.2). */
#include "games/table/battle.h"
#include "support.h"

/* The French are units 1 to 3 and the British 4 to 7, and neither scouts better. */
static BvMatch *at_table(const char *battle)
{
    BvMatch *match = custom("3*french-line", "4*british-line", "");
    play(match, "%s french fight table", battle);
    return match;
}

/* The French add 1 to their scouting rolls. */
static BvMatch *with_scouts(void)
{
    BvMatch *match = custom("2*french-line french-lancers", "4*british-line", "");
    play(match, FRENCH_ATTACK "french fight table");
    return match;
}

static const BvBattleReport *report_of(const BvMatch *match)
{
    return bv_battle_report(bv_match_position(match));
}

static void assert_placed(const BvMatch *match, int french, int british)
{
    g_assert_cmpint(report_of(match)->panel.placed[FRENCH], ==, french);
    g_assert_cmpint(report_of(match)->panel.placed[BRITISH], ==, british);
}

static int winner_on_form(const BvMatch *match)
{
    BvOutcome outcome;
    bv_battle_report_outcome(bv_match_position(match), &outcome);
    return outcome.winner;
}

static gboolean has_map(const BvMatch *match, const BvMap *map)
{
    return bv_fields_equal(bv_map_fields, &report_of(match)->map, map);
}

static void test_map(void)
{
    g_autoptr(BvMatch) match = at_table(FRENCH_ATTACK);
    assert_step(match, "battle-form");
    g_assert_true(g_str_has_prefix(offers_of(match), "french confirm"));

    /* It is the first draw of the fight, as on screen. */
    BvRng rng = bv_rng_for(match->seed, match->history.current->stream, 0);
    BvMap first = {0};
    bv_map_generate(&first, briefing_of(match), bv_rng_below(&rng, BV_MAP_SEEDS));
    g_assert_false(bv_map_is_blank(&first));
    g_assert_true(has_map(match, &first));

    assert_refused(match, "map 5", "cannot be done now");
    play(match, "british new-map");
    assert_step(match, "battle-form");
    g_assert_false(has_map(match, &first));
    g_assert_cmpint(bv_match_undo(match, BV_UNDO_ANY_DECISION), ==, BV_UNDO_FREE);
    g_assert_true(has_map(match, &first));
    play(match, "french draw-card");
    assert_warned(match, "french new-map", "already begun");
}

static void test_live_pile(void)
{
    g_autoptr(BvMatch) match = at_table(FRENCH_ATTACK);
    assert_refused(match, "french return-card", "No card");
    play(match, "19*french draw-card");
    g_assert_cmpint(bv_table_cards_left(bv_match_position(match)), ==, 1);
    play(match, "british draw-card");
    assert_refused(match, "french draw-card", "empty");
    play(match, "british return-card");
    g_assert_cmpint(bv_table_cards_left(bv_match_position(match)), ==, 1);
}

static void test_hand_limit(void)
{
    g_autoptr(BvMatch) match = custom("french-line 2*french-leader", "british-line", "");
    play(match, FRENCH_ATTACK "french artillery 0 0; french fight table");
    const BvPosition *position = bv_match_position(match);
    play(match, "french reserve 2 yes; french casualties 1 4");
    g_assert_cmpint(bv_table_hand_limit(position, FRENCH), ==, 4);
    play(match, "french casualties 3 1");
    g_assert_cmpint(bv_table_hand_limit(position, FRENCH), ==, 3);
    g_assert_cmpint(bv_table_hand_limit(position, BRITISH), ==, 2);
    play(match, "french rules other; french condition 2 destroyed; french condition 3 destroyed");
    g_assert_cmpint(bv_table_hand_limit(position, FRENCH), ==, 2);
}

static void test_baseline(void)
{
    g_autoptr(BvMatch) match = with_scouts();
    play(match, "british scout baseline; roll 3 4");
    assert_logged(match, "French rolled 3 + 1 for better scouts = 4, and British rolled 4. A tie");
    assert_step(match, "scouting-roll");
    play(match, "roll 6 6");
    assert_logged(match, "French to choose a baseline.");
    assert_refused(match, "french scout baseline", "French won the choice");
}

static void test_first_move_in_a_meeting(void)
{
    g_autoptr(BvMatch) match = at_table(MEETING);
    play(match, "french scout baseline; roll 2 1");
    g_autofree char *text = bv_table_scouting_text(bv_match_position(match), BV_SCOUTING_BASELINE);
    g_assert_cmpstr(text, ==, "French won the choice. British to move first.");
}

static void test_bought_rolls(void)
{
    g_autoptr(BvMatch) match = custom("3*french-line", "4*british-line", "");
    play(match, "french play attack; british play rest; 2*roll 6 6; roll 6 1;"
                "french purchase set-up; french purchase baseline; french done; roll 1 2;"
                "french fight table");
    assert_refused(match, "british scout baseline", "French bought the choice");
    assert_refused(match, "british scout set-up", "British must set up everything first");
    assert_refused(match, "british scout objectives", "British to place all three");
}

static void test_objectives(void)
{
    g_autoptr(BvMatch) match = at_table(MEETING);
    const gint8 *placed = report_of(match)->panel.objectives;
    play(match, "french scout objectives; roll 2 2; roll 1 2");
    g_assert_true(placed[FRENCH] == 1 && placed[BRITISH] == 0);
    for (int i = 0; i < 3; i++)
        play(match, "french scout objectives; roll 5 2");
    assert_logged(match, "French to place 2 objectives.");
    g_assert_true(placed[FRENCH] == 3 && placed[BRITISH] == 3);
    assert_refused(match, "french scout objectives", "no roll to make");
}

static void test_set_up_rounds(void)
{
    g_autoptr(BvMatch) match = with_scouts();
    assert_refused(match, "french place", "scouting roll");
    /* The bonus wins the roll, but only the plain dice give the count. */
    play(match, "french scout set-up; roll 4 4");
    assert_refused(match, "french scout set-up", "French to say who places 1 piece.");
    play(match, "british place; french scout set-up; roll 3 1; british place");
    assert_placed(match, 0, 3);
    play(match, "french scout set-up; roll 1 6");
    assert_logged(match, "British to say who places 5 pieces.");
    play(match, "british place");
    assert_placed(match, 3, 4);
    assert_logged(match, "French to place 3 pieces.");
    assert_refused(match, "french scout set-up", "no roll to make");
}

static void test_set_up_ties(void)
{
    const struct {
        const char *battle;
        int first;
    } cases[] = {{FRENCH_ATTACK, BRITISH}, {BRITISH_ATTACK, FRENCH}, {MEETING, BRITISH}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(BvMatch) match = at_table(cases[i].battle);
        play(match, "french scout set-up; roll 3 3");
        assert_placed(match, cases[i].first == FRENCH, cases[i].first == BRITISH);
        play(match, "french scout set-up; roll 1 1");
        assert_placed(match, 1, 1);
        play(match, "french scout set-up; roll 2 1; french place; french scout set-up; roll 5 5");
        assert_placed(match, 2, 2);
    }
}

typedef struct {
    const char *name, *battle;
    int earlier;
    const char *stands, *breaks;
} Rout;

static const Rout routs[] = {
    {"/C7.2/first-capture", FRENCH_ATTACK, 0, "4 5", "4 6"},
    {"/C7.2/second-capture", FRENCH_ATTACK, 1, "3 4", "4 4"},
    {"/C7.2/first-capture-in-a-meeting", MEETING, 0, "5 5", "5 6"},
    {"/C7.2/second-capture-in-a-meeting", MEETING, 1, "4 4", "4 5"},
};

static void test_rout(const void *data)
{
    const Rout *row = data;
    g_autoptr(BvMatch) match = at_table(row->battle);
    play(match, "french captured %d; french take-objective", row->earlier);
    assert_step(match, "rout-roll british");
    play(match, "roll %s", row->stands);
    g_assert_cmpint(report_of(match)->sides[FRENCH].captured, ==, row->earlier + 1);
    g_assert_false(report_of(match)->sides[BRITISH].routed);
    assert_logged(match, "they stood");

    play(match, "french captured %d; french take-objective; roll %s", row->earlier, row->breaks);
    g_assert_true(report_of(match)->sides[BRITISH].routed);
    assert_logged(match, "they broke");
    assert_refused(match, "french take-objective", "battle is over");
}

static void test_third_capture(void)
{
    g_autoptr(BvMatch) match = at_table(FRENCH_ATTACK);
    assert_refused(match, "british take-objective", "only the attacker");
    play(match, "french captured 2; french take-objective");
    assert_step(match, "battle-form");
    g_assert_cmpint(winner_on_form(match), ==, FRENCH);
    assert_refused(match, "french take-objective", "three objectives");
    play(match, "french captured 2");
    g_assert_cmpint(winner_on_form(match), ==, BV_NONE);
    play(match, "french rules other");
    assert_refused(match, "french take-objective", "other rules");
}

static void test_the_programs_dice(void)
{
    g_autoptr(BvMatch) match = at_table(MEETING);
    bv_match_set_dice(match, BV_DICE_PROGRAM);
    play(match, "french scout baseline");
    assert_step(match, "battle-form");
    g_assert_cmpint(report_of(match)->panel.baseline, !=, BV_NONE);
    g_assert_cmpint(bv_match_undo(match, BV_UNDO_ANY_DECISION), ==, BV_UNDO_TAKE_BACK);
    g_assert_cmpint(report_of(match)->panel.baseline, ==, BV_NONE);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/B2.1/hand-limit", test_hand_limit);
    g_test_add_func("/B2.2/live-pile", test_live_pile);
    g_test_add_func("/C6.2/map", test_map);
    g_test_add_func("/C6.3/baseline", test_baseline);
    g_test_add_func("/C6.3/bought-rolls", test_bought_rolls);
    g_test_add_func("/C6.3/the-programs-dice", test_the_programs_dice);
    g_test_add_func("/C6.4/objectives", test_objectives);
    g_test_add_func("/C6.7/rounds", test_set_up_rounds);
    g_test_add_func("/C6.7/ties", test_set_up_ties);
    g_test_add_func("/C6.9/first-move-in-a-meeting", test_first_move_in_a_meeting);
    for (gsize i = 0; i < G_N_ELEMENTS(routs); i++)
        g_test_add_data_func(routs[i].name, &routs[i], test_rout);
    g_test_add_func("/C7.2/third-capture", test_third_capture);
    return g_test_run();
}
