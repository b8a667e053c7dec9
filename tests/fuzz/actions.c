/* Action text. The first line names one of the old saves, and each other is typed there. A blank
 * line is any legal answer. At a miniatures table, a line is also read as the umpire's shorthand.
 */
#include <string.h>

#include "app/umpire/meaning.h"
#include "games/miniatures/miniatures.h"
#include "harness.h"

#define MOST_LINES 12
#define TRIES 30

static void read_shorthand(BvMatch *match, const char *line)
{
    const BvPosition *position = bv_match_position(match);
    g_autoptr(BvReading) reading = bv_shorthand_read(position, line);
    assert_readable(bv_meaning_text(position, reading));
    BvForeseen throws[2];
    for (int i = bv_meaning_throws(position, reading, throws) - 1; i >= 0; i--)
        assert_readable(bv_meaning_odds(position, &throws[i]));
    if (reading->state == BV_READ_WHOLE)
        bv_match_act(match, &reading->action, BV_BY_PERSON, NULL);
}

static void type(BvMatch *match, const char *line)
{
    const BvRules *rules = bv_match_position(match)->rules;
    g_autoptr(GError) error = NULL;
    BvAction action;
    if (!bv_match_parse(match, line, &action, &error)) {
        assert_explained(error);
        if (rules->game->verbs == bv_miniatures_game.verbs && bv_rules_on_table(rules) &&
            g_utf8_validate(line, -1, NULL))
            read_shorthand(match, line);
    } else if (action.n_args > 0 && bv_match_action_resolves(match, &action)) {
        bv_match_judge(match, &action, NULL);
    } else if (!bv_match_act(match, &action, BV_BY_PERSON, &error)) {
        assert_readable(g_strdup(error->message));
    }
}

static GStrv split_lines(const uint8_t *data, size_t size)
{
    g_autofree char *text = g_strndup((const char *)data, size);
    return g_strsplit(text, "\n", MOST_LINES);
}

/* NULL if the first line names no save. */
static BvMatch *type_lines(char *const *lines, int count)
{
    const BvMatch *save = count > 0 ? old_save(lines[0]) : NULL;
    if (save == NULL)
        return NULL;
    BvMatch *match = bv_match_copy(save);
    BvRng rng = {0};
    for (int i = 1; i < count; i++) {
        if (*lines[i] == '\0')
            play_a_step(match, &rng);
        else
            type(match, lines[i]);
    }
    return match;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    BvRng rng = rng_for_input(data, size);
    g_auto(GStrv) lines = split_lines(data, size);
    const int count = (int)g_strv_length(lines);
    g_autoptr(BvMatch) match = type_lines(lines, count);
    if (match != NULL && match->history.entries->len > old_save(lines[0])->history.entries->len)
        exercise(match, &rng);
    return 0;
}

/* A word of this vocabulary, if one turns up. `offered` holds the words of some legal actions. */
static void add_word(const BvWords *words, const BvRules *rules, GStrv offered, BvRng *rng,
                     GString *out)
{
    const int listed = bv_words_count(words, rules);
    const int n_offered = (int)g_strv_length(offered);
    for (int i = 1; i <= TRIES; i++) {
        const int troop = bv_rng_below(rng, 30);
        g_autofree char *number = g_strdup_printf("%d", bv_rng_below(rng, 1 + 4 * troop));
        g_autofree char *hex = g_strdup_printf("%c%d", 'a' + troop % 13, 1 + bv_rng_below(rng, 9));
        const char *choices[] = {
            any_edge(rng),
            number,
            hex,
            n_offered > 0 ? offered[bv_rng_below(rng, n_offered)] : "none",
            listed > 0 ? bv_words_id(words, rules, words->first + bv_rng_below(rng, listed)) : "",
        };
        const char *word = ANY_OF(rng, choices);
        int value = 0;
        if (bv_words_parse(words, rules, word, &value, NULL) || i == TRIES) {
            bv_text_add(out, " ", "%s", word);
            return;
        }
    }
}

static const BvVerb *any_verb(const BvGame *game, BvRng *rng)
{
    int count = 0;
    while (game->verbs[count].id != NULL)
        count++;
    return &game->verbs[bv_rng_below(rng, count)];
}

static GStrv offered_words(const BvRules *rules, const BvOffers *offers, BvRng *rng)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < TRIES && offers->count > 0; i++) {
        bv_action_write(rules, &offers->actions[bv_rng_below(rng, offers->count)], text);
        g_string_append_c(text, ' ');
    }
    return bv_words_split(text->str);
}

/* An offer with other arguments, or any verb with any arguments. */
static char *make_up_action(const BvMatch *match, BvRng *rng)
{
    static BvOffers offers;
    const BvRules *rules = bv_match_position(match)->rules;
    bv_match_offer(match, BV_NONE, &offers);
    g_auto(GStrv) offered = offered_words(rules, &offers, rng);
    const BvAction *model = offers.count > 0 && one_in(rng, 2)
                                ? &offers.actions[bv_rng_below(rng, offers.count)]
                                : NULL;
    if (model == NULL && one_in(rng, 6))
        rules = bv_match_game(match)->rules;
    const BvVerb *verb =
        model != NULL ? &rules->game->verbs[model->verb] : any_verb(rules->game, rng);
    const int side = model != NULL ? model->side : bv_rng_below(rng, rules->n_sides);

    GString *text = g_string_new(verb->kind == BV_VERB_CORRECTION ? BV_UMPIRE_WORD
                                 : verb->kind == BV_VERB_CHANCE   ? ""
                                                                  : rules->sides[side].id);
    bv_text_add(text, " ", "%s", verb->id);
    for (int i = 0; i < BV_MAX_ARGS && verb->signature.words[0] != NULL; i++) {
        const gboolean modelled = model != NULL && i < model->n_args;
        if (!modelled && bv_signature_accepts(&verb->signature, i) &&
            (!bv_signature_accepts(&verb->signature, i + 1) || one_in(rng, 3)))
            break;
        const BvWords *words = bv_signature_words(&verb->signature, i);
        if (modelled && !one_in(rng, model->n_args + 1))
            bv_words_write(words, rules, model->args[i], g_string_append_c(text, ' '));
        else
            add_word(words, rules, offered, rng, text);
    }
    return bv_text_finish(text);
}

static char *make_up_shorthand(BvRng *rng)
{
    GString *text = g_string_new(NULL);
    for (int i = bv_rng_below(rng, 4); i >= 0; i--) {
        if (text->len > 0 && one_in(rng, 2))
            bv_text_add(text, " ", "%c", 'a' + bv_rng_below(rng, 26));
        else
            bv_text_add(text, " ", "%d", bv_rng_below(rng, 20));
    }
    return bv_text_finish(text);
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned int seed)
{
    BvRng rng = {seed};
    g_auto(GStrv) lines = split_lines(data, size);
    const int count = (int)g_strv_length(lines);
    const int kept = MIN(count, MOST_LINES - 1) - (count > 1 && one_in(&rng, 2));
    g_autoptr(BvMatch) match = one_in(&rng, 8) ? NULL : type_lines(lines, kept);
    if (match == NULL) {
        const size_t name = count > 1 ? strlen(lines[0]) + 1 : size;
        return name < size ? name + LLVMFuzzerMutate(data + name, size - name, room - name) : size;
    }
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < kept; i++)
        g_string_append_printf(text, "%s\n", lines[i]);
    if (!one_in(&rng, 12)) {
        g_autofree char *line =
            one_in(&rng, 12) ? make_up_shorthand(&rng) : make_up_action(match, &rng);
        g_string_append(text, line);
    }
    return hand_over(text->str, data, size, room);
}
