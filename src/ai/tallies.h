/* What each game reports to a simulation when it is over. */
#pragma once

#include "ai/simulate.h"
#include "kit/troops.h"

void bv_campaign_tally(const BvPosition *end, BvGameTally *tally);
void bv_skirmish_tally(const BvPosition *end, BvGameTally *tally);
void bv_mini_tally(const BvPosition *end, BvGameTally *tally);
void bv_battle_tally(const BvPosition *end, BvGameTally *tally);

/* Adds the blocks, figures or units that a side has lost in a fight, wagons aside. */
void bv_fight_losses(const BvPosition *end, int side, gint64 lost[BV_N_ARMS]);
