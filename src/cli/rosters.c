/* Commands that read and write rosters. */
#include <stdio.h>
#include <string.h>

#include "base/error.h"
#include "cli/cli.h"
#include "games/campaign/campaign.h"
#include "roster/armies.h"
#include "roster/export.h"
#include "store/file.h"
#include "store/setup.h"

/* FALSE if any row could not be read. */
static gboolean report_remarks(const BvRosterFile *roster, const char *path)
{
    g_autofree char *name = g_filename_display_name(path);
    gboolean sound = TRUE;
    for (guint i = 0; i < roster->remarks->len; i++) {
        const BvRemark *remark = &g_array_index(roster->remarks, BvRemark, i);
        g_autofree char *text = bv_remark_text(remark);
        if (remark->kind == BV_REMARK_NOTE)
            (void)fprintf(stderr, _("Note: %s\n"), text);
        else
            (void)fprintf(stderr, "bivouac-cli: %s: %s\n", name, text);
        sound = sound && remark->kind == BV_REMARK_NOTE;
    }
    return sound;
}

static char *side_key(const BvRosterSide *side)
{
    g_autofree char *lower = g_utf8_strdown(side->name, -1);
    return g_utf8_normalize(lower, -1, G_NORMALIZE_NFC);
}

/* In the order of the keys, so that the order of the rows changes nothing. */
static void print_json(const BvRosterFile *roster)
{
    g_autofree char *first = side_key(&roster->sides[0]);
    g_autofree char *last = side_key(&roster->sides[roster->n_sides - 1]);
    const int swap = strcmp(first, last) > 0;
    g_autoptr(JsonObject) root = json_object_new();
    JsonObject *sides = json_object_new();
    for (int i = 0; i < roster->n_sides; i++) {
        const BvPoolTotals *totals = &roster->sides[i ^ swap].totals;
        JsonObject *side = json_object_new();
        json_object_set_int_member(side, "sp", totals->sp);
        json_object_set_int_member(side, "leaders", totals->leaders);
        json_object_set_int_member(side, "points", totals->points);
        json_object_set_object_member(sides, (i ^ swap) == 0 ? first : last, side);
    }
    json_object_set_object_member(root, "sides", sides);
    bv_cli_print_json(root);
}

static void print_totals(const BvRosterFile *roster)
{
    for (int i = 0; i < roster->n_sides; i++) {
        g_autofree char *totals = bv_roster_totals_text(&roster->sides[i]);
        bv_cli_print(_("%s: %s\n"), roster->sides[i].name, totals);
    }
}

static gboolean write_campaign(const BvRosterFile *roster, BvRules *base, const char *path,
                               GError **error)
{
    if (base == NULL && roster->n_sides < 2)
        return BV_FAIL(error, BV_ERROR_REFUSED,
                       _("A campaign needs two sides, and the roster has one. Add the other, or "
                         "take it from a campaign with --setup."));
    g_autoptr(BvRules) rules = base != NULL ? bv_rules_ref(base) : bv_roster_make_campaign(roster);
    if ((base != NULL && !bv_roster_apply(roster, rules, error)) || !bv_rules_prepare(rules, error))
        return FALSE;
    g_autoptr(GBytes) file = bv_setup_write(rules, bv_catalog_entry(rules->game)->standard_data);
    return bv_file_replace(path, file, error);
}

BvExit bv_cli_army(BvCall *call)
{
    g_autofree char *output = NULL;
    g_autofree char *setup = NULL;
    gboolean json = FALSE;
    const GOptionEntry options[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Print JSON"), NULL},
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("The campaign file to write"),
         N_("CAMPAIGN.xml")},
        {"setup", 0, 0, G_OPTION_ARG_FILENAME, &setup,
         N_("The campaign whose troop types, prices and rules to use"), N_("NAME|PATH")},
        {0},
    };
    if (!bv_cli_parse(call, options, 1, 1))
        return BV_EXIT_USAGE;
    if (output != NULL && bv_file_is_same(call->args[1], output))
        return bv_cli_misuse(call,
                             _("The campaign would overwrite the roster. Give it another name."));

    g_autoptr(GError) error = NULL;
    g_autoptr(BvRules) base =
        setup != NULL ? bv_catalog_load_setup(bv_catalog_entry(&bv_campaign_game), setup, &error)
                      : NULL;
    g_autoptr(BvRosterFile) roster =
        error == NULL ? bv_roster_open(call->args[1], base, &error) : NULL;
    if (roster == NULL)
        return bv_cli_fail(error);
    if (!report_remarks(roster, call->args[1])) {
        if (roster->strange->len > 0 && base == NULL)
            (void)fprintf(stderr, _("Note: %s\n"),
                          _("For a campaign’s own nations and troop types, name it with --setup."));
        return BV_EXIT_FAILED;
    }
    if (output != NULL && !write_campaign(roster, base, output, &error))
        return bv_cli_fail(error);

    g_autofree char *cautions = bv_roster_cautions(roster);
    g_auto(GStrv) lines = g_strsplit(cautions, "\n", -1);
    for (int i = 0; lines[i] != NULL; i++)
        (void)fprintf(stderr, _("Note: %s\n"), lines[i]);
    (json ? print_json : print_totals)(roster);
    return BV_EXIT_OK;
}

BvExit bv_cli_export(BvCall *call)
{
    g_autofree char *output = NULL;
    const GOptionEntry options[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("The roster to write"),
         N_("OUT.csv")},
        {0},
    };
    if (!bv_cli_parse(call, options, 1, 1))
        return BV_EXIT_USAGE;
    if (output == NULL)
        return bv_cli_misuse(call, _("Name the roster with -o."));
    if (bv_file_is_same(call->args[1], output))
        return bv_cli_misuse(call, _("The roster would overwrite the game. Give it another name."));

    g_autoptr(GError) error = NULL;
    gboolean is_setup = FALSE;
    g_autoptr(BvMatch) match = bv_catalog_open_file(call->args[1], &is_setup, &error);
    if (match == NULL)
        return bv_cli_fail_to_read(call->args[1], error);
    const BvPosition *game = bv_match_game(match);
    if (game->rules->game != &bv_campaign_game) {
        g_autofree char *name = g_filename_display_name(call->args[1]);
        g_set_error(&error, BV_ERROR, BV_ERROR_REFUSED,
                    _("%s: This is a single fight, and only a campaign has pools to export."),
                    name);
        return bv_cli_fail(error);
    }
    g_autoptr(GBytes) roster =
        is_setup ? bv_roster_write_armies(game->rules) : bv_roster_write_pools(game);
    return bv_file_replace(output, roster, &error) ? BV_EXIT_OK : bv_cli_fail(error);
}
