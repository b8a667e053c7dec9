/* One chapter of a rulebook, set as widgets. */
#pragma once

#include <gtk/gtk.h>

#include "rulebook/rulebook.h"

/* A place in the books. */
typedef struct {
    const BvPassage *passage;
    guint row;         /* of a table, or 0 for all of it */
    const char *query; /* if it was found by a search: the words to mark; else NULL */
} BvRulesPlace;

/* The chapter that holds the place, which is highlighted. `spot` gets the widget to scroll to, or
 * NULL for the top. Its links activate "rules.go" with a reference. */
GtkWidget *bv_chapter_new(const BvRulesPlace *place, GtkWidget **spot);

/* Marks the query's words in the label's text. */
void bv_mark_words(GtkLabel *label, const char *query);
