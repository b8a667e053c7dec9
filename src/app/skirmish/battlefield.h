/* How a skirmish is shown on a battlefield (app/field). The lights' `ready` marks the blocks that
 * are left out of the stack being named, and their `picked` is its hex. */
#pragma once

#include "app/field/battlefield.h"
#include "games/skirmish/text.h"

extern const BvBattlefieldHooks bv_skirmish_hooks;

static inline BvBlocks bv_beat_blocks(const BvBeat *beat)
{
    return (BvBlocks)(guint64)beat->load[1] << 64 | (guint64)beat->load[0];
}

void bv_skirmish_begin_beat(BvBattlefield *self, const BvEvent *event, gboolean dwell);
void bv_skirmish_end_beat(BvBattlefield *self);
void bv_skirmish_trace(BvBattlefield *self, const BvEvent *event);
