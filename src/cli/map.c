/* A saved map for a campaign's battle. */
#include "cli/cli.h"
#include "games/battle/rules.h"
#include "kit/saved-map.h"

BvExit bv_cli_map(BvCall *call)
{
    if (!bv_cli_parse(call, NULL, 2, 2))
        return BV_EXIT_USAGE;
    g_autoptr(BvMatch) match = bv_cli_open(call);
    if (match == NULL)
        return BV_EXIT_FAILED;
    g_autoptr(GError) error = NULL;
    g_autoptr(BvRules) scenario = bv_catalog_load_map(call->args[2], &error);
    if (scenario == NULL)
        return bv_cli_fail(error);

    const BvSavedMap map = bv_map_to_saved(&bv_battle_rules(scenario)->map);
    const guint first = match->history.entries->len;
    g_autoptr(GString) why = g_string_new(NULL);
    if (bv_match_judge_map(match, &map, why) == BV_WARNED)
        bv_cli_print(_("Note: %s\n"), why->str);
    if (!bv_match_use_map(match, &map, &error)) {
        g_autofree char *name = g_filename_display_name(call->args[2]);
        g_prefix_error(&error, _("The map of %s was refused, and nothing was saved. "), name);
        return bv_cli_fail(error);
    }
    return bv_cli_save_and_tell(call, match, first);
}
