/* The list of games played lately, and where new ones are kept. */
#pragma once

#include <glib.h>

/* Paths, the latest first. Files that are gone are left out. */
GStrv bv_recent_list(void);
void bv_recent_add(const char *path);

/* The same for the workshop's campaigns and scenarios. */
GStrv bv_recent_drafts(void);
void bv_recent_add_draft(const char *path);

/* When the file was last written, in words. */
char *bv_recent_when(const char *path);

/* A free file name in the user's own folder of games, made from the title and the date. */
char *bv_recent_new_path(const char *title);

/* Text made fit to be part of a file name. */
char *bv_file_name_from(const char *text);
