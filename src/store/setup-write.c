/* The inverse of laying a set-up over the standard data. */
#include <string.h>

#include "kit/theatre.h"
#include "store/setup.h"

#define LINE_WIDTH 100

typedef struct {
    GString *out;
    const BvRules *rules;
} Writer;

typedef struct {
    const BvField *field;
    int index;
    const void *data;
    const void *standard; /* what a reader has before it meets this element */
    gboolean fresh;       /* it starts blank, and so needs its required attributes */
    int depth;
} Element;

static void write_escaped(GString *out, const char *text)
{
    for (; *text != '\0'; text = g_utf8_next_char(text)) {
        const gunichar letter = g_utf8_get_char(text);
        if (letter == '&')
            g_string_append(out, "&amp;");
        else if (letter == '<')
            g_string_append(out, "&lt;");
        else if (letter == '"')
            g_string_append(out, "&quot;");
        else if (letter < ' ' || letter == 0xfffe || letter == 0xffff)
            g_string_append_c(out, ' '); /* XML has no way to hold these */
        else
            g_string_append_unichar(out, letter);
    }
}

static gsize column_of(const GString *out)
{
    gsize start = out->len;
    while (start > 0 && out->str[start - 1] != '\n')
        start--;
    return out->len - start;
}

static void write_attribute(const Writer *writer, const Element *element, const char *name,
                            const char *value)
{
    const int margin = 2 * element->depth + 1 + (int)strlen(element->field->name);
    const gsize column = column_of(writer->out);
    if (column > (gsize)margin && column + strlen(name) + strlen(value) > LINE_WIDTH)
        g_string_append_printf(writer->out, "\n%*s", margin, "");
    g_string_append_printf(writer->out, " %s=\"", name);
    write_escaped(writer->out, value);
    g_string_append_c(writer->out, '"');
}

/* Preparing gives every name an id, which is left out where a reader would make the same one. */
static gboolean is_made_from_name(const Writer *writer, const Element *element,
                                  const BvField *field)
{
    const BvField *name_field = bv_fields_find(element->field->members, "name");
    if (field->kind != BV_FIELD_ID || field->required || name_field == NULL)
        return FALSE;
    const char *name = bv_field_get_text(name_field, element->data);
    if (name == NULL)
        return FALSE;
    const BvTheatre *theatre = bv_theatre(writer->rules);
    int namesakes = 0;
    for (int i = 0; i < theatre->n_names; i++)
        namesakes += g_str_equal(theatre->names[i].text, name);
    g_autofree char *slug = bv_text_slug(name);
    return namesakes <= 1 && g_strcmp0(slug, bv_field_get_text(field, element->data)) == 0;
}

static gboolean is_wanted(const Writer *writer, const Element *element, const BvField *field)
{
    if ((element->fresh && field->required) || g_strcmp0(field->name, element->field->key) == 0)
        return TRUE;
    return !bv_field_equal(field, element->standard, element->data) &&
           !is_made_from_name(writer, element, field);
}

static void write_attributes(const Writer *writer, const Element *element)
{
    const BvField *self = element->field;
    g_autoptr(GString) value = g_string_new(NULL);
    if (self->kind == BV_FIELD_TABLE) {
        bv_words_write(self->words, writer->rules, element->index, value);
        write_attribute(writer, element, self->key, value->str);
    } else if (element->depth == 0) {
        write_attribute(writer, element, "format", G_STRINGIFY(BV_SETUP_FORMAT));
    }
    for (const BvField *field = self->members; field->name != NULL; field++) {
        if (!bv_field_is_value(field) || !is_wanted(writer, element, field))
            continue;
        bv_field_write(field, writer->rules, element->data, g_string_truncate(value, 0));
        write_attribute(writer, element, field->name, value->str);
    }
}

/* The struct that a reader would amend; NULL if it would begin a new one. */
static const void *find_standard(const Element *parent, const BvField *field, int index)
{
    if (field->kind != BV_FIELD_LIST)
        return bv_field_element(field, parent->standard, index);
    if (field->key == NULL)
        return NULL;
    const BvField *key = bv_fields_find(field->members, field->key);
    for (int i = 0; i < bv_field_count(field, parent->standard); i++) {
        const void *entry = bv_field_element(field, parent->standard, i);
        if (bv_field_equal(key, entry, bv_field_element(field, parent->data, index)))
            return entry;
    }
    return NULL;
}

static void write_element(const Writer *writer, const Element *element);

static void write_child(const Writer *writer, const Element *parent, const BvField *field,
                        int index)
{
    Element child = {
        .field = field,
        .index = index,
        .data = bv_field_element(field, parent->data, index),
        .standard = find_standard(parent, field, index),
        .depth = parent->depth + 1,
    };
    if (child.standard != NULL && bv_fields_equal(field->members, child.standard, child.data))
        return;
    g_autofree void *blank = NULL;
    child.fresh = child.standard == NULL || field->whole;
    if (child.fresh) {
        child.standard = blank = g_malloc0(field->size);
        bv_fields_init(field->members, blank);
    }
    write_element(writer, &child);
}

static void write_children(const Writer *writer, const Element *element)
{
    GString *out = writer->out;
    const gsize start = out->len;
    for (const BvField *field = element->field->members; field->name != NULL; field++) {
        if (bv_field_is_value(field) || bv_field_equal(field, element->standard, element->data))
            continue;
        if (element->depth == 0 && out->len > start && !g_str_has_suffix(out->str, "\n\n"))
            g_string_append_c(out, '\n');
        for (int i = 0; i < bv_field_count(field, element->data); i++)
            write_child(writer, element, field, i);
    }
}

static void write_element(const Writer *writer, const Element *element)
{
    GString *out = writer->out;
    g_string_append_printf(out, "%*s<%s", 2 * element->depth, "", element->field->name);
    write_attributes(writer, element);
    const gsize open = out->len;
    const gsize empty = g_string_append(out, ">\n")->len;
    write_children(writer, element);
    if (out->len == empty)
        g_string_append(g_string_truncate(out, open), "/>\n");
    else
        g_string_append_printf(out, "%*s</%s>\n", 2 * element->depth, "", element->field->name);
}

GBytes *bv_setup_write(const BvRules *rules, const char *const *standard)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(BvRules) data = bv_setup_read_standard(rules->game, standard, &error);
    if (data == NULL)
        g_error("%s", error->message);

    const BvField root = {BV_SECTION(rules->game->id, rules->game->rules_fields)};
    const Writer writer = {g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"), rules};
    write_element(&writer, &(Element){.field = &root, .data = rules, .standard = data});
    return g_string_free_to_bytes(writer.out);
}
