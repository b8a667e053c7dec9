/* The parts of a skirmish's advice. */
#pragma once

#include "ai/advice.h"
#include "games/skirmish/skirmish.h"

char *bv_sk_action_text(const BvPosition *view, const BvAction *action);
/* The blocks that the action names, if any. */
BvBlocks bv_sk_action_stack(const BvPosition *view, const BvAction *action);

/* Why a stack goes to the step's `to`, from its `from` or from off the board. */
void bv_sk_explain_move(const BvPosition *before, int side, BvBlocks stack, BvAdviceStep *step);
