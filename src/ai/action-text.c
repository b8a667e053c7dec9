#include "ai/action-text.h"

#include "base/text.h"

static char *describe_args(const BvPosition *view, const BvAction *action, int first, int last,
                           BvArgNamer namer)
{
    const BvSignature *signature = &view->rules->game->verbs[action->verb].signature;
    GString *text = g_string_new(NULL);
    for (int i = first; i <= MIN(last, action->n_args - 1); i++) {
        const BvWords *words = bv_signature_words(signature, i);
        g_autofree char *name = namer != NULL ? namer(view, words, action->args[i]) : NULL;
        g_string_append(text, i > first ? ", " : "");
        if (name != NULL)
            g_string_append(text, name);
        else
            bv_words_describe(words, view->rules, action->args[i], text);
    }
    return bv_text_finish(text);
}

char *bv_action_text(const BvPosition *view, const BvAction *action, const char *pattern,
                     BvArgNamer namer)
{
    GString *text = g_string_new(NULL);
    for (const char *c = pattern; *c != '\0'; c++) {
        if (c[0] != '{' || !g_ascii_isdigit(c[1]) || c[2] != '}') {
            g_string_append_c(text, *c);
            continue;
        }
        const int index = c[1] - '0';
        g_autofree char *part =
            describe_args(view, action, index, index < 2 ? index : BV_MAX_ARGS, namer);
        g_string_append(text, part);
        c += 2;
    }
    return g_strchomp(bv_text_finish(text));
}
