/* Printed sheets for a fight on a real table. */
#pragma once

#include "draw/document.h"
#include "draw/plate.h"
#include "engine/game.h"

/* A skirmish's forces, terms and map, once the forces have been rolled. */
gboolean bv_sheet_skirmish_oob(const BvPosition *view, BvDocument *document);
/* Its map as a picture, if it has one. */
gboolean bv_plate_table_skirmish(const BvPosition *view, int viewer, BvPlate *plate);

/* A page with a battle's map and its terrain, if it has one. The document must have its title. */
gboolean bv_sheet_battle_map(const BvPosition *view, BvDocument *document);
/* The same map as a picture. */
gboolean bv_plate_table_battle(const BvPosition *view, int viewer, BvPlate *plate);
