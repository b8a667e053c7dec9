/* Keeps a name in a right-to-left script from turning the sentence around it. */
#pragma once

#include <pango/pango.h>

/* The text with invisible left-to-right marks: one at the start of each line, which sets its
 * direction, and one after each such name, so that numbers and other names keep their places.
 * NULL if it needs no more of them. It is for showing only, never for files. */
char *bv_direction_mark(const char *text);
/* The same, but never NULL, for a label whose type changes at an index. It moves the index. */
char *bv_direction_mark_at(const char *text, guint *index);

/* Where `start` ends in a layout whose text began with it, before that was marked. */
guint bv_direction_index(PangoLayout *layout, const char *start);
