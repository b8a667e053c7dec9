/* The parts of a battle's advice. */
#pragma once

#include "ai/advice.h"

char *bv_battle_action_text(const BvPosition *view, const BvAction *action);

/* Why a piece goes from the step's one hex to its other. */
void bv_battle_explain_move(const BvStory *story, int index, int piece, BvAdviceStep *step);
/* For any decision before the first card. */
void bv_battle_explain_set_up(const BvStory *story, const BvMoment *moment, BvAdviceStep *step);
