/* The floor game on paper, and as one picture. */
#pragma once

#include "draw/document.h"
#include "draw/plate.h"
#include "engine/game.h"

gboolean bv_sheet_floor_armies(const BvPosition *view, BvDocument *document);
gboolean bv_sheet_floor_score(const BvPosition *view, BvDocument *document);
gboolean bv_sheet_floor_baton(const BvPosition *view, BvDocument *document);
gboolean bv_plate_floor(const BvPosition *view, int viewer, BvPlate *plate);
