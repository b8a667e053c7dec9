#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#include "cli/cli.h"

static const BvCommand commands[] = {
    {"games", "", N_("List the games and their set-ups"), bv_cli_games},
    {"new",
     "GAME FILE [--setup NAME|PATH] [--seed N] [--dice program|table] [--player SIDE=PLAYER]... "
     "[--option KEY=VALUE]... [--force]",
     N_("Start a game"), bv_cli_new},
    {"show", "FILE [--as SIDE] [--json]", N_("Show the position"), bv_cli_show},
    {"actions", "FILE", N_("List what can be done now"), bv_cli_actions},
    {"do", "FILE ACTION...", N_("Do actions; if one is refused, none is saved"), bv_cli_do},
    {"map", "FILE NAME|PATH", N_("Fight the campaign’s battle on a saved map"), bv_cli_map},
    {"undo", "FILE", N_("Take back the last decision"), bv_cli_undo},
    {"auto", "FILE [--level LEVEL] [--steps N]", N_("Let the computer decide"), bv_cli_auto},
    {"hint", "FILE [--level LEVEL] [--json]", N_("Suggest the turn in a fight, and say why"),
     bv_cli_hint},
    {"log", "FILE [--as SIDE] [--brief]", N_("Tell the story so far"), bv_cli_log},
    {"set", "FILE [--dice program|table] [--player SIDE=PLAYER]...",
     N_("Change whose dice are used, or who plays in the window"), bv_cli_set},
    {"check", "FILE", N_("Validate a saved game, a campaign or a scenario"), bv_cli_check},
    {"restore", "FILE NEW-FILE", N_("Make a new file from a game’s newest good backup"),
     bv_cli_restore},
    {"print", "FILE SHEET -o OUT.pdf [--paper a4|letter] [--mono] [--as SIDE] [--table SIZE]",
     N_("Print a sheet, such as oob, status or reference"), bv_cli_print_sheet},
    {"render", "FILE -o OUT.png|.svg|.pdf [--as SIDE]", N_("Draw a fight’s board, or a scenario"),
     bv_cli_render},
    {"losses",
     "--infantry N --cavalry N [--scale blocks|figures] [--result won|lost|drawn] [--rolls A,B] "
     "[--option KEY=VALUE]... [--json]",
     N_("Work out the SP lost in a battle"), bv_cli_losses},
    {"simulate",
     "GAME --games N --players LEVEL,LEVEL [--setup NAME|PATH] [--option KEY=VALUE]... [--swap] "
     "[--seed N] [--jobs N] [--json]",
     N_("Play the computer against itself"), bv_cli_simulate},
    {"forecast", "FILE [--games N] [--as SIDE] [--seed N] [--jobs N] [--json]",
     N_("Give the odds of the fight in hand"), bv_cli_forecast},
    {"balance",
     "GAME [--setup NAME|PATH] [--option KEY=VALUE]... [--games N] [--level LEVEL] [--seed N] "
     "[--jobs N] [--json]",
     N_("Test whether a campaign or a scenario is fair"), bv_cli_balance},
    {"army", "ROSTER.csv [--json] [-o CAMPAIGN.xml] [--setup NAME|PATH]",
     N_("Total a roster, or make a campaign of it"), bv_cli_army},
    {"export", "FILE -o OUT.csv", N_("Write a campaign’s pools as a roster"), bv_cli_export},
    {"rules", "[NUMBER|GAME|WORDS...] [--json]", N_("Read or search the rules"), bv_cli_rules},
    {"schema", "GAME", N_("Write the RELAX NG schema of a game’s files"), bv_cli_schema},
    {0},
};

static void list_commands(FILE *stream)
{
    (void)fprintf(stream, "%s bivouac-cli COMMAND ...\n\n", _("Usage:"));
    for (const BvCommand *command = commands; command->name != NULL; command++)
        (void)fprintf(stream, "  %-8s %s\n", command->name, _(command->summary));
    (void)fprintf(stream, "\n%s\n", _("For more, run bivouac-cli COMMAND --help."));
}

static BvExit run(char **args)
{
    const char *name = args[0] != NULL ? args[0] : "";
    if (g_strv_contains((const char *const[]){"--help", "-h", "help", NULL}, name)) {
        list_commands(stdout);
        return BV_EXIT_OK;
    }
    if (g_str_equal(name, "--version")) {
        bv_cli_print("bivouac-cli %s\n", BV_VERSION);
        return BV_EXIT_OK;
    }
    for (const BvCommand *command = commands; command->name != NULL; command++) {
        if (!g_str_equal(command->name, name))
            continue;
        BvCall call = {command, g_strdupv(args)};
        const BvExit status = command->run(&call);
        g_strfreev(call.args);
        g_clear_pointer(&call.file, bv_save_file_free);
        return status;
    }
    g_autofree char *excerpt = bv_text_excerpt(name);
    if (*name != '\0')
        (void)fprintf(stderr, _("bivouac-cli: There is no command “%s”.\n"), excerpt);
    list_commands(stderr);
    return BV_EXIT_USAGE;
}

/* At exit, because GLib exits by itself once it has printed a command's help. */
static void check_output(void)
{
    if (fflush(stdout) == 0 && !ferror(stdout))
        return;
    (void)fprintf(stderr, _("bivouac-cli: Could not write the output: %s.\n"), g_strerror(errno));
    _Exit(BV_EXIT_FAILED);
}

int main(int argc, char **argv)
{
    bv_text_init_locale();
    g_set_prgname("bivouac-cli");
    (void)atexit(check_output);
    return (int)run(argv + MIN(argc, 1));
}
