/* Files that people save from an editor or a spreadsheet: their bytes, and those as UTF-8. */
#pragma once

#include <glib.h>

#define BV_MIB ((gsize)1024 * 1024)
#define BV_DATA_LIMIT_MIB 5

/* Reads until the file ends or more than `most` bytes have come, so the caller can tell which. */
GBytes *bv_file_read(const char *path, gsize most, GError **error);

/* From UTF-8 or UTF-16, or else from the code page, which is Windows-1252 if NULL. The text has no
 * byte-order mark, and its lines end with LF. NULL if the bytes are none of these. */
char *bv_file_decode(GBytes *bytes, const char *code_page, gsize *length);
