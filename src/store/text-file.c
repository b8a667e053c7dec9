#include "store/text-file.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

#define CHUNK 65536
#define MARK "\xef\xbb\xbf"

GBytes *bv_file_read(const char *path, gsize most, GError **error)
{
    FILE *file = g_fopen(path, "rbe");
    int code = file == NULL ? errno : 0;
    g_autoptr(GString) data = g_string_new(NULL);
    if (file != NULL) {
        g_autofree char *chunk = g_malloc(CHUNK);
        while (data->len <= most && !feof(file) && !ferror(file))
            g_string_append_len(data, chunk, (gssize)fread(chunk, 1, CHUNK, file));
        code = ferror(file) ? errno : 0;
        (void)fclose(file);
    }
    if (code == 0)
        return g_string_free_to_bytes(g_steal_pointer(&data));
    g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(code), "%s.", g_strerror(code));
    return NULL;
}

static const char *encoding_of(const char *data, gsize size, const char *code_page)
{
    if (size >= 2 && (memcmp(data, "\xff\xfe", 2) == 0 || (data[0] != '\0' && data[1] == '\0')))
        return "UTF-16LE";
    if (size >= 2 && (memcmp(data, "\xfe\xff", 2) == 0 || data[0] == '\0'))
        return "UTF-16BE";
    if (g_utf8_validate_len(data, size, NULL))
        return "UTF-8";
    return code_page != NULL ? code_page : "WINDOWS-1252";
}

char *bv_file_decode(GBytes *bytes, const char *code_page, gsize *length)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    char *text = g_convert(size > 0 ? data : "", (gssize)size, "UTF-8",
                           encoding_of(data, size, code_page), NULL, &size, NULL);
    if (text == NULL)
        return NULL;
    *length = 0;
    for (gsize i = g_str_has_prefix(text, MARK) ? strlen(MARK) : 0; i < size; i++)
        if (text[i] != '\r' || text[i + 1] != '\n')
            text[(*length)++] = (char)(text[i] == '\r' ? '\n' : text[i]);
    text[*length] = '\0';
    return text;
}
