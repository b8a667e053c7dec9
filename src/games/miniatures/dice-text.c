/* A throw in words. */
#include "games/miniatures/dice.h"

const BvWords bv_mini_modifier_words = {
    .noun = N_("modifier"),
    .list = (const BvWord[]){{"impetus", N_("a charge’s first round")},
                             {"screen", N_("one more die for the skirmish screen")},
                             {"column", N_("half dice against a column")},
                             {"flanked", N_("half dice, struck in flank or rear")},
                             {"square", N_("half dice against a square")},
                             {"horse", N_("half dice against charging cavalry")},
                             {"long", N_("long range")},
                             {"cover", N_("one worse for cover")},
                             {"uphill", N_("one worse for an uphill enemy")},
                             {"weakened", N_("one worse for being weakened")},
                             {"charging", N_("one better for charging")},
                             {"flank", N_("one better for a flank")},
                             {0}},
};

#define PLAIN "plain"

static gboolean parse_modifiers(const void *rules, const char *text, int *value, GError **error)
{
    g_auto(GStrv) words = g_strsplit(text, "+", -1);
    *value = 0;
    for (int i = 0; words[i] != NULL && !g_str_equal(text, PLAIN); i++) {
        int modifier = 0;
        if (!bv_words_parse(&bv_mini_modifier_words, NULL, words[i], &modifier, error))
            return FALSE;
        *value |= 1 << modifier;
    }
    return TRUE;
}

static void write_modifiers(const void *rules, int value, GString *out)
{
    const gsize start = out->len;
    for (int modifier = 0; modifier < BV_MINI_N_MODS; modifier++)
        if (value & 1 << modifier)
            g_string_append_printf(out, "%s%s", out->len > start ? "+" : "",
                                   bv_words_id(&bv_mini_modifier_words, NULL, modifier));
    if (value == 0)
        g_string_append(out, PLAIN);
}

static void label_modifiers(const void *rules, int value, GString *out)
{
    const gsize start = out->len;
    for (int modifier = 0; modifier < BV_MINI_N_MODS; modifier++)
        if (value & 1 << modifier)
            g_string_append_printf(out, "%s%s", out->len > start ? _("; ") : "",
                                   bv_words_label(&bv_mini_modifier_words, NULL, modifier));
}

const BvWords bv_mini_modifiers_words = {
    .noun = N_("modifier"),
    .parse = parse_modifiers,
    .write = write_modifiers,
    .label = label_modifiers,
};

char *bv_mini_throw_text(const BvMiniThrow *count)
{
    return g_strdup_printf(
        ngettext("%d die, hitting on %d+", "%d dice, hitting on %d+", (gulong)count->dice),
        count->dice, count->need);
}

char *bv_mini_throw_items(const BvMiniThrow *count)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text, ngettext("%d die", "%d dice", (gulong)count->base), count->base);
    if (count->modifiers != 0)
        g_string_append(text, _("; "));
    label_modifiers(NULL, count->modifiers, text);
    return bv_text_finish(text);
}
