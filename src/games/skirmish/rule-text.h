/* The rules that bear on a hex, a stack or a roll, in words. */
#pragma once

#include "games/skirmish/dice.h"

/* What the hex costs to enter, and what it does to fire and melee. */
char *bv_skirmish_ground_text(const BvPosition *view, int hex);
/* Its reach, and what its marks do. */
char *bv_stack_notes(const BvPosition *view, BvBlocks stack);
/* "1 MP", or a dash. It may have two lines. */
char *bv_yield_text(const BvPosition *view, BvBlockKind kind, BvFace face);
const char *bv_infantry_trades_text(void);

/* "Firepower 2, moved −1". */
char *bv_skirmish_items_text(const BvSkirmishCount *count);
/* "Hits on infantry and sabres." */
char *bv_blow_text(const BvPosition *view, const BvBlow *blow, BvBlocks target);
