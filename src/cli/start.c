/* Commands that make games, or check the files they are made from. */
#include "cli/cli.h"
#include "store/backups.h"
#include "store/schema.h"

BvExit bv_cli_games(BvCall *call)
{
    if (!bv_cli_parse(call, NULL, 0, 0))
        return BV_EXIT_USAGE;
    for (const BvCatalogEntry *entry = bv_catalog; entry->game != NULL; entry++) {
        if (entry->setups == NULL)
            continue;
        g_autofree char *setups = g_strjoinv(" ", (char **)entry->setups);
        bv_cli_print("%s: %s\n", entry->game->id, setups);
    }
    return BV_EXIT_OK;
}

static const BvCatalogEntry *find_game(const BvCall *call)
{
    g_autoptr(GError) error = NULL;
    const BvCatalogEntry *entry = bv_catalog_find(call->args[1], &error);
    if (entry == NULL)
        bv_cli_misuse(call, error->message);
    return entry;
}

BvExit bv_cli_load_rules(const BvCall *call, const char *setup, GStrv settings, BvRules **rules)
{
    const BvCatalogEntry *entry = find_game(call);
    if (entry == NULL)
        return BV_EXIT_USAGE;
    g_autoptr(GError) error = NULL;
    *rules = bv_catalog_load_setup(entry, setup, &error);
    if (*rules == NULL)
        return bv_cli_fail(error);
    for (int i = 0; settings != NULL && settings[i] != NULL; i++)
        if (!bv_rules_set_option(*rules, settings[i], &error))
            return bv_cli_misuse(call, error->message);
    return bv_rules_check_options(*rules, &error) ? BV_EXIT_OK : bv_cli_fail(error);
}

static gboolean seat_players(const BvCall *call, const BvRules *rules, GStrv players,
                             BvMatch *match)
{
    for (int i = 0; players != NULL && players[i] != NULL; i++) {
        g_auto(GStrv) parts = g_strsplit(players[i], "=", 2);
        int side = 0;
        int seat = 0;
        if (g_strv_length(parts) != 2) {
            bv_cli_misuse(call, _("--player takes SIDE=PLAYER."));
            return FALSE;
        }
        if (!bv_cli_word(call, parts[0], &bv_side_words, rules, &side) ||
            !bv_cli_word(call, parts[1], &bv_seat_words, NULL, &seat))
            return FALSE;
        match->seats[side] = seat;
    }
    return TRUE;
}

#define DICE_OPTION(text) \
    { \
        "dice", 0, 0, G_OPTION_ARG_FILENAME, (text), N_("Who rolls and draws"), "program|table" \
    }
#define PLAYER_OPTION(list) \
    { \
        "player", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, (list), \
            N_("Who plays a side in the window: person, or a computer level"), N_("SIDE=PLAYER") \
    }

BvExit bv_cli_new(BvCall *call)
{
    g_autofree char *setup = NULL;
    g_autofree char *seed_text = NULL;
    g_autofree char *dice_text = NULL;
    g_auto(GStrv) players = NULL;
    g_auto(GStrv) settings = NULL;
    gboolean force = FALSE;
    const GOptionEntry options[] = {
        BV_SETUP_OPTION(&setup),
        {"seed", 0, 0, G_OPTION_ARG_FILENAME, &seed_text, N_("Fixes the program’s dice"), "N"},
        DICE_OPTION(&dice_text),
        PLAYER_OPTION(&players),
        BV_RULE_OPTION(&settings),
        {"force", 0, 0, G_OPTION_ARG_NONE, &force, N_("Overwrite the file"), NULL},
        {0},
    };
    guint64 seed = g_random_int();
    int dice = BV_DICE_PROGRAM;
    if (!bv_cli_parse(call, options, 2, 2) ||
        !bv_cli_number(call, "--seed", seed_text, G_MAXUINT64, &seed) ||
        !bv_cli_word(call, dice_text, &bv_dice_source_words, NULL, &dice))
        return BV_EXIT_USAGE;
    g_autoptr(BvRules) rules = NULL;
    const BvExit status = bv_cli_load_rules(call, setup, settings, &rules);
    if (status != BV_EXIT_OK)
        return status;

    g_autoptr(GError) error = NULL;
    g_autoptr(BvMatch) match = bv_match_new(&bv_catalog_lookup, seed, dice);
    if (!seat_players(call, rules, players, match))
        return BV_EXIT_USAGE;

    const char *path = call->args[2];
    if (!force && g_file_test(path, G_FILE_TEST_EXISTS)) {
        g_autofree char *name = g_filename_display_name(path);
        g_set_error(&error, BV_ERROR, BV_ERROR_FILE,
                    _("%s exists already. Choose another name, or add --force."), name);
        return bv_cli_fail(error);
    }
    bv_match_start(match, rules);
    call->file = bv_save_file_new(path);
    if (!(force ? bv_save_file_overwrite : bv_save_file_write)(call->file, match, &error))
        return bv_cli_fail(error);
    bv_cli_print_prompt(match);
    return BV_EXIT_OK;
}

BvExit bv_cli_restore(BvCall *call)
{
    if (!bv_cli_parse(call, NULL, 2, 2))
        return BV_EXIT_USAGE;
    g_autofree char *name = g_filename_display_name(call->args[1]);
    g_autofree char *new_name = g_filename_display_name(call->args[2]);
    g_autofree char *when = NULL;
    g_autoptr(GError) error = NULL;
    g_autoptr(BvMatch) match = bv_backups_read(&bv_catalog_lookup, call->args[1], &when);
    call->file = bv_save_file_new(call->args[2]);
    if (match == NULL)
        g_set_error(&error, BV_ERROR, BV_ERROR_FILE, _("%s has no good backup."), name);
    else if (g_file_test(call->args[2], G_FILE_TEST_EXISTS))
        g_set_error(&error, BV_ERROR, BV_ERROR_FILE, _("%s exists already. Choose another name."),
                    new_name);
    if (error != NULL || !bv_save_file_write(call->file, match, &error))
        return bv_cli_fail(error);
    bv_cli_print(_("%s now holds the backup of %s.\n"), new_name, when);
    bv_cli_print_prompt(match);
    return BV_EXIT_OK;
}

BvExit bv_cli_set(BvCall *call)
{
    g_autofree char *dice_text = NULL;
    g_auto(GStrv) players = NULL;
    const GOptionEntry options[] = {DICE_OPTION(&dice_text), PLAYER_OPTION(&players), {0}};
    if (!bv_cli_parse(call, options, 1, 1))
        return BV_EXIT_USAGE;
    g_autoptr(BvMatch) match = bv_cli_open(call);
    if (match == NULL)
        return BV_EXIT_FAILED;
    int dice = match->dice;
    if (!bv_cli_word(call, dice_text, &bv_dice_source_words, NULL, &dice) ||
        !seat_players(call, bv_match_game(match)->rules, players, match))
        return BV_EXIT_USAGE;
    const guint first = match->history.entries->len;
    bv_match_set_dice(match, dice);
    return bv_cli_save_and_tell(call, match, first);
}

BvExit bv_cli_check(BvCall *call)
{
    if (!bv_cli_parse(call, NULL, 1, 1))
        return BV_EXIT_USAGE;
    g_autoptr(GError) error = NULL;
    g_autofree char *cautions = NULL;
    g_autofree char *description = bv_catalog_check_file(call->args[1], &cautions, &error);
    if (description == NULL)
        return bv_cli_fail_to_read(call->args[1], error);
    g_autofree char *name = g_filename_display_name(call->args[1]);
    bv_cli_print(_("%s is valid: %s.\n"), name, description);
    if (cautions != NULL && *cautions != '\0')
        bv_cli_print(_("Note: %s\n"), cautions);
    return BV_EXIT_OK;
}

BvExit bv_cli_schema(BvCall *call)
{
    const BvCatalogEntry *entry = bv_cli_parse(call, NULL, 1, 1) ? find_game(call) : NULL;
    if (entry == NULL)
        return BV_EXIT_USAGE;
    g_autofree char *schema = bv_schema_for(entry->game);
    bv_cli_print("%s", schema);
    return BV_EXIT_OK;
}
