/* A quick fight by the rules, in which everyone charges and fires but nobody marches. */
#pragma once

#include "ai/search/candidates.h"
#include "games/miniatures/miniatures.h"

/* A copy of the view without the units that are too far from those actions to matter. FALSE if no
 * enemy is close enough for a fight. */
gboolean bv_mini_set_stage(const BvPosition *view, const BvCandidates *options,
                           BvMiniatures *stage);
/* Does the action, and plays to the end of the next turn. Gives the enemy's losses less those of
 * the action's side. With the same luck, a unit throws the same dice whatever the action. */
double bv_mini_rehearse(const BvPosition *start, const BvAction *action, guint64 luck,
                        BvOffers *scratch);
