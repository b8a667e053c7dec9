/* Resolving a fight on a copy of the match, as the window does. */
#include "games/campaign/campaign.h"
#include "support.h"

/* The data counts down the decisions that it will still make. */
static gboolean choose(const BvMatch *match, int side, BvSeat level, BvAction *action, void *data)
{
    *action = bv_catalog_choose(match, side, level);
    return --*(int *)data > 0;
}

static BvAction computer_fight(const BvMatch *match)
{
    return BV_ACTION(g_bit_nth_lsf(bv_match_ask(match).sides, -1), BV_DO_FIGHT, BV_WAY_COMPUTER);
}

static void play_to_a_fight(BvMatch *match)
{
    while (bv_match_ask(match).kind != BV_ASK_FIGHT) {
        const int side = g_bit_nth_lsf(bv_match_ask(match).sides, -1);
        const BvAction action = bv_catalog_choose(match, side, BV_SEAT_RECRUIT);
        g_assert_true(bv_match_act(match, &action, BV_BY_PERSON, NULL));
    }
}

/* With one fight behind it, so that there is a nested game to copy. */
static BvMatch *at_second_fight(void)
{
    g_autoptr(BvRules) rules = bv_catalog_load_setup(bv_catalog_find("campaign", NULL), NULL, NULL);
    BvMatch *match = start_match(rules, 3, BV_DICE_PROGRAM);
    play_to_a_fight(match);
    const BvAction fight = computer_fight(match);
    g_assert_true(bv_match_act(match, &fight, BV_BY_PERSON, NULL));
    play_to_a_fight(match);
    return match;
}

static void test_a_copy_gives_the_same_history(void)
{
    BvMatch *match = at_second_fight();
    g_autoptr(BvMatch) copy = bv_match_copy(match);
    const guint before = match->history.entries->len;
    const BvAction fight = computer_fight(match);
    g_assert_true(bv_match_action_resolves(match, &fight));
    g_assert_true(bv_match_act(match, &fight, BV_BY_PERSON, NULL));
    g_autofree char *expected = g_strdup(log_of(match, BV_ALL_SEEING));
    bv_match_free(match);

    g_assert_true(bv_match_resolve_by(copy, &fight, choose, &(int){G_MAXINT}));
    g_assert_cmpstr(log_of(copy, BV_ALL_SEEING), ==, expected);
    bv_match_undo(copy, BV_UNDO_PEOPLE_ONLY);
    g_assert_cmpuint(copy->history.entries->len, ==, before);
}

static void test_giving_up_leaves_the_match_alone(void)
{
    g_autoptr(BvMatch) match = at_second_fight();
    g_autofree char *log = g_strdup(log_of(match, BV_ALL_SEEING));
    g_autoptr(BvPosition) before = bv_position_copy(bv_match_position(match));
    const gsize size = before->rules->game->state_size;
    const BvAction fight = computer_fight(match);
    BvMatch *copy = bv_match_copy(match);
    g_assert_false(bv_match_resolve_by(copy, &fight, choose, &(int){20}));
    g_assert_nonnull(copy->history.current->parent);
    bv_match_free(copy);
    g_assert_cmpstr(log_of(match, BV_ALL_SEEING), ==, log);
    g_assert_cmpmem(bv_match_position(match)->state, size, before->state, size);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/resolving/same-history", test_a_copy_gives_the_same_history);
    g_test_add_func("/resolving/giving-up", test_giving_up_leaves_the_match_alone);
    return g_test_run();
}
