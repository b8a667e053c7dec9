/* Playing a game back from its history. */
#include "match/replay.h"

#include "support.h"

static BvMatch *battle_match(guint64 seed)
{
    g_autoptr(BvRules) rules = bv_catalog_load_setup(bv_catalog_find("battle", NULL), NULL, NULL);
    return start_match(rules, seed, BV_DICE_PROGRAM);
}

static void decide(BvMatch *match, int times)
{
    for (; times > 0; times--) {
        const int side = g_bit_nth_lsf(bv_match_ask(match).sides, -1);
        const BvAction action = bv_catalog_choose(match, side, BV_SEAT_RANDOM);
        g_assert_true(bv_match_act(match, &action, BV_BY_PERSON, NULL));
    }
}

static BvReplay *replay_of(const BvMatch *match)
{
    return bv_replay_new(&match->history, match->history.current);
}

static void assert_shows(const BvReplay *replay, const BvPosition *position)
{
    const gsize size = position->rules->game->state_size;
    g_assert_cmpmem(replay->position->state, size, position->state, size);
}

static void test_seeks_both_ways_and_outlives_the_match(void)
{
    BvMatch *match = battle_match(1);
    decide(match, 60);
    const guint middle = match->history.entries->len;
    g_autoptr(BvPosition) earlier = bv_position_copy(bv_match_position(match));
    bv_match_resolve(match);
    g_autoptr(BvPosition) last = bv_position_copy(bv_match_position(match));
    g_autoptr(BvReplay) replay = replay_of(match);
    bv_match_free(match);

    assert_shows(replay, last);
    bv_replay_seek(replay, 0);
    g_assert_cmpuint(replay->shown, ==, 1);
    bv_replay_seek(replay, middle);
    assert_shows(replay, earlier);
    bv_replay_seek(replay, G_MAXUINT);
    assert_shows(replay, last);
}

static void test_tells_an_undo_from_playing_on(void)
{
    g_autoptr(BvMatch) match = battle_match(2);
    decide(match, 10);
    g_autoptr(BvReplay) first = replay_of(match);
    decide(match, 1);
    g_autoptr(BvReplay) longer = replay_of(match);
    g_assert_true(bv_replay_continues(longer, first, first->shown));

    bv_match_undo(match, BV_UNDO_ANY_DECISION);
    g_autoptr(BvReplay) shorter = replay_of(match);
    g_assert_false(bv_replay_continues(shorter, longer, longer->shown));
    decide(match, 2);
    g_autoptr(BvReplay) redone = replay_of(match);
    g_assert_false(bv_replay_continues(redone, longer, longer->shown));
}

static void test_one_undo_takes_back_a_resolved_battle(void)
{
    g_autoptr(BvMatch) match = battle_match(3);
    decide(match, 5);
    g_autoptr(BvReplay) before = replay_of(match);
    bv_match_resolve(match);
    g_assert_cmpint(bv_match_ask(match).kind, ==, BV_ASK_NOTHING);
    g_assert_false(bv_match_can_resolve(match));
    g_assert_cmpint(bv_match_undo(match, BV_UNDO_PEOPLE_ONLY), ==, BV_UNDO_TAKE_BACK);
    assert_shows(before, bv_match_position(match));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/replay/seeks", test_seeks_both_ways_and_outlives_the_match);
    g_test_add_func("/replay/continues", test_tells_an_undo_from_playing_on);
    g_test_add_func("/replay/resolved", test_one_undo_takes_back_a_resolved_battle);
    return g_test_run();
}
