/* One side's army on paper: its numbered units, their values and loss boxes, and what to bring. */
#pragma once

#include "draw/document.h"
#include "kit/theatre.h"

void bv_sheet_army(BvDocument *document, const BvTheatre *theatre, const BvBriefing *briefing,
                   int side);
