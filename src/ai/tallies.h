/* What each game reports to a simulation when it is over. */
#pragma once

#include "ai/simulate.h"

void bv_campaign_tally(const BvPosition *end, BvGameTally *tally);
void bv_skirmish_tally(const BvPosition *end, BvGameTally *tally);
void bv_battle_tally(const BvPosition *end, BvGameTally *tally);
