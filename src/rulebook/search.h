/* Finding words in the rules. Case and accents are ignored, and a word may be only begun. */
#pragma once

#include "rulebook/rulebook.h"

typedef struct {
    const BvPassage *passage;
    guint row;     /* of a table; 0 for its head, or for any other passage */
    char *snippet; /* the words round the first match */
    int rank;
} BvHit;

/* Of BvHit, the best first: the paragraphs and rows that hold all the words, and the rule that a
 * number names. Of equals, those in `favoured` come first; it may be NULL. */
GArray *bv_rulebook_search(const char *query, const BvBook *favoured);

/* Of BvSpan: where any of the query's words stand in a text. They may overlap. */
GArray *bv_search_marks(const char *query, const char *text);
