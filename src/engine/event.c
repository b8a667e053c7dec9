#include "engine/event.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "engine/game.h"

const BvEventKind *bv_event_kind(const BvRules *rules, const BvEvent *event)
{
    return &rules->game->events[event->kind];
}

gboolean bv_event_is_seen_by(const BvEvent *event, int viewer)
{
    return event->audience == BV_NONE || viewer == BV_ALL_SEEING || viewer == event->audience;
}

static void tell_args(const BvRules *rules, const BvEvent *event, int first, char style,
                      GString *out)
{
    const BvSignature *signature = &bv_event_kind(rules, event)->signature;
    const int end = style == '}' ? MIN(first + 1, event->n_args) : event->n_args;
    for (int i = first; i < end; i++) {
        if (i > first)
            g_string_append(out, ", ");
        int repeats = 1;
        for (; style == '#' && i + 1 < end && event->args[i + 1] == event->args[i]; i++)
            repeats++;
        if (repeats > 1)
            g_string_append_printf(out, "%d × ", repeats);
        bv_words_describe(bv_signature_words(signature, i), rules, event->args[i], out);
    }
}

char *bv_event_tell(const BvRules *rules, const BvEvent *event)
{
    const BvEventKind *kind = bv_event_kind(rules, event);
    GString *out = g_string_new(NULL);
    if (kind->tell != NULL) {
        kind->tell(rules, event, out);
        return bv_text_finish(out);
    }
    const char *text = kind->plural != NULL ? ngettext(kind->text, kind->plural,
                                                       (gulong)abs(event->args[kind->counted]))
                                            : gettext(kind->text);
    for (const char *c = text; *c != '\0'; c++) {
        if (c[0] == '{' && g_ascii_isdigit(c[1]) && strchr(c, '}') != NULL) {
            tell_args(rules, event, c[1] - '0', c[2], out);
            c = strchr(c, '}');
        } else {
            g_string_append_c(out, *c);
        }
    }
    return bv_text_finish(out);
}

void bv_event_write(const BvRules *rules, const BvEvent *event, GString *out)
{
    const BvEventKind *kind = bv_event_kind(rules, event);
    g_string_append(out, kind->id);
    bv_signature_write(&kind->signature, rules, event->args, event->n_args, out);
}

gboolean bv_event_parse(const BvRules *rules, const char *text, BvEvent *event, GError **error)
{
    g_auto(GStrv) words = bv_words_split(text);
    const BvEventKind *kinds = rules->game->events;
    for (int i = 0; words[0] != NULL && kinds[i].id != NULL; i++) {
        if (!g_str_equal(kinds[i].id, words[0]))
            continue;
        *event = (BvEvent){.kind = (gint8)i, .audience = BV_NONE};
        event->n_args = (gint8)bv_signature_parse(&kinds[i].signature, rules, kinds[i].id,
                                                  words + 1, event->args, error);
        return event->n_args >= 0;
    }
    g_autofree char *excerpt = bv_text_excerpt(text);
    return BV_FAIL(error, BV_ERROR_WORDS, _("There is no event “%s”."), excerpt);
}
