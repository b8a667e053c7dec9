/* Field tables. Each struct that is saved or read from a file is described once, and writing,
 * reading, range checks, comparison and the schema all come from that description. */
#pragma once

#include <stddef.h>

#include "base/words.h"

#define BV_TEXT_LENGTH 2000

typedef unsigned __int128 BvSet __attribute__((aligned(8)));

typedef enum {
    BV_FIELD_NUMBER, /* a signed integer of 1, 2 or 4 bytes, between min and max */
    BV_FIELD_WORD,   /* the same, written as a word of a vocabulary */
    BV_FIELD_FLAGS,  /* a bit for each word of a vocabulary */
    BV_FIELD_SET,    /* the same, in a BvSet */
    BV_FIELD_COLOUR, /* 0xRRGGBB */
    BV_FIELD_ID,     /* const char *: lower-case letters, digits and hyphens */
    BV_FIELD_TEXT,   /* const char * */
    BV_FIELD_GROUP,  /* a struct */
    BV_FIELD_TABLE,  /* an array of structs, one for each word of a vocabulary */
    BV_FIELD_LIST,   /* a bounded array of structs, with an int that counts them */
} BvFieldKind;

typedef struct BvField BvField;
struct BvField {
    const char *name; /* NULL ends a table */
    BvFieldKind kind;
    size_t offset;
    size_t size; /* of one element, in a table or list */
    int min;
    int max; /* the capacity, for a table or list */
    int initial;
    const BvWords *words;
    const BvField *members;
    const char *key; /* the attribute that picks a table's row, or the id of a list's entries */
    size_t count_offset;
    gboolean required; /* in a file that people write */
    gboolean whole;    /* a group or row is replaced, not amended, by a later file */
    const char *label; /* an option's title */
    const char *help;  /* and what it decides */
};

#define BV_MEMBER(type, member) (((type *)0)->member)
#define BV_FIELD(id, how, type, member) \
    .name = (id), .kind = (how), .offset = offsetof(type, member), \
    .size = sizeof BV_MEMBER(type, member)
#define BV_ARRAY_FIELD(id, how, type, member, fields) \
    .name = (id), .kind = (how), .offset = offsetof(type, member), \
    .size = sizeof BV_MEMBER(type, member)[0], .max = (int)G_N_ELEMENTS(BV_MEMBER(type, member)), \
    .members = (fields)

/* Each goes inside braces, where further initialisers may follow it. */
#define BV_NUMBER(id, type, member, low, high) \
    BV_FIELD(id, BV_FIELD_NUMBER, type, member), .min = (low), .max = (high)
#define BV_WORD(id, type, member, vocabulary) \
    BV_FIELD(id, BV_FIELD_WORD, type, member), .words = (vocabulary)
#define BV_YES_NO(id, type, member) BV_WORD(id, type, member, &bv_yes_no_words)
#define BV_FLAGS(id, type, member, vocabulary) \
    BV_FIELD(id, BV_FIELD_FLAGS, type, member), .words = (vocabulary)
#define BV_SET(id, type, member, vocabulary) \
    BV_FIELD(id, BV_FIELD_SET, type, member), .words = (vocabulary)
#define BV_COLOUR(id, type, member) BV_FIELD(id, BV_FIELD_COLOUR, type, member)
#define BV_ID(id, type, member) BV_FIELD(id, BV_FIELD_ID, type, member)
#define BV_TEXT(id, type, member) BV_FIELD(id, BV_FIELD_TEXT, type, member)
#define BV_GROUP(id, type, member, fields) \
    BV_FIELD(id, BV_FIELD_GROUP, type, member), .members = (fields)
/* A group in the file whose members belong to the same struct. */
#define BV_SECTION(id, fields) .name = (id), .kind = BV_FIELD_GROUP, .members = (fields)
#define BV_TABLE(id, type, member, fields, attribute, vocabulary) \
    BV_ARRAY_FIELD(id, BV_FIELD_TABLE, type, member, fields), .key = (attribute), \
                                                              .words = (vocabulary)
#define BV_LIST(id, type, member, counter, fields) \
    BV_ARRAY_FIELD(id, BV_FIELD_LIST, type, member, fields), .count_offset = offsetof(type, counter)

static inline gboolean bv_field_is_value(const BvField *field)
{
    return field->kind < BV_FIELD_GROUP;
}

static inline gboolean bv_field_is_text(const BvField *field)
{
    return field->kind == BV_FIELD_ID || field->kind == BV_FIELD_TEXT;
}

const BvField *bv_fields_find(const BvField *fields, const char *name);

/* Gives zeroed memory the fields' initial values. */
void bv_fields_init(const BvField *fields, void *data);
gboolean bv_fields_equal(const BvField *fields, const void *a, const void *b);

int bv_field_get(const BvField *field, const void *data);
void bv_field_set(const BvField *field, void *data, int value);
const char *bv_field_get_text(const BvField *field, const void *data);
gboolean bv_field_equal(const BvField *field, const void *a, const void *b);

/* A value from and to its text. Strings are kept in the chunk. */
gboolean bv_field_parse(const BvField *field, const void *rules, GStringChunk *strings,
                        const char *text, void *data, GError **error);
void bv_field_write(const BvField *field, const void *rules, const void *data, GString *out);

/* The structs inside a group (one), a table or a list. */
int bv_field_count(const BvField *field, const void *data);
void *bv_field_element(const BvField *field, const void *data, int index);
void bv_field_reset_element(const BvField *field, void *data, int index);
void bv_field_resize(const BvField *field, void *data, int count);
