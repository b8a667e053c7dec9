/* Each numbered rule of the floor game, and its worked examples. Units 1 and 2 are the polar bears'
 * infantry, 3 their cavalry and 4 their cannon; the walruses have 5 to 8. */
#include "floor-support.h"
#include "games/floor/text.h"

#define REAL "play=floor"
#define ALL_WAIT \
    "french done 1; british done 5; french done 2; british done 6; french done 3; " \
    "british done 7; french done 4; british done 8;"
#define assert_troops(match, number, count) \
    g_assert_cmpint(floor_unit(match, number)->troops, ==, count)
#define assert_score(match, first, second) \
    G_STMT_START \
    { \
        g_assert_cmpint(bv_floor_points(bv_match_position(match), 0), ==, first); \
        g_assert_cmpint(bv_floor_points(bv_match_position(match), 1), ==, second); \
    } \
    G_STMT_END

static int balls(const BvMatch *match, int number)
{
    return bv_floor_balls(bv_match_position(match), number - 1);
}

static void test_example_balls(void)
{
    g_autoptr(BvMatch) match = floor_game(REAL, "");
    play(match, "umpire troops 2 5; umpire troops 4 3");
    g_assert_cmpint(balls(match, 1), ==, 3);
    g_assert_cmpint(balls(match, 3), ==, 2);
    g_assert_cmpint(balls(match, 2), ==, 1);
    g_assert_cmpint(balls(match, 4), ==, 3);
}

static void test_example_charge(void)
{
    g_autoptr(BvMatch) match = floor_game(REAL, "");
    play(match, "french charge 3 5; roll 3 3 3 3; roll 2 2 2 2 2");
    assert_logged(match, "16 against 10: Infantry 5 lost 6.");
    assert_troops(match, 5, 14);
    assert_troops(match, 3, 16);
}

static void test_example_wiped_out(void)
{
    g_autoptr(BvMatch) match = floor_game(REAL, "");
    play(match, "french charge 1 5; roll 6 6 6 6 6; roll 1 1 1 1 1");
    assert_troops(match, 5, 0);
    assert_score(match, 3, 0);
}

static void test_p1_units(void)
{
    g_autoptr(BvMatch) match = floor_game("", "");
    const BvPosition *position = bv_match_position(match);
    static const int troops[] = {20, 20, 16, 4};
    for (int unit = 0; unit < 8; unit++)
        assert_troops(match, unit + 1, troops[unit % 4]);
    g_assert_cmpfloat(bv_floor_footprint(position, 0).half_width, ==, BV_BATON / 4.0);
    const double front = floor_unit(match, 1)->pose.y - BV_FLOOR_PITCH / 2.0;
    g_assert_cmpfloat(bv_floor_figure_point(position, 0, BV_FLOOR_OFFICER).y, ==, front);
    g_assert_cmpfloat(bv_floor_figure_point(position, 0, BV_FLOOR_BEARER).y, ==, front);
    play(match, "umpire troops 1 9");
    g_assert_cmpfloat(2 * bv_floor_footprint(position, 0).half_depth, ==, 3 * BV_FLOOR_PITCH);
    g_assert_cmpfloat(bv_floor_figure_point(position, 0, BV_FLOOR_OFFICER).y, ==, front);
    g_assert_cmpint(balls(match, 1), ==, 2);
}

static void test_p1_shot_flag_is_lost(void)
{
    g_autoptr(BvMatch) match = floor_game(REAL, "");
    play(match, "french shoot 2; french topple 5 flag; french done; british done 6;"
                "french charge 1 5; roll 6 6 6 6 6; roll 1 1 1 1 1");
    assert_score(match, 2, 0);
}

static void test_p2_set_up(void)
{
    g_autoptr(BvMatch) match = floor_unready("", "");
    assert_allowed(match, "french place 1 1 2 0");
    assert_refused(match, "french place 1 1 2.01 0", "within 2 batons");
    assert_refused(match, "french place 1 1 1.9 180", "within 2 batons");
    assert_refused(match, "french place 1 0.1 2 0", "off the floor");
    assert_refused(match, "french place 1 5 1.2 0", "furniture");
    assert_refused(match, "french place 5 1 2 0", "other team");
    assert_allowed(match, "french place french-general 3 3.9 0");
    assert_refused(match, "french place french-general 3 3.95 0", "own half");
    assert_refused(match, "french furnish table 4 2 0", "standing there");
    play(match, "french furnish table 3 4 0; french shift 6 7 4 90; french remove 1");
    g_assert_cmpint(bv_floor(bv_match_position(match))->furniture[4].pose.x, ==, 7000);
    assert_refused(match, "french remove 6", "no furniture");
    play(match, "french ready");
    assert_refused(match, "british place 5 1 5.9 180", "within 2 batons");
    play(match, "british place 5 1 6 180; british ready; roll 4 4");
    assert_step(match, "who-starts");
    play(match, "roll 2 3");
    assert_step(match, "turn british");
}

static void test_p2_fair_furniture(void)
{
    g_autoptr(BvMatch) match = floor_unready("", "");
    play(match, "french ready");
    assert_refused(match, "british remove 1", "its own end");
    assert_refused(match, "british furnish books 2 2.7 0", "its own end");
    assert_refused(match, "british shift 3 2 2.7 0", "its own end");
    assert_allowed(match, "british furnish books 2 2.8 0");

    play(match, "british furnish books 9.3 7.78 0; british furnish books 9.72 7.2 0");
    assert_refused(match, "british place british-general 9.9 7.9 180", "shutting a general in");
    play(match, "british remove 7; british place british-general 9.9 7.9 180");
    assert_refused(match, "british furnish books 9.72 7.2 0", "shutting a general in");
}

static void test_p4_arriving_backwards_gains_nothing(void)
{
    g_autoptr(BvMatch) match = floor_game("", BARE);
    floor_put(match, 1, 3, 3, 0);
    assert_allowed(match, "french move 1 3 4 0");
    assert_refused(match, "french move 1 3 4 180", "too far");
    assert_allowed(match, "french move 1 3 2 180");
}

static void test_p2_every_size_fits(void)
{
    for (int i = 0; i < 9 * 9 * 2; i++) {
        g_autofree char *options =
            g_strdup_printf("width=%d depth=%d %s", 6 + i % 9, 6 + i / 9 % 9,
                            i < 81 ? "" : "infantry=4 cavalry=2 batteries=2");
        g_autoptr(BvMatch) match = floor_unready(options, "");
        const BvPosition *position = bv_match_position(match);
        for (int piece = 0; piece < BV_FLOOR_N_PIECES; piece++)
            if (bv_floor_is_present(position, piece))
                g_assert_cmpint(
                    bv_floor_judge_place(position, piece, bv_floor_pose(position, piece), NULL), ==,
                    BV_ALLOWED);
    }
}

static void test_p2_players(void)
{
    g_autoptr(BvMatch) match = floor_unready(REAL " bear-players=Ada,,Ben", "");
    assert_refused(match, "french give 1 3", "no player");
    play(match, "french give 1 2; british ready; roll 2 1; french moved 1");
    g_autofree char *prompt = bv_position_prompt(bv_match_position(match));
    g_autofree char *third = bv_floor_player_name(bv_match_position(match), 2);
    assert_contains(prompt, "Infantry 1 (Ben)");
    g_assert_cmpstr(third, ==, "Ada");
}

static void test_p3_turns(void)
{
    g_autoptr(BvMatch) match = floor_game(REAL, "");
    play(match, "french shoot 1; french topple 7; french topple 8; french done; british done 5");
    assert_refused(match, "french shoot 1", "had its turn");
    play(match, "french moved 2");
    assert_refused(match, "french shoot 3", "Another unit");
    assert_refused(match, "french charge 2 5", "has moved");
    assert_refused(match, "french moved 2", "once");
    play(match, "french shoot 2; french done; british done 6; french done 3");
    assert_logged(match, "Walruses have used all their units");
    play(match, "french moved 4");
    assert_step(match, "turn british");
    g_assert_cmpint(bv_floor(bv_match_position(match))->round, ==, 2);
    g_assert_false(floor_unit(match, 1)->marked);
}

static void test_p4_moves(void)
{
    g_autoptr(BvMatch) match = floor_game("", "");
    floor_put(match, 1, 3, 3, 0);
    floor_put(match, 3, 4.2, 4, 90);
    floor_put(match, 5, 3, 4.05, 180);
    assert_allowed(match, "french move 1 2 3 0");
    assert_allowed(match, "french move 1 2.3 2.6 123");
    assert_refused(match, "french move 1 1.99 3 0", "too far");
    assert_refused(match, "french move 1 3 4 0", "Only a charge");
    assert_allowed(match, "french move 3 4.2 2 180");
    assert_refused(match, "french move 3 4.2 1.99 180", "too far");
    assert_refused(match, "french move 3 6.2 4 90", "climb");
    floor_put(match, 6, 4.2, 4.5, 180);
    assert_refused(match, "french move 3 4.2 5.6 90", "enemy is in the way");
    assert_refused(match, "french moved 1", "say where");
}

static void test_p5_real_floor(void)
{
    g_autoptr(BvMatch) match = floor_game(REAL, "");
    play(match, "french shoot 1; french topple 5 1 2 3 officer; french stand 5 3;"
                "french topple 2 officer");
    assert_refused(match, "french topple 8 officer", "no such figure");
    assert_troops(match, 5, 20);
    play(match, "french done");
    assert_troops(match, 5, 17);
    assert_troops(match, 2, 19);
    assert_score(match, 1, 1);
    assert_logged(match, "Infantry 5 lost 2 troops and its officer.");
    play(match, "british shoot 6; british topple 1; british stand 1 flag 4; british done");
    assert_logged(match, "Infantry 1 lost 17 troops and its officer.");
}

static void test_p5_on_screen(void)
{
    g_autoptr(BvMatch) match = floor_game("", BARE);
    floor_put(match, 1, 3, 3, 0);
    floor_put(match, 5, 3, 3.6, 180);
    play(match, "french shoot 1");
    assert_refused(match, "french throw 9 7", "at most 5");
    play(match, "2*french throw 3 3.5");
    g_assert_cmpint(floor_unit(match, 5)->fallen, !=, 0);
    assert_troops(match, 5, 20);
    play(match, "french throw 3 3.5");
    assert_step(match, "turn british");
    g_assert_cmpint(floor_unit(match, 5)->troops, <, 20);
    g_assert_cmpint(floor_unit(match, 5)->fallen, ==, 0);
}

typedef struct {
    double miss;
    double roll;
    int toppled;
    int aside; /* felled too far from the path for the ball itself to have touched them */
    int stopped;
} Trials;

static Trials throw_many(const BvMatch *match, BvXY aim, int number)
{
    const BvPosition *position = bv_match_position(match);
    Trials sum = {0};
    for (int bounce = 0; bounce < 300; bounce++) {
        const BvBall ball = bv_ball_throw(position, 0, aim, bounce);
        sum.miss += bv_xy_distance(ball.lands, aim);
        sum.roll += bv_xy_distance(ball.lands, ball.rests);
        sum.stopped += ball.stop == BV_BALL_AT_FURNITURE;
        for (guint left = (guint)ball.toppled[number - 1]; left != 0; left &= left - 1) {
            const BvXY at = bv_floor_figure_point(position, number - 1, __builtin_ctz(left));
            sum.toppled++;
            sum.aside += !bv_xy_within(at, bv_segment_nearest(ball.from, ball.rests, at), 150);
        }
    }
    return sum;
}

static void test_p5_model(void)
{
    g_autoptr(BvMatch) match = floor_game("", "");
    floor_put(match, 1, 3, 1, 0);
    const Trials near = throw_many(match, (BvXY){3000, 2000}, 5);
    const Trials far = throw_many(match, (BvXY){3000, 4500}, 5);
    g_assert_cmpfloat(far.miss, >, 2 * near.miss);
    g_assert_cmpfloat(near.roll / 300, >, BV_BATON / 2.0);
    floor_put(match, 2, 3, 2.8, 0);
    const Trials friends = throw_many(match, (BvXY){3000, 2000}, 2);
    g_assert_cmpint(friends.toppled, >, 400);
    g_assert_cmpint(friends.aside, >, 30);
    floor_put(match, 1, 5, 2.5, 180);
    floor_put(match, 5, 5, 0.4, 0);
    floor_unit(match, 5)->troops = 8;
    const Trials walled = throw_many(match, (BvXY){5000, 300}, 5);
    g_assert_cmpint(walled.stopped, ==, 300);
    g_assert_cmpint(walled.toppled, ==, 0);
}

static void test_p6_charges(void)
{
    g_autoptr(BvMatch) match = floor_game("", "");
    floor_put(match, 1, 3, 3, 0);
    floor_put(match, 5, 3, 4.01, 180);
    floor_put(match, 3, 1.6, 2.5, 0);
    floor_put(match, 4, 3.9, 3.6, 0);
    assert_refused(match, "french charge 1 5", "too far");
    assert_allowed(match, "french charge 3 5");
    assert_refused(match, "french charge 4 5", "never charges");
    assert_refused(match, "french charge 1 3", "friends");
    floor_put(match, 2, 5, 3.5, 0);
    floor_put(match, 6, 5, 4.45, 180);
    assert_refused(match, "french charge 2 6", "no clear way");
    floor_put(match, 5, 3, 4, 180);
    play(match, "french charge 1 5");
    assert_step(match, "attack-roll french");
    g_assert_cmpint(ABS(floor_unit(match, 1)->pose.y - 4000), <=, 1);
}

static void test_p6_turns_to_meet(void)
{
    g_autoptr(BvMatch) match = floor_game("", BARE);
    floor_put(match, 1, 3, 4.3, 90);
    floor_put(match, 5, 4, 4, 180);
    play(match, "french charge 1 5");
    g_assert_cmpint(floor_unit(match, 1)->pose.facing, ==, 90);
    g_assert_cmpint(floor_unit(match, 5)->pose.facing, ==, 270);
    g_assert_cmpint(floor_unit(match, 5)->pose.x, ==, floor_unit(match, 1)->pose.x);
}

static void test_p7_fights(void)
{
    g_autoptr(BvMatch) match = floor_game(REAL, "");
    play(match, "french charge 3 7; roll 2 2 2 2; roll 3 3 3 3");
    assert_logged(match, "12 against 12: nobody fell");
    assert_refused(match, "british shoot 7", "only fight");
    assert_refused(match, "british done 7", "only fight");
    assert_refused(match, "british fight 5 3", "not in a fight");
    play(match, "british fight 7 3; roll 1 1 1 1; roll 4 4 4 3");
    assert_logged(match, "4 against 19: Cavalry 7 lost 15");
    g_assert_true(floor_unit(match, 7)->flag && !floor_unit(match, 7)->officer);
    assert_score(match, 1, 0);
    play(match, "french charge 1 7; roll 1 1 1 1 1; roll 6; british charge 5 1;"
                "roll 1 1 1 1 1; roll 1 1 1 1 1; french done 2; british done 6; french done 4;"
                "british done 8");
    assert_offers(match, "french fight 1 5; french fight 1 7; french shoot 2; french charge 2 5; "
                         "french charge 2 6; french charge 2 7; french charge 2 8; "
                         "french charge 2 british-general; french moved 2; french done 2; "
                         "french fight 3 7; french shoot 4; french moved 4; french done 4; "
                         "french stop");
    play(match, "french fight 1 7; roll 1 1 1 1 1; roll 1");
    assert_score(match, 3, 0);
    g_assert_cmpuint(bv_floor_foes(bv_match_position(match), 2), ==, 0);
}

static void test_p7_battery(void)
{
    g_autoptr(BvMatch) match = floor_game(REAL, "");
    play(match, "umpire troops 1 4; umpire troops 3 4");
    g_assert_cmpfloat_with_epsilon(bv_floor_odds(bv_match_position(match), 0, 7), 15 / 36.0, 1e-9);
    g_assert_cmpfloat_with_epsilon(bv_floor_odds(bv_match_position(match), 2, 7), 21 / 36.0, 1e-9);
    play(match, "french charge 1 8; roll 1");
    assert_refused(match, "roll 6 6", "1 die");
    play(match, "roll 6");
    assert_score(match, 0, 2);
}

static void test_p8_cannons(void)
{
    g_autoptr(BvMatch) match = floor_game(REAL, "");
    assert_refused(match, "french crew 1 4 1", "full crew");
    assert_refused(match, "french crew 1 8 1", "enemy still has");
    play(match, "umpire troops 2 3; french shoot 1; french topple 8; french done; british done 5");
    assert_score(match, 1, 0);
    assert_refused(match, "french crew 2 8 2", "keeps its officer");
    play(match,
         "french crew 3 8 3; french moved 3; french crew 3 8 1; french shoot 3; french done");
    assert_troops(match, 3, 12);
    assert_troops(match, 8, 4);
    g_assert_true(floor_unit(match, 8)->side == FRENCH && floor_unit(match, 8)->marked);
    play(match, "british shoot 6; british topple 8; british topple 2 flag officer; british done");
    assert_score(match, 1, 1);
    assert_refused(match, "french crew 2 8 1", "last troop");
}

static void test_p8_reach(void)
{
    g_autoptr(BvMatch) match = floor_game("", BARE);
    play(match, "umpire troops 4 1");
    floor_put(match, 4, 3, 4.25, 0);
    floor_put(match, 1, 3, 3, 0);
    assert_allowed(match, "french crew 1 4 3");
    floor_put(match, 1, 3, 2.99, 0);
    assert_refused(match, "french crew 1 4 3", "more than one baton");
}

static void test_p9_generals(void)
{
    g_autoptr(BvMatch) match = floor_game(REAL, "");
    play(match, "french shoot 1; french topple french-general; french done");
    assert_logged(match, "Napolarbear Bonaparte got up again");
    assert_score(match, 0, 0);
    play(match, "british charge 5 french-general");
    assert_score(match, 0, 5);
    g_assert_cmpint(winner_of(match), ==, BRITISH);

    g_autoptr(BvMatch) screen = floor_game("", BARE);
    floor_put(screen, 4, 3, 3, 0);
    floor_put(screen, GENERAL_OF(BRITISH), 3, 3.25, 180);
    play(screen, "french shoot 4; french throw 3 3.15");
    assert_score(screen, 2, 0);
    g_assert_cmpint(winner_of(screen), ==, FRENCH);
}

static void test_p9_other_endings(void)
{
    g_autoptr(BvMatch) agreed = floor_game("", "");
    play(agreed, "french stop; british play-on");
    assert_step(agreed, "turn french");
    play(agreed, "french stop; british stop");
    g_assert_cmpint(winner_of(agreed), ==, BV_NONE);

    g_autoptr(BvMatch) wiped = floor_game(REAL " infantry=1 cavalry=0 batteries=0", "");
    play(wiped, "french shoot 1; french topple 1; french done");
    assert_logged(wiped, "no troops left. The Walruses win, 2 to 0");

    g_autoptr(BvMatch) timed = floor_game("", "");
    for (int round = 1; round <= 30; round++)
        play(timed, ALL_WAIT);
    assert_logged(timed, "The last round is over. A draw");
}

static void test_p10_higher_score_wins(void)
{
    g_autoptr(BvMatch) match = floor_game(REAL, "");
    play(match, "french charge 1 5; roll 6 6 6 6 6; roll 1 1 1 1 1;"
                "british shoot 6; british topple french-general; british done");
    assert_score(match, 3, 2);
    g_assert_cmpint(winner_of(match), ==, FRENCH);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/floor/example/balls", test_example_balls);
    g_test_add_func("/floor/example/charge", test_example_charge);
    g_test_add_func("/floor/example/wiped-out", test_example_wiped_out);
    g_test_add_func("/floor/P1/units", test_p1_units);
    g_test_add_func("/floor/P1/shot-flag-is-lost", test_p1_shot_flag_is_lost);
    g_test_add_func("/floor/P2/set-up", test_p2_set_up);
    g_test_add_func("/floor/P2/every-size-fits", test_p2_every_size_fits);
    g_test_add_func("/P2/fair-furniture", test_p2_fair_furniture);
    g_test_add_func("/P4/arriving-backwards-gains-nothing",
                    test_p4_arriving_backwards_gains_nothing);
    g_test_add_func("/floor/P2/players", test_p2_players);
    g_test_add_func("/floor/P3/turns", test_p3_turns);
    g_test_add_func("/floor/P4/moves", test_p4_moves);
    g_test_add_func("/floor/P5/real-floor", test_p5_real_floor);
    g_test_add_func("/floor/P5/on-screen", test_p5_on_screen);
    g_test_add_func("/floor/P5/model", test_p5_model);
    g_test_add_func("/floor/P6/charges", test_p6_charges);
    g_test_add_func("/floor/P6/turns-to-meet", test_p6_turns_to_meet);
    g_test_add_func("/floor/P7/fights", test_p7_fights);
    g_test_add_func("/floor/P7/battery", test_p7_battery);
    g_test_add_func("/floor/P8/cannons", test_p8_cannons);
    g_test_add_func("/floor/P8/reach", test_p8_reach);
    g_test_add_func("/floor/P9/generals", test_p9_generals);
    g_test_add_func("/floor/P9/other-endings", test_p9_other_endings);
    g_test_add_func("/floor/P10/higher-score-wins", test_p10_higher_score_wins);
    return g_test_run();
}
