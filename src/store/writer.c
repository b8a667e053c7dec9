#include "store/writer.h"

#include <string.h>

typedef struct {
    GString *out;
    const BvRules *rules;
} Writer;

/* An element to write. `before` is NULL unless only changes are wanted. */
typedef struct {
    const BvField *field;
    int index;
    const void *before;
    const void *data;
    int depth;
} Element;

static void begin_attribute(GString *out, const char *name, const char *suffix)
{
    g_string_append_c(out, ' ');
    g_string_append(out, name);
    g_string_append(out, suffix);
    g_string_append(out, "=\"");
}

void bv_write_attribute(GString *out, const char *name, const char *value)
{
    g_autofree char *escaped = g_markup_escape_text(value, -1);
    begin_attribute(out, name, "");
    g_string_append(out, escaped);
    g_string_append_c(out, '"');
}

/* Words and numbers never need escaping. */
static void write_word(const Writer *writer, const char *name, const char *suffix,
                       const BvWords *words, int value)
{
    begin_attribute(writer->out, name, suffix);
    bv_words_write(words, writer->rules, value, writer->out);
    g_string_append_c(writer->out, '"');
}

static void write_attributes(const Writer *writer, const Element *element)
{
    const BvField *self = element->field;
    const void *before = element->before;
    if (self->kind == BV_FIELD_TABLE)
        write_word(writer, self->key, "", self->words, element->index);
    else if (self->kind == BV_FIELD_LIST && before != NULL)
        write_word(writer, "at", "", &bv_number_words, element->index + 1);

    for (const BvField *field = self->members; field->name != NULL; field++) {
        if (field->kind == BV_FIELD_LIST && before != NULL &&
            bv_field_count(field, before) != bv_field_count(field, element->data))
            write_word(writer, field->name, "-count", &bv_number_words,
                       bv_field_count(field, element->data));
        if (!bv_field_is_value(field) ||
            (before != NULL && bv_field_equal(field, before, element->data)))
            continue;
        if (!bv_field_is_text(field)) {
            begin_attribute(writer->out, field->name, "");
            bv_field_write(field, writer->rules, element->data, writer->out);
            g_string_append_c(writer->out, '"');
        } else if (bv_field_get_text(field, element->data) != NULL) {
            bv_write_attribute(writer->out, field->name, bv_field_get_text(field, element->data));
        }
    }
}

static void indent(const Writer *writer, const Element *element)
{
    for (int i = 0; element->before == NULL && i < element->depth; i++)
        g_string_append(writer->out, "  ");
}

static void end_tag(const Writer *writer, const Element *element, const char *end)
{
    g_string_append(writer->out, end);
    if (element->before == NULL)
        g_string_append_c(writer->out, '\n');
}

static void write_element(const Writer *writer, const Element *element);

static void write_child(const Writer *writer, const Element *parent, const BvField *field,
                        int index)
{
    Element child = {field, index, NULL, bv_field_element(field, parent->data, index),
                     parent->depth + 1};
    g_autofree void *blank = NULL;
    if (parent->before != NULL && index < bv_field_count(field, parent->before)) {
        child.before = bv_field_element(field, parent->before, index);
    } else if (parent->before != NULL) {
        child.before = blank = g_malloc0(field->size);
        bv_fields_init(field->members, blank);
    }
    const gboolean unchanged =
        child.before != NULL &&
        ((field->size > 0 && memcmp(child.before, child.data, field->size) == 0) ||
         bv_fields_equal(field->members, child.before, child.data));
    if (!unchanged)
        write_element(writer, &child);
}

static void write_element(const Writer *writer, const Element *element)
{
    GString *out = writer->out;
    indent(writer, element);
    g_string_append_c(out, '<');
    g_string_append(out, element->field->name);
    write_attributes(writer, element);
    const gsize open = out->len;
    end_tag(writer, element, ">");

    const gsize empty = out->len;
    for (const BvField *field = element->field->members; field->name != NULL; field++)
        for (int i = 0; !bv_field_is_value(field) && i < bv_field_count(field, element->data); i++)
            write_child(writer, element, field, i);
    if (out->len == empty) {
        g_string_truncate(out, open);
        end_tag(writer, element, "/>");
        return;
    }
    indent(writer, element);
    g_string_append(out, "</");
    g_string_append(out, element->field->name);
    end_tag(writer, element, ">");
}

void bv_write_fields(GString *out, const BvRules *rules, const char *name, const BvField *fields,
                     const void *data, int depth)
{
    const BvField root = {BV_SECTION(name, fields)};
    write_element(&(Writer){out, rules}, &(Element){&root, 0, NULL, data, depth});
}

void bv_write_change(GString *out, const BvRules *rules, const char *name, const BvField *fields,
                     const void *before, const void *after)
{
    const BvField root = {BV_SECTION(name, fields)};
    write_element(&(Writer){out, rules}, &(Element){&root, 0, before, after, 0});
}
