/* A game's rules, read from its page of the manual: a flat list of passages. */
#pragma once

#include "rulebook/prose.h"

typedef struct BvBook BvBook;
typedef struct BvPassage BvPassage;

typedef enum {
    BV_PASSAGE_HEADING, /* begins a chapter; a book's first is its title */
    BV_PASSAGE_PARAGRAPH,
    BV_PASSAGE_ITEM,
    BV_PASSAGE_TABLE,
} BvPassageKind;

struct BvPassage {
    const BvBook *book;
    const BvPassage *chapter; /* its heading, which for a heading is itself */
    const BvPassage *rule;    /* the numbered passage that it is or belongs to, else the chapter */
    guint index;              /* in the book */
    BvPassageKind kind;
    int depth;       /* a heading's level from 0, or the lists that it is inside */
    int ordinal;     /* of an item in a numbered list, from 1; else 0 */
    char *number;    /* such as "C5.1", or "C8.2.3" for a step of a rule; or NULL */
    char *reference; /* of a heading or a numbered passage, the same in every language */
    char *anchor;    /* of a heading, as the manual's links name it */
    BvProse *prose;  /* without the number; NULL for a table */
    guint n_columns;
    GPtrArray *cells; /* of BvProse, row by row; the first row is the head */
};

struct BvBook {
    char *id;
    GPtrArray *passages; /* of BvPassage */
};

/* Gives the Markdown to show for one paragraph or cell. `place` is its rule's reference. */
typedef const char *(*BvTranslator)(const char *book, const char *place, const char *markdown,
                                    void *data);

/* NULL unless the page begins with its title. */
BvBook *bv_book_parse(const char *id, const char *markdown, BvTranslator translate, void *data);
void bv_book_free(BvBook *book);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BvBook, bv_book_free)

static inline const BvPassage *bv_book_passage(const BvBook *book, guint index)
{
    return g_ptr_array_index(book->passages, index);
}

static inline const char *bv_book_title(const BvBook *book)
{
    return bv_book_passage(book, 0)->prose->text;
}

static inline guint bv_table_rows(const BvPassage *table)
{
    return table->cells->len / table->n_columns;
}

static inline const BvProse *bv_table_cell(const BvPassage *table, guint row, guint column)
{
    return g_ptr_array_index(table->cells, (gsize)row * table->n_columns + column);
}

/* The index after the last passage that belongs to this one: a rule's steps and tables, or all that
 * is under a heading. */
guint bv_passage_end(const BvPassage *passage);
