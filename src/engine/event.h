/* Events say what happened: a kind, its arguments and an audience. They become prose when shown. */
#pragma once

#include "engine/rules.h"
#include "engine/signature.h"

/* Viewers other than a side. */
#define BV_ONLOOKER BV_NONE /* sees no side's secrets */
#define BV_ALL_SEEING (-2)

typedef struct {
    gint8 kind;
    gint8 audience; /* the one side that may see it, or BV_NONE if it is public */
    gint8 n_args;
    gint32 args[BV_MAX_ARGS];
} BvEvent;

typedef enum {
    BV_TONE_PLAIN,
    BV_TONE_HEADING, /* begins a chapter of the log */
    BV_TONE_MAJOR,
    BV_TONE_REVEAL, /* major, and it shows a secret: undoing it is a take-back */
    BV_TONE_CORRECTION,
} BvTone;

/* In the texts, {N} is argument N, {N*} lists the arguments from N on, and {N#} does the same but
 * counts repeats. */
typedef struct {
    const char *id; /* NULL ends a table */
    BvSignature signature;
    const char *text;
    const char *plural; /* if set, chosen by the argument `counted` */
    int counted;
    BvTone tone;
    void (*tell)(const BvRules *rules, const BvEvent *event, GString *out); /* in place of a text */
} BvEventKind;

const BvEventKind *bv_event_kind(const BvRules *rules, const BvEvent *event);
gboolean bv_event_is_seen_by(const BvEvent *event, int viewer);
char *bv_event_tell(const BvRules *rules, const BvEvent *event);

/* As one line of words: the kind, then the arguments. The audience is not part of it. */
void bv_event_write(const BvRules *rules, const BvEvent *event, GString *out);
gboolean bv_event_parse(const BvRules *rules, const char *text, BvEvent *event, GError **error);
