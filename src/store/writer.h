/* Writes a struct as an XML element, by its field table. */
#pragma once

#include "engine/rules.h"

/* Appends ` name="value"`. */
void bv_write_attribute(GString *out, const char *name, const char *value);

/* The whole struct, on lines of their own, indented by `depth`. */
void bv_write_fields(GString *out, const BvRules *rules, const char *name, const BvField *fields,
                     const void *data, int depth);

/* Only what differs from `before`, with no line breaks. */
void bv_write_change(GString *out, const BvRules *rules, const char *name, const BvField *fields,
                     const void *before, const void *after);
