/* The miniatures game on paper, and as a picture. It has no secrets. */
#pragma once

#include "draw/document.h"
#include "draw/plate.h"
#include "engine/game.h"
#include "match/match.h"

gboolean bv_sheet_mini_oob(const BvPosition *view, BvDocument *document);
/* FALSE until a campaign battle's table has been drawn, and so are the pack and the plate. */
gboolean bv_sheet_mini_map(const BvPosition *view, BvDocument *document);
/* The same for the battle in hand, but with the set-up that was chosen on screen. */
gboolean bv_sheet_mini_chosen_map(const BvMatch *match, BvDocument *document);
gboolean bv_sheet_mini_labels(const BvPosition *view, BvDocument *document);
gboolean bv_sheet_mini_reference(const BvPosition *view, BvDocument *document);
/* Those four together. */
gboolean bv_sheet_mini_pack(const BvPosition *view, BvDocument *document);

gboolean bv_plate_miniatures(const BvPosition *view, int viewer, BvPlate *plate);
