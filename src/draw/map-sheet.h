/* A battlefield on paper, with the terrain to lay out. */
#pragma once

#include "draw/document.h"
#include "kit/map.h"

/* Adds a page unless the map is blank, and says whether it did. The document must have its title.
 */
gboolean bv_sheet_map(BvDocument *document, const BvMap *map);
