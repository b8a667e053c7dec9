/* Choosing a roster's file, to read or to write. */
#pragma once

#include "app/roster/window.h"

/* Asks for a file, and then does as bv_preview_roster(). */
void bv_import_roster(GtkWidget *parent, const BvRules *campaign, BvRosterTaken taken);

/* Each asks where to write: the armies that a campaign starts with, whether or not its rules are
 * prepared; or the pools of one in play. */
void bv_export_armies(GtkWidget *parent, const BvRules *campaign);
void bv_export_pools(GtkWidget *parent, const BvPosition *campaign);
