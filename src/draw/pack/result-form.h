/* The result form on paper. It runs as the one on screen does: the first side's roster, how the
 * fight ended, then the second side's. */
#pragma once

#include "draw/document.h"
#include "draw/pack/dossier.h"

void bv_sheet_result_form(BvDocument *document, const BvDossier *dossier);
