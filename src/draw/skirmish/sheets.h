/* A skirmish's printed sheet. */
#pragma once

#include "draw/document.h"
#include "engine/game.h"

/* The forces as they stand, the terms, and the map to lay out. */
gboolean bv_sheet_skirmish_field(const BvPosition *view, BvDocument *document);
