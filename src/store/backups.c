#include "store/backups.h"

#include <glib/gstdio.h>
#include <stdlib.h>

#include "store/file.h"
#include "store/save.h"

#define ORIGIN "origin" /* holds the path of the game */
#define STEM_LENGTH 24
#define HASH_LENGTH 12
#define EARLIEST (G_GINT64_CONSTANT(946684800) * G_USEC_PER_SEC) /* 2000: see time_of() */
#define ORPHANS_KEPT 20 /* games whose own files are gone */

/* The newest backup is kept of each of the last so many spans that have one. */
static const struct {
    GTimeSpan span;
    int count;
} generations[] = {{1, 2}, {10 * G_TIME_SPAN_MINUTE, 3}, {G_TIME_SPAN_DAY, 5}};

static char *backups_root(void)
{
    return g_build_filename(g_get_user_data_dir(), "bivouac", "backups", NULL);
}

/* One name for a file, however it is reached, and even once it is gone. */
static char *real_path(const char *path)
{
    char *real = realpath(path, NULL);
    if (real != NULL)
        return real;
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *real_folder = realpath(folder, NULL);
    g_autofree char *name = g_path_get_basename(path);
    return real_folder != NULL ? g_build_filename(real_folder, name, NULL)
                               : g_canonicalize_filename(path, NULL);
}

static char *folder_for(const char *game_path)
{
    g_autofree char *real = real_path(game_path);
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, real, -1);
    g_autofree char *stem = g_path_get_basename(real);
    g_autofree char *root = backups_root();
    if (g_str_has_suffix(stem, BV_SAVE_SUFFIX))
        *strrchr(stem, '.') = '\0';
    g_strcanon(stem, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS, '-');
    return g_strdup_printf("%s/%.*s-%.*s", root, STEM_LENGTH, stem, HASH_LENGTH, hash);
}

static char *path_at(const char *folder, gint64 time)
{
    g_autoptr(GDateTime) second = g_date_time_new_from_unix_utc(time / G_USEC_PER_SEC);
    g_autofree char *text = g_date_time_format(second, "%Y%m%dT%H%M%S");
    return g_strdup_printf("%s/%s.%06dZ" BV_SAVE_SUFFIX, folder, text,
                           (int)(time % G_USEC_PER_SEC));
}

/* Gives 0 for a name that is not a backup's. */
static gint64 time_of(const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    if (!g_pattern_match_simple("2???????T??????.??????Z" BV_SAVE_SUFFIX, name))
        return 0;
    char *fraction = strchr(name, '.');
    const gint64 microseconds = g_ascii_strtoll(fraction + 1, NULL, 10);
    g_strlcpy(fraction, "Z", sizeof "Z");
    g_autoptr(GDateTime) second = g_date_time_new_from_iso8601(name, NULL);
    return second != NULL ? g_date_time_to_unix(second) * G_USEC_PER_SEC + microseconds : 0;
}

static int newest_first(const void *a, const void *b)
{
    return strcmp(strrchr(*(char *const *)b, '/'), strrchr(*(char *const *)a, '/'));
}

static GStrv finish_list(GPtrArray *paths)
{
    g_ptr_array_sort(paths, newest_first);
    g_ptr_array_add(paths, NULL);
    return (GStrv)g_ptr_array_free(paths, FALSE);
}

static GStrv list_folder(const char *folder)
{
    GPtrArray *paths = g_ptr_array_new();
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name = NULL; listing != NULL && (name = g_dir_read_name(listing)) != NULL;)
        if (time_of(name) > 0)
            g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    return finish_list(paths);
}

GStrv bv_backups_list(const char *game_path)
{
    g_autofree char *folder = folder_for(game_path);
    return list_folder(folder);
}

static void thin_out(const char *folder)
{
    g_auto(GStrv) paths = list_folder(folder);
    int seen[G_N_ELEMENTS(generations)] = {0};
    for (int i = 0; paths[i] != NULL; i++) {
        gboolean kept = FALSE;
        for (gsize k = 0; k < G_N_ELEMENTS(generations); k++) {
            const GTimeSpan span = generations[k].span;
            if (i == 0 || time_of(paths[i]) / span != time_of(paths[i - 1]) / span)
                kept |= ++seen[k] <= generations[k].count;
        }
        if (!kept)
            g_unlink(paths[i]);
    }
}

static void remove_folder(const char *folder)
{
    g_auto(GStrv) paths = list_folder(folder);
    g_autofree char *origin = g_build_filename(folder, ORIGIN, NULL);
    for (int i = 0; paths[i] != NULL; i++)
        g_unlink(paths[i]);
    g_unlink(origin);
    g_rmdir(folder);
}

static void forget_old_orphans(void)
{
    g_autofree char *root = backups_root();
    g_autoptr(GDir) listing = g_dir_open(root, 0, NULL);
    GPtrArray *newest = g_ptr_array_new();
    for (const char *name = NULL; listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
        g_autofree char *folder = g_build_filename(root, name, NULL);
        g_autofree char *origin = g_build_filename(folder, ORIGIN, NULL);
        g_autofree char *game_path = NULL;
        if (!g_file_get_contents(origin, &game_path, NULL, NULL) ||
            g_file_test(game_path, G_FILE_TEST_EXISTS))
            continue;
        g_auto(GStrv) paths = list_folder(folder);
        if (paths[0] != NULL)
            g_ptr_array_add(newest, g_strdup(paths[0]));
    }
    g_auto(GStrv) orphans = finish_list(newest);
    for (guint i = ORPHANS_KEPT; i < g_strv_length(orphans); i++) {
        g_autofree char *folder = g_path_get_dirname(orphans[i]);
        remove_folder(folder);
    }
}

static void begin_folder(const char *folder, const char *game_path)
{
    g_autofree char *origin = g_build_filename(folder, ORIGIN, NULL);
    g_autofree char *real = real_path(game_path);
    g_autoptr(GBytes) text = g_bytes_new(real, strlen(real));
    forget_old_orphans();
    g_mkdir_with_parents(folder, 0700);
    bv_file_write_spare(origin, text, NULL);
}

void bv_backups_add(const char *game_path, GBytes *contents, gint64 time)
{
    g_autofree char *folder = folder_for(game_path);
    g_auto(GStrv) older = list_folder(folder);
    if (older[0] == NULL)
        begin_folder(folder, game_path);
    /* It must be the newest, even if the clock has been put back. */
    g_autofree char *path =
        path_at(folder, older[0] != NULL ? MAX(time, time_of(older[0]) + 1) : time);
    if (bv_file_write_spare(path, contents, NULL))
        thin_out(folder);
}

void bv_backups_adopt(const char *game_path)
{
    GStatBuf status;
    if (g_stat(game_path, &status) != 0 || !S_ISREG(status.st_mode))
        return;
    const gint64 written =
        MIN(status.st_mtim.tv_sec, g_get_real_time() / G_USEC_PER_SEC) * G_USEC_PER_SEC;
    g_auto(GStrv) paths = bv_backups_list(game_path);
    if (paths[0] != NULL && time_of(paths[0]) >= written)
        return;
    g_autoptr(GBytes) contents = bv_xml_read(game_path, NULL);
    if (contents != NULL)
        bv_backups_add(game_path, contents, MAX(written, EARLIEST));
}

BvMatch *bv_backups_read(const BvLookup *lookup, const char *game_path, char **when)
{
    g_auto(GStrv) paths = bv_backups_list(game_path);
    for (int i = 0; paths[i] != NULL; i++) {
        BvMatch *match = bv_save_read(lookup, paths[i], NULL);
        if (match != NULL) {
            *when = bv_file_time_text(time_of(paths[i]) / G_USEC_PER_SEC);
            return match;
        }
    }
    return NULL;
}

gboolean bv_backups_could_help(const GError *error)
{
    return !g_error_matches(error, BV_ERROR, BV_ERROR_NEWER);
}
