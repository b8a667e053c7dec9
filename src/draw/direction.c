#include "draw/direction.h"

#include <string.h>

#include "base/text.h"

#define MARK "\u200e"

/* Unicode sets these blocks aside for such scripts. */
static gboolean runs_leftwards(const char *text)
{
    const gunichar c = g_utf8_get_char(text);
    return (c >= 0x590 && c <= 0x8ff) || (c >= 0xfb1d && c <= 0xfdff) ||
           (c >= 0xfe70 && c <= 0xfefc) || (c >= 0x10800 && c <= 0x10fff) ||
           (c >= 0x1e800 && c <= 0x1efff);
}

/* A name goes on over a space, a hyphen, an abbreviation's marks or a joiner. */
static gboolean name_goes_on(const char *text)
{
    for (int i = 0; i < 2 && *text != '\0' && !runs_leftwards(text); i++) {
        if (g_utf8_strchr(" -.'\"\u00a0\u200c\u200d", -1, g_utf8_get_char(text)) == NULL)
            return FALSE;
        text = g_utf8_next_char(text);
    }
    return runs_leftwards(text);
}

char *bv_direction_mark(const char *text)
{
    const char *c = text;
    while (*c != '\0' && !runs_leftwards(c))
        c = g_utf8_next_char(c);
    if (*c == '\0')
        return NULL;
    g_autoptr(GString) marked = g_string_new(NULL);
    for (c = text; *c != '\0'; c = g_utf8_next_char(c)) {
        const char *next = g_utf8_next_char(c);
        if ((c == text || c[-1] == '\n') && strncmp(c, MARK, strlen(MARK)) != 0)
            g_string_append(marked, MARK);
        g_string_append_len(marked, c, next - c);
        if (runs_leftwards(c) && !name_goes_on(next) && strncmp(next, MARK, strlen(MARK)) != 0)
            g_string_append(marked, MARK);
    }
    return marked->len > strlen(text) ? bv_text_finish(g_steal_pointer(&marked)) : NULL;
}

static guint end_of(const char *text, const char *start)
{
    const char *at = text;
    for (; *start != '\0' && *at != '\0'; at = g_utf8_next_char(at))
        if (g_utf8_get_char(at) == g_utf8_get_char(start))
            start = g_utf8_next_char(start);
    return (guint)(at - text);
}

guint bv_direction_index(PangoLayout *layout, const char *start)
{
    return end_of(pango_layout_get_text(layout), start);
}

char *bv_direction_mark_at(const char *text, guint *index)
{
    char *marked = bv_direction_mark(text);
    if (marked == NULL)
        return g_strdup(text);
    g_autofree char *start = g_strndup(text, *index);
    *index = end_of(marked, start);
    return marked;
}
