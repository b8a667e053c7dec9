/* Edits that suit any game's rule data. None of them commits. */
#pragma once

#include "engine/rules.h"

/* Text as a file would give it back: on one line, with single spaces. NULL if nothing is left. */
const char *bv_edit_keep_text(BvRules *rules, const char *text);
/* A required text that is emptied becomes "Unnamed", since a file could not hold it. One
 * over the limit is refused. */
gboolean bv_edit_set_text(BvRules *rules, const BvField *field, void *data, const char *text,
                          GError **error);

/* Refuses what a file could not hold, and an id that another entry of `owner`'s list has. The list
 * may be NULL. An id that is not required may be emptied. */
gboolean bv_edit_set_id(BvRules *rules, const BvField *field, void *data, const BvField *list,
                        const void *owner, const char *text, GError **error);
/* Gives an entry of a list an id of its own, made from this name. */
void bv_edit_make_id(BvRules *rules, const BvField *list, void *owner, int index, const char *name);

/* After an entry of one of the rules' own lists is renamed: an id that was made from its old name
 * follows. */
void bv_edit_follow_name(BvRules *rules, const BvField *list, int index, const char *old_name);

/* For a vocabulary that is one of the rules' own lists: how many values are this word, and the
 * removal of an unused one, which renumbers those after it. */
int bv_edit_count_uses(const BvRules *rules, const BvWords *words, int value);
void bv_edit_remove_word(BvRules *rules, const BvField *list, const BvWords *words, int value);

/* For the entries of a list. An insertion gives the new entry, or NULL if the list is full. */
void *bv_edit_insert(const BvField *list, void *data, int index);
void bv_edit_remove(const BvField *list, void *data, int index);
void bv_edit_move(const BvField *list, void *data, int from, int to);

/* Copies the values of these fields, and nothing else of the struct. Texts are shared. */
void bv_edit_copy(const BvField *fields, void *to, const void *from);

/* The field at the end of a path of names, such as "army/chit/sp", which must exist. */
const BvField *bv_field_at(const BvField *fields, const char *path);

/* Whether the address is within the object. */
static inline gboolean bv_is_within(const void *at, const void *object, gsize size)
{
    return (guintptr)at - (guintptr)object < size;
}
#define BV_IS_WITHIN(at, object) bv_is_within((at), &(object), sizeof(object))

/* The element of an array that holds the address, or BV_NONE. */
static inline int bv_index_within(const void *at, const void *array, gsize size, int count)
{
    return bv_is_within(at, array, size * (gsize)count)
               ? (int)(((guintptr)at - (guintptr)array) / size)
               : BV_NONE;
}
#define BV_INDEX_WITHIN(at, array) \
    bv_index_within((at), (array), sizeof(array)[0], (int)G_N_ELEMENTS(array))
