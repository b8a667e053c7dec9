/* Putting a file on disk so that it is there whole, or not changed at all. */
#pragma once

#include <gio/gio.h>

gboolean bv_file_replace(const char *path, GBytes *contents, GError **error);

/* The same, unless the file holds something other than `expected`, which is NULL if there should
 * be no file. The error is then G_IO_ERROR_WRONG_ETAG. A file that has vanished is made anew. */
gboolean bv_file_update(const char *path, GBytes *expected, GBytes *contents, GError **error);

/* As bv_file_replace(), for the user's eyes only, and without waiting for the disk. */
gboolean bv_file_write_spare(const char *path, GBytes *contents, GError **error);

/* Whether both paths lead to one file that exists. */
gboolean bv_file_is_same(const char *first, const char *second);

/* A file's date and time in words, from seconds since 1970. */
char *bv_file_time_text(gint64 seconds);
