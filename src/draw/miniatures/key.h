/* The key to the table's map. */
#pragma once

#include "draw/miniatures/table.h"

/* One row across the box: the crest, the flags, and each kind of unit that stands on the table. */
void bv_draw_mini_key(cairo_t *cr, const BvMiniLens *lens, const BvPosition *view,
                      const BvBox *box);
/* The same for the marks that a unit can bear. */
void bv_draw_mini_marks_key(cairo_t *cr, const BvMiniLens *lens, const BvPosition *view,
                            const BvBox *box);
