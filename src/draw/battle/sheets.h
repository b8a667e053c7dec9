/* Printed sheets for a hex battle. */
#pragma once

#include "draw/document.h"
#include "engine/game.h"

/* The armies of a battle that stands alone. A campaign prints its own. */
gboolean bv_sheet_battle_oob(const BvPosition *view, BvDocument *document);
/* The page with its map, if it has one yet. */
gboolean bv_sheet_battle_field(const BvPosition *view, BvDocument *document);
