/* Bringing an older save up to today's format (docs/file-formats.md). */
#pragma once

#include "match/match.h"
#include "store/xml.h"

/* It only adds what is missing, so whatever is wrong with a document is left for the reader. */
void bv_save_upgrade(const BvLookup *lookup, xmlDoc *document, int format);
