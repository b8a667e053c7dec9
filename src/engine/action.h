/* An action is the answer to a question: a side, a verb and a few integers. */
#pragma once

#include "engine/rules.h"
#include "engine/signature.h"

/* Who acts, when it is not a side. */
#define BV_CHANCE (-2)
#define BV_UMPIRE (-3)
#define BV_UMPIRE_WORD "umpire"

typedef struct {
    gint8 side;
    gint8 verb;
    gint8 n_args;
    gint8 inner; /* a correction to the fight in hand, not to the outermost game */
    gint32 args[BV_MAX_ARGS];
} BvAction;

#define BV_ACTION(who, what, ...) \
    ((BvAction){.side = (gint8)(who), .verb = (gint8)(what), BV_ARGS(__VA_ARGS__)})

typedef enum {
    BV_VERB_MOVE,
    BV_VERB_CONCESSION, /* a move that gives something up, which random play never makes */
    BV_VERB_CHANCE,     /* a roll or a draw; it has no side */
    BV_VERB_CORRECTION, /* the umpire's */
} BvVerbKind;

typedef struct {
    const char *id; /* NULL ends a table */
    BvVerbKind kind;
    BvSignature signature;
    gboolean automatic; /* a draw that no table can make, so the program always does */
    gboolean aside;     /* an automatic draw that leaves the other rolls as they would have been */
} BvVerb;

gboolean bv_action_equal(const BvAction *a, const BvAction *b);
gboolean bv_action_parse(const BvRules *rules, const char *text, BvAction *action, GError **error);
void bv_action_write(const BvRules *rules, const BvAction *action, GString *out);
char *bv_action_to_string(const BvRules *rules, const BvAction *action);
/* Whether the words are the umpire's; given rules, whether that game also has their verb. */
gboolean bv_action_text_corrects(const char *text, const BvRules *rules);

/* Actions on offer, in storage that the caller owns. Those that do not fit are left out. */
#define BV_MAX_OFFERS 1024

typedef struct {
    int count;
    BvAction actions[BV_MAX_OFFERS];
} BvOffers;

static inline void bv_offers_add(BvOffers *offers, const BvAction *action)
{
    if (offers->count < BV_MAX_OFFERS)
        offers->actions[offers->count++] = *action;
}
