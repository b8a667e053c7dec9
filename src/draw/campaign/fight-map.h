/* A campaign's battle as an engraving: the ground and, if it was played out on screen, where each
 * unit began and how it ended. */
#pragma once

#include "draw/document.h"
#include "match/history.h"

/* With its key; 0 if the battle has no map. */
double bv_fight_map_height(const BvPlay *fight, double width);
/* At the document's place, which it leaves as it was. */
void bv_sheet_fight_map(BvDocument *document, const BvHistory *history, const BvPlay *fight,
                        double x, double width);
