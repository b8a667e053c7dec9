/* Labels for bases and square chits, in rows to be cut apart. */
#pragma once

#include "draw/document.h"
#include "draw/silhouette.h"
#include "engine/rules.h"

typedef struct {
    BvFigure figure;
    int number; /* a label leaves room to write one if it is 0 */
    const char *name;
    const char *type; /* NULL if the name says it all */
    const char *note; /* on a chit, under the number */
    int copies;
    const char *letter; /* on a label, in place of a number */
} BvTag;

typedef enum { BV_TAG_LABEL, BV_TAG_CHIT } BvTagShape;

/* Starts a side's page, unless it is left out. */
gboolean bv_sheet_tags_begin(BvDocument *document, const BvRules *rules, int side, gboolean secret);

/* Under a heading, with cut marks; nothing if there are none. The array is of BvTag. */
void bv_sheet_tags(BvDocument *document, const BvRules *rules, int side, BvTagShape shape,
                   const char *heading, const GArray *tags);
