/* The RELAX NG schema of the files that people write, made from a game's field tables. */
#pragma once

#include "engine/game.h"

char *bv_schema_for(const BvGame *game);
