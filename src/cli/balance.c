/* Whether a campaign or a scenario is fair. */
#include "ai/odds-text.h"
#include "catalog/trials.h"
#include "cli/cli.h"

#define MOST_BARS 16
#define LONGEST_BAR 40

static JsonObject *end_json(const BvRules *rules, const BvSplit *split)
{
    JsonObject *object = json_object_new();
    JsonObject *wins = json_object_new();
    for (int side = 0; side < 2; side++)
        json_object_set_int_member(wins, rules->sides[side].id, split->wins[side]);
    json_object_set_int_member(object, "count", bv_split_total(split));
    json_object_set_object_member(object, "wins", wins);
    return object;
}

static JsonObject *contest_json(const BvRules *rules, const BvBalance *balance, BvContest contest)
{
    const BvSplit split = bv_balance_split(balance, contest);
    const gint64 total = bv_split_total(&split);
    JsonObject *object = json_object_new();
    JsonObject *wins = json_object_new();
    JsonObject *endings = json_object_new();
    for (int side = 0; side < 2; side++)
        json_object_set_object_member(wins, rules->sides[side].id,
                                      bv_cli_chance_json(split.wins[side], total));
    for (BvEnd end = 0; end < BV_N_ENDS; end++)
        if (bv_balance_has_end(balance, contest, end))
            json_object_set_object_member(endings, bv_words_id(&bv_end_words, NULL, (int)end),
                                          end_json(rules, &balance->ends[contest][end]));
    json_object_set_int_member(object, "count", total);
    json_object_set_object_member(object, "wins", wins);
    json_object_set_object_member(object, "draws", bv_cli_chance_json(split.draws, total));
    json_object_set_object_member(object, "endings", endings);
    return object;
}

static JsonArray *lengths_json(const BvBalance *balance)
{
    JsonArray *lengths = json_array_new();
    for (int turns = 0; turns <= bv_balance_length(balance, 1); turns++)
        json_array_add_int_element(lengths, balance->lengths[turns]);
    return lengths;
}

static void print_json(const BvRules *rules, const BvBalance *balance)
{
    const int favourite = bv_balance_favourite(balance);
    g_autoptr(JsonObject) root = json_object_new();
    json_object_set_int_member(root, "games", balance->asked);
    json_object_set_int_member(root, "finished", balance->finished);
    json_object_set_int_member(root, "cut_off", balance->cut_off);
    json_object_set_string_member(root, "favourite",
                                  favourite != BV_NONE ? rules->sides[favourite].id : NULL);
    json_object_set_int_member(root, "turns", balance->turns);
    json_object_set_array_member(root, "lengths", lengths_json(balance));
    for (BvContest contest = 0; contest < BV_N_CONTESTS; contest++)
        if (bv_balance_has(balance, contest))
            json_object_set_object_member(root, bv_words_id(&bv_contest_words, NULL, (int)contest),
                                          contest_json(rules, balance, contest));
    bv_cli_print_json(root);
}

static void print_contest(const BvRules *rules, const BvBalance *balance, BvContest contest)
{
    const BvSplit all = bv_balance_split(balance, contest);
    g_autofree char *count =
        contest != balance->contest ? bv_balance_fights_text(balance, contest) : NULL;
    bv_cli_print(_("\n%s:%s%s\n"), bv_words_label(&bv_contest_words, NULL, (int)contest),
                 count != NULL ? " " : "", count != NULL ? count : "");
    bv_cli_print_split(rules, &all);
    for (BvEnd end = 0; end < BV_N_ENDS; end++) {
        const BvSplit *split = &balance->ends[contest][end];
        if (!bv_balance_has_end(balance, contest, end))
            continue;
        g_autofree char *text = bv_end_text(rules, split, bv_split_total(&all));
        bv_cli_print(_("  %s: %s\n"), bv_words_label(&bv_end_words, NULL, (int)end), text);
    }
}

static void print_lengths(const BvBalance *balance)
{
    const BvBands bands = bv_balance_bands(balance, MOST_BARS);
    g_autofree char *summary = bv_balance_length_text(balance);
    gint64 tallest = 1;
    for (int i = 0; i < bands.count; i++)
        tallest = MAX(tallest, bands.trials[i]);
    bv_cli_print("\n%s\n", summary);
    for (int i = 0; i < bands.count; i++) {
        const int least = bands.first + i * bands.width;
        g_autofree char *range = bands.width > 1
                                     ? g_strdup_printf("%d-%d", least, least + bands.width - 1)
                                     : g_strdup_printf("%d", least);
        g_autofree char *bar =
            g_strnfill((gsize)((bands.trials[i] * LONGEST_BAR + tallest - 1) / tallest), '#');
        bv_cli_print("%9s %6" G_GINT64_FORMAT "%s%s\n", range, bands.trials[i],
                     *bar != '\0' ? " " : "", bar);
    }
}

static void print_text(const BvBalancing *balancing, const BvBalance *balance)
{
    g_autofree char *level = bv_cli_player_text(&balancing->player);
    g_autofree char *account = bv_balance_account_text(balance, FALSE);
    g_autofree char *verdict = bv_balance_verdict_text(balance, balancing->rules);
    bv_cli_print(_("%s, with %s on both sides. %s.\n%s\n"), bv_translate(balancing->rules->title),
                 level, account, verdict);
    if (balance->finished == 0)
        return;
    for (BvContest contest = 0; contest < BV_N_CONTESTS; contest++)
        if (bv_balance_has(balance, contest))
            print_contest(balancing->rules, balance, contest);
    print_lengths(balance);
}

BvExit bv_cli_balance(BvCall *call)
{
    g_autofree char *games = NULL;
    g_autofree char *level = NULL;
    g_autofree char *setup = NULL;
    g_autofree char *seed = NULL;
    g_autofree char *jobs = NULL;
    g_auto(GStrv) settings = NULL;
    gboolean json = FALSE;
    const GOptionEntry options[] = {
        BV_SETUP_OPTION(&setup),
        BV_RULE_OPTION(&settings),
        {"games", 0, 0, G_OPTION_ARG_FILENAME, &games, N_("How many trials; 500 if not given"),
         "N"},
        {"level", 0, 0, G_OPTION_ARG_FILENAME, &level,
         N_("The level of both sides; recruit if not given"), N_("LEVEL")},
        {"seed", 0, 0, G_OPTION_ARG_FILENAME, &seed, N_("The first game’s seed; 1 if not given"),
         "N"},
        BV_JOBS_OPTION(&jobs),
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Write JSON"), NULL},
        {0},
    };
    BvBalancing balancing = bv_catalog_balancing(NULL);
    if (!bv_cli_parse(call, options, 1, 1) ||
        !bv_cli_count(call, "--games", games, G_MAXINT, &balancing.games) ||
        !bv_cli_player(call, level, &balancing.player) ||
        !bv_cli_number(call, "--seed", seed, G_MAXUINT64, &balancing.seed) ||
        !bv_cli_count(call, "--jobs", jobs, BV_MOST_JOBS, &balancing.jobs))
        return BV_EXIT_USAGE;
    g_autoptr(BvRules) rules = NULL;
    const BvExit status = bv_cli_load_trial_rules(call, setup, settings, &rules);
    if (status != BV_EXIT_OK)
        return status;

    g_autoptr(GError) error = NULL;
    BvBalance balance;
    balancing.rules = rules;
    if (!bv_balance_test(&balancing, NULL, &balance, &error))
        return bv_cli_fail(error);
    if (json)
        print_json(rules, &balance);
    else
        print_text(&balancing, &balance);
    return BV_EXIT_OK;
}
