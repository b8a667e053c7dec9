#include "base/text.h"

#include <locale.h>

#define SLUG_LENGTH 32
#define EXCERPT_LENGTH 60

static gboolean holds_translations(const char *folder)
{
    g_autoptr(GDir) languages = g_dir_open(folder, 0, NULL);
    const char *language;
    while (languages != NULL && (language = g_dir_read_name(languages)) != NULL) {
        g_autofree char *catalogue =
            g_build_filename(folder, language, "LC_MESSAGES", GETTEXT_PACKAGE ".mo", NULL);
        if (g_file_test(catalogue, G_FILE_TEST_IS_REGULAR))
            return TRUE;
    }
    return FALSE;
}

/* Those that came with this copy of the program are preferred to those of another version. */
static char *find_translations(void)
{
    /* From the program's folder: in a prefix, which may have moved, and in a build directory. */
    static const char *const places[] = {"../share/locale", "../../po"};
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *home = program != NULL ? g_path_get_dirname(program) : NULL;
    for (size_t i = 0; home != NULL && i < G_N_ELEMENTS(places); i++) {
        g_autofree char *folder = g_canonicalize_filename(places[i], home);
        if (holds_translations(folder))
            return g_steal_pointer(&folder);
    }
    return g_strdup(BV_LOCALEDIR);
}

void bv_text_init_locale(void)
{
    (void)setlocale(LC_ALL, "");
    g_autofree char *translations = find_translations();
    bindtextdomain(GETTEXT_PACKAGE, translations);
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
