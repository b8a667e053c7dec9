#include "script.h"

#include <string.h>

int number_in(const char *text)
{
    return (int)g_ascii_strtoll(text, NULL, 10);
}

void write_deck(GString *xml, const char *list)
{
    g_autofree char *padded = g_strconcat(" ", list, NULL);
    for (int card = 0; card < BV_N_BATTLE_CARDS; card++) {
        const char *id = bv_words_id(&bv_battle_card_words, NULL, card);
        g_autofree char *key = g_strdup_printf(" %s:", id);
        const char *found = strstr(padded, key);
        g_string_append_printf(xml, "<battle-card id='%s' copies='%d'/>", id,
                               found != NULL ? number_in(found + strlen(key)) : 0);
    }
}

int hex_named(const char *name)
{
    int hex = 0;
    g_assert_true(bv_words_parse(&bv_hex_words, NULL, name, &hex, NULL));
    return hex;
}

void expect(const Line *line, const char *fact)
{
    if (!g_str_equal(fact, line->rest))
        g_error("%s: it is '%s'. The log:\n%s", line->where, fact,
                log_of(line->match, BV_ALL_SEEING));
}

void expect_number(const Line *line, int fact)
{
    g_autofree char *text = g_strdup_printf("%d", fact);
    expect(line, text);
}

static void do_roll(const Line *line)
{
    g_autoptr(GString) words = g_string_new("roll ");
    if (g_ascii_isdigit(*line->rest))
        g_string_append(words, line->rest);
    for (const char *key = line->rest; g_ascii_isalpha(*key); key++)
        for (int face = BV_FACE_INFANTRY; face <= BV_FACE_SABRE; face++)
            if (*bv_words_id(&bv_face_words, NULL, face) == *key)
                bv_text_add(words, " ", "%s", bv_words_id(&bv_face_words, NULL, face));
    play_at(line->where, line->match, "%s", words->str);
}

static void do_until(const Line *line)
{
    g_autofree BvOffers *offers = g_new(BvOffers, 1);
    while (!g_str_equal(bv_position_step_id(bv_match_position(line->match)), line->rest)) {
        const BvQuestion question = bv_match_ask(line->match);
        if (question.kind == BV_ASK_NOTHING)
            g_error("%s: the game ended first.", line->where);
        bv_match_offer(line->match, BV_NONE, offers);
        if (bv_question_is_chance(&question))
            bv_match_roll(line->match);
        else
            g_assert_true(bv_match_act(line->match, offers->actions, BV_BY_PERSON, NULL));
    }
}

static void check_verdict(const Line *line, BvVerdict verdict)
{
    g_auto(GStrv) parts = g_strsplit(line->rest, " / ", 2);
    g_assert_cmpint(parts[1] == NULL, ==, verdict == BV_ALLOWED);
    assert_verdict_at(line->where, line->match, parts[0], verdict,
                      parts[1] != NULL ? parts[1] : "");
}

static void check_allowed(const Line *line)
{
    check_verdict(line, BV_ALLOWED);
}

static void check_warned(const Line *line)
{
    check_verdict(line, BV_WARNED);
}

static void check_refused(const Line *line)
{
    check_verdict(line, BV_REFUSED);
}

static void check_dice(const Line *line)
{
    const BvQuestion question = bv_match_ask(line->match);
    expect_number(line, question.kind == BV_ASK_ROLL ? question.count : 0);
}

static void check_step(const Line *line)
{
    expect(line, step_of(line->match));
}

static void check_offers(const Line *line)
{
    g_autofree char *offers = g_strdup(offers_of(line->match));
    expect(line, g_strdelimit(offers, ";", ','));
}

static void check_winner(const Line *line)
{
    const int winner = winner_of(line->match);
    const BvRules *rules = bv_match_game(line->match)->rules;
    expect(line, winner != BV_NONE ? rules->sides[winner].id : "none");
}

static void check_logged(const Line *line)
{
    assert_contains_at(line->where, log_of(line->match, BV_ONLOOKER), line->rest);
}

static void check_unlogged(const Line *line)
{
    if (strstr(log_of(line->match, BV_ONLOOKER), line->rest) != NULL)
        g_error("%s: it is in: %s", line->where, log_of(line->match, BV_ONLOOKER));
}

static const Command shared[] = {
    {"roll", do_roll},        {"until", do_until},          {"allow", check_allowed},
    {"warn", check_warned},   {"refuse", check_refused},    {"dice", check_dice},
    {"step", check_step},     {"offers", check_offers},     {"winner", check_winner},
    {"logged", check_logged}, {"unlogged", check_unlogged}, {0},
};

static const Command *find_command(const Command *command, const char *word)
{
    while (command->word != NULL && !g_str_equal(command->word, word))
        command++;
    return command->word != NULL ? command : NULL;
}

static void run_line(const char *where, BvMatch *match, const Command *own, const char *text)
{
    g_autofree char *place = g_strdup_printf("%s, at '%s'", where, text);
    g_auto(GStrv) parts = g_strsplit(text, " ", 2);
    const Command *command = find_command(own, parts[0]);
    if (command == NULL)
        command = find_command(shared, parts[0]);
    if (command != NULL)
        command->run(&(Line){place, match, parts[1] != NULL ? parts[1] : ""});
    else
        play_at(where, match, "%s", text);
}

void run_script(const char *where, BvMatch *match, const Command *own, const char *script)
{
    g_auto(GStrv) lines = g_strsplit(script, ";", -1);
    for (int i = 0; lines[i] != NULL; i++) {
        g_autofree char *place = g_strdup_printf("%s, line %d", where, i + 1);
        if (*g_strstrip(lines[i]) != '\0')
            run_line(place, match, own, lines[i]);
    }
}
