#include "store/setup.h"

#include "data-resources.h"
#include "store/reader.h"

xmlDoc *bv_setup_open_builtin(const char *name)
{
    g_autofree char *path = g_strconcat("/app/bivouac/Bivouac/data/", name, NULL);
    g_autoptr(GBytes) bytes = g_resource_lookup_data(bv_data_get_resource(), path, 0, NULL);
    g_autoptr(GError) error = NULL;
    xmlDoc *document = bytes != NULL ? bv_xml_parse(bytes, &error) : NULL;
    if (document == NULL)
        g_error("%s: %s", name, error != NULL ? error->message : "not built in");
    return document;
}

static gboolean overlay(BvRules *rules, const xmlDoc *document, const char *root_name,
                        GHashTable *sources, GError **error)
{
    const xmlNode *root = xmlDocGetRootElement(document);
    if (bv_xml_is(root, BV_SAVE_ROOT))
        return bv_xml_fail(root, error, _("This is a saved game, not a set-up: open it instead."));
    if (!bv_xml_is(root, root_name))
        return bv_xml_fail(root, error, _("This file should begin with <%s>."), root_name);
    int format = 0;
    const BvReader reader = {rules, BV_READ_OVERLAY, sources};
    return bv_xml_read_format(root, BV_SETUP_FORMAT, FALSE, &format, error) &&
           bv_read_fields(&reader, root, "format", rules->game->rules_fields, rules, error);
}

BvRules *bv_setup_read_standard(const BvGame *game, const char *const *standard, GError **error)
{
    g_autoptr(BvRules) rules = bv_rules_new(game);
    for (; *standard != NULL; standard++) {
        g_autoptr(xmlDoc) data = bv_setup_open_builtin(*standard);
        if (!overlay(rules, data, BV_DATA_ROOT, NULL, error)) {
            g_prefix_error(error, "%s: ", *standard);
            return NULL;
        }
    }
    return g_steal_pointer(&rules);
}

BvRules *bv_setup_read(const BvGame *game, const char *const *standard, const xmlDoc *setup,
                       GError **error)
{
    return bv_setup_read_with(game, standard, setup, bv_rules_prepare, error);
}

BvRules *bv_setup_read_with(const BvGame *game, const char *const *standard, const xmlDoc *setup,
                            BvPreparer prepare, GError **error)
{
    g_autoptr(BvRules) rules = bv_setup_read_standard(game, standard, error);
    g_autoptr(GHashTable) sources = g_hash_table_new(NULL, NULL);
    if (rules == NULL || !overlay(rules, setup, game->id, sources, error))
        return NULL;
    if (prepare == NULL || prepare(rules, error))
        return g_steal_pointer(&rules);
    const xmlNode *source = g_hash_table_lookup(sources, rules->at_fault);
    if (source != NULL)
        bv_xml_blame(source, NULL, error);
    return NULL;
}
