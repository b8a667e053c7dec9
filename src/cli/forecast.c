/* The odds of the fight in hand. */
#include "ai/odds-text.h"
#include "catalog/trials.h"
#include "cli/cli.h"

static JsonObject *means_json(const gint64 *sums, int arms, gint64 games)
{
    JsonObject *object = json_object_new();
    for (int arm = 0; arm < arms; arm++)
        json_object_set_double_member(object, bv_words_id(&bv_arm_words, NULL, arm),
                                      bv_share(sums[arm], games));
    return object;
}

static JsonObject *side_json(const BvForecast *forecast, int side)
{
    const BvForecastSide *own = &forecast->sides[side];
    const gint64 games = forecast->games;
    JsonObject *object = json_object_new();
    json_object_set_object_member(object, "win", bv_cli_chance_json(own->wins, games));
    json_object_set_object_member(object, "draw", bv_cli_chance_json(forecast->draws, games));
    json_object_set_object_member(object, "loss",
                                  bv_cli_chance_json(forecast->sides[bv_enemy(side)].wins, games));
    json_object_set_object_member(object, "lost", means_json(own->lost, BV_N_ARMS, games));
    if (forecast->skirmish) {
        json_object_set_double_member(object, "supply", bv_share(own->supply, games));
        json_object_set_object_member(object, "keeps_card",
                                      bv_cli_chance_json(own->keeps_card, games));
    } else if (forecast->in_campaign) {
        json_object_set_object_member(object, "sp", means_json(own->sp, BV_ARM_ARTILLERY, games));
    }
    return object;
}

static void print_json(const BvRules *rules, const BvForecast *forecast)
{
    g_autoptr(JsonObject) root = json_object_new();
    JsonObject *sides = json_object_new();
    for (int side = 0; side < 2; side++)
        json_object_set_object_member(sides, rules->sides[side].id, side_json(forecast, side));
    json_object_set_string_member(root, "fight", forecast->skirmish ? "skirmish" : "battle");
    json_object_set_string_member(
        root, "scale",
        forecast->in_units ? "units" : bv_words_id(&bv_edition_words, NULL, (int)forecast->scale));
    json_object_set_int_member(root, "games", forecast->games);
    json_object_set_int_member(root, "cut_off", forecast->cut_off);
    json_object_set_double_member(root, "margin", bv_forecast_margin(forecast));
    json_object_set_object_member(root, "sides", sides);
    bv_cli_print_json(root);
}

static void print_losses(const BvRules *rules, const BvForecast *forecast, int side)
{
    g_autoptr(GString) line = g_string_new(NULL);
    for (BvArm arm = 0; arm < BV_N_ARMS; arm++) {
        g_autofree char *loss = bv_forecast_loss_text(forecast, side, arm);
        bv_text_add(line, ", ", "%s %s", bv_words_label(&bv_arm_words, NULL, (int)arm), loss);
    }
    g_autofree char *stakes = bv_forecast_stakes_text(forecast, side);
    if (*stakes != '\0')
        bv_text_add(line, ". ", "%s", stakes);
    bv_cli_print(_("  %s: %s.\n"), bv_side_name(rules, side), line->str);
}

static void print_text(const BvRules *rules, const BvForecast *forecast)
{
    g_autofree char *trials = bv_forecast_trials_text(forecast);
    const BvSplit split = bv_forecast_split(forecast);
    bv_cli_print(_("Forecast: %s.\n"), trials);
    bv_cli_print_split(rules, &split);
    bv_cli_print(_("\n%s:\n"), bv_forecast_unit_text(forecast));
    for (int side = 0; side < 2; side++)
        print_losses(rules, forecast, side);
}

BvExit bv_cli_forecast(BvCall *call)
{
    g_autofree char *games = NULL;
    g_autofree char *side = NULL;
    g_autofree char *seed = NULL;
    g_autofree char *jobs = NULL;
    gboolean json = FALSE;
    const GOptionEntry options[] = {
        {"games", 0, 0, G_OPTION_ARG_FILENAME, &games, N_("How many trials; 1000 if not given"),
         "N"},
        {"as", 0, 0, G_OPTION_ARG_FILENAME, &side, N_("Use this side’s secrets too"), N_("SIDE")},
        {"seed", 0, 0, G_OPTION_ARG_FILENAME, &seed, N_("The trials’ seed; 1 if not given"), "N"},
        BV_JOBS_OPTION(&jobs),
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Write JSON"), NULL},
        {0},
    };
    BvForecasting forecasting = bv_catalog_forecasting(NULL);
    if (!bv_cli_parse(call, options, 1, 1) ||
        !bv_cli_count(call, "--games", games, G_MAXINT, &forecasting.games) ||
        !bv_cli_number(call, "--seed", seed, G_MAXUINT64, &forecasting.seed) ||
        !bv_cli_count(call, "--jobs", jobs, BV_MOST_JOBS, &forecasting.jobs))
        return BV_EXIT_USAGE;
    g_autoptr(BvMatch) match = bv_cli_open(call);
    if (match == NULL)
        return BV_EXIT_FAILED;
    const BvRules *rules = bv_match_game(match)->rules;
    int viewer = BV_ONLOOKER;
    if (!bv_cli_word(call, side, &bv_side_words, rules, &viewer))
        return BV_EXIT_USAGE;

    g_autoptr(GError) error = NULL;
    g_autoptr(BvProspect) prospect = bv_prospect_new(match, viewer, &error);
    BvForecast forecast;
    forecasting.prospect = prospect;
    if (prospect == NULL || !bv_forecast(&forecasting, NULL, &forecast, &error))
        return bv_cli_fail(error);
    if (json)
        print_json(rules, &forecast);
    else
        print_text(rules, &forecast);
    return BV_EXIT_OK;
}
