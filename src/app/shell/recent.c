#include "app/shell/recent.h"

#include <glib/gstdio.h>
#include <string.h>

#include "store/file.h"
#include "store/save.h"
#include "workshop/draft-file.h"

#define MOST_RECENT 12
#define NAME_LENGTH 48
#define GROUP "Recent"
#define KEY "Games"
#define GAMES "recent.ini"
#define DRAFTS "recent-drafts.ini"

static char *data_path(const char *name)
{
    return g_build_filename(g_get_user_data_dir(), "bivouac", name, NULL);
}

/* They are kept as URIs, since a file name need not be UTF-8. */
static GStrv read_uris(const char *list_name)
{
    g_autofree char *path = data_path(list_name);
    g_autoptr(GKeyFile) file = g_key_file_new();
    GStrv uris = g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, NULL)
                     ? g_key_file_get_string_list(file, GROUP, KEY, NULL, NULL)
                     : NULL;
    return uris != NULL ? uris : g_new0(char *, 1);
}

static GStrv list_paths(const char *list_name)
{
    g_auto(GStrv) uris = read_uris(list_name);
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    for (int i = 0; uris[i] != NULL; i++) {
        g_autofree char *path = g_filename_from_uri(uris[i], NULL, NULL);
        if (path != NULL && g_file_test(path, G_FILE_TEST_IS_REGULAR))
            g_strv_builder_add(paths, path);
    }
    return g_strv_builder_end(paths);
}

static void add_path(const char *list_name, const char *path)
{
    g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);
    g_auto(GStrv) old = read_uris(list_name);
    const char *uris[MOST_RECENT];
    gsize count = 0;
    if (uri != NULL)
        uris[count++] = uri;
    for (int i = 0; old[i] != NULL && count < MOST_RECENT; i++)
        if (g_strcmp0(old[i], uri) != 0)
            uris[count++] = old[i];

    g_autoptr(GKeyFile) file = g_key_file_new();
    g_autofree char *folder = data_path(NULL);
    g_autofree char *list = data_path(list_name);
    g_key_file_set_string_list(file, GROUP, KEY, uris, count);
    /* The list is a convenience: the games themselves are safe without it. */
    if (g_mkdir_with_parents(folder, 0700) == 0)
        g_key_file_save_to_file(file, list, NULL);
}

GStrv bv_recent_list(void)
{
    return list_paths(GAMES);
}

void bv_recent_add(const char *path)
{
    add_path(GAMES, path);
}

GStrv bv_recent_drafts(void)
{
    g_auto(GStrv) recent = list_paths(DRAFTS);
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    g_strv_builder_addv(paths, (const char **)recent);
    /* A draft with no file name of the user's must never drop out of sight. */
    g_autofree char *folder = bv_workshop_folder();
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name = NULL; listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (g_str_has_suffix(name, ".xml") && !g_strv_contains((const char *const *)recent, path))
            g_strv_builder_add(paths, path);
    }
    return g_strv_builder_end(paths);
}

void bv_recent_add_draft(const char *path)
{
    add_path(DRAFTS, path);
}

char *bv_recent_when(const char *path)
{
    GStatBuf status;
    return g_stat(path, &status) == 0 ? bv_file_time_text(status.st_mtime) : g_strdup("");
}

char *bv_file_name_from(const char *text)
{
    GString *name = g_string_new(NULL);
    for (int n = 0; *text != '\0' && n < NAME_LENGTH; text = g_utf8_next_char(text), n++) {
        const gunichar letter = g_utf8_get_char(text);
        if (g_unichar_isalnum(letter) || g_unichar_ismark(letter))
            g_string_append_unichar(name, letter);
        else if (name->len > 0 && name->str[name->len - 1] != ' ')
            g_string_append_c(name, ' ');
    }
    if (name->len == 0)
        g_string_assign(name, "Bivouac");
    return g_strchomp(bv_text_finish(name));
}

char *bv_recent_new_path(const char *title)
{
    g_autofree char *folder = data_path("games");
    g_autofree char *stem = bv_file_name_from(title);
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *date = g_date_time_format(now, "%F");
    /* If this fails, so will the first save, and that is reported. */
    g_mkdir_with_parents(folder, 0700);
    for (int copy = 1;; copy++) {
        g_autofree char *path =
            copy == 1 ? g_strdup_printf("%s/%s %s" BV_SAVE_SUFFIX, folder, stem, date)
                      : g_strdup_printf("%s/%s %s (%d)" BV_SAVE_SUFFIX, folder, stem, date, copy);
        if (!g_file_test(path, G_FILE_TEST_EXISTS))
            return g_steal_pointer(&path);
    }
}
