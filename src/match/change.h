/* The difference between two states of one game. Applying it turns either into the other. */
#pragma once

#include <glib.h>

GArray *bv_change_new(const void *before, const void *after, gsize size);
void bv_change_apply(const GArray *change, void *state);
/* Where the first difference is. The change must not be empty. */
gsize bv_change_first_offset(const GArray *change);
