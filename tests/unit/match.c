/* Undo, take-backs, and the streams of dice. */
#include <string.h>

#include "support.h"

#define TAKEN_BACK "Play was taken back to here"

static BvMatch *after(const char *script)
{
    BvMatch *match = custom("2*french-line", "2*british-line", "");
    play(match, "%s", script);
    return match;
}

static BvMatch *seeded(guint64 seed)
{
    g_autoptr(BvRules) rules = custom_rules("10*french-line 5*french-line:2 2*french-lancers",
                                            "10*british-line 5*british-line:2", "", NULL);
    return start_match(rules, seed, BV_DICE_PROGRAM);
}

static void assert_undo(BvMatch *match, BvUndoScope scope, BvUndo expected)
{
    g_assert_cmpint(bv_match_can_undo(match, scope), ==, expected);
    g_assert_cmpint(bv_match_undo(match, scope), ==, expected);
}

static void undo(BvMatch *match, BvUndo expected)
{
    assert_undo(match, BV_UNDO_ANY_DECISION, expected);
}

static void computer_plays(BvMatch *match, int side)
{
    const BvAction action = bv_catalog_choose(match, side, BV_SEAT_RECRUIT);
    g_assert_true(bv_match_act(match, &action, BV_BY_COMPUTER, NULL));
}

static void test_free(void)
{
    g_autoptr(BvMatch) match = after("umpire supply french 4; french play attack");
    undo(match, BV_UNDO_FREE);
    assert_step(match, "orders");
    undo(match, BV_UNDO_FREE);
    assert_both(match, supply, 0, 0);
    undo(match, BV_UNDO_NOTHING);
    g_assert_cmpstr(log_of(match, BV_ALL_SEEING), ==, "Turn 1\n");
}

static void test_take_back_reveal(void)
{
    g_autoptr(BvMatch) match = after("french play attack; british play rest");
    undo(match, BV_UNDO_TAKE_BACK);
    assert_step(match, "orders british");
    assert_both(match, supply, 0, 0);
    g_assert_cmpstr(log_of(match, BRITISH), ==,
                    "Turn 1\n" TAKEN_BACK ", past a roll or a reveal.\n");

    /* No further undo wipes the line out. */
    play(match, "british play defend");
    undo(match, BV_UNDO_TAKE_BACK);
    undo(match, BV_UNDO_FREE);
    assert_logged(match, TAKEN_BACK " 2 times");
}

static void test_typed_roll(void)
{
    g_autoptr(BvMatch) match = after("french play attack; british play observe; roll 1 1");
    undo(match, BV_UNDO_TAKE_BACK);
    assert_step(match, "picks-roll french");
    assert_picks(match, FRENCH, "");
}

static void test_repeating_repeats_the_roll(void)
{
    g_autoptr(GHashTable) armies = g_hash_table_new(NULL, NULL);
    for (guint64 seed = 1; seed <= 10; seed++) {
        g_autoptr(BvMatch) match = seeded(seed);
        play(match, "french play attack; british play observe");
        const char *picks = chits_of(match, FRENCH, BV_IN_PICKS);
        undo(match, BV_UNDO_TAKE_BACK);
        assert_step(match, "orders british");
        /* Nor does idling in between buy new dice. */
        play(match, "umpire supply french 1; british play observe");
        assert_picks(match, FRENCH, picks);
        g_hash_table_add(armies, (char *)picks);
    }
    g_assert_cmpuint(g_hash_table_size(armies), >, 5);
}

static void test_scopes(void)
{
    g_autoptr(BvMatch) match = after("");
    match->seats[BRITISH] = BV_SEAT_RECRUIT;
    computer_plays(match, BRITISH);
    assert_undo(match, BV_UNDO_PEOPLE_ONLY, BV_UNDO_NOTHING);
    assert_step(match, "orders french");
    undo(match, BV_UNDO_FREE);

    play(match, "french play attack");
    computer_plays(match, BRITISH);
    assert_undo(match, BV_UNDO_PEOPLE_ONLY, BV_UNDO_TAKE_BACK);
    assert_step(match, "orders");

    /* A step done for a person is still that person's to undo. */
    computer_plays(match, FRENCH);
    assert_undo(match, BV_UNDO_PEOPLE_ONLY, BV_UNDO_FREE);
    assert_step(match, "orders");
}

static void test_across_a_fight(void)
{
    g_autoptr(BvMatch) match = after(MEETING "french fight table; french captured 1;"
                                             "umpire supply french 2; french confirm");
    assert_both(match, victories, 1, 0);
    undo(match, BV_UNDO_FREE);
    assert_step(match, "battle-form");
    assert_both(match, victories, 0, 0);
    undo(match, BV_UNDO_FREE);
    assert_both(match, supply, 0, 0);
    assert_step(match, "battle-form");
    undo(match, BV_UNDO_FREE);
    undo(match, BV_UNDO_FREE);
    assert_step(match, "fight");
    g_assert_true(bv_match_position(match) == bv_match_game(match));
    play(match, "british fight table; british confirm");
    assert_logged(match, "The battle was drawn.");
    g_assert_null(strstr(log_of(match, BV_ALL_SEEING), TAKEN_BACK));
}

static void test_past_the_end(void)
{
    g_autoptr(BvMatch) match = after("umpire victories british 2;" FRENCH_ATTACK
                                     "british accept; french fight table; french confirm");
    g_assert_cmpint(winner_of(match), ==, BRITISH);
    undo(match, BV_UNDO_FREE);
    assert_step(match, "battle-form");
}

static void test_switching_dice(void)
{
    g_autoptr(BvMatch) typed = after("french play flank; british play flank; roll 6 6");
    bv_match_roll(typed);
    assert_step(typed, "event-check");
    bv_match_set_dice(typed, BV_DICE_PROGRAM);
    g_assert_cmpstr(step_of(typed), !=, "event-check");
    undo(typed, BV_UNDO_TAKE_BACK);
    assert_step(typed, "orders british");
}

/* With the program's dice nobody would answer the roll at which the correction was made. */
static void test_undo_never_rests_at_a_roll(void)
{
    g_autoptr(BvMatch) match = after("french play flank; british play flank;"
                                     "umpire supply french 5");
    bv_match_set_dice(match, BV_DICE_PROGRAM);
    const char *step = step_of(match);
    undo(match, BV_UNDO_TAKE_BACK);
    assert_both(match, supply, 0, 0);
    assert_step(match, step);
    undo(match, BV_UNDO_TAKE_BACK);
    assert_step(match, "orders british");
}

static BvMatch *at_forage(guint64 seed)
{
    BvMatch *match = seeded(seed);
    bv_match_set_dice(match, BV_DICE_TABLE);
    play(match, "french play defend; british play defend; roll 1; roll 1");
    bv_match_set_dice(match, BV_DICE_PROGRAM);
    return match;
}

static void test_fight_repeats_its_dice(void)
{
    g_autoptr(BvMatch) match = at_forage(3);
    play(match, "french fight table");
    const char *forces = strstr(log_of(match, BV_ONLOOKER), "French rolled");
    g_assert_nonnull(forces);
    undo(match, BV_UNDO_TAKE_BACK);
    assert_step(match, "fight");
    play(match, "british fight table");
    assert_logged(match, forces);
}

static void test_fight_has_its_own_dice(void)
{
    for (guint64 seed = 1; seed <= 10; seed++) {
        /* Only the second needs a closing roll. */
        g_autoptr(BvMatch) brief = at_forage(seed);
        g_autoptr(BvMatch) longer = at_forage(seed);
        play(brief, "french fight table; french confirm");
        play(longer, "french fight table; french held 5; british held 4; french confirm");
        play(brief, "french play attack; british play attack");
        play(longer, "french play attack; british play attack");
        g_assert_cmpstr(strstr(log_of(brief, BV_ONLOOKER), "Turn 2"), ==,
                        strstr(log_of(longer, BV_ONLOOKER), "Turn 2"));
        assert_logged(brief, "French drew");
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/undo/free", test_free);
    g_test_add_func("/undo/past-a-reveal", test_take_back_reveal);
    g_test_add_func("/undo/typed-roll", test_typed_roll);
    g_test_add_func("/undo/repeating-repeats-the-roll", test_repeating_repeats_the_roll);
    g_test_add_func("/undo/scopes", test_scopes);
    g_test_add_func("/undo/across-a-fight", test_across_a_fight);
    g_test_add_func("/undo/past-the-end", test_past_the_end);
    g_test_add_func("/undo/never-rests-at-a-roll", test_undo_never_rests_at_a_roll);
    g_test_add_func("/dice/switching", test_switching_dice);
    g_test_add_func("/dice/a-fight-repeats-its-own", test_fight_repeats_its_dice);
    g_test_add_func("/dice/a-fight-leaves-the-campaign-s-alone", test_fight_has_its_own_dice);
    return g_test_run();
}
