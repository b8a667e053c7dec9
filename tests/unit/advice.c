/* Hints, at every decision of whole games. Their wording is tested on the command line. */
#include <string.h>

#include "games/battle/battle.h"
#include "kit/hex.h"
#include "support.h"

static BvMatch *begin(const BvCatalogEntry *entry, const char *setup, guint64 seed)
{
    g_autoptr(BvRules) rules = bv_catalog_load_setup(entry, setup, NULL);
    return start_match(rules, seed, BV_DICE_PROGRAM);
}

static int side_asked(const BvMatch *match)
{
    return g_bit_nth_lsf(bv_match_ask(match).sides, -1);
}

static BvAdvice *advise(const BvMatch *match, BvSeat level, GCancellable *cancellable)
{
    g_autoptr(BvPosition) view = bv_position_view(bv_match_position(match), side_asked(match));
    BvThinking thinking = bv_catalog_thinking(level, NULL);
    thinking.cancellable = cancellable;
    return bv_advise(bv_catalog_entry(view->rules->game)->adviser, &thinking, view,
                     side_asked(match));
}

static void assert_is_told(const BvAdvice *advice)
{
    g_assert_cmpuint(advice->steps->len, >=, 1);
    g_assert_true(advice->whole_turn || advice->steps->len == 1);
    g_assert_true(g_str_has_prefix(advice->summary, "This "));
    for (guint i = 0; i < advice->steps->len; i++) {
        const BvAdviceStep *step = bv_advice_step(advice, i);
        g_assert_cmpuint(strlen(step->text), >, 0);
        g_assert_cmpuint(strlen(step->reason), >, 0);
        g_assert_true(step->from >= BV_NONE && step->from < BV_N_HEXES);
        g_assert_true(step->to >= BV_NONE && step->to < BV_N_HEXES);
        g_assert_true(step->target == NULL || (step->from != BV_NONE && step->to != BV_NONE));
    }
}

/* `random` makes the choices that a sound player seldom does, and they need words too. */
static void test_every_decision_has_a_legal_hint(const void *game)
{
    const BvCatalogEntry *entry = bv_catalog_find(game, NULL);
    for (const char *const *setup = entry->setups; *setup != NULL; setup++) {
        for (int round = 0; round < (g_test_slow() ? 20 : 2); round++) {
            g_autoptr(BvMatch) match = begin(entry, *setup, (guint64)round);
            while (bv_match_ask(match).kind == BV_ASK_DECISION) {
                g_autoptr(BvAdvice) advice =
                    advise(match, round % 2 == 0 ? BV_SEAT_RECRUIT : BV_SEAT_RANDOM, NULL);
                assert_is_told(advice);
                const BvAction first = bv_advice_step(advice, 0)->action;
                const BvAction other = bv_catalog_choose(match, first.side, BV_SEAT_RANDOM);
                g_assert_cmpint(bv_match_judge(match, &first, NULL), !=, BV_REFUSED);
                g_assert_true(
                    bv_match_act(match, round % 2 == 0 ? &first : &other, BV_BY_PERSON, NULL));
            }
        }
    }
}

static BvMatch *at_first_card(guint64 seed)
{
    BvMatch *match = begin(bv_catalog_find("battle", NULL), "standard", seed);
    while (bv_battle_step(bv_match_position(match)) != BV_AT_PLAY) {
        const BvAction action = bv_catalog_choose(match, side_asked(match), BV_SEAT_RECRUIT);
        g_assert_true(bv_match_act(match, &action, BV_BY_PERSON, NULL));
    }
    return match;
}

static void test_a_plan_with_no_dice_holds_as_it_is_followed(void)
{
    g_autoptr(BvMatch) match = at_first_card(3);
    g_autoptr(BvAdvice) plan = advise(match, BV_HINT_LEVEL, NULL);
    guint done = 0;
    g_assert_false(plan->supposes_dice);
    g_assert_cmpuint(plan->steps->len, >=, 2);
    while (bv_battle(bv_match_position(match))->turn.number == 1) {
        g_autoptr(BvAdvice) advice = advise(match, BV_HINT_LEVEL, NULL);
        const BvAction *action = &bv_advice_step(advice, 0)->action;
        if (action->verb != BV_ACT_HOLD && action->verb != BV_ACT_DONE) {
            g_assert_cmpuint(done, <, plan->steps->len);
            g_assert_true(bv_action_equal(action, &bv_advice_step(plan, done++)->action));
        }
        g_assert_true(bv_match_act(match, action, BV_BY_PERSON, NULL));
    }
    g_assert_cmpuint(done, ==, plan->steps->len);
}

static void test_a_cancelled_hint_stops_at_its_first_step(void)
{
    g_autoptr(BvMatch) match = at_first_card(3);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_cancellable_cancel(cancellable);
    g_autoptr(BvAdvice) advice = advise(match, BV_SEAT_MARSHAL, cancellable);
    g_assert_cmpuint(advice->steps->len, ==, 1);
    g_assert_cmpint(bv_advice_step(advice, 0)->action.verb, ==, BV_ACT_PLAY);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/advice/battles", "battle", test_every_decision_has_a_legal_hint);
    g_test_add_data_func("/advice/skirmishes", "skirmish", test_every_decision_has_a_legal_hint);
    g_test_add_func("/advice/plan-holds", test_a_plan_with_no_dice_holds_as_it_is_followed);
    g_test_add_func("/advice/cancelled", test_a_cancelled_hint_stops_at_its_first_step);
    return g_test_run();
}
