/* Vocabularies: the names that integers go by in files, in actions and on screen. */
#pragma once

#include "base/text.h"

#define BV_NONE (-1)

typedef struct {
    const char *id;    /* never translated */
    const char *label; /* translated when shown; the id serves if it is NULL */
} BvWord;

/* One of three kinds: a fixed list, a list kept in the rule data, or words with a syntax of their
 * own. `rules` is the rule data in every call. */
typedef struct {
    const char *noun;  /* what such a word names, for messages */
    gboolean optional; /* "none" stands for BV_NONE */

    const BvWord *list; /* ends with an empty entry */
    int first;          /* the value of its first word */

    int (*count)(const void *rules);
    BvWord (*at)(const void *rules, int index);

    gboolean (*parse)(const void *rules, const char *text, int *value, GError **error);
    void (*write)(const void *rules, int value, GString *out);
    void (*label)(const void *rules, int value, GString *out);
    const char *pattern; /* of that syntax, for the schema, unless the words are ids */
} BvWords;

extern const BvWords bv_number_words;
extern const BvWords bv_yes_no_words;

/* How many words a list has; 0 for a vocabulary that cannot be listed. */
int bv_words_count(const BvWords *words, const void *rules);

/* Letter case does not matter. The error lists the words that would do. */
gboolean bv_words_parse(const BvWords *words, const void *rules, const char *text, int *value,
                        GError **error);
void bv_words_write(const BvWords *words, const void *rules, int value, GString *out);
void bv_words_describe(const BvWords *words, const void *rules, int value, GString *out);

/* For lists only. */
const char *bv_words_id(const BvWords *words, const void *rules, int value);
const char *bv_words_label(const BvWords *words, const void *rules, int value);

/* Splits at white space, leaving out empty words. */
GStrv bv_words_split(const char *text);
