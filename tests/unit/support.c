#include "support.h"

#include <stdlib.h>
#include <string.h>

#include "games/campaign/text.h"
#include "match/log.h"
#include "store/setup.h"

static const char *keep(char *text)
{
    static GStringChunk *texts; /* g_intern_string() leaks as its table grows */
    if (texts == NULL)
        texts = g_string_chunk_new(4096);
    const char *kept = g_string_chunk_insert_const(texts, text);
    g_free(text);
    return kept;
}

/* Takes the "3*" from the front of a word or an action. */
static int take_count(const char **text)
{
    char *end = NULL;
    const int count = (int)strtol(*text, &end, 10);
    if (*end != '*')
        return 1;
    *text = end + 1;
    return count;
}

static void write_chits(GString *xml, const char *army)
{
    g_auto(GStrv) words = bv_words_split(army);
    for (int i = 0; words[i] != NULL; i++) {
        const char *word = words[i];
        const int count = take_count(&word);
        g_auto(GStrv) parts = g_strsplit(word, ":", -1);
        g_string_append_printf(xml, "<chit troop='%s' count='%d'", parts[0], count);
        for (char **part = parts + 1; *part != NULL; part++)
            g_string_append_printf(xml, " %s='%s'", g_ascii_isdigit(**part) ? "sp" : "name", *part);
        g_string_append(xml, "/>");
    }
}

BvRules *rules_from_xml(const char *xml, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(xml, strlen(xml));
    g_autoptr(xmlDoc) document = bv_xml_parse(bytes, error);
    const BvCatalogEntry *entry = bv_catalog_entry(&bv_campaign_game);
    return document != NULL ? bv_setup_read(entry->game, entry->standard_data, document, error)
                            : NULL;
}

BvRules *custom_rules(const char *french, const char *british, const char *extra, GError **error)
{
    g_autoptr(GString) xml = g_string_new("<campaign title='Test'>"
                                          "<side id='french' name='French'/>"
                                          "<side id='british' name='British'/>"
                                          "<army side='french' nation='france' events='french'>");
    write_chits(xml, french);
    g_string_append(xml, "</army><army side='british' nation='britain' events='british'>");
    write_chits(xml, british);
    g_string_append_printf(xml, "</army>%s%s</campaign>", extra,
                           strstr(extra, "<area") == NULL ? "<area name='Spain'/>" : "");
    return rules_from_xml(xml->str, error);
}

BvMatch *start_match(const BvRules *rules, guint64 seed, BvDiceSource dice)
{
    BvMatch *match = bv_match_new(&bv_catalog_lookup, seed, dice);
    bv_match_start(match, rules);
    return match;
}

BvMatch *custom(const char *french, const char *british, const char *extra)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(BvRules) rules = custom_rules(french, british, extra, &error);
    g_assert_no_error(error);
    return start_match(rules, 1, BV_DICE_TABLE);
}

BvMatch *peninsular(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(BvRules) rules =
        bv_catalog_load_setup(bv_catalog_entry(&bv_campaign_game), "peninsular", &error);
    g_assert_no_error(error);
    return start_match(rules, 1, BV_DICE_TABLE);
}

void play_at(const char *where, BvMatch *match, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *script = g_strdup_vprintf(format, args);
    va_end(args);

    g_auto(GStrv) lines = g_strsplit(script, ";", -1);
    for (int i = 0; lines[i] != NULL; i++) {
        const char *line = g_strstrip(lines[i]);
        for (int count = take_count(&line); count > 0 && *line != '\0'; count--) {
            g_autoptr(GError) error = NULL;
            BvAction action;
            if (!bv_match_parse(match, line, &action, &error) ||
                !bv_match_act(match, &action, BV_BY_PERSON, &error) ||
                !bv_position_check(bv_match_game(match), &error) ||
                !bv_position_check(bv_match_position(match), &error))
                g_error("%s: action %d, '%s': %s", where, i + 1, line, error->message);
        }
    }
}

void assert_contains_at(const char *where, const char *text, const char *words)
{
    if (strstr(text, words) == NULL)
        g_error("%s: '%s' is not in: %s", where, words, text);
}

void assert_verdict_at(const char *where, BvMatch *match, const char *text, BvVerdict expected,
                       const char *words)
{
    static const char *const names[] = {"allowed", "warned", "refused"};
    g_autoptr(GError) error = NULL;
    g_autoptr(GString) why = g_string_new(NULL);
    BvAction action;
    if (!bv_match_parse(match, text, &action, &error))
        g_error("%s: '%s': %s", where, text, error->message);
    const BvVerdict verdict = bv_match_judge(match, &action, why);
    if (verdict != expected)
        g_error("%s: '%s' is %s, not %s. %s", where, text, names[verdict], names[expected],
                why->str);
    assert_contains_at(where, why->str, words);
    g_assert_cmpint(bv_match_judge(match, &action, NULL), ==, verdict);
    if (verdict != BV_REFUSED)
        return;

    g_autoptr(BvPosition) before = bv_position_copy(bv_match_position(match));
    const guint entries = match->history.entries->len;
    const gsize size = before->rules->game->state_size;
    g_assert_false(bv_match_act(match, &action, BV_BY_PERSON, &error));
    g_assert_error(error, BV_ERROR, BV_ERROR_REFUSED);
    g_assert_cmpuint(match->history.entries->len, ==, entries);
    g_assert_cmpmem(bv_match_position(match)->state, size, before->state, size);
}

const char *step_of(const BvMatch *match)
{
    const BvPosition *position = bv_match_position(match);
    const BvQuestion question = bv_match_ask(match);
    GString *text = g_string_new(bv_position_step_id(position));
    for (int side = 0; side < position->rules->n_sides; side++)
        if (question.sides == BV_SIDE_BIT(side))
            bv_text_add(text, " ", "%s", position->rules->sides[side].id);
    return keep(bv_text_finish(text));
}

const char *offers_of(const BvMatch *match)
{
    const BvPosition *position = bv_match_position(match);
    g_autofree BvOffers *offers = g_new(BvOffers, 1);
    bv_match_offer(match, BV_NONE, offers);
    GString *text = g_string_new(NULL);
    for (int i = 0; i < offers->count; i++) {
        g_string_append(text, i > 0 ? "; " : "");
        bv_action_write(position->rules, &offers->actions[i], text);
    }
    return keep(bv_text_finish(text));
}

const char *log_of(const BvMatch *match, int viewer)
{
    g_autoptr(GArray) lines = bv_log_lines(match, viewer, 0);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < lines->len; i++) {
        g_autofree char *line = bv_log_line_text(&g_array_index(lines, BvLogLine, i));
        g_string_append_printf(text, "%s\n", line);
    }
    return keep(bv_text_finish(text));
}

static void begin_item(GString *text, int count)
{
    g_string_append(text, text->len > 0 ? " " : "");
    if (count > 1)
        g_string_append_printf(text, "%d*", count);
}

const char *chits_of(const BvMatch *match, int side, BvPlace place)
{
    const BvPosition *game = bv_match_game(match);
    g_autoptr(GArray) list = bv_pool_list(game->rules, bv_campaign_pool(game, side), place);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < list->len; i++) {
        const BvChitCount *entry = &g_array_index(list, BvChitCount, i);
        begin_item(text, entry->count);
        bv_words_write(&bv_chit_words, game->rules, entry->chit, text);
    }
    return keep(bv_text_finish(text));
}

const char *units_of(const BvMatch *match, int side)
{
    const BvBriefing *briefing = briefing_of(match);
    const BvUnit *end = briefing->units + briefing->n_units;
    GString *text = g_string_new(NULL);
    int count = 0;
    for (const BvUnit *unit = briefing->units; unit < end; unit += count) {
        for (count = 1; unit + count < end && memcmp(unit, unit + count, sizeof *unit) == 0;)
            count++;
        if (unit->side != side)
            continue;
        begin_item(text, count);
        g_string_append(text, theatre_of(match)->troops[unit->troop].id);
        if (unit->name != BV_NONE)
            g_string_append_printf(text, ":%s", theatre_of(match)->names[unit->name].id);
        if (unit->origin == BV_ORIGIN_EVENT || unit->origin == BV_ORIGIN_ALLY)
            g_string_append_printf(text, "/%s", bv_words_id(&bv_origin_words, NULL, unit->origin));
    }
    return keep(bv_text_finish(text));
}

const char *spent_of(const BvMatch *match, int side)
{
    return keep(bv_cards_text(&state_of(match)->sides[side].spent));
}

const BvCampaign *state_of(const BvMatch *match)
{
    return bv_campaign(bv_match_game(match));
}

const BvTheatre *theatre_of(const BvMatch *match)
{
    return bv_theatre(bv_match_game(match)->rules);
}

BvPoolTotals totals_in(const BvMatch *match, int side, BvPlace place)
{
    return bv_pool_totals(bv_match_game(match)->rules, &state_of(match)->sides[side].pool, place);
}

const BvBriefing *briefing_of(const BvMatch *match)
{
    static BvBriefing briefing;
    bv_campaign_brief(bv_match_game(match), &briefing);
    return &briefing;
}

int winner_of(const BvMatch *match)
{
    g_assert_cmpint(bv_match_ask(match).kind, ==, BV_ASK_NOTHING);
    return bv_match_ask(match).winner;
}
