/* Changed bytes are seldom XML any more, and a changed word is seldom in its vocabulary. So this
 * changes the tree, with values from the field tables and from the inputs that it has seen. */
#include <string.h>

#include "harness.h"
#include "kit/battle.h"
#include "store/xml.h"

#define MOST_REMEMBERED 200

static GHashTable *tables;   /* an element's name: the field tables that it may stand for */
static GHashTable *words;    /* "element attribute": values that it has had */
static GHashTable *examples; /* "parent element": copies of such elements */

static GPtrArray *list_in(GHashTable *table, const char *key)
{
    GPtrArray *list = g_hash_table_lookup(table, key);
    if (list == NULL)
        g_hash_table_insert(table, g_strdup(key), list = g_ptr_array_new());
    return list;
}

static GPtrArray *list_for(GHashTable *table, const xmlNode *node, const char *name)
{
    g_autofree char *key = g_strconcat((const char *)node->name, " ", name, NULL);
    return list_in(table, key);
}

static void *any_in(const GPtrArray *list, BvRng *rng)
{
    return list->len > 0 ? list->pdata[bv_rng_below(rng, (int)list->len)] : NULL;
}

static void learn_table(const char *element, const BvField *fields)
{
    if (fields == NULL || g_ptr_array_find(list_in(tables, element), fields, NULL))
        return;
    g_ptr_array_add(list_in(tables, element), (void *)fields);
    for (; fields->name != NULL; fields++)
        learn_table(fields->name, fields->members);
}

static void learn_games(void)
{
    tables = g_hash_table_new(g_str_hash, g_str_equal);
    words = g_hash_table_new(g_str_hash, g_str_equal);
    examples = g_hash_table_new(g_str_hash, g_str_equal);
    learn_table("briefing", bv_briefing_fields);
    for (const BvCatalogEntry *entry = bv_catalog; entry->game != NULL; entry++) {
        learn_table(entry->game->id, entry->game->rules_fields);
        learn_table("rules", entry->game->rules_fields);
        learn_table("position", entry->game->state_fields);
        learn_table("change", entry->game->state_fields);
    }
}

/* With a NULL attribute, it is the element's text. */
static GPtrArray *words_of(const xmlNode *node, const char *attribute)
{
    return list_for(words, node, attribute != NULL ? attribute : "");
}

static void learn_value(const xmlNode *node, const char *attribute, BvRng *rng)
{
    GPtrArray *list = words_of(node, attribute);
    g_autofree char *value = bv_xml_get(node, attribute);
    if (value == NULL || g_ptr_array_find_with_equal_func(list, value, g_str_equal, NULL))
        return;
    if (list->len == MOST_REMEMBERED)
        g_free(g_ptr_array_steal_index_fast(list, (guint)bv_rng_below(rng, MOST_REMEMBERED)));
    g_ptr_array_add(list, g_steal_pointer(&value));
}

static void learn_element(xmlNode *node, BvRng *rng)
{
    for (const xmlAttr *at = node->properties; at != NULL; at = at->next)
        learn_value(node, (const char *)at->name, rng);
    if (bv_xml_is(node, "event"))
        learn_value(node, NULL, rng);
    for (xmlNode *child = xmlFirstElementChild(node); child != NULL;
         child = xmlNextElementSibling(child)) {
        GPtrArray *list = list_for(examples, node, (const char *)child->name);
        if (list->len < MOST_REMEMBERED && xmlChildElementCount(child) < 8 && one_in(rng, 4))
            g_ptr_array_add(list, xmlCopyNode(child, 1));
        learn_element(child, rng);
    }
}

/* Each name is as likely as another, so that a long list does not drown its neighbours. */
static xmlNode *any_child(xmlNode *node, BvRng *rng)
{
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    xmlNode *chosen = NULL;
    int alike = 0;
    for (xmlNode *child = xmlFirstElementChild(node); child != NULL;
         child = xmlNextElementSibling(child)) {
        if (g_hash_table_add(names, (void *)child->name) &&
            one_in(rng, (int)g_hash_table_size(names))) {
            chosen = child;
            alike = 1;
        } else if (chosen != NULL && xmlStrEqual(child->name, chosen->name) &&
                   one_in(rng, ++alike)) {
            chosen = child;
        }
    }
    return chosen;
}

static xmlNode *any_element(xmlNode *root, BvRng *rng)
{
    xmlNode *node = root;
    /* A save's positions have the most ways to be wrong. */
    for (int i = 0; i < 3 && bv_xml_is(root, BV_SAVE_ROOT) && !bv_xml_is(node, "position"); i++)
        node = any_child(root, rng) ?: root;
    for (xmlNode *child; !one_in(rng, 5) && (child = any_child(node, rng)) != NULL;)
        node = child;
    return node;
}

/* The one that knows most of the names in the element. */
static const BvField *table_for(xmlNode *node, BvRng *rng)
{
    const GPtrArray *list = list_in(tables, (const char *)node->name);
    const BvField *best = NULL;
    int most = -1;
    for (guint i = 0; i < list->len; i++) {
        int known = bv_rng_below(rng, 8);
        for (const xmlAttr *at = node->properties; at != NULL; at = at->next)
            known += bv_fields_find(list->pdata[i], (const char *)at->name) != NULL ? 8 : 0;
        if (known > most) {
            best = list->pdata[i];
            most = known;
        }
    }
    return best;
}

static const BvField *any_field(const BvField *fields, gboolean value, BvRng *rng)
{
    const BvField *chosen = NULL;
    for (int count = 0; fields != NULL && fields->name != NULL; fields++)
        if (bv_field_is_value(fields) == value && one_in(rng, ++count))
            chosen = fields;
    return chosen;
}

static const char *any_listed(const BvWords *vocabulary, BvRng *rng)
{
    if (vocabulary == NULL || vocabulary->list == NULL)
        return NULL;
    return vocabulary->list[bv_rng_below(rng, bv_words_count(vocabulary, NULL))].id;
}

static char *any_number(const BvField *field, BvRng *rng)
{
    const int span = (int)MIN((gint64)field->max - field->min, 100000);
    const int numbers[] = {field->min, field->max, field->min + 1, field->max - 1,
                           field->min + bv_rng_below(rng, span + 1)};
    return g_strdup_printf("%d", ANY_OF(rng, numbers));
}

static char *other_word(const char *old, const char *known, BvRng *rng)
{
    gint64 number = 0;
    if (g_ascii_string_to_signed(old, 10, G_MININT, G_MAXINT, &number, NULL) && one_in(rng, 2))
        return g_strdup_printf("%" G_GINT64_FORMAT, number + bv_rng_below(rng, 7) - 3);
    g_auto(GStrv) parts = bv_words_split(known != NULL ? known : "");
    if (parts[0] == NULL || one_in(rng, 3))
        return g_strdup(any_edge(rng));
    return g_strdup(parts[bv_rng_below(rng, (int)g_strv_length(parts))]);
}

/* Replaces one of the words, or adds one. */
static char *change_a_word(const char *old, const char *known, BvRng *rng)
{
    g_auto(GStrv) parts = bv_words_split(old != NULL ? old : "");
    const int count = (int)g_strv_length(parts);
    if (count == 0 || (count > 1 && one_in(rng, 6))) {
        g_autofree char *word = other_word("", known, rng);
        return g_strjoin(" ", word, old, NULL);
    }
    char **part = &parts[bv_rng_below(rng, count)];
    g_autofree char *before = *part;
    *part = other_word(before, known, rng);
    return g_strjoinv(" ", parts);
}

static char *new_value(const xmlNode *node, const char *attribute, const BvField *field, BvRng *rng)
{
    g_autofree char *old = bv_xml_get(node, attribute);
    const char *known = any_in(words_of(node, attribute), rng);
    const char *listed = field != NULL ? any_listed(field->words, rng) : NULL;
    if (field != NULL && field->kind == BV_FIELD_NUMBER && !one_in(rng, 3))
        return any_number(field, rng);
    if (field != NULL && field->kind == BV_FIELD_TEXT)
        return g_strdup(any_name(rng));
    if (listed != NULL && field->kind != BV_FIELD_WORD && one_in(rng, 2))
        return g_strjoin(" ", listed, old, NULL);
    if (listed != NULL && !one_in(rng, 6))
        return g_strdup(listed);
    return known != NULL && one_in(rng, 2) ? g_strdup(known) : change_a_word(old, known, rng);
}

static void set_value(xmlNode *node, const char *attribute, const BvField *field, BvRng *rng)
{
    g_autofree char *value = new_value(node, attribute, field, rng);
    if (attribute != NULL) {
        xmlSetProp(node, (const xmlChar *)attribute, (const xmlChar *)value);
    } else {
        xmlNodeSetContent(node, NULL);
        xmlNodeAddContent(node, (const xmlChar *)value);
    }
}

static xmlAttr *any_attribute(const xmlNode *node, BvRng *rng)
{
    xmlAttr *chosen = NULL;
    int count = 0;
    for (xmlAttr *at = node->properties; at != NULL; at = at->next)
        chosen = one_in(rng, ++count) ? at : chosen;
    return chosen;
}

static void change_value(xmlNode *node, BvRng *rng)
{
    const BvField *fields = table_for(node, rng);
    const BvField *field = any_field(fields, TRUE, rng);
    const xmlAttr *at = any_attribute(node, rng);
    const char *name = at != NULL ? (const char *)at->name : NULL;
    if (bv_xml_is(node, "event") && !one_in(rng, 8))
        set_value(node, NULL, NULL, rng);
    else if (field != NULL && (name == NULL || one_in(rng, 2)))
        set_value(node, field->name, field, rng);
    else if (name != NULL)
        set_value(node, name, fields != NULL ? bv_fields_find(fields, name) : NULL, rng);
}

static void add_child(xmlNode *node, BvRng *rng)
{
    const BvField *field = any_field(table_for(node, rng), FALSE, rng);
    if (field == NULL)
        return;
    xmlNode *example = any_in(list_for(examples, node, field->name), rng);
    if (example != NULL && !one_in(rng, 4)) {
        xmlAddChild(node, xmlDocCopyNode(example, node->doc, 1));
        return;
    }
    xmlNode *child = xmlNewChild(node, NULL, (const xmlChar *)field->name, NULL);
    if (field->key != NULL)
        set_value(child, field->key, &(BvField){.kind = BV_FIELD_WORD, .words = field->words}, rng);
    for (const BvField *member = field->members; member->name != NULL; member++)
        if (bv_field_is_value(member) && member->required)
            set_value(child, member->name, member, rng);
    change_value(child, rng);
}

static void drop(xmlNode *node)
{
    xmlUnlinkNode(node);
    xmlFreeNode(node);
}

static void drop_with_later(xmlNode *node)
{
    for (xmlNode *next;
         (next = xmlNextElementSibling(node)) != NULL && xmlStrEqual(next->name, node->name);)
        drop(next);
    drop(node);
}

static void repeat(xmlNode *node, BvRng *rng)
{
    for (int copies = one_in(rng, 4) ? bv_rng_below(rng, 70) : 0; copies >= 0; copies--)
        xmlAddNextSibling(node, xmlCopyNode(node, 1));
}

static void change_tree(xmlNode *root, BvRng *rng)
{
    xmlNode *node = any_element(root, rng);
    const int way = bv_rng_below(rng, node == root ? 4 : 24);
    if (way == 0 || way == 1)
        add_child(node, rng);
    else if (way == 4)
        drop(node);
    else if (way == 5)
        drop_with_later(node);
    else if (way == 6)
        repeat(node, rng);
    else if (way == 7 && xmlNextElementSibling(node) != NULL)
        xmlAddNextSibling(xmlNextElementSibling(node), node);
    else if (way == 8 && node->properties != NULL)
        xmlRemoveProp(any_attribute(node, rng));
    else
        change_value(node, rng);
}

size_t mutate_xml(uint8_t *data, size_t size, size_t room, unsigned int seed)
{
    BvRng rng = {seed};
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    g_autoptr(xmlDoc) document = one_in(&rng, 25) ? NULL : bv_xml_parse(bytes, NULL);
    if (document == NULL)
        return LLVMFuzzerMutate(data, size, room);
    if (tables == NULL)
        learn_games();
    xmlNode *root = xmlDocGetRootElement(document);
    if (one_in(&rng, 8))
        learn_element(root, &rng);
    do
        change_tree(root, &rng);
    while (one_in(&rng, 3));

    xmlChar *text = NULL;
    int length = 0;
    xmlDocDumpMemoryEnc(document, &text, &length, "UTF-8");
    size = hand_over(text != NULL ? (const char *)text : "", data, size, room);
    xmlFree(text);
    return size;
}
