/* What the commands of bivouac-cli share (docs/command-line.md). */
#pragma once

#include "catalog/catalog.h"
#include "store/save-file.h"

typedef enum { BV_EXIT_OK, BV_EXIT_FAILED, BV_EXIT_USAGE } BvExit;

typedef struct BvCommand BvCommand;

typedef struct {
    const BvCommand *command;
    GStrv args; /* the command's name, then its arguments; after parsing, without the options */
    BvSaveFile *file; /* once bv_cli_open() has read it */
} BvCall;

struct BvCommand {
    const char *name;
    const char *usage;
    const char *summary;
    BvExit (*run)(BvCall *call);
};

#define BV_AS_OPTION(text) \
    { \
        "as", 0, 0, G_OPTION_ARG_FILENAME, (text), N_("Only what this side may see"), N_("SIDE") \
    }

/* Takes the options out, and counts what is left. On FALSE it has said what is wrong. */
gboolean bv_cli_parse(BvCall *call, const GOptionEntry *options, guint least, guint most);

/* Each writes to standard error, and gives the exit status. */
BvExit bv_cli_fail(const GError *error);
BvExit bv_cli_misuse(const BvCall *call, const char *message);

/* Reads an option's value if it was given. On FALSE it has said what is wrong. */
gboolean bv_cli_word(const BvCall *call, const char *text, const BvWords *words,
                     const BvRules *rules, int *value);
gboolean bv_cli_number(const BvCall *call, const char *option, const char *text, guint64 most,
                       guint64 *value);

/* Writes UTF-8 to standard output, whatever the locale. */
void bv_cli_print(const char *format, ...) G_GNUC_PRINTF(1, 2);
void bv_cli_print_json(JsonObject *object);
/* If `brief`, a fight that the computer played alone keeps only its major events. */
void bv_cli_print_log(const BvMatch *match, int viewer, gboolean brief);
void bv_cli_print_prompt(const BvMatch *match);

#define BV_SETUP_OPTION(text) \
    { \
        "setup", 0, 0, G_OPTION_ARG_FILENAME, (text), N_("A set-up, or a file"), N_("NAME|PATH") \
    }
#define BV_RULE_OPTION(list) \
    { \
        "option", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, (list), N_("A house rule"), N_("KEY=VALUE") \
    }

/* The rules that those two options give to the game that the call names. */
BvExit bv_cli_load_rules(const BvCall *call, const char *setup, GStrv settings, BvRules **rules);
/* The same, for the computer to play alone. */
BvExit bv_cli_load_trial_rules(const BvCall *call, const char *setup, GStrv settings,
                               BvRules **rules);

#define BV_MOST_JOBS 256
#define BV_JOBS_OPTION(text) \
    { \
        "jobs", 0, 0, G_OPTION_ARG_FILENAME, (text), N_("How many games to play at once"), "N" \
    }

/* As bv_cli_number(), for a count from 1, and for LEVEL or CAMPAIGN_LEVEL/BATTLE_LEVEL. */
gboolean bv_cli_count(const BvCall *call, const char *option, const char *text, int most,
                      int *count);
gboolean bv_cli_player(const BvCall *call, const char *text, BvContestant *player);
char *bv_cli_player_text(const BvContestant *player);

/* A count of trials, with its chance and its margin of error. */
JsonObject *bv_cli_chance_json(gint64 count, gint64 trials);
void bv_cli_print_split(const BvRules *rules, const BvSplit *split);

/* Reads the call's file. NULL once it has said what is wrong. */
BvMatch *bv_cli_open(BvCall *call);
/* As bv_cli_fail(), for a file that could not be read. It says if there is a backup. */
BvExit bv_cli_fail_to_read(const char *path, const GError *error);
/* Saves to the call's file, then tells what happened from this entry on, and what comes next.
 * Of a fight that the computer resolved it tells only the major events. */
BvExit bv_cli_save_and_tell(const BvCall *call, const BvMatch *match, guint first_entry);

BvExit bv_cli_games(BvCall *call);
BvExit bv_cli_new(BvCall *call);
BvExit bv_cli_set(BvCall *call);
BvExit bv_cli_check(BvCall *call);
BvExit bv_cli_restore(BvCall *call);
BvExit bv_cli_simulate(BvCall *call);
BvExit bv_cli_forecast(BvCall *call);
BvExit bv_cli_balance(BvCall *call);
BvExit bv_cli_schema(BvCall *call);
BvExit bv_cli_do(BvCall *call);
BvExit bv_cli_map(BvCall *call);
BvExit bv_cli_undo(BvCall *call);
BvExit bv_cli_auto(BvCall *call);
BvExit bv_cli_show(BvCall *call);
BvExit bv_cli_actions(BvCall *call);
BvExit bv_cli_hint(BvCall *call);
BvExit bv_cli_log(BvCall *call);
BvExit bv_cli_print_sheet(BvCall *call);
BvExit bv_cli_render(BvCall *call);
BvExit bv_cli_losses(BvCall *call);
BvExit bv_cli_army(BvCall *call);
BvExit bv_cli_export(BvCall *call);
BvExit bv_cli_rules(BvCall *call);
