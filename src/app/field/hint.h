/* The hint on a fight's screen. What a game needs of it is in screen.h. */
#pragma once

#include "app/field/screen.h"

/* Turns it on. The plan comes later, from a worker thread. */
void bv_fight_ask_hint(BvFightScreen *self);
/* Once the game has changed: plans the rest of a turn that is being followed, or else ends it. */
void bv_fight_renew_hint(BvFightScreen *self);

/* Makes "Take the Hint" the main button, after the game has added its own. */
void bv_fight_add_take_hint(BvFightScreen *self, BvStage *stage);
