/* What the computer players think of each type of troops. */
#pragma once

#include "kit/troops.h"

#define BV_PLAIN_UNIT 12

/* One unit at full strength, against a plain unit of four blocks. */
int bv_troop_worth(const BvTroop *troop);
