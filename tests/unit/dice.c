/* The generator, the dice, and typing them in. */
#include "kit/dice.h"

#include "support.h"

/* The outputs of SplitMix64, computed apart from this program with unbounded integers. */
static void test_vectors(void)
{
    static const struct {
        guint64 seed;
        guint64 outputs[5];
        int below_six[5];
        int below_large[5];
    } vectors[] = {
        {0,
         {0xe220a8397b1dcdaf, 0x6e789e6aa1b965f4, 0x06c45d188009454f, 0xf88bb8a8724c81ec,
          0x1b39896a51a8749b},
         {5, 2, 0, 5, 0},
         {883313, 431529, 26433, 970884, 106347}},
        {1234567,
         {0x599ed017fb08fc85, 0x2c73f08458540fa5, 0x883ebce5a3f27c77, 0x3fbef740e9177b3f,
          0xe3b8346708cb5ecd},
         {2, 1, 3, 1, 5},
         {350080, 173644, 532208, 249008, 889532}},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(vectors); i++) {
        BvRng raw = {vectors[i].seed}, small = raw, large = raw;
        for (int k = 0; k < 5; k++) {
            g_assert_cmphex(bv_rng_next(&raw), ==, vectors[i].outputs[k]);
            g_assert_cmpint(bv_rng_below(&small, 6), ==, vectors[i].below_six[k]);
            g_assert_cmpint(bv_rng_below(&large, 1000003), ==, vectors[i].below_large[k]);
        }
    }
    g_assert_cmphex(bv_rng_for(1, 0, 0).state, ==, 0xb18a02f46d8d86c3);
    g_assert_cmphex(bv_rng_for(1, 2, 3).state, ==, 0xd0734750fde362b3);
}

/* Each roll has a generator of its own, so it is their first outputs that must be even. */
static void test_even_rolls(void)
{
    int pairs[6][6] = {0};
    for (guint64 use = 0; use < 36000; use++) {
        BvRng rng = bv_rng_for(7, 0, use);
        const int first = bv_rng_below(&rng, 6);
        pairs[first][bv_rng_below(&rng, 6)]++;
    }
    for (int i = 0; i < 36; i++) /* four standard deviations */
        g_assert_cmpint(ABS(pairs[i / 6][i % 6] - 1000), <, 125);
}

static void test_even_draws(void)
{
    g_autoptr(BvMatch) match = custom("9*french-line 3*french-line:2", "british-line", "");
    play(match, "french play attack; british play observe; roll 1 1");
    int large = 0;
    for (guint64 use = 0; use < 4000; use++) {
        BvRng rng = bv_rng_for(7, 0, use);
        large += bv_chit_sp(bv_position_chance(bv_match_position(match), &rng).args[0]) == 2;
    }
    g_assert_cmpint(ABS(large - 1000), <, 110); /* by chit, not by SP or by kind */
}

static void test_battle_die(void)
{
    GString *faces = g_string_new(NULL);
    for (int i = 0; i < bv_battle_die.n_sides; i++)
        bv_text_add(faces, " ", "%s", bv_words_id(&bv_face_words, NULL, bv_battle_die.faces[i]));
    g_autofree char *text = bv_text_finish(faces);
    g_assert_cmpstr(text, ==, "infantry infantry cavalry artillery flag sabre");
}

/* The faces in words, or the error. */
static const char *typed(const char *keys, const BvDie *die)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GString) faces = g_string_new(NULL);
    BvAction roll = {.n_args = 3};
    if (!bv_dice_read_keys(keys, die, &roll, &error))
        return g_intern_string(error->message);
    for (int i = 0; i < roll.n_args; i++)
        bv_text_add(faces, " ", "%s", bv_words_id(&bv_face_words, NULL, roll.args[i]));
    return g_intern_string(faces->str);
}

static void test_typing(void)
{
    g_assert_cmpstr(typed("34", &bv_d6), ==, "3 4");
    g_assert_cmpstr(typed(" 1, 6+2\t5 ", &bv_d6), ==, "1 6 2 5");
    g_assert_cmpstr(typed("", &bv_d6), ==, "");
    g_assert_cmpstr(typed("i C aFs", &bv_battle_die), ==, "infantry cavalry artillery flag sabre");
    g_assert_cmpstr(typed("1111222233334444", &bv_d6), ==, "1 1 1 1 2 2 2 2 3 3 3 3 4 4 4 4");
}

static void test_mistyping(void)
{
    static const char *const wrong[] = {"0", "7", "37", "i", "-1", "3.4", "é"};
    for (gsize i = 0; i < G_N_ELEMENTS(wrong); i++)
        assert_contains(typed(wrong[i], &bv_d6), "1 to 6");
    assert_contains(typed("i3", &bv_battle_die), "A battle die shows");
    assert_contains(typed("11112222333344445", &bv_d6), "too many");
}

static void test_impossible_dice(void)
{
    g_autoptr(BvMatch) match = peninsular();
    assert_refused(match, "roll 3 4", "cannot be done now");
    play(match, "french play attack; british play observe");
    assert_refused(match, "roll 3", "2 dice, not 1");
    assert_refused(match, "roll 3 4 5", "2 dice, not 3");
    assert_refused(match, "roll 3 sabre", "1 to 6");
    assert_refused(match, "draw french-line", "cannot be done now");
    BvAction action;
    g_assert_false(bv_match_parse(match, "roll 3 7", &action, NULL));
    g_assert_false(bv_match_parse(match, "roll 0 1", &action, NULL));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/generator/vectors", test_vectors);
    g_test_add_func("/generator/even-rolls", test_even_rolls);
    g_test_add_func("/generator/even-draws", test_even_draws);
    g_test_add_func("/B1.3/battle-die", test_battle_die);
    g_test_add_func("/typing/keys", test_typing);
    g_test_add_func("/typing/wrong-keys", test_mistyping);
    g_test_add_func("/typing/impossible-dice", test_impossible_dice);
    return g_test_run();
}
