/* The arguments of an action or an event: a few integers, each a word of a vocabulary. */
#pragma once

#include "base/words.h"

#define BV_MAX_ARGS 16
#define BV_MAX_DISTINCT_ARGS 10

typedef struct {
    const BvWords *words[BV_MAX_DISTINCT_ARGS + 1];
    gboolean repeats;  /* the last may be given again */
    gboolean optional; /* the last may be left out */
} BvSignature;

/* Expands to the count and the array of an action's or event's arguments. */
#define BV_ARGS(...) \
    .n_args = (gint8)(sizeof((const int[]){0, ##__VA_ARGS__}) / sizeof(int) - 1), \
    .args = {__VA_ARGS__}

const BvWords *bv_signature_words(const BvSignature *signature, int index);
gboolean bv_signature_accepts(const BvSignature *signature, int n_args);

/* `name` is what the arguments follow, for the message. Returns their number, or -1. */
int bv_signature_parse(const BvSignature *signature, const void *rules, const char *name,
                       char *const *words, gint32 *args, GError **error);

/* Appends each argument after a space. */
void bv_signature_write(const BvSignature *signature, const void *rules, const gint32 *args,
                        int n_args, GString *out);
