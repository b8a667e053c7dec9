/* The campaign's printed sheets. */
#pragma once

#include "draw/document.h"
#include "engine/game.h"

/* The orders of battle, a page or more for each side; between battles, the pools. */
gboolean bv_sheet_campaign_oob(const BvPosition *view, BvDocument *document);
