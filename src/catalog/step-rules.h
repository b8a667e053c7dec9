/* Which rule governs each step of each game. */
#pragma once

#include "engine/position.h"

/* A reference for bv_rulebook_find(), to the rule of the step that the position waits at. */
const char *bv_catalog_rule_at(const BvPosition *view);

/* The same from a step's id alone, so whatever the scenario or edition; NULL if it has none. */
const char *bv_catalog_step_rule(const BvGame *game, const char *step);
