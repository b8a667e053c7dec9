/* What Fort or Fodder prints. */
#pragma once

#include "draw/document.h"
#include "engine/game.h"

/* The deck to cut out. Each page of faces is followed by its backs, for printing on both sides. */
gboolean bv_sheet_fort_cards(const BvPosition *view, BvDocument *document);
/* The faces alone. */
gboolean bv_sheet_fort_faces(const BvPosition *view, BvDocument *document);
gboolean bv_sheet_fort_reference(const BvPosition *view, BvDocument *document);
