#include "base/words.h"

#include "base/error.h"

#define NUMBER_LIMIT 1000000000

static gboolean parse_number(const void *rules, const char *text, int *value, GError **error)
{
    gint64 number = 0;
    if (!g_ascii_string_to_signed(text, 10, -NUMBER_LIMIT, NUMBER_LIMIT, &number, NULL)) {
        g_autofree char *excerpt = bv_text_excerpt(text);
        return BV_FAIL(error, BV_ERROR_WORDS, _("“%s” is not a whole number of a usable size."),
                       excerpt);
    }
    *value = (int)number;
    return TRUE;
}

static void write_number(const void *rules, int value, GString *out)
{
    if (value >= 0 && value <= 9)
        g_string_append_c(out, (char)('0' + value));
    else
        g_string_append_printf(out, "%d", value);
}

const BvWords bv_number_words = {
    .noun = N_("number"),
    .parse = parse_number,
    .write = write_number,
    .label = write_number,
};

const BvWords bv_yes_no_words = {
    .noun = N_("answer"),
    .list = (const BvWord[]){{"no", N_("no")}, {"yes", N_("yes")}, {0}},
};

int bv_words_count(const BvWords *words, const void *rules)
{
    if (words->count != NULL)
        return words->count(rules);
    int count = 0;
    while (words->list != NULL && words->list[count].id != NULL)
        count++;
    return count;
}

static BvWord word_for(const BvWords *words, const void *rules, int value)
{
    if (words->optional && value == BV_NONE)
        return (BvWord){"none", N_("none")};
    return words->at != NULL ? words->at(rules, value) : words->list[value - words->first];
}

const char *bv_words_id(const BvWords *words, const void *rules, int value)
{
    return word_for(words, rules, value).id;
}

const char *bv_words_label(const BvWords *words, const void *rules, int value)
{
    const BvWord word = word_for(words, rules, value);
    return word.label != NULL ? bv_translate(word.label) : word.id;
}

static gboolean refuse_word(const BvWords *words, const void *rules, const char *text,
                            GError **error)
{
    if (error == NULL)
        return FALSE;
    g_autoptr(GString) known = g_string_new(NULL);
    const int count = bv_words_count(words, rules);
    for (int i = 0; i < count; i++)
        bv_text_add(known, ", ", "%s", bv_words_id(words, rules, words->first + i));
    if (words->optional || count == 0)
        bv_text_add(known, ", ", "none");
    g_autofree char *excerpt = bv_text_excerpt(text);
    /* Translators: the first is a kind of word, such as "card"; the last is a list. */
    return BV_FAIL(error, BV_ERROR_WORDS, _("There is no %s “%s”. Use one of: %s."),
                   bv_translate(words->noun), excerpt, known->str);
}

gboolean bv_words_parse(const BvWords *words, const void *rules, const char *text, int *value,
                        GError **error)
{
    if (words->optional && g_ascii_strcasecmp(text, "none") == 0) {
        *value = BV_NONE;
        return TRUE;
    }
    if (words->parse != NULL)
        return words->parse(rules, text, value, error);
    const int count = bv_words_count(words, rules);
    for (int i = words->first; i < words->first + count; i++) {
        if (g_ascii_strcasecmp(text, bv_words_id(words, rules, i)) == 0) {
            *value = i;
            return TRUE;
        }
    }
    return refuse_word(words, rules, text, error);
}

static gboolean is_listed(const BvWords *words, int value)
{
    return words->write == NULL || (words->optional && value == BV_NONE);
}

void bv_words_write(const BvWords *words, const void *rules, int value, GString *out)
{
    if (is_listed(words, value))
        g_string_append(out, bv_words_id(words, rules, value));
    else
        words->write(rules, value, out);
}

void bv_words_describe(const BvWords *words, const void *rules, int value, GString *out)
{
    if (is_listed(words, value))
        g_string_append(out, bv_words_label(words, rules, value));
    else
        words->label(rules, value, out);
}

GStrv bv_words_split(const char *text)
{
    GStrv words = g_strsplit_set(text, " \t\r\n", -1);
    int kept = 0;
    for (int i = 0; words[i] != NULL; i++) {
        if (*words[i] != '\0')
            words[kept++] = words[i];
        else
            g_free(words[i]);
    }
    words[kept] = NULL;
    return words;
}
