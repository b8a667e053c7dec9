/* The quick-reference sheet. Every number that a file or an option can change comes from the rules
 * in use. A fight inside a campaign gives FALSE, and leaves the sheet to the campaign. */
#pragma once

#include "draw/document.h"
#include "match/match.h"

gboolean bv_sheet_campaign_reference(const BvPosition *view, BvDocument *document);
gboolean bv_sheet_battle_reference(const BvMatch *match, BvDocument *document);
gboolean bv_sheet_skirmish_reference(const BvMatch *match, BvDocument *document);
