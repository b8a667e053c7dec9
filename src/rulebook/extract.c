/* Writes the template for translating the rulebooks: a message for each paragraph and cell. */
#include <stdio.h>

#include "rulebook/rulebook.h"

typedef struct {
    GString *out;
    GHashTable *seen;
} Template;

static const char *add_message(const char *book, const char *place, const char *markdown,
                               void *data)
{
    Template *template = data;
    if (!g_hash_table_add(template->seen, g_strconcat(book, "\n", markdown, NULL)))
        return markdown;
    g_autoptr(GString) quoted = g_string_new(markdown);
    g_string_replace(quoted, "\\", "\\\\", 0);
    g_string_replace(quoted, "\"", "\\\"", 0);
    g_string_append_printf(template->out, "\n#. %s\nmsgctxt \"%s\"\nmsgid \"%s\"\nmsgstr \"\"\n",
                           place, book, quoted->str);
    return markdown;
}

int main(void)
{
    g_autoptr(GString) out =
        g_string_new("msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n");
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_ptr_array_unref(bv_rulebook_read(add_message, &(Template){out, seen}));
    return fputs(out->str, stdout) == EOF || fflush(stdout) != 0;
}
