/* Computer against computer. */
#include "cli/cli.h"
#include "kit/theatre.h"

static gboolean read_players(const BvCall *call, const char *text, BvSimulation *simulation)
{
    g_auto(GStrv) parts = g_strsplit(text != NULL ? text : "", ",", -1);
    const guint count = g_strv_length(parts);
    if (count < 2 || count > BV_MAX_SIDES) {
        bv_cli_misuse(call, _("--players takes two levels, as in recruit,random, or one for each "
                              "side."));
        return FALSE;
    }
    simulation->n_players = (int)count;
    for (guint i = 0; i < count; i++)
        if (!bv_cli_player(call, parts[i], &simulation->players[i]))
            return FALSE;
    return TRUE;
}

/* More than two levels need as many sides, which a game's option `players` can give. */
static BvExit make_room(const BvCall *call, int n_players, gboolean has_settings, BvRules *rules)
{
    g_autofree char *setting = g_strdup_printf("players=%d", n_players);
    g_autoptr(GError) error = NULL;
    if (n_players > 2 && !has_settings && bv_rules_set_option(rules, setting, NULL) &&
        !bv_rules_check_options(rules, &error))
        return bv_cli_fail(error);
    if (n_players == 2 || n_players == rules->n_sides)
        return BV_EXIT_OK;
    g_autofree char *message = g_strdup_printf(
        _("--players takes two levels, or one for each side; this game has %d sides."),
        rules->n_sides);
    return bv_cli_misuse(call, message);
}

static JsonObject *record_json(const BvResults *results, int player, int side)
{
    const BvRecord record = bv_results_record(results, player, side);
    JsonObject *object = json_object_new();
    json_object_set_int_member(object, "games", record.games);
    json_object_set_int_member(object, "wins", record.wins);
    json_object_set_int_member(object, "draws", record.draws);
    json_object_set_int_member(object, "losses", bv_record_losses(&record));
    if (results->skirmish)
        json_object_set_int_member(object, "count", record.count);
    else if (results->on_hexes)
        json_object_set_int_member(object, "games_with_capture", record.with_capture);
    if (results->on_hexes)
        json_object_set_int_member(object, "strength_lost", record.lost);
    return object;
}

static void print_json(const BvSimulation *simulation, const BvResults *results)
{
    const BvRules *rules = simulation->rules;
    g_autoptr(JsonObject) root = json_object_new();
    JsonObject *by_side = json_object_new();
    JsonArray *by_player = json_array_new();
    JsonArray *records = json_array_new();
    for (int side = 0; side < rules->n_sides; side++)
        json_object_set_int_member(by_side, rules->sides[side].id,
                                   bv_results_record(results, BV_NONE, side).wins);
    for (int player = 0; player < simulation->n_players; player++) {
        JsonObject *sides = json_object_new();
        for (int side = 0; side < rules->n_sides; side++)
            json_object_set_object_member(sides, rules->sides[side].id,
                                          record_json(results, player, side));
        json_array_add_object_element(records, sides);
        json_array_add_int_element(by_player, bv_results_record(results, player, BV_NONE).wins);
    }
    json_object_set_int_member(root, "games", results->games);
    if (results->cut_off > 0)
        json_object_set_int_member(root, "cut_off", results->cut_off);
    json_object_set_int_member(root, "draws", results->draws);
    json_object_set_object_member(root, "wins_by_side", by_side);
    json_object_set_array_member(root, "wins_by_player", by_player);
    json_object_set_int_member(root, "turns", results->turns);
    json_object_set_int_member(root, "actions", results->actions);
    if (results->on_hexes) {
        json_object_set_int_member(root, "orders", results->orders);
        json_object_set_int_member(root, "combats", results->combats);
    }
    if (results->on_hexes && !results->skirmish)
        json_object_set_int_member(root, "routs", results->routs);
    json_object_set_array_member(root, "records", records);
    json_object_set_double_member(root, "seconds", results->seconds);
    bv_cli_print_json(root);
}

enum { PLAYER, SIDE, GAMES, WINS, DRAWS, LOSSES, SCORE, CAPTURES, FALLEN, N_COLUMNS };

static char *player_text(const BvContestant *players, int player)
{
    g_autofree char *level = bv_cli_player_text(&players[player]);
    return g_strdup_printf("%d %s", player + 1, level);
}

static void add_row(GPtrArray *cells, const BvSimulation *simulation, const BvResults *results,
                    int player, int side)
{
    const BvRecord record = bv_results_record(results, player, side);
    const gint64 counts[] = {record.games, record.wins, record.draws, bv_record_losses(&record)};
    if (record.games == 0)
        return;
    g_ptr_array_add(cells, player_text(simulation->players, player));
    g_ptr_array_add(cells,
                    g_strdup(side != BV_NONE ? bv_side_name(simulation->rules, side) : _("All")));
    for (gsize i = 0; i < G_N_ELEMENTS(counts); i++)
        g_ptr_array_add(cells, g_strdup_printf("%" G_GINT64_FORMAT, counts[i]));
    g_ptr_array_add(cells, g_strdup_printf(_("%.1f%%"), 100 * bv_record_score(&record)));
    g_ptr_array_add(cells, results->skirmish
                               ? g_strdup_printf("%.2f", bv_share(record.count, record.games))
                               : g_strdup_printf(_("%.1f%%"), 100 * bv_share(record.with_capture,
                                                                             record.games)));
    g_ptr_array_add(cells, g_strdup_printf("%.1f", bv_share(record.lost, record.games)));
}

/* Names go to the left of their columns, and numbers to the right. */
static void print_cells(const GPtrArray *cells, guint shown)
{
    int widths[N_COLUMNS] = {0};
    for (guint i = 0; i < cells->len; i++)
        widths[i % N_COLUMNS] = MAX(widths[i % N_COLUMNS], (int)g_utf8_strlen(cells->pdata[i], -1));
    for (guint i = 0; i < cells->len; i++) {
        const guint column = i % N_COLUMNS;
        const char *cell = cells->pdata[i];
        const int gap = widths[column] - (int)g_utf8_strlen(cell, -1);
        if (column < GAMES)
            bv_cli_print("%s%*s  ", cell, gap, "");
        else if (column < shown)
            bv_cli_print("%*s%s%s", gap, "", cell, column + 1 < shown ? "  " : "\n");
    }
}

static const char *heading_of(const BvRules *rules, const BvResults *results, int column)
{
    static const char *const headings[N_COLUMNS] = {
        NC_("results", "Player"), NC_("results", "Side"),           NC_("results", "Games"),
        NC_("results", "Wins"),   NC_("results", "Draws"),          NC_("results", "Losses"),
        NC_("results", "Score"),  NC_("results", "With a capture"), NC_("results", "Strength lost"),
    };
    static const char *const counted[BV_N_SCENARIOS] = {
        [BV_SCENARIO_FORAGE] = N_("Objectives"),      [BV_SCENARIO_PATROLS] = N_("Prizes"),
        [BV_SCENARIO_SUPPLY_LINE] = N_("Objectives"), [BV_SCENARIO_CONVOY] = N_("Wagons"),
        [BV_SCENARIO_BRIDGE] = N_("Charges"),
    };
    if (!results->skirmish || column < CAPTURES)
        return g_dpgettext2(NULL, "results", headings[column]);
    return column == FALLEN ? _("Blocks lost") : _(counted[bv_fight_briefing(rules)->scenario]);
}

static void print_text(const BvSimulation *simulation, const BvResults *results)
{
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    for (int column = 0; column < N_COLUMNS; column++)
        g_ptr_array_add(cells, g_strdup(heading_of(simulation->rules, results, column)));
    for (int player = 0; player < simulation->n_players; player++) {
        for (int side = 0; side < simulation->rules->n_sides; side++)
            add_row(cells, simulation, results, player, side);
        if (simulation->swap)
            add_row(cells, simulation, results, player, BV_NONE);
    }
    const int games = simulation->games;
    bv_cli_print(
        ngettext("%s: %d game in %.2f s.\n\n", "%s: %d games in %.2f s.\n\n", (gulong)games),
        bv_translate(simulation->rules->title), games, results->seconds);
    const gint64 finished = games - results->cut_off;
    if (results->cut_off > 0)
        bv_cli_print(_("Cut off as too long, and left out below: %d.\n\n"), (int)results->cut_off);
    print_cells(cells, results->on_hexes ? N_COLUMNS : CAPTURES);
    bv_cli_print(_("\nThe mean game has %.1f turns and %.0f actions.\n"),
                 bv_share(results->turns, finished), bv_share(results->actions, finished));
    if (results->skirmish)
        bv_cli_print(_("It has %.1f activations and %.1f combats.\n"),
                     bv_share(results->orders, finished), bv_share(results->combats, finished));
    else if (results->on_hexes)
        bv_cli_print(_("It has %.1f orders and %.1f combats, and %.1f%% end in a rout.\n"),
                     bv_share(results->orders, finished), bv_share(results->combats, finished),
                     100 * bv_share(results->routs, finished));
}

BvExit bv_cli_simulate(BvCall *call)
{
    g_autofree char *games = NULL;
    g_autofree char *players = NULL;
    g_autofree char *setup = NULL;
    g_autofree char *seed = NULL;
    g_autofree char *jobs = NULL;
    g_auto(GStrv) settings = NULL;
    gboolean json = FALSE;
    BvSimulation simulation = {.seed = 1};
    const GOptionEntry options[] = {
        {"games", 0, 0, G_OPTION_ARG_FILENAME, &games, N_("How many games to play"), "N"},
        {"players", 0, 0, G_OPTION_ARG_FILENAME, &players, N_("A level for each side"),
         N_("LEVEL,LEVEL")},
        BV_SETUP_OPTION(&setup),
        BV_RULE_OPTION(&settings),
        {"swap", 0, 0, G_OPTION_ARG_NONE, &simulation.swap,
         N_("Play each seed once for each player, changing sides"), NULL},
        {"seed", 0, 0, G_OPTION_ARG_FILENAME, &seed, N_("The first game’s seed; 1 if not given"),
         "N"},
        BV_JOBS_OPTION(&jobs),
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Write JSON"), NULL},
        {0},
    };
    if (!bv_cli_parse(call, options, 1, 1) ||
        !bv_cli_count(call, "--games", games != NULL ? games : "", G_MAXINT, &simulation.games) ||
        !read_players(call, players, &simulation) ||
        !bv_cli_number(call, "--seed", seed, G_MAXUINT64, &simulation.seed) ||
        !bv_cli_count(call, "--jobs", jobs, BV_MOST_JOBS, &simulation.jobs))
        return BV_EXIT_USAGE;
    g_autoptr(BvRules) rules = NULL;
    BvExit status = bv_cli_load_trial_rules(call, setup, settings, &rules);
    if (status == BV_EXIT_OK)
        status = make_room(call, simulation.n_players, settings != NULL, rules);
    if (status != BV_EXIT_OK)
        return status;

    g_autoptr(GError) error = NULL;
    BvResults results;
    bv_catalog_stage(&simulation, rules);
    if (!bv_simulate(&simulation, NULL, &results, &error))
        return bv_cli_fail(error);
    if (json)
        print_json(&simulation, &results);
    else
        print_text(&simulation, &results);
    return BV_EXIT_OK;
}
