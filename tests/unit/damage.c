#include "damage.h"

/* A value that a file could give, most often near the true one or at an end of its range. */
static int make_up(const Vandal *self, const BvField *field, int value)
{
    BvRng *rng = self->rng;
    const BvWords *words = field->words;
    int least = field->min;
    int most = field->max;
    if (field->kind == BV_FIELD_FLAGS)
        return value ^ 1 << bv_rng_below(rng, bv_words_count(words, self->rules));
    if (words != NULL)
        most = self->last_word(words, rng);
    if (words != NULL && most == BV_NONE)
        most = words->first + bv_words_count(words, self->rules) - 1;
    if (words != NULL && words->optional && (most < 0 || bv_rng_below(rng, 4) == 0))
        return BV_NONE;
    least = words != NULL ? words->first : least;
    const int choices[] = {least, most, least + bv_rng_below(rng, MIN(most - least, 200) + 1),
                           value + bv_rng_below(rng, 7) - 3};
    const int choice = choices[bv_rng_below(rng, G_N_ELEMENTS(choices))];
    return CLAMP(choice, least, most);
}

const BvField *any_field(const BvField *fields, BvRng *rng)
{
    int count = 0;
    while (fields[count].name != NULL)
        count++;
    return &fields[bv_rng_below(rng, count)];
}

void damage(const Vandal *self, const BvField *field, void *data, GString *out)
{
    BvRng *rng = self->rng;
    g_string_append_printf(out, " %s", field->name);
    if (field->kind == BV_FIELD_SET) {
        const int last = self->last_word(field->words, rng);
        const int bit = bv_rng_below(
            rng, last != BV_NONE ? last + 1 : bv_words_count(field->words, self->rules));
        *(BvSet *)((char *)data + field->offset) ^= (BvSet)1 << bit;
        g_string_append_printf(out, "^%d", bit);
    } else if (bv_field_is_value(field)) {
        bv_field_set(field, data, make_up(self, field, bv_field_get(field, data)));
        g_string_append_printf(out, "=%d", bv_field_get(field, data));
    } else if (field->kind == BV_FIELD_LIST && bv_rng_below(rng, 8) == 0) {
        const int size = bv_field_count(field, data) + bv_rng_below(rng, 3) - 1;
        bv_field_resize(field, data, CLAMP(size, 0, field->max));
    } else if (bv_field_count(field, data) > 0) {
        const int index = bv_rng_below(rng, bv_field_count(field, data));
        g_string_append_printf(out, "[%d]", index);
        damage(self, any_field(field->members, rng), bv_field_element(field, data, index), out);
    }
}

void assert_in_range(const BvField *fields, const void *data, const char *story)
{
    for (const BvField *field = fields; field->name != NULL; field++) {
        if (field->kind == BV_FIELD_NUMBER &&
            (bv_field_get(field, data) < field->min || bv_field_get(field, data) > field->max))
            g_error("%s: '%s' is out of range.", story, field->name);
        for (int i = 0; !bv_field_is_value(field) && i < bv_field_count(field, data); i++)
            assert_in_range(field->members, bv_field_element(field, data, i), story);
    }
}

void assert_events_read_back(const BvRules *rules, const GArray *events, const char *story)
{
    for (guint i = 0; i < events->len; i++) {
        const BvEvent *event = &g_array_index(events, BvEvent, i);
        g_autoptr(GString) words = g_string_new(NULL);
        BvEvent parsed;
        g_free(bv_event_tell(rules, event));
        bv_event_write(rules, event, words);
        if (!bv_event_parse(rules, words->str, &parsed, NULL))
            g_error("%s: '%s' cannot be read.", story, words->str);
    }
}

BvAction any_answer(const BvPosition *position, BvRng *rng)
{
    static BvOffers scratch;
    const BvQuestion question = bv_position_ask(position);
    if (bv_question_is_chance(&question))
        return bv_position_chance(position, rng);
    const int side =
        question.sides == BV_BOTH_SIDES ? bv_rng_below(rng, 2) : g_bit_nth_lsf(question.sides, -1);
    return bv_position_random_move(position, side, &scratch, rng);
}
