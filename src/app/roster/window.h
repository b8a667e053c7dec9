/* Importing a roster: a window that shows how it is read, and takes the user's corrections. */
#pragma once

#include <adwaita.h>

#include "roster/armies.h"

#define BV_TYPE_ROSTER_WINDOW (bv_roster_window_get_type())
G_DECLARE_FINAL_TYPE(BvRosterWindow, bv_roster_window, BV, ROSTER_WINDOW, AdwWindow)

/* Called if the user accepts the roster, which is only lent. Its armies go into a campaign by
 * bv_roster_apply(), or make one by bv_roster_make_campaign(). */
typedef void (*BvRosterTaken)(GtkWidget *parent, const BvRosterFile *roster);

/* `campaign` is the one that the armies are for, prepared or not, or NULL for a new one. */
void bv_preview_roster(GtkWidget *parent, const char *path, const BvRules *campaign,
                       BvRosterTaken taken);
