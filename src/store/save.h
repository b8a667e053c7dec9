/* Saved games (docs/file-formats.md). */
#pragma once

#include "match/match.h"
#include "store/xml.h"

#define BV_SAVE_FORMAT 4
#define BV_SAVE_SUFFIX ".bivouac"

extern const BvWords bv_author_words;

GBytes *bv_save_to_bytes(const BvMatch *match);
gboolean bv_save_write(const BvMatch *match, const char *path, GError **error);

/* Upgrades the document as it reads it. The errors do not name the file. */
BvMatch *bv_save_from_document(const BvLookup *lookup, xmlDoc *document, GError **error);
BvMatch *bv_save_read(const BvLookup *lookup, const char *path, GError **error);

/* The outermost game's position alone, without the time it takes to read the history. */
BvPosition *bv_save_peek(const BvLookup *lookup, const char *path, GError **error);
