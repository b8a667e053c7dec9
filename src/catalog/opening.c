/* Opens a set-up or a save of whichever game. */
#include "base/error.h"
#include "catalog/catalog.h"
#include "games/battle/battle.h"
#include "games/battle/map-alone.h"
#include "store/save.h"
#include "store/setup.h"

static void blame_setup(GError **error, const char *path)
{
    bv_xml_blame_file(error, path, _("Mend the file and try again."));
}

static BvRules *load(const BvCatalogEntry *entry, const char *setup, BvPreparer prepare,
                     GError **error)
{
    if (setup == NULL)
        setup = entry->setups[0];
    g_autoptr(xmlDoc) document = NULL;
    if (g_strv_contains(entry->setups, setup)) {
        g_autofree char *name = g_strdup_printf("%s/%s.xml", entry->setup_folder, setup);
        document = bv_setup_open_builtin(name);
    } else if (!g_file_test(setup, G_FILE_TEST_EXISTS)) {
        g_autofree char *name = g_filename_display_name(setup);
        g_autofree char *known = g_strjoinv(", ", (char **)entry->setups);
        g_set_error(error, BV_ERROR, BV_ERROR_FILE,
                    _("%s: There is no such file, and no such set-up. The set-ups are: %s."), name,
                    known);
        return NULL;
    } else {
        document = bv_xml_load(setup, error);
    }
    BvRules *rules = document != NULL ? bv_setup_read_with(entry->game, entry->standard_data,
                                                           document, prepare, error)
                                      : NULL;
    if (rules == NULL)
        blame_setup(error, setup);
    return rules;
}

BvRules *bv_catalog_load_setup(const BvCatalogEntry *entry, const char *setup, GError **error)
{
    return load(entry, setup, bv_rules_prepare, error);
}

BvRules *bv_catalog_load_map(const char *setup, GError **error)
{
    return load(bv_catalog_entry(&bv_battle_game), setup, bv_map_alone_adopt, error);
}

static gboolean prepare_to_show(BvRules *rules, GError **error)
{
    return (bv_battle_is_map_alone(rules) ? bv_map_alone_adopt : bv_rules_prepare)(rules, error);
}

BvMatch *bv_catalog_unplayed(const BvRules *rules)
{
    BvMatch *match = bv_match_new(&bv_catalog_lookup, 0, BV_DICE_TABLE);
    bv_position_start(bv_history_open_game(&match->history, rules)->play->position);
    bv_history_close(&match->history);
    return match;
}

static BvMatch *open_setup(const xmlDoc *document, GError **error)
{
    const xmlNode *root = xmlDocGetRootElement(document);
    const BvCatalogEntry *entry = bv_catalog_find((const char *)root->name, NULL);
    if (entry == NULL) {
        bv_xml_fail(root, error, _("This is neither a saved game nor a set-up of Bivouac."));
        return NULL;
    }
    g_autoptr(BvRules) rules =
        bv_setup_read_with(entry->game, entry->standard_data, document, prepare_to_show, error);
    return rules != NULL ? bv_catalog_unplayed(rules) : NULL;
}

BvMatch *bv_catalog_open_file(const char *path, gboolean *is_setup, GError **error)
{
    g_autoptr(xmlDoc) document = bv_xml_load(path, error);
    BvMatch *match = NULL;
    if (document != NULL) {
        *is_setup = !bv_xml_is(xmlDocGetRootElement(document), BV_SAVE_ROOT);
        match = *is_setup ? open_setup(document, error)
                          : bv_save_from_document(&bv_catalog_lookup, document, error);
    }
    if (match == NULL)
        blame_setup(error, path);
    return match;
}

char *bv_catalog_check_file(const char *path, char **cautions, GError **error)
{
    gboolean is_setup = FALSE;
    g_autoptr(BvMatch) match = bv_catalog_open_file(path, &is_setup, error);
    if (match == NULL)
        return NULL;
    const BvRules *rules = bv_match_game(match)->rules;
    const BvCatalogEntry *entry = bv_catalog_entry(rules->game);
    if (!is_setup)
        return g_strdup_printf(_("a saved game of “%s”"), bv_translate(rules->title));
    *cautions = entry->cautions != NULL ? entry->cautions(rules) : NULL;
    return g_strdup_printf(rules->game == &bv_map_alone_game ? _("the map “%s”")
                                                             : _("the set-up “%s”"),
                           bv_translate(rules->title));
}
