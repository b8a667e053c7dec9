/* The result form of a battle: who won (C7), what cannot be, and other rules (C8.5). */
#include "games/table/battle.h"
#include "kit/battle-text.h"
#include "support.h"

/* The French are units 1 and 2, and the British 3 and 4. */
static BvMatch *form(const char *battle, const char *edits)
{
    BvMatch *match = custom("2*french-line", "2*british-line", "");
    play(match, "%s french fight table; %s", battle, edits);
    return match;
}

#define FRENCH_DEAD "french casualties 1 4; french casualties 2 4;"
#define BRITISH_DEAD "british casualties 3 4; british casualties 4 4;"
#define OTHER "french rules other;"

typedef struct {
    const char *name, *battle, *edits;
    int winner;
    gboolean pursuit;
} Verdict;

static const Verdict verdicts[] = {
    {"/C7.2/third-capture", FRENCH_ATTACK, "french captured 3", FRENCH, TRUE},
    {"/C7.2/third-capture-in-a-meeting", MEETING, "french captured 2; british captured 3", BRITISH,
     TRUE},
    {"/C7.2/no-units-left", FRENCH_ATTACK, BRITISH_DEAD, FRENCH, TRUE},
    {"/C7.2/both-without-units", FRENCH_ATTACK, FRENCH_DEAD BRITISH_DEAD, BV_NONE, FALSE},
    {"/C7.2/a-reserve-is-left", FRENCH_ATTACK, "british casualties 3 4; british reserve 4 yes",
     BRITISH, FALSE},
    {"/C7.2/attacker-gives-up", FRENCH_ATTACK, "french captured 2; french routed yes", BRITISH,
     TRUE},
    {"/C7.3/rout", FRENCH_ATTACK, "french captured 1; british routed yes", FRENCH, TRUE},
    {"/C7.3/british-hold", FRENCH_ATTACK, "", BRITISH, FALSE},
    {"/C7.3/french-hold", BRITISH_ATTACK, "", FRENCH, FALSE},
    {"/C7.3/one-capture", FRENCH_ATTACK, "french captured 1", BV_NONE, FALSE},
    {"/C7.3/two-captures", BRITISH_ATTACK, "british captured 2", BV_NONE, FALSE},
    {"/C7.3/meeting-no-captures", MEETING, "", BV_NONE, FALSE},
    {"/C7.3/meeting-french-capture", MEETING, "french captured 1", FRENCH, FALSE},
    {"/C7.3/meeting-british-capture", MEETING, "british captured 2", BRITISH, FALSE},
    {"/C7.3/meeting-both-capture", MEETING, "french captured 2; british captured 1", BV_NONE,
     FALSE},
    {"/C8.1/already-counted", FRENCH_ATTACK, "british routed yes; french pursuit counted", FRENCH,
     FALSE},
    {"/C8.5/named-winner", FRENCH_ATTACK, OTHER "french won", FRENCH, FALSE},
    {"/C8.5/named-pursuit", MEETING, OTHER "british won; british pursuit roll", BRITISH, TRUE},
    {"/C8.5/named-draw", FRENCH_ATTACK, OTHER "french won; british drew", BV_NONE, FALSE},
    {"/C8.5/back-to-our-rules", FRENCH_ATTACK,
     "french routed yes;" OTHER "french won; french rules ours", BRITISH, TRUE},
};

static void test_verdict(const void *data)
{
    const Verdict *row = data;
    g_autoptr(BvMatch) match = form(row->battle, row->edits);
    play(match, "british confirm");
    assert_both(match, victories, row->winner == FRENCH, row->winner == BRITISH); /* C7.4 */
    g_assert_cmpint(bv_campaign_step(bv_match_game(match)) == BV_STEP_PURSUIT_ROLL, ==,
                    row->pursuit);
}

static void test_leaders_are_not_units(void)
{
    g_autoptr(BvMatch) match = custom("french-line", "british-line british-leader", "");
    play(match, FRENCH_ATTACK "british artillery 0 0; french fight table; british casualties 2 4;"
                              "french confirm");
    assert_logged(match, "British routed, and French won the battle.");
}

static void test_rout_numbers(void)
{
    static const char *const cases[][2] = {
        {FRENCH_ATTACK, "10 or more at the first, on 8 or more at the second"},
        {MEETING, "11 or more at the first, on 9 or more at the second"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(BvMatch) match = form(cases[i][0], "");
        g_auto(GStrv) lines = bv_battle_victory_text(theatre_of(match), briefing_of(match));
        g_autofree char *text = g_strjoinv(" ", lines);
        assert_contains(text, cases[i][1]);
    }
}

static void test_set_up_in_words(void)
{
    static const char *const cases[][2] = {
        {BRITISH_ATTACK, "French to place three objectives, no two in one row"},
        {BRITISH_ATTACK, "British to set up in their rows 1 to 2, French in their rows 1 to 5"},
        {BRITISH_ATTACK, "(at first, French)"},
        {BRITISH_ATTACK, "British to move first"},
        {MEETING, "Each side has three objectives"},
        {MEETING, "(at first, British)"},
        {MEETING, "did not choose the baseline moves first"},
        {MEETING, "turned up before the first turn"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(BvMatch) match = form(cases[i][0], "");
        g_auto(GStrv) lines = bv_battle_set_up_text(theatre_of(match), briefing_of(match));
        g_autofree char *text = g_strjoinv(" ", lines);
        assert_contains(text, cases[i][1]);
    }
}

static void test_impossible(void)
{
    static const struct {
        const char *battle, *edits, *action, *reason;
    } cases[] = {
        {MEETING, "", "french casualties 1 5", "strength of 4, so it cannot lose 5"},
        {MEETING, "", "french casualties 1 -1", "cannot lose -1"},
        {MEETING, "", "french casualties 0 1", "no unit 0"},
        {MEETING, "", "british casualties 5 1", "no unit 5"},
        {MEETING, "", "french casualties 3 1", "belongs to British"},
        {MEETING, "", "french captured 4", "three objectives"},
        {MEETING, "", "french pursuit none", "always pursued"},
        {MEETING, "", "french won", "other rules"},
        {MEETING, "", "french condition 1 halved", "other rules"},
        {FRENCH_ATTACK, "", "british captured 1", "only the attacker captures"},
        {MEETING, "french routed yes; british routed yes", "french confirm", "first rout"},
        {MEETING, "french captured 3; british captured 3", "french confirm", "first rout"},
        {FRENCH_ATTACK, "french captured 3;" FRENCH_DEAD, "french confirm",
         "French lost every unit, and that British lost all three objectives"},
        {MEETING, "french routed yes;" BRITISH_DEAD, "french confirm", "first rout"},
        {MEETING, "french captured 1; french reserve 1 yes; french reserve 2 yes", "french confirm",
         "every unit off the board"},
        {MEETING, OTHER, "french confirm", "Name the winner"},
        {MEETING, OTHER, "french casualties 1 1", "C8.5"},
        {MEETING, OTHER, "french captured 1", "C8.5"},
        {MEETING, OTHER "french drew; french pursuit roll", "french confirm", "Only a victor"},
        {MEETING, OTHER "french won; french condition 1 destroyed; french condition 2 destroyed",
         "french confirm", "no units left"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(BvMatch) match = form(cases[i].battle, cases[i].edits);
        assert_refused(match, cases[i].action, cases[i].reason);
    }
}

static void test_bloodless(void)
{
    g_autoptr(BvMatch) match = form(MEETING, "");
    assert_warned(match, "french confirm", "No unit has lost anything");
    play(match, "british casualties 3 1");
    assert_allowed(match, "french confirm");
}

static void assert_fate(const BvMatch *match, int number, int lost, int left, gboolean in_reserve)
{
    BvOutcome outcome;
    bv_battle_report_outcome(bv_match_position(match), &outcome);
    g_assert_cmpint(outcome.fates[number - 1].lost, ==, lost);
    g_assert_cmpint(outcome.fates[number - 1].left, ==, left);
    g_assert_cmpint(outcome.fates[number - 1].in_reserve, ==, in_reserve);
}

static void test_reserve_has_no_losses(void)
{
    g_autoptr(BvMatch) match = form(MEETING, "french casualties 1 2; french reserve 1 yes");
    assert_fate(match, 1, 0, 4, TRUE);
    play(match, "french casualties 1 1");
    assert_fate(match, 1, 1, 3, FALSE);
}

static void test_conditions(void)
{
    g_autoptr(BvMatch) match =
        custom("3*french-line 2*french-lancers french-leader", "british-line", "");
    play(match, MEETING "french artillery 1 0; french fight table;" OTHER
                        "french condition 2 halved; french condition 3 destroyed;"
                        "french condition 4 halved; french condition 5 destroyed;"
                        "french condition 6 halved; french condition 7 destroyed");
    assert_refused(match, "french condition 7 halved", "intact or killed");
    assert_fate(match, 1, 0, 6, FALSE);
    assert_fate(match, 2, 3, 3, FALSE);
    assert_fate(match, 3, 6, 0, FALSE);
    assert_fate(match, 4, 2, 1, FALSE);
    assert_fate(match, 5, 3, 0, FALSE);
    assert_fate(match, 6, 1, 1, FALSE);

    /* Infantry: 9 make 2, halved to 1. Cavalry: 5 count 10, make 2, halved to 1. */
    play(match, "british won; french confirm; roll 3; roll 4");
    assert_dead(match, FRENCH, "french-line:1 french-lancers:1 french-leader");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(verdicts); i++)
        g_test_add_data_func(verdicts[i].name, &verdicts[i], test_verdict);
    g_test_add_func("/C6.4-C6.9/set-up-in-words", test_set_up_in_words);
    g_test_add_func("/C7.2/leaders-are-not-units", test_leaders_are_not_units);
    g_test_add_func("/C7.2/rout-numbers", test_rout_numbers);
    g_test_add_func("/C8.5/conditions", test_conditions);
    g_test_add_func("/form/impossible-results", test_impossible);
    g_test_add_func("/form/bloodless", test_bloodless);
    g_test_add_func("/form/a-reserve-has-no-losses", test_reserve_has_no_losses);
    return g_test_run();
}
