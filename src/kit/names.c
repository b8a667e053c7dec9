#include "kit/names.h"

#include "base/error.h"

/* The tables hold each name's index + 1. */
struct BvNames {
    BvTheatre *theatre;
    GHashTable *by_id;
    GHashTable *by_text;
};

BvNames *bv_names_new(BvTheatre *theatre)
{
    BvNames *names = g_new(BvNames, 1);
    *names = (BvNames){theatre, g_hash_table_new(g_str_hash, g_str_equal),
                       g_hash_table_new(g_str_hash, g_str_equal)};
    theatre->n_names = 0;
    return names;
}

void bv_names_free(BvNames *names)
{
    g_hash_table_unref(names->by_id);
    g_hash_table_unref(names->by_text);
    g_free(names);
}

static int look_up(GHashTable *table, const char *key)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(table, key)) - 1;
}

static const char *invent_id(const BvNames *names, const char *name)
{
    g_autofree char *slug = bv_text_slug(name);
    g_autoptr(GString) id = g_string_new(slug);
    if (!g_ascii_isalpha(*slug) || g_str_equal(slug, "none"))
        g_string_prepend(id, *slug != '\0' ? "the-" : "name");
    const gsize stem = id->len;
    for (int copy = 2; look_up(names->by_id, id->str) != BV_NONE; copy++)
        g_string_append_printf(g_string_truncate(id, stem), "-%d", copy);
    return g_string_chunk_insert(names->theatre->rules.strings, id->str);
}

gboolean bv_names_add(BvNames *names, const char *text, const char **id, int *name, GError **error)
{
    BvTheatre *theatre = names->theatre;
    *name = BV_NONE;
    if (text == NULL)
        return *id == NULL ||
               BV_FAIL(error, BV_ERROR_FILE, _("The entry “%s” has an id but no name."), *id);

    *name = *id != NULL ? look_up(names->by_id, *id) : look_up(names->by_text, text);
    if (*name == BV_NONE) {
        *name = theatre->n_names++;
        const char *given = *id != NULL ? *id : invent_id(names, text);
        theatre->names[*name] = (BvName){given, text};
        g_hash_table_insert(names->by_id, (char *)given, GINT_TO_POINTER(*name + 1));
        g_hash_table_insert(names->by_text, (char *)text, GINT_TO_POINTER(*name + 1));
    } else if (!g_str_equal(theatre->names[*name].text, text)) {
        return BV_FAIL(error, BV_ERROR_FILE, _("Two different names have the id “%s”."), *id);
    }
    *id = theatre->names[*name].id;
    return TRUE;
}

const char *bv_translate_name(const char *text)
{
    return text != NULL ? g_dpgettext2(NULL, "own name", text) : NULL;
}
