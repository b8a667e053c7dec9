/* A skirmish's whole board as a picture, with whose edge is whose and the blocks off it. */
#pragma once

#include "draw/plate.h"
#include "engine/game.h"

gboolean bv_plate_skirmish(const BvPosition *view, int viewer, BvPlate *plate);
