#include "cli/cli.h"

#include <stdio.h>

#include "match/log.h"
#include "store/backups.h"

BvExit bv_cli_fail(const GError *error)
{
    (void)fprintf(stderr, "bivouac-cli: %s\n", error->message);
    return BV_EXIT_FAILED;
}

BvExit bv_cli_misuse(const BvCall *call, const char *message)
{
    (void)fprintf(stderr, "bivouac-cli: %s\n%s bivouac-cli %s %s\n", message, _("Usage:"),
                  call->command->name, call->command->usage);
    return BV_EXIT_USAGE;
}

gboolean bv_cli_parse(BvCall *call, const GOptionEntry *options, guint least, guint most)
{
    g_autofree char *usage = g_strdup_printf("%s %s", call->command->name, call->command->usage);
    g_autoptr(GOptionContext) context = g_option_context_new(usage);
    g_autoptr(GError) error = NULL;
    g_option_context_set_summary(context, _(call->command->summary));
    if (options != NULL)
        g_option_context_add_main_entries(context, options, GETTEXT_PACKAGE);
    if (!g_option_context_parse_strv(context, &call->args, &error)) {
        bv_cli_misuse(call, error->message);
        return FALSE;
    }
    const guint count = g_strv_length(call->args) - 1;
    if (count < least || count > most)
        bv_cli_misuse(call, count < least ? _("An argument is missing.")
                                          : _("There are too many arguments."));
    return count >= least && count <= most;
}

gboolean bv_cli_word(const BvCall *call, const char *text, const BvWords *words,
                     const BvRules *rules, int *value)
{
    g_autoptr(GError) error = NULL;
    if (text != NULL && !bv_words_parse(words, rules, text, value, &error))
        bv_cli_misuse(call, error->message);
    return error == NULL;
}

gboolean bv_cli_number(const BvCall *call, const char *option, const char *text, guint64 most,
                       guint64 *value)
{
    if (text == NULL || g_ascii_string_to_unsigned(text, 10, 0, most, value, NULL))
        return TRUE;
    g_autofree char *limit = g_strdup_printf("%" G_GUINT64_FORMAT, most);
    g_autofree char *message =
        g_strdup_printf(_("%s takes a whole number from 0 to %s."), option, limit);
    bv_cli_misuse(call, message);
    return FALSE;
}

void bv_cli_print(const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *text = g_strdup_vprintf(format, args);
    va_end(args);
    (void)fputs(text, stdout);
}

void bv_cli_print_json(JsonObject *object)
{
    g_autoptr(JsonNode) node = json_node_init_object(json_node_alloc(), object);
    g_autofree char *text = json_to_string(node, TRUE);
    bv_cli_print("%s\n", text);
}

/* Of the games whose rules are in the set `abridged`, only the major lines. */
static void print_lines(const BvMatch *match, int viewer, guint first_entry, GHashTable *abridged)
{
    g_autoptr(GArray) lines = bv_log_lines(match, viewer, first_entry);
    for (guint i = 0; i < lines->len; i++) {
        const BvLogLine *line = &g_array_index(lines, BvLogLine, i);
        if (line->tone != BV_TONE_MAJOR && abridged != NULL &&
            g_hash_table_contains(abridged, line->rules))
            continue;
        g_autofree char *text = bv_log_line_text(line);
        bv_cli_print("%s%s\n", line->tone == BV_TONE_HEADING ? "" : "  ", text);
    }
}

/* The rules of each fight that the computer played to its end, unaided from this entry on. */
static GHashTable *resolved_fights(const BvMatch *match, guint first_entry)
{
    GHashTable *fights = g_hash_table_new(NULL, NULL);
    for (guint i = match->history.entries->len; i > first_entry; i--) {
        const BvEntry *entry = bv_history_entry(&match->history, i - 1);
        const BvPlay *fight = entry->fight;
        if (entry->kind == BV_ENTRY_OUTCOME &&
            match->lookup->for_fight(fight->briefing, BV_WAY_COMPUTER) ==
                fight->position->rules->game)
            g_hash_table_add(fights, (void *)fight->position->rules);
        else if (entry->by == BV_BY_PERSON)
            g_hash_table_remove(fights, entry->play->position->rules);
    }
    return fights;
}

void bv_cli_print_log(const BvMatch *match, int viewer, gboolean brief)
{
    g_autoptr(GHashTable) resolved = brief ? resolved_fights(match, 0) : NULL;
    print_lines(match, viewer, 0, resolved);
}

void bv_cli_print_prompt(const BvMatch *match)
{
    g_autofree char *prompt = bv_position_prompt(bv_match_position(match));
    bv_cli_print(_("Now: %s.\n"), prompt);
}

BvExit bv_cli_fail_to_read(const char *path, const GError *error)
{
    g_autofree char *when = NULL;
    g_autoptr(BvMatch) backup =
        bv_backups_could_help(error) ? bv_backups_read(&bv_catalog_lookup, path, &when) : NULL;
    if (backup == NULL)
        return bv_cli_fail(error);
    g_autofree char *offer = g_strdup_printf(_("There is a good backup of %s. To go on from it, "
                                               "run “bivouac-cli restore FILE NEW-FILE”."),
                                             when);
    (void)fprintf(stderr, "bivouac-cli: %s %s\n", error->message, offer);
    return BV_EXIT_FAILED;
}

BvMatch *bv_cli_open(BvCall *call)
{
    g_autoptr(GError) error = NULL;
    BvMatch *match = NULL;
    call->file = bv_save_file_open(&bv_catalog_lookup, call->args[1], &match, &error);
    if (match == NULL)
        bv_cli_fail_to_read(call->args[1], error);
    return match;
}

BvExit bv_cli_save_and_tell(const BvCall *call, const BvMatch *match, guint first_entry)
{
    g_autoptr(GError) error = NULL;
    if (!bv_save_file_write(call->file, match, &error))
        return bv_cli_fail(error);
    g_autoptr(GHashTable) resolved = resolved_fights(match, first_entry);
    print_lines(match, BV_ONLOOKER, first_entry, resolved);
    bv_cli_print_prompt(match);
    return BV_EXIT_OK;
}
