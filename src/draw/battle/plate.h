/* A battle as a picture: the board, and behind each baseline its side and its reserves. */
#pragma once

#include "draw/plate.h"
#include "engine/game.h"

/* A side sees the board from its own baseline, and anyone else from the south. */
gboolean bv_plate_battle(const BvPosition *view, int viewer, BvPlate *plate);
