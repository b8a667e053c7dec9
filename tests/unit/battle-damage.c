/* A paused battle whose saved values have been changed, each within its range, is either refused
 * or safe to show and to play on. This finds most under the sanitizers. */
#include "battle-support.h"
#include "games/battle/odds.h"
#include "games/battle/text.h"
#include "random-play.h"

#define ACTIONS 25

/* A value that a file could give, most often near the true one or at an end of its range. */
static int make_up(const BvField *field, const BvRules *rules, int value, BvRng *rng)
{
    const BvWords *words = field->words;
    int least = field->min;
    int most = field->max;
    if (field->kind == BV_FIELD_FLAGS)
        return value ^ 1 << bv_rng_below(rng, bv_words_count(words, rules));
    if (words == &bv_piece_words)
        most = bv_rng_below(rng, 8) == 0 ? BV_MAX_UNITS - 1 : 40;
    else if (words == &bv_where_words)
        most = BV_FALLEN;
    else if (words == &bv_hex_or_none_words)
        most = BV_N_HEXES - 1;
    else if (words != NULL)
        most = words->first + bv_words_count(words, rules) - 1;
    if (words != NULL && words->optional && (most < 0 || bv_rng_below(rng, 4) == 0))
        return BV_NONE;
    least = words != NULL ? words->first : least;
    const int choices[] = {least, most, least + bv_rng_below(rng, MIN(most - least, 200) + 1),
                           value + bv_rng_below(rng, 7) - 3};
    const int choice = choices[bv_rng_below(rng, G_N_ELEMENTS(choices))];
    return CLAMP(choice, least, most);
}

static const BvField *any_of(const BvField *fields, BvRng *rng)
{
    int count = 0;
    while (fields[count].name != NULL)
        count++;
    return &fields[bv_rng_below(rng, count)];
}

/* Half the time, it is one of the parts that must agree with the step. */
static const BvField *choose_part(BvRng *rng)
{
    static const char *const parts[] = {"step",   "step",   "turn", "order",
                                        "combat", "combat", "piece"};
    return bv_rng_below(rng, 2) == 0
               ? any_of(bv_battle_fields, rng)
               : bv_fields_find(bv_battle_fields, parts[bv_rng_below(rng, G_N_ELEMENTS(parts))]);
}

/* Says what it changed. */
static void damage(const BvField *field, const BvRules *rules, void *data, BvRng *rng, GString *out)
{
    g_string_append_printf(out, " %s", field->name);
    if (field->kind == BV_FIELD_SET) {
        *(BvSet *)((char *)data + field->offset) ^= bv_hex_bit(bv_rng_below(rng, BV_N_HEXES));
    } else if (bv_field_is_value(field)) {
        bv_field_set(field, data, make_up(field, rules, bv_field_get(field, data), rng));
        bv_field_write(field, rules, data, g_string_append_c(out, '='));
    } else if (field->kind == BV_FIELD_LIST && bv_rng_below(rng, 8) == 0) {
        const int size = bv_field_count(field, data) + bv_rng_below(rng, 3) - 1;
        bv_field_resize(field, data, CLAMP(size, 0, field->max));
    } else if (bv_field_count(field, data) > 0) {
        const int index = bv_rng_below(rng, bv_field_count(field, data));
        g_string_append_printf(out, "[%d]", index);
        damage(any_of(field->members, rng), rules, bv_field_element(field, data, index), rng, out);
    }
}

/* What the game saves, it must be able to read. */
static void assert_in_range(const BvField *fields, const void *data, const char *story)
{
    for (const BvField *field = fields; field->name != NULL; field++) {
        if (field->kind == BV_FIELD_NUMBER &&
            (bv_field_get(field, data) < field->min || bv_field_get(field, data) > field->max))
            g_error("%s: '%s' is out of range.", story, field->name);
        for (int i = 0; !bv_field_is_value(field) && i < bv_field_count(field, data); i++)
            assert_in_range(field->members, bv_field_element(field, data, i), story);
    }
}

static void show(const BvPosition *position, BvRng *rng)
{
    const int viewer = bv_rng_below(rng, 2);
    g_autoptr(BvPosition) view = bv_position_view(position, viewer);
    g_autofree char *prompt = bv_position_prompt(view);
    g_autofree char *standing = bv_battle_standing_text(view);
    g_assert_true(*prompt != '\0' && *standing != '\0');
    bv_battle_game.imagine(view, viewer, rng);
    BvForecast forecast;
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
        damage(choose_part(rng), position->rules, position->state, rng, story);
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
