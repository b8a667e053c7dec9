/* A paused miniatures battle whose saved values have been changed, each within its range, is either
 * refused or safe to show and to play on. So is one with odd house numbers. This finds most under
 * the sanitizers. */
#include "damage.h"
#include "games/miniatures/dice.h"
#include "games/miniatures/report.h"
#include "miniatures-support.h"
#include "subjects.h"

#define ACTIONS 12
#define WHOLE_GAME 2000

static int n_units;

static int last_word(const BvWords *words, BvRng *rng)
{
    if (words == &bv_mini_unit_or_none_words)
        return n_units - 1;
    if (words == &bv_facing_words)
        return 359;
    if (words == &bv_inch_words || words == &bv_length_words)
        return bv_rng_below(rng, 4) == 0 ? BV_LONGEST : 30 * BV_INCH;
    return BV_NONE;
}

static void show(const BvPosition *position)
{
    g_autofree char *prompt = bv_position_prompt(position);
    g_autoptr(GString) text = g_string_new(NULL);
    bv_mini_report_text(position, BV_ALL_SEEING, text);
    g_assert_true(*prompt != '\0' && text->len > 0);
}

static void play_on(BvPosition *position, int actions, BvRng *rng, const char *story)
{
    g_autoptr(GArray) events = g_array_new(FALSE, FALSE, sizeof(BvEvent));
    position->events = events;
    show(position);
    for (int i = 0; i < actions && bv_position_ask(position).kind != BV_ASK_NOTHING; i++) {
        const BvAction action = any_answer(position, rng);
        g_autoptr(GError) error = NULL;
        if (bv_position_judge(position, &action, NULL) == BV_REFUSED)
            g_error("%s: an offer is refused at %s.", story, bv_position_step_id(position));
        bv_position_apply(position, &action);
        if (!bv_position_check(position, &error))
            g_error("%s: after %d more, at %s, %s", story, i + 1, bv_position_step_id(position),
                    error->message);
    }
    assert_in_range(bv_miniatures_fields, position->state, story);
    show(position);
    assert_events_read_back(position->rules, events, story);
    position->events = NULL;
}

/* TRUE if it was accepted. */
static gboolean try_damage(const BvPosition *sound, BvRng *rng)
{
    static const char *const parts[] = {"step", "step", "unit", "unit", "unit", "general"};
    g_autoptr(BvPosition) position = bv_position_copy(sound);
    g_autoptr(GString) story = g_string_new(bv_position_step_id(sound));
    for (int i = bv_rng_below(rng, 3); i >= 0; i--) {
        const char *part = parts[bv_rng_below(rng, G_N_ELEMENTS(parts))];
        damage(&(Vandal){position->rules, rng, last_word},
               bv_rng_below(rng, 3) == 0 ? any_field(bv_miniatures_fields, rng)
                                         : bv_fields_find(bv_miniatures_fields, part),
               position->state, story);
    }
    bv_miniatures_game.derive(position);
    if (!bv_position_check(position, NULL))
        return FALSE;
    play_on(position, ACTIONS, rng, story->str);
    return TRUE;
}

static void test_damage(const void *variant)
{
    g_autoptr(BvRules) rules = load_variant(variant);
    int verdicts[2] = {0};
    n_units = bv_mini_rules(rules)->n_units;
    for (int seed = 0; seed < (g_test_slow() ? 60 : 3); seed++) {
        g_autoptr(BvPosition) position = bv_position_new(rules);
        BvRng rng = {(guint64)seed};
        bv_position_start(position);
        while (bv_position_ask(position).kind != BV_ASK_NOTHING) {
            for (int i = bv_mini(position)->steps.depth > 1 ? 8 : 2; i > 0; i--)
                verdicts[try_damage(position, &rng)]++;
            const BvAction action = any_answer(position, &rng);
            bv_position_apply(position, &action);
        }
    }
    g_test_message("%d refused, %d played on", verdicts[FALSE], verdicts[TRUE]);
    g_assert_cmpint(verdicts[FALSE], >, 0);
    g_assert_cmpint(verdicts[TRUE], >, 0);
}

/* The vandal knows no least length, so these are put right as a file's reader would insist. */
static void lengthen(const BvField *fields, void *data)
{
    for (const BvField *field = fields; field->name != NULL; field++) {
        if (field->words == &bv_length_words)
            bv_field_set(field, data, MAX(bv_field_get(field, data), BV_INCH / 4));
        for (int i = 0; !bv_field_is_value(field) && i < bv_field_count(field, data); i++)
            lengthen(field->members, bv_field_element(field, data, i));
    }
}

static void test_odd_numbers(const void *variant)
{
    for (guint64 seed = 0; seed < (g_test_slow() ? 600 : 30); seed++) {
        g_autoptr(BvRules) rules = load_variant(variant);
        g_autoptr(GString) story = g_string_new(NULL);
        BvRng rng = {seed};
        for (int i = 1 << bv_rng_below(&rng, 9); i > 0; i--)
            damage(&(Vandal){rules, &rng, last_word}, bv_fields_find(bv_mini_rules_fields, "house"),
                   rules, story);
        BvHouse *house = &((BvTheatre *)rules)->house;
        lengthen(bv_house_fields, house);
        for (BvGradeNumbers *at = house->grades; at < house->grades + BV_N_GRADES; at++)
            at->routed = (gint8)MAX(at->routed, at->weakened + 1);
        for (BvWeaponNumbers *at = house->weapons; at < house->weapons + BV_N_WEAPONS; at++)
            at->long_range = MAX(at->long_range, at->short_range);
        g_assert_true(bv_rules_prepare(rules, NULL));
        g_string_printf(story, "seed %d", (int)seed);
        g_autoptr(BvPosition) position = bv_position_new(rules);
        bv_position_start(position);
        play_on(position, WHOLE_GAME, &rng, story->str);
        g_assert_cmpint(bv_position_ask(position).kind, ==, BV_ASK_NOTHING);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (const Variant *variant = miniatures_subject.variants; variant->name != NULL; variant++) {
        g_autofree char *path = g_strconcat("/damage/", variant->name, NULL);
        g_autofree char *odd = g_strconcat("/odd-numbers/", variant->name, NULL);
        g_test_add_data_func(path, variant, test_damage);
        g_test_add_data_func(odd, variant, test_odd_numbers);
    }
    return g_test_run();
}
