/* A paused battle whose saved values have been changed, each within its range, is either refused
 * or safe to show and to play on. This finds most under the sanitizers. */
#include "battle-support.h"
#include "damage.h"
#include "games/battle/odds.h"
#include "games/battle/text.h"
#include "random-play.h"

#define ACTIONS 25

static int last_word(const BvWords *words, BvRng *rng)
{
    if (words == &bv_piece_words)
        return bv_rng_below(rng, 8) == 0 ? BV_MAX_UNITS - 1 : 40;
    if (words == &bv_where_words)
        return BV_FALLEN;
    return words == &bv_hex_words || words == &bv_hex_or_none_words ? BV_N_HEXES - 1 : BV_NONE;
}

/* Half the time, it is one of the parts that must agree with the step. */
static const BvField *choose_part(BvRng *rng)
{
    static const char *const parts[] = {"step",   "step",   "turn", "order",
                                        "combat", "combat", "piece"};
    return bv_rng_below(rng, 2) == 0
               ? any_field(bv_battle_fields, rng)
               : bv_fields_find(bv_battle_fields, parts[bv_rng_below(rng, G_N_ELEMENTS(parts))]);
}

static void show(const BvPosition *position, BvRng *rng)
{
    const int viewer = bv_rng_below(rng, 2);
    g_autoptr(BvPosition) view = bv_position_view(position, viewer);
    g_autofree char *prompt = bv_position_prompt(view);
    g_autofree char *standing = bv_battle_standing_text(view);
    g_assert_true(*prompt != '\0' && *standing != '\0');
    bv_battle_game.imagine(view, viewer, rng);
    BvCombatForecast forecast;
    if (bv_battle_step(view) == BV_AT_REACT)
        bv_forecast_reaction(view, BV_STAND, &forecast);
}

static void play_on(BvPosition *position, BvRng *rng, const char *story)
{
    static BvOffers scratch;
    g_autoptr(GArray) events = g_array_new(FALSE, FALSE, sizeof(BvEvent));
    position->events = events;
    show(position, rng);
    for (int i = 0; i < ACTIONS && bv_position_ask(position).kind != BV_ASK_NOTHING; i++) {
        const BvQuestion question = bv_position_ask(position);
        const BvAction action =
            bv_question_is_chance(&question)
                ? bv_position_chance(position, rng)
                : bv_position_random_move(position, bv_step(position)->side, &scratch, rng);
        g_autoptr(GError) error = NULL;
        if (bv_position_judge(position, &action, NULL) == BV_REFUSED)
            g_error("%s: an offer is refused.", story);
        bv_position_apply(position, &action);
        if (!bv_position_check(position, &error))
            g_error("%s: after %d more, %s", story, i + 1, error->message);
        assert_in_range(bv_battle_fields, position->state, story);
    }
    for (guint i = 0; i < events->len; i++)
        g_free(bv_event_tell(position->rules, &g_array_index(events, BvEvent, i)));
    position->events = NULL;
}

/* TRUE if it was accepted. */
static gboolean try_damage(const BvPosition *sound, BvRng *rng)
{
    g_autoptr(BvPosition) position = bv_position_copy(sound);
    g_autoptr(GString) story = g_string_new(bv_position_step_id(sound));
    for (int i = bv_rng_below(rng, 3); i >= 0; i--)
        damage(&(Vandal){position->rules, rng, last_word}, choose_part(rng), position->state,
               story);
    bv_battle_game.derive(position);
    if (!bv_position_check(position, NULL))
        return FALSE;
    play_on(position, rng, story->str);
    return TRUE;
}

static void test_damage(const void *data)
{
    g_autoptr(BvRules) rules = load_variant(data);
    int verdicts[2] = {0};
    for (guint64 seed = 1; seed < (g_test_slow() ? 160 : 8); seed += 2) {
        RandomPlay play = random_play_start(rules, seed);
        BvRng rng = {seed};
        for (BvAction action; random_play_next(&play, &action); must_act(play.match, &action))
            for (int i = bv_battle_step(bv_match_position(play.match)) > BV_AT_ORDERS ? 12 : 2;
                 i > 0; i--)
                verdicts[try_damage(bv_match_position(play.match), &rng)]++;
        bv_match_free(play.match);
    }
    g_assert_cmpint(verdicts[FALSE], >, 0);
    g_assert_cmpint(verdicts[TRUE], >, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (const Variant *variant = battle_subject.variants; variant->name != NULL; variant++) {
        g_autofree char *path = g_strconcat("/damage/", variant->name, NULL);
        g_test_add_data_func(path, variant, test_damage);
    }
    return g_test_run();
}
