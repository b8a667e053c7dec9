/* Gives the names in a set-up their ids, and lists them in the theatre. */
#pragma once

#include "kit/theatre.h"

typedef struct BvNames BvNames;

/* Begins the theatre's list anew. */
BvNames *bv_names_new(BvTheatre *theatre);
void bv_names_free(BvNames *names);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BvNames, bv_names_free)

/* Either may be NULL. It fills in a missing id, and gives the name's index or BV_NONE. */
gboolean bv_names_add(BvNames *names, const char *text, const char **id, int *name, GError **error);

/* The own name of a chit, a unit or a general, as users read it. NULL gives NULL. */
const char *bv_translate_name(const char *text);
