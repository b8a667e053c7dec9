/* What the words in a roster mean: the names in the rule data, and data/roster-words.ini. */
#pragma once

#include "kit/theatre.h"

typedef enum {
    BV_COLUMN_SIDE,
    BV_COLUMN_NATION,
    BV_COLUMN_TYPE,
    BV_COLUMN_SP,
    BV_COLUMN_COUNT,
    BV_COLUMN_NAME,
    BV_N_COLUMNS,
} BvColumn;

/* Their labels are the headings that an export writes. */
extern const BvWords bv_column_words;

typedef struct BvLexicon BvLexicon;

/* The theatre must outlive it. */
BvLexicon *bv_lexicon_new(const BvTheatre *theatre);
void bv_lexicon_free(BvLexicon *lexicon);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BvLexicon, bv_lexicon_free)

/* Lower-case words with no accents or punctuation, and single spaces between them. */
char *bv_lexicon_key(const char *text);

gboolean bv_lexicon_heads(const BvLexicon *lexicon, const char *key, BvColumn column,
                          gboolean second_best);
/* Whether the key is on this list of the file's [others]. */
gboolean bv_lexicon_lists(const BvLexicon *lexicon, const char *list, const char *key);

/* Each gives BV_NONE for words that it does not know. */
int bv_lexicon_nation(const BvLexicon *lexicon, const char *text);
/* The nation may be BV_NONE. `fallback` serves if neither it nor the text names one. */
int bv_lexicon_troop(const BvLexicon *lexicon, const char *text, int nation, int fallback);
/* Whether the text is an everyday name for troops of any nation. */
gboolean bv_lexicon_names_troops(const BvLexicon *lexicon, const char *text);
