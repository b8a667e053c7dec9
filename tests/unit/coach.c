/* The coach of the first battle, followed and disobeyed. */
#include "ai/coach/coach.h"

#include <string.h>

#include "games/battle/battle.h"
#include "games/battle/events.h"
#include "support.h"

enum { PUPIL, ENEMY };

static BvMatch *begin(const char *setup, const char *option, guint64 seed, BvDiceSource dice)
{
    g_autoptr(BvRules) rules =
        bv_catalog_load_setup(bv_catalog_entry(&bv_battle_game), setup, NULL);
    g_assert_true(option == NULL || bv_rules_set_option(rules, option, NULL));
    return start_match(rules, seed, dice);
}

static gboolean is_over(const BvMatch *match)
{
    return bv_match_ask(match).kind == BV_ASK_NOTHING;
}

static void let_play(BvMatch *match, BvSeat level, BvAuthor by)
{
    const BvAction action =
        bv_catalog_choose(match, g_bit_nth_lsf(bv_match_ask(match).sides, -1), level);
    g_assert_true(bv_match_act(match, &action, by, NULL));
}

static int count_learned(const BvMatch *match)
{
    g_autoptr(BvCoaching) coaching = bv_coach(match, BV_EMPTY_HANDED);
    int count = 0;
    for (BvLesson lesson = 0; lesson < BV_N_LESSONS; lesson++)
        count += coaching->learned[lesson];
    return count;
}

/* Picks whatever is marked, until the next click would do the action. */
static BvCoaching *follow_marks(const BvMatch *match, BvInHand in_hand)
{
    const BvBattle *battle = bv_battle(bv_match_game(match));
    for (int picks = 0;; picks++) {
        BvCoaching *coaching = bv_coach(match, in_hand);
        const int verb = coaching->action.verb;
        g_assert_cmpint(picks, <=, 1);
        if (coaching->card != BV_NONE && coaching->card != in_hand.card)
            in_hand.card = coaching->card;
        else if (verb >= BV_ACT_MOVE && verb <= BV_ACT_MELEE &&
                 coaching->hex == battle->pieces[coaching->action.args[0]].where)
            in_hand = (BvInHand){BV_NONE, coaching->action.args[0], BV_NONE};
        else
            return coaching;
        bv_coaching_free(coaching);
    }
}

static void test_following_it_teaches_every_lesson(void)
{
    const int games = g_test_slow() ? 2000 : 60;
    int won = 0;
    int decisions = 0;
    for (int seed = 0; seed < games; seed++) {
        g_autoptr(BvMatch) match = begin(BV_COACHED_SETUP, NULL, (guint64)seed, BV_DICE_PROGRAM);
        while (!is_over(match)) {
            g_autoptr(BvCoaching) coaching = follow_marks(match, BV_EMPTY_HANDED);
            decisions += coaching->suggests;
            if (coaching->suggests)
                g_assert_true(bv_match_act(match, &coaching->action, BV_BY_PERSON, NULL));
            else
                let_play(match, BV_SEAT_RECRUIT, BV_BY_COMPUTER);
        }
        g_autoptr(BvCoaching) last = bv_coach(match, BV_EMPTY_HANDED);
        if (count_learned(match) != BV_N_LESSONS)
            g_test_fail_printf("seed %d leaves a lesson untaught", seed);
        g_assert_true(last->finished);
        assert_contains(last->text, "a real battle or a campaign");
        won += bv_match_ask(match).winner == PUPIL;
    }
    g_test_message("won %d of %d, in %.1f decisions", won, games, (double)decisions / games);
    g_assert_cmpint(won, >, games / 2);
}

static void assert_is_sound(const BvMatch *match, const BvCoaching *coaching)
{
    const BvQuestion question = bv_match_ask(match);
    const BvBattle *battle = bv_battle(bv_match_game(match));
    g_assert_cmpuint(strlen(coaching->text), >, 0);
    g_assert_cmpint(coaching->suggests, ==,
                    question.kind == BV_ASK_DECISION && bv_question_asks(&question, PUPIL));
    g_assert_true(coaching->lesson == BV_NONE || !coaching->learned[coaching->lesson]);
    g_assert_cmpint(coaching->task != NULL, ==,
                    coaching->card != BV_NONE || coaching->hex != BV_NONE);
    if (coaching->suggests)
        g_assert_cmpint(bv_match_judge(match, &coaching->action, NULL), !=, BV_REFUSED);
    if (coaching->card != BV_NONE)
        g_assert_cmpint(battle->sides[PUPIL].hand.of[coaching->card], >, 0);
}

/* What it holds out must come true: the lesson is learned before the turn's next order. */
static void assert_keeps_its_word(const BvMatch *match, const BvCoaching *coaching)
{
    if (coaching->lesson == BV_NONE)
        return;
    g_autoptr(BvMatch) trial = bv_match_copy(match);
    const int before = count_learned(trial);
    g_assert_true(bv_match_act(trial, &coaching->action, BV_BY_PERSON, NULL));
    for (int steps = 0; count_learned(trial) == before; steps++) {
        g_autoptr(BvCoaching) next = bv_coach(trial, BV_EMPTY_HANDED);
        g_assert_cmpint(steps, <, 2);
        g_assert_cmpint(next->lesson, !=, BV_NONE);
        g_assert_true(bv_match_act(trial, &next->action, BV_BY_PERSON, NULL));
    }
}

static void test_random_play_never_breaks_it(void)
{
    static const char *const options[] = {NULL, NULL, "rules=figures", "reveal=when-seen"};
    for (int seed = 0; seed < (g_test_slow() ? 2000 : 80); seed++) {
        g_autoptr(GRand) whim = g_rand_new_with_seed((guint32)seed);
        g_autoptr(BvMatch) match = begin(BV_COACHED_SETUP, options[seed % 4], (guint64)seed,
                                         seed % 5 == 0 ? BV_DICE_TABLE : BV_DICE_PROGRAM);
        while (!is_over(match)) {
            const BvQuestion question = bv_match_ask(match);
            if (bv_coach_pupil(match) != BV_NONE) {
                const BvInHand in_hand = {g_rand_int_range(whim, BV_NONE, BV_N_BATTLE_CARDS),
                                          g_rand_int_range(whim, BV_NONE, 7), BV_NONE};
                g_autoptr(BvCoaching) coaching = follow_marks(match, in_hand);
                assert_is_sound(match, coaching);
                assert_keeps_its_word(match, coaching);
            }
            const int chance = g_rand_int_range(whim, 0, 200);
            if (bv_question_is_chance(&question))
                bv_match_roll(match);
            else if (chance == 0)
                bv_match_resolve(match);
            else if (chance < 16)
                bv_match_undo(match, BV_UNDO_ANY_DECISION);
            else
                let_play(match, chance < 80 ? BV_SEAT_RECRUIT : BV_SEAT_RANDOM, BV_BY_PERSON);
        }
        g_autoptr(BvCoaching) last = bv_coach(match, BV_EMPTY_HANDED);
        assert_is_sound(match, last);
        g_assert_true(last->finished);
    }
}

static void assert_says(const BvMatch *match, int lesson, const char *words)
{
    g_autoptr(BvCoaching) coaching = bv_coach(match, BV_EMPTY_HANDED);
    g_assert_cmpint(coaching->lesson, ==, lesson);
    assert_contains(coaching->text, words);
}

static void test_it_tells_what_the_rules_say(void)
{
    g_autoptr(BvMatch) match = begin(BV_COACHED_SETUP, NULL, 1, BV_DICE_TABLE);
    assert_says(match, BV_LESSON_CARDS, "You command the British army");
    play(match, "british play attack-centre");
    assert_says(match, BV_LESSON_ORDERS, "one unit at a time");
    play(match, "british move 2 f4");
    assert_says(match, BV_LESSON_FIRE, "can fire with 2 dice. Hits on infantry.");
    play(match, "british fire 2 g6; roll infantry cavalry");
    assert_says(match, BV_NONE, "Your last attack scored 1 hit.");
    assert_says(match, BV_NONE, "each hit takes one off");
    g_assert_cmpint(count_learned(match), ==, 3);
    bv_match_undo(match, BV_UNDO_ANY_DECISION);
    play(match, "roll cavalry cavalry");
    assert_says(match, BV_NONE, "Your last attack missed");
    while (count_learned(match) == 3)
        bv_match_undo(match, BV_UNDO_ANY_DECISION);
    assert_says(match, BV_LESSON_FIRE, "can fire with 2 dice");
}

static void test_an_objective_falls_when_it_says(void)
{
    g_autoptr(BvMatch) match = begin(BV_COACHED_SETUP, NULL, 1, BV_DICE_TABLE);
    play(match, "british play probe-left; british move 1 c6");
    g_assert_cmpint(count_learned(match), ==, 3);
    play(match, "french play probe-left; french done; roll 1 1; draw scout-left");
    assert_says(match, BV_LESSON_FIRE, "You have captured the objective in c6.");
}

static void test_the_computer_learns_nothing_for_the_pupil(void)
{
    g_autoptr(BvMatch) match = begin(BV_COACHED_SETUP, NULL, 1, BV_DICE_PROGRAM);
    bv_match_resolve(match);
    g_assert_cmpint(count_learned(match), ==, 0);
    assert_says(match, BV_NONE, "before you had tried every lesson");
}

static void test_other_battles_have_no_coach(void)
{
    g_autoptr(BvMatch) other = begin("rolica", NULL, 1, BV_DICE_PROGRAM);
    g_autoptr(BvMatch) campaign = peninsular();
    g_autoptr(BvMatch) watched = begin(BV_COACHED_SETUP, NULL, 1, BV_DICE_PROGRAM);
    g_assert_cmpint(bv_coach_pupil(watched), ==, PUPIL);
    watched->seats[PUPIL] = BV_SEAT_RECRUIT;
    g_assert_cmpint(bv_coach_pupil(other), ==, BV_NONE);
    g_assert_cmpint(bv_coach_pupil(campaign), ==, BV_NONE);
    g_assert_cmpint(bv_coach_pupil(watched), ==, BV_NONE);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/coach/following", test_following_it_teaches_every_lesson);
    g_test_add_func("/coach/random-play", test_random_play_never_breaks_it);
    g_test_add_func("/coach/words", test_it_tells_what_the_rules_say);
    g_test_add_func("/coach/objective", test_an_objective_falls_when_it_says);
    g_test_add_func("/coach/resolved", test_the_computer_learns_nothing_for_the_pupil);
    g_test_add_func("/coach/other-battles", test_other_battles_have_no_coach);
    return g_test_run();
}
