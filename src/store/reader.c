#include "store/reader.h"

#include <string.h>

static gboolean read_struct(const BvReader *reader, const xmlNode *node, const char *own,
                            const BvField *fields, void *data, gboolean fresh, GError **error);

static gboolean missing(const xmlNode *node, const char *attribute, GError **error)
{
    return bv_xml_fail(node, error, _("The attribute “%s” is missing."), attribute);
}

/* Text pasted from a web page brings no-break spaces, which only a name may keep. */
static char *plain_spaces(const char *text)
{
    g_autoptr(GString) plain = g_string_new(NULL);
    for (; *text != '\0'; text = g_utf8_next_char(text)) {
        const gunichar letter = g_utf8_get_char(text);
        g_string_append_unichar(plain, g_unichar_isspace(letter) ? ' ' : letter);
    }
    return g_strstrip(bv_text_finish(g_steal_pointer(&plain)));
}

static char *get_words(const xmlNode *node, const char *attribute)
{
    g_autofree char *text = bv_xml_get(node, attribute);
    return text == NULL || g_str_is_ascii(text) ? g_steal_pointer(&text) : plain_spaces(text);
}

static gboolean is_blank(const xmlNode *node)
{
    if (xmlIsBlankNode((xmlNode *)node))
        return TRUE;
    g_autofree char *text = plain_spaces((const char *)node->content);
    return *text == '\0';
}

gboolean bv_read_word(const BvRules *rules, const xmlNode *node, const char *attribute,
                      const BvWords *words, int *value, GError **error)
{
    g_autofree char *text = get_words(node, attribute);
    if (text == NULL)
        return missing(node, attribute, error);
    return bv_words_parse(words, rules, text, value, error) || bv_xml_blame(node, attribute, error);
}

static gboolean refuse_name(const xmlNode *node, const xmlChar *name, const BvField *fields,
                            gboolean attribute, GError **error)
{
    g_autoptr(GString) known = g_string_new(NULL);
    for (const BvField *field = fields; field->name != NULL; field++)
        if (bv_field_is_value(field) == attribute)
            bv_text_add(known, ", ", "%s", field->name);
    g_autofree char *excerpt = bv_text_excerpt((const char *)name);
    if (known->len == 0)
        return bv_xml_fail(node, error, _("“%s” does not belong here."), excerpt);
    return bv_xml_fail(node, error, _("“%s” does not belong here. Use one of: %s."), excerpt,
                       known->str);
}

/* In a change, NAME-count gives a list's new length. */
static const BvField *counted_list(const BvField *fields, const char *attribute)
{
    if (!g_str_has_suffix(attribute, "-count"))
        return NULL;
    g_autofree char *name = g_strndup(attribute, strlen(attribute) - strlen("-count"));
    const BvField *field = bv_fields_find(fields, name);
    return field != NULL && field->kind == BV_FIELD_LIST ? field : NULL;
}

/* XML itself lets a name come again in another letter case. */
static gboolean is_repeated(const xmlAttr *attribute)
{
    for (const xmlAttr *at = attribute->prev; attribute->ns == NULL && at != NULL; at = at->prev)
        if (at->ns == NULL && xmlStrcasecmp(at->name, attribute->name) == 0)
            return TRUE;
    return FALSE;
}

static gboolean check_names(const BvReader *reader, const xmlNode *node, const char *own,
                            const BvField *fields, GError **error)
{
    for (const xmlAttr *at = node->properties; at != NULL; at = at->next) {
        const char *name = (const char *)at->name;
        const BvField *field = bv_fields_find(fields, name);
        const gboolean known = at->ns != NULL || (field != NULL && bv_field_is_value(field)) ||
                               (own != NULL && g_ascii_strcasecmp(name, own) == 0) ||
                               (reader->mode == BV_READ_CHANGE && counted_list(fields, name));
        if (!known)
            return refuse_name(node, at->name, fields, TRUE, error);
        if (reader->mode == BV_READ_OVERLAY && is_repeated(at))
            return bv_xml_fail(node, error, _("The attribute “%s” is given twice."), name);
    }
    for (const xmlNode *child = node->children; child != NULL; child = child->next) {
        if (child->type == XML_ELEMENT_NODE) {
            const BvField *field = bv_fields_find(fields, (const char *)child->name);
            if (field == NULL || bv_field_is_value(field))
                return refuse_name(child, child->name, fields, FALSE, error);
        } else if (child->type != XML_COMMENT_NODE && child->type != XML_PI_NODE &&
                   !is_blank(child)) {
            g_autofree char *excerpt = bv_text_excerpt((const char *)child->content);
            return bv_xml_fail(node, error, _("The text “%s” does not belong here."),
                               g_strstrip(excerpt));
        }
    }
    return TRUE;
}

static gboolean read_value(const BvReader *reader, const xmlNode *node, const BvField *field,
                           void *data, gboolean fresh, GError **error)
{
    g_autofree char *text =
        field->kind == BV_FIELD_TEXT ? bv_xml_get(node, field->name) : get_words(node, field->name);
    if (reader->sources != NULL)
        g_hash_table_insert(reader->sources, (char *)data + field->offset, (xmlNode *)node);
    if (text != NULL)
        return bv_field_parse(field, reader->rules, reader->rules->strings, text, data, error) ||
               bv_xml_blame(node, field->name, error);
    const gboolean needed =
        (fresh && field->required) || (reader->mode == BV_READ_WHOLE && !bv_field_is_text(field));
    return !needed || missing(node, field->name, error);
}

static gboolean append(const xmlNode *child, const BvField *field, void *data, int *index,
                       GError **error)
{
    *index = bv_field_count(field, data);
    if (*index == field->max)
        return bv_xml_fail(child, error, _("There are more of these than the limit of %d."),
                           field->max);
    bv_field_resize(field, data, *index + 1);
    return TRUE;
}

static int find_by_id(const xmlNode *child, const BvField *field, const void *data)
{
    g_autofree char *id = get_words(child, field->key);
    const BvField *key = bv_fields_find(field->members, field->key);
    for (int i = 0; id != NULL && i < bv_field_count(field, data); i++)
        if (g_ascii_strcasecmp(bv_field_get_text(key, bv_field_element(field, data, i)), id) == 0)
            return i;
    return BV_NONE;
}

/* Which struct of the field an element describes, and the attribute that says so. */
typedef struct {
    int index;
    const char *key;
    gboolean fresh;
} Slot;

static gboolean find_slot(const BvReader *reader, const xmlNode *child, const BvField *field,
                          void *data, Slot *slot, GError **error)
{
    *slot = (Slot){0};
    if (field->kind == BV_FIELD_TABLE) {
        slot->key = field->key;
        if (!bv_read_word(reader->rules, child, field->key, field->words, &slot->index, error))
            return FALSE;
    } else if (field->kind == BV_FIELD_LIST && reader->mode == BV_READ_CHANGE) {
        slot->key = "at";
        if (!bv_read_word(reader->rules, child, "at", &bv_number_words, &slot->index, error))
            return FALSE;
        slot->index--;
    } else if (field->kind == BV_FIELD_LIST) {
        slot->index = field->key != NULL ? find_by_id(child, field, data) : BV_NONE;
        slot->fresh = slot->index == BV_NONE;
        return !slot->fresh || append(child, field, data, &slot->index, error);
    }
    if (slot->index < 0 || slot->index >= bv_field_count(field, data))
        return bv_xml_fail(child, error, _("There are more of these than the limit of %d."),
                           bv_field_count(field, data));
    slot->fresh = field->whole && reader->mode == BV_READ_OVERLAY;
    if (slot->fresh)
        bv_field_reset_element(field, data, slot->index);
    return TRUE;
}

static gboolean prepare_list(const BvReader *reader, const xmlNode *node, const BvField *field,
                             void *data, GError **error)
{
    if (reader->mode != BV_READ_CHANGE) {
        /* Entries with ids are amended one by one. Any other list is replaced. */
        if (field->key == NULL && bv_xml_child(node, field->name) != NULL)
            bv_field_resize(field, data, 0);
        return TRUE;
    }
    g_autofree char *attribute = g_strconcat(field->name, "-count", NULL);
    g_autofree char *text = bv_xml_get(node, attribute);
    if (text == NULL)
        return TRUE;
    const BvField counter = {attribute, BV_FIELD_NUMBER, .size = sizeof(int), .max = field->max};
    int count = 0;
    if (!bv_field_parse(&counter, NULL, NULL, text, &count, error))
        return bv_xml_blame(node, attribute, error);
    bv_field_resize(field, data, count);
    return TRUE;
}

static gboolean read_children(const BvReader *reader, const xmlNode *node, const BvField *field,
                              void *data, GError **error)
{
    if (field->kind == BV_FIELD_LIST && !prepare_list(reader, node, field, data, error))
        return FALSE;
    g_autofree guint8 *seen = NULL;
    int n_seen = 0;
    for (const xmlNode *child = node->children; child != NULL; child = child->next) {
        if (!bv_xml_is(child, field->name))
            continue;
        Slot slot;
        if (!find_slot(reader, child, field, data, &slot, error))
            return FALSE;
        if (seen == NULL)
            seen = g_malloc0((gsize)MAX(field->max, 1));
        if (seen[slot.index]++)
            return bv_xml_fail(child, error, _("This one is given twice."));
        n_seen++;
        if (!read_struct(reader, child, slot.key, field->members,
                         bv_field_element(field, data, slot.index), slot.fresh, error))
            return FALSE;
    }
    if (reader->mode == BV_READ_WHOLE && n_seen < bv_field_count(field, data))
        return bv_xml_fail(node, error, _("A <%s> is missing."), field->name);
    return TRUE;
}

static gboolean read_struct(const BvReader *reader, const xmlNode *node, const char *own,
                            const BvField *fields, void *data, gboolean fresh, GError **error)
{
    if (!check_names(reader, node, own, fields, error))
        return FALSE;
    for (const BvField *field = fields; field->name != NULL; field++) {
        const gboolean read = bv_field_is_value(field)
                                  ? read_value(reader, node, field, data, fresh, error)
                                  : read_children(reader, node, field, data, error);
        if (!read)
            return FALSE;
    }
    return TRUE;
}

gboolean bv_read_fields(const BvReader *reader, const xmlNode *node, const char *own,
                        const BvField *fields, void *data, GError **error)
{
    return read_struct(reader, node, own, fields, data, FALSE, error);
}
