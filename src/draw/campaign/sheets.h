/* The campaign's printed sheets. */
#pragma once

#include "draw/document.h"
#include "match/match.h"

/* The orders of battle, a page or more for each side; between battles, the pools. */
gboolean bv_sheet_campaign_oob(const BvPosition *view, BvDocument *document);
/* Both full hands, to cut out. */
gboolean bv_sheet_campaign_cards(const BvPosition *view, BvDocument *document);

/* These two read the history, and show only what an onlooker may know. */
gboolean bv_sheet_campaign_status(const BvMatch *match, BvDocument *document);
gboolean bv_sheet_campaign_chronicle(const BvMatch *match, BvDocument *document);
