/* What a fight's outcome would cost the campaign, for a form to show before it is confirmed. */
#pragma once

#include "app/campaign/pieces.h"

/* Each appends lines to a column. */
void bv_add_battle_costs(GtkWidget *column, const BvPosition *campaign, const BvOutcome *outcome);
void bv_add_skirmish_costs(GtkWidget *column, const BvPosition *campaign, const BvOutcome *outcome,
                           gboolean cards_are_settled);
