/* The parts of the miniatures game's quick reference. Each is a BvCompositor, given a view. An
 * asterisk follows every house number and house rule. */
#pragma once

#include "draw/reference/parts.h"
#include "games/miniatures/units.h"

void bv_mini_set_sequence(BvGalley *galley, const void *view);
void bv_mini_set_formations(BvGalley *galley, const void *data);
void bv_mini_set_numbers(BvGalley *galley, const void *view);
