/* What each computer level is like, which differs from game to game. */
#pragma once

#include "match/match.h"

const char *bv_level_text(const BvGame *game, BvSeat seat);
