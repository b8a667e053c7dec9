/* The battle's own part of a battlefield. */
#pragma once

#include "app/field/battlefield.h"
#include "games/battle/text.h"

extern const BvBattlefieldHooks bv_battle_hooks;

/* The places in a beat's load. The leader is BV_NONE if none goes with the piece. */
enum { BV_LOAD_PIECE, BV_LOAD_LEADER };

/* The piece in reserve that is drawn at this point, or BV_NONE. */
int bv_battlefield_reserve_at(const BvBattlefield *self, BvPoint point);

/* The hooks that have files of their own. */
void bv_battle_show_status(BvBattlefield *self);
void bv_battle_begin_beat(BvBattlefield *self, const BvEvent *event, gboolean dwell);
void bv_battle_end_beat(BvBattlefield *self);
void bv_battle_trace(BvBattlefield *self, const BvEvent *event);
