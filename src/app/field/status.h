/* The pane that says how a fight stands, for a game's `show_status`. */
#pragma once

#include "app/field/battlefield.h"

typedef struct {
    gboolean visible;
    int cards;          /* that are left */
    const char *ending; /* their tooltip: how they end the fight */
    const char *facts;  /* any text that changes whenever the game's own rows would */
} BvStatus;

/* Starts the pane anew, with the cards left and the turn, for the game to add its rows. If nothing
 * has changed it gives FALSE, and leaves the pane alone, since the pointer may be crossing it. */
gboolean bv_status_begin(BvBattlefield *self, const BvStatus *status);
/* Adds a row that begins with the side's colour and name, and gives it. */
GtkWidget *bv_status_add_side(BvBattlefield *self, int side, gboolean moving);
