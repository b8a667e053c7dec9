/* Whole floor games, the computer's judgement, and damaged positions. With -m slow, 10,000 random
 * games are played each way, and 400 between the levels. */
#include "damage.h"
#include "floor-support.h"
#include "games/floor/report.h"
#include "subjects.h"

static void play_on(BvPosition *position, int most, BvRng *rng, const char *story)
{
    for (int i = 0; i < most && bv_position_ask(position).kind != BV_ASK_NOTHING; i++) {
        const BvAction action = any_answer(position, rng);
        g_autoptr(GError) error = NULL;
        g_assert_cmpint(bv_position_judge(position, &action, NULL), !=, BV_REFUSED);
        bv_position_apply(position, &action);
        if (!bv_position_check(position, &error))
            g_error("%s: after %d more, %s", story, i + 1, error->message);
    }
}

static gboolean ends_it(const BvAction *action)
{
    return action->verb == BV_FLOOR_DO_STOP ||
           ((action->verb == BV_FLOOR_DO_CHARGE || action->verb == BV_FLOOR_DO_TOPPLE) &&
            bv_floor_is_general(action->args[action->verb == BV_FLOOR_DO_CHARGE]));
}

/* `random` never says that it is done, so on a real floor any offer is taken. Those that could end
 * the game are rare. */
static void report_at_random(BvPosition *position, BvRng *rng)
{
    static BvOffers offers;
    bv_position_offer(position, BV_NONE, &offers);
    int index = 0;
    do
        index = bv_rng_below(rng, 4) == 0 ? 0 : bv_rng_below(rng, offers.count);
    while (ends_it(&offers.actions[index]) && bv_rng_below(rng, 20) != 0);
    bv_position_apply(position, &offers.actions[index]);
    g_assert_true(bv_position_check(position, NULL));
}

static void step(BvPosition *position, BvRng *rng)
{
    if (bv_position_ask(position).kind == BV_ASK_REPORT)
        report_at_random(position, rng);
    else
        play_on(position, 1, rng, "random play");
}

static void test_random_games(const void *options)
{
    g_autoptr(BvRules) rules = floor_rules(options, "", NULL);
    for (guint64 seed = 0; seed < (g_test_slow() ? 10000U : 60U); seed++) {
        g_autoptr(BvPosition) position = bv_position_new(rules);
        BvRng rng = {seed};
        bv_position_start(position);
        for (int actions = 0; bv_position_ask(position).kind != BV_ASK_NOTHING; actions++) {
            g_assert_cmpint(actions, <, 5000);
            step(position, &rng);
        }
    }
}

static void test_recruit_beats_random(void)
{
    g_autoptr(BvRules) rules = floor_rules("", "", NULL);
    BvSimulation simulation = {
        .players = {{BV_SEAT_RECRUIT, BV_SEAT_RECRUIT}, {BV_SEAT_RANDOM, BV_SEAT_RANDOM}},
        .games = g_test_slow() ? 400 : 20,
        .swap = TRUE,
        .jobs = 1};
    BvResults results;
    bv_catalog_stage(&simulation, rules);
    g_assert_true(bv_simulate(&simulation, NULL, &results, NULL));
    const BvRecord record = bv_results_record(&results, 0, BV_NONE);
    g_assert_cmpint(results.cut_off, ==, 0);
    g_assert_cmpfloat(bv_record_score(&record), >=, 0.7);
}

static const char *choice_of(const BvMatch *match)
{
    const BvAction action = bv_catalog_choose(match, FRENCH, BV_SEAT_RECRUIT);
    g_autofree char *text = bv_action_to_string(bv_match_game(match)->rules, &action);
    return g_intern_string(text);
}

static void test_takes_the_general_only_to_win(void)
{
    g_autoptr(BvMatch) match = floor_game("", BARE);
    floor_put(match, 1, 1, 5, 0);
    floor_put(match, GENERAL_OF(BRITISH), 1, 5.8, 180);
    g_assert_cmpstr(choice_of(match), ==, "french charge 1 british-general");
    play(match, "umpire points british 6");
    g_assert_cmpstr(choice_of(match), !=, "french charge 1 british-general");
}

static void test_charges_by_the_odds(void)
{
    g_autoptr(BvMatch) match = floor_game("infantry=1 cavalry=0 batteries=0", "");
    floor_put(match, 1, 3, 3, 0);
    floor_put(match, 2, 3, 3.9, 180);
    play(match, "umpire troops 2 8");
    g_assert_cmpstr(choice_of(match), ==, "french charge 1 2");
    play(match, "umpire troops 2 20; umpire troops 1 8");
    g_assert_cmpstr(choice_of(match), !=, "french charge 1 2");
}

static void test_guards_its_general(void)
{
    g_autoptr(BvMatch) match = floor_game("infantry=1 cavalry=0 batteries=0", BARE);
    floor_put(match, 1, 3, 2, 0);
    floor_put(match, 2, 3, 2.9, 180);
    play(match, "umpire troops 1 16");
    g_assert_cmpstr(choice_of(match), !=, "french charge 1 2");
    floor_put(match, GENERAL_OF(FRENCH), 4, 2.9, 0);
    g_assert_cmpstr(choice_of(match), ==, "french charge 1 2");

    g_autoptr(BvMatch) exposed = floor_unready("", "");
    play(exposed, "french place french-general 3 3.5 0");
    assert_contains(choice_of(exposed), "french place french-general");
}

static void test_spares_friends(void)
{
    g_autoptr(BvMatch) match = floor_game("infantry=2 cavalry=0 batteries=0", BARE);
    floor_put(match, 1, 5, 2, 0);
    floor_put(match, 2, 3.5, 3.5, 0);
    floor_put(match, 3, 3.5, 3.5, 180);
    floor_put(match, 4, 7, 4, 180);
    floor_put(match, GENERAL_OF(BRITISH), 9.8, 7.8, 180);
    play(match, "french shoot 1");
    const BvAction action = bv_catalog_choose(match, FRENCH, BV_SEAT_RECRUIT);
    g_assert_cmpint(action.verb, ==, BV_FLOOR_DO_THROW);
    g_assert_true(bv_xy_within((BvXY){action.args[0], action.args[1]}, (BvXY){7000, 4300}, 600));
}

static int n_units;

static int last_word(const BvWords *words, BvRng *rng)
{
    if (words == &bv_floor_unit_or_none_words)
        return n_units - 1;
    if (words == &bv_facing_words)
        return 359;
    return words == &bv_baton_words ? BV_FLOOR_LONGEST / 2 : BV_NONE;
}

/* TRUE if it was accepted. */
static gboolean try_damage(const BvPosition *sound, BvRng *rng)
{
    g_autoptr(BvPosition) position = bv_position_copy(sound);
    g_autoptr(GString) story = g_string_new(bv_position_step_id(sound));
    g_autoptr(GArray) events = g_array_new(FALSE, FALSE, sizeof(BvEvent));
    for (int i = bv_rng_below(rng, 2); i >= 0; i--)
        damage(&(Vandal){position->rules, rng, last_word},
               bv_rng_below(rng, 2) == 0 ? any_field(bv_floor_fields, rng)
                                         : bv_fields_find(bv_floor_fields, "unit"),
               position->state, story);
    if (!bv_position_check(position, NULL))
        return FALSE;
    g_autofree char *prompt = bv_position_prompt(position);
    g_autoptr(GString) text = g_string_new(prompt);
    bv_floor_report_text(position, BV_ALL_SEEING, text);
    position->events = events;
    for (int i = 0; i < 8 && bv_position_ask(position).kind != BV_ASK_NOTHING; i++)
        step(position, rng);
    assert_in_range(bv_floor_fields, position->state, story->str);
    assert_events_read_back(position->rules, events, story->str);
    return TRUE;
}

static void test_damage(const void *variant)
{
    g_autoptr(BvRules) rules = load_variant(variant);
    int verdicts[2] = {0};
    n_units = 2 * bv_floor_team_size(rules);
    for (guint64 seed = 0; seed < (g_test_slow() ? 200U : 8U); seed++) {
        g_autoptr(BvPosition) position = bv_position_new(rules);
        BvRng rng = {seed};
        for (bv_position_start(position); bv_position_ask(position).kind != BV_ASK_NOTHING;
             step(position, &rng))
            for (int i = 0; i < 6; i++)
                verdicts[try_damage(position, &rng)]++;
    }
    g_assert_cmpint(verdicts[FALSE], >, 0);
    g_assert_cmpint(verdicts[TRUE], >, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/floor/random-games/screen", "", test_random_games);
    g_test_add_data_func("/floor/random-games/floor", "play=floor", test_random_games);
    g_test_add_func("/floor/recruit/beats-random", test_recruit_beats_random);
    g_test_add_func("/floor/recruit/takes-the-general", test_takes_the_general_only_to_win);
    g_test_add_func("/floor/recruit/charges-by-the-odds", test_charges_by_the_odds);
    g_test_add_func("/floor/recruit/guards-its-general", test_guards_its_general);
    g_test_add_func("/floor/recruit/spares-friends", test_spares_friends);
    for (const Variant *variant = floor_subject.variants; variant->name != NULL; variant++) {
        g_autofree char *path = g_strconcat("/floor/damage/", variant->name, NULL);
        g_test_add_data_func(path, variant, test_damage);
    }
    return g_test_run();
}
