/* Saved games (docs/file-formats.md). */
#pragma once

#include "match/match.h"
#include "store/xml.h"

#define BV_SAVE_FORMAT 4
#define BV_SAVE_SUFFIX ".bivouac"
#define BV_MOST_TAKE_BACKS 1000000

extern const BvWords bv_author_words;

/* Saves one match again and again, at the cost of only what is new in its history. To keep within
 * the limit, in bytes, it leaves out the moves of the oldest fights. */
typedef struct BvSaveWriter BvSaveWriter;
BvSaveWriter *bv_save_writer_new(gsize limit);
GBytes *bv_save_writer_write(BvSaveWriter *writer, const BvMatch *match, GError **error);
void bv_save_writer_free(BvSaveWriter *writer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BvSaveWriter, bv_save_writer_free)

/* Whole, whatever its size. */
GBytes *bv_save_to_bytes(const BvMatch *match);

/* Upgrades the document as it reads it. The errors do not name the file. */
BvMatch *bv_save_from_document(const BvLookup *lookup, xmlDoc *document, GError **error);
BvMatch *bv_save_read(const BvLookup *lookup, const char *path, GError **error);
/* The same, and gives the bytes that it came from. */
BvMatch *bv_save_read_with_bytes(const BvLookup *lookup, const char *path, GBytes **bytes,
                                 GError **error);

/* The outermost game's position alone, without the time it takes to read the history. */
BvPosition *bv_save_peek(const BvLookup *lookup, const char *path, GError **error);
