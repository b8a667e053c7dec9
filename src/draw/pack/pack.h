/* Everything that a table needs for one fight (docs/printing.md). */
#pragma once

#include "draw/document.h"
#include "draw/pack/dossier.h"

/* The shared pages come from `common`, and each side's from its own dossier. */
void bv_sheet_pack(BvDocument *document, const BvDossier *common, BvDossier *const own[2]);
