#include "workshop/edit.h"

#include <string.h>

#include "base/error.h"
#include "engine/game.h"

const char *bv_edit_keep_text(BvRules *rules, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autoptr(GString) kept = g_string_new(NULL);
    for (const char *c = valid; *c != '\0'; c = g_utf8_next_char(c)) {
        const gunichar letter = g_utf8_get_char(c);
        const gboolean blank = letter <= ' ' || letter == 0xfffe || letter == 0xffff;
        if (blank && (kept->len == 0 || kept->str[kept->len - 1] == ' '))
            continue;
        g_string_append_unichar(kept, blank ? ' ' : letter);
    }
    return kept->len > 0 ? g_string_chunk_insert_const(rules->strings, g_strchomp(kept->str))
                         : NULL;
}

gboolean bv_edit_set_text(BvRules *rules, const BvField *field, void *data, const char *text,
                          GError **error)
{
    const char *kept = bv_edit_keep_text(rules, text);
    if (kept == NULL)
        kept = field->required ? _("Unnamed") : "";
    return bv_field_parse(field, rules, rules->strings, kept, data, error);
}

gboolean bv_edit_set_id(BvRules *rules, const BvField *field, void *data, const BvField *list,
                        const void *owner, const char *text, GError **error)
{
    if (*text == '\0' && !field->required) {
        G_STRUCT_MEMBER(const char *, data, field->offset) = NULL;
        return TRUE;
    }
    for (int i = 0; list != NULL && i < bv_field_count(list, owner); i++) {
        const void *other = bv_field_element(list, owner, i);
        if (other != data && g_ascii_strcasecmp(bv_field_get_text(field, other), text) == 0)
            return BV_FAIL(error, BV_ERROR_WORDS, _("Another one has that id already."));
    }
    return bv_field_parse(field, rules, rules->strings, text, data, error);
}

static GString *id_from(const BvField *list, const char *name)
{
    g_autofree char *slug = bv_text_slug(name);
    GString *id = g_string_new(slug);
    if (!g_ascii_isalpha(*slug) || g_str_equal(slug, "none"))
        g_string_printf(id, "%s%s%s", list->name, *slug != '\0' ? "-" : "", slug);
    return id;
}

void bv_edit_make_id(BvRules *rules, const BvField *list, void *owner, int index, const char *name)
{
    const BvField *key = bv_field_at(list->members, list->key);
    void *entry = bv_field_element(list, owner, index);
    g_autoptr(GString) id = id_from(list, name);
    const gsize stem = id->len;
    for (int copy = 2; !bv_edit_set_id(rules, key, entry, list, owner, id->str, NULL); copy++)
        g_string_append_printf(g_string_truncate(id, stem), "-%d", copy);
}

void bv_edit_follow_name(BvRules *rules, const BvField *list, int index, const char *old_name)
{
    const void *entry = bv_field_element(list, rules, index);
    const char *id = bv_field_get_text(bv_field_at(list->members, list->key), entry);
    g_autoptr(GString) made = id_from(list, old_name);
    if (g_str_has_prefix(id, made->str) &&
        id[made->len + strspn(id + made->len, "-0123456789")] == '\0')
        bv_edit_make_id(rules, list, rules, index,
                        bv_field_get_text(bv_field_at(list->members, "name"), entry));
}

/* Counts the uses of a word, and takes `drop` from every later one. */
static int visit_uses(const BvField *fields, void *data, const BvWords *words, int value, int drop)
{
    int uses = 0;
    for (const BvField *field = fields; field->name != NULL; field++) {
        for (int i = 0; !bv_field_is_value(field) && i < bv_field_count(field, data); i++)
            uses +=
                visit_uses(field->members, bv_field_element(field, data, i), words, value, drop);
        if (field->kind != BV_FIELD_WORD || field->words->at != words->at)
            continue;
        const int word = bv_field_get(field, data);
        uses += word == value;
        if (word > value && drop > 0)
            bv_field_set(field, data, word - drop);
    }
    return uses;
}

int bv_edit_count_uses(const BvRules *rules, const BvWords *words, int value)
{
    return visit_uses(rules->game->rules_fields, (void *)rules, words, value, 0);
}

void bv_edit_remove_word(BvRules *rules, const BvField *list, const BvWords *words, int value)
{
    bv_edit_remove(list, rules, value);
    visit_uses(rules->game->rules_fields, rules, words, value, 1);
}

void bv_edit_move(const BvField *list, void *data, int from, int to)
{
    g_autofree void *moved = g_memdup2(bv_field_element(list, data, from), list->size);
    const int step = from < to ? 1 : -1;
    for (int i = from; i != to; i += step)
        memcpy(bv_field_element(list, data, i), bv_field_element(list, data, i + step), list->size);
    memcpy(bv_field_element(list, data, to), moved, list->size);
}

void *bv_edit_insert(const BvField *list, void *data, int index)
{
    const int count = bv_field_count(list, data);
    if (count == list->max)
        return NULL;
    bv_field_resize(list, data, count + 1);
    bv_edit_move(list, data, count, index);
    return bv_field_element(list, data, index);
}

void bv_edit_remove(const BvField *list, void *data, int index)
{
    const int last = bv_field_count(list, data) - 1;
    bv_edit_move(list, data, index, last);
    bv_field_resize(list, data, last);
}

void bv_edit_copy(const BvField *fields, void *to, const void *from)
{
    for (const BvField *field = fields; field->name != NULL; field++) {
        if (bv_field_is_value(field))
            memcpy(G_STRUCT_MEMBER_P(to, field->offset), G_STRUCT_MEMBER_P(from, field->offset),
                   field->size);
        else if (field->kind == BV_FIELD_LIST)
            bv_field_resize(field, to, bv_field_count(field, from));
        for (int i = 0; !bv_field_is_value(field) && i < bv_field_count(field, from); i++)
            bv_edit_copy(field->members, bv_field_element(field, to, i),
                         bv_field_element(field, from, i));
    }
}

const BvField *bv_field_at(const BvField *fields, const char *path)
{
    g_auto(GStrv) names = g_strsplit(path, "/", -1);
    const BvField *field = NULL;
    for (int i = 0; names[i] != NULL; i++) {
        field = bv_fields_find(fields, names[i]);
        if (field == NULL)
            g_error("there is no field %s", path);
        fields = field->members;
    }
    return field;
}
