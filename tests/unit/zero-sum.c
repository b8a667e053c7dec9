/* The solver of the campaign's card game. */
#include "ai/campaign/zero-sum.h"

#include "base/rng.h"

#define assert_near(a, b) g_assert_cmpfloat_with_epsilon(a, b, 1e-7)

static void test_known_games(void)
{
    static const struct {
        BvZeroSum game;
        BvEquilibrium answer;
    } cases[] = {
        /* Matching pennies. */
        {{2, 2, {{1, -1}, {-1, 1}}}, {0, {0.5, 0.5}, {0.5, 0.5}}},
        /* Rock, paper, scissors, where rock wins double. */
        {{3, 3, {{0, -1, 2}, {1, 0, -1}, {-2, 1, 0}}}, {0, {0.25, 0.5, 0.25}, {0.25, 0.5, 0.25}}},
        /* Odd or even. */
        {{2, 2, {{-2, 3}, {3, -4}}}, {1 / 12., {7 / 12., 5 / 12.}, {7 / 12., 5 / 12.}}},
        /* A saddle point. */
        {{3, 3, {{4, 1, -3}, {3, 2, 5}, {0, 1, 6}}}, {2, {0, 1, 0}, {0, 1, 0}}},
        /* A column that is never worth playing. */
        {{2, 3, {{3, 0, 4}, {1, 2, 4}}}, {1.5, {0.25, 0.75}, {0.5, 0.5, 0}}},
        {{1, 3, {{5, -7, 2}}}, {-7, {1}, {0, 1, 0}}},
        {{1, 1, {{3}}}, {3, {1}, {1}}},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        const BvEquilibrium found = bv_zero_sum_solve(&cases[i].game);
        assert_near(found.value, cases[i].answer.value);
        for (int choice = 0; choice < BV_MAX_CHOICES; choice++) {
            assert_near(found.rows[choice], cases[i].answer.rows[choice]);
            assert_near(found.columns[choice], cases[i].answer.columns[choice]);
        }
    }
}

static void assert_is_a_mix(const double mix[BV_MAX_CHOICES])
{
    double sum = 0;
    for (int choice = 0; choice < BV_MAX_CHOICES; choice++) {
        g_assert_cmpfloat(mix[choice], >=, 0);
        sum += mix[choice];
    }
    assert_near(sum, 1);
}

/* Payoffs from a small range make many ties, which are the hard cases. */
static void test_neither_can_do_better(void)
{
    for (guint64 seed = 0; seed < 20000; seed++) {
        BvRng rng = bv_rng_for(seed, 0, 0);
        const int rows = 1 + bv_rng_below(&rng, BV_MAX_CHOICES);
        BvZeroSum game = {rows, 1 + bv_rng_below(&rng, BV_MAX_CHOICES)};
        BvZeroSum turned = {game.columns, game.rows};
        const int range = seed % 2 == 0 ? 1 + bv_rng_below(&rng, 4) : 10000;
        for (int row = 0; row < game.rows; row++) {
            for (int column = 0; column < game.columns; column++) {
                game.payoffs[row][column] = (double)bv_rng_below(&rng, range) / range;
                turned.payoffs[column][row] = -game.payoffs[row][column];
            }
        }
        const BvEquilibrium found = bv_zero_sum_solve(&game);
        assert_is_a_mix(found.rows);
        assert_is_a_mix(found.columns);
        assert_near(bv_zero_sum_floor(&game, found.rows), found.value);
        assert_near(bv_zero_sum_floor(&turned, found.columns), -found.value);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/zero-sum/known-games", test_known_games);
    g_test_add_func("/zero-sum/neither-can-do-better", test_neither_can_do_better);
    return g_test_run();
}
