/* Rule C8.2 as a calculator. */
#include "games/campaign/losses.h"
#include "cli/cli.h"
#include "games/campaign/campaign.h"

#define MOST_FALLEN 100000

static gboolean parse_rolls(const BvCall *call, const char *text, guint64 rolls[2])
{
    if (text == NULL)
        return TRUE;
    g_auto(GStrv) parts = g_strsplit(text, ",", -1);
    gboolean parsed = g_strv_length(parts) == 2;
    for (int arm = 0; parsed && arm < 2; arm++)
        parsed = g_ascii_string_to_unsigned(g_strstrip(parts[arm]), 10, 1, 6, &rolls[arm], NULL);
    if (!parsed)
        bv_cli_misuse(call, _("--rolls takes two dice from 1 to 6, as in 3,5."));
    return parsed;
}

static void print_losses(BvLossCase loss, const guint64 fallen[2], const guint64 rolls[2],
                         gboolean json)
{
    static const char *const keys[2][2] = {{"infantry_sp", "infantry_roll"},
                                           {"cavalry_sp", "cavalry_roll"}};
    g_autoptr(JsonObject) root = json_object_new();
    for (loss.arm = BV_ARM_INFANTRY; loss.arm <= BV_ARM_CAVALRY; loss.arm++) {
        const int roll = (int)rolls[loss.arm];
        loss.fallen = (int)fallen[loss.arm];
        const BvLoss sum = bv_loss_count(&loss, roll);
        json_object_set_int_member(root, keys[loss.arm][0], sum.sp);
        if (sum.remainder > 0)
            json_object_set_int_member(root, keys[loss.arm][1], roll);
        else
            json_object_set_null_member(root, keys[loss.arm][1]);

        g_autoptr(GString) line = g_string_new(NULL);
        g_string_printf(line, _("%s: "),
                        loss.arm == BV_ARM_INFANTRY ? _("Infantry") : _("Cavalry"));
        bv_loss_describe(&sum, loss.scale, loss.fallen, line);
        if (sum.remainder > 0)
            g_string_append_printf(line, _("; a roll of %d against a remainder of %d"), roll,
                                   sum.remainder);
        if (!json)
            bv_cli_print("%s\n", line->str);
    }
    if (json)
        bv_cli_print_json(root);
}

BvExit bv_cli_losses(BvCall *call)
{
    g_autofree char *infantry = NULL;
    g_autofree char *cavalry = NULL;
    g_autofree char *scale_text = NULL;
    g_autofree char *result_text = NULL;
    g_autofree char *rolls_text = NULL;
    g_auto(GStrv) settings = NULL;
    gboolean json = FALSE;
    const GOptionEntry options[] = {
        {"infantry", 0, 0, G_OPTION_ARG_FILENAME, &infantry, N_("Infantry fallen"), "N"},
        {"cavalry", 0, 0, G_OPTION_ARG_FILENAME, &cavalry, N_("Cavalry fallen"), "N"},
        {"scale", 0, 0, G_OPTION_ARG_FILENAME, &scale_text, N_("What was counted"),
         "blocks|figures"},
        {"result", 0, 0, G_OPTION_ARG_FILENAME, &result_text,
         N_("For this side; drawn if not given"), "won|lost|drawn"},
        {"rolls", 0, 0, G_OPTION_ARG_FILENAME, &rolls_text,
         N_("The infantry’s die and the cavalry’s; rolled if not given"), "A,B"},
        {"option", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &settings, N_("A house rule"),
         N_("KEY=VALUE")},
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Write JSON"), NULL},
        {0},
    };
    if (!bv_cli_parse(call, options, 0, 0))
        return BV_EXIT_USAGE;
    if (infantry == NULL && cavalry == NULL)
        return bv_cli_misuse(call, _("Say how many fell, with --infantry and --cavalry."));

    g_autoptr(BvRules) rules = bv_rules_new(&bv_campaign_game);
    g_autoptr(GError) error = NULL;
    for (int i = 0; settings != NULL && settings[i] != NULL; i++)
        if (!bv_rules_set_option(rules, settings[i], &error))
            return bv_cli_misuse(call, error->message);

    guint64 fallen[2] = {0};
    guint64 rolls[2] = {(guint64)g_random_int_range(1, 7), (guint64)g_random_int_range(1, 7)};
    int scale = bv_theatre(rules)->edition;
    int standing = BV_STANDING_DRAWN;
    if (!bv_cli_number(call, "--infantry", infantry, MOST_FALLEN, &fallen[BV_ARM_INFANTRY]) ||
        !bv_cli_number(call, "--cavalry", cavalry, MOST_FALLEN, &fallen[BV_ARM_CAVALRY]) ||
        !bv_cli_word(call, scale_text, &bv_edition_words, NULL, &scale) ||
        !bv_cli_word(call, result_text, &bv_standing_words, NULL, &standing) ||
        !parse_rolls(call, rolls_text, rolls))
        return BV_EXIT_USAGE;
    const BvLossCase loss = {
        .scale = scale,
        .fraction = bv_campaign_rules(rules)->fraction,
        .standing = standing,
        .picked = G_MAXINT,
    };
    print_losses(loss, fallen, rolls, json);
    return BV_EXIT_OK;
}
