#include "store/upgrade.h"

#include "store/save.h"
#include "store/setup.h"
#include "store/writer.h"

static xmlDoc *parse_own(GString *text)
{
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(text);
    return bv_xml_parse(bytes, NULL);
}

static void add_missing_attributes(xmlNode *node, const xmlNode *model)
{
    for (const xmlAttr *at = model->properties; node != NULL && at != NULL; at = at->next) {
        g_autofree char *present = bv_xml_get(node, (const char *)at->name);
        g_autofree char *value = bv_xml_get(model, (const char *)at->name);
        if (present == NULL)
            xmlSetProp(node, at->name, (const xmlChar *)value);
    }
}

/* Copies the model's children of this name, if the node has none. */
static void add_missing_children(xmlNode *node, const xmlNode *model, const char *name)
{
    if (bv_xml_child(node, name) != NULL)
        return;
    for (xmlNode *child = model->children; child != NULL; child = child->next)
        if (bv_xml_is(child, name))
            xmlAddChild(node, xmlDocCopyNode(child, node->doc, TRUE));
}

static const xmlNode *find_troop(const xmlNode *rules, const xmlNode *troop)
{
    g_autofree char *id = bv_xml_get(troop, "id");
    for (const xmlNode *child = rules->children; child != NULL; child = child->next) {
        g_autofree char *other = bv_xml_is(child, "troop") ? bv_xml_get(child, "id") : NULL;
        if (other != NULL && g_strcmp0(id, other) == 0)
            return child;
    }
    return NULL;
}

static void mark_grenadiers(xmlNode *rules, const xmlNode *standard)
{
    for (xmlNode *troop = rules->children; troop != NULL; troop = troop->next) {
        const xmlNode *model = bv_xml_is(troop, "troop") ? find_troop(standard, troop) : NULL;
        g_autofree char *wanted = model != NULL ? bv_xml_get(model, "class") : NULL;
        g_autofree char *present = model != NULL ? bv_xml_get(troop, "class") : NULL;
        if (present == NULL || g_strcmp0(wanted, "grenadier") != 0)
            continue;
        g_autofree char *both = g_strconcat(present, " grenadier", NULL);
        xmlSetProp(troop, (const xmlChar *)"class", (const xmlChar *)both);
    }
}

/* The named parts of a campaign's standard rule data, as a save would hold them. */
static xmlDoc *standard_rules(const BvLookup *lookup, const char *const *names)
{
    static const char *const files[] = {"troops.xml", "battle.xml", "skirmishes.xml",
                                        "miniatures.xml", NULL};
    const BvGame *game = lookup->by_id("campaign");
    g_autoptr(BvRules) standard = bv_setup_read_standard(game, files, NULL);
    BvField wanted[5] = {0};
    for (gsize i = 0; names[i] != NULL && i + 1 < G_N_ELEMENTS(wanted); i++)
        wanted[i] = *bv_fields_find(game->rules_fields, names[i]);
    GString *text = g_string_new(NULL);
    bv_write_fields(text, standard, "rules", wanted, standard, 0);
    return parse_own(text);
}

/* Format 1 had no rule data for battles on screen, so it takes the standard data. */
static void add_battle_data(const BvLookup *lookup, xmlNode *root)
{
    static const char *const names[] = {"troop", "battle", "battle-card", "ground", NULL};
    xmlNode *rules = (xmlNode *)bv_xml_child(root, "rules");
    g_autoptr(xmlDoc) document = standard_rules(lookup, names);
    const xmlNode *model = xmlDocGetRootElement(document);
    if (rules == NULL)
        return;
    add_missing_attributes((xmlNode *)bv_xml_child(rules, "battle"), bv_xml_child(model, "battle"));
    add_missing_children(rules, model, "battle-card");
    add_missing_children(rules, model, "ground");
    mark_grenadiers(rules, model);
}

static gboolean is_at_step(const xmlNode *position, const char *const *kinds)
{
    const xmlNode *step = bv_xml_is(position, "position") ? bv_xml_child(position, "step") : NULL;
    g_autofree char *kind = step != NULL ? bv_xml_get(step, "kind") : NULL;
    return kind != NULL && g_strv_contains(kinds, kind);
}

/* Gives a blank group of the game's state to the position that stands at one of those steps. */
static void add_blank_group(xmlNode *root, const BvGame *game, const char *const *steps,
                            const char *name)
{
    const BvField wanted[] = {*bv_fields_find(game->state_fields, name), {0}};
    g_autoptr(BvRules) rules = bv_rules_new(game);
    g_autofree void *blank = g_malloc0(game->state_size);
    bv_fields_init(wanted, blank);
    GString *text = g_string_new(NULL);
    bv_write_fields(text, rules, "position", wanted, blank, 0);
    g_autoptr(xmlDoc) document = parse_own(text);
    xmlNode *node = root->children;
    while (node != NULL && !is_at_step(node, steps))
        node = node->next;
    if (node != NULL)
        add_missing_children(node, xmlDocGetRootElement(document), name);
}

/* A table battle of format 1 had no panel and no map. */
static void add_table_groups(const BvLookup *lookup, xmlNode *root)
{
    static const char *const steps[] = {"battle-form", NULL};
    add_blank_group(root, lookup->by_id("table-battle"), steps, "table");
    add_blank_group(root, lookup->by_id("table-battle"), steps, "map");
}

static void upgrade_format_1(const BvLookup *lookup, xmlNode *root)
{
    add_battle_data(lookup, root);
    add_table_groups(lookup, root);
}

/* The same for skirmishes, in a campaign of format 2. */
static void add_skirmish_data(const BvLookup *lookup, xmlNode *root)
{
    static const char *const names[] = {"skirmish-block", "skirmish-numbers", NULL};
    xmlNode *rules = (xmlNode *)bv_xml_child(root, "rules");
    if (rules == NULL || bv_xml_child(rules, "skirmish") == NULL)
        return;
    g_autoptr(xmlDoc) document = standard_rules(lookup, names);
    for (const char *const *name = names; *name != NULL; name++)
        add_missing_children(rules, xmlDocGetRootElement(document), *name);
}

/* A table skirmish of format 2 had no map. */
static void add_skirmish_map(const BvLookup *lookup, xmlNode *root)
{
    static const char *const steps[] = {"skirmish-forces", "skirmish-form", "skirmish-closing-roll",
                                        NULL};
    add_blank_group(root, lookup->by_id("table-skirmish"), steps, "map");
}

static void upgrade_format_2(const BvLookup *lookup, xmlNode *root)
{
    add_skirmish_data(lookup, root);
    add_skirmish_map(lookup, root);
}

/* A campaign of format 3 had no numbers for the miniatures game. */
static void upgrade_format_3(const BvLookup *lookup, xmlNode *root)
{
    static const char *const names[] = {"house", NULL};
    xmlNode *rules = (xmlNode *)bv_xml_child(root, "rules");
    g_autofree char *game = bv_xml_get(root, "game");
    if (rules == NULL || game == NULL || g_ascii_strcasecmp(game, "campaign") != 0)
        return;
    g_autoptr(xmlDoc) document = standard_rules(lookup, names);
    add_missing_children(rules, xmlDocGetRootElement(document), "house");
}

void bv_save_upgrade(const BvLookup *lookup, xmlDoc *document, int format)
{
    /* upgrades[n - 1] turns a document of format n into one of format n + 1. */
    static void (*const upgrades[BV_SAVE_FORMAT - 1])(const BvLookup *lookup, xmlNode *root) = {
        upgrade_format_1, upgrade_format_2, upgrade_format_3};
    for (; format < BV_SAVE_FORMAT; format++)
        upgrades[format - 1](lookup, xmlDocGetRootElement(document));
}
