/* Printed sheets for a fight on a real table. */
#pragma once

#include "draw/document.h"
#include "engine/game.h"

/* A skirmish's forces and terms, once the forces have been rolled. */
gboolean bv_sheet_skirmish_oob(const BvPosition *view, BvDocument *document);
