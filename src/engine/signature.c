#include "engine/signature.h"

#include "base/error.h"

static int length(const BvSignature *signature)
{
    int count = 0;
    while (signature->words[count] != NULL)
        count++;
    return count;
}

const BvWords *bv_signature_words(const BvSignature *signature, int index)
{
    const int last = length(signature) - 1;
    return signature->words[MIN(index, last)];
}

gboolean bv_signature_accepts(const BvSignature *signature, int n_args)
{
    const int least = length(signature);
    return n_args >= least - signature->optional &&
           n_args <= (signature->repeats ? BV_MAX_ARGS : least);
}

static void explain(const BvSignature *signature, const char *name, GError **error)
{
    g_autoptr(GString) nouns = g_string_new(NULL);
    for (int i = 0; i < length(signature); i++)
        bv_text_add(nouns, ", ", "%s", bv_translate(signature->words[i]->noun));
    if (nouns->len == 0)
        g_set_error(error, BV_ERROR, BV_ERROR_WORDS, _("Nothing follows “%s”."), name);
    else if (signature->repeats)
        g_set_error(error, BV_ERROR, BV_ERROR_WORDS,
                    _("“%s” is followed by: %s, and so on, up to %d words."), name, nouns->str,
                    BV_MAX_ARGS);
    else
        g_set_error(error, BV_ERROR, BV_ERROR_WORDS, _("“%s” is followed by: %s."), name,
                    nouns->str);
}

int bv_signature_parse(const BvSignature *signature, const void *rules, const char *name,
                       char *const *words, gint32 *args, GError **error)
{
    const int n_args = (int)g_strv_length((char **)words);
    if (!bv_signature_accepts(signature, n_args)) {
        explain(signature, name, error);
        return -1;
    }
    for (int i = 0; i < n_args; i++)
        if (!bv_words_parse(bv_signature_words(signature, i), rules, words[i], &args[i], error))
            return -1;
    return n_args;
}

void bv_signature_write(const BvSignature *signature, const void *rules, const gint32 *args,
                        int n_args, GString *out)
{
    for (int i = 0; i < n_args; i++) {
        g_string_append_c(out, ' ');
        bv_words_write(bv_signature_words(signature, i), rules, args[i], out);
    }
}
