#include "base/fields.h"

#include <string.h>

#include "base/error.h"

#define ID_LENGTH 64

const BvField *bv_fields_find(const BvField *fields, const char *name)
{
    for (const BvField *field = fields; field->name != NULL; field++)
        if (g_ascii_strcasecmp(field->name, name) == 0)
            return field;
    return NULL;
}

int bv_field_get(const BvField *field, const void *data)
{
    const void *at = (const char *)data + field->offset;
    switch (field->size) {
    case sizeof(gint8):
        return *(const gint8 *)at;
    case sizeof(gint16):
        return *(const gint16 *)at;
    default:
        return *(const gint32 *)at;
    }
}

void bv_field_set(const BvField *field, void *data, int value)
{
    void *at = (char *)data + field->offset;
    switch (field->size) {
    case sizeof(gint8):
        *(gint8 *)at = (gint8)value;
        break;
    case sizeof(gint16):
        *(gint16 *)at = (gint16)value;
        break;
    default:
        *(gint32 *)at = value;
    }
}

const char *bv_field_get_text(const BvField *field, const void *data)
{
    return G_STRUCT_MEMBER(const char *, data, field->offset);
}

int bv_field_count(const BvField *field, const void *data)
{
    if (field->kind == BV_FIELD_LIST)
        return G_STRUCT_MEMBER(int, data, field->count_offset);
    return field->kind == BV_FIELD_TABLE ? field->max : 1;
}

void *bv_field_element(const BvField *field, const void *data, int index)
{
    return G_STRUCT_MEMBER_P(data, field->offset + (size_t)index * field->size);
}

void bv_field_reset_element(const BvField *field, void *data, int index)
{
    void *element = bv_field_element(field, data, index);
    memset(element, 0, field->size);
    bv_fields_init(field->members, element);
}

void bv_field_resize(const BvField *field, void *data, int count)
{
    const int before = bv_field_count(field, data);
    for (int i = before; i < count; i++)
        bv_field_reset_element(field, data, i);
    if (count < before)
        memset(bv_field_element(field, data, count), 0, (size_t)(before - count) * field->size);
    G_STRUCT_MEMBER(int, data, field->count_offset) = count;
}

void bv_fields_init(const BvField *fields, void *data)
{
    for (const BvField *field = fields; field->name != NULL; field++) {
        if (!bv_field_is_value(field)) {
            for (int i = 0; i < bv_field_count(field, data); i++)
                bv_fields_init(field->members, bv_field_element(field, data, i));
        } else if (field->kind == BV_FIELD_WORD && field->words->optional) {
            bv_field_set(field, data, BV_NONE);
        } else if (!bv_field_is_text(field) && field->kind != BV_FIELD_SET) {
            bv_field_set(field, data, field->initial);
        }
    }
}

gboolean bv_field_equal(const BvField *field, const void *a, const void *b)
{
    if (bv_field_is_text(field))
        return g_strcmp0(bv_field_get_text(field, a), bv_field_get_text(field, b)) == 0;
    if (field->kind == BV_FIELD_SET)
        return G_STRUCT_MEMBER(BvSet, a, field->offset) == G_STRUCT_MEMBER(BvSet, b, field->offset);
    if (bv_field_is_value(field))
        return bv_field_get(field, a) == bv_field_get(field, b);
    const int count = bv_field_count(field, a);
    if (count != bv_field_count(field, b))
        return FALSE;
    for (int i = 0; i < count; i++) {
        const void *mine = bv_field_element(field, a, i);
        const void *theirs = bv_field_element(field, b, i);
        const gboolean same_bytes = field->size > 0 && memcmp(mine, theirs, field->size) == 0;
        if (!same_bytes && !bv_fields_equal(field->members, mine, theirs))
            return FALSE;
    }
    return TRUE;
}

gboolean bv_fields_equal(const BvField *fields, const void *a, const void *b)
{
    for (const BvField *field = fields; field->name != NULL; field++)
        if (!bv_field_equal(field, a, b))
            return FALSE;
    return TRUE;
}

static gboolean parse_number(const BvField *field, const char *text, int *value, GError **error)
{
    if (!bv_words_parse(&bv_number_words, NULL, text, value, NULL)) {
        g_autofree char *excerpt = bv_text_excerpt(text);
        return BV_FAIL(error, BV_ERROR_WORDS, _("“%s” is not a whole number from %d to %d."),
                       excerpt, field->min, field->max);
    }
    if (*value < field->min || *value > field->max)
        return BV_FAIL(error, BV_ERROR_WORDS, _("%d is out of range. Use %d to %d."), *value,
                       field->min, field->max);
    return TRUE;
}

static gboolean parse_set(const BvField *field, const void *rules, const char *text, BvSet *value,
                          GError **error)
{
    g_autofree char *spaced = g_strdelimit(g_strdup(text), ",", ' ');
    g_auto(GStrv) words = bv_words_split(spaced);
    *value = 0;
    for (int i = 0; words[i] != NULL; i++) {
        int bit = 0;
        if (!bv_words_parse(field->words, rules, words[i], &bit, error))
            return FALSE;
        *value |= (BvSet)1 << bit;
    }
    return TRUE;
}

static gboolean parse_colour(const char *text, int *value, GError **error)
{
    guint64 colour = 0;
    if (text[0] != '#' || strlen(text) != strlen("#rrggbb") ||
        !g_ascii_string_to_unsigned(text + 1, 16, 0, 0xffffff, &colour, NULL))
        return BV_FAIL(error, BV_ERROR_WORDS, _("Write a colour like #1f4e9c."));
    *value = (int)colour;
    return TRUE;
}

/* What XML cannot hold would make a save that cannot be read. */
static gboolean can_be_saved(const char *text)
{
    if (!g_utf8_validate(text, -1, NULL))
        return FALSE;
    for (; *text != '\0'; text = g_utf8_next_char(text)) {
        const gunichar c = g_utf8_get_char(text);
        if ((c < ' ' && c != '\t' && c != '\n' && c != '\r') || c == 0xfffe || c == 0xffff)
            return FALSE;
    }
    return TRUE;
}

static gboolean parse_text(const BvField *field, GStringChunk *strings, const char *text,
                           void *data, GError **error)
{
    g_autofree char *id = NULL;
    if (field->kind == BV_FIELD_ID) {
        text = id = g_ascii_strdown(text, -1);
        if (!g_ascii_isalpha(id[0]) || strlen(id) > ID_LENGTH || g_str_equal(id, "none") ||
            id[strspn(id, "abcdefghijklmnopqrstuvwxyz0123456789-")] != '\0')
            return BV_FAIL(error, BV_ERROR_WORDS,
                           _("An id begins with a letter, holds at most %d plain letters, digits "
                             "and hyphens, and is not “none”."),
                           ID_LENGTH);
    } else if (!can_be_saved(text)) {
        return BV_FAIL(error, BV_ERROR_WORDS,
                       _("A text must be in UTF-8, with no control characters."));
    } else if (g_utf8_strlen(text, -1) > BV_TEXT_LENGTH) {
        return BV_FAIL(error, BV_ERROR_WORDS, _("A text is limited to %d characters."),
                       BV_TEXT_LENGTH);
    } else if (*text == '\0' && field->required) {
        return BV_FAIL(error, BV_ERROR_WORDS, _("It must not be empty."));
    }
    G_STRUCT_MEMBER(const char *, data, field->offset) =
        *text != '\0' ? g_string_chunk_insert_const(strings, text) : NULL;
    return TRUE;
}

gboolean bv_field_parse(const BvField *field, const void *rules, GStringChunk *strings,
                        const char *text, void *data, GError **error)
{
    int value = 0;
    BvSet flags = 0;
    gboolean parsed = FALSE;
    switch (field->kind) {
    case BV_FIELD_NUMBER:
        parsed = parse_number(field, text, &value, error);
        break;
    case BV_FIELD_WORD:
        parsed = bv_words_parse(field->words, rules, text, &value, error);
        break;
    case BV_FIELD_FLAGS:
        parsed = parse_set(field, rules, text, &flags, error);
        value = (int)flags;
        break;
    case BV_FIELD_SET:
        return parse_set(field, rules, text, G_STRUCT_MEMBER_P(data, field->offset), error);
    case BV_FIELD_COLOUR:
        parsed = parse_colour(text, &value, error);
        break;
    default:
        return parse_text(field, strings, text, data, error);
    }
    if (parsed)
        bv_field_set(field, data, value);
    return parsed;
}

static void write_set(const BvField *field, const void *rules, BvSet set, GString *out)
{
    const gsize start = out->len;
    for (int bit = 0; set != 0; bit++, set >>= 1) {
        if ((set & 1) == 0)
            continue;
        if (out->len > start)
            g_string_append_c(out, ' ');
        bv_words_write(field->words, rules, bit, out);
    }
}

void bv_field_write(const BvField *field, const void *rules, const void *data, GString *out)
{
    switch (field->kind) {
    case BV_FIELD_NUMBER:
        bv_words_write(&bv_number_words, rules, bv_field_get(field, data), out);
        break;
    case BV_FIELD_WORD:
        bv_words_write(field->words, rules, bv_field_get(field, data), out);
        break;
    case BV_FIELD_FLAGS:
        write_set(field, rules, (guint)bv_field_get(field, data), out);
        break;
    case BV_FIELD_SET:
        write_set(field, rules, G_STRUCT_MEMBER(BvSet, data, field->offset), out);
        break;
    case BV_FIELD_COLOUR:
        g_string_append_printf(out, "#%06x", (guint)bv_field_get(field, data));
        break;
    default:
        if (bv_field_get_text(field, data) != NULL)
            g_string_append(out, bv_field_get_text(field, data));
    }
}
