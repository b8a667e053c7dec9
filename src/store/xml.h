/* Parsing our XML files, with no network, DTDs or entities, and within the limits. */
#pragma once

#include <libxml/tree.h>

#include "base/error.h"

#define BV_SAVE_ROOT "bivouac-save"
#define BV_SAVE_LIMIT_MIB 64

G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlDoc, xmlFreeDoc)

/* Errors from here on give the line and the cause. bv_xml_blame_file() adds the rest. */
GBytes *bv_xml_read(const char *path, GError **error);
xmlDoc *bv_xml_parse(GBytes *bytes, GError **error);
xmlDoc *bv_xml_load(const char *path, GError **error);
void bv_xml_blame_file(GError **error, const char *path, const char *advice);

/* Names are compared without regard to letter case. */
gboolean bv_xml_is(const xmlNode *node, const char *name);
const xmlNode *bv_xml_child(const xmlNode *node, const char *name);

/* An attribute's value, or with NULL the element's text, with white space tidied. NULL if absent.
 */
char *bv_xml_get(const xmlNode *node, const char *attribute);

/* Puts the node's line before the message. Always FALSE. */
gboolean bv_xml_fail(const xmlNode *node, GError **error, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
/* The same, for an error that is already set. The attribute may be NULL. */
gboolean bv_xml_blame(const xmlNode *node, const char *attribute, GError **error);

/* Checks the `format` attribute, which may be left out unless it is required. */
gboolean bv_xml_read_format(const xmlNode *root, int newest, gboolean required, int *format,
                            GError **error);
