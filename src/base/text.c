#include "base/text.h"

#include <locale.h>

#define SLUG_LENGTH 32
#define EXCERPT_LENGTH 60

void bv_text_init_locale(void)
{
    (void)setlocale(LC_ALL, "");
    bindtextdomain(GETTEXT_PACKAGE, BV_LOCALEDIR);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}

const char *bv_translate(const char *name)
{
    /* gettext answers an empty string with its catalogue's header. */
    return name != NULL && *name != '\0' ? gettext(name) : "";
}

void bv_text_add(GString *text, const char *separator, const char *format, ...)
{
    if (text->len > 0)
        g_string_append(text, separator);
    va_list args;
    va_start(args, format);
    g_string_append_vprintf(text, format, args);
    va_end(args);
}

char *bv_text_slug(const char *name)
{
    g_autofree char *ascii = g_str_to_ascii(name, "C");
    GString *slug = g_string_new(NULL);
    gboolean gap = FALSE;
    for (const char *c = ascii; *c != '\0' && slug->len < SLUG_LENGTH; c++) {
        if (g_ascii_isalnum(*c)) {
            if (gap && slug->len > 0)
                g_string_append_c(slug, '-');
            g_string_append_c(slug, g_ascii_tolower(*c));
        }
        gap = !g_ascii_isalnum(*c) && *c != '\'';
    }
    return bv_text_finish(slug);
}

char *bv_text_excerpt(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *excerpt = g_string_new(NULL);
    const char *c = valid;
    for (int n = 0; *c != '\0' && n < EXCERPT_LENGTH; c = g_utf8_next_char(c), n++) {
        const gunichar letter = g_utf8_get_char(c);
        g_string_append_unichar(excerpt, g_unichar_iscntrl(letter) ? ' ' : letter);
    }
    if (*c != '\0')
        g_string_append(excerpt, "…");
    return bv_text_finish(excerpt);
}
