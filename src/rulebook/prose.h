/* One paragraph or cell of a rulebook: its words, and how each stretch of them is set. */
#pragma once

#include <glib.h>

typedef enum {
    BV_RUN_ITALIC = 1 << 0,
    BV_RUN_BOLD = 1 << 1,
    BV_RUN_CODE = 1 << 2,
} BvRunStyle;

/* Bytes of a text, from `start` to just before `end`. */
typedef struct {
    guint start;
    guint end;
} BvSpan;

typedef struct {
    BvSpan span;
    guint style; /* of BvRunStyle */
    char *link;  /* a reference, as bv_rulebook_find() takes; or NULL */
} BvRun;

typedef struct {
    char *text;
    GArray *runs; /* of BvRun; together they cover the text */
} BvProse;

/* What a rule's number looks like, as a regular expression. */
#define BV_RULE_NUMBER "[A-Z][0-9]+(?:\\.[0-9]+)*"

/* From one line of Markdown. Rule numbers become links, and so do links to the other books. Links
 * to the rest of the manual become plain text. */
BvProse *bv_prose_parse(const char *markdown, const char *book);
void bv_prose_free(BvProse *prose);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BvProse, bv_prose_free)
