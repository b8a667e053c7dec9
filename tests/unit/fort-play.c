/* Whole games of Fort or Fodder: they end, damaged ones are refused or safe, and each computer
 * level beats the one below. With -m slow, 10,000 random games are played of each kind. */
#include "damage.h"
#include "fort-support.h"
#include "games/fort-or-fodder/report.h"
#include "subjects.h"
#include "support.h"

#define MOST_ACTIONS 2000

static void play_to_the_end(BvPosition *position, BvRng *rng, const char *story)
{
    for (int actions = 0; bv_position_ask(position).kind != BV_ASK_NOTHING; actions++) {
        const BvAction action = any_answer(position, rng);
        g_autoptr(GError) error = NULL;
        g_assert_cmpint(actions, <, MOST_ACTIONS);
        g_assert_cmpint(bv_position_judge(position, &action, NULL), ==, BV_ALLOWED);
        bv_position_apply(position, &action);
        if (!bv_position_check(position, &error))
            g_error("%s: %s", story, error->message);
    }
    assert_in_range(bv_fort_game.state_fields, position->state, story);
}

static void test_random_games_end(void)
{
    for (int players = 2; players <= BV_MAX_SIDES; players++) {
        g_autoptr(BvRules) rules = fort_rules(players, "", NULL);
        guint winners = 0;
        for (guint64 seed = 0; seed < (g_test_slow() ? 10000 : 500); seed++) {
            g_autoptr(BvPosition) position = bv_position_new(rules);
            bv_position_start(position);
            play_to_the_end(position, &(BvRng){seed}, "random play");
            winners |= BV_SIDE_BIT(bv_fort(position)->winner + 1);
        }
        g_assert_cmpuint(winners, ==, BV_SIDE_BIT(players + 1) - 1);
    }
}

static int last_word(const BvWords *words, BvRng *rng)
{
    return BV_NONE;
}

static gboolean try_damage(const BvPosition *sound, BvRng *rng)
{
    g_autoptr(BvPosition) position = bv_position_copy(sound);
    g_autoptr(GString) story = g_string_new(bv_position_step_id(sound));
    for (int i = bv_rng_below(rng, 3); i >= 0; i--)
        damage(&(Vandal){position->rules, rng, last_word},
               any_field(bv_fort_game.state_fields, rng), position->state, story);
    if (!bv_position_check(position, NULL))
        return FALSE;
    g_autoptr(GString) text = g_string_new(NULL);
    bv_fort_report_text(position, BV_ALL_SEEING, text);
    play_to_the_end(position, rng, story->str);
    return TRUE;
}

static void test_damage(void)
{
    int verdicts[2] = {0};
    for (guint64 seed = 0; seed < (g_test_slow() ? 600 : 12); seed++) {
        g_autoptr(BvRules) rules = load_variant(&fort_subject.variants[seed % 3]);
        g_autoptr(BvPosition) position = bv_position_new(rules);
        BvRng rng = {seed};
        bv_position_start(position);
        while (bv_position_ask(position).kind != BV_ASK_NOTHING) {
            const BvAction action = any_answer(position, &rng);
            bv_position_apply(position, &action);
            for (int i = 0; i < 20; i++)
                verdicts[try_damage(position, &rng)]++;
        }
    }
    g_assert_cmpint(verdicts[FALSE], >, 0);
    g_assert_cmpint(verdicts[TRUE], >, 0);
}

/* Of one player, among others who are all of the second level. */
static double score(int players, BvSeat level, BvSeat others, int games)
{
    g_autoptr(BvRules) rules = fort_rules(players, "", NULL);
    BvSimulation simulation = {.players = {{level}, {others}, {others}, {others}},
                               .n_players = players,
                               .games = games,
                               .swap = TRUE,
                               .seed = 1};
    BvResults results;
    bv_catalog_stage(&simulation, rules);
    g_assert_true(bv_simulate(&simulation, NULL, &results, NULL));
    for (int side = 0; side < players; side++)
        g_assert_cmpint(results.records[0][side].games, ==, games / players);
    const BvRecord record = bv_results_record(&results, 0, BV_NONE);
    return bv_record_score(&record);
}

static void test_levels(void)
{
    g_assert_cmpfloat(score(2, BV_SEAT_RECRUIT, BV_SEAT_RANDOM, 400), >=, 0.7);
    g_assert_cmpfloat(score(4, BV_SEAT_RECRUIT, BV_SEAT_RANDOM, 400), >=, 0.5);
    g_assert_cmpfloat(score(2, BV_SEAT_VETERAN, BV_SEAT_RECRUIT, 60), >, 0.5);
}

static BvAction ponder(const BvPosition *position, BvSeat level, GCancellable *cancellable)
{
    const int side = bv_step(position)->side;
    g_autoptr(BvPosition) view = bv_position_view(position, side);
    BvRng rng = {1};
    BvThinking thinking = bv_catalog_thinking(level, &rng);
    thinking.cancellable = cancellable;
    const BvAction action = bv_player_decide(&thinking, view, side);
    g_assert_cmpint(bv_position_judge(position, &action, NULL), ==, BV_ALLOWED);
    /* A search that has been cancelled takes no samples, and so no random numbers. */
    g_assert_true(cancellable == NULL || rng.state == 1);
    return action;
}

static void test_search(void)
{
    g_autoptr(GCancellable) cancelled = g_cancellable_new();
    g_cancellable_cancel(cancelled);
    for (int players = 2; players <= BV_MAX_SIDES; players++) {
        g_autoptr(BvRules) rules = fort_rules(players, "", NULL);
        g_autoptr(BvMatch) match = start_match(rules, 3, BV_DICE_PROGRAM);
        ponder(bv_match_position(match), BV_SEAT_MARSHAL, NULL);
        while (bv_match_ask(match).kind != BV_ASK_NOTHING) {
            const BvPosition *position = bv_match_position(match);
            const int side = bv_step(position)->side;
            g_autoptr(BvPosition) other = bv_position_view(position, side);
            bv_fort_game.imagine(other, side, &(BvRng){7});
            const BvAction action = ponder(position, BV_SEAT_VETERAN, NULL);
            const BvAction again = ponder(other, BV_SEAT_VETERAN, NULL);
            g_assert_true(bv_action_equal(&action, &again));
            ponder(position, BV_SEAT_MARSHAL, cancelled);
            g_assert_true(bv_match_act(match, &action, BV_BY_COMPUTER, NULL));
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/random-games-end", test_random_games_end);
    g_test_add_func("/damage", test_damage);
    g_test_add_func("/levels", test_levels);
    g_test_add_func("/search", test_search);
    return g_test_run();
}
