/* Reads an XML element into a struct, by its field table. */
#pragma once

#include "engine/rules.h"
#include "store/xml.h"

typedef enum {
    BV_READ_OVERLAY, /* a file that people write: what it leaves out stays as it was */
    BV_READ_WHOLE,   /* a save: nothing may be missing */
    BV_READ_CHANGE,  /* a step of a save's history */
} BvReadMode;

typedef struct {
    const BvRules *rules;
    BvReadMode mode;
    GHashTable *sources; /* optional: gets each value's element, by the value's address */
} BvReader;

/* `own` names an attribute that the caller reads itself, or is NULL. */
gboolean bv_read_fields(const BvReader *reader, const xmlNode *node, const char *own,
                        const BvField *fields, void *data, GError **error);

/* Reads one attribute, which must be there. */
gboolean bv_read_word(const BvRules *rules, const xmlNode *node, const char *attribute,
                      const BvWords *words, int *value, GError **error);
