/* A skirmish's forces on paper. */
#pragma once

#include "draw/document.h"
#include "draw/pack/dossier.h"

/* "French · Escort". */
char *bv_side_role_text(const BvDossier *dossier, int side);

/* One side's blocks, with a box to tick for each, and if wanted their places. */
void bv_sheet_blocks(BvDocument *document, const BvDossier *dossier, int side, gboolean places);

/* The set-up and what wins, side by side, for a battle too. */
void bv_sheet_terms(BvDocument *document, const BvDossier *dossier);

/* A skirmish's order of battle: both forces and the terms on one page, and then the map. */
void bv_sheet_forces(BvDocument *document, const BvDossier *dossier);
