/* A paused skirmish whose saved values have been changed, each within its range, is either refused
 * or safe to show and to play on. So is one with odd rule data. This finds most under the
 * sanitizers. */
#include "damage.h"
#include "games/skirmish/odds.h"
#include "games/skirmish/targets.h"
#include "games/skirmish/text.h"
#include "skirmish-support.h"
#include "subjects.h"

#define ACTIONS 20
#define WHOLE_GAME 3000

static int last_word(const BvWords *words, BvRng *rng)
{
    if (words == &bv_skirmish_where_words)
        return BV_SK_BEHIND + BV_N_ROWS - 1;
    if (words == &bv_block_type_words)
        return bv_rng_below(rng, 2) == 0 ? BV_BLOCK_LEADER : 2 * BV_ASLEEP - 1;
    if (words->count != NULL && g_str_equal(words->noun, "block"))
        return bv_rng_below(rng, 8) == 0 ? BV_MAX_BLOCKS - 1 : 40;
    return words == &bv_hex_words || words == &bv_hex_or_none_words ? BV_N_HEXES - 1 : BV_NONE;
}

static void forecast_attacks(const BvPosition *position)
{
    const BvActivation *activation = &bv_skirmish(position)->activation;
    BvSkirmishForecast forecast;
    BV_EACH_HEX (hex, bv_skirmish_fire_targets(position, activation))
        bv_skirmish_forecast(position, activation, hex, BV_FIRE, BV_SK_IN_TURN, &forecast);
    BV_EACH_HEX (hex, bv_skirmish_melee_targets(position, activation))
        bv_skirmish_forecast(position, activation, hex, BV_MELEE,
                             bv_skirmish_best_answer(position, activation, hex), &forecast);
}

static void show(const BvPosition *position, BvRng *rng)
{
    const BvSkirmish *skirmish = bv_skirmish(position);
    const int side = bv_rng_below(rng, 2);
    g_autofree char *prompt = bv_position_prompt(position);
    g_autofree char *standing = bv_skirmish_standing_text(position);
    g_assert_true(*prompt != '\0' && *standing != '\0');
    g_free(bv_skirmish_aim_text(position, side));
    g_free(bv_skirmish_score_text(position, side));
    g_free(bv_activations_text(position));
    for (int i = 0; i < 4; i++)
        g_free(bv_skirmish_hex_text(position, bv_rng_below(rng, BV_N_HEXES)));
    BV_EACH_HEX (hex, skirmish->board.awaited)
        g_free(bv_skirmish_hex_text(position, hex));
    if (bv_skirmish_step(position) == BV_SK_AT_OVER)
        g_free(bv_skirmish_result_text(position, side));
    if (bv_skirmish_step(position) == BV_SK_AT_ORDERS && bv_rng_below(rng, 4) == 0)
        forecast_attacks(position);
    if (bv_skirmish_step(position) == BV_SK_AT_REACT)
        bv_skirmish_best_answer(position, &skirmish->activation, skirmish->combat.target);
}

static void play_on(BvPosition *position, int actions, BvRng *rng, const char *story)
{
    g_autoptr(GArray) events = g_array_new(FALSE, FALSE, sizeof(BvEvent));
    position->events = events;
    show(position, rng);
    for (int i = 0; i < actions && bv_position_ask(position).kind != BV_ASK_NOTHING; i++) {
        const BvAction action = any_answer(position, rng);
        g_autoptr(GError) error = NULL;
        if (bv_position_judge(position, &action, NULL) == BV_REFUSED)
            g_error("%s: an offer is refused at %s.", story, bv_position_step_id(position));
        bv_position_apply(position, &action);
        if (!bv_position_check(position, &error))
            g_error("%s: after %d more, at %s, %s", story, i + 1, bv_position_step_id(position),
                    error->message);
        if (i % 8 == 0) {
            assert_in_range(bv_skirmish_fields, position->state, story);
            show(position, rng);
        }
    }
    assert_events_read_back(position->rules, events, story);
    position->events = NULL;
}

/* Most often it is one of the parts that must agree with the step. */
static const BvField *choose_part(BvRng *rng)
{
    static const char *const parts[] = {"step",   "step",   "turn",  "activation", "activation",
                                        "combat", "combat", "block", "block"};
    return bv_rng_below(rng, 3) == 0
               ? any_field(bv_skirmish_fields, rng)
               : bv_fields_find(bv_skirmish_fields, parts[bv_rng_below(rng, G_N_ELEMENTS(parts))]);
}

static gboolean can_be_written(const BvSkirmish *skirmish)
{
    for (int i = 0; i < skirmish->n_blocks; i++)
        if (!bv_block_type_is_sound(skirmish->blocks[i].type))
            return FALSE;
    return TRUE;
}

/* TRUE if it was accepted. */
static gboolean try_damage(const BvPosition *sound, BvRng *rng)
{
    g_autoptr(BvPosition) position = bv_position_copy(sound);
    g_autoptr(GString) story = g_string_new(bv_position_step_id(sound));
    for (int i = bv_rng_below(rng, 3); i >= 0; i--)
        damage(&(Vandal){position->rules, rng, last_word}, choose_part(rng), position->state,
               story);
    if (!can_be_written(position->state))
        return FALSE;
    bv_skirmish_game.derive(position);
    if (!bv_position_check(position, NULL))
        return FALSE;
    play_on(position, ACTIONS, rng, story->str);
    return TRUE;
}

static void damage_states(const BvRules *rules, int games, int actions)
{
    int verdicts[2] = {0};
    for (int seed = 0; seed < games * (g_test_slow() ? 20 : 1); seed++) {
        g_autoptr(BvPosition) position = bv_position_new(rules);
        BvRng rng = {(guint64)seed};
        bv_position_start(position);
        for (int n = 0; n < actions && bv_skirmish_step(position) != BV_SK_AT_OVER; n++) {
            const BvSkirmishStep step = bv_skirmish_step(position);
            const gboolean common = step == BV_SK_AT_ACTIVATE || step == BV_SK_AT_ORDER_DICE ||
                                    step == BV_SK_AT_ORDERS || step == BV_SK_AT_CARD;
            for (int i = common ? 2 : 12; i > 0; i--)
                verdicts[try_damage(position, &rng)]++;
            const BvAction action = any_answer(position, &rng);
            bv_position_apply(position, &action);
        }
    }
    g_test_message("%d refused, %d played on", verdicts[FALSE], verdicts[TRUE]);
    g_assert_cmpint(verdicts[FALSE], >, 0);
    g_assert_cmpint(verdicts[TRUE], >, 0);
}

static BvRules *load_scenario(const char *name)
{
    g_autoptr(GError) error = NULL;
    BvRules *rules = bv_catalog_load_setup(bv_catalog_entry(&bv_skirmish_game), name, &error);
    g_assert_no_error(error);
    return rules;
}

static void test_opening(const void *name)
{
    g_autoptr(BvRules) rules = load_scenario(name);
    damage_states(rules, 3, 40);
}

static void test_close_quarters(const void *variant)
{
    g_autoptr(BvRules) rules = load_variant(variant);
    damage_states(rules, 3, WHOLE_GAME);
}

static void play_odd_data(BvRules *rules, guint64 seed)
{
    static const char *const parts[] = {"skirmish", "skirmish-block", "skirmish-numbers",
                                        "battle-card"};
    g_autoptr(GString) story = g_string_new(rules->title);
    BvRng rng = {seed};
    for (int i = 1 << bv_rng_below(&rng, 10); i > 0; i--)
        damage(&(Vandal){rules, &rng, last_word},
               bv_fields_find(bv_skirmish_rules_fields,
                              parts[bv_rng_below(&rng, G_N_ELEMENTS(parts))]),
               rules, story);
    g_string_printf(story, "%s, seed %d", rules->title, (int)seed);
    g_autoptr(BvPosition) position = bv_position_new(rules);
    bv_position_start(position);
    play_on(position, WHOLE_GAME / 3, &rng, story->str);
    bv_rules_unref(rules);
}

static void test_odd_data(void)
{
    for (guint64 seed = 0; seed < (g_test_slow() ? 300 : 15); seed++) {
        for (const char *const *name = bv_catalog_entry(&bv_skirmish_game)->setups; *name != NULL;
             name++)
            play_odd_data(load_scenario(*name), seed);
        for (const Variant *variant = skirmish_subject.variants; variant->name != NULL; variant++)
            play_odd_data(load_variant(variant), seed);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (const char *const *name = bv_catalog_entry(&bv_skirmish_game)->setups; *name != NULL;
         name++) {
        g_autofree char *path = g_strconcat("/damage/", *name, NULL);
        g_test_add_data_func(path, *name, test_opening);
    }
    for (const Variant *variant = skirmish_subject.variants; variant->name != NULL; variant++) {
        g_autofree char *path = g_strconcat("/damage/", variant->name, NULL);
        g_test_add_data_func(path, variant, test_close_quarters);
    }
    g_test_add_func("/odd-data", test_odd_data);
    return g_test_run();
}
