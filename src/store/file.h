/* Putting a file on disk so that it is there whole, or not changed at all. */
#pragma once

#include <glib.h>

gboolean bv_file_replace(const char *path, GBytes *contents, GError **error);
