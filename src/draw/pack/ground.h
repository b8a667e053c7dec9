/* A dossier's map on paper, for a hex mat or a plain table, with what stands on it. */
#pragma once

#include "draw/document.h"
#include "draw/pack/dossier.h"

/* A side's mark, round x, y: a square for one side and a circle for the other, in its colour. It
 * leaves black as the source. */
void bv_draw_side_mark(cairo_t *cr, const BvRules *rules, int side, BvPoint centre, double size);

/* As wide as the page, or smaller to be no taller than `most`. Its key follows it. */
void bv_sheet_ground(BvDocument *document, const BvDossier *dossier, double most);
