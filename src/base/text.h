/* Small helpers for text that users read. */
#pragma once

#include <glib/gi18n.h>

/* Marks a singular and a plural for translation, as two initialisers. */
#define NN_(singular, plural) singular, plural

void bv_text_init_locale(void);

/* Translates a name that came from rule data. A name of the user's own comes back unchanged. */
const char *bv_translate(const char *name);

/* Appends an item, after the separator unless it is the first. */
void bv_text_add(GString *text, const char *separator, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* A lower-case ASCII id for a name; empty if nothing of the name can be kept. */
char *bv_text_slug(const char *name);

/* What the user typed, cut short and cleaned so that a message can quote it. */
char *bv_text_excerpt(const char *text);

static inline char *bv_text_finish(GString *text)
{
    return g_string_free(text, FALSE);
}
