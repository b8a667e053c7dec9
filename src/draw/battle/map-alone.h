/* A map with no troops, on paper and as a picture. */
#pragma once

#include "draw/document.h"
#include "draw/plate.h"
#include "engine/game.h"

gboolean bv_sheet_map_alone(const BvPosition *view, BvDocument *document);
gboolean bv_plate_map_alone(const BvPosition *view, int viewer, BvPlate *plate);
