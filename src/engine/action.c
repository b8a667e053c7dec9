#include "engine/action.h"

#include <string.h>

#include "base/error.h"
#include "engine/game.h"

gboolean bv_action_equal(const BvAction *a, const BvAction *b)
{
    return a->side == b->side && a->verb == b->verb && a->n_args == b->n_args &&
           memcmp(a->args, b->args, (size_t)a->n_args * sizeof a->args[0]) == 0;
}

static gboolean belongs_to(const BvVerb *verb, int side)
{
    if (side == BV_CHANCE)
        return verb->kind == BV_VERB_CHANCE;
    if (side == BV_UMPIRE)
        return verb->kind == BV_VERB_CORRECTION;
    return verb->kind == BV_VERB_MOVE || verb->kind == BV_VERB_CONCESSION;
}

static int find_verb(const BvRules *rules, int side, const char *word)
{
    const BvVerb *verbs = rules->game->verbs;
    for (int i = 0; verbs[i].id != NULL; i++)
        if (belongs_to(&verbs[i], side) && g_ascii_strcasecmp(verbs[i].id, word) == 0)
            return i;
    return BV_NONE;
}

static void list_verbs(const BvRules *rules, int side, GString *out)
{
    for (const BvVerb *verb = rules->game->verbs; verb->id != NULL; verb++)
        if (belongs_to(verb, side))
            bv_text_add(out, ", ", "%s", verb->id);
}

static gboolean parse_actor(const BvRules *rules, const char *word, int *side, GError **error)
{
    if (g_ascii_strcasecmp(word, BV_UMPIRE_WORD) == 0) {
        *side = BV_UMPIRE;
    } else if (find_verb(rules, BV_CHANCE, word) != BV_NONE) {
        *side = BV_CHANCE;
    } else if (!bv_words_parse(&bv_side_words, rules, word, side, NULL)) {
        g_autoptr(GString) known = g_string_new(NULL);
        for (int i = 0; i < rules->n_sides; i++)
            bv_text_add(known, ", ", "%s", rules->sides[i].id);
        list_verbs(rules, BV_CHANCE, known);
        bv_text_add(known, ", ", BV_UMPIRE_WORD);
        g_autofree char *excerpt = bv_text_excerpt(word);
        return BV_FAIL(error, BV_ERROR_WORDS,
                       _("An action cannot begin with “%s” here. Use one of: %s."), excerpt,
                       known->str);
    }
    return TRUE;
}

gboolean bv_action_parse(const BvRules *rules, const char *text, BvAction *action, GError **error)
{
    g_auto(GStrv) words = bv_words_split(text);
    int side = BV_NONE;
    /* A side may have been given a chance verb's word for its id. */
    const gboolean by_side = words[0] != NULL && words[1] != NULL &&
                             bv_words_parse(&bv_side_words, rules, words[0], &side, NULL) &&
                             find_verb(rules, side, words[1]) != BV_NONE;
    if (!by_side && !parse_actor(rules, words[0] != NULL ? words[0] : "", &side, error))
        return FALSE;

    char *const *rest = side == BV_CHANCE ? words : words + 1;
    const char *word = rest[0] != NULL ? rest[0] : "";
    const int verb = find_verb(rules, side, word);
    if (verb == BV_NONE) {
        g_autoptr(GString) known = g_string_new(NULL);
        list_verbs(rules, side, known);
        g_autofree char *excerpt = bv_text_excerpt(word);
        return BV_FAIL(error, BV_ERROR_WORDS, _("There is no action “%s” here. Use one of: %s."),
                       excerpt, known->str);
    }

    *action = BV_ACTION(side, verb);
    const BvVerb *entry = &rules->game->verbs[verb];
    action->n_args = (gint8)bv_signature_parse(&entry->signature, rules, entry->id, rest + 1,
                                               action->args, error);
    return action->n_args >= 0;
}

gboolean bv_action_text_corrects(const char *text, const BvRules *rules)
{
    g_auto(GStrv) words = bv_words_split(text);
    return words[0] != NULL && g_ascii_strcasecmp(words[0], BV_UMPIRE_WORD) == 0 &&
           (rules == NULL ||
            (words[1] != NULL && find_verb(rules, BV_UMPIRE, words[1]) != BV_NONE));
}

void bv_action_write(const BvRules *rules, const BvAction *action, GString *out)
{
    if (action->side != BV_CHANCE) {
        g_string_append(out,
                        action->side == BV_UMPIRE ? BV_UMPIRE_WORD : rules->sides[action->side].id);
        g_string_append_c(out, ' ');
    }
    const BvVerb *verb = &rules->game->verbs[action->verb];
    g_string_append(out, verb->id);
    bv_signature_write(&verb->signature, rules, action->args, action->n_args, out);
}

char *bv_action_to_string(const BvRules *rules, const BvAction *action)
{
    GString *text = g_string_new(NULL);
    bv_action_write(rules, action, text);
    return bv_text_finish(text);
}
