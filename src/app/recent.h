/* The list of games played lately, and where new ones are kept. */
#pragma once

#include <glib.h>

/* Paths, the latest first. Files that are gone are left out. */
GStrv bv_recent_list(void);
void bv_recent_add(const char *path);

/* A free file name in the user's own folder of games, made from the title and the date. */
char *bv_recent_new_path(const char *title);

/* Text made fit to be part of a file name. */
char *bv_file_name_from(const char *text);
